// What passes between the page and the worker. web/engine/json.hpp has the other side.

import type { Options, Results } from "qipan-tables";

export type { Options, Results };

export interface Message {
  en: string;
  zh: string;
  /** Only where the engine's sentence names an option. wording.ts puts them together. */
  parts?: Record<"en" | "zh", Part[]>;
}

export interface Part {
  text: string;
  /** Such as `min-distance`; empty for plain words. */
  option: string;
  value: string;
  /** Parts that share a number above 0 may be left out together. */
  advice: number;
}

/** Row and column, from 0. */
export type Cell = readonly [row: number, col: number];

export interface Rect {
  top: number;
  left: number;
  height: number;
  width: number;
}

export type Outcome = Pick<Results["tiling"], "status" | "reason" | "hint">;

/** A side or a size; a file's name; or for each place, row by row, whether it is a cell. */
export type Board =
  number | string | readonly number[] | { rows: number; cols: number; places: readonly boolean[] };

/** Without `least` and `most`, any number of copies. */
export interface Piece {
  name: string;
  cells: readonly Cell[];
  least?: number;
  most?: number;
}

export interface Progress {
  done: number;
  /** 0 when unknown. */
  total: number;
}

export interface Question {
  call: string;
  options?: Options;
  /** What the names in the options stand for. */
  files?: Record<string, string | Uint8Array>;
  data?: unknown;
}

export interface Answer<Value> {
  value: Value;
  notes: Message[];
  attachments: Uint8Array<ArrayBuffer>[];
}

export type ToWorker = { engine: ArrayBuffer } | { question: Question };

export type FromWorker =
  | { progress: Progress }
  | { best: unknown }
  | { answer: Answer<unknown> }
  | { error: Message }
  | { crash: string };
