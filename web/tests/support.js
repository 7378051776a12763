// Drives the built page in Chromium, from file://. Any console error or request fails the test.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { inProject, launch, PAGE, PROGRAM } from "./browser.js";

export { inProject, PAGE };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const PATIENCE = 60_000;

let browser;
after(async () => (await browser)?.close());

/** `body` gets a page opened at `hash`. `options` are those of a Playwright context. */
export function pageTest(name, hash, body, options = {}) {
  test(name, async () => {
    const context = await (
      await (browser ??= launch())
    ).newContext({
      viewport: { width: 1366, height: 900 },
      locale: "en-GB",
      offline: true,
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    const faults = [];
    context.on("console", (message) => {
      if (message.type() === "error") faults.push(`console: ${message.text()}`);
    });
    context.on("weberror", (error) => faults.push(`thrown: ${error.error().stack}`));
    context.on("request", (request) => {
      const url = request.url().split("#")[0];
      if (url !== PAGE && !/^(blob|data):/.test(url)) faults.push(`request: ${url}`);
    });
    try {
      const page = await context.newPage();
      page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`));
      await page.goto(PAGE + hash);
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Tries `check` until it stops throwing. */
export async function eventually(check) {
  for (const start = Date.now(); ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() - start > PATIENCE) throw error;
    }
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const board = (page) => page.getByRole("application").first();

export async function enter(page, label, text) {
  const field = page.getByRole("textbox", { name: label, exact: true });
  await field.fill(text);
  await field.press("Enter");
}

/** Sends keys to the board, such as `keys(page, "ArrowRight Enter")`, a frame apart. */
export async function keys(page, names) {
  for (const name of names.split(" ")) {
    await board(page).press(name);
    await frames(page);
  }
}

export function frames(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/** The bytes of the file that a press of this button saves. */
export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** The board's picture as SVG: its text, and the labels within it as `{ text, x, y }`. */
export async function picture(page) {
  const svg = (await downloaded(page, "Download the picture as SVG")).toString();
  const labels = await page.evaluate((text) => {
    const drawing = new DOMParser().parseFromString(text, "image/svg+xml");
    if (drawing.querySelector("parsererror")) throw new Error("The SVG is not well formed");
    return [...drawing.querySelectorAll("text")].map((label) => ({
      text: label.textContent,
      x: Number(label.getAttribute("x")),
      y: Number(label.getAttribute("y")),
    }));
  }, svg);
  return { svg, labels };
}

/** What the command line prints; `input` is its standard input. */
export function qipan(words, input = "") {
  const run = spawnSync(PROGRAM, words, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok([0, 1].includes(run.status), `qipan ${words.join(" ")}: ${run.error ?? run.stderr}`);
  return run.stdout;
}

export const qipanJson = (words, input) => JSON.parse(qipan([...words, "--format", "json"], input));

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, []);
  const spare = await page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    return clientWidth - scrollWidth;
  });
  assert.ok(spare >= 0, "the page scrolls sideways");
}

/**
 * Runs axe-core on the page as it stands: on a desktop in light English, and on a phone in dark
 * Chinese. With QIPAN_SCREENSHOTS set to a folder, it saves those and the other two pairings there.
 */
export async function inspect(page, name) {
  const folder = process.env.QIPAN_SCREENSHOTS;
  const desktop = page.viewportSize();
  const switches = page.locator(".preferences > button");
  const look = async (label, audits) => {
    await frames(page);
    if (audits) await assertAccessible(page);
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: `${folder}/${name}-${label}.png`, fullPage: true });
  };
  const toggle = async () => {
    for (const at of [1, 2]) await switches.nth(at).dispatchEvent("click");
  };
  await look("desktop-en", true);
  await toggle();
  await look("desktop-zh", false);
  await page.setViewportSize(PHONE.viewport);
  await look("phone-zh", true);
  await toggle();
  await look("phone-en", false);
  await page.setViewportSize(desktop);
  await frames(page);
}
