// Times the page in Chromium; `scripts/web bench` runs it.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { launch, PAGE, PROGRAM } from "../web/tests/browser.js";

const RUNS = 5;
const browser = await launch();

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const shown = (milliseconds) => `${Number(milliseconds.toPrecision(3))} ms`;

// Each run has a new profile, so nothing is compiled or cached beforehand.
async function inPage(hash, measure) {
  const times = [];
  for (let run = 0; run < RUNS; ++run) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
    await page.addInitScript(noteAnswers);
    await page.goto(PAGE + hash);
    times.push(await measure(page));
    await page.close();
  }
  return median(times);
}

// Runs in the page: notes when each call is made and answered.
function noteAnswers() {
  window.calls = [];
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.question) {
      const entry = { call: message.question.call, asked: performance.now() };
      window.calls.push(entry);
      this.addEventListener("message", ({ data }) => {
        if (data.answer) entry.answered ??= performance.now();
      });
    }
    send.call(this, message);
  };
}

function answerTo(page, call) {
  return page.evaluate(async (name) => {
    for (;;) {
      const entry = window.calls.find((it) => it.call === name && it.answered);
      if (entry) return entry;
      await new Promise((done) => setTimeout(done, 50));
    }
  }, call);
}

function natively(words) {
  const once = () => {
    const start = performance.now();
    execFileSync(PROGRAM, [...words, "--threads", "1", "--quiet"]);
    return performance.now() - start;
  };
  return median(Array.from({ length: RUNS }, once));
}

// The 95th percentile of the time between frames, as the view flies to a cell.
async function frameTime(page) {
  await answerTo(page, "cover.trominoes");
  await page.getByRole("button", { name: "Fly to the missing cell" }).click();
  const stamps = await page.evaluate(async () => {
    const all = [];
    while (all.length < 2 || all.at(-1) - all[0] < 2200) {
      all.push(await new Promise(requestAnimationFrame));
    }
    return all;
  });
  const gaps = stamps.slice(1).map((stamp, at) => stamp - stamps[at]);
  return gaps.toSorted((a, b) => a - b)[Math.floor(0.95 * gaps.length)];
}

function row(work, time, baseline, cost) {
  const ratio = Number((cost / time).toPrecision(3));
  console.log(`| Page: ${work} | ${shown(time)} | ${baseline} | ${shown(cost)} | ${ratio}× |`);
}

// The page's time includes starting its worker, as the program's includes starting the process.
async function solving(work, hash, call, command) {
  const time = await inPage(hash, async (page) => {
    const { asked, answered } = await answerTo(page, call);
    return answered - asked;
  });
  row(work, time, "the command line, one thread", natively(command.split(" ")));
}

console.log(`The page has ${(statSync(new URL(PAGE)).size / 1e6).toFixed(2)} MB.\n`);
console.log("| Work | qipan | Baseline | Its cost | Speed-up |\n|---|--:|---|--:|--:|");
const ready = await inPage("", async (page) => (await answerTo(page, "cover.trominoes")).answered);
row("from opening to the engine's first answer", ready, "the target", 1000);
const frame = await inPage("#cover?k=40&missing=777777777777,123456789012", frameTime);
row("a frame of a zoom through 2^40, 95th percentile", frame, "a 60 Hz display", 1000 / 60);
await solving(
  "count the pentominoes on 6 × 10",
  "#tile?board=6x10&pieces=pentominoes&ask=count&distinct=1",
  "tile.count",
  "tile 6x10 --pieces pentominoes --count --distinct",
);
await solving(
  "count L-trominoes on 12 × 12",
  "#tile?board=12x12&pieces=L3&ask=count",
  "tile.count",
  "tile 12 --pieces L3 --count",
);
await solving(
  "Cram, 5 × 8",
  "#play?game=cram&rows=5&cols=8&values=1",
  "play.values",
  "game analyze 5x8 --pieces domino --max-moves 0",
);
await browser.close();
