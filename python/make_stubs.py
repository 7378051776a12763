"""Writes the stubs of the modules whose keywords and attributes come from the library's tables.

The build runs this on the package that it has made: make_stubs.py FOLDER/qipan
"""

import ast
import importlib
import inspect
import sys
from pathlib import Path
from typing import Any

# The tables' annotations name what these bring in.
PRELUDE = """
from collections.abc import Sequence
from typing import Any, Literal
from qipan._types import *
"""
PLAIN_TYPES = {"message": "str", "cell": "Cell", "any": "Any"}


def annotation(kind: Any) -> str:
    if isinstance(kind, str):
        return PLAIN_TYPES.get(kind, kind)
    (shape, inner), = kind.items()
    if shape == "choice":
        return f"Literal[{', '.join(map(repr, inner))}]"
    if shape == "record":
        return "dict[str, Any]"
    return f"list[{annotation(inner)}]" if shape == "list" else f"{annotation(inner)} | None"


def attributes(owner: type) -> list[ast.stmt]:
    found = []
    for name, member in vars(owner).items():
        if field := getattr(member, "field", None):
            # A streamed field is a list of entries, or else one entry that may be absent.
            entries = "dict[str, Any]" if field["optional"] else "list[dict[str, Any]]"
            kind = entries if field["streamed"] else annotation(field["type"])
            found += ast.parse(f"@property\ndef {name}(self) -> {kind}"
                               f"{' | None' * field['optional']}: {field['about']!r}").body
    return found


def spell_out(node: ast.FunctionDef, function: Any) -> None:
    node.args.kwarg = None
    named = {argument.arg for argument in node.args.args + node.args.kwonlyargs}
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY and name not in named:
            kind = ast.parse(parameter.annotation, mode="eval").body
            node.args.kwonlyargs.append(ast.arg(name, kind))
            node.args.kw_defaults.append(ast.Constant(None))


def is_takes(decorator: ast.expr) -> bool:
    return ast.unparse(decorator).startswith("takes(")


def declarations(body: list[ast.stmt], owner: Any) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    overloaded = set()
    for node in body:
        if isinstance(node, ast.ClassDef):
            inner = getattr(owner, node.name)
            node.body = declarations(node.body, inner) + attributes(inner)
        elif isinstance(node, ast.FunctionDef):
            if any(map(is_takes, node.decorator_list)):
                spell_out(node, getattr(owner, node.name))
                node.decorator_list = [it for it in node.decorator_list if not is_takes(it)]
            if "overload" in map(ast.unparse, node.decorator_list):
                overloaded.add(node.name)
            elif node.name in overloaded:
                continue
            node.body = node.body[:1] if ast.get_docstring(node) else ast.parse("...").body
        elif isinstance(node, ast.If) and isinstance(owner, type):
            continue
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            continue
        kept.append(node)
    return kept


def main(package: Path) -> None:
    sys.path.insert(0, str(package.parent))
    for source in package.glob("*.py"):
        text = source.read_text(encoding="utf-8")
        if "@takes(" not in text:
            continue
        tree = ast.parse(text)
        body = declarations(tree.body, importlib.import_module(f"qipan.{source.stem}"))
        # After the docstring and the import from __future__.
        tree.body = body[:2] + ast.parse(PRELUDE).body + body[2:]
        source.with_suffix(".pyi").write_text(ast.unparse(tree) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
