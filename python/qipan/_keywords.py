"""Gives each function the keywords that the option table has for its verb."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

from qipan import _native

Function = TypeVar("Function", bound=Callable[..., Any])


def literal(words: list[str]) -> str:
    return f"Literal[{', '.join(map(repr, words))}]"


@functools.cache
def rows_of(verb: str) -> dict[str, dict[str, Any]]:
    return {row["name"]: row for row in _native.keywords(verb)}


def takes(verb: str) -> Callable[[Function], Function]:
    """For a function that ends in `**options`. make_stubs.py spells them out for type checkers."""

    def decorate(function: Function) -> Function:
        signature = inspect.signature(function)
        *own, _ = signature.parameters.values()
        rows = [row for name, row in rows_of(verb).items()
                if row["spelling"].startswith("-") and name not in signature.parameters]
        keywords = [
            inspect.Parameter(
                row["name"], inspect.Parameter.KEYWORD_ONLY, default=None,
                annotation=f"{literal(row['choices']) if row['choices'] else row['python']} | None")
            for row in rows]
        known = {parameter.name for parameter in own + keywords
                 if parameter.kind is not parameter.VAR_POSITIONAL}

        @functools.wraps(function)
        def checked(*arguments: Any, **given: Any) -> Any:
            if not known.issuperset(given):
                raise TypeError(f"{function.__qualname__}() got an unexpected keyword argument "
                                f"{min(given.keys() - known)!r}")
            return function(*arguments, **given)

        setattr(checked, "__signature__", signature.replace(parameters=own + keywords))
        helps = "\n".join(f"{row['name']}: {row['help']}" for row in rows)
        checked.__doc__ = f"{inspect.cleandoc(function.__doc__ or '')}\n\n{helps}".strip()
        return cast(Function, checked)

    return decorate
