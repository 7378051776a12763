"""Counting tilings, whole or in parts."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from qipan import _native
from qipan._asking import ask, stop_message
from qipan._errors import Stopped
from qipan._problems import Language, TileProblem, Turns
from qipan._result import Field, Result
from qipan._sources import Board, Files, Path, Source
from qipan._tile import Method, Shard
from qipan._words import Cells, Pieces, Progress, Words, number_of, spelled

if TYPE_CHECKING:
    from distributed import Client


class Count(Result):
    """A count with its status, and what `merge` needs to add it to the other parts."""

    _figures = ("count", "shard")
    _problem_type = TileProblem

    method = Field[Method]('"bitboard", "frontier", or "auto" if no tiling can exist.')
    shard = Field[tuple[int, int]](
        "Which part of how many.", lambda shard: (shard["index"], shard["count"]))
    work = Field[int]("Nodes searched, or frontiers kept.")
    fingerprint = Field[str]("The same for all parts of one count, and for no others.")

    @cached_property
    def problem(self) -> TileProblem:
        return TileProblem._within(self._words, self._files)

    @cached_property
    def at_least(self) -> int:
        """As many tilings as are certain, even after a stop."""
        return number_of(self._answer.field("count"))

    @property
    def count(self) -> int | None:
        """None after a stop."""
        return self.at_least if self else None


def _whole(answer: _native.Answer, is_stopped: bool, words: Words, files: Files) -> int:
    if is_stopped:
        raise Stopped(stop_message(answer), Count(answer, words, files))
    return number_of(answer.field("count"))


def count(
    board: Board | TileProblem, *, missing: Cells | None = None, pieces: Pieces | None = None,
    turns: Turns | None = None, gaps: bool | None = None, pack: bool | None = None,
    distinct: bool | None = None, shard: Shard | None = None, checkpoint: Path | None = None,
    method: Method | None = None, client: Client | None = None, shards: int | None = None,
    cells: str | None = None, spaced: bool | None = None, encoding: str | None = None,
    threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
    progress: Progress | None = None,
) -> int:
    """The exact number of tilings. Raises `Stopped` if a limit comes first.

    With a Dask `client`, its workers count the `shards`, by default four for each of its threads.

    >>> qipan.count("6x10", pieces="pentominoes")
    9356
    """
    values = dict(locals(), client=None, shards=None, progress=None)
    if client is None:
        if shards is not None:
            raise TypeError("shards needs a client; for one part of a count, give shard=(I, N)")
        words, files = TileProblem._stated(values)
        return _whole(*ask("count", words, files, progress), words, files)
    if shard is not None:
        raise TypeError("a client counts every shard; give their number as shards=N")
    from qipan._cluster import Spread

    words, files = TileProblem._stated(values)
    return _whole(*Spread(client, words, files, progress).count(shards), words, files)


def count_part(
    board: Board | TileProblem, shard: Shard = (1, 1), *, missing: Cells | None = None,
    pieces: Pieces | None = None, turns: Turns | None = None, gaps: bool | None = None,
    pack: bool | None = None, distinct: bool | None = None, checkpoint: Path | None = None,
    method: Method | None = None, cells: str | None = None, spaced: bool | None = None,
    encoding: str | None = None, threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
    progress: Progress | None = None,
) -> Count:
    """As `count`, but gives a `Count` to inspect, save or `merge`."""
    return Count._of("count", *TileProblem._stated(dict(locals(), progress=None)), progress)


def merge(
    parts: Iterable[Count | Source | dict[str, Any]] | Source, *, encoding: str | None = None,
    lang: Language | None = None,
) -> int:
    """Adds up all parts of one count, given as results, as their JSON, or in one file.

    Raises ValueError for a part that is missing, repeated, stopped or from another count.

    >>> qipan.merge(qipan.count_part(9, (i, 3)) for i in (1, 2, 3))
    1193600
    """
    return number_of(ask("merge", *spelled(locals())).answer.field("count"))
