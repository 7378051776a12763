"""What qipan raises and warns of, beyond plain ValueError."""

from __future__ import annotations

from typing import Any


class FileError(OSError, ValueError):
    """A file could not be read or written. `errno` tells why."""

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self.args, {**vars(self), "errno": self.errno}


class Stopped(RuntimeError):
    """A limit came first, in a call that has no status to say so.

    `result` holds what was reached, such as a count's `at_least`.
    """

    def __init__(self, message: str, result: Any = None) -> None:
        super().__init__(message)
        self.result = result


class Note(UserWarning):
    """What the command line would remark on standard error."""


class StoppedWarning(Note):
    """A result has the status "stopped": it is the best so far, and no answer."""
