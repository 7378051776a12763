"""Seating rooms."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, Optional

from qipan._problems import (
    Fill, HiddenRows, Kept, Labels, Language, Pitch, Room, RoomForm, Rule, SeatProblem)
from qipan._result import Entries, Field, Result
from qipan._sources import Table
from qipan._words import Cells, Names, Progress

if TYPE_CHECKING:
    from decimal import Decimal

    from numpy.typing import NDArray

Entry = dict[str, Any]


class Plan(Result):
    """The seats to use, and who sits in them; after a stop, the best so far.

    Its lists hold what the JSON's do, so `pandas.json_normalize(plan.chosen)` makes a table.
    """

    _figures = ("seats", "used", "removed", "bound")
    _problem_type = SeatProblem

    seats = Field[int]("How many there are.")
    used = Field[int]("How many are used.")
    removed = Field[int]("How many are not.")
    bound = Field[int]("No layout uses more; equal to `used` when that is proved.")
    min_distance = Field[Optional[float]]("Between the closest two in one room.")
    distance_bound = Field[Optional[float]]("When people are spread: no layout is wider.")
    every_other_seat = Field[Optional[int]]("How many the best regular pattern uses.")
    shortfall = Field[Optional[int]]("With too few seats: at least so many people find none.")
    fitting_distance = Field[Optional[float]]("With no plan: a distance at which all would fit.")
    fewest_moves = Field[Optional[bool]]("With `keep`: it is proved that no plan moves fewer.")

    chosen = Entries[Entry]("The `room`, `label`, `x`, `y` and `person` of each used seat.")
    spare = Entries[Entry]("The seats held free.")
    close_pairs = Entries[Entry]("The neighbours whom `apart` could not part.")
    moved = Entries[Entry]("With `keep`: those who have another seat now.")
    added = Entries[Entry]("With `keep`: the newcomers.")
    left = Entries[Entry]("With `keep`: the leavers.")

    @cached_property
    def problem(self) -> SeatProblem:
        return SeatProblem._within(self._words, self._files)

    @cached_property
    def rooms(self) -> list[Entry]:
        """Each room's `name`, `seats`, `used`, `spare` and `min_distance`."""
        if self._answer.field("rooms") is not None:
            return list(self._load_json(summary=True)["rooms"])
        return [{"name": self._answer.field("problem")["name"], "seats": self.seats,
                 "used": self.used, "spare": 0, "min_distance": self.min_distance}]

    @cached_property
    def farthest_sum(self) -> Decimal | None:
        """For a whole rectangle under the king rule: the sum of each desk's farthest distance."""
        from decimal import Decimal

        digits = self._answer.field("farthest_sum")
        return Decimal(digits) if digits else None

    @cached_property
    def grid(self) -> NDArray[Any] | None:
        """For one room that is a grid: a read-only array, true where a seat is used."""
        return self._array()

    def _has_picture(self) -> bool:
        return self.used > 0

    def _caption(self) -> str:
        return f"{self!r}\n{self.reason}\n"


def seat(
    *rooms: Room | SeatProblem, rule: Rule | None = None, min_distance: float | None = None,
    walkways: bool | None = None, no_walkways: bool | None = None, people: int | None = None,
    roster: Table | None = None, id_column: Names | None = None, name_column: Names | None = None,
    pin_column: int | str | None = None, no_header: bool | None = None, sheet: str | None = None,
    fill: Fill | None = None, spare: int | None = None, apart: Names | None = None,
    show: Names | None = None, keep: Kept | None = None, pitch: Pitch | None = None,
    labels: Labels | None = None, broken: Names | None = None, mended: Names | None = None,
    missing: Cells | None = None, cells: str | None = None, spaced: bool | None = None,
    room_form: RoomForm | None = None, room_sheet: str | None = None, encoding: str | None = None,
    hidden_rows: HiddenRows | None = None, seed: int | None = None, threads: int | None = None,
    time_limit: float | None = None, memory_limit: int | str | None = None,
    lang: Language | None = None, progress: Progress | None = None,
) -> Plan:
    """Uses as many seats as the rule allows, or spreads `people` or a `roster` as widely as can be.

    A plan to `keep` holds its rooms, rules and people, so nothing else is needed beside it.
    It stops after 30 seconds, unless `time_limit` says otherwise.

    >>> qipan.seat("15x57").removed
    623
    """
    return Plan._of("seat", *SeatProblem._stated(dict(locals(), progress=None)), progress)
