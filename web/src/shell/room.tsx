// A room of the page, and how its puzzle is kept in the address.

import type { ComponentChild, ComponentType } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Message } from "../engine/protocol";
import { Link, type LinkValues, queryOf } from "./link";

export interface RoomProps<Puzzle> {
  puzzle: Puzzle;
  /** Changes some of the puzzle's fields. */
  change: (fields: Partial<Puzzle> | ((now: Puzzle) => Partial<Puzzle>)) => void;
}

interface RoomDesign<Puzzle> {
  id: string;
  name: Message;
  heading: Message;
  about: Message;
  /** An empty link gives the opening puzzle. */
  read: (link: Link) => Puzzle;
  write: (puzzle: Puzzle) => LinkValues;
  View: ComponentType<RoomProps<Puzzle>>;
}

export interface Room extends Pick<RoomDesign<never>, "id" | "name" | "heading" | "about"> {
  /** Throws a `Complaint` for a bad query. The result shows the room, and reports new queries. */
  open: (query: string) => ComponentType<{ onQuery: (query: string) => void }>;
}

export function defineRoom<Puzzle>({ read, write, View, ...names }: RoomDesign<Puzzle>): Room {
  return {
    ...names,
    open(query) {
      const opening = read(new Link(query));
      return function OpenRoom({ onQuery }): ComponentChild {
        const [puzzle, setPuzzle] = useState(opening);
        const change = useCallback<RoomProps<Puzzle>["change"]>((fields) => {
          setPuzzle((now) => ({
            ...now,
            ...(typeof fields === "function" ? fields(now) : fields),
          }));
        }, []);
        // At once, since a reload may come before the next frame.
        useLayoutEffect(() => onQuery(queryOf(write(puzzle))), [puzzle]);
        return <View puzzle={puzzle} change={change} />;
      };
    },
  };
}
