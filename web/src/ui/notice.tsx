import type { ComponentChild, ComponentChildren } from "preact";
import type { Message } from "../engine/protocol";
import { useLanguage, useWords } from "../shell/language";
import { words } from "../shell/words";
import { IconButton } from "./controls";
import { Icon, type IconName } from "./icons";

/** `no` is a proved no, and `error` is bad input. Each has its own icon, as well as its colour. */
export type Tone = "info" | "yes" | "no" | "stopped" | "error";

const icons: Record<Tone, IconName> = {
  info: "info",
  yes: "check",
  no: "close",
  stopped: "pause",
  error: "warning",
};

export const toneOf = { solved: "yes", impossible: "no", stopped: "stopped" } as const;

/** Screen readers announce an error at once; put other notices within a `role="status"`. */
export function Notice(props: {
  tone: Tone;
  message: Message;
  onDismiss?: () => void;
  children?: ComponentChildren;
}): ComponentChild {
  const t = useWords();
  const isEnglish = useLanguage() === "en";
  // The solvers' reasons start in lower case; an error may start with a file's name.
  const capital = isEnglish && props.tone !== "error" && /^[a-z]+ /.test(props.message.en);
  return (
    <div class={`notice ${props.tone}`} role={props.tone === "error" ? "alert" : undefined}>
      <Icon name={icons[props.tone]} />
      <div>
        <p class={capital ? "capital" : undefined}>{t(props.message)}</p>
        {props.children}
      </div>
      {props.onDismiss && (
        <IconButton icon="close" label={words.dismiss} onClick={props.onDismiss} />
      )}
    </div>
  );
}
