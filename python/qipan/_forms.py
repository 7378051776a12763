"""Keyword arguments as plain values, which the types of the option table read and judge."""

from __future__ import annotations

import os
from collections.abc import Callable, Container, Mapping
from operator import index
from typing import Any

from qipan import _native, _sources
from qipan._keywords import rows_of
from qipan._sources import hold, is_content, is_list_of, is_whole_number
from qipan._types import Files, Options, Piece


def plain(value: Any) -> Any:
    if isinstance(value, (str, int, float)):
        return value
    if is_whole_number(value):
        return index(value)
    if isinstance(value, Mapping) or is_content(value):
        raise TypeError(f"this takes a string or numbers, not {type(value).__name__}")
    return [plain(part) for part in value] if hasattr(value, "__iter__") else str(value)


def _cells(value: Any, name: str, files: Files) -> Any:
    if isinstance(value, tuple) and [getattr(part, "ndim", 0) for part in value] == [1, 1]:
        raise TypeError("a pair of arrays could be two cells, or rows and columns as from "
                        "numpy.where; give a list of cells, or numpy.argwhere")
    return plain(value)


def _piece(piece: Any, number: int, files: Files) -> object:
    if isinstance(piece, Piece):
        copies: dict[str, Any] = {"least": index(piece.least)}
        if piece.most is not None:
            copies["most"] = index(piece.most)
        for figure in copies.values():
            if not 0 <= figure < 2**64:
                return f"monomino:{figure}"  # to be refused in the library's words
        cells = [(index(row), index(col)) for row, col in piece.cells]
        return {"name": piece.name, "cells": cells, **copies}
    if isinstance(piece, str):
        return hold(piece, "pieces", files) if "\n" in piece or _sources.is_drawn(piece) else piece
    if isinstance(piece, os.PathLike):
        # Commas and colons are the grammar of a list.
        if not set(",:") & set(os.fspath(piece)):
            return os.path.join(os.curdir, piece)
        with open(piece, "rb") as file:
            return hold(file.read(), "pieces", files)
    if is_content(piece):
        return _sources.source_word(piece, "pieces", files)
    if is_list_of(piece, str):
        return hold("\n".join(piece), "pieces", files)
    rows, cols = (side.tolist() for side in _sources.truths_of(piece).nonzero())
    top, left = min(rows, default=0), min(cols, default=0)
    cells = [(row - top, col - left) for row, col in zip(rows, cols)]
    return {"name": f"pieces-{number}", "cells": cells, "least": 1, "most": 1}


def _is_one_piece(value: Any) -> bool:
    return (
        isinstance(value, (str, Piece, os.PathLike))
        or is_content(value)
        or getattr(value, "ndim", 0) == 2
        or is_list_of(value, (list, tuple)) and all(is_list_of(row, int) for row in value)
    )


def _pieces(value: Any, name: str, files: Files) -> list[object]:
    if _is_one_piece(value):
        return [_piece(value, 1, files)]
    if isinstance(value, Mapping):
        ranges = [ends if isinstance(ends, list) else [ends] for ends in map(plain, value.values())]
        entries: list[object] = [f"{_piece(key, 1, files)}:{'-'.join(map(str, ends))}"
                                 for key, ends in zip(value, ranges)]
    else:
        entries = [_piece(piece, number, files) for number, piece in enumerate(value, 1)]
    return entries or [""]  # to be refused, and not taken for the default


def _rooms(rooms: Any, name: str, files: Files) -> list[object]:
    found: list[object] = []
    for room in map(_sources.gathered, rooms):
        if _sources.is_table(room):
            found.append(_sources.table_word(room, "room", files))
        elif is_list_of(room, (str, os.PathLike)) and not all(
            isinstance(line, str) and _sources.is_drawn(line) for line in room
        ):
            found += _rooms(room, name, files)
        else:
            found.append(_sources.board_value(room, "room", files))
    return found


def json_of(data: object) -> str:
    """On one line; NumPy's arrays and numbers are taken too."""
    import json

    return json.dumps(data, default=lambda odd: odd.tolist() if hasattr(odd, "ndim") else str(odd))


def document(value: Any, name: str, files: Files) -> str:
    """A file, its content, a result, or plain data in the shape of one."""
    role = "plan" if name == "keep" else name
    if hasattr(value, "to_bytes") and hasattr(value, "save"):
        return hold(value.to_bytes("json"), role, files)
    if isinstance(value, Mapping) or is_list_of(value, Mapping):
        whole = dict(value) if isinstance(value, Mapping) else {"chosen": list(map(dict, value))}
        return hold(json_of(whole), role, files)
    if isinstance(value, str) and value.strip() and not value.strip("0123456789 "):
        return hold(value, role, files)
    return _sources.source_word(value, role, files)


def _documents(parts: Any, name: str, files: Files) -> list[str]:
    is_one = isinstance(parts, (str, os.PathLike, Mapping)) or is_content(parts)
    return [document(part, name.rstrip("s"), files) for part in ([parts] if is_one else parts)]


# By the annotation of an option's type. All others are `plain`.
_FORMS: dict[str, Callable[[Any, str, Files], Any]] = {
    "bool": lambda value, name, files: value if isinstance(value, str) else bool(value),
    "Path": lambda value, name, files: _sources.path_word(value),
    "Board": _sources.board_value,
    "Cells": _cells,
    "Document": document,
    "Documents": _documents,
    "Pieces": _pieces,
    "Rooms": _rooms,
    "Table": _sources.table_word,
}


def add(verb: str, values: Mapping[str, Any], options: Options, files: Files,
        settled: Container[str] = ()) -> None:
    """Adds the values to `options`, over those of a `config` that are not `settled` already."""
    if values.get("config") is not None:
        reading = {name: values.get(name) for name in ("encoding", "lang")}
        call = _native.Call(verb, {**reading, "config": _sources.path_word(values["config"])}, {})
        stored = _native.configured(verb, call)
        options.update({name: stored[name] for name in stored if name not in settled})
    rows = rows_of(verb)
    for name, value in values.items():
        if value is not None:
            form = _FORMS.get(rows[name]["python"])
            options[name] = form(value, name, files) if form else plain(value)


def stated(verb: str, **values: Any) -> tuple[Options, Files]:
    options: Options = {}
    files: Files = {}
    add(verb, values, options, files)
    return options, files


def number_of(digits: str) -> int:
    # Python may be set to refuse int() of more than 640 digits.
    if len(digits) <= 640:
        return int(digits)
    from decimal import Decimal

    return int(Decimal(digits))
