// Does for src/browser/unicode.cpp what utf8proc does elsewhere.

import { attempt, type Service } from "./service";

const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Capitals join what small letters keep apart, such as ß and ss. A final sigma is any sigma. */
export const fold: Service = (_, bytes) =>
  attempt(() => decoder.decode(bytes))
    ?.toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .normalize("NFD");

export const compose: Service = (_, bytes) => attempt(() => decoder.decode(bytes))?.normalize();
