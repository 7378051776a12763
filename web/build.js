// Joins the engine, the worker, the page's code and its styles into build/web/index.html.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 3_000_000;

/** @param {string} relative */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [path(entry)],
    alias: { "qipan-engine": path("../build/web/engine.mjs") },
    bundle: true,
    charset: "utf8",
    define,
    minify: true,
    target: ["chrome111", "firefox121", "safari16.4"],
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

// Within a script element, "<!--" would change how its end is found.
const script = bundle("src/main.tsx", {
  WORKER_SOURCE: JSON.stringify(bundle("src/engine/worker.ts")),
}).replaceAll("<!--", "\\x3C!--");

/** @type {Record<string, string>} */
const parts = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  styles: bundle("src/styles/page.css"),
  engine: gzipSync(readFileSync(path("../build/web/engine.wasm")), { level: 9 }).toString("base64"),
  notices: ["../LICENSE", "notices.txt"].map((name) => readFileSync(path(name), "utf8")).join("\n"),
};
const page = readFileSync(path("src/page.template"), "utf8").replace(
  /\{\{(\w+)\}\}/g,
  (_, /** @type {string} */ name) => parts[name] ?? "",
);
const size = Buffer.byteLength(page);
if (size >= MOST_BYTES) throw new Error(`The page has ${size} bytes, and must stay under 3 MB`);
writeFileSync(path("../build/web/index.html"), page);
console.error(`build/web/index.html: ${(size / 1e6).toFixed(2)} MB`);
