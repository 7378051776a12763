// What passes between the page and the worker. web/engine/json.hpp has the other side.

export interface Message {
  en: string;
  zh: string;
}

/** Row and column, from 0. */
export type Cell = readonly [row: number, col: number];

export interface Rect {
  top: number;
  left: number;
  height: number;
  width: number;
}

export interface Outcome {
  status: "solved" | "impossible" | "stopped";
  reason: Message;
  hint: Message;
}

export interface Progress {
  done: number;
  /** 0 when unknown. */
  total: number;
}

/** As on the command line: `BOARD` or `--flag`. `true` is a switch, and a list repeats the flag. */
export type Flags = Record<string, string | number | boolean | readonly string[] | undefined>;

export interface Question {
  call: string;
  flags?: Flags;
  /** What the names in the flags stand for. */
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
