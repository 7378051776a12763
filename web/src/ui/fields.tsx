// Typed input. What is half typed stays in the field, and reaches the puzzle once it is valid.

import type { ComponentChild } from "preact";
import { useId, useState } from "preact/hooks";
import type { Message } from "../engine/protocol";
import { useWords } from "../shell/language";
import { words } from "../shell/words";
import { IconButton } from "./controls";

interface TextFieldProps {
  label: Message;
  value: string;
  /** Takes the text, or says what was wanted instead. */
  onCommit: (text: string) => Message | undefined;
  inputMode?: "numeric" | "decimal";
  placeholder?: Message;
  before?: ComponentChild;
  after?: ComponentChild;
}

/** Commits on Enter, or when the focus leaves. Full-width characters are read as plain ones. */
export function TextField(props: TextFieldProps): ComponentChild {
  const t = useWords();
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; over: string; wanted?: Message }>();
  const draft = typed?.over === props.value ? typed : undefined;
  const commit = (text: string): void => {
    const wanted = props.onCommit(text.normalize("NFKC").trim());
    setTyped(wanted && { text, over: props.value, wanted });
  };
  return (
    <div class="field">
      <label for={id}>{t(props.label)}</label>
      <div class="entry">
        {props.before}
        <input
          id={id}
          type="text"
          autocomplete="off"
          spellcheck={false}
          inputMode={props.inputMode}
          placeholder={props.placeholder && t(props.placeholder)}
          value={draft?.text ?? props.value}
          aria-invalid={draft?.wanted !== undefined}
          aria-describedby={draft?.wanted && `${id}-wanted`}
          onInput={(event) => setTyped({ text: event.currentTarget.value, over: props.value })}
          onChange={(event) => commit(event.currentTarget.value)}
        />
        {props.after}
      </div>
      {draft?.wanted && (
        <p id={`${id}-wanted`} class="wanted" role="alert">
          {t(words.enter(draft.wanted))}
        </p>
      )}
    </div>
  );
}

export function wholeNumber(text: string, least: bigint, most: bigint): bigint | undefined {
  const digits = text.replace(/[, ](?=\d{3}\b)/g, "");
  if (!/^\d{1,40}$/.test(digits)) return undefined;
  return BigInt(digits) >= least && BigInt(digits) <= most ? BigInt(digits) : undefined;
}

export function NumberField(props: {
  label: Message;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
  /** Without the buttons for one less and one more. */
  plain?: boolean;
}): ComponentChild {
  const { label, value, least, most, onChange } = props;
  const button = (icon: "minus" | "plus", name: Message, next: number): ComponentChild =>
    !props.plain && (
      <IconButton
        icon={icon}
        label={name}
        disabled={next < least || next > most}
        onClick={() => onChange(next)}
      />
    );
  return (
    <TextField
      label={label}
      value={String(value)}
      inputMode="numeric"
      onCommit={(text) => {
        const number = wholeNumber(text, BigInt(least), BigInt(most));
        if (number === undefined) return words.wholeNumber(least, most);
        onChange(Number(number));
        return undefined;
      }}
      before={button("minus", words.less(label), value - 1)}
      after={button("plus", words.more(label), value + 1)}
    />
  );
}
