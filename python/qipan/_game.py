"""Games of stones and of pieces: who wins, and how."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from qipan import _native
from qipan._asking import items_of, seed_or_drawn
from qipan._problems import GameProblem, Language, Position, Turns
from qipan._result import PLAYERS, Field, Player, Result
from qipan._words import Cell, Cells, Numbers, Pieces, Progress, spelled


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


class Analysis(Result):
    """Who wins a position. After a stop, whatever is not proved is None."""

    _figures = ("winner", "nimber", "winning_move_count")
    _problem_type = GameProblem

    @cached_property
    def problem(self) -> GameProblem:
        return GameProblem._within(self._words, self._files)

    @property
    def winner(self) -> Player | None:
        """The player to move is "first"."""
        if "--pieces" not in self._words and not self._answer.field("decided"):
            return None
        player: int | None = self._answer.field("winner")
        return None if player is None else PLAYERS[player]

    @property
    def nimber(self) -> int | None:
        """The nim-value, in normal play."""
        if "--misere" in self._words or self.winner is None:
            return None
        nimber: int | None = self._answer.field("nimber")
        return nimber

    @property
    def winning_move_count(self) -> int | None:
        count: int | None = self._answer.field("winning_move_count")
        return count if self or "--pieces" in self._words else None

    @cached_property
    def winning_moves(self) -> list[Move | Placement]:
        """At most `max_moves` of them."""
        if "--pieces" not in self._words:
            return [_move_of(entry) for entry in self._json.get("winning_moves", [])]
        moves = self._answer.field("winning_moves")
        return [Placement(tuple(move["cells"]), move["piece"]) for move in moves]


class Simulation(Result):
    """Games of the mirror strategy, which moves first, against a random opponent."""

    _figures = ("stones", "seed", "first_wins", "second_wins")

    first_wins = Field[int]("Games won by the mirror strategy.")
    second_wins = Field[int]("Games won by the opponent.")

    @property
    def stones(self) -> int:
        return int(self._answer.field("simulation")["stones"])

    @property
    def seed(self) -> int:
        """Repeats these games on any platform."""
        return int(self._answer.field("simulation")["seed"])

    @property
    def games(self) -> int:
        """How many were finished."""
        return self.first_wins + self.second_wins

    @property
    def move_count(self) -> int:
        return int(self._answer.field("moves"))

    @property
    def winner(self) -> Player | None:
        """If there was just one game."""
        return PLAYERS[self.second_wins] if self and self.games == 1 else None

    def moves(self) -> Generator[Move, None, None]:
        """Plays the games again, a move at a time; the players take turns."""
        return items_of(
            _native.Listing(self._answer),
            lambda taken: Move(1, tuple(range(taken[0], taken[0] + taken[1]))))

    def _text(self) -> str:
        # Writing plays every game again, which a display must not wait for.
        return super()._text() if self and self.move_count <= 100_000 else repr(self)


def analyze(
    position: Position | GameProblem, *, misere: bool | None = None, ring: bool | None = None,
    take: Numbers | None = None, octal: str | float | None = None, pieces: Pieces | None = None,
    turns: Turns | None = None, missing: Cells | None = None, max_moves: int | None = None,
    cells: str | None = None, spaced: bool | None = None, encoding: str | None = None,
    threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
    progress: Progress | None = None,
) -> Analysis:
    """Solves rows of stones, or with `pieces` a board on which the players place them in turn.

    >>> qipan.analyze([3, 5, 8]).winner
    'first'
    """
    return Analysis._of("analyze", *GameProblem._stated(dict(locals(), progress=None)), progress)


def simulate(
    stones: int, *, games: int | None = None, seed: int | None = None, threads: int | None = None,
    time_limit: float | None = None, memory_limit: int | str | None = None,
    lang: Language | None = None, progress: Progress | None = None,
) -> Simulation:
    """Plays the mirror strategy against a random opponent. Without a seed, one is drawn.

    >>> qipan.simulate(15, games=1000).first_wins
    1000
    """
    values = dict(locals(), seed=seed_or_drawn(seed), progress=None)
    return Simulation._of("simulate", *spelled(values), progress)
