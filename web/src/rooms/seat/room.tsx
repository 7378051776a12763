import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useBrush } from "../../board/brush";
import { defineRoom, type RoomProps } from "../../shell/room";
import { ChartView, type Viewpoint } from "./chart_view";
import { Papers } from "./papers";
import { usePeople } from "./people";
import { PeopleCard } from "./people_card";
import { placesOnLines } from "./plan";
import { PlanCard } from "./plan_card";
import { usePlanning } from "./planning";
import { readPuzzle, type SeatPuzzle, writePuzzle } from "./puzzle";
import { RoomsCard } from "./rooms_card";
import { RuleCard } from "./rule_card";
import { words } from "./words";

function SeatRoom(props: RoomProps<SeatPuzzle>): ComponentChild {
  const { puzzle, change } = props;
  const [people, changePeople] = usePeople();
  const planning = usePlanning(puzzle, people);
  const { roster, found, review, seating, writing } = planning;
  const brush = useBrush(puzzle.painting, (painting) => change({ painting }));
  const [view, setView] = useState<Viewpoint>({ room: 0, paints: true });
  const look = (fields: Partial<Viewpoint>): void => setView((now) => ({ ...now, ...fields }));
  useEffect(() => look({ paints: !roster }), [roster]);
  useEffect(() => look({ held: undefined }), [found]);
  // A fault in another room than the one shown would go unseen.
  useEffect(() => {
    const faulty = seating && review?.fault ? placesOnLines(seating, review.fault.lines) : [];
    if (faulty[0]) look({ room: faulty[0].room });
  }, [review]);

  const [showsPapers, setShowsPapers] = useState(false);
  const opener = useRef<Element | null>(null);
  useEffect(() => {
    if (!showsPapers && opener.current instanceof HTMLElement) opener.current.focus();
  }, [showsPapers]);
  const pause = planning.job.cancel;
  return (
    <>
      {showsPapers && writing && <Papers writing={writing} onClose={() => setShowsPapers(false)} />}
      <div
        class="room seat-room"
        hidden={showsPapers && writing !== undefined}
        onKeyDown={({ key }) => key === "Escape" && look({ held: undefined })}
      >
        <div class="seat-main">
          <ChartView
            {...{ planning, view, look }}
            people={people}
            brush={puzzle.source === "draw" ? brush : undefined}
          />
          <PlanCard
            {...{ ...props, planning, people, view, look }}
            onAfresh={() => changePeople({ kept: undefined })}
            onPrint={() => {
              opener.current = document.activeElement;
              setShowsPapers(true);
            }}
          />
        </div>
        <div class="panel">
          <RoomsCard {...{ ...props, brush, pause }} />
          <PeopleCard {...{ ...props, people, changePeople, pause }} />
          <RuleCard {...props} />
        </div>
      </div>
    </>
  );
}

export const seat = defineRoom({
  id: "seat",
  name: words.name,
  heading: words.heading,
  about: words.about,
  read: readPuzzle,
  write: writePuzzle,
  View: SeatRoom,
});
