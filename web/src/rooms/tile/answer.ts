// What web/engine/tile_calls.cpp replies, and its sentences without the command line's flags.

import type { Cell, Message, Outcome } from "../../engine/protocol";
import { say } from "../../shell/language";
import { DRAWN } from "./puzzle";

export interface Piece {
  name: string;
  cells: Cell[];
}

export interface Layout {
  /** Row by row, each place's piece from 1, or 0. */
  grid: number[];
  /** The different pieces; and which of them each piece is, if there are several. */
  names: string[];
  kinds: number[];
  covered: number;
  bound: number;
}

export interface Proof {
  cells: Cell[];
  /** Row by row, for a colouring. */
  weights: number[];
  /** For a proof by area: the cells that are over. */
  spare?: number;
}

export type Remedy = "rotate" | "reflect" | "gaps" | "pack" | "missing";

export interface TileAnswer extends Outcome {
  layout?: Layout;
  proof?: Proof;
  count?: string;
  remedies: Remedy[];
}

/** The engine names a drawn piece after its file and its place there. */
export const withDrawnNames = (text: string): string =>
  text.replace(new RegExp(`${DRAWN}(\\d+)-1`, "g"), "#$1");

/** Drops a leading flag, and each bracket or closing clause that speaks of one. */
export function forThePage({ en, zh }: Message): Message {
  const plain = (text: string): string =>
    withDrawnNames(text)
      .replace(/^--[a-z-]+(: |：)/, "")
      .replace(/ ?[(（][^()（）]*(--[a-z]|qipan )[^()（）]*[)）]/g, "")
      .replace(/[;；][^;；]*--[a-z].*$/, "");
  return say(plain(en), plain(zh));
}
