// Where the built page, the program and Chromium are.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../build/web/index.html", import.meta.url).href;

/** A path within the project. */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const PROGRAM = process.env.QIPAN_PROGRAM ?? inProject("build/release/qipan");

export function launch() {
  const find = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  return chromium.launch({
    executablePath: process.env.QIPAN_BROWSER ?? execFileSync("sh", ["-c", find]).toString().trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
}
