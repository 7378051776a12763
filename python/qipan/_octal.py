"""Octal games: their nim-values, periods and misère quotients."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from qipan._forms import stated
from qipan._keywords import takes
from qipan._result import Result
from qipan._types import Progress

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Values(Result, kinds=["values"]):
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
        return int(self.count)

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


class Period(Result, kinds=["period"]):
    """G(n + period) = G(n) for all n from `preperiod` on."""

    _figures = ("period", "preperiod", "checked_to")


class Quotient(Result, kinds=["quotient"]):
    """A misère quotient; after a stop, that of the rows that were reached."""

    _figures = ("order",)


@takes("values")
def values(
    octal: str | float | None = None, *, progress: Progress | None = None, **options: Any
) -> Values:
    """The nim-values of rows of 0 to `upto` stones: by default, of Kayles up to 100.

    >>> list(qipan.values("0.137", upto=8))
    [0, 1, 1, 2, 0, 3, 1, 1, 0]
    """
    return Values._of("values", *stated("values", octal=octal, **options), progress)


@takes("period")
def period(
    octal: str | float | None = None, *, progress: Progress | None = None, **options: Any
) -> Period:
    """Proves the least period. With no `upto`, checkpoint or time limit, it tries for a minute.

    >>> qipan.period("0.77").period
    12
    """
    return Period._of("period", *stated("period", octal=octal, **options), progress)


@takes("quotient")
def quotient(
    octal: str | float | None = None, *, progress: Progress | None = None, **options: Any
) -> Quotient:
    """The misère quotient of all rows, within a minute by default, or of those up to `upto`.

    >>> qipan.quotient("0.123").order
    20
    """
    return Quotient._of("quotient", *stated("quotient", octal=octal, **options), progress)
