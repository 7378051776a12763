"""The formats of online judges: solving, checking and making tests.

An input or output is a path, or its content as bytes, an open file, or a string that has a line
break, only numbers, or nothing.
"""

from __future__ import annotations

from typing import NamedTuple

from qipan import _native
from qipan._asking import fetch
from qipan._check import Verdict
from qipan._problems import Language
from qipan._result import Field, Sentence
from qipan._sources import Source
from qipan._words import spelled

__all__ = ["Case", "Preset", "Score", "check", "gen", "presets", "solve"]


class Preset(NamedTuple):
    name: str
    title: str
    format: str
    unconfirmed: str
    source: str


class Case(NamedTuple):
    """One test: the contents of `NAME.in` and `NAME.ans`."""

    name: str
    input: str
    answer: str


class Score(Verdict):
    """True only for full marks."""

    _figures = ("score",)

    mistake = Field[str]("A fixed word for a usual mistake, if this is one.")
    explanation = Sentence("Of that mistake.")

    @property
    def score(self) -> float | None:
        """From 0 to 1; None after a stop."""
        return None if self.valid is None else float(self._answer.field("score"))

    def _has_picture(self) -> bool:
        return self._answer.state()["opaque"] is not None


def presets(*, lang: Language | None = None) -> list[Preset]:
    """Every format that qipan knows."""
    words, files = spelled(locals())
    language = _native.Call(words, files).language()
    return [
        Preset(found["name"], found["title"][language], found["format"][language],
               found["unconfirmed"][language], found["source"])
        for found in fetch("judge list", "presets", words, files)
    ]


def solve(
    preset: str, input: Source, *, encoding: str | None = None, threads: int | None = None,
    time_limit: float | None = None, memory_limit: int | str | None = None,
    lang: Language | None = None,
) -> str:
    """The output that the judge expects.

    >>> qipan.judge.solve("luogu-p1228", "1 1 1")
    '2 2 1\\n'
    """
    return str(fetch("judge solve", "text", *spelled(locals())))


def check(
    preset: str, input: Source, output: Source, jury: Source | None = None, *,
    encoding: str | None = None, threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
) -> Score:
    """Judges a student's output, in any encoding.

    A broken input or jury's answer raises ValueError.
    """
    return Score._of("judge check", *spelled(locals()))


def gen(preset: str, *, seed: int | None = None, lang: Language | None = None) -> list[Case]:
    """Twenty different tests, which rise in size. The seed fixes them on every platform."""
    found = fetch("judge gen", "tests", *spelled(locals()))
    return [Case(**test) for test in found]
