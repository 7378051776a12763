// Classic puzzles to start from.

import { paintingOf, paintingText } from "../../board/painting";
import type { Message } from "../../engine/protocol";
import { say } from "../../shell/language";
import { queryOf } from "../../shell/link";

const AZTEC_ORDER = 8;
const aztecDiamond = paintingOf(
  2 * AZTEC_ORDER,
  2 * AZTEC_ORDER,
  (cell) => cell.reduce((sum, at) => sum + Math.abs(at + 0.5 - AZTEC_ORDER), 0) <= AZTEC_ORDER,
);

/** Each is a link's query, just as the room writes it. */
export const examples: readonly (readonly [query: string, name: Message])[] = [
  ["board=6x10&pieces=pentominoes", say("The pentominoes on 6 × 10", "五格骨牌铺 6 × 10")],
  [
    "board=8x8:27,2,6,2&pieces=pentominoes&ask=count&distinct=1",
    say("Pentominoes around a hole, counted", "五格骨牌绕着方洞：计数"),
  ],
  ["board=8x8:0,1,62&pieces=domino", say("The mutilated chessboard", "缺两角的国际象棋棋盘")],
  ["board=6x6&pieces=I4", say("Bars of four on 6 × 6", "1 × 4 长条铺 6 × 6")],
  [
    "board=8x8&pieces=domino&ask=count",
    say("Dominoes on a chessboard, counted", "多米诺铺国际象棋棋盘：计数"),
  ],
  [
    queryOf({ board: paintingText(aztecDiamond), pieces: "domino", ask: "sample", seed: 1 }),
    say("A random Aztec diamond", "阿兹特克菱形的随机铺法"),
  ],
  [
    "board=10x10&pieces=T4&ask=pack",
    say("As many Ts as fit on 10 × 10", "10 × 10 最多放几块 T 形"),
  ],
];
