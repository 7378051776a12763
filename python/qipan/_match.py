"""A game to play, with a perfect player's advice."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Union

from qipan import _native, _pickles
from qipan._asking import pass_on
from qipan._forms import stated
from qipan._game import Move, Placement
from qipan._keywords import takes
from qipan._problems import GameProblem
from qipan._result import html_of, inputs_of, writing_call
from qipan._sources import is_whole_number
from qipan._types import Cell, Files, Options, Path, Player, Position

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

    @takes("play")
    def __init__(self, position: Position | GameProblem, **options: Any) -> None:
        options, files = GameProblem._stated("play", position, options)
        options.setdefault("seed", int.from_bytes(os.urandom(4), "big"))
        pass_on(self._start(options, files))

    def _start(self, options: Options, files: Files) -> list[str]:
        call = _native.Call("play", options, files)
        self._game = _native.Match(call)
        self._options, self._files = options, files
        self._language = call.language()
        self._history: list[Move | Placement] = []
        self._lock = threading.RLock()
        return call.notes()

    @property
    def problem(self) -> GameProblem:
        """The position at the start, and the rules."""
        return GameProblem._within(self._options, self._files)

    @property
    def history(self) -> list[Move | Placement]:
        return list(self._history)

    @property
    def to_move(self) -> Player:
        return "second" if len(self._history) % 2 else "first"

    @property
    def winner(self) -> Player | None:
        """None while a move is left."""
        with self._lock:
            return self._game.winner()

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

    @takes("advise")
    def advise(self, **options: Any) -> Advice:
        """A winning move if there is one, within 10 seconds for stones and 3 for pieces."""
        limits, _ = stated("advise", **options)
        call = _native.Call("advise", {**limits, "lang": self._language}, {})
        with self._lock:
            move, wins = self._game.advise(call)
        return Advice(_move_from(move), wins)

    def to_bytes(self, format: Literal["text", "json"] = "text") -> bytes:
        """The moves so far, as `check_game` reads them."""
        with self._lock:
            return self._game.record(writing_call(None, {"format": format}, self._language), [])

    def save(self, path: Path, format: Literal["text", "json"] | None = None) -> None:
        call = writing_call(path, {"format": format}, self._language)
        with self._lock:
            self._game.record(call, inputs_of(self._options, self._files))

    def __str__(self) -> str:
        with self._lock:
            return self._game.picture().rstrip("\n")

    def __repr__(self) -> str:
        state = f"winner={self.winner!r}" if self.winner else f"to_move={self.to_move!r}"
        return f"<qipan.Match moves={len(self._history)} {state}>"

    def _repr_html_(self) -> str:
        return html_of(str(self))

    def __getstate__(self) -> dict[str, Any]:
        return {"version": _pickles.VERSION, "options": self._options, "files": self._files,
                "moves": [str(move) for move in self.history]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = _pickles.current(state)
        self._start(state["options"], state["files"])
        for move in state["moves"]:
            self.play(move)
