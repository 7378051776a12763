// The board and its trominoes, for both modes.

import type { Pen, Point } from "../../board/pen";
import { drawCoordinates, drawGrid, outlineOf, type PieceShape } from "../../board/shapes";
import type { Cell, Rect } from "../../engine/protocol";
import { boardRect, type Tromino } from "./puzzle";

const MOST_K_WITH_COORDINATES = 5;

export interface Shaped extends PieceShape {
  cells: Tromino;
  /** The middle of the cell that touches both others. */
  elbow: Point;
}

const outlines = new Map<number, Point[]>();

/** Coloured by the way it points. `unit` is the side of one of its cells. */
export function shapeOf(cells: Tromino, unit = 1): Shaped {
  const top = Math.min(...cells.map(([row]) => row));
  const left = Math.min(...cells.map(([, col]) => col));
  const own = cells.map(([row, col]): Cell => [row - top, col - left]);
  const open = own.reduce((rest, [row, col]) => rest - 2 * row - col, 0 + 1 + 2 + 3);
  const outline = outlines.get(open) ?? outlineOf(own).flat();
  outlines.set(open, outline);
  const placed = ([x, y]: Point): Point => [(left + x) * unit, (top + y) * unit];
  return {
    cells,
    color: open,
    outline: [outline.map(placed)],
    elbow: placed([1.5 - (open % 2), 1.5 - (open >> 1)]),
  };
}

export function boundsOf(k: number): Rect {
  const margin = k <= MOST_K_WITH_COORDINATES ? 2 ** k / 20 : 0;
  return { top: -margin, left: -margin, height: 2 ** k + margin, width: 2 ** k + margin };
}

export function drawBareBoard(pen: Pen, k: number): void {
  drawGrid(pen, boardRect(k));
  if (k <= MOST_K_WITH_COORDINATES) drawCoordinates(pen, 2 ** k, 2 ** k, -boundsOf(k).top);
}

export function drawNumber(pen: Pen, { elbow }: Shaped, number: bigint | number): void {
  const digits = String(number);
  const size = Math.min(0.42, 1.4 / digits.length);
  if (size * pen.scale >= 8)
    pen.text(elbow, digits, { size, color: pen.colors.pieceInk, bold: true });
}
