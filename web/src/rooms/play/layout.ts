// Where stones and cells lie on the stage.

import type { Point } from "../../board/pen";
import type { Cell, Rect } from "../../engine/protocol";
import type { PlayPuzzle } from "./puzzle";

const ROW_PITCH = 2.1;
const RINGS_ABREAST = 3;

export interface Layout {
  bounds: Rect;
  places: Cell[];
  /** Each place is one unit across. */
  centre: (place: Cell) => Point;
  /** A point so far from a stone, above its row or outside its ring. */
  beside: (place: Cell, distance: number) => Point;
}

const range = (count: number): number[] => [...Array(count).keys()];

function placesOf(rows: readonly number[]): Cell[] {
  return rows.flatMap((length, row) => range(length).map((col): Cell => [row, col]));
}

function rowsLayout(rows: readonly number[]): Layout {
  const width = Math.max(...rows, 5) + 0.4;
  const above = rows.length === 1 ? 1 + width / 6 : 1.4;
  const beside: Layout["beside"] = ([row, col], distance) => [
    col + 0.5 - (rows[row] ?? 0) / 2,
    row * ROW_PITCH - distance,
  ];
  return {
    bounds: {
      top: -above,
      left: -width / 2,
      width,
      height: above + (rows.length - 1) * ROW_PITCH + 1.8,
    },
    places: placesOf(rows),
    centre: (place) => beside(place, 0),
    beside,
  };
}

function ringsLayout(rings: readonly number[]): Layout {
  const radiusOf = (count: number): number => 0.53 / Math.sin(Math.PI / Math.max(count, 3));
  const pitch = 2 * radiusOf(Math.max(...rings)) + 2.8;
  const beside: Layout["beside"] = ([ring, stone], distance) => {
    const count = rings[ring] ?? 1;
    const [angle, radius] = [(2 * Math.PI * stone) / count, radiusOf(count) + distance];
    return [
      pitch * ((ring % RINGS_ABREAST) + 0.5) + radius * Math.sin(angle),
      pitch * (Math.floor(ring / RINGS_ABREAST) + 0.5) - radius * Math.cos(angle),
    ];
  };
  const width = pitch * Math.min(rings.length, RINGS_ABREAST);
  return {
    bounds: { top: 0, left: 0, width, height: pitch * Math.ceil(rings.length / RINGS_ABREAST) },
    places: placesOf(rings),
    centre: (place) => beside(place, 0),
    beside,
  };
}

export const CRAM_MARGIN = 0.4;

export function layoutOf({ game, rule, stones, rows, cols }: PlayPuzzle): Layout {
  if (game === "stones") return rule === "ring" ? ringsLayout(stones) : rowsLayout(stones);
  const centre = ([row, col]: Cell): Point => [col + 0.5, row + 0.5];
  return {
    bounds: {
      top: -CRAM_MARGIN,
      left: -CRAM_MARGIN,
      height: rows + CRAM_MARGIN,
      width: cols + CRAM_MARGIN,
    },
    places: placesOf(range(rows).map(() => cols)),
    centre,
    beside: centre,
  };
}

export function boxAround([x, y]: Point): Rect {
  return { top: y - 0.5, left: x - 0.5, height: 1, width: 1 };
}
