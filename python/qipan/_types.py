"""What arguments may be. The option table names these in its types."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import IO, TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, Union

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Piece(NamedTuple):
    """A polyomino, and how many copies of it a tiling has; `most` is None for any number."""

    name: str
    cells: Sequence[tuple[int, int]]
    least: int = 0
    most: int | None = None


class DataFrame(Protocol):
    """A table of pandas, or anything else that writes itself as pandas does."""

    def to_csv(self, *, index: bool) -> str: ...


class Saveable(Protocol):
    """A result or a match."""

    def to_bytes(self, format: Literal["json"], /) -> bytes: ...


Path = Union[str, "os.PathLike[str]"]
Source = Union[Path, bytes, IO[str], IO[bytes]]
Table = Union[Source, DataFrame, Iterable[Mapping[str, object]]]
Document = Union[Source, Saveable, Mapping[str, Any], Sequence[Mapping[str, Any]]]
Grid = Union["NDArray[Any]", Sequence[Sequence[int]]]
Board = Union[int, tuple[int, int], Source, Sequence[str], Grid]
Room = Union[Board, Table, Sequence[Union[str, Table]]]

Cell = tuple[int, int]
Cells = Union[Cell, str, Iterable[Union[Sequence[int], str]], Grid]
Copies = Union[int, tuple[int, int], str]
OnePiece = Union[Source, Piece, Grid]
Pieces = Union[OnePiece, Mapping[str, Copies], Iterable[Union[OnePiece, Sequence[str]]]]
Numbers = Union[int, str, Iterable[int]]
Names = Union[int, str, Iterable[Union[int, str]]]
Position = Union[Numbers, Board]
Window = Union[tuple[int, int, int, int], str]
Pitch = Union[float, tuple[float, float], str]
Shard = Union[tuple[int, int], str]

Player = Literal["first", "second"]
Format = Literal["text", "classic", "json", "csv", "xlsx", "npy", "svg", "png", "pdf"]
Progress = Callable[[int, int], object]

# Plain values, by the names of the table.
Options = dict[str, Any]
# Contents by name: those given in memory, under a name in angle brackets, and those read so far.
Files = dict[str, bytes]
