// A game under way: the position, the computer's replies, hints and values.

import { useEffect, useState } from "preact/hooks";
import type { Message, Question } from "../../engine/protocol";
import type { RoomProps } from "../../shell/room";
import { type Job, useJob, useReply } from "../../ui/job";
import {
  type Advice,
  optionsOf,
  type Move,
  type PlayPuzzle,
  type Position,
  type Side,
  sideOf,
  type Values,
} from "./puzzle";

/** Enough to settle any position of stones, and of Cram up to about 40 cells. */
const THINKING_SECONDS = 8;
/** So that the eye can tell the two moves apart. */
const PAUSE_MILLISECONDS = 400;

export interface Match {
  /** Nothing while the engine is being asked. */
  position: Position | undefined;
  error: Message | undefined;
  winner: Side | undefined;
  isYourTurn: boolean;
  /** The computer's last move was made without a proof. */
  wasGuessed: boolean;
  reply: Job<Advice>;
  hint: Job<Advice>;
  values: Job<Values>;
  play: (move: Move) => void;
  letComputerMove: () => void;
  askForHint: () => void;
  /** Nothing if you have not moved. */
  undo: (() => void) | undefined;
}

export function useMatch({ puzzle, change }: RoomProps<PlayPuzzle>): Match {
  const { moves, first, showsValues } = puzzle;
  const options = { ...optionsOf(puzzle), time_limit: THINKING_SECONDS };
  const causes = [JSON.stringify(options), moves, first];
  const question = (call: string): Question => ({ call, options, data: moves });
  const state = useReply<Position>(() => question("play.state"), causes);
  const position = state.isStale ? undefined : state.answer?.value;
  const toMove =
    position?.winner === undefined ? position && sideOf(puzzle, moves.length) : undefined;
  const [reply, hint, values] = [useJob<Advice>(), useJob<Advice>(), useJob<Values>()];
  const [guessedAt, setGuessedAt] = useState<readonly Move[]>();

  const play = (move: Move): readonly Move[] => {
    const longer = [...moves, move];
    change((now) => (now.moves === moves ? { moves: longer } : {}));
    return longer;
  };
  const letComputerMove = (): void => {
    void reply.start(question("play.advice")).then((answer) => {
      if (!answer) return;
      const longer = play(answer.value.move);
      if (answer.value.wins === undefined) setGuessedAt(longer);
    });
  };
  useEffect(() => {
    for (const job of [reply, hint, values]) job.reset();
  }, causes);
  useEffect(() => {
    if (toMove !== "computer") return undefined;
    const timer = setTimeout(letComputerMove, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [position]);
  useEffect(() => {
    if (showsValues && toMove === "you") void values.start(question("play.values"));
    else values.reset();
  }, [position, showsValues]);

  const yourLast = moves.findLastIndex((_, number) => sideOf(puzzle, number) === "you");
  return {
    position,
    error: state.isStale ? undefined : state.error,
    winner: position?.winner === undefined ? undefined : sideOf(puzzle, position.winner),
    isYourTurn: toMove === "you",
    wasGuessed: guessedAt === moves,
    reply,
    hint,
    values,
    play,
    letComputerMove,
    askForHint: () => void hint.start(question("play.advice")),
    undo: yourLast < 0 ? undefined : () => change({ moves: moves.slice(0, yourLast) }),
  };
}
