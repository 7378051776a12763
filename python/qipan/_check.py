"""The referee, which shares no logic with the solvers."""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Optional, Union

from qipan._game import Move, Placement
from qipan._match import AnyMove, Match, typed
from qipan._problems import (Fill, GameProblem, HiddenRows, Kept, Labels, Language, Pitch, Position,
                             Room, RoomForm, Rule, SeatProblem, TileProblem, Turns, Window)
from qipan._result import PLAYERS, Field, Player, Result, Sentence
from qipan._sources import (Board, Grid, Source, Table, drawing_of, gathered, is_content, is_grid,
                            is_list_of, is_whole_number)
from qipan._words import Cell, Cells, Names, Numbers, Pieces, Progress, json_of

Answer = Union[Source, Result, Mapping[str, Any]]


class Fault(NamedTuple):
    """The first thing that is wrong. `kind` is a fixed word; `line` counts from 1."""

    kind: str
    message: str
    cells: list[Cell]
    stones: list[int]
    line: int | None


class Unverified(NamedTuple):
    """What an answer states, and the referee could neither confirm nor refute."""

    claim: str
    message: str


class Verdict(Result):
    """True only if the answer is accepted."""

    _figures = ("valid",)

    finding = Sentence("What an accepted answer holds.")
    used = Field[Optional[int]]("The seats that a plan uses.")
    winner = Field[Optional[Player]]("Who won a game.", PLAYERS.__getitem__)

    @property
    def valid(self) -> bool | None:
        """None if the referee could neither confirm nor refute the answer."""
        return None if self.status == "stopped" else bool(self)

    @cached_property
    def fault(self) -> Fault | None:
        found = self._answer.field("fault")
        if found is None:
            return None
        message = found["message"][self._answer.language()]
        return Fault(found["kind"], message, found["cells"], found["stones"], found["line"] or None)

    @cached_property
    def unverified(self) -> list[Unverified]:
        """Each claim that was not verified, by its key in the JSON of such an answer."""
        return [Unverified(doubt["claim"], doubt["message"][self._answer.language()])
                for doubt in self._answer.field("unverified")]


def _lines(lines: Iterable[str]) -> str:
    return "\n".join(lines) + "\n"


def _tile_answer(answer: Any) -> object:
    if is_whole_number(answer):
        from decimal import Decimal

        return f"{Decimal(int(answer))}\n"
    if isinstance(answer, (list, tuple)) and not answer:
        return "0\n"  # the listing of a board that has no tiling
    if is_list_of(answer, Result):
        return b"".join(tiling.to_bytes("json").replace(b"\n", b"") + b"\n" for tiling in answer)
    if is_list_of(answer, str):
        return _lines(answer)
    if not is_grid(answer):
        return answer
    import numpy

    if hasattr(answer, "ndim"):
        answer = numpy.asarray(answer)  # a DataFrame would iterate over its header
    if len(answer) > 0 and is_grid(answer[0]) and len(answer[0]) > 0 and is_grid(answer[0][0]):
        return _lines(json_of({"grid": grid}) for grid in answer)
    if getattr(answer, "ndim", 0) != 2 or answer.dtype.kind not in "iu":
        return _lines(" ".join(map(str, row)) for row in answer)
    npy = io.BytesIO()
    numpy.save(npy, numpy.ascontiguousarray(answer))
    return npy.getvalue()


def check_tile(
    board: Board | TileProblem,
    answer: Answer | Grid | int | Iterable[Result | Grid] | Sequence[str], *,
    missing: Cells | None = None, pieces: Pieces | None = None, turns: Turns | None = None,
    gaps: bool | None = None, pack: bool | None = None, distinct: bool | None = None,
    all: bool | None = None, window: Window | None = None, order: str | Sequence[str] | None = None,
    cells: str | None = None, spaced: bool | None = None, encoding: str | None = None,
    threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """Judges a tiling, a list of tilings, their count, or a claim that there is none.

    With `all`, a list must hold every tiling.

    >>> qipan.check_tile(2, [[0, 1], [1, 2]], missing=[(0, 0)]).fault.kind
    'wrong_shape'
    """
    values = dict(locals(), progress=None, answer=_tile_answer(gathered(answer)))
    return Verdict._of("check tile", *TileProblem._stated(values), progress)


def _seat_answer(answer: Any) -> object:
    if is_list_of(answer, str):
        return _lines(answer)
    if isinstance(answer, (list, tuple)) and all(isinstance(seat, Mapping) for seat in answer):
        return {"chosen": answer}
    return drawing_of(answer, b".O") if is_grid(answer) else answer


def check_seat(
    *rooms: Room | SeatProblem, answer: Answer | Grid | Iterable[str] | Iterable[Mapping[str, Any]],
    rule: Rule | None = None, min_distance: float | None = None, walkways: bool | None = None,
    no_walkways: bool | None = None, people: int | None = None, roster: Table | None = None,
    id_column: Names | None = None, name_column: Names | None = None,
    pin_column: int | str | None = None, no_header: bool | None = None, sheet: str | None = None,
    fill: Fill | None = None, spare: int | None = None, apart: Names | None = None,
    show: Names | None = None, keep: Kept | None = None, pitch: Pitch | None = None,
    labels: Labels | None = None, broken: Names | None = None, mended: Names | None = None,
    missing: Cells | None = None, cells: str | None = None, spaced: bool | None = None,
    room_form: RoomForm | None = None, room_sheet: str | None = None, encoding: str | None = None,
    hidden_rows: HiddenRows | None = None, seed: int | None = None, threads: int | None = None,
    time_limit: float | None = None, memory_limit: int | str | None = None,
    lang: Language | None = None, progress: Progress | None = None,
) -> Verdict:
    """Judges whether a plan, a list of labels or a grid of used seats keeps the rule.

    >>> qipan.check_seat("3x3", answer=["A1", "A3", "C2"]).used
    3
    """
    values = dict(locals(), progress=None, answer=_seat_answer(gathered(answer)))
    return Verdict._of("check seat", *SeatProblem._stated(values), progress)


def _game_answer(answer: Any) -> object:
    is_one = isinstance(answer, (str, Mapping, Move, Placement)) or is_content(answer)
    return answer if is_one or not isinstance(answer, Iterable) else _lines(map(typed, answer))


def check_game(
    position: Position | GameProblem, answer: Answer | Match | Iterable[AnyMove], *,
    misere: bool | None = None, ring: bool | None = None, take: Numbers | None = None,
    octal: str | float | None = None, pieces: Pieces | None = None, turns: Turns | None = None,
    missing: Cells | None = None, cells: str | None = None, spaced: bool | None = None,
    encoding: str | None = None, threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """Judges the moves of one whole game, or an analysis.

    >>> qipan.check_game(3, [2, 1, 3]).winner
    'first'
    """
    values = dict(locals(), progress=None, answer=_game_answer(answer))
    return Verdict._of("check game", *GameProblem._stated(values), progress)
