"""Games of stones and of pieces: who wins, and how."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from qipan import _native
from qipan._asking import items_of
from qipan._forms import stated
from qipan._keywords import takes
from qipan._problems import GameProblem
from qipan._result import Result
from qipan._types import Cell, Position, Progress


class Move(NamedTuple):
    """The stones taken from a row, both counted from 1; or none, and a split after a stone."""

    row: int
    stones: tuple[int, ...]
    split_after: int | None = None

    def __str__(self) -> str:
        if self.split_after is not None:
            return f"{self.row}:{self.split_after}|{self.split_after + 1}"
        return f"{self.row}:{','.join(map(str, self.stones))}"


class Placement(NamedTuple):
    """The cells that a piece is put on."""

    cells: tuple[Cell, ...]
    piece: str = ""

    def __str__(self) -> str:
        return " ".join(f"{row},{col}" for row, col in self.cells)


def _move_of(entry: Mapping[str, Any]) -> Move:
    # JSON has numbers from 2^53 on as strings.
    split = entry.get("split_after")
    return Move(entry["row"], tuple(map(int, entry["stones"])), split and int(split))


class Analysis(Result, kinds=["analysis", "placement"]):
    """Who wins a position. After a stop, whatever is not proved is None."""

    _figures = ("winner", "nimber", "winning_move_count")
    _problem_type = GameProblem

    @cached_property
    def problem(self) -> GameProblem:
        return GameProblem._within(self._options, self._files)

    @cached_property
    def winning_moves(self) -> list[Move | Placement]:
        """At most `max_moves` of them."""
        if self._answer.kind() == "analysis":
            return [_move_of(entry) for entry in self._streamed("winning_moves")]
        moves = self._answer.stored("winning_moves")
        return [Placement(tuple(move["cells"]), move["piece"]) for move in moves]


class Simulation(Result, kinds=["simulation"]):
    """Games of the mirror strategy, which moves first, against a random opponent."""

    _figures = ("stones", "seed", "first_wins", "second_wins")

    @property
    def games(self) -> int:
        """How many were finished."""
        return int(self.first_wins + self.second_wins)

    def moves(self) -> Generator[Move, None, None]:
        """Plays the games again, a move at a time; the players take turns."""
        return items_of(
            _native.Listing(self._answer),
            lambda taken: Move(1, tuple(range(taken[0], taken[0] + taken[1]))))

    def _text(self) -> str:
        # Writing plays every game again, which a display must not wait for.
        return super()._text() if self and self.move_count <= 100_000 else repr(self)


@takes("analyze")
def analyze(
    position: Position | GameProblem, *, progress: Progress | None = None, **options: Any
) -> Analysis:
    """Solves rows of stones, or with `pieces` a board on which the players place them in turn.

    >>> qipan.analyze([3, 5, 8]).winner
    'first'
    """
    return Analysis._of("analyze", *GameProblem._stated("analyze", position, options), progress)


@takes("simulate")
def simulate(stones: int, *, progress: Progress | None = None, **options: Any) -> Simulation:
    """Plays the mirror strategy against a random opponent. Without a seed, one is drawn.

    >>> qipan.simulate(15, games=1000).first_wins
    1000
    """
    return Simulation._of("simulate", *stated("simulate", stones=stones, **options), progress)
