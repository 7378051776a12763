// Does for src/browser/archive.cpp what libzip and Expat do elsewhere.
//
// A listing of an archive has `SIZE:PATH` and a zero byte for each part.

import { unzipSync, type Zippable, zipSync } from "fflate";
import { SaxesParser, type SaxesTagPlain } from "saxes";
import { attempt, type Service } from "./service";

/** One part, by its path in lower case; or with no path, the listing. */
export const unzip: Service = (wanted, bytes) =>
  attempt(() => {
    const seen = new Set<string>();
    let listing = "";
    const parts = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        const path = name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
        // Only the first of a name is held to the limit on size.
        if (seen.has(path) || path === "" || path.includes("\0")) return false;
        seen.add(path);
        listing += `${Math.max(size, originalSize)}:${path}\0`;
        return path === wanted;
      },
    });
    return wanted === "" ? listing : Object.values(parts)[0];
  });

/** `bytes` are those of all the parts in the listing. */
export const zip: Service = (listing, bytes) => {
  const parts: Zippable = {};
  let used = 0;
  for (const [, size, path = ""] of listing.matchAll(/(\d+):([^\0]*)\0/g)) {
    parts[path] = bytes.subarray(used, (used += Number(size)));
  }
  return zipSync(parts, { mtime: new Date(2000, 0, 1) });
};

function xmlReader([first, second]: Uint8Array): (bytes: Uint8Array) => string {
  const encoding =
    first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || !first ? "utf-16be" : "utf-8";
  const decoder = new TextDecoder(encoding, { fatal: true });
  // XML 1.0 has no way to write the two characters that end fields and events.
  const parser = new SaxesParser({ defaultXMLVersion: "1.0", forceXMLVersion: true, xmlns: false });
  let events = "";
  let text = "";
  const tell = (kind: string, fields: string[]): void => {
    events += `${kind}${fields.join("\0")}\0\x01`;
    text = "";
  };
  parser.on("opentag", ({ name, attributes }: SaxesTagPlain) =>
    tell("<", [name, ...Object.entries(attributes).flat()]),
  );
  parser.on("closetag", (tag) => tell(">", [tag.name, text]));
  parser.on("text", (more) => (text += more));
  parser.on("cdata", (more) => (text += more));
  parser.on("doctype", () => parser.fail("no workbook has a document type"));
  return (bytes) => {
    events = "";
    parser.write(decoder.decode(bytes, { stream: bytes.length > 0 }));
    if (bytes.length === 0) parser.close();
    return events;
  };
}

let read: ReturnType<typeof xmlReader> | undefined;

/** The tags that open and close in the next stretch of a document; no bytes end it. */
export const xml: Service = (stretch, bytes) => {
  if (stretch === "first") read = xmlReader(bytes);
  return attempt(() => read?.(bytes));
};
