// The stones or the board of Cram, with what the player has asked to see.

import type { Pen, Point } from "../../board/pen";
import { drawCoordinates, drawGrid } from "../../board/shapes";
import { cellRect, centreOf, sameCell } from "../../board/targets";
import type { Cell, Rect } from "../../engine/protocol";
import { CRAM_MARGIN, type Layout } from "./layout";
import { type Move, type PlayPuzzle, type Position, sideOf, type Values } from "./puzzle";
import { words } from "./words";

const RADIUS = 0.44;

export interface Sight {
  puzzle: PlayPuzzle;
  layout: Layout;
  chosen: Cell | undefined;
  /** A hint, or the mirror's move. */
  suggested: Move | undefined;
  pairs: Position["pairs"];
  parts: Values["parts"];
}

function fillOf(pen: Pen, puzzle: PlayPuzzle, number: number): string | undefined {
  return pen.colors.pieces[sideOf(puzzle, number) === "you" ? 0 : 1];
}

function moverOf(pen: Pen, puzzle: PlayPuzzle, number: number): string {
  return words[sideOf(puzzle, number)][pen.language];
}

function drawStonePairs(pen: Pen, { puzzle, layout, pairs }: Sight): void {
  const isFree = (place: Cell): boolean => pairs.some(([it]) => sameCell(it, place));
  const isRow = puzzle.rule !== "ring" && puzzle.stones.length === 1;
  const arcs = pairs
    .filter(([place, image]) => isFree(image) && String(place) < String(image))
    .map(([place, image]): Point[] => {
      const [[x, y], to] = [layout.centre(place), layout.centre(image)];
      if (!isRow) return [[x, y], to];
      const half = Math.abs(x);
      return [...Array(41).keys()].map((step) => {
        const angle = (Math.PI * step) / 40;
        return [half * Math.cos(angle), y - RADIUS - (0.2 + half / 3.2) * Math.sin(angle)];
      });
    });
  pen.lines(arcs, { stroke: pen.colors.accent, width: 1.5, opacity: 0.7 });
  if (!isRow || pairs.length === 0) return;
  const axis: Point[] = [
    [0, layout.bounds.top],
    [0, 1],
  ];
  pen.lines([axis], { stroke: pen.colors.faintInk, width: 1.5, dash: 5 });
}

function drawParts(pen: Pen, { puzzle, layout, parts }: Sight): void {
  const away = puzzle.rule === "ring" ? 1 : -1;
  for (const { places, nimber } of parts) {
    const band = places.map((place) => layout.centre(place));
    const style = { stroke: pen.colors.grid, width: 1.02 * pen.scale };
    pen.lines([band], style);
    pen.circles(band, 0.51, { fill: pen.colors.grid });
    const [row = 0, low = 0] = places[(places.length - 1) >> 1] ?? [];
    const label = layout.beside([row, low + (places.length % 2 === 0 ? 0.5 : 0)], 0.9 * away);
    pen.text(label, `*${nimber}`, { size: 0.46, color: pen.colors.accent, bold: true });
  }
}

function drawStones(pen: Pen, sight: Sight, pointed?: Cell): void {
  const { puzzle, layout, chosen, suggested } = sight;
  const { accent, onAccent, faintInk, focus, ink, paper } = pen.colors;
  drawParts(pen, sight);
  drawStonePairs(pen, sight);
  for (const place of layout.places) {
    const centre = layout.centre(place);
    const number = puzzle.moves.findIndex((move) => move.some((it) => sameCell(it, place)));
    const label = String(place[1] + 1);
    if (number < 0) {
      const isChosen = chosen && sameCell(chosen, place);
      const isPointed = pointed && sameCell(pointed, place);
      pen.circles([centre], RADIUS, { fill: isChosen ? accent : isPointed ? faintInk : ink });
      pen.text(centre, label, { size: 0.42, color: isChosen ? onAccent : paper, bold: true });
    } else if (number >= puzzle.moves.length - 2) {
      // The last move of each side: yours is round, and the computer's is square.
      const radius = sideOf(puzzle, number) === "you" ? 0.3 : 0.06;
      const box = { left: centre[0] - 0.3, top: centre[1] - 0.3, width: 0.6, height: 0.6 };
      pen.rects([box], { stroke: fillOf(pen, puzzle, number), width: 2.5 }, radius);
      pen.text(centre, label, { size: 0.3, color: faintInk });
    } else {
      pen.circles([centre], 0.3, { stroke: pen.colors.grid, width: 1.5, dash: 3 });
    }
  }
  const ringed = suggested?.map((place) => layout.centre(place)) ?? [];
  pen.circles(ringed, RADIUS + 0.05, { stroke: focus, width: Math.max(3, pen.scale / 12) });
}

function dominoRect(move: Move, inset: number): Rect {
  const [rows, cols] = [move.map(([row]) => row), move.map(([, col]) => col)];
  const span = (lines: number[]): number => Math.max(...lines) - Math.min(...lines) + 1 - 2 * inset;
  return {
    top: Math.min(...rows) + inset,
    left: Math.min(...cols) + inset,
    height: span(rows),
    width: span(cols),
  };
}

function drawCram(pen: Pen, { puzzle, chosen, suggested, pairs }: Sight, pointed?: Cell): void {
  const { accent, faintInk, focus, ink, paper, pieceInk } = pen.colors;
  const { rows, cols, moves } = puzzle;
  drawGrid(pen, { top: 0, left: 0, height: rows, width: cols });
  drawCoordinates(pen, rows, cols, CRAM_MARGIN);
  if (pointed) pen.rects([cellRect(pointed)], { fill: accent, opacity: 0.12 });
  if (chosen) pen.rects([dominoRect([chosen], 0.07)], { fill: accent, opacity: 0.55 }, 0.12);
  moves.forEach((move, number) => {
    const rect = dominoRect(move, 0.07);
    const width = number === moves.length - 1 ? 3.5 : 1.5;
    pen.rects([rect], { fill: fillOf(pen, puzzle, number), stroke: pieceInk, width }, 0.12);
    const [x, y] = centreOf(rect);
    pen.text([x, y - 0.1], String(number + 1), { size: 0.32, color: pieceInk, bold: true });
    pen.text([x, y + 0.2], moverOf(pen, puzzle, number), {
      size: 0.17,
      color: pieceInk,
      mostWidth: 0.76,
    });
  });
  // Two cells that the half turn swaps share a letter.
  for (const [place, image] of pairs) {
    const order = Math.min(place[0] * cols + place[1], image[0] * cols + image[1]);
    const letter = "abcdefghijklmnopqrstuvwxyzαβγδεζ".charAt(order);
    pen.text(centreOf(cellRect(place)), letter, { size: 0.3, color: faintInk });
  }
  if (pairs.length > 0)
    pen.circles([[cols / 2, rows / 2]], 0.07, { fill: ink, stroke: paper, width: 2 });
  if (suggested)
    pen.rects([dominoRect(suggested, 0.07)], { stroke: focus, width: 4, dash: 8 }, 0.12);
}

export function drawGame(pen: Pen, sight: Sight, pointed?: Cell): void {
  (sight.puzzle.game === "stones" ? drawStones : drawCram)(pen, sight, pointed);
}
