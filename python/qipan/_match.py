"""A game to play, with a perfect player's advice."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Union

from qipan import _native
from qipan._asking import pass_on, seed_or_drawn
from qipan._game import Move, Placement
from qipan._problems import (PICKLE_VERSION, GameProblem, Language, Position, Turns,
                             require_readable)
from qipan._result import PLAYERS, Player, html_of, writing_call
from qipan._sources import Files, Path, is_whole_number
from qipan._words import Cell, Cells, Numbers, Pieces, Words

AnyMove = Union[Move, Placement, str, int, Iterable[int], Iterable[Cell]]


class Advice(NamedTuple):
    """A legal move, and whether it wins against perfect play; None if time ran out first."""

    move: Move | Placement
    wins: bool | None


def typed(move: Any) -> str:
    """The move as a person would type it."""
    if isinstance(move, (str, Move, Placement)) or is_whole_number(move):
        return str(move)
    return " ".join(
        str(part) if is_whole_number(part) else ",".join(map(str, part)) for part in move)


def _move_from(data: tuple[Any, ...]) -> Move | Placement:
    return Move(*data) if len(data) == len(Move._fields) else Placement(*data)


class Match:
    """A game under way. The seed picks among equally good moves; without one, it is drawn.

    >>> match = qipan.Match(3)
    >>> match.play(match.advise().move)
    Move(row=1, stones=(2,), split_after=None)
    """

    def __init__(
        self, position: Position | GameProblem, *, misere: bool | None = None,
        ring: bool | None = None, take: Numbers | None = None, octal: str | float | None = None,
        pieces: Pieces | None = None, turns: Turns | None = None, missing: Cells | None = None,
        seed: int | None = None, cells: str | None = None, spaced: bool | None = None,
        encoding: str | None = None, lang: Language | None = None,
    ) -> None:
        values = dict(locals(), self=None, seed=seed_or_drawn(seed))
        pass_on(self._start(*GameProblem._stated(values)))

    def _start(self, words: Words, files: Files) -> list[str]:
        call = _native.Call(words, files)
        self._game = _native.Match(call)
        self._words, self._files = words, files
        self._language = call.language()
        self._history: list[Move | Placement] = []
        self._lock = threading.RLock()
        return call.notes()

    @property
    def problem(self) -> GameProblem:
        """The position at the start, and the rules."""
        return GameProblem._within(self._words, self._files)

    @property
    def history(self) -> list[Move | Placement]:
        return list(self._history)

    @property
    def to_move(self) -> Player:
        return PLAYERS[len(self._history) % 2]

    @property
    def winner(self) -> Player | None:
        """None while a move is left."""
        with self._lock:
            player = self._game.winner()
        return None if player is None else PLAYERS[player]

    def play(self, move: AnyMove) -> Move | Placement:
        """Takes stones, as in `5`, `[5, 6]` or `"2:5,6"`, or puts a piece on a list of cells.

        Raises ValueError, and changes nothing, if the move is not allowed.
        """
        with self._lock:
            self._history.append(_move_from(self._game.play(typed(move))))
            return self._history[-1]

    def undo(self) -> None:
        """Takes back the last move, if any."""
        with self._lock:
            self._game.undo()
            del self._history[-1:]

    def advise(
        self, *, threads: int | None = None, time_limit: float | None = None,
        memory_limit: int | str | None = None,
    ) -> Advice:
        """A winning move if there is one, within 10 seconds for stones and 3 for pieces."""
        call = self._call(None, threads=threads, time_limit=time_limit, memory_limit=memory_limit)
        with self._lock:
            move, wins = self._game.advise(call)
        return Advice(_move_from(move), wins)

    def _call(self, path: Path | None, **values: Any) -> _native.Call:
        return writing_call(path, values, self._language, self._words, self._files)

    def to_bytes(self, format: Literal["text", "json"] = "text") -> bytes:
        """The moves so far, as `check_game` reads them."""
        with self._lock:
            return self._game.record(self._call(None, format=format))

    def save(self, path: Path, format: Literal["text", "json"] | None = None) -> None:
        with self._lock:
            self._game.record(self._call(path, format=format))

    def __str__(self) -> str:
        with self._lock:
            return self._game.picture().rstrip("\n")

    def __repr__(self) -> str:
        state = f"winner={self.winner!r}" if self.winner else f"to_move={self.to_move!r}"
        return f"<qipan.Match moves={len(self._history)} {state}>"

    def _repr_html_(self) -> str:
        return html_of(str(self))

    def __getstate__(self) -> dict[str, Any]:
        return {"version": PICKLE_VERSION, "words": self._words, "files": self._files,
                "moves": [str(move) for move in self.history]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        require_readable(state)
        self._start(state["words"], state["files"])
        for move in state["moves"]:
            self.play(move)
