// Exam rooms as the page holds them, and as a link does. web/engine/seat_json.cpp has the other side.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { cellsOf, type Painting } from "../../board/painting";

/** In all the rooms; also the most people, and the most places of a grid. */
export const MOST_SEATS = 20_000;
const MOST_LINK_CHARACTERS = 24_000;
const MOST_UNPACKED_BYTES = 1 << 21;

/** On a grid, `x` and `y` are the column and row, and the engine fills in labels that are empty. */
export type Seat = readonly [
  label: string,
  x: number,
  y: number,
  attributes: readonly string[],
  rowOfTable?: number,
];

export interface Hall {
  name: string;
  grid: readonly [rows: number, cols: number] | null;
  attributes: readonly string[];
  seats: readonly Seat[];
}

export function drawnHall(painting: Painting, name: string): Hall {
  const { rows, cols } = painting;
  const seats = cellsOf(painting).map(([row, col]): Seat => ["", col, row, []]);
  return { name: name || `${rows}x${cols}`, grid: [rows, cols], attributes: [], seats };
}

export function areFewEnough(halls: readonly Hall[]): boolean {
  const places = ({ grid, seats }: Hall): number => (grid ? grid[0] * grid[1] : seats.length);
  return halls.reduce((sum, hall) => sum + places(hall), 0) <= MOST_SEATS;
}

const packed = new WeakMap<readonly Hall[], string>();

/** Empty if that would make too long a link. */
export function packHalls(halls: readonly Hall[]): string {
  let text = packed.get(halls);
  if (text === undefined) {
    const json = strToU8(JSON.stringify(halls));
    const base64 = btoa(strFromU8(deflateSync(json), true));
    const fits = base64.length <= MOST_LINK_CHARACTERS && json.length < MOST_UNPACKED_BYTES;
    text = fits ? base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") : "";
    packed.set(halls, text);
  }
  return text;
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";
const areTexts = (value: unknown): boolean => isList(value) && value.every(isText);

function isHall(value: unknown): value is Hall {
  const { name, grid, attributes, seats } = value as Record<keyof Hall, unknown>;
  const isBelow = (it: unknown, end: number): boolean =>
    Number.isInteger(it) && Number(it) >= 0 && Number(it) < end;
  const isSize =
    isList(grid) && grid.length === 2 && grid.every((side) => side && isBelow(side, Infinity));
  const [rows = 0, cols = 0] = isSize ? grid.map(Number) : [];
  let last = -1;
  const isSeat = (seat: unknown): boolean => {
    const [label, x, y, has, row = 0] = isList(seat) ? seat : [];
    if (!isText(label) || !areTexts(has) || !isBelow(row, MOST_SEATS ** 2)) return false;
    if (!isSize) return Number.isFinite(x) && Number.isFinite(y);
    const before = last;
    last = Number(y) * cols + Number(x);
    return isBelow(x, cols) && isBelow(y, rows) && last > before;
  };
  const isRoom = isText(name) && areTexts(attributes) && (isSize || grid === null);
  return isRoom && isList(seats) && seats.every(isSeat);
}

/** Nothing unless `packHalls` could have written it. */
export function unpackHalls(text: string): Hall[] | undefined {
  if (text.length > MOST_LINK_CHARACTERS) return undefined;
  try {
    const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    const json = inflateSync(bytes, { out: new Uint8Array(MOST_UNPACKED_BYTES) });
    const halls: unknown = JSON.parse(strFromU8(json));
    return isList(halls) && halls.every(isHall) && areFewEnough(halls) ? halls : undefined;
  } catch {
    return undefined;
  }
}
