"""One self-contained HTML page. The template escapes all text, and pandas all cells."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import pandas as pd
import polars as pl
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bscli.cards.text import printable

VERSION = version("battle-spirits-cli")

Cell = Callable[[dict[str, Any]], object]  # from a frame's row


@dataclass(frozen=True, slots=True)
class PageTable:
    caption: str
    html: Markup
    folded: bool


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    notes: Sequence[str] = ()
    bullets: Sequence[str] = ()
    plots: Sequence[bytes] = ()  # PNG
    tables: Sequence[PageTable] = ()
    commands: Sequence[tuple[str, str]] = ()  # each with what it does


def page_table(
    caption: str, frame: pl.DataFrame, columns: Mapping[str, str | Cell], *, folded: bool = False
) -> PageTable:
    """Each heading maps to a column's name, or to a function of the row."""
    rows = [
        [row[cell] if isinstance(cell, str) else cell(row) for cell in columns.values()]
        for row in frame.iter_rows(named=True)
    ]
    texts = [["" if cell is None else printable(str(cell)) for cell in row] for row in rows]
    table = pd.DataFrame(texts, columns=list(columns), dtype=object)
    return PageTable(caption, Markup(table.to_html(index=False, border=0, escape=True)), folded)


def render_page(title: str, lead: Sequence[str], sections: Sequence[Section], command: str) -> str:
    """`command` repeats the run."""
    environment = Environment(
        loader=PackageLoader("bscli.reporting.pages", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["base64"] = lambda image: b64encode(image).decode()
    template = environment.get_template("page.html.j2")
    return template.render(
        title=title, lead=lead, sections=sections, version=VERSION, command=command
    )
