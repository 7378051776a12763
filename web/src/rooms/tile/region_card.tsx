// The region's size, and other ways to get one.

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { Brush } from "../../board/brush";
import { type Painting, paintingOf } from "../../board/painting";
import { SizeFields } from "../../board/size_fields";
import { quick } from "../../engine/client";
import type { Answer, Message, Rect } from "../../engine/protocol";
import { Complaint } from "../../shell/language";
import { Link, queryOf } from "../../shell/link";
import type { RoomProps } from "../../shell/room";
import { words as common } from "../../shell/words";
import { Button, Card, Select } from "../../ui/controls";
import { FileDrop, type UserFile } from "../../ui/files";
import { Notice } from "../../ui/notice";
import { examples } from "./examples";
import { MOST_SIDE, readPuzzle, type TilePuzzle, writePuzzle } from "./puzzle";
import { words } from "./words";

/** Has the engine read a user's file. */
export function readWith<Value>(call: string, file: UserFile): Promise<Answer<Value>> {
  const files = { [file.name]: file.bytes };
  return quick.ask<Value>({ call, files, data: { file: file.name, most: MOST_SIDE } });
}

interface DrawnBoard {
  rows: number;
  cols: number;
  gaps: Rect[];
}

function regionOf({ rows, cols, gaps }: DrawnBoard, name: string): Painting {
  if (Math.max(rows, cols) > MOST_SIDE) {
    throw new Complaint(words.boardTooLarge(name, rows, cols, MOST_SIDE));
  }
  const places = [...paintingOf(rows, cols).places];
  for (const { top, left, width } of gaps) {
    places.fill(false, top * cols + left, top * cols + left + width);
  }
  return { rows, cols, places };
}

export function RegionCard(props: RoomProps<TilePuzzle> & { brush: Brush }): ComponentChild {
  const { puzzle, change, brush } = props;
  const { region } = puzzle;
  const { rows, cols } = region;
  const [read, setRead] = useState<{ region: Painting; notes: Message[] }>();
  const query = queryOf(writePuzzle(puzzle));
  const openExample = (example: string): void => {
    if (example === "") return;
    const next = readPuzzle(new Link(example));
    brush.replace(next.region);
    change(next);
  };
  const openFile = async ([file]: UserFile[]): Promise<void> => {
    if (!file) return;
    const { value, notes } = await readWith<DrawnBoard>("tile.drawnBoard", file);
    const next = regionOf(value, file.name);
    brush.replace(next);
    change({ sketch: undefined });
    setRead({ region: next, notes });
  };
  return (
    <Card heading={words.region}>
      <Select
        label={words.example}
        value={examples.some(([example]) => example === query) ? query : ""}
        options={[["", words.yourOwn], ...examples]}
        onChange={openExample}
      />
      <SizeFields painting={region} most={MOST_SIDE} onChange={brush.replace} />
      <div class="row">
        <Button label={words.fill} onClick={() => brush.replace(paintingOf(rows, cols))} />
        <Button
          label={common.clear}
          onClick={() => brush.replace(paintingOf(rows, cols, () => false))}
        />
        <Button label={common.undo} disabled={!brush.canUndo} onClick={brush.undo} />
      </div>
      <FileDrop label={words.boardFile} onFiles={openFile} />
      {read?.region === region &&
        read.notes.map((note) => <Notice key={note} tone="info" message={note} />)}
    </Card>
  );
}
