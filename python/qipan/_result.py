"""What every result has: a status, the formats of the command line, a display and a pickle."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from qipan import _native, _pickles
from qipan._asking import ask, pass_on, warn
from qipan._errors import StoppedWarning
from qipan._forms import add
from qipan._keywords import takes
from qipan._problems import Problem, names_in
from qipan._sources import path_word
from qipan._types import Files, Format, Options, Path, Progress

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Larger results show their summary, so that a notebook stays small.
MOST_SHOWN = 2500
MOST_SHOWN_CHARACTERS = 20_000

AnyResult = TypeVar("AnyResult", bound="Result")


class Attribute:
    """One of the fields that the library lists for a result."""

    def __init__(self, field: dict[str, Any]) -> None:
        self.field = field
        self.__doc__ = field["about"]

    def __get__(self, result: Result | None, owner: type) -> Any:
        if result is None:
            return self
        name = self.field["name"]
        read = result._streamed if self.field["streamed"] else result._answer.attribute
        return result.__dict__.setdefault(name, read(name))


def _add_attributes(owner: type, kinds: Iterable[str]) -> None:
    for kind in kinds:
        for field in _native.attributes(kind):
            if not hasattr(owner, field["name"]):
                setattr(owner, field["name"], Attribute(field))


def html_of(text: str) -> str:
    import html

    cut = text[:MOST_SHOWN_CHARACTERS] + ("…" if len(text) > MOST_SHOWN_CHARACTERS else "")
    return f"<pre>{html.escape(cut)}</pre>"


def _brief(value: object) -> str:
    if not isinstance(value, int) or value < 10**40:
        return repr(value)
    from decimal import Decimal

    return f"{Decimal(value):.6e}"


def writing_call(path: Path | None, values: dict[str, Any], language: str) -> _native.Call:
    options: Options = {"lang": language, "output": None if path is None else path_word(path)}
    add("write", values, options, {})
    return _native.Call("write", options, {})


def inputs_of(options: Options, files: Files) -> list[str]:
    """All but a kept plan; of some no copy is kept."""
    read = [name for name in files if name != options.get("keep")]
    return read + names_in(options, "answer", "checkpoint", "files", "config")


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

    if TYPE_CHECKING:  # make_stubs.py puts the attributes in its place
        def __getattr__(self, name: str) -> Any: ...

    def __init_subclass__(cls, kinds: Iterable[str] = ()) -> None:
        _add_attributes(cls, kinds)

    def __init__(self, answer: _native.Answer, options: Options, files: Files) -> None:
        self._answer = answer
        self._options = options
        self._files = files

    @classmethod
    def _of(
        cls: type[AnyResult], verb: str, options: Options, files: Files,
        progress: Progress | None = None,
    ) -> AnyResult:
        answer, is_stopped = ask(verb, options, files, progress)
        if is_stopped:
            warn(answer.sentence(), StoppedWarning)
        return cls(answer, options, files)

    def __bool__(self) -> bool:
        return bool(self.status == "solved")

    def _essence(self) -> dict[str, Any]:
        state = self._answer.state()
        for name in ("language", "cause", "method", "method_size", "work", "positions"):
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

    @takes("write")
    def save(self, path: Path, format: Format | None = None, **options: Any) -> None:
        """Writes what `-o PATH` would, and replaces the file only once that is whole."""
        call = writing_call(path, {**options, "format": format}, self._answer.language())
        self._answer.save(
            call, inputs_of(self._options, self._files), names_in(self._options, "keep"))
        pass_on(call.notes())

    @takes("write")
    def to_bytes(self, format: Format = "text", **options: Any) -> bytes:
        """What the command line would print."""
        call = writing_call(None, {**options, "format": format}, self._answer.language())
        return self._answer.to_bytes(call)

    def _array(self) -> NDArray[Any] | None:
        limits = {name: self._options.get(name) for name in ("threads", "memory_limit")}
        call = _native.Call("write", {**limits, "lang": self._answer.language()}, {})
        array = self._answer.array(call)
        if array is not None:
            array.setflags(write=False)
        return array

    def _streamed(self, name: str) -> Any:
        import json

        call = writing_call(None, {}, self._answer.language())
        return json.loads(self._answer.streamed(name, call)).get(name)

    def _is_small(self) -> bool:
        return self._answer.size() <= MOST_SHOWN

    def _text(self) -> str:
        return self.to_bytes(summary=not self._is_small()).decode(errors="replace")

    def __str__(self) -> str:
        """The command line's text, or its summary if that would be long."""
        lines = [self._text().rstrip("\n")]
        if not self and self.reason not in lines[0]:
            lines.append(self._answer.sentence())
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
        stated = self._problem_type and self._problem_type._within(self._options, self._files)
        return {
            "version": _pickles.VERSION,
            "answer": self._answer.state(),
            "options": self._options,
            "files": stated._files if stated else {},
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = _pickles.current(state)
        self._answer = _native.restored(state["answer"])
        self._options, self._files = state["options"], state["files"]


_add_attributes(Result, [""])
