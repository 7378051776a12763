// What is known of a plan: its figures, and how much of it is proved.

import type { ComponentChild } from "preact";
import type { Message } from "../../engine/protocol";
import { grouped, useWords } from "../../shell/language";
import type { RoomProps } from "../../shell/room";
import { Button } from "../../ui/controls";
import { Notice } from "../../ui/notice";
import type { Plan } from "./plan";
import type { SeatPuzzle } from "./puzzle";
import { length, words } from "./words";

export function Figures({ plan }: { plan: Plan }): ComponentChild {
  const t = useWords();
  const { chosen, seats, spare, min_distance, every_other_seat, farthest_sum } = plan;
  const isClassic = farthest_sum !== "";
  const gain = chosen.length - (every_other_seat ?? chosen.length);
  const figures: [Message, string | false][] = [
    [isClassic ? words.desksKept : words.seated, grouped(chosen.length)],
    [isClassic ? words.desksRemoved : words.empty, grouped(seats - chosen.length - spare.length)],
    [words.spare, spare.length > 0 && grouped(spare.length)],
    [words.closest, min_distance !== null && length(min_distance)],
    [words.gain, gain > 0 && `+${grouped(gain)}`],
    [words.farthestSum, isClassic && farthest_sum],
  ];
  return (
    <dl class="figures">
      {figures.map(
        ([name, value]) =>
          value && (
            <div key={name.en}>
              <dt>{t(name)}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** To four figures, and downwards, so that everyone still fits. */
function roundedDown(distance: number): number {
  const scale = 10 ** Math.max(0, 3 - Math.floor(Math.log10(distance)));
  return Math.floor(distance * scale * (1 + 1e-10)) / scale;
}

function claimOf(plan: Plan, { goal, fill, source, halls }: SeatPuzzle): Message {
  const isProved = plan.status === "solved";
  if (plan.chosen.length === 0 && !isProved) return words.unsettled;
  if (goal === "roster") return words.allSeated;
  if (goal === "most") {
    if (!isProved) return words.mostSoFar(plan.bound);
    return plan.farthest_sum ? words.classicProved : words.mostProved;
  }
  if (!isProved) return words.widestSoFar(plan.distance_bound);
  const isShared = fill !== "widest" && source === "files" && halls.length > 1;
  return isShared ? words.widestInRooms : words.widestProved;
}

export function Claim(props: RoomProps<SeatPuzzle> & { plan: Plan }): ComponentChild {
  const t = useWords();
  const { plan, puzzle, change } = props;
  if (plan.status !== "impossible") {
    const tone = plan.status === "solved" ? "yes" : "stopped";
    return <Notice tone={tone} message={claimOf(plan, puzzle)} />;
  }
  const distance = plan.fitting_distance && roundedDown(plan.fitting_distance);
  return (
    <Notice tone="no" message={plan.reason}>
      {distance ? (
        <div>
          <Button
            label={words.useDistance(distance)}
            onClick={() => change({ rule: "distance", distance })}
          />
        </div>
      ) : (
        <p class="capital">{t(plan.hint)}</p>
      )}
    </Notice>
  );
}
