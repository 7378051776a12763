// Keeps a plan in step with the puzzle and the roster, and has changes by hand judged.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Message, Question } from "../../engine/protocol";
import type { UserFile } from "../../ui/files";
import { type Job, useJob, useReply } from "../../ui/job";
import { drawnHall, type Hall } from "./halls";
import { memory, type People, type Roster, rosterQuestion } from "./people";
import { type Plan, planFile, type Review, type Seating, type Spot, swapped } from "./plan";
import { optionsOf, NO_ROOM, type SeatPuzzle } from "./puzzle";

/** A stroke or a held button should start one search, not many. */
const PAUSE_MILLISECONDS = 120;

export interface Planning {
  /** With their labels. */
  halls: readonly Hall[];
  /** Only while the puzzle is to seat it. */
  roster?: Roster;
  job: Job<Plan>;
  error?: Message;
  /** The search's plan; the last one while the next is on its way. */
  found?: Plan;
  isStale: boolean;
  /** What the chart shows. */
  seating?: Seating;
  /** The referee's last word on the changes by hand, which `isReviewed` if it is on the latest. */
  review?: Review;
  isReviewed: boolean;
  /** The plan with those changes, if the referee accepts it. */
  plan?: Plan;
  swap: (a: Spot, b: Spot) => void;
  undo?: () => void;
  /** Searches again, as after a cancel. */
  retry: () => void;
  /** Asks for `plan` as a file. */
  writing?: Question;
}

function nameAmong(files: NonNullable<Question["files"]>, { name, bytes }: UserFile): string {
  const isTaken = Object.hasOwn(files, name) && files[name] !== bytes;
  return isTaken ? nameAmong(files, { name: `${name} (2)`, bytes }) : name;
}

function keeping(question: Question, plan: UserFile | undefined): Question {
  if (!plan) return question;
  const { options, files = {} } = question;
  const name = nameAmong(files, plan);
  return {
    ...question,
    options: { ...options, keep: name },
    files: { ...files, [name]: plan.bytes },
  };
}

/** The seats that a `saved` plan knows to be broken stay out of use for as long as it is loaded. */
function inRooms(question: Question, rooms: readonly Hall[], saved?: UserFile): Question {
  if (!saved) return { ...question, data: { rooms } };
  const name = nameAmong(question.files ?? {}, saved);
  const files = { ...question.files, [name]: saved.bytes };
  return { ...question, files, data: { rooms, saved: name } };
}

function planQuestion(
  puzzle: SeatPuzzle,
  roster: Roster | undefined,
  { apart, show }: People,
): Omit<Question, "data"> {
  const { options, files } = roster ? rosterQuestion(roster.file, roster.reading) : {};
  const columns = roster && { apart, show };
  return {
    call: "seat.plan",
    options: { ...optionsOf(puzzle), ...options, ...columns },
    files,
  };
}

export function usePlanning(puzzle: SeatPuzzle, people: People): Planning {
  const { source, painting, name, labels, goal } = puzzle;
  const roster = goal === "roster" ? people.roster : undefined;
  const rooms = useMemo(
    () => (source === "draw" ? [drawnHall(painting, name)] : puzzle.halls),
    [source, painting, name, puzzle.halls],
  );
  const saved = roster && people.kept;
  const labelled = useReply<Hall[]>(
    () => inRooms({ call: "seat.rooms", options: { ...NO_ROOM, labels } }, rooms, saved),
    [rooms, labels, saved],
  );
  const halls = labelled.answer?.value ?? [];

  const [tries, setTries] = useState(0);
  const words = planQuestion(puzzle, roster, people);
  const canPlan = rooms.some((hall) => hall.seats.length > 0) && (goal !== "roster" || !!roster);
  const question = useMemo(
    () => (canPlan ? inRooms(words, rooms, saved) : undefined),
    [JSON.stringify(words.options), rooms, people, canPlan, tries],
  );
  const job = useJob<Plan>();
  const [asked, setAsked] = useState<Question>();
  useEffect(() => {
    job.reset();
    if (!question) return undefined;
    const timer = setTimeout(() => {
      setAsked(question);
      void job.start(keeping(question, roster && (memory.byHand ?? people.kept)));
    }, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [question]);
  const fresh = asked === question ? (job.answer?.value ?? job.best) : undefined;
  const last = useRef<{ plan?: Plan; roster?: Roster }>({});
  const hasEnded = job.phase === "failed" || job.phase === "cancelled";
  if (fresh || !question || hasEnded || roster !== last.current.roster) {
    last.current = { plan: fresh, roster };
  }

  const [edits, setEdits] = useState<{ of?: Plan; steps: Seating[]; before?: UserFile }>({
    steps: [],
  });
  const steps = edits.of === last.current.plan ? edits.steps : [];
  const edited = steps.at(-1);
  const review = useReply<Review>(() => {
    if (!question || !fresh || !edited || !roster) return undefined;
    const options = { ...question.options, spare: edited.spare.length };
    return keeping({ ...question, call: "seat.review", options }, planFile(edited, halls, roster));
  }, [edited]);
  const edit = (next: Seating[]): void => {
    const before = steps.length > 0 ? edits.before : memory.byHand;
    const latest = next.at(-1);
    memory.byHand = latest && roster ? planFile(latest, halls, roster) : before;
    setEdits({ of: fresh, steps: next, before });
  };

  const reviewed = review.isStale ? undefined : review.answer?.value.plan;
  const plan = fresh && (edited ? reviewed : fresh);
  const writing = useMemo(
    () =>
      question && plan && plan.chosen.length > 0
        ? { ...question, call: "seat.write", data: { ...(question.data as object), plan } }
        : undefined,
    [question, plan],
  );
  return {
    halls,
    roster,
    job,
    error: labelled.error ?? review.error,
    found: last.current.plan,
    isStale: !fresh,
    seating: edited ?? last.current.plan,
    review: edited && review.answer?.value,
    isReviewed: !review.isStale,
    plan,
    swap(a, b) {
      if (!fresh) return;
      // A better plan must not arrive on top of the change.
      job.cancel();
      edit([...steps, swapped(edited ?? fresh, a, b)]);
    },
    undo: fresh && edited ? () => edit(steps.slice(0, -1)) : undefined,
    retry: () => setTries(tries + 1),
    writing,
  };
}
