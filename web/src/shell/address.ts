// Which room is open, by the address; and the puzzles of the others, by what was remembered.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Message } from "../engine/protocol";
import { messageOf } from "./language";
import type { Room } from "./room";
import { recall, remember } from "./storage";
import { words } from "./words";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const MILLISECONDS_BETWEEN_CHANGES = 350;

export interface Visit {
  room: Room;
  View: ReturnType<Room["open"]>;
  /** Why the link's own puzzle is not the one shown. */
  complaint?: Message;
}

let pendingHash: string | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;

export function flushAddress(): void {
  if (pendingHash !== undefined) history.replaceState(null, "", pendingHash);
  pendingHash = undefined;
}

function flushSoon(): void {
  if (pause !== undefined || pendingHash === undefined) return;
  flushAddress();
  pause = setTimeout(() => {
    pause = undefined;
    flushSoon();
  }, MILLISECONDS_BETWEEN_CHANGES);
}

export function keepPuzzle(room: Room, query: string): void {
  remember(`puzzle.${room.id}`, query);
  pendingHash = `#${room.id}?${query}`;
  flushSoon();
}

function reopen(room: Room): Visit {
  try {
    return { room, View: room.open(recall(`puzzle.${room.id}`) ?? "") };
  } catch {
    return { room, View: room.open("") };
  }
}

function visit(rooms: readonly [Room, ...Room[]], hash: string, isReload: boolean): Visit {
  const [, id = "", query] = /^#([^?]*)(?:\?(.*))?$/s.exec(hash) ?? [];
  const room = rooms.find((candidate) => candidate.id === id);
  if (!room) {
    const complaint = id === "" ? undefined : words.badLink(words.noRoom(id.slice(0, 40)));
    return { ...reopen(rooms[0]), complaint };
  }
  try {
    const late = isReload ? lateQuery(room) : undefined;
    return query === undefined ? reopen(room) : { room, View: room.open(late ?? query) };
  } catch (error) {
    return { ...reopen(room), complaint: words.badLink(messageOf(error)) };
  }
}

// A reload takes the address as it was when asked for, so a change that had not reached it yet is
// handed on in this tab's own storage.
function lateQuery(room: Room): string | undefined {
  try {
    const [id, query] = sessionStorage.getItem("qipan.late")?.slice(1).split("?") ?? [];
    return id === room.id ? query : undefined;
  } catch {
    return undefined;
  }
}

function leave(): void {
  try {
    sessionStorage.setItem("qipan.late", pendingHash ?? location.hash);
  } catch {
    flushAddress();
  }
}

function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type === "reload";
}

export function useVisit(rooms: readonly [Room, ...Room[]]): Visit {
  const [current, setCurrent] = useState(() => visit(rooms, location.hash, wasReloaded()));
  useLayoutEffect(() => {
    // A pending change may have overwritten the address by the time this is heard.
    addEventListener("hashchange", ({ newURL }) => {
      pendingHash = undefined;
      setCurrent(visit(rooms, new URL(newURL).hash, false));
    });
    addEventListener("pagehide", leave);
  }, []);
  return current;
}
