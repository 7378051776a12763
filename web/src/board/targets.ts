// The things on a board that a pointer or the keyboard can pick.

import type { Cell, Message, Rect } from "../engine/protocol";
import { say } from "../shell/language";
import { words } from "../shell/words";
import type { Point, View } from "./pen";

/** A target is a number, a string or a list of them, and is compared by its text. */
export interface Targets<Target> {
  at(point: Point): Target | undefined;
  /** Where the keyboard starts. */
  first(view: View): Target | undefined;
  /** The next in a direction such as [1, 0]; or the same, at an edge. */
  next(from: Target, direction: Point, view: View): Target;
  /** Nothing once the target has gone. */
  box(target: Target): Rect | undefined;
  /** For screen readers. */
  describe(target: Target): Message;
}

export function cellRect([top, left]: Cell): Rect {
  return { top, left, height: 1, width: 1 };
}

export function centreOf(rect: Rect): Point {
  return [rect.left + rect.width / 2, rect.top + rect.height / 2];
}

export function contains(rect: Rect, [x, y]: Point): boolean {
  return (
    x >= rect.left && x < rect.left + rect.width && y >= rect.top && y < rect.top + rect.height
  );
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The places of a grid whose top-left corner is at the origin. */
export function cellTargets(
  rows: number,
  cols: number,
  state: (cell: Cell) => Message,
): Targets<Cell> {
  const nearest = (row: number, col: number): Cell => [
    Math.max(0, Math.min(Math.floor(row), rows - 1)),
    Math.max(0, Math.min(Math.floor(col), cols - 1)),
  ];
  const grid = { top: 0, left: 0, height: rows, width: cols };
  return {
    at: (point) => (contains(grid, point) ? nearest(point[1], point[0]) : undefined),
    first({ visible }) {
      const [x, y] = centreOf(visible);
      return contains(visible, [0.5, 0.5]) ? [0, 0] : nearest(y, x);
    },
    next([row, col], [right, down], { scale }) {
      // Where cells are too small to see, a key still moves a visible way.
      const stride = scale >= 4 ? 1 : Math.ceil(24 / scale);
      return nearest(row + down * stride, col + right * stride);
    },
    box: (cell) => (cell[0] < rows && cell[1] < cols ? cellRect(cell) : undefined),
    describe(cell) {
      const [place, what] = [words.place(cell), state(cell)];
      return say(`${place.en}: ${what.en}`, `${place.zh}：${what.zh}`);
    },
  };
}

/** Things that lie anywhere, known by their place in `boxes`. */
export function boxTargets(
  boxes: readonly Rect[],
  describe: (index: number) => Message,
): Targets<number> {
  const indexOf = (test: (box: Rect) => boolean): number | undefined => {
    const index = boxes.findIndex(test);
    return index < 0 ? undefined : index;
  };
  return {
    at: (point) => indexOf((box) => contains(box, point)),
    first: ({ visible }) => indexOf((box) => contains(visible, centreOf(box))),
    next(from, [right, down]) {
      const start = boxes[from];
      if (!start) return from;
      const [fromX, fromY] = centreOf(start);
      let [best, least] = [from, Infinity];
      boxes.forEach((box, index) => {
        const [x, y] = centreOf(box);
        const ahead = (x - fromX) * right + (y - fromY) * down;
        const cost = ahead + 3 * Math.abs((x - fromX) * down - (y - fromY) * right);
        if (ahead > 1e-9 && cost < least) [best, least] = [index, cost];
      });
      return best;
    },
    box: (index) => boxes[index],
    describe,
  };
}
