"""Keyword arguments as the words of the command line, which the library parses and judges."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import index
from typing import Any, NamedTuple, Union

from qipan import _sources
from qipan._sources import Files, Grid, Source, hold, is_list_of, is_whole_number


class Piece(NamedTuple):
    """A polyomino, and how many copies of it a tiling has; `most` is None for any number."""

    name: str
    cells: Sequence[tuple[int, int]]
    least: int = 0
    most: int | None = None


Cell = tuple[int, int]
Cells = Union[Cell, str, Iterable[Union[Sequence[int], str]], Grid]
Copies = Union[int, tuple[int, int], str]
OnePiece = Union[Source, Piece, Grid]
Pieces = Union[OnePiece, Mapping[str, Copies], Iterable[Union[OnePiece, Sequence[str]]]]
Numbers = Union[int, str, Iterable[int]]
Names = Union[int, str, Iterable[Union[int, str]]]
Progress = Callable[[int, int], object]

# What was given for each flag. A piece that is no name or file stays a tuple.
Words = dict[str, list[Any]]
Speller = Callable[[Any, Files], list[Any]]


def _joined(value: Any, separator: str = ",") -> str:
    if isinstance(value, str) or is_whole_number(value) or not hasattr(value, "__iter__"):
        return str(value)
    if isinstance(value, Mapping) or _sources.is_content(value):
        raise TypeError(f"this takes a string or numbers, not {type(value).__name__}")
    return separator.join(map(str, value))


def _cells(value: Any, files: Files) -> list[str]:
    if isinstance(value, tuple) and [getattr(part, "ndim", 0) for part in value] == [1, 1]:
        raise TypeError("a pair of arrays could be two cells, or rows and columns as from "
                        "numpy.where; give a list of cells, or numpy.argwhere")
    cells: list[Any] = [value] if isinstance(value, (str, int)) else list(value)
    if cells and is_whole_number(cells[0]):
        cells = [cells]
    return [cell if isinstance(cell, str) else ",".join(map(str, cell)) for cell in cells]


def _piece(piece: Any, files: Files) -> object:
    if isinstance(piece, Piece):
        cells = [(index(row), index(col)) for row, col in piece.cells]
        least, most = index(piece.least), None if piece.most is None else index(piece.most)
        for copies in (least, most or 0):
            if not 0 <= copies < 2**64:
                return f"monomino:{copies}"  # to be refused in the library's words
        return (piece.name, cells, least, most)
    if isinstance(piece, str):
        return hold(piece, "pieces", files) if "\n" in piece or _sources.is_drawn(piece) else piece
    if isinstance(piece, os.PathLike):
        # Commas and colons are the grammar of a list.
        if not set(",:") & set(os.fspath(piece)):
            return os.path.join(os.curdir, piece)
        with open(piece, "rb") as file:
            return hold(file.read(), "pieces", files)
    if _sources.is_content(piece):
        return _sources.source_word(piece, "pieces", files)
    if is_list_of(piece, str):
        return hold("\n".join(piece), "pieces", files)
    return hold(_sources.drawing_of(piece, b".#"), "pieces", files)


def _is_one_piece(value: Any) -> bool:
    return (
        isinstance(value, (str, Piece, os.PathLike))
        or _sources.is_content(value)
        or getattr(value, "ndim", 0) == 2
        or is_list_of(value, (list, tuple)) and all(is_list_of(row, int) for row in value)
    )


def _pieces(value: Any, files: Files) -> list[object]:
    if _is_one_piece(value):
        return [_piece(value, files)]
    if isinstance(value, Mapping):
        entries: list[object] = [
            f"{_piece(name, files)}:{_joined(copies, '-')}" for name, copies in value.items()
        ]
    else:
        entries = [_piece(piece, files) for piece in value]
    return entries or [""]  # to be refused, and not taken for the default


def _rooms(rooms: Any, files: Files) -> list[str]:
    words = []
    for room in map(_sources.gathered, rooms):
        if _sources.is_table(room):
            words.append(_sources.table_word(room, "room", files))
        elif is_list_of(room, (str, os.PathLike)) and not all(
            isinstance(line, str) and _sources.is_drawn(line) for line in room
        ):
            words += _rooms(room, files)
        else:
            words.append(_sources.board_word(room, "room", files))
    return words


def json_of(data: object) -> str:
    """On one line; NumPy's arrays and numbers are taken too."""
    import json

    return json.dumps(data, default=lambda odd: odd.tolist() if hasattr(odd, "ndim") else str(odd))


def _document(value: Any, role: str, files: Files) -> str:
    """A file, its content, a result, or plain data in the shape of one."""
    if hasattr(value, "to_bytes") and hasattr(value, "save"):
        return hold(value.to_bytes("json"), role, files)
    if isinstance(value, Mapping) or is_list_of(value, Mapping):
        whole = dict(value) if isinstance(value, Mapping) else {"chosen": list(map(dict, value))}
        return hold(json_of(whole), role, files)
    if isinstance(value, str) and value.strip() and not value.strip("0123456789 "):
        return hold(value, role, files)
    return _sources.source_word(value, role, files)


def _one_document(role: str) -> Speller:
    return lambda value, files: [_document(value, role, files)]


def _parts(parts: Any, files: Files) -> list[str]:
    is_one = isinstance(parts, (str, os.PathLike, Mapping)) or _sources.is_content(parts)
    return [_document(part, "part", files) for part in ([parts] if is_one else parts)]


def _each(names: Any, files: Files) -> list[str]:
    is_one = isinstance(names, str) or is_whole_number(names)
    return [str(names)] if is_one else [str(name) for name in names]


def _plain(value: object, files: Files) -> list[str]:
    return [str(value)]


def _octal(code: object, files: Files) -> list[str]:
    if isinstance(code, float) and "e" in str(code):  # as 0.00007 is printed
        from decimal import Decimal

        return [f"{Decimal(str(code)):f}"]
    return [str(code)]


def _listed(value: object, files: Files) -> list[str]:
    return [_joined(value)]


_SWITCHES = {"gaps", "pack", "distinct", "random", "spaced", "walkways", "misere", "ring",
             "summary", "steps", "all", "no_walkways", "no_header"}

_SPELLERS: dict[str, tuple[str, Speller]] = {
    "board": ("BOARD", lambda board, files: [_sources.board_word(board, "board", files)]),
    "game_board": ("POSITION", lambda board, files: [_sources.board_word(board, "board", files)]),
    "position": ("POSITION", _listed),
    "stones": ("STONES", _plain),
    "rooms": ("ROOMS...", _rooms),
    "preset": ("PRESET", _plain),
    "parts": ("PART...", _parts),
    "input": ("INPUT", _one_document("input")),
    "output": ("OUTPUT", _one_document("output")),
    "jury": ("JURY", _one_document("jury")),
    "answer": ("--answer", _one_document("answer")),
    "keep": ("--keep", _one_document("plan")),
    "roster": ("--roster", lambda table, files: [_sources.table_word(table, "roster", files)]),
    "checkpoint": ("--checkpoint", lambda path, files: [_sources.path_word(path)]),
    "missing": ("--missing", _cells),
    "pieces": ("--pieces", _pieces),
    "broken": ("--broken", _each),
    "mended": ("--mended", _each),
    "apart": ("--apart", _each),
    "show": ("--show", _each),
    "id_column": ("--id-column", _listed),
    "name_column": ("--name-column", _listed),
    "shard": ("--shard", lambda shard, files: [_joined(shard, "/")]),
    "window": ("--window", _listed),
    "order": ("--order", _listed),
    "pitch": ("--pitch", _listed),
    "take": ("--take", _listed),
    "octal": ("--octal", _octal),
}


def flag_of(name: str) -> str:
    return _SPELLERS[name][0] if name in _SPELLERS else "--" + name.replace("_", "-")


def spell(values: Mapping[str, Any], words: Words, files: Files) -> None:
    """Adds each value that was given to `words`, and what it holds in memory to `files`."""
    for name, value in values.items():
        if value is None:
            continue
        if name in _SWITCHES:
            if value:
                words[flag_of(name)] = []
            else:
                words.pop(flag_of(name), None)
        elif name in _SPELLERS:
            flag, speller = _SPELLERS[name]
            if spelled := speller(value, files):
                words[flag] = spelled
            else:
                words.pop(flag, None)
        else:
            words[flag_of(name)] = [str(value)]


def spelled(values: Mapping[str, Any]) -> tuple[Words, Files]:
    words: Words = {}
    files: Files = {}
    spell(values, words, files)
    return words, files


def number_of(digits: str) -> int:
    # Python may be set to refuse int() of more than 640 digits.
    if len(digits) <= 640:
        return int(digits)
    from decimal import Decimal

    return int(Decimal(digits))
