"""Keyword arguments as the words of the command line, which the library parses and judges."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Union

from qipan import _sources
from qipan._sources import Files, Grid, Path, hold, is_list_of, is_whole_number


class Piece(NamedTuple):
    """A polyomino, and how many copies of it a tiling has; `most` is None for any number."""

    name: str
    cells: Sequence[tuple[int, int]]
    least: int = 0
    most: int | None = None


Cell = tuple[int, int]
Cells = Union[Cell, str, Iterable[Union[Sequence[int], str]], Grid]
Copies = Union[int, tuple[int, int], str]
Pieces = Union[Path, Piece, Mapping[str, Copies], Iterable[Union[Path, Piece, Grid]]]
Numbers = Union[int, str, Iterable[int]]
Progress = Callable[[int, int], object]

# What was given for each flag. A piece that is no name or file stays a tuple.
Words = dict[str, list[Any]]
Speller = Callable[[Any, Files], list[Any]]


def _joined(value: Any, separator: str = ",") -> str:
    if isinstance(value, str) or is_whole_number(value) or not hasattr(value, "__iter__"):
        return str(value)
    return separator.join(map(str, value))


def _cells(value: Any, files: Files) -> list[str]:
    cells: list[Any] = [value] if isinstance(value, (str, int)) else list(value)
    if cells and is_whole_number(cells[0]):
        cells = [cells]
    return [cell if isinstance(cell, str) else ",".join(map(str, cell)) for cell in cells]


def _piece(piece: Any, files: Files) -> object:
    if isinstance(piece, Piece):
        cells = [(int(row), int(col)) for row, col in piece.cells]
        return (piece.name, cells, piece.least, piece.most)
    if isinstance(piece, str):
        return hold(piece, "pieces", files) if "\n" in piece or _sources.is_drawn(piece) else piece
    if isinstance(piece, os.PathLike):
        # Commas and colons are the grammar of a list.
        if not set(",:") & set(os.fspath(piece)):
            return os.path.join(os.curdir, piece)
        with open(piece, "rb") as file:
            return hold(file.read(), "pieces", files)
    return hold(_sources.drawing_of(piece, b".#"), "pieces", files)


def _pieces(value: Any, files: Files) -> list[object]:
    if isinstance(value, (str, Piece, os.PathLike)) or getattr(value, "ndim", 0) == 2:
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
    for room in rooms:
        if _sources.is_table(room):
            words.append(_sources.table_word(room, "room", files))
        elif is_list_of(room, (str, os.PathLike)) and not all(
            isinstance(line, str) and _sources.is_drawn(line) for line in room
        ):
            words += _rooms(room, files)
        else:
            words.append(_sources.board_word(room, "room", files))
    return words


def _document(value: Any, role: str, files: Files) -> str:
    """A file, its content, a result, or plain data in the shape of one."""
    if hasattr(value, "to_bytes") and hasattr(value, "save"):
        return hold(value.to_bytes("json"), role, files)
    if isinstance(value, Mapping) or is_list_of(value, Mapping):
        import json

        whole = value if isinstance(value, Mapping) else {"chosen": value}
        return hold(json.dumps(whole), role, files)
    if isinstance(value, str) and value.strip() and not value.strip("0123456789 "):
        return hold(value, role, files)
    return _sources.source_word(value, role, files)


def _one_document(role: str) -> Speller:
    return lambda value, files: [_document(value, role, files)]


def _plain(value: object, files: Files) -> list[str]:
    return [str(value)]


def _listed(value: object, files: Files) -> list[str]:
    return [_joined(value)]


_SWITCHES = {"gaps", "pack", "distinct", "random", "spaced", "walkways", "misere", "ring",
             "summary", "steps"}

_SPELLERS: dict[str, tuple[str, Speller]] = {
    "board": ("BOARD", lambda board, files: [_sources.board_word(board, "board", files)]),
    "game_board": ("POSITION", lambda board, files: [_sources.board_word(board, "board", files)]),
    "position": ("POSITION", _listed),
    "stones": ("STONES", _plain),
    "rooms": ("ROOMS...", _rooms),
    "preset": ("PRESET", _plain),
    "parts": ("PART...", lambda parts, files: [_document(p, "part", files) for p in parts]),
    "input": ("INPUT", _one_document("input")),
    "output": ("OUTPUT", _one_document("output")),
    "jury": ("JURY", _one_document("jury")),
    "answer": ("--answer", _one_document("answer")),
    "keep": ("--keep", _one_document("plan")),
    "roster": ("--roster", lambda table, files: [_sources.table_word(table, "roster", files)]),
    "checkpoint": ("--checkpoint", lambda path, files: [_sources.path_word(path)]),
    "missing": ("--missing", _cells),
    "pieces": ("--pieces", _pieces),
    "broken": ("--broken", lambda seats, files: (
        [str(seats)] if isinstance(seats, (str, int)) else [str(seat) for seat in seats])),
    "shard": ("--shard", lambda shard, files: [_joined(shard, "/")]),
    "window": ("--window", _listed),
    "order": ("--order", _listed),
    "pitch": ("--pitch", _listed),
    "take": ("--take", _listed),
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
                words["--" + name] = []
            else:
                words.pop("--" + name, None)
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
