"""The version of pickles, and the way up from each earlier one."""

from __future__ import annotations

from typing import Any

from qipan import _native
from qipan._types import Options

VERSION = 3

# Versions 1 and 2 know a result by its place in this list.
_KINDS = ("", "tiling", "count", "desks", "plan", "analysis", "placement", "simulation", "values",
          "period", "quotient", "verdict", "score")


def _options_of(words: dict[str, list[Any]]) -> Options:
    """They also hold the command line's words."""
    options: Options = {}
    for flag, given in words.items():
        values = [dict(zip(("name", "cells", "least", "most"), value))
                  if isinstance(value, tuple) else value for value in given]
        for piece in (value for value in values if isinstance(value, dict)):
            if piece["most"] is None:
                del piece["most"]
        if flag in ("INPUT", "OUTPUT", "JURY"):
            options.setdefault("files", []).extend(values)
        else:
            name = flag.strip("-.").lower().replace("-", "_")
            options[name] = values[0] if len(values) == 1 else values or True
    return options


def _answer_of(answer: dict[str, Any]) -> dict[str, Any]:
    kind = _KINDS[answer["kind"]]
    if kind != "desks":
        return {**answer, "kind": kind}
    board = answer["problem"]["room"]
    size = {"rows": board["rows"], "cols": board["cols"]}
    name = answer["problem"]["name"] or f"{board['rows']}x{board['cols']}"
    room = {"name": name, "grid": size, "board": board}
    return {**answer, "kind": "plan", "problem": {"rooms": [room]}}


def current(state: dict[str, Any]) -> dict[str, Any]:
    if state["version"] > VERSION:
        raise ValueError(_native.say(None, "newer_pickle", state["version"], VERSION))
    if state["version"] < 3:
        state = {**state, "options": _options_of(state["words"])}
        if "answer" in state:
            state["answer"] = _answer_of(state["answer"])
    return state
