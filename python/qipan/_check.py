"""The referee, which shares no logic with the solvers."""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from qipan._forms import json_of
from qipan._game import Move, Placement
from qipan._keywords import takes
from qipan._match import AnyMove, typed
from qipan._problems import GameProblem, SeatProblem, TileProblem
from qipan._result import Result
from qipan._sources import gathered, is_content, is_grid, is_list_of, is_whole_number, truths_of
from qipan._types import Board, Cell, Document, Grid, Position, Progress, Room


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


class Verdict(Result, kinds=["verdict"]):
    """True only if the answer is accepted."""

    _figures = ("valid",)

    @cached_property
    def fault(self) -> Fault | None:
        found = self._answer.stored("fault")
        return None if found is None else Fault(**found)._replace(line=found["line"] or None)

    @cached_property
    def unverified(self) -> list[Unverified]:
        """Each claim that was not verified, by its key in the JSON of such an answer."""
        return [Unverified(**doubt) for doubt in self._answer.stored("unverified")]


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


@takes("check tile")
def check_tile(
    board: Board | TileProblem,
    answer: Document | Grid | int | Iterable[Result | Grid] | Sequence[str], *,
    progress: Progress | None = None, **options: Any,
) -> Verdict:
    """Judges a tiling, a list of tilings, their count, or a claim that there is none.

    With `all`, a list must hold every tiling.

    >>> qipan.check_tile(2, [[0, 1], [1, 2]], missing=[(0, 0)]).fault.kind
    'wrong_shape'
    """
    options["answer"] = _tile_answer(gathered(answer))
    return Verdict._of("check tile", *TileProblem._stated("check tile", board, options), progress)


def _seat_answer(answer: Any) -> object:
    if is_list_of(answer, str):
        return _lines(answer)
    if isinstance(answer, (list, tuple)) and all(isinstance(seat, Mapping) for seat in answer):
        return {"chosen": answer}
    if not is_grid(answer):
        return answer
    return _lines("".join(".O"[used] for used in row) for row in truths_of(answer).tolist())


@takes("check seat")
def check_seat(
    *rooms: Room | SeatProblem,
    answer: Document | Grid | Iterable[str] | Iterable[Mapping[str, Any]],
    progress: Progress | None = None, **options: Any,
) -> Verdict:
    """Judges whether a plan, a list of labels or a grid of used seats keeps the rule.

    >>> qipan.check_seat("3x3", answer=["A1", "A3", "C2"]).used
    3
    """
    options["answer"] = _seat_answer(gathered(answer))
    return Verdict._of("check seat", *SeatProblem._stated("check seat", rooms, options), progress)


def _game_answer(answer: Any) -> object:
    is_one = isinstance(answer, (str, Mapping, Move, Placement)) or is_content(answer)
    return answer if is_one or not isinstance(answer, Iterable) else _lines(map(typed, answer))


@takes("check game")
def check_game(
    position: Position | GameProblem, answer: Document | Iterable[AnyMove], *,
    progress: Progress | None = None, **options: Any,
) -> Verdict:
    """Judges the moves of one whole game, or an analysis.

    >>> qipan.check_game(3, [2, 1, 3]).winner
    'first'
    """
    options["answer"] = _game_answer(answer)
    asked = GameProblem._stated("check game", position, options)
    return Verdict._of("check game", *asked, progress)
