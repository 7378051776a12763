// Does for src/browser/converter.cpp what iconv does elsewhere.

import { attempt, type Service, toBytes } from "./service";

const LONGEST_CHARACTER = 4;
const decoders = new Map<string, TextDecoder>();

function decoderFor(encoding: string): TextDecoder {
  const decoder =
    decoders.get(encoding) ?? new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  decoders.set(encoding, decoder);
  return decoder;
}

/** The text of the longest start of `bytes` that is whole characters, and that start's length. */
function decodeStart(decoder: TextDecoder, bytes: Uint8Array): [string, number] {
  let text = "";
  let used = 0;
  // A stretch that fails only by ending within a character decodes when a little longer.
  for (let stretch = bytes.length; stretch > 0 && used < bytes.length;) {
    let part: string | undefined;
    let end = Math.min(used + stretch, bytes.length);
    const lastEnd = Math.min(end + LONGEST_CHARACTER - 1, bytes.length);
    for (; end <= lastEnd; ++end) {
      part = attempt(() => decoder.decode(bytes.subarray(used, end)));
      if (part !== undefined) break;
    }
    if (part === undefined) {
      stretch >>= 1;
    } else {
      text += part;
      used = end;
    }
  }
  return [text, used];
}

export const decode: Service = (encoding, bytes) => {
  const decoder = attempt(() => decoderFor(encoding));
  if (!decoder) return undefined;
  const [text, used] = decodeStart(decoder, bytes);
  const utf8 = toBytes(text);
  const answer = new Uint8Array(4 + utf8.length);
  new DataView(answer.buffer).setUint32(0, used, true);
  answer.set(utf8, 4);
  return answer;
};
