// The plan under its chart: what is known of it, what the referee says, and its files.

import type { ComponentChild } from "preact";
import type { Message } from "../../engine/protocol";
import { useWords } from "../../shell/language";
import type { RoomProps } from "../../shell/room";
import { Button, IconButton } from "../../ui/controls";
import { download } from "../../ui/files";
import { useJob } from "../../ui/job";
import { Notice } from "../../ui/notice";
import type { Viewpoint } from "./chart_view";
import { Claim, Figures } from "./findings";
import { memory, type People } from "./people";
import { Changes, Finder, whoAndWhere } from "./places";
import { sameSpot } from "./plan";
import type { Planning } from "./planning";
import type { SeatPuzzle } from "./puzzle";
import { plainly, Remarks, Work } from "./remarks";
import { words } from "./words";

const FORMATS = ["xlsx", "csv", "json"] as const;

interface PlanCardProps extends RoomProps<SeatPuzzle> {
  planning: Planning;
  people: People;
  onAfresh: () => void;
  view: Viewpoint;
  look: (fields: Partial<Viewpoint>) => void;
  onPrint: () => void;
}

function lacking({ goal, source }: SeatPuzzle, { halls, roster }: Planning): Message | false {
  if (halls.every((hall) => hall.seats.length === 0)) {
    return source === "files" ? words.needsFiles : halls.length > 0 && words.needsSeats;
  }
  return goal === "roster" && !roster && words.needsRoster;
}

function Verdicts(props: PlanCardProps): ComponentChild {
  const { planning, puzzle, people, view } = props;
  const { found, review, roster, halls, seating, job } = planning;
  const lack = lacking(puzzle, planning);
  const plan = review ? review.plan : found;
  const places = seating ? [...seating.chosen, ...seating.spare] : [];
  const held = places.find((place) => sameSpot(place, view.held));
  const pairs = plan?.close_pairs.length ?? 0;
  const changes = !review && found?.keeps && [...found.moved, ...found.added, ...found.left];
  const keeps = roster && (people.kept ?? memory.byHand) && (changes || job.error);
  return (
    <div class="stack" role="status">
      {lack && <Notice tone="info" message={lack} />}
      {review?.fault && <Notice tone="no" message={words.refused(review.fault.message)} />}
      {review?.plan && <Notice tone="yes" message={words.accepted} />}
      {!review && found && <Claim {...props} plan={found} />}
      {roster && held && (
        <Notice
          tone="info"
          message={words.holding(whoAndWhere({ halls, roster }, held.person ?? null, held))}
          onDismiss={() => props.look({ held: undefined })}
        />
      )}
      {pairs > 0 && <Notice tone="info" message={words.alike(pairs, people.apart.join(" / "))} />}
      {keeps && (
        <Notice tone="info" message={changes ? words.kept(changes) : words.keeping}>
          {changes && changes.length > 0 && <Changes {...{ halls, roster, changes }} />}
          <div>
            <Button label={words.afresh} onClick={props.onAfresh} />
          </div>
        </Notice>
      )}
      {job.phase === "done" && !review && <Remarks notes={found?.notes} />}
    </div>
  );
}

export function PlanCard(props: PlanCardProps): ComponentChild {
  const t = useWords();
  const { planning, look } = props;
  const { job, found, review, roster, seating, halls, undo } = planning;
  const writing = job.phase === "running" ? undefined : planning.writing;
  const saving = useJob();
  const save = async (format: (typeof FORMATS)[number]): Promise<void> => {
    if (!writing) return;
    const options = { ...writing.options, format };
    const answer = await saving.start({ ...writing, options });
    if (answer) download(`plan.${format}`, new Blob(answer.attachments));
  };
  const plan = review?.plan ?? (found && review ? { ...found, min_distance: null } : found);
  return (
    <section class={planning.isStale ? "card seat-plan stale" : "card seat-plan"}>
      <div class="seat-heading">
        <h2>{t(words.plan)}</h2>
        {roster && <Button label={words.undoMove} disabled={!undo} onClick={() => undo?.()} />}
        <Button primary label={words.papers} disabled={!writing} onClick={props.onPrint} />
        <div class="tools">
          {FORMATS.map((format) => (
            <IconButton
              key={format}
              icon="download"
              text={format.toUpperCase()}
              label={words.savePlan(format.toUpperCase())}
              disabled={!writing}
              onClick={() => void save(format)}
            />
          ))}
        </div>
      </div>
      {plan && plan.chosen.length > 0 && <Figures plan={plan} />}
      {job.phase !== "cancelled" && <Work job={job} />}
      {job.phase === "cancelled" && !review && (
        <div class="seat-file">
          <span>{t(found ? words.cancelledWithPlan : words.cancelledBare)}</span>
          <Button label={words.searchAgain} onClick={planning.retry} />
        </div>
      )}
      {planning.error && !job.error && <Notice tone="error" message={plainly(planning.error)} />}
      <Verdicts {...props} />
      <Work job={saving} />
      <Remarks notes={saving.answer?.notes} />
      {roster && seating && seating.chosen.length > 0 && (
        <Finder
          {...{ halls, roster, seating }}
          onFind={({ room, label }) =>
            look({ room, paints: false, held: { room, label }, sought: { room, label } })
          }
        />
      )}
    </section>
  );
}
