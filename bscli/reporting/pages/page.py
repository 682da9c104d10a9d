"""One self-contained HTML page. The template escapes all text, and pandas all cells."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from matplotlib.figure import Figure

from bscli.reporting.tables import Table

VERSION = version("battle-spirits-cli")


@dataclass(frozen=True, slots=True)
class _Section:
    title: str
    notes: Sequence[str]
    bullets: Sequence[str]
    plots: list[str] = field(default_factory=list)
    tables: list[tuple[str, Markup, bool]] = field(default_factory=list)
    commands: list[tuple[str, str]] = field(default_factory=list)


class Page:
    """Written from the top down: a plot, a table or a command joins the last section begun."""

    def __init__(self, title: str, lead: Sequence[str]) -> None:
        self.title, self.lead = title, lead
        self.sections: list[_Section] = []
        self.plots: dict[str, Callable[[], Figure]] = {}

    def section(
        self, title: str, *notes: str, bullets: Sequence[str] = (), empty: str = ""
    ) -> None:
        """`empty` is said in place of bullets, if there are none."""
        self.sections.append(_Section(title, [empty] if empty and not bullets else notes, bullets))

    def plot(self, name: str, draw: Callable[[], Figure]) -> None:
        self.plots[name] = draw
        self.sections[-1].plots.append(name)

    def table(self, caption: str, table: Table, *, folded: bool = False) -> None:
        cells = pd.DataFrame(table.rows, columns=table.header, dtype=object)
        html = Markup(cells.to_html(index=False, border=0, escape=True))
        self.sections[-1].tables.append((caption, html, folded))

    def command(self, purpose: str, line: str) -> None:
        self.sections[-1].commands.append((purpose, line))

    def html(self, images: Mapping[str, bytes], command: str) -> str:
        environment = Environment(
            loader=PackageLoader("bscli.reporting.pages", "."),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        encoded = {name: b64encode(image).decode() for name, image in images.items()}
        template = environment.get_template("page.html.j2")
        return template.render(page=self, images=encoded, version=VERSION, command=command)
