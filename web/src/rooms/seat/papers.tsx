// The papers of the command line's PDF, shown and printed. Each sheet is an image, and so can hold
// no markup that would act.

import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Question } from "../../engine/protocol";
import { useLanguage, useWords } from "../../shell/language";
import { Button } from "../../ui/controls";
import { useJob } from "../../ui/job";
import { Work } from "./remarks";
import { words } from "./words";

interface Sheet {
  address: string;
  isWide: boolean;
}

// src/browser/pdf_canvas.cpp writes one SVG after another.
function sheetsOf(bytes: Uint8Array | undefined): Sheet[] {
  const text = new TextDecoder().decode(bytes);
  return (text ? text.split(/^(?=<svg )/m) : []).map((svg) => {
    const [, width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? [];
    const address = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    return { address, isWide: Number(width) > Number(height) };
  });
}

export function Papers(props: { writing: Question; onClose: () => void }): ComponentChild {
  const t = useWords();
  const language = useLanguage();
  const { writing } = props;
  const job = useJob();
  const heading = useRef<HTMLHeadingElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const options = { ...writing.options, format: "pdf", lang: language } as const;
    void job.start({ ...writing, options });
  }, [writing, language]);
  const sheets = useMemo(() => sheetsOf(job.answer?.attachments[0]), [job.answer]);
  useEffect(() => () => sheets.forEach(({ address }) => URL.revokeObjectURL(address)), [sheets]);
  useLayoutEffect(() => {
    heading.current?.focus();
    document.documentElement.classList.add("prints-papers");
    return () => document.documentElement.classList.remove("prints-papers");
  }, []);
  const printAll = async (): Promise<void> => {
    const images = [...(list.current?.querySelectorAll("img") ?? [])];
    await Promise.allSettled(images.map((image) => image.decode()));
    print();
  };
  return (
    <section class="card seat-papers">
      <div class="seat-heading">
        <h2 ref={heading} tabIndex={-1}>
          {t(sheets.length > 0 ? words.sheets(sheets.length) : words.papersHeading)}
        </h2>
        <Button label={words.backToPlan} icon="back" onClick={props.onClose} />
        <Button
          primary
          label={words.print}
          disabled={sheets.length === 0}
          onClick={() => void printAll()}
        />
      </div>
      <p class="faint">{t(words.howToPrint)}</p>
      <Work job={job} />
      <div ref={list} class="seat-sheets">
        {sheets.map(({ address, isWide }, at) => (
          <img
            key={address}
            class={isWide ? "wide" : undefined}
            src={address}
            alt={t(words.sheetNumber(at + 1))}
          />
        ))}
      </div>
    </section>
  );
}
