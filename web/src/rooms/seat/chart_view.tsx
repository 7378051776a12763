// The chart on its stage: painting the room, looking at seats, and moving people.

import type { ComponentChild } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Brush } from "../../board/brush";
import type { Pen, Point } from "../../board/pen";
import { Stage } from "../../board/stage";
import { boxTargets, cellTargets } from "../../board/targets";
import type { Cell, Message } from "../../engine/protocol";
import { useWords, verbatim } from "../../shell/language";
import { Segments, Select, Switch } from "../../ui/controls";
import { chartOf, drawChart } from "./chart";
import type { Hall } from "./halls";
import { readChart } from "./marks";
import type { People } from "./people";
import { sameSpot, type Spot } from "./plan";
import type { Planning } from "./planning";
import { words } from "./words";

const NO_HALL: Hall = { name: "", grid: [5, 8], attributes: [], seats: [] };
/** Pixels to a unit at which the view shows someone who is found, unless the whole room is larger. */
const FOUND_SCALE = 40;

export interface Viewpoint {
  room: number;
  paints: boolean;
  /** Who is to be moved. */
  held?: Spot;
  /** Another object flies the view there. */
  sought?: Spot;
}

interface ChartViewProps {
  planning: Planning;
  people: People;
  /** Only for a room that is drawn. */
  brush?: Brush;
  view: Viewpoint;
  look: (fields: Partial<Viewpoint>) => void;
}

export function ChartView({ planning, people, brush, view, look }: ChartViewProps): ComponentChild {
  const t = useWords();
  const { apart, show } = people;
  const { halls, roster, seating, plan, review, isReviewed, found } = planning;
  const room = view.room < halls.length ? view.room : 0;
  const hall = halls[room] ?? NO_HALL;
  const paints = brush !== undefined && view.paints;
  const hasNames = roster !== undefined && !paints;
  const chart = useMemo(() => chartOf(hall, hasNames), [hall, hasNames]);
  const seen = useMemo(
    () => readChart(chart, room, planning, apart),
    [chart, room, roster, seating, plan, review, isReviewed, apart],
  );
  const [pointed, setPointed] = useState<number>();
  const [showsAll, setShowsAll] = useState(false);
  const isClassic = (found?.partners.length ?? 0) > 0;
  const flyTo = useMemo(() => {
    const box = chart.boxes[seen.seatAt(view.sought) ?? -1];
    const side = Math.min(innerWidth, innerHeight / 2) / FOUND_SCALE;
    return (
      box && {
        top: box.top + (1 - side) / 2,
        left: box.left + (box.width - side) / 2,
        height: side,
        width: side,
      }
    );
  }, [view.sought]);

  const [rows, cols] = hall.grid ?? [0, 0];
  const onGrid = useMemo(
    () => new Map(hall.seats.map(([, x, y], seat) => [y * cols + x, seat])),
    [hall],
  );
  const seatOn = (cell?: Cell): number | undefined => cell && onGrid.get(cell[0] * cols + cell[1]);
  const draw = (pen: Pen, seat?: number): void => {
    if (hall === NO_HALL) return;
    const gaps = Array.from({ length: paints ? rows * cols : 0 }, (_, at) => at)
      .filter((at) => !onGrid.has(at))
      .map((at): Point => [(at % cols) + 0.5, Math.floor(at / cols) + 0.5]);
    pen.circles(gaps, 0.06, { fill: pen.colors.grid });
    drawChart(pen, chart, {
      ...seen,
      // A picture gets passed on, so it tells nothing of the columns that were not asked for.
      ...(pen.isPicture && { sitters: readChart(chart, room, planning, show).sitters, alike: [] }),
      partners: showsAll ? seen.partners : [],
      pointed: seat,
      partner: seen.partnerOf(seat ?? (paints ? undefined : seen.seatAt(view.held))),
      held: seen.seatAt(view.held),
    });
  };
  const pick = (seat: number): void => {
    const spot = { room, label: hall.seats[seat]?.[0] ?? "" };
    const { held } = view;
    const moves = roster && held && !sameSpot(spot, held);
    if (moves) planning.swap(held, spot);
    const holds = !moves && !sameSpot(spot, held) && seen.sitters.has(seat);
    look({ held: holds ? spot : undefined });
  };

  const advice = (): Message | undefined => {
    if (hall === NO_HALL) return undefined;
    if (paints) return isClassic ? words.howToPaintClassic : words.howToPaint;
    if (roster) return words.howToMove;
    return isClassic ? words.howToSeePartners : words.howToLook;
  };
  const told = pointed ?? seen.seatAt(view.held);
  const caption = told !== undefined && told < hall.seats.length ? seen.describe(told) : advice();
  const shared = {
    label: words.picture(hall.name, seen.sitters.size, hall.seats.length),
    fileName: "seats",
    bounds: chart.bounds,
    flyTo,
    children: caption && t(caption),
  };
  return (
    <>
      <div class="seat-tools">
        {brush && (
          <Segments
            label={words.tool}
            hideLabel
            value={paints ? "paint" : "pick"}
            options={[
              ["paint", words.paint],
              ["pick", roster ? words.move : words.look],
            ]}
            onChange={(tool) => look({ paints: tool === "paint", held: undefined })}
          />
        )}
        {halls.length > 1 && (
          <Select
            label={words.shownRoom}
            value={String(room)}
            options={halls.map(({ name }, at) => [String(at), verbatim(name)])}
            onChange={(at) => look({ room: Number(at) })}
          />
        )}
        {isClassic && <Switch label={words.allPartners} value={showsAll} onChange={setShowsAll} />}
      </div>
      {paints ? (
        <Stage<Cell>
          key="paint"
          {...shared}
          paints
          draw={(pen, cell) => draw(pen, seatOn(cell))}
          targets={cellTargets(rows, cols, (cell) => {
            const seat = seatOn(cell);
            return seat === undefined ? words.gap : seen.describe(seat);
          })}
          onPick={brush.onPick}
          onPoint={(cell) => setPointed(seatOn(cell))}
        />
      ) : (
        <Stage<number>
          key={room}
          {...shared}
          draw={draw}
          targets={boxTargets(chart.boxes, seen.describe)}
          onPick={pick}
          onPoint={setPointed}
        />
      )}
    </>
  );
}
