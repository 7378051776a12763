// A plan as the engine gives it, and changes to it by hand.

import type { Message, Outcome } from "../../engine/protocol";
import type { UserFile } from "../../ui/files";
import type { Hall } from "./halls";
import { type RosterTable, valueOf } from "./people";

/** A label still finds its seat while the room is being painted and the next plan is not ready. */
export interface Spot {
  room: number;
  label: string;
}

export interface Place extends Spot {
  person: number | null;
}

export interface Seating {
  chosen: readonly Place[];
  spare: readonly Place[];
}

/** Two places in `chosen`. */
export type Pair = readonly [first: number, second: number, distance: number, ...rest: unknown[]];

export interface Change {
  person: number | null;
  from: { room: string; label: string; values: string[] } | null;
  to: Spot | null;
}

export interface Plan extends Outcome, Seating {
  notes: Message[];
  seats: number;
  bound: number;
  minDistance: number | null;
  distanceBound: number | null;
  fittingDistance: number | null;
  everyOtherSeat: number | null;
  /** Empty but in the classic room, as `partners` is: each desk, and the farthest from it. */
  farthestSum: string;
  partners: Pair[];
  closePairs: Pair[];
  /** From a plan that was kept. */
  changes: Change[] | null;
}

export interface Review {
  plan?: Plan;
  fault?: { message: Message; lines: number[] };
}

export function sameSpot(a: Spot, b: Spot | undefined): boolean {
  return a.room === b?.room && a.label === b.label;
}

/** Exchanges whatever two seats have: a person, a place held spare, or nothing. */
export function swapped({ chosen, spare }: Seating, a: Spot, b: Spot): Seating {
  const move = (place: Place): Place => {
    const { room, label } = sameSpot(place, a) ? b : sameSpot(place, b) ? a : place;
    return { room, label, person: place.person };
  };
  return { chosen: chosen.map(move), spare: spare.map(move) };
}

/** For the referee and the planner, with one seat on each line. */
export function planFile(seating: Seating, halls: readonly Hall[], roster: RosterTable): UserFile {
  const { columns, idColumns, nameColumns } = roster;
  const keys = [...nameColumns, ...idColumns];
  const entry = ({ room, label, person }: Place): string => {
    const field = (column: number): [string, string] => [
      columns[column] ?? "",
      valueOf(roster, person ?? 0, column),
    ];
    const who = person === null ? null : Object.fromEntries(keys.map(field));
    return JSON.stringify({ room: halls[room]?.name, label, person: who });
  };
  const list = (places: readonly Place[]): string => places.map(entry).join(",\n");
  const text = `{"chosen": [${list(seating.chosen)}],\n"spare": [${list(seating.spare)}]}\n`;
  return { name: "plan", bytes: new TextEncoder().encode(text) };
}

/** Those on these lines of `planFile`. */
export function placesOnLines({ chosen, spare }: Seating, lines: readonly number[]): Place[] {
  return [...chosen, ...spare].filter((_, at) => lines.includes(at + 1));
}
