// The part of a cover that is in view, fetched from the engine a patch at a time.
//
// From afar it shows the cover of a board with 2^level times fewer rows. That is no likeness: each
// L of that cover is exactly the outline of 4^level trominoes of the real one.

import { overlap } from "../../board/camera";
import type { View } from "../../board/pen";
import { sameCell } from "../../board/targets";
import { quick } from "../../engine/client";
import type { Cell, Message } from "../../engine/protocol";
import { messageOf } from "../../shell/language";
import { type Shaped, shapeOf } from "./drawing";
import { boardRect, type CoverPuzzle, optionsOf, type Tromino } from "./puzzle";

const PATCH_SIDE = 32;
const LEAST_PIXELS = 9;
const MOST_AWAITED = 8;
const MOST_KEPT = 256;

export interface Numbered extends Shaped {
  number: bigint;
}

export class Patches {
  error: Message | undefined;
  private readonly kept = new Map<string, Numbered[]>();
  private readonly awaited = new Set<string>();

  constructor(
    private readonly puzzle: Pick<CoverPuzzle, "k" | "missing" | "order">,
    private readonly onArrival: () => void,
  ) {}

  levelFor(scale: number): number {
    return Math.max(0, Math.min(Math.ceil(Math.log2(LEAST_PIXELS / scale)), this.puzzle.k - 1));
  }

  /** What has arrived of this level; the rest is asked for. */
  inView(view: View, level: number): { trominoes: Numbered[]; isWhole: boolean } {
    const { top, left, height, width } = overlap(view.visible, boardRect(this.puzzle.k));
    const unit = 2 ** level;
    const last = 2 ** (this.puzzle.k - level) - 1;
    // A tromino belongs to the patch of its first cell, which may be just out of sight.
    const patchOf = (at: number): number =>
      Math.floor(Math.max(0, Math.min(at, last)) / PATCH_SIDE);
    const patches: (Numbered[] | undefined)[] = [];
    for (let row = patchOf(top / unit - 1); row <= patchOf((top + height) / unit + 1); ++row) {
      for (let col = patchOf(left / unit - 1); col <= patchOf((left + width) / unit + 1); ++col) {
        patches.push(this.patch(level, row, col));
      }
    }
    const isSeen = ({ elbow: [x, y] }: Numbered): boolean =>
      Math.abs(x - left - width / 2) < width / 2 + 2 * unit &&
      Math.abs(y - top - height / 2) < height / 2 + 2 * unit;
    return {
      trominoes: patches.flatMap((patch) => patch?.filter(isSeen) ?? []),
      isWhole: !patches.includes(undefined),
    };
  }

  numberAt(cell: Cell): bigint | undefined {
    const visible = { top: cell[0], left: cell[1], height: 1, width: 1 };
    const { trominoes } = this.inView({ visible, scale: 1 }, 0);
    return trominoes.find(({ cells }) => cells.some((it) => sameCell(it, cell)))?.number;
  }

  private patch(level: number, row: number, col: number): Numbered[] | undefined {
    const key = String([level, row, col]);
    const patch = this.kept.get(key);
    if (patch) {
      this.kept.delete(key); // so that the oldest key is the one unused for longest
      this.kept.set(key, patch);
    } else if (!this.awaited.has(key) && this.awaited.size < MOST_AWAITED && !this.error) {
      this.awaited.add(key);
      void this.fetch(level, row, col)
        .then((trominoes) => this.kept.set(key, trominoes))
        .catch((error: unknown) => (this.error = messageOf(error)))
        .finally(() => {
          this.awaited.delete(key);
          for (const old of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.kept.delete(old);
          this.onArrival();
        });
    }
    return patch;
  }

  private async fetch(level: number, row: number, col: number): Promise<Numbered[]> {
    const unit = 2 ** level;
    const { k, missing, order } = this.puzzle;
    const side = Math.min(PATCH_SIDE, 2 ** (k - level));
    const gap = [Math.floor(missing[0] / unit), Math.floor(missing[1] / unit)] as const;
    const { value } = await quick.ask<[string, Tromino][]>({
      call: "cover.trominoes",
      options: {
        ...optionsOf({ k: k - level, missing: gap, order }),
        window: [row * PATCH_SIDE, col * PATCH_SIDE, side, side],
      },
    });
    const isOwn = ([first]: Tromino): boolean =>
      String(first?.map((at) => Math.floor(at / PATCH_SIDE))) === String([row, col]);
    return value
      .filter(([, cells]) => isOwn(cells))
      .map(([number, cells]) => ({ ...shapeOf(cells, unit), number: BigInt(number) }));
  }
}
