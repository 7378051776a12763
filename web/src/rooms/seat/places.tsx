// Lists of people with their seats: those who are looked for, and those whom a late change moved.

import type { ComponentChild } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { useWords, verbatim } from "../../shell/language";
import { Button } from "../../ui/controls";
import type { Hall } from "./halls";
import { nameOf, peopleMatching, type Roster } from "./people";
import type { Change, Seating, Spot } from "./plan";
import { words } from "./words";

const MOST_MATCHES = 6;
const MOST_CHANGES = 200;

interface Props {
  halls: readonly Hall[];
  roster: Roster;
}

function seatName(halls: readonly Hall[], room: string | undefined, label: string): string {
  return halls.length > 1 && room ? `${room} ${label}` : label;
}

export function whoAndWhere({ halls, roster }: Props, person: number | null, spot: Spot): string {
  const seat = seatName(halls, halls[spot.room]?.name, spot.label);
  if (person === null) return seat;
  const names = new Set([nameOf(roster, person), roster.ids[person]]);
  return [...names, seat].join(" · ");
}

export function Finder(
  props: Props & { seating: Seating; onFind: (spot: Spot) => void },
): ComponentChild {
  const t = useWords();
  const id = useId();
  const { roster, seating, onFind } = props;
  const [text, setText] = useState("");
  const matches = useMemo(() => peopleMatching(roster, text), [roster, text]);
  const places = matches
    .slice(0, MOST_MATCHES)
    .flatMap((person) => seating.chosen.find((place) => place.person === person) ?? []);
  const more = matches.length - MOST_MATCHES;
  return (
    <div class="seat-finder">
      <div class="field">
        <label for={id}>{t(words.find)}</label>
        <div class="entry">
          <input
            id={id}
            type="search"
            autocomplete="off"
            spellcheck={false}
            placeholder={t(words.nameOrId)}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={({ key, isComposing }) => {
              if (key === "Enter" && !isComposing && places[0]) onFind(places[0]);
            }}
          />
        </div>
      </div>
      {places.map((place) => (
        <Button
          key={place.person}
          label={verbatim(whoAndWhere(props, place.person ?? null, place))}
          onClick={() => onFind(place)}
        />
      ))}
      <p class="faint" role="status">
        {more > 0 && t(words.andMore(more))}
        {text.trim() !== "" && matches.length === 0 && t(words.nobody)}
      </p>
    </div>
  );
}

export function Changes({ halls, roster, changes }: Props & { changes: Change[] }): ComponentChild {
  const t = useWords();
  const line = ({ person, from, to }: Change): string => {
    const name =
      person === null ? from?.values.filter(Boolean).join(" · ") : nameOf(roster, person);
    const before = from && seatName(halls, from.room, from.label);
    const after = to && seatName(halls, halls[to.room]?.name, to.label);
    return t(words.change(name ?? "", before, after));
  };
  return (
    <details>
      <summary>{t(words.whoChanged)}</summary>
      <ul class="seat-list">
        {changes.slice(0, MOST_CHANGES).map((change, at) => (
          <li key={at}>{line(change)}</li>
        ))}
        {changes.length > MOST_CHANGES && (
          <li>{t(words.andMore(changes.length - MOST_CHANGES))}</li>
        )}
      </ul>
    </details>
  );
}
