"""What every plot is made of. Margins are fixed, since fitting them doubles the time to draw."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Literal

from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from bscli.reporting.plots.style import GAME_COLORS, INK, MUTED
from bscli.reporting.wording import short

WIDTH = 11.0  # inches, as are the other lengths
ROW = 0.23  # for one named bar
THIRDS = (0.55, 3.0), (4.2, 3.0), (7.85, 3.0)
NAMED_HALVES = (2.6, 2.8), (8.0, 2.8)
MOST_ROWS = 60  # in a panel: more are slow to draw, and no use to read
_ABOVE, _BELOW = 0.4, 0.92  # a panel's title; its axis label and legend
_HALF_BAR = 0.375

Layer = tuple[str, str, Iterable[float]]  # label, colour, amounts
Estimate = tuple[Any, ...]  # a place or a name, a value or None, and the ends of its interval


class Panel(Axes):
    def finish(self, title: str, x_label: str, grid: Literal["x", "y", None]) -> None:
        """Titles the panel, and puts its legend under it."""
        self.set(title=title, xlabel=x_label)
        if grid:
            self.grid(axis=grid)
        # Fixed places spare matplotlib from measuring every tick label.
        height = self.bbox.height / self.figure.dpi
        self.xaxis.set_label_coords(0.5, -0.25 / height)
        self.yaxis.set_label_coords(0, 0.5)
        if keys := len(self.get_legend_handles_labels()[0]):
            self.legend(loc="upper left", bbox_to_anchor=(0, -0.5 / height), ncols=min(keys, 4))

    def finish_counts(self, title: str, x_label: str, *, whole: bool = False) -> None:
        """For amounts from zero up, over whole numbers such as turns or cores."""
        self.set_ylim(0, 1.1 * max(self.dataLim.y1, 0.1))
        self.round_ticks("x", 12, whole=True)
        self.round_ticks("y", 4, whole=whole)
        self.finish(title, x_label, "y")

    def finish_rates(self, title: str, x_label: str, margin: float = 0) -> None:
        self.set_xlim(-margin, 1 + margin)
        self.xaxis.set_major_formatter(PercentFormatter(1))
        self.finish(title, x_label, "x")

    def round_ticks(self, axis: Literal["x", "y"], most: int, *, whole: bool = False) -> None:
        ticks = MaxNLocator(most, integer=whole, steps=[1, 2, 5, 10])
        (self.xaxis if axis == "x" else self.yaxis).set_major_locator(ticks)

    def name_rows(self, names: Collection[str]) -> None:
        """One row a name, from the top down. Plain text is much quicker to draw than a tick."""
        beside, _, _ = self.get_yaxis_text1_transform(rcParams["ytick.major.pad"])
        for row, name in enumerate(names):
            self.text(0, row, short(name, 32), transform=beside, ha="right", va="center_baseline")
        self.set(yticks=[], ylim=(max(len(names), 1) - 0.4, -0.6))

    def win_rates(self, rows: Sequence[Estimate], title: str) -> None:
        """A named row for each rate, about the line of even odds."""
        self.axvline(0.5, color=MUTED, linewidth=1)
        self.error_bars([(place, *row[1:]) for place, row in enumerate(rows)], INK)
        self.name_rows([name for name, *_ in rows])
        self.finish_rates(title, "With 95% intervals")

    def error_bars(
        self, rows: Iterable[Estimate], color: str, label: str = "", upright: bool = False
    ) -> None:
        if known := [row for row in rows if None not in row]:
            places, values, lows, highs = zip(*known, strict=True)
            lines = self.vlines if upright else self.hlines
            lines(places, lows, highs, color=color, linewidth=1.2)
            x, y = (places, values) if upright else (values, places)
            self.plot(x, y, "o", color=color, label=label, markersize=3.5)
            ends = (places * 2, lows + highs) if upright else (lows + highs, places * 2)
            self.plot(*ends, "_" if upright else "|", color=color)

    def stack(self, places: Iterable[int], layers: Iterable[Layer], sideways: bool = False) -> None:
        """A layer is one collection, which is much quicker to draw than a patch for each bar."""
        reached = dict.fromkeys(places, 0.0)
        for label, color, amounts in layers:
            bars = []
            for at, amount in zip(reached, amounts, strict=True):
                if amount:
                    left, right = at - _HALF_BAR, at + _HALF_BAR
                    base = reached[at]
                    top = reached[at] = base + amount
                    corners = [(left, base), (right, base), (right, top), (left, top)]
                    bars.append([(y, x) for x, y in corners] if sideways else corners)
            if bars:
                edge = MUTED if color == GAME_COLORS["white"] else "none"
                layer = PolyCollection(bars, facecolor=color, edgecolor=edge, label=label)
                self.add_collection(layer)
        self.autoscale_view()


def sheet(
    heights: Sequence[float], columns: Sequence[tuple[float, float]]
) -> tuple[Figure, list[list[Panel]]]:
    """Rows of panels, of these heights. A column is its left edge and its width."""
    total = sum(heights) + len(heights) * (_ABOVE + _BELOW)
    figure = Figure(figsize=(WIDTH, total))
    rows, top = [], total
    for height in heights:
        bottom = top - _ABOVE - height
        boxes = [(left / WIDTH, bottom / total, w / WIDTH, height / total) for left, w in columns]
        rows.append([Panel(figure, box) for box in boxes])
        for panel in rows[-1]:
            figure.add_axes(panel)
        top = bottom - _BELOW
    return figure, rows
