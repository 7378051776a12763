"""Problems: the options that state one, and the content of every file that they name."""

from __future__ import annotations

from typing import Any, ClassVar, TypeVar

from qipan import _native, _pickles
from qipan._asking import fetch
from qipan._forms import add
from qipan._keywords import rows_of, takes
from qipan._sources import board_value
from qipan._types import Board, Files, Options, Position, Room

AnyProblem = TypeVar("AnyProblem", bound="Problem")


def names_in(options: Options, *names: str) -> list[Any]:
    """All that these options were given, such as the names of files."""
    return [word for name in names if name in options
            for word in _native.spellings(name, options[name])]


class Problem:
    """A problem whose files have been read, so that it can be pickled and sent anywhere.

    Give it to a function in place of the board, rooms or position; keywords given there as well
    replace its own, as `misere=False` and `missing=[]` do.
    """

    _subject: ClassVar[str]
    _verb: ClassVar[str]
    _options: Options
    _files: Files

    def _read(self, subject: Any, values: dict[str, Any]) -> None:
        options, files = self._stated(self._verb, subject, values)
        fetch(self._verb, options, files)
        self._keep(options, files)

    def _keep(self, options: Options, files: Files) -> None:
        self._options = {name: options[name] for name in rows_of(self._verb)
                         if names_in(options, name) and name not in ("lang", "config")}
        self._files = {name: data for name, data in files.items() if not name.startswith("<answer")}
        # A pickle of version 1 has no copy of the plan that was kept.
        if "keep" in self._options and self._options["keep"] not in files:
            del self._options["keep"]

    @classmethod
    def _within(cls: type[AnyProblem], options: Options, files: Files) -> AnyProblem:
        problem = cls.__new__(cls)
        problem._keep(options, files)
        return problem

    @classmethod
    def _stated(cls, verb: str, subject: Any, values: dict[str, Any]) -> tuple[Options, Files]:
        """The options and files of a call, whose subject may be such a problem."""
        options: Options = {}
        files: Files = {}
        if subject is None:
            raise TypeError(f"{cls._subject} cannot be None")
        if isinstance(subject, Problem):
            if not isinstance(subject, cls):
                raise TypeError(f"this takes a {cls.__name__}, not a {type(subject).__name__}")
            options, files = dict(subject._options), dict(subject._files)
            if values.get("pieces") is not None or values.get("roster") is not None:
                # Their files are read afresh, even under the same names.
                own = names_in(options, cls._subject, "keep")
                files = {name: data for name, data in files.items() if name in own}
            add(verb, values, options, files, settled=[cls._subject])
        else:
            add(verb, values, options, files)
            cls._add_subject(verb, subject, options, files)
        return options, files

    @classmethod
    def _add_subject(cls, verb: str, subject: Any, options: Options, files: Files) -> None:
        add(verb, {cls._subject: subject}, options, files)

    def _spelled(self) -> dict[str, list[Any]]:
        return {name: names_in(self._options, name) for name in self._options}

    def __eq__(self, other: object) -> bool:
        return (isinstance(other, type(self)) and self._files == other._files
                and self._spelled() == other._spelled())

    def __hash__(self) -> int:
        return hash(frozenset(self._files.items())) ^ hash(frozenset(self._options))

    def __repr__(self) -> str:
        import reprlib

        shown = reprlib.Repr()
        shown.maxstring = 80
        words = (f"{name}={shown.repr(given[0] if len(given) == 1 else given)}"
                 for name, given in self._spelled().items())
        return f"<qipan.{type(self).__name__} {' '.join(words)}>"

    def __getstate__(self) -> dict[str, Any]:
        return {"version": _pickles.VERSION, "options": self._options, "files": self._files}

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = _pickles.current(state)
        self._options, self._files = state["options"], state["files"]


class TileProblem(Problem):
    """A board and its pieces, for `tile`, `count`, `tilings`, `export` and `check_tile`."""

    _subject = "board"
    _verb = "state tile"

    @takes("state tile")
    def __init__(self, board: Board | TileProblem, **options: Any) -> None:
        self._read(board, options)


class SeatProblem(Problem):
    """Rooms, a rule and perhaps a roster or a plan to keep, for `seat` and `check_seat`."""

    _subject = "rooms"
    _verb = "state seat"

    @takes("state seat")
    def __init__(self, *rooms: Room | SeatProblem, **options: Any) -> None:
        self._read(rooms, options)

    @classmethod
    def _stated(cls, verb: str, subject: Any, values: dict[str, Any]) -> tuple[Options, Files]:
        is_problem = len(subject) == 1 and isinstance(subject[0], Problem)
        options, files = super()._stated(verb, subject[0] if is_problem else subject, values)
        if not subject and "rooms" not in options and "keep" not in options:
            raise TypeError("at least one room is needed, or a plan to keep")
        if values.get("walkways"):
            options.pop("no_walkways", None)
        elif values.get("walkways") is False and "keep" in options:
            options["no_walkways"] = True
        return options, files

    @classmethod
    def _add_subject(cls, verb: str, subject: Any, options: Options, files: Files) -> None:
        super()._add_subject(verb, subject or None, options, files)


class GameProblem(Problem):
    """Rows of stones or a board, and the rules, for `analyze`, `Match` and `check_game`."""

    _subject = "position"
    _verb = "state game"

    @takes("state game")
    def __init__(self, position: Position | GameProblem, **options: Any) -> None:
        self._read(position, options)

    @classmethod
    def _add_subject(cls, verb: str, subject: Any, options: Options, files: Files) -> None:
        if "pieces" not in options:
            return super()._add_subject(verb, subject, options, files)
        options["position"] = board_value(subject, "board", files)
