"""Python's values as the files that the library's readers take."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, TYPE_CHECKING, Any, Protocol, Union

from qipan import _native

if TYPE_CHECKING:
    from numpy.typing import NDArray


class DataFrame(Protocol):
    """A table of pandas, or anything else that writes itself as pandas does."""

    def to_csv(self, *, index: bool) -> str: ...


Path = Union[str, "os.PathLike[str]"]
Source = Union[Path, bytes, IO[str], IO[bytes]]
Table = Union[Source, DataFrame, Sequence[Mapping[str, object]]]
Grid = Union["NDArray[Any]", Sequence[Sequence[int]]]
Board = Union[int, tuple[int, int], Source, Sequence[str], Grid]

# Contents by name: those given in memory, under a name in angle brackets, and those read so far.
Files = dict[str, bytes]


def hold(content: str | bytes, role: str, files: Files) -> str:
    """Adds the content to `files`, and returns the word that stands for it."""
    name, copy = f"<{role}>", 1
    while name in files:
        copy += 1
        name = f"<{role}-{copy}>"
    # The mark settles the encoding, and a stream that was read as text may have kept its own.
    files[name] = (
        content if isinstance(content, bytes) else content.lstrip("\ufeff").encode("utf-8-sig")
    )
    return name


def path_word(path: Path) -> str:
    word = os.fspath(path)
    # A path object is never a size, nor standard input.
    if not isinstance(path, str) and (word == "-" or _native.looks_like_size(word)):
        return os.path.join(os.curdir, word)
    return word


def source_word(source: object, role: str, files: Files) -> str:
    """A string is the content itself if it has a line break, and otherwise a file's name."""
    if isinstance(source, bytes) or (isinstance(source, str) and "\n" in source):
        return hold(source, role, files)
    if isinstance(source, (str, os.PathLike)):
        return path_word(source)
    if hasattr(source, "read"):
        return hold(source.read(), role, files)
    raise TypeError(f"{role} cannot be of type {type(source).__name__}")


def is_list_of(value: object, kind: type | tuple[type, ...]) -> bool:
    return (
        isinstance(value, (list, tuple))
        and len(value) > 0
        and all(isinstance(item, kind) for item in value)
    )


def is_table(value: object) -> bool:
    return not isinstance(value, str) and (hasattr(value, "to_csv") or is_list_of(value, Mapping))


def is_grid(value: object) -> bool:
    return isinstance(value, (list, tuple)) or getattr(value, "ndim", 0) > 0


def is_drawn(line: str) -> bool:
    return line != "" and not line.strip(".# ")


def csv_of(rows: Iterable[Mapping[str, object]]) -> str:
    import csv

    listed = list(rows)
    columns = list({column: None for row in listed for column in row})
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, quoting=csv.QUOTE_ALL)
    writer.writeheader()
    writer.writerows(listed)
    return text.getvalue()


def table_word(table: Any, role: str, files: Files) -> str:
    if hasattr(table, "to_csv"):
        return hold(table.to_csv(index=False), role, files)
    if isinstance(table, (list, tuple)) and all(isinstance(row, Mapping) for row in table):
        return hold(csv_of(table), role, files)
    return source_word(table, role, files)


def drawing_of(grid: Grid, marks: bytes) -> bytes:
    """The first mark stands for what is false, and the second for what is true."""
    import numpy

    array = numpy.asarray(grid)
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        raise TypeError(
            f"a grid has two dimensions of numbers or booleans, not {array.ndim} of {array.dtype}"
        )
    text = numpy.full((array.shape[0], array.shape[1] + 1), ord("\n"), numpy.uint8)
    text[:, :-1] = numpy.where(array, numpy.uint8(marks[1]), numpy.uint8(marks[0]))
    return text.tobytes()


def board_word(board: Any, role: str, files: Files) -> str:
    if isinstance(board, str):
        return hold(board, role, files) if "\n" in board or is_drawn(board) else board
    if isinstance(board, (int, float)):
        return str(board)
    if isinstance(board, tuple) and len(board) == 2 and all(map(is_whole_number, board)):
        return f"{board[0]}x{board[1]}"
    if is_list_of(board, str):
        return hold("\n".join(board), role, files)
    if is_grid(board):
        drawing = drawing_of(board, b"#.")
        # A drawing of one character is all cells, whichever character that is.
        return hold(drawing if b"." in drawing else b"", role, files)
    return str(board) if is_whole_number(board) else source_word(board, role, files)


def is_whole_number(value: object) -> bool:
    return isinstance(value, int) or hasattr(value, "__index__") and not is_grid(value)
