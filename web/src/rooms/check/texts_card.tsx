// The two texts, and samples of each.

import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../shell/language";
import type { RoomProps } from "../../shell/room";
import { words as common } from "../../shell/words";
import { Button, Card } from "../../ui/controls";
import { JobStatus, useJob } from "../../ui/job";
import { Notice } from "../../ui/notice";
import { fetchKept, kept } from "./long_texts";
import { type CheckPuzzle, MOST_IN_LINK, questionOf, type Side, SIDES } from "./puzzle";
import { TextBox } from "./text_box";
import { sideWords, words } from "./words";

type Texts = Pick<CheckPuzzle, Side | "sample">;

/** Fetches the long texts that the link names, and gives the sides that could not be had. */
function useLostTexts({ puzzle, change }: RoomProps<CheckPuzzle>): Side[] {
  const [lost, setLost] = useState<Side[]>([]);
  useEffect(() => {
    for (const side of SIDES) {
      const { text, key } = puzzle[side];
      if (text !== undefined || key === undefined) continue;
      void fetchKept(key).then((found) => {
        change({ [side]: found === undefined ? { text: "" } : { text: found, key } });
        if (found === undefined) setLost((now) => [...now, side]);
      });
    }
  }, []);
  return lost.filter((side) => puzzle[side].text === "");
}

export function TextsCard(props: RoomProps<CheckPuzzle>): ComponentChild {
  const t = useWords();
  const { puzzle, change } = props;
  const { preset, input, output, sample } = puzzle;
  const job = useJob<string>();
  const lost = useLostTexts(props);
  // What the user last typed or pasted, once a button has replaced it.
  const [own, setOwn] = useState<Texts>();
  const [areOwn, setAreOwn] = useState(sample === undefined);

  const offer = (texts: Partial<Texts>): void => {
    if (areOwn && (input.text || output.text)) setOwn({ input, output, sample });
    setAreOwn(false);
    change(texts);
  };
  const showOutput = async (call: string): Promise<void> => {
    const answer = await job.start(questionOf(call, puzzle));
    if (answer) offer({ output: kept("output", answer.value) });
  };
  const showSample = async (seed: number): Promise<void> => {
    const made = await job.start({ call: "check.sample", options: { preset }, data: seed });
    if (!made) return;
    const texts = { input: kept("input", made.value), output: { text: "" }, sample: seed };
    const wrong = await job.start(questionOf("check.wrong", { preset, ...texts }));
    if (wrong) offer({ ...texts, output: kept("output", wrong.value) });
  };
  // A sample follows the preset; the user's own texts stay.
  const [opening] = useState(puzzle);
  useEffect(() => {
    job.reset();
    const isInLink = puzzle === opening && input.text !== "";
    if (sample !== undefined && !isInLink) void showSample(sample);
  }, [preset]);

  const box = (side: Side, buttons: ComponentChild): ComponentChild => (
    <TextBox
      side={side}
      text={puzzle[side].text ?? ""}
      onChange={(text, isEdit) => {
        job.reset();
        setAreOwn(true);
        setOwn(undefined);
        const key = isEdit ? puzzle[side].key : undefined;
        change({ [side]: kept(side, text, key), sample: undefined });
      }}
    >
      {buttons}
    </TextBox>
  );
  const undo = (): void => {
    if (own) change(own);
    setOwn(undefined);
    setAreOwn(true);
  };
  const lacksInput = !input.text?.trim();
  return (
    <Card heading={words.texts}>
      {lost.map((side) => (
        <Notice key={side} tone="error" message={words.lost(sideWords[side].name)} />
      ))}
      {box(
        "input",
        <>
          <Button label={words.sample} onClick={() => void showSample((sample ?? -1) + 1)} />
          <Button label={common.undo} disabled={!own} onClick={undo} />
        </>,
      )}
      {box(
        "output",
        <>
          <Button
            label={words.right}
            disabled={lacksInput}
            onClick={() => void showOutput("check.right")}
          />
          <Button
            label={words.wrong}
            disabled={lacksInput}
            onClick={() => void showOutput("check.wrong")}
          />
        </>,
      )}
      <JobStatus job={{ ...job, error: job.error && words.located(job.error) }} />
      {(input.key ?? output.key) && <p class="faint">{t(words.notInLink(MOST_IN_LINK))}</p>}
    </Card>
  );
}
