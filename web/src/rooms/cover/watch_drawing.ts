// The cover as far as the recursion has come, with the calls under way.

import type { Pen } from "../../board/pen";
import { drawMissing, drawPieces, drawRegion, outlineWidth } from "../../board/shapes";
import { cellRect } from "../../board/targets";
import { drawBareBoard, drawNumber } from "./drawing";
import type { Scene } from "./moment";
import type { Patches } from "./patches";
import { type CoverPuzzle, QUADRANTS, quadrantRect, quadrantsOf } from "./puzzle";

function drawTrominoes(pen: Pen, puzzle: CoverPuzzle, patches: Patches, scene: Scene): void {
  const { laid, frames } = scene;
  if (laid === 0n) return;
  const level = patches.levelFor(pen.scale);
  const { trominoes, isWhole } = patches.inView(pen.view, level);
  // The next level out stands in until this one arrives, and is ready for zooming out.
  const farther = level + 1 < puzzle.k ? patches.inView(pen.view, level + 1).trominoes : [];
  if (!isWhole && laid === undefined) drawPieces(pen, farther);
  const shown =
    level > 0 ? trominoes : trominoes.filter(({ number }) => number <= (laid ?? number));
  drawPieces(pen, shown, outlineWidth(pen.scale * 2 ** level));
  if (level === 0) {
    for (const tromino of shown) drawNumber(pen, tromino, tromino.number);
    return;
  }
  const order = quadrantsOf(puzzle.order);
  const waiting = frames.flatMap(({ block, turn }) =>
    turn === undefined ? [block] : order.slice(turn + 1).map((name) => quadrantRect(block, name)),
  );
  pen.rects(waiting, { fill: pen.colors.cell });
}

function drawCalls(pen: Pen, { frames, phase }: Scene): void {
  const active = frames.at(-1);
  if (!active) return;
  const { accent, focus, paper } = pen.colors;
  const { block } = active;
  const callers = frames.slice(0, -1).map((frame) => frame.block);
  pen.rects(callers, { stroke: accent, width: 2, opacity: 0.6 });
  if (phase === "call") pen.rects([block], { fill: accent, opacity: 0.16 });
  if (phase === "find") {
    pen.rects([quadrantRect(block, QUADRANTS[active.gapQuadrant])], { fill: focus, opacity: 0.35 });
  }
  if (phase !== "call") {
    const quarters = QUADRANTS.map((name) => quadrantRect(block, name));
    if (block.height > 2) pen.rects(quarters, { stroke: accent, width: 1.5 });
  }
  pen.rects([block], { stroke: paper, width: 7 });
  pen.rects([block], { stroke: accent, width: 4 });
  if (phase === "find") pen.rects([cellRect(active.gap)], { stroke: focus, width: 4 });
  if (phase === "lay" && pen.scale > 2) drawRegion(pen, active.cells, { stroke: focus, width: 4 });
}

export function drawRecursion(pen: Pen, puzzle: CoverPuzzle, patches: Patches, scene: Scene): void {
  drawBareBoard(pen, puzzle.k);
  drawTrominoes(pen, puzzle, patches, scene);
  drawMissing(pen, puzzle.missing);
  drawCalls(pen, scene);
}
