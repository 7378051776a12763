"""Python's values as the files and boards that the library takes."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Iterator, Mapping
from operator import index
from typing import TYPE_CHECKING, Any

from qipan import _native
from qipan._types import Files, Grid, Path

if TYPE_CHECKING:
    from numpy.typing import NDArray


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
    word = os.fsdecode(path)
    # A path object is never a size, nor standard input.
    if not isinstance(path, str) and (word == "-" or _native.looks_like_size(word)):
        return os.path.join(os.curdir, word)
    return word


def is_content(value: object) -> bool:
    """Bytes and open files can be iterated, but are never a list of things."""
    return isinstance(value, (bytes, bytearray)) or hasattr(value, "read")


def gathered(value: Any) -> Any:
    """An iterator or a set as a list, so that its items can be looked at before they are used."""
    is_loose = isinstance(value, (Iterator, set, frozenset)) and not is_content(value)
    return list(value) if is_loose else value


def source_word(source: object, role: str, files: Files) -> str:
    """A string is a file's name, unless it is empty or has a line break."""
    if isinstance(source, (bytes, bytearray)):
        return hold(bytes(source), role, files)
    if isinstance(source, str) and ("\n" in source or not source):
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
    # pandas writes NaN for a blank.
    writer.writerows(
        {column: value for column, value in row.items()
         if not (isinstance(value, float) and value != value)}
        for row in listed)
    return text.getvalue()


def _csv_of_frame(frame: Any) -> str:
    if hasattr(frame, "convert_dtypes"):
        # An index with a name was a column once.
        columns = getattr(frame, "columns", ())
        if named := [name for name in frame.index.names if name and name not in columns]:
            frame = frame.reset_index(named)
        # One blank turns a column of whole numbers into floats, and 1001 into 1001.0.
        frame = frame.convert_dtypes(convert_string=False, convert_boolean=False)
    return str(frame.to_csv(index=False))


def table_word(table: Any, role: str, files: Files) -> str:
    if hasattr(table, "to_csv"):
        return hold(_csv_of_frame(table), role, files)
    table = gathered(table)
    if isinstance(table, (list, tuple)) and all(isinstance(row, Mapping) for row in table):
        return hold(csv_of(table), role, files)
    return source_word(table, role, files)


def _may_be_cells(grid: Any) -> bool:
    if not is_list_of(grid, tuple) or not all(
        len(row) == 2 and all(is_whole_number(part) and type(part) is not bool for part in row)
        for row in grid
    ):
        return False
    return len(set(grid)) == len(grid) or any(part not in (0, 1) for row in grid for part in row)


def truths_of(grid: Grid) -> NDArray[Any]:
    import numpy

    if _may_be_cells(grid):
        raise TypeError(
            "pairs in a list could be cells, sizes or the rows of a grid; give rows as lists, "
            'sizes as "6x10", and the cells of a piece as qipan.Piece(name, cells)')
    array = numpy.asarray(grid.filled(0) if hasattr(grid, "filled") else grid)
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        raise TypeError(
            f"a grid has two dimensions of numbers or booleans, not {array.ndim} of {array.dtype}"
        )
    if array.dtype.kind == "f":
        array = numpy.nan_to_num(array)  # NaN is true, but stands for a blank
    return numpy.asarray(array, bool)


def board_value(board: Any, role: str, files: Files) -> object:
    if isinstance(board, str):
        return hold(board, role, files) if "\n" in board or is_drawn(board) else board
    if isinstance(board, float):
        return board
    if is_whole_number(board):
        return board if isinstance(board, int) else index(board)
    if isinstance(board, tuple) and len(board) == 2 and all(map(is_whole_number, board)):
        return [index(side) for side in board]
    if is_list_of(board, str):
        return hold("\n".join(board), role, files)
    if not is_grid(board):
        return source_word(board, role, files)
    truths = truths_of(board)
    return {"rows": truths.shape[0], "cols": truths.shape[1], "places": truths.tobytes()}


def is_whole_number(value: object) -> bool:
    return isinstance(value, int) or hasattr(value, "__index__") and not is_grid(value)
