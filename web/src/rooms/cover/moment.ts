// Where the recursion stands.

import type { Cell, Rect } from "../../engine/protocol";
import type { Tromino } from "./puzzle";

export type Phase = "call" | "find" | "lay";

/** One call under way. */
export interface Frame {
  number: string;
  block: Rect;
  gap: Cell;
  gapQuadrant: 0 | 1 | 2 | 3;
  cells: Tromino;
  /** The place in the order of the quadrant that it is waiting for. */
  turn?: number;
}

export interface Scene {
  /** From the whole board inwards; empty before the start and after the end. */
  frames: readonly Frame[];
  phase: Phase;
  /** Nothing once all are. */
  laid: bigint | undefined;
}

/** The one whose call is the innermost at this moment; 0 before the first. */
export function trominoAt(moment: bigint): bigint {
  return (moment + 2n) / 3n;
}

export function sceneAt(moment: bigint | undefined, frames: readonly Frame[]): Scene {
  if (moment === undefined) return { frames: [], phase: "call", laid: undefined };
  const phase = moment % 3n === 1n ? "call" : moment % 3n === 2n ? "find" : "lay";
  return { frames: moment > 0n ? frames : [], phase, laid: moment / 3n };
}
