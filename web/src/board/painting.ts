// A painted grid: a rectangle of places, each of which is a cell or a gap.

import type { Cell } from "../engine/protocol";
import type { Link } from "../shell/link";
import { words } from "../shell/words";

/** Never changed once made, so that a new object means a new painting. */
export interface Painting {
  readonly rows: number;
  readonly cols: number;
  /** Row by row, whether each place is a cell. */
  readonly places: readonly boolean[];
}

export function paintingOf(
  rows: number,
  cols: number,
  isPainted: (cell: Cell) => boolean = () => true,
): Painting {
  const places = Array.from({ length: rows * cols }, (_, at) =>
    isPainted([Math.floor(at / cols), at % cols]),
  );
  return { rows, cols, places };
}

export function paintingWith(rows: number, cols: number, cells: readonly Cell[]): Painting {
  const chosen = new Set(cells.map(([row, col]) => row * cols + col));
  return paintingOf(rows, cols, ([row, col]) => chosen.has(row * cols + col));
}

export function isCell({ cols, places }: Painting, [row, col]: Cell): boolean {
  return col >= 0 && col < cols && places[row * cols + col] === true;
}

/** In reading order. */
export function cellsOf({ cols, places }: Painting): Cell[] {
  return places.flatMap((is, at): Cell[] => (is ? [[Math.floor(at / cols), at % cols]] : []));
}

export function cellCount({ places }: Painting): number {
  return places.filter(Boolean).length;
}

/** Keeps the top-left corner; new places are cells. */
export function resized(painting: Painting, rows: number, cols: number): Painting {
  const isNew = ([row, col]: Cell): boolean => row >= painting.rows || col >= painting.cols;
  return paintingOf(rows, cols, (cell) => isNew(cell) || isCell(painting, cell));
}

export function withPlace(painting: Painting, cell: Cell, isPainted: boolean): Painting {
  if (isCell(painting, cell) === isPainted) return painting;
  const places = [...painting.places];
  places[cell[0] * painting.cols + cell[1]] = isPainted;
  return { ...painting, places };
}

/** The text of a board file. */
export function drawingOf({ rows, cols, places }: Painting): string {
  const marks = places.map((is) => (is ? "." : "#")).join("");
  const line = (row: number): string => `${marks.slice(row * cols, (row + 1) * cols)}\n`;
  return Array.from({ length: rows }, (_, row) => line(row)).join("");
}

/**
 * For a link: the size, and then the lengths of the runs of cells and gaps in turn, less the last.
 * A chessboard without two corners is `8x8:0,1,62`.
 */
export function paintingText({ rows, cols, places }: Painting): string {
  const runs: number[] = [];
  let start = 0;
  places.forEach((is, at) => {
    if (is === (runs.length % 2 === 0)) return;
    runs.push(at - start);
    start = at;
  });
  return `${rows}x${cols}${runs.length > 0 ? `:${String(runs)}` : ""}`;
}

/** Nothing unless `paintingText` could have written it. */
export function parsePainting(text: string, mostSide: number): Painting | undefined {
  const [, height, width, list] = /^([1-9]\d*)x([1-9]\d*)(?::([\d,]+))?$/.exec(text) ?? [];
  const [rows, cols] = [Number(height), Number(width)];
  if (!(rows <= mostSide && cols <= mostSide)) return undefined;
  const runs = list?.split(",") ?? [];
  const places = new Array<boolean>(rows * cols);
  let start = 0;
  for (const [turn, run] of runs.entries()) {
    if (run === "" || start + Number(run) > places.length) return undefined;
    places.fill(turn % 2 === 0, start, start + Number(run));
    start += Number(run);
  }
  return { rows, cols, places: places.fill(runs.length % 2 === 0, start) };
}

/** Nothing if the link lacks the key; a `Complaint` if its value is wrong. */
export function readPainting(link: Link, key: string, mostSide: number): Painting | undefined {
  const text = link.text(key);
  if (text === undefined) return undefined;
  const painting = parsePainting(text, mostSide);
  if (!painting) throw link.complaint(key, words.painting(mostSide));
  return painting;
}
