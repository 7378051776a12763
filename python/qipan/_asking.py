"""The way of every call: keywords become words, the library answers, and notes become warnings."""

from __future__ import annotations

import atexit
import logging
import os
import sys
import warnings
import weakref
from collections.abc import Callable, Generator, Iterable
from typing import Any, NamedTuple, TypeVar

from qipan import _native
from qipan._errors import Note, Stopped
from qipan._sources import Files
from qipan._words import Progress, Words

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


def ask(verb: str, words: Words, files: Files, progress: Progress | None = None) -> Reply:
    log = _logger.debug if _logger.isEnabledFor(logging.DEBUG) else None
    answer, notes, is_stopped = _native.ask(verb, words, files, progress, log)
    if notes:
        pass_on(notes)
    return Reply(answer, is_stopped)


def stop_message(answer: _native.Answer) -> str:
    return _native.phrase("stopped", answer.field("reason"))[answer.language()]


def fetch(verb: str, field: str, words: Words, files: Files) -> Any:
    """For calls that return a plain value, which has no status to tell of a stop."""
    answer, is_stopped = ask(verb, words, files)
    if is_stopped:
        raise Stopped(stop_message(answer))
    return answer.field(field)


def seed_or_drawn(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4), "big") if seed is None else seed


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
