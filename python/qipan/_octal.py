"""Octal games: their nim-values, periods and misère quotients."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from qipan._problems import Language
from qipan._result import Field, Result
from qipan._sources import Path
from qipan._words import Numbers, Progress, spelled

if TYPE_CHECKING:
    from numpy.typing import NDArray


class _Repeating(Result):
    def _proved(self, name: str) -> int | None:
        period = self._answer.field("period")
        return int(period[name]) if period and period["period"] else None

    @property
    def period(self) -> int | None:
        """None unless it is proved."""
        return self._proved("period")

    @property
    def preperiod(self) -> int | None:
        """The row from which the period holds."""
        return self._proved("preperiod")


class Values(_Repeating):
    """The sequence G(0), G(1), ...; after a stop, as many as were reached."""

    _figures = ("upto", "period")

    @property
    def upto(self) -> int:
        """The last row that has a value."""
        return len(self) - 1

    @cached_property
    def array(self) -> NDArray[Any]:
        """All of them, as a read-only array of uint32."""
        array = self._array()
        assert array is not None
        return array

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.array.astype(self.array.dtype if dtype is None else dtype, copy=bool(copy))

    def __len__(self) -> int:
        return int(self._answer.field("count"))

    @overload
    def __getitem__(self, row: int) -> int: ...

    @overload
    def __getitem__(self, row: slice) -> list[int]: ...

    def __getitem__(self, row: int | slice) -> int | list[int]:
        rows = range(len(self))
        if isinstance(row, slice):
            return [self._answer.value_at(each) for each in rows[row]]
        return self._answer.value_at(rows[operator.index(row)])

    def __iter__(self) -> Iterator[int]:
        # Not `map`, which runs no Python, and so never sees Ctrl-C.
        return (self._answer.value_at(row) for row in range(len(self)))

    def _has_picture(self) -> bool:
        return len(self) > 0

    def _pictured(self) -> tuple[str, Result] | None:
        return super()._pictured() if self else None


class Period(_Repeating):
    """G(n + period) = G(n) for all n from `preperiod` on."""

    _figures = ("period", "preperiod", "checked_to")

    @property
    def checked_to(self) -> int:
        """The values up to this row prove it; after a stop, they prove no period."""
        return int(self._answer.field("period")["checked_to"])


class Quotient(_Repeating):
    """A misère quotient; after a stop, that of the rows that were reached."""

    _figures = ("order",)

    order = Field[int]("How many elements it has.")
    generators = Field[list[str]]("Elements are their products: `ab2c` is a b^2 c.")
    relations = Field[list[str]]("Such as `b3=b`; generators also commute.")
    p_positions = Field[list[str]]("The elements where the player to move loses.")
    rows = Field[list[str]]("The element of each row, from 0 stones on.")

    @property
    def presentation(self) -> str:
        return str(self._json["presentation"])


def values(
    octal: str | float | None = None, *, take: Numbers | None = None, upto: int | None = None,
    checkpoint: Path | None = None, threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
    progress: Progress | None = None,
) -> Values:
    """The nim-values of rows of 0 to `upto` stones: by default, of Kayles up to 100.

    >>> list(qipan.values("0.137", upto=8))
    [0, 1, 1, 2, 0, 3, 1, 1, 0]
    """
    return Values._of("values", *spelled(dict(locals(), progress=None)), progress)


def period(
    octal: str | float | None = None, *, take: Numbers | None = None, upto: int | None = None,
    checkpoint: Path | None = None, threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
    progress: Progress | None = None,
) -> Period:
    """Proves the least period. With no `upto`, checkpoint or time limit, it tries for a minute.

    >>> qipan.period("0.77").period
    12
    """
    return Period._of("period", *spelled(dict(locals(), progress=None)), progress)


def quotient(
    octal: str | float | None = None, *, take: Numbers | None = None, upto: int | None = None,
    threads: int | None = None, time_limit: float | None = None,
    memory_limit: int | str | None = None, lang: Language | None = None,
    progress: Progress | None = None,
) -> Quotient:
    """The misère quotient of all rows, within a minute by default, or of those up to `upto`.

    >>> qipan.quotient("0.123").order
    20
    """
    return Quotient._of("quotient", *spelled(dict(locals(), progress=None)), progress)
