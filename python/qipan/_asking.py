"""The way of every call: the library answers, and its notes become warnings."""

from __future__ import annotations

import atexit
import logging
import sys
import warnings
import weakref
from collections.abc import Callable, Generator, Iterable
from typing import Any, NamedTuple, TypeVar

from qipan import _native
from qipan._errors import Note
from qipan._types import Files, Options, Progress

Item = TypeVar("Item")

_logger = logging.getLogger("qipan")
_listings: weakref.WeakSet[_native.Listing] = weakref.WeakSet()


class Reply(NamedTuple):
    answer: _native.Answer
    is_stopped: bool


def warn(text: str, category: type[Warning] = Note) -> None:
    """The warning names the user's own line."""
    frame: Any = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(text, category, stacklevel=level)


def pass_on(notes: Iterable[str]) -> None:
    for note in notes:
        warn(note)


def _log() -> Callable[[str], None] | None:
    return _logger.debug if _logger.isEnabledFor(logging.DEBUG) else None


def ask(verb: str, options: Options, files: Files, progress: Progress | None = None) -> Reply:
    answer, notes, is_stopped = _native.ask(verb, options, files, progress, _log())
    if notes:
        pass_on(notes)
    return Reply(answer, is_stopped)


def fetch(verb: str, options: Options, files: Files) -> Any:
    """For calls that return a plain value. That has no status, so a stop is raised."""
    value, notes = _native.fetch(verb, options, files, _log())
    pass_on(notes)
    return value


def items_of(
    listing: _native.Listing, convert: Callable[[Any], Item]
) -> Generator[Item, None, None]:
    _listings.add(listing)
    try:
        while batch := listing.take():
            yield from map(convert, batch)
    finally:
        listing.close()


@atexit.register
def _close_listings() -> None:
    # Their threads must not outlive the library's tables.
    for listing in list(_listings):
        listing.close()
