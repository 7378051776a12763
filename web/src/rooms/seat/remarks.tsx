// The engine's messages, with the names of this tab's fields.

import type { ComponentChild } from "preact";
import type { Message } from "../../engine/protocol";
import { worded } from "../../engine/wording";
import { type Job, JobStatus } from "../../ui/job";
import { Notice } from "../../ui/notice";
import { words } from "./words";

const MOST_NOTES = 6;
const FIELDS = {
  "id-column": words.idColumn,
  "name-column": words.nameColumn,
  "pin-column": words.pinColumn,
  "no-header": words.noHeader,
  sheet: words.sheet,
  "hidden-rows": words.hiddenRows,
  "room-form=chart": words.allSeats,
  encoding: words.encoding,
  fill: words.fill,
};

export const plainly = (message: Message): Message => worded(message, FIELDS);

export function Work({ job }: { job: Job<unknown> }): ComponentChild {
  return <JobStatus job={{ ...job, error: job.error && plainly(job.error) }} />;
}

export function Remarks({ notes = [] }: { notes?: readonly Message[] }): ComponentChild {
  const rest = notes.length > MOST_NOTES ? [words.andMore(notes.length - MOST_NOTES)] : [];
  return [...notes.slice(0, MOST_NOTES), ...rest].map((note, at) => (
    <Notice key={at} tone="info" message={plainly(note)} />
  ));
}
