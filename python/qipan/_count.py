"""Counting tilings, whole or in parts."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from qipan import _native
from qipan._asking import ask
from qipan._errors import Stopped
from qipan._forms import number_of, stated
from qipan._keywords import takes
from qipan._problems import TileProblem
from qipan._result import Result
from qipan._types import Board, Files, Options, Progress, Shard, Source

if TYPE_CHECKING:
    from distributed import Client


class Count(Result, kinds=["count"]):
    """A count with its status, and what `merge` needs to add it to the other parts."""

    _figures = ("count", "shard")
    _problem_type = TileProblem

    @cached_property
    def problem(self) -> TileProblem:
        return TileProblem._within(self._options, self._files)

    @property
    def shard(self) -> tuple[int, int]:
        """Which part of how many."""
        shard = self._answer.stored("shard")
        return shard["index"], shard["count"]

    @cached_property
    def at_least(self) -> int:
        """As many tilings as are certain, even after a stop."""
        return number_of(self._answer.stored("count"))

    @property
    def count(self) -> int | None:
        """None after a stop."""
        return self.at_least if self else None


def _whole(answer: _native.Answer, is_stopped: bool, options: Options, files: Files) -> int:
    if is_stopped:
        raise Stopped(answer.sentence(), Count(answer, options, files))
    return number_of(answer.stored("count"))


@takes("count")
def count(
    board: Board | TileProblem, *, client: Client | None = None, shards: int | None = None,
    progress: Progress | None = None, **options: Any,
) -> int:
    """The exact number of tilings. Raises `Stopped` if a limit comes first.

    With a Dask `client`, its workers count the `shards`, by default four for each of its threads.

    >>> qipan.count("6x10", pieces="pentominoes")
    9356
    """
    options, files = TileProblem._stated("count", board, options)
    if client is None:
        if shards is not None:
            raise TypeError("shards needs a client; for one part of a count, give shard=(I, N)")
        return _whole(*ask("count", options, files, progress), options, files)
    if "shard" in options:
        raise TypeError("a client counts every shard; give their number as shards=N")
    from qipan._cluster import Spread

    return _whole(*Spread(client, options, files, progress).count(shards), options, files)


@takes("count")
def count_part(
    board: Board | TileProblem, shard: Shard | None = None, *, progress: Progress | None = None,
    **options: Any,
) -> Count:
    """As `count`, but gives a `Count` to inspect, save or `merge`."""
    asked = TileProblem._stated("count", board, {**options, "shard": shard})
    return Count._of("count", *asked, progress)


@takes("merge")
def merge(parts: Iterable[Count | Source | dict[str, Any]] | Source, **options: Any) -> int:
    """Adds up all parts of one count, given as results, as their JSON, or in one file.

    Raises ValueError for a part that is missing, repeated, stopped or from another count.

    >>> qipan.merge(qipan.count_part(9, (i, 3)) for i in (1, 2, 3))
    1193600
    """
    return number_of(ask("merge", *stated("merge", parts=parts, **options)).answer.stored("count"))
