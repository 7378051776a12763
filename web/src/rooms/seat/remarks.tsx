// The engine's messages, for people who have the page's fields and no flags.

import type { ComponentChild } from "preact";
import type { Message } from "../../engine/protocol";
import { type Language, say } from "../../shell/language";
import { type Job, JobStatus } from "../../ui/job";
import { Notice } from "../../ui/notice";
import { words } from "./words";

const MOST_NOTES = 6;
const FIELDS = {
  "--id-column": words.idColumn,
  "--name-column": words.nameColumn,
  "--pin-column": words.pinColumn,
  "--no-header": words.noHeader,
  "--sheet": words.sheet,
  "--hidden-rows": words.hiddenRows,
  "--room-form chart": words.allSeats,
  "--encoding": words.encoding,
  "--fill": words.fill,
};
const FLAG = "--(?:cells|broken|encoding|time-limit|memory-limit|id-column)";
const ASIDE = new RegExp(` ?[(（][^()（）]*${FLAG}[^()（）]*[)）]`, "g");
const ADVICE = /[;；,，][^;；,，]*--(?:cells|broken|spaced)[^;；]*$/;

export function plainly(message: Message): Message {
  const plain = (language: Language): string =>
    Object.entries(FIELDS).reduce(
      (text, [flag, field]) => text.replaceAll(flag, `“${field[language]}”`),
      message[language].replace(ASIDE, "").replace(ADVICE, ""),
    );
  return say(plain("en"), plain("zh"));
}

export function Work({ job }: { job: Job<unknown> }): ComponentChild {
  return <JobStatus job={{ ...job, error: job.error && plainly(job.error) }} />;
}

export function Remarks({ notes = [] }: { notes?: readonly Message[] }): ComponentChild {
  const rest = notes.length > MOST_NOTES ? [words.andMore(notes.length - MOST_NOTES)] : [];
  return [...notes.slice(0, MOST_NOTES), ...rest].map((note, at) => (
    <Notice key={at} tone="info" message={plainly(note)} />
  ));
}
