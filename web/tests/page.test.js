// The frame, and what holds for the page as a whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as drive from "./support.js";

const { PAGE, PHONE, board, button, enter, eventually, pageTest } = drive;

test("the page is one file under 3 MB, which may reach nothing", () => {
  const bytes = readFileSync(new URL(PAGE));
  assert.ok(bytes.length < 3_000_000);
  assert.match(bytes.toString(), /content="default-src 'none'; script-src 'sha256-/);
});

pageTest("a bad link gets a message, in which its text stays text", "#nowhere", async (page) => {
  await page.getByRole("alert").getByText("there is no room “nowhere”").waitFor();
  const markup = "<img src=x onerror=alert(1)>";
  for (const [query, complaint] of [
    [`k=${encodeURIComponent(markup)}`, `k is “${markup}”`],
    ["k=41", "from 1 to 40"],
    ["k=2&missing=4,0", "cells of a board of 4 × 4"],
    ["k=2&missing=0,0&mode=hand&laid=0,1_0,2_0,3", "L-trominoes that do not overlap"],
    ["k=%E0%A4%A", "a whole number"],
    ["v=2", "v is “2”"],
  ]) {
    await page.goto(`${PAGE}#cover?${query}`);
    await page.getByRole("alert").getByText(complaint).waitFor();
    await board(page).waitFor();
  }
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("each room keeps its puzzle, and a reload loses nothing", "", async (page) => {
  await enter(page, "Missing row", "5");
  await page.getByRole("link", { name: "Play" }).click();
  await enter(page, "Stones in each row", "4 9");
  await enter(page, "Stones in each row", "4 11");
  await page.reload();
  assert.equal(await page.getByLabel("Stones in each row").inputValue(), "4, 11");
  await page.getByRole("link", { name: "Cover" }).click();
  assert.equal(await page.getByLabel("Missing row").inputValue(), "5");
  await page.goBack();
  await page.getByLabel("Stones in each row").waitFor();
});

pageTest(
  "a link is copied whole",
  "#cover?k=4&missing=9,2",
  async (page) => {
    // The notice is brief, and a busy machine could look too late.
    const notices = await page.evaluateHandle(() => {
      const seen = [];
      const note = () => seen.push(document.querySelector(".toast")?.textContent);
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
    await button(page, "Copy a link to this puzzle").click();
    await eventually(async () => {
      assert.ok((await notices.jsonValue()).includes("The link is copied."));
    });
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      `${PAGE}#cover?k=4&missing=9,2`,
    );
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest(
  "a Chinese phone starts in Chinese and dark, and remembers a change",
  "",
  async (page) => {
    await page.getByRole("heading", { name: "棋盘覆盖" }).waitFor();
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    const { width, height } = await board(page).boundingBox();
    await board(page).tap({ position: { x: width - 30, y: height - 30 } });
    await eventually(() => assert.match(page.url(), /missing=7,7/));
    await button(page, "English").tap();
    await page.reload();
    await page.getByRole("heading", { name: "Cover the board" }).waitFor();
  },
  { ...PHONE, locale: "zh-CN", colorScheme: "dark" },
);

pageTest("Tab reaches the board and every control", "#cover", async (page) => {
  const controls = await page
    .locator(
      "a, button, select, summary, input:not([type=radio]), [tabindex='0'], :checked:is(input)",
    )
    .count();
  for (let press = 0; press < controls; ++press) {
    await page.keyboard.press("Tab");
    await page.evaluate(() => document.activeElement.setAttribute("data-reached", ""));
  }
  assert.equal(await page.locator("[data-reached]:not(body)").count(), controls);
});
