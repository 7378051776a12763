"""What every result has: a status, the formats of the command line, a display and a pickle."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar, overload

from qipan import _native
from qipan._asking import ask, pass_on, stop_message, warn
from qipan._errors import StoppedWarning
from qipan._problems import PICKLE_VERSION, Language, Problem, require_readable
from qipan._sources import Files, Path, path_word
from qipan._words import Progress, Words, spell

if TYPE_CHECKING:
    from numpy.typing import NDArray

Status = Literal["solved", "impossible", "stopped"]
Player = Literal["first", "second"]
Format = Literal["text", "classic", "json", "csv", "xlsx", "npy", "svg", "png", "pdf"]
Color = Literal["auto", "always", "never"]

# In the order of the library's enumerations.
STATUSES: tuple[Status, ...] = ("solved", "impossible", "stopped")
PLAYERS: tuple[Player, ...] = ("first", "second")
LANGUAGES: tuple[Language, ...] = ("en", "zh")

# Larger results show their summary, so that a notebook stays small.
MOST_SHOWN = 2500
MOST_SHOWN_CHARACTERS = 20_000

# Inputs of which no copy is kept.
_STREAMED = ("--answer", "--checkpoint", "INPUT", "OUTPUT", "JURY")

Value = TypeVar("Value")
AnyResult = TypeVar("AnyResult", bound="Result")


class Field(Generic[Value]):
    """An attribute of a result: the library's field of the same name, through `convert`."""

    def __init__(self, doc: str, convert: Callable[[Any], Any] | None = None) -> None:
        self.__doc__ = doc
        self._convert = convert

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, result: None, owner: type) -> Field[Value]: ...

    @overload
    def __get__(self, result: Result, owner: type) -> Value: ...

    def __get__(self, result: Result | None, owner: type) -> Any:
        if result is None:
            return self
        value = self._read(result)
        if self._convert is not None and value is not None:
            value = self._convert(value)
        result.__dict__[self._name] = value
        return value

    def _read(self, result: Result) -> Any:
        return result._answer.field(self._name)


class Sentence(Field[str]):
    """A message, in the result's language."""

    def _read(self, result: Result) -> Any:
        return super()._read(result)[result._answer.language()]


class Entries(Field[list[Value]]):
    """A list under this key of the result's JSON."""

    def _read(self, result: Result) -> Any:
        return result._json.get(self._name, [])


def html_of(text: str) -> str:
    import html

    cut = text[:MOST_SHOWN_CHARACTERS] + ("…" if len(text) > MOST_SHOWN_CHARACTERS else "")
    return f"<pre>{html.escape(cut)}</pre>"


def _brief(value: object) -> str:
    if not isinstance(value, int) or value < 10**40:
        return repr(value)
    from decimal import Decimal

    return f"{Decimal(value):.6e}"


def writing_call(
    path: Path | None, values: dict[str, Any], language: int, asked: Words, files: Files
) -> _native.Call:
    words: Words = {"--lang": [LANGUAGES[language]]}
    spell(values, words, {})
    if path is not None:
        words["--output"] = [path_word(path)]
        words["KEPT"] = asked.get("--keep", [])
        words["INPUTS..."] = [name for name in files if name not in words["KEPT"]]
        words["INPUTS..."] += [name for flag in _STREAMED for name in asked.get(flag, [])]
    return _native.Call(words, {})


def _frozen(data: Any) -> object:
    if isinstance(data, dict):
        return tuple(_frozen(value) for value in data.values())
    return tuple(map(_frozen, data)) if isinstance(data, (list, tuple)) else data


class Result:
    """The base of all results. One is true only if its status is "solved".

    Two are equal if they give the same answer to the same problem, however they were reached.
    """

    _figures: ClassVar[tuple[str, ...]] = ()
    _problem_type: ClassVar[type[Problem] | None] = None

    status = Field[Status](
        '"solved", "impossible" (proved) or "stopped" (by a limit).', STATUSES.__getitem__)
    reason = Sentence("Why it is impossible, or what stopped it.")
    hint = Sentence("What to try instead, if anything.")

    def __init__(self, answer: _native.Answer, words: Words, files: Files) -> None:
        self._answer = answer
        self._words = words
        self._files = files

    @classmethod
    def _of(
        cls: type[AnyResult], verb: str, words: Words, files: Files,
        progress: Progress | None = None,
    ) -> AnyResult:
        answer, is_stopped = ask(verb, words, files, progress)
        if is_stopped:
            warn(stop_message(answer), StoppedWarning)
        return cls(answer, words, files)

    def __bool__(self) -> bool:
        return self.status == "solved"

    def _essence(self) -> dict[str, Any]:
        state = self._answer.state()
        for name in ("language", "method", "method_size", "work", "positions"):
            state.pop(name, None)
        for name in ("method", "seed", "shard"):
            state.get("problem", {}).pop(name, None)
        return state

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return NotImplemented
        return self is other or self._essence() == other._essence()

    def __hash__(self) -> int:
        return hash(_frozen(self._essence()))

    def _call(self, path: Path | None = None, **values: Any) -> _native.Call:
        return writing_call(path, values, self._answer.language(), self._words, self._files)

    def save(
        self, path: Path, format: Format | None = None, *, summary: bool = False,
        steps: bool = False, color: Color | None = None, lang: Language | None = None,
    ) -> None:
        """Writes what `-o PATH` would, and replaces the file only once that is whole."""
        call = self._call(path, format=format, summary=summary, steps=steps, color=color, lang=lang)
        self._answer.save(call)
        pass_on(call.notes())

    def to_bytes(
        self, format: Format = "text", *, summary: bool = False, steps: bool = False,
        color: Color | None = None, lang: Language | None = None,
    ) -> bytes:
        """What the command line would print."""
        call = self._call(format=format, summary=summary, steps=steps, color=color, lang=lang)
        return self._answer.to_bytes(call)

    def _array(self) -> NDArray[Any] | None:
        limits: Words = {"--lang": [LANGUAGES[self._answer.language()]]}
        for flag in ("--threads", "--memory-limit"):
            if flag in self._words:
                limits[flag] = self._words[flag]
        array = self._answer.array(_native.Call(limits, {}))
        if array is not None:
            array.setflags(write=False)
        return array

    def _load_json(self, summary: bool) -> Any:
        import json

        return json.loads(self.to_bytes("json", summary=summary))

    @cached_property
    def _json(self) -> Any:
        return self._load_json(summary=False)

    def _is_small(self) -> bool:
        return self._answer.size() <= MOST_SHOWN

    def _text(self) -> str:
        return self.to_bytes(summary=not self._is_small()).decode(errors="replace")

    def __str__(self) -> str:
        """The command line's text, or its summary if that would be long."""
        lines = [self._text().rstrip("\n")]
        if not self and self.reason not in lines[0]:
            outcome = _native.phrase(self.status, self._answer.field("reason"))
            lines.append(outcome[self._answer.language()])
        return "\n".join(line for line in [*lines, self.hint] if line)

    def __repr__(self) -> str:
        figures = ((name, getattr(self, name)) for name in self._figures)
        shown = "".join(f" {name}={_brief(value)}" for name, value in figures if value is not None)
        return f"<qipan.{type(self).__name__} {self.status}{shown}>"

    def _has_picture(self) -> bool:
        return False

    def _repr_svg_(self) -> str | None:
        return self.to_bytes("svg").decode() if self._has_picture() and self._is_small() else None

    def _pictured(self) -> tuple[str, Result] | None:
        """A caption, and the result to draw under it."""
        return ("", self) if self._has_picture() and self._is_small() else None

    def _repr_html_(self) -> str | None:
        pictured = self._pictured()
        if pictured is None:
            return html_of(str(self))
        caption, shown = pictured
        if shown is self and self:
            return None  # the picture says it all
        import base64

        # As an image, a picture shares no names or styles with the page.
        picture = base64.b64encode(shown.to_bytes("svg")).decode()
        text = self._caption() + caption
        return f'{html_of(text)}<img alt="" src="data:image/svg+xml;base64,{picture}">'

    def _caption(self) -> str:
        return str(self) + "\n"

    def __getstate__(self) -> dict[str, Any]:
        stated = self._problem_type and self._problem_type._within(self._words, self._files)
        return {
            "version": PICKLE_VERSION,
            "answer": self._answer.state(),
            "words": self._words,
            "files": stated._files if stated else {},
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        require_readable(state)
        self._answer = _native.restored(state["answer"])
        self._words, self._files = state["words"], state["files"]
