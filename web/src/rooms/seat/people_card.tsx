// Whom to seat: as many as fit, a number of people, or a roster.

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { useLanguage, useWords } from "../../shell/language";
import type { RoomProps } from "../../shell/room";
import { Button, Card, IconButton, Segments, Select } from "../../ui/controls";
import { NumberField } from "../../ui/fields";
import { FileDrop, type UserFile } from "../../ui/files";
import { useJob } from "../../ui/job";
import { Notice } from "../../ui/notice";
import { MOST_SEATS } from "./halls";
import {
  BY_ITSELF,
  type People,
  type Reading,
  rosterQuestion,
  type RosterTable,
  sampleRoster,
} from "./people";
import { FILLS, MOST_SEED, NO_ROOM, type SeatPuzzle } from "./puzzle";
import { ColumnsSelect, ReadingFields } from "./reading";
import { Remarks, Work } from "./remarks";
import { words } from "./words";

interface RosterProps {
  people: People;
  changePeople: (fields: Partial<People>) => void;
  /** Ends a search, which the reading of a file would wait for. */
  pause: () => void;
}

function RosterFields({ people, changePeople, pause }: RosterProps): ComponentChild {
  const t = useWords();
  const language = useLanguage();
  const { roster, apart, show } = people;
  const job = useJob<RosterTable>();
  // The last file stays at hand when it is refused, since naming its columns may help.
  const [tried, setTried] = useState<{ file: UserFile; reading: Reading } | undefined>(roster);
  const isTooLong = (job.answer?.value.people.length ?? 0) > MOST_SEATS;
  const load = async (
    file: UserFile,
    reading = BY_ITSELF,
    chosen = { apart, show },
  ): Promise<void> => {
    pause();
    setTried({ file, reading });
    const { options, files } = rosterQuestion(file, reading);
    const answer = await job.start({
      call: "seat.roster",
      options: { ...NO_ROOM, ...options },
      files,
    });
    if (!answer || answer.value.people.length > MOST_SEATS) return;
    const wasSample = roster && Object.values(words.sampleFile).includes(roster.file.name);
    changePeople({
      ...(wasSample && { kept: undefined }),
      roster: { ...answer.value, file, reading, notes: answer.notes },
      apart: chosen.apart.filter((column) => answer.value.columns.includes(column)),
      show: chosen.show.filter((column) => answer.value.columns.includes(column)),
    });
  };
  const forget = (): void => {
    setTried(undefined);
    job.reset();
    changePeople({ roster: undefined, apart: [], show: [], kept: undefined });
  };
  const trySample = (): void =>
    void load(sampleRoster(language), BY_ITSELF, { apart: [t(words.sampleGroup)], show: [] });
  return (
    <>
      <FileDrop label={words.dropRoster} onFiles={([file]) => file && load(file)} />
      <Work job={job} />
      {isTooLong && <Notice tone="error" message={words.tooManyPeople(MOST_SEATS)} />}
      {!tried && <p class="faint">{t(words.rosterForm)}</p>}
      {!roster && <Button label={words.trySample} onClick={trySample} />}
      {roster && (
        <>
          <p class="seat-file">
            <span>{t(words.withPeople(roster.file.name, roster.people.length))}</span>
            <IconButton icon="close" label={words.remove(roster.file.name)} onClick={forget} />
          </p>
          <Remarks notes={roster.notes} />
          <ColumnsSelect
            first={words.apart}
            further={words.apartToo}
            columns={roster.columns}
            chosen={apart}
            onChange={(chosen) => changePeople({ apart: chosen })}
          />
          <ColumnsSelect
            first={words.show}
            further={words.showToo}
            columns={roster.columns}
            chosen={show}
            onChange={(chosen) => changePeople({ show: chosen })}
          />
        </>
      )}
      {tried && (
        <ReadingFields
          {...{ ...tried, roster }}
          isRefused={job.error !== undefined}
          onChange={(reading) => void load(tried.file, reading)}
        />
      )}
      {roster && (
        <details>
          <summary>{t(words.lateChanges)}</summary>
          <div class="stack">
            <p class="faint">{t(words.aboutKeeping)}</p>
            <FileDrop label={words.dropPlan} onFiles={([kept]) => changePeople({ kept })} />
          </div>
        </details>
      )}
    </>
  );
}

export function PeopleCard(props: RoomProps<SeatPuzzle> & RosterProps): ComponentChild {
  const { puzzle, change } = props;
  const { goal } = puzzle;
  const count = (key: "people" | "spare" | "seed", least: number, most: number): ComponentChild => (
    <NumberField
      key={key}
      label={words[key]}
      value={puzzle[key]}
      least={least}
      most={most}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return (
    <Card heading={words.whom}>
      <Segments
        label={words.whom}
        hideLabel
        value={goal}
        options={[
          ["most", words.most],
          ["people", words.aNumber],
          ["roster", words.aRoster],
        ]}
        onChange={(next) => change({ goal: next })}
      />
      {goal === "roster" && <RosterFields {...props} />}
      {goal !== "most" && (
        <div class="row">
          {goal === "people" && count("people", 1, MOST_SEATS)}
          {count("spare", 0, MOST_SEATS)}
          {goal === "roster" && count("seed", 0, MOST_SEED)}
        </div>
      )}
      {goal !== "most" && puzzle.source === "files" && puzzle.halls.length > 1 && (
        <Select
          label={words.fill}
          value={puzzle.fill}
          options={FILLS.map((fill) => [fill, words.fills[fill]])}
          onChange={(fill) => change({ fill })}
        />
      )}
    </Card>
  );
}
