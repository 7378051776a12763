// The recursion in words: its pseudocode, its call stack, and what it is doing.

import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../../engine/protocol";
import { useWords } from "../../shell/language";
import type { Scene } from "./moment";
import { QUADRANTS, quadrantsOf } from "./puzzle";
import { quadrantWords, words } from "./words";

export function narration({ frames, phase, laid }: Scene, count: bigint): Message {
  const frame = frames.at(-1);
  if (!frame) return laid === undefined ? words.covered(count) : words.notBegun;
  const { block, gap, gapQuadrant, number } = frame;
  if (phase === "call") return words.calling(block.height, [block.top, block.left]);
  if (phase === "find") return words.finding(gap, quadrantWords[QUADRANTS[gapQuadrant]]);
  return words.laying(number, block.height === 2);
}

function litLines({ frames, phase }: Scene): number[] {
  const frame = frames.at(-1);
  if (!frame) return [];
  if (phase === "find") return [1];
  if (phase === "lay") return frame.block.height === 2 ? [2, 3] : [2];
  const turn = frames.at(-2)?.turn;
  return [turn === undefined ? 0 : words.lines.length + turn];
}

export function Pseudocode({ scene, order }: { scene: Scene; order: string }): ComponentChild {
  const t = useWords();
  const calls = quadrantsOf(order).map((name) => words.callLine(quadrantWords[name]));
  const lit = litLines(scene);
  return (
    <ol class="listing pseudocode" aria-label={t(words.pseudocode)}>
      {[...words.lines, ...calls].map((line, at) => (
        <li key={at} aria-current={lit.includes(at) ? "step" : undefined}>
          {t(line)}
        </li>
      ))}
    </ol>
  );
}

export function CallStack({ scene: { frames } }: { scene: Scene }): ComponentChild {
  const t = useWords();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [frames]);
  return (
    <div>
      <h3>{t(words.callStack)}</h3>
      <ol ref={list} class="listing call-stack" tabIndex={0} aria-label={t(words.callStack)}>
        {frames.map(({ block, gap }, depth) => (
          <li key={depth} aria-current={depth === frames.length - 1 ? "step" : undefined}>
            {t(words.frame(block.height, [block.top, block.left], gap))}
          </li>
        ))}
        {frames.length === 0 && <li class="faint">{t(words.noCalls)}</li>}
      </ol>
    </div>
  );
}
