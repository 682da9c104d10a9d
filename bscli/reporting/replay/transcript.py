"""The lines of a replay, nested under what caused them."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console
from rich.text import Text

from bscli.cards.text import printable

WIDTH = 80
_INDENT = "  "
_HANGING = "    "


@dataclass(slots=True)
class Line:
    depth: int
    text: str


class Transcript:
    """An action heads its effects, and an effect heads what it does."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._effect_depth = self._depth = 0
        self._heading_due = False
        self._caption: Line | None = None

    def start(self, depth: int, *, headed: bool) -> None:
        """Something new begins. If `headed`, the rest of it goes under its first line."""
        self._effect_depth = self._depth = depth
        self._heading_due = headed

    def caption(self, text: str | None) -> None:
        """A line that appears only if another follows before the next caption."""
        self._caption = Line(self._depth, text) if text else None

    def add(self, text: str) -> Line:
        if self._caption:
            self.lines.append(self._caption)
            self._caption = None
        self.lines.append(line := Line(self._depth, text))
        if self._heading_due:
            self.start(self._depth + 1, headed=False)
        return line

    def add_effect(self, text: str) -> None:
        self._depth = self._effect_depth
        self._depth = self.add(text).depth + 1

    def wrapped(self) -> Iterator[str]:
        """At most WIDTH terminal cells a line, and nothing that a terminal would obey."""
        console = Console()
        for line in self.lines:
            margin = _INDENT * line.depth
            text = Text(printable(line.text))
            room = WIDTH - len(margin)
            if text.cell_len > room:
                room -= len(_HANGING)
            for place, part in enumerate(text.wrap(console, room)):
                yield (margin + (_HANGING if place else "") + part.plain).rstrip()
