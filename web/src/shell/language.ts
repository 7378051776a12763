import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Message } from "../engine/protocol";

export type Language = "en" | "zh";

export function say(en: string, zh: string): Message {
  return { en, zh };
}

/** Text that is the same in both languages, such as a number or a user's own. */
export function verbatim(text: string | number): Message {
  return say(String(text), String(text));
}

/** Digits in groups of three, at any length. */
export function grouped(number: number | bigint | string): string {
  const digits = String(number);
  return digits.length <= 4 ? digits : digits.replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number | bigint | string, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${String(count) === "1" ? one : many}`;
}

/** Bad input, in words for the user. */
export class Complaint extends Error {
  constructor(readonly words: Message) {
    super(words.en);
  }
}

export function messageOf(error: unknown): Message {
  return error instanceof Complaint ? error.words : verbatim(String(error));
}

export const LanguageContext = createContext<Language>("en");

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

export function useWords(): (message: Message) => string {
  const language = useLanguage();
  return (message) => message[language];
}
