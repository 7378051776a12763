// All that a link may hold. Whatever comes of a roster is in people.ts instead.

import { type Painting, paintingOf, paintingText, readPainting } from "../../board/painting";
import type { Options } from "../../engine/protocol";
import type { Link, LinkValues } from "../../shell/link";
import { type Hall, MOST_SEATS, packHalls, unpackHalls } from "./halls";
import { words } from "./words";

export const MOST_SIDE = 100;
export const MOST_SEED = 999_999_999;
export const SECONDS = ["5", "30", "120", "600"] as const;
export const FILLS = ["widest", "order", "even"] as const;
const RULES = ["king", "rook", "distance", "none"] as const;
export type Rule = (typeof RULES)[number];

export interface SeatPuzzle {
  source: "draw" | "files";
  painting: Painting;
  name: string;
  halls: readonly Hall[];
  labels: "letters" | "snake";
  rule: Rule;
  distance: number;
  across: number;
  down: number;
  walkways: boolean;
  goal: "most" | "people" | "roster";
  people: number;
  fill: (typeof FILLS)[number];
  spare: number;
  seed: number;
  seconds: (typeof SECONDS)[number];
}

/** Rooms that are too large for a link still outlast a visit to another part of the page. */
let unlinked: readonly Hall[] = [];

export function lengthOf(text: string): number | undefined {
  const length = Number(text.replace(/[,。]/, "."));
  return /^[\d.,。]+$/.test(text) && length >= 0.001 && length <= 1e6 ? length : undefined;
}

function readLength(link: Link, key: string, otherwise: number): number {
  const length = lengthOf(link.text(key) ?? String(otherwise));
  if (length === undefined) throw link.complaint(key, words.aLength);
  return length;
}

function readHalls(link: Link): readonly Hall[] {
  const text = link.text("rooms");
  if (text === undefined) return link.flag("large") ? unlinked : [];
  const halls = unpackHalls(text);
  if (!halls) throw link.complaint("rooms", words.packedRooms);
  return halls;
}

export function readPuzzle(link: Link): SeatPuzzle {
  return {
    source: link.choice("source", ["draw", "files"], "draw"),
    painting: readPainting(link, "room", MOST_SIDE) ?? paintingOf(8, 12),
    name: link.text("name") ?? "",
    halls: readHalls(link),
    labels: link.choice("labels", ["letters", "snake"], "letters"),
    rule: link.choice("rule", RULES, "king"),
    distance: readLength(link, "distance", 1.5),
    across: readLength(link, "across", 1),
    down: readLength(link, "down", 1),
    walkways: link.flag("walkways"),
    goal: link.choice("goal", ["most", "people", "roster"], "most"),
    people: link.number("people", 1, MOST_SEATS, 12),
    fill: link.choice("fill", FILLS, "widest"),
    spare: link.number("spare", 0, MOST_SEATS, 0),
    seed: link.number("seed", 0, MOST_SEED, 0),
    seconds: link.choice("seconds", SECONDS, "30"),
  };
}

export function writePuzzle({ painting, halls, ...plain }: SeatPuzzle): LinkValues {
  const unless = <Value>(usual: Value, value: Value): Value | false => value !== usual && value;
  const rooms = halls.length > 0 && packHalls(halls);
  if (rooms === "") unlinked = halls;
  return {
    source: unless("draw", plain.source),
    room: paintingText(painting),
    name: plain.name,
    labels: unless("letters", plain.labels),
    rule: unless("king", plain.rule),
    distance: unless(1.5, plain.distance),
    across: unless(1, plain.across),
    down: unless(1, plain.down),
    walkways: plain.walkways,
    goal: unless("most", plain.goal),
    people: unless(12, plain.people),
    fill: unless("widest", plain.fill),
    spare: unless(0, plain.spare),
    seed: unless(0, plain.seed),
    seconds: unless("30", plain.seconds),
    large: rooms === "",
    rooms,
  };
}

/** King and rook need grids, and the most seats need some rule. */
export function rulesFor({ source, halls, goal }: SeatPuzzle): Rule[] {
  const hasTable = source === "files" && halls.some((hall) => !hall.grid);
  return RULES.filter((rule) =>
    rule === "none" ? goal !== "most" : rule === "distance" || !hasTable,
  );
}

export function ruleOf(puzzle: SeatPuzzle): Rule {
  const rules = rulesFor(puzzle);
  return rules.includes(puzzle.rule) ? puzzle.rule : (rules[0] ?? "distance");
}

export function usesPitch(puzzle: SeatPuzzle): boolean {
  const hasGrid = puzzle.source === "draw" || puzzle.halls.some((hall) => hall.grid);
  return hasGrid && (ruleOf(puzzle) === "distance" || puzzle.goal !== "most");
}

/** The words for a room that is not used: the real ones go as data. */
export const NO_ROOM: Options = { rooms: 1 };

export function optionsOf(puzzle: SeatPuzzle): Options {
  const sharing = puzzle.goal !== "most";
  const rule = ruleOf(puzzle);
  return {
    ...NO_ROOM,
    labels: puzzle.labels,
    pitch: usesPitch(puzzle) && [puzzle.across, puzzle.down],
    rule: (rule === "king" || rule === "rook") && rule,
    min_distance: rule === "distance" && puzzle.distance,
    walkways: puzzle.walkways,
    people: puzzle.goal === "people" && puzzle.people,
    fill: sharing && puzzle.fill,
    spare: sharing && puzzle.spare,
    seed: puzzle.seed,
    time_limit: Number(puzzle.seconds),
  };
}
