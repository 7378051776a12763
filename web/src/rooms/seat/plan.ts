// A plan as the engine gives it, and changes to it by hand.

import type { Message, Results } from "../../engine/protocol";
import type { UserFile } from "../../ui/files";
import type { Hall } from "./halls";
import { type RosterTable, valueOf } from "./people";

/** A label still finds its seat while the room is being painted and the next plan is not ready. */
export interface Spot {
  room: number;
  label: string;
}

export interface Place extends Spot {
  person?: number | null;
}

export interface Seating {
  chosen: readonly Place[];
  spare: readonly Place[];
}

type Stored = Results["plan"];

/** Two places in `chosen`. */
export type Pair = Pick<Stored["close_pairs"][number], "first" | "second" | "distance">;

export type Change = Omit<Stored["moved"][number], "to"> & { to: Spot | null };

type Changes = Record<"moved" | "added" | "left", Change[]>;

export interface Plan
  extends Omit<Stored, "problem" | keyof (Seating & Changes)>, Seating, Changes {
  /** Whether it was made from a plan that was kept. */
  keeps: boolean;
  /** Empty but in the classic room: each desk, and the farthest from it. */
  partners: Pair[];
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
  const entry = ({ room, label, person = null }: Place): string => {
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
