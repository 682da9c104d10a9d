"""The plots of a comparison and of a search."""

from collections.abc import Sequence
from typing import Any

import polars as pl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from polars import col

from bscli.analysis.curve import over_both_seats
from bscli.reporting.plots.run import both_ends, error_bars
from bscli.reporting.plots.style import (
    BAD,
    GOOD,
    INK,
    MUTED,
    PALE,
    ROW,
    finish,
    name_rows,
    sheet,
    short,
)
from bscli.reporting.tuning import swap_name
from bscli.simulation.intervals import Rate
from bscli.tuning.comparison import Comparison
from bscli.tuning.optimization import Optimization
from bscli.tuning.paired import Gain

_POINTS = "Points, with 95% intervals"
_MOST_CANDIDATES = 20

Named = tuple[Any, ...]  # a name, a value or None, and the ends of its interval


def gain_plot(
    matchups: pl.DataFrame,
    rates: tuple[Rate, Rate],
    gain: Gain,
    margin: float | None = None,
    *,
    withheld: bool = False,
) -> Figure:
    by_opponent = matchups.sort("gain", descending=True, nulls_last=True, maintain_order=True)
    by_opponent = by_opponent if matchups.height > 1 else by_opponent.clear()
    gains = [("All games", gain.value, gain.low, gain.high)]
    gains += by_opponent.select("opponent", "^gain.*$").rows()
    figure, [[left, right]] = sheet([1.2 * ROW * max(len(gains), 3)], [(2.6, 3.9), (6.9, 3.9)])
    if margin:
        left.axvspan(-100 * margin, 100 * margin, color=PALE, alpha=0.5, lw=0, label="the margin")
    _points(
        left, gains, "No verdict: a changed card is not played" if withheld else "Gain", withheld
    )
    both = [(rates[0].value, rates[1].value), *by_opponent.select("before", "after").rows()]
    known = [(place, *row) for place, row in enumerate(both) if None not in row]
    if known:
        places, before, after = zip(*known, strict=True)
        right.hlines(places, before, after, color=MUTED, linewidth=1)
        right.plot(before, places, "o", color=MUTED, markerfacecolor="white", label="before")
        right.plot(after, places, "o", color=INK, label="after")
    name_rows(right, [""] * len(both))
    right.set_xlim(0, 1)
    right.xaxis.set_major_formatter(PercentFormatter(1))
    finish(right, "Win rate", "", "x")
    return figure


def curve_plot(result: Comparison) -> Figure:
    figure, [panels] = sheet([1.9], [(0.55, 3.0), (4.2, 3.0), (7.85, 3.0)])
    last = over_both_seats(result.before.turns)["own_turn"].max()
    builds = (result.before, -0.2, MUTED), (result.after, 0.2, GOOD)
    for own, shift, color in builds:
        curve, turns = own.effective_curve, own.reduction_by_turn.filter(col("own_turn") <= last)
        series = (
            (curve["cores"], curve["copies"]),
            (curve["cores"], curve["plays_as_paid"]),
            (turns["own_turn"], turns["cores_saved_per_game"]),
        )
        for panel, (x, y) in zip(panels, series, strict=True):
            panel.bar(x + shift, y, 0.4, color=color, label=short(own.name, 14))
    titles = "Copies", "Plays a game", "Cores saved a game"
    for panel, title, label in zip(
        panels, titles, ("Printed cost", "Cores paid", "Own turn"), strict=True
    ):
        panel.xaxis.set_major_locator(MaxNLocator(12, integer=True, steps=[1, 2, 5, 10]))
        panel.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        finish(panel, title, label, "y")
    return figure


def swaps_plot(result: Optimization) -> Figure:
    rows = result.swaps.select("added", "^worth.*$").rows()
    figure, [[panel]] = sheet([1.2 * ROW * max(len(rows), 3)], [(5.2, 5.6)])
    _points(panel, [("", *row[1:]) for row in rows], "What each swap is worth in the new list")
    names = [swap_name(row, 30) for row in result.swaps.iter_rows(named=True)]
    panel.set_yticks(range(len(names)), names)
    return figure


def search_plot(result: Optimization) -> Figure:
    cuts = both_ends(result.cuts).select("card", "^worth.*$").rows()
    best = result.candidates.drop_nulls("score").head(_MOST_CANDIDATES)
    height = ROW * max(len(cuts), best.height, 4)
    figure, [[weighed, screened]] = sheet([height], [(2.6, 2.8), (8.0, 2.8)])
    _points(weighed, cuts, "One copy's worth over a blank")
    screened.barh(range(best.height), 100 * best["score"], 0.7, color=MUTED)
    name_rows(screened, best["card"].to_list())
    screened.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    finish(screened, "The best cards in screening", "Points, which luck has raised", "x")
    return figure


def _points(axes: Axes, rows: Sequence[Named], title: str, muted: bool = False) -> None:
    axes.axvline(0, color=MUTED, linewidth=1)
    for place, (_, value, low, high) in enumerate(rows):
        if value is not None:
            color = MUTED if muted else GOOD if low > 0 else BAD if high < 0 else INK
            error_bars(axes, [(place, 100 * value, 100 * low, 100 * high)], color)
    name_rows(axes, [name for name, *_ in rows])
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    finish(axes, title, _POINTS, "x")
