// Where the rooms come from: a drawing, or files.

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { Brush } from "../../board/brush";
import { cellCount, drawingOf, paintingOf } from "../../board/painting";
import { SizeFields } from "../../board/size_fields";
import type { Message } from "../../engine/protocol";
import { useWords } from "../../shell/language";
import type { RoomProps } from "../../shell/room";
import { words as common } from "../../shell/words";
import { Button, Card, IconButton, Segments, Select, Switch } from "../../ui/controls";
import { TextField } from "../../ui/fields";
import { download, FileDrop, type UserFile } from "../../ui/files";
import { useJob } from "../../ui/job";
import { Notice } from "../../ui/notice";
import { EncodingSelect, needsEncoding } from "./encoding";
import { areFewEnough, drawnHall, type Hall, MOST_SEATS, packHalls } from "./halls";
import { BY_ITSELF } from "./people";
import { MOST_SIDE, type SeatPuzzle } from "./puzzle";
import { HiddenRowsSelect } from "./reading";
import { Remarks, Work } from "./remarks";
import { words } from "./words";

type Props = RoomProps<SeatPuzzle>;

const PLAINLY = { encoding: "", hidden_rows: BY_ITSELF.hidden_rows, room_form: "" as "" | "chart" };

function Drawing({ puzzle, brush }: Props & { brush: Brush }): ComponentChild {
  const { painting, name } = puzzle;
  const { rows, cols } = painting;
  const save = (): void =>
    download(`${drawnHall(painting, name).name}.txt`, new Blob([drawingOf(painting)]));
  return (
    <>
      <SizeFields painting={painting} most={MOST_SIDE} onChange={brush.replace} />
      <div class="row">
        <Button label={common.undo} disabled={!brush.canUndo} onClick={brush.undo} />
        <Button
          label={words.fillGaps}
          disabled={cellCount(painting) === rows * cols}
          onClick={() => brush.replace(paintingOf(rows, cols))}
        />
        <Button label={words.saveRoom} onClick={save} />
      </div>
    </>
  );
}

function Files({ puzzle, change, pause }: Props & { pause: () => void }): ComponentChild {
  const t = useWords();
  const { halls } = puzzle;
  const job = useJob<{ rooms?: Hall[]; roster?: string }>();
  const [last, setLast] = useState<{
    files: UserFile[];
    reading: typeof PLAINLY;
    rooms?: Hall[];
  }>();
  const [refusal, setRefusal] = useState<Message>();
  const add = async (files: UserFile[], reading = PLAINLY): Promise<void> => {
    const others = halls.filter((hall) => files !== last?.files || !last.rooms?.includes(hall));
    pause();
    setRefusal(undefined);
    setLast({ ...(files === last?.files && last), files, reading });
    const answer = await job.start({
      call: "seat.files",
      options: { rooms: files.map(({ name }) => name), ...reading },
      files: Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])),
    });
    const { rooms, roster } = answer?.value ?? {};
    if (roster !== undefined) setRefusal(words.isRoster(roster));
    if (!rooms) return;
    const all = [...new Map([...others, ...rooms].map((hall) => [hall.name, hall])).values()];
    if (!areFewEnough(all)) {
      setRefusal(words.tooManySeats(MOST_SEATS));
      return;
    }
    setLast({ files, reading, rooms });
    change({ halls: all });
  };
  const reread = (fields: Partial<typeof PLAINLY>): void => {
    if (last) void add(last.files, { ...last.reading, ...fields });
  };
  const foreign = last?.files.find(needsEncoding);
  return (
    <>
      <FileDrop label={words.dropRooms} multiple onFiles={add} />
      <Work job={job} />
      {refusal && <Notice tone="error" message={refusal} />}
      <Remarks notes={job.answer?.notes} />
      {last && foreign && (
        <EncodingSelect
          file={foreign}
          value={last.reading.encoding}
          onChange={(name) => reread({ encoding: name })}
        />
      )}
      {last && (job.error ?? last.reading !== PLAINLY) && (
        <>
          <HiddenRowsSelect
            value={last.reading.hidden_rows}
            onChange={(choice) => reread({ hidden_rows: choice })}
          />
          <Switch
            label={words.allSeats}
            value={last.reading.room_form !== ""}
            onChange={(isSet) => reread({ room_form: isSet ? "chart" : "" })}
          />
        </>
      )}
      {halls.length === 0 ? (
        <p class="faint">{t(words.roomForms)}</p>
      ) : (
        <ul class="seat-list">
          {halls.map((hall) => (
            <li key={hall.name} class="seat-file">
              <span>{t(words.withSeats(hall.name, hall.seats.length))}</span>
              <IconButton
                icon="close"
                label={words.remove(hall.name)}
                onClick={() => change({ halls: halls.filter((other) => other !== hall) })}
              />
            </li>
          ))}
        </ul>
      )}
      {packHalls(halls) === "" && <Notice tone="info" message={words.tooLargeForLink} />}
    </>
  );
}

/** `pause` ends a search, which the reading of files would wait for. */
export function RoomsCard(props: Props & { brush: Brush; pause: () => void }): ComponentChild {
  const { puzzle, change } = props;
  const isDrawn = puzzle.source === "draw";
  const lacksLabels = isDrawn || puzzle.halls.some((hall) => hall.seats[0]?.[0] === "");
  return (
    <Card heading={words.rooms}>
      <Segments
        label={words.source}
        hideLabel
        value={puzzle.source}
        options={[
          ["draw", words.draw],
          ["files", words.files],
        ]}
        onChange={(source) => change({ source })}
      />
      {isDrawn ? <Drawing {...props} /> : <Files {...props} />}
      {lacksLabels && (
        <div class="row">
          {isDrawn && (
            <TextField
              label={words.roomName}
              value={puzzle.name}
              placeholder={words.forPapers}
              onCommit={(name) => {
                change({ name });
                return undefined;
              }}
            />
          )}
          <Select
            label={words.labels}
            value={puzzle.labels}
            options={[
              ["letters", words.letters],
              ["snake", words.snake],
            ]}
            onChange={(labels) => change({ labels })}
          />
        </div>
      )}
    </Card>
  );
}
