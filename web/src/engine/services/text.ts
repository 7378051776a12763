// What src/browser/ needs to set an exam's papers: the order of names, and the width of text.

import { type Service, toText } from "./service";

/** The rank of each line, in four bytes with the highest first. */
export const collate: Service = (locale, bytes) => {
  const collator = new Intl.Collator(locale);
  const lines = toText(bytes).split("\n").slice(0, -1);
  const sorted = lines.map((text, at) => ({ text, at }));
  sorted.sort((a, b) => collator.compare(a.text, b.text));
  const ranks = new DataView(new ArrayBuffer(4 * lines.length));
  let [rank, last] = [0, ""];
  for (const { text, at } of sorted) {
    if (collator.compare(last, text) !== 0) ++rank;
    ranks.setUint32(4 * at, rank);
    last = text;
  }
  return new Uint8Array(ranks.buffer);
};

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** In pixels. */
export const measure: Service = (font, bytes) => {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return undefined;
  ruler.font = font;
  return String(ruler.measureText(toText(bytes)).width);
};
