"""Plain output: results to stdout, warnings to stderr, and users' text never obeyed."""

import json
import sys
from collections.abc import Sequence

from bscli.cards.text import printable


def say(line: str = "") -> None:
    print(printable(line))


def warn(message: str) -> None:
    print(f"warning: {printable(message)}", file=sys.stderr)


def complain(message: str) -> None:
    print(f"error: {printable(message)}", file=sys.stderr)


def share(part: int, whole: int) -> str:
    """A percentage, rounded down so that 100% means all."""
    return f"{100 * part // whole}%"


def say_json(result: object) -> None:
    print(json.dumps(result, ensure_ascii=False, indent=2))


def say_table(header: Sequence[str], rows: Sequence[Sequence[str | int]]) -> None:
    """Aligned columns, with numbers to the right. Nothing is wrapped or cut, so grep works."""
    from rich.cells import cell_len

    lines = [header, *rows]
    widths = [max(cell_len(str(cell)) for cell in column) for column in zip(*lines, strict=True)]
    numeric = [isinstance(cell, int) or cell.endswith("%") for cell in lines[-1]]
    for line in lines:
        cells = []
        for cell, width, to_right in zip(map(str, line), widths, numeric, strict=True):
            padding = " " * (width - cell_len(cell))
            cells.append(padding + cell if to_right else cell + padding)
        say("  ".join(cells).rstrip())
