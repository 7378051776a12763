#!/usr/bin/env python3
"""Makes what comes from the tables of options and fields, and is not made by the build.

Usage: scripts/tables.py docs|check|types [PROGRAM]
  docs   rewrites the lists of options in docs/
  check  fails if that would change one, or if an option is in none
  types  writes the page's types to build/web/tables.d.ts
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LIST = re.compile(r"(<!-- options of: (.*?) -->\n).*?(<!-- end of options -->)", re.S)
PLAIN_TYPES = {"int": "number", "float": "number", "str": "string", "bool": "boolean",
               "message": "Message", "cell": "Cell", "any": "unknown"}

Rows = dict[str, list[dict[str, Any]]]


def with_lists(page: str, options: Rows) -> str:
    """A row that the page has shown already is only named."""
    shown: list[dict[str, Any]] = []

    def table(found: re.Match[str]) -> str:
        new = [row for row in options[found[2]] if row not in shown]
        old = [f"`{row['spelling'].split()[0]}`" for row in options[found[2]] if row in shown]
        shown.extend(new)
        cells = [(f"`{row['spelling']}`", row["help"]) for row in new]
        cells += [(", ".join(old), "As above")] if old else []
        lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |\n"
                 for row in [("Option", "Meaning"), ("---", "---"), *cells]]
        return f"{found[1]}\n{''.join(lines)}\n{found[3]}"

    return LIST.sub(table, page)


def page_type(kind: Any) -> str:
    if isinstance(kind, str):
        return PLAIN_TYPES[kind]
    (shape, inner), = kind.items()
    if shape == "choice":
        return " | ".join(json.dumps(word) for word in inner if word)
    if shape == "record":
        return f"{{ {'; '.join(f'{name}: {page_type(it)}' for name, it in inner.items())} }}"
    return f"({page_type(inner)})[]" if shape == "list" else f"{page_type(inner)} | null"


def page_types(tables: dict[str, Any]) -> str:
    options = {}
    for row in (row for rows in tables["options"].values() for row in rows):
        one = page_type({"choice": row["choices"]}) if row["choices"] else row["page"]
        options[row["name"]] = f"{one} | readonly ({one})[]" if row["repeats"] else one
    return "".join([
        'import type { Board, Cell, Message, Piece } from "../../web/src/engine/protocol";\n',
        "/** What is false or empty is not given. */\nexport interface Options {\n",
        *(f'  {name}?: {kind} | false | "";\n' for name, kind in options.items()),
        "}\nexport interface Results {\n",
        *(f"  {name}: {page_type(kind)};\n" for name, kind in tables["results"].items()),
        "}\n"])


def main(job: str, program: str = str(ROOT / "scripts" / "run")) -> None:
    tables = json.loads(subprocess.check_output([program, "manual", "--format=json", "--lang=en"]))
    if job == "types":
        (ROOT / "build" / "web").mkdir(parents=True, exist_ok=True)
        (ROOT / "build" / "web" / "tables.d.ts").write_text(page_types(tables), encoding="utf-8")
        return
    pages = {path: path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md")}
    for path, page in pages.items():
        if (fresh := with_lists(page, tables["options"])) == page:
            continue
        if job != "docs":
            sys.exit(f"The options in docs/{path.name} are stale; run scripts/tables.py docs")
        path.write_text(fresh, encoding="utf-8")
    listed = {found[2] for page in pages.values() for found in LIST.finditer(page)}
    for command, rows in tables["options"].items():
        if command not in listed and any(row["spelling"].startswith("-") for row in rows):
            sys.exit(f"No page of docs/ lists the options of {command}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:2] in (["docs"], ["check"], ["types"]) else sys.exit(__doc__)
