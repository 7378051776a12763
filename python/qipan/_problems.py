"""Problems: the words that state one, and the content of every file that they name."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar, Union

from qipan import _native
from qipan._asking import ask
from qipan._sources import Board, Files, Source, Table, is_list_of, is_table
from qipan._words import Cells, Names, Numbers, Pieces, Words, flag_of, spell

if TYPE_CHECKING:
    from qipan._seat import Plan

Turns = Literal["free", "one-sided", "fixed"]
Rule = Literal["king", "rook", "none"]
Fill = Literal["widest", "order", "even"]
Labels = Literal["letters", "snake"]
RoomForm = Literal["drawing", "table", "chart"]
HiddenRows = Literal["read", "skip"]
Language = Literal["en", "zh"]
Window = Union[tuple[int, int, int, int], str]
Pitch = Union[float, tuple[float, float], str]
Room = Union[Board, Table, Sequence[Union[str, "Table"]]]
Kept = Union["Plan", Source, Mapping[str, Any], Sequence[Mapping[str, Any]]]
Position = Union[Numbers, Board]

AnyProblem = TypeVar("AnyProblem", bound="Problem")

PICKLE_VERSION = 2


def require_readable(state: dict[str, Any]) -> None:
    if state["version"] > PICKLE_VERSION:
        complaint = _native.phrase("newer_pickle", state["version"], PICKLE_VERSION)
        raise ValueError(complaint[_native.language_of_locale()])


def _has_array(name: str, subject: Any) -> bool:
    return any(
        getattr(board, "ndim", 0) == 2 and not is_table(board) or is_list_of(board, (list, tuple))
        for board in (subject if name == "rooms" else [subject]))


class Problem:
    """A problem whose files have been read, so that it can be pickled and sent anywhere.

    Give it to a function in place of the board, rooms or position; keywords given there as well
    replace its own, as `misere=False` and `missing=[]` do.
    """

    _subject: ClassVar[str]
    _verb: ClassVar[str]
    _words: Words
    _files: Files

    def _read(self, values: dict[str, Any]) -> None:
        del values["self"]
        words, files = self._stated(values)
        ask(self._verb, words, files)
        self._keep(words, files)

    def _keep(self, words: Words, files: Files) -> None:
        self._words = {flag: words[flag] for flag in self._names() if flag in words}
        self._files = {name: data for name, data in files.items() if not name.startswith("<answer")}
        # A pickle of version 1 has no copy of the plan that was kept.
        if not all(name in files for name in self._words.get("--keep", [])):
            del self._words["--keep"]

    @classmethod
    def _names(cls) -> dict[str, str]:
        """The arguments that state such a problem, by their flags."""
        keywords = cls.__init__.__kwdefaults__ or {}
        return {flag_of(name): name for name in [cls._subject, *keywords] if name != "lang"}

    @classmethod
    def _within(cls: type[AnyProblem], words: Words, files: Files) -> AnyProblem:
        problem = cls.__new__(cls)
        problem._keep(words, files)
        return problem

    @classmethod
    def _stated(cls, values: dict[str, Any]) -> tuple[Words, Files]:
        """The words and files of a call, whose subject may be such a problem. Alters `values`."""
        subject = values[cls._subject]
        words: Words = {}
        files: Files = {}
        if subject is None:
            raise TypeError(f"{cls._subject} cannot be None")
        if isinstance(subject, Problem):
            if not isinstance(subject, cls):
                raise TypeError(f"this takes a {cls.__name__}, not a {type(subject).__name__}")
            words, files = dict(subject._words), dict(subject._files)
            values[cls._subject] = None
            if values.get("pieces") is not None or values.get("roster") is not None:
                # Their files are read afresh, even under the same names.
                own = words.get(flag_of(cls._subject), []) + words.get("--keep", [])
                files = {name: data for name, data in files.items() if name in own}
        elif values["cells"] is not None and _has_array(cls._subject, subject):
            raise TypeError("cells is for drawings; an array's cells are its true entries")
        spell(values, words, files)
        return words, files

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(frozenset(self._files.items())) ^ hash(frozenset(self._words))

    def __repr__(self) -> str:
        import reprlib

        shown = reprlib.Repr()
        shown.maxstring = 80
        names = self._names()
        words = (
            f"{names[flag]}={shown.repr(given[0] if len(given) == 1 else given or True)}"
            for flag, given in self._words.items()
        )
        return f"<qipan.{type(self).__name__} {' '.join(words)}>"

    def __getstate__(self) -> dict[str, Any]:
        return {"version": PICKLE_VERSION, "words": self._words, "files": self._files}

    def __setstate__(self, state: dict[str, Any]) -> None:
        require_readable(state)
        self._words, self._files = state["words"], state["files"]


class TileProblem(Problem):
    """A board and its pieces, for `tile`, `count`, `tilings`, `export` and `check_tile`."""

    _subject = "board"
    _verb = "read tile"

    def __init__(
        self, board: Board | TileProblem, *, missing: Cells | None = None,
        pieces: Pieces | None = None, turns: Turns | None = None, gaps: bool | None = None,
        pack: bool | None = None, distinct: bool | None = None, window: Window | None = None,
        order: str | Sequence[str] | None = None, cells: str | None = None,
        spaced: bool | None = None, encoding: str | None = None, lang: Language | None = None,
    ) -> None:
        self._read(dict(locals()))


class SeatProblem(Problem):
    """Rooms, a rule and perhaps a roster or a plan to keep, for `seat` and `check_seat`."""

    _subject = "rooms"
    _verb = "read seat"

    def __init__(
        self, *rooms: Room | SeatProblem, rule: Rule | None = None,
        min_distance: float | None = None, walkways: bool | None = None,
        no_walkways: bool | None = None, people: int | None = None, roster: Table | None = None,
        id_column: Names | None = None, name_column: Names | None = None,
        pin_column: int | str | None = None, no_header: bool | None = None,
        sheet: str | None = None, fill: Fill | None = None, spare: int | None = None,
        apart: Names | None = None, show: Names | None = None, keep: Kept | None = None,
        pitch: Pitch | None = None, labels: Labels | None = None, broken: Names | None = None,
        mended: Names | None = None, missing: Cells | None = None, cells: str | None = None,
        spaced: bool | None = None, room_form: RoomForm | None = None,
        room_sheet: str | None = None, encoding: str | None = None,
        hidden_rows: HiddenRows | None = None, lang: Language | None = None,
    ) -> None:
        self._read(dict(locals()))

    @classmethod
    def _stated(cls, values: dict[str, Any]) -> tuple[Words, Files]:
        rooms = values["rooms"]
        if not rooms and values["keep"] is None:
            raise TypeError("at least one room is needed, or a plan to keep")
        if len(rooms) == 1 and isinstance(rooms[0], Problem):
            values["rooms"] = rooms[0]
        words, files = super()._stated(values)
        if values["walkways"]:
            words.pop("--no-walkways", None)
        elif values["walkways"] is False and "--keep" in words:
            words["--no-walkways"] = []
        return words, files


class GameProblem(Problem):
    """Rows of stones or a board, and the rules, for `analyze`, `Match` and `check_game`."""

    _subject = "position"
    _verb = "read game"

    def __init__(
        self, position: Position | GameProblem, *, misere: bool | None = None,
        ring: bool | None = None, take: Numbers | None = None, octal: str | float | None = None,
        pieces: Pieces | None = None, turns: Turns | None = None, missing: Cells | None = None,
        cells: str | None = None, spaced: bool | None = None, encoding: str | None = None,
        lang: Language | None = None,
    ) -> None:
        self._read(dict(locals()))

    @classmethod
    def _stated(cls, values: dict[str, Any]) -> tuple[Words, Files]:
        if values["pieces"] is not None and not isinstance(values["position"], Problem):
            # Both are the word POSITION, and the later one counts.
            values["game_board"], values["position"] = values["position"], ""
        return super()._stated(values)
