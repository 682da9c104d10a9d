"""A tournament's plots, and the files of its folder."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from rich.cells import cell_len

from bscli.analysis.equilibrium import RESAMPLES
from bscli.analysis.metagame import Metagame
from bscli.reporting import tournament
from bscli.reporting.files import lists_of, write_files
from bscli.reporting.pages.page import render_page
from bscli.reporting.plots.run import error_bars, games_counted
from bscli.reporting.plots.style import (
    BAD,
    GOOD,
    INK,
    MUTED,
    PALE,
    ROW,
    WIDTH,
    finish,
    name_rows,
    plot_style,
    png,
    sheet,
    short,
)
from bscli.reporting.summary import tournament_summary_of

_NAMED_PANEL = [(2.6, 6.7)]
_LETTER = 0.075  # inches, as are the other lengths
_LARGEST_CELL = 0.9, 0.42
_LEAST_LABELLED_CELL = 0.24
_SHADES = LinearSegmentedColormap.from_list("rate", [BAD, "white", GOOD]).with_extremes(bad=PALE)


def write_tournament_report(
    metagame: Metagame,
    folder: Path,
    *,
    command: str,
    worst: Sequence[tuple[str, str]],
    warn: Callable[[str], None],
) -> None:
    """`command` repeats the run, and `worst` each deck's worst matchup."""
    plan = metagame.run.plan
    with plot_style(warn):
        figures = {"ranking": ranking_plot(metagame), "matrix": matrix_plot(metagame)}
        if metagame.mix:
            figures["equilibrium"] = equilibrium_plot(metagame)
        images = {name: png(figure) for name, figure in figures.items()}
    sections = tournament.tournament_sections(metagame, images, worst)
    page = render_page(
        tournament.headline(metagame), tournament.conditions(metagame), sections, command
    )
    record = {
        **tournament_summary_of(metagame),
        "precision": plan.precision and 100 * plan.precision,
        **lists_of([*plan.decks, *(opponent.deck for opponent in plan.field)]),
    }
    write_files(folder, metagame.tables(), images, page, command, record)


def ranking_plot(metagame: Metagame) -> Figure:
    ranking = metagame.ranking
    figure, [[axes]] = sheet([1.2 * ROW * max(ranking.height, 3)], _NAMED_PANEL)
    rows = ranking.with_row_index().select("index", "^win_rate.*$").drop_nulls().rows()
    axes.axvline(0.5, color=MUTED, linewidth=1)
    error_bars(axes, rows, INK)
    for place, value, _, _ in rows:
        axes.text(1.01, place, f"{value:.1%}", va="center")
    name_rows(axes, ranking["deck"].to_list())
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    against = "the field" if metagame.run.plan.field else "the other decks"
    finish(axes, f"Win rate against {against} ({_games(metagame)})", "With 95% intervals", "x")
    return figure


def matrix_plot(metagame: Metagame) -> Figure:
    matrix = tournament.in_rank_order(metagame)
    names, others = matrix["deck"].to_list(), [short(name, 24) for name in matrix.columns[1:]]
    rates = matrix.drop("deck").to_numpy()
    cell = min(_LARGEST_CELL[0], 7.3 / len(others))
    width, height = cell * len(others), min(_LARGEST_CELL[1], max(cell, 0.15)) * len(names)
    longest = _LETTER * max(map(cell_len, others))
    upright = longest > 0.85 * cell
    left = 0.6 + _LETTER * min(32, max(map(cell_len, names)))
    below = 0.55 + (longest if upright else 0.15)
    total = below + height + 0.45
    figure = Figure(figsize=(WIDTH, total))
    axes = figure.add_axes((left / WIDTH, below / total, width / WIDTH, height / total))
    image = axes.imshow(rates, _SHADES, vmin=0, vmax=1, aspect="auto", interpolation="nearest")
    if cell >= _LEAST_LABELLED_CELL:
        for (y, x), rate in np.ndenumerate(rates):
            if not np.isnan(rate):
                axes.text(x, y, str(tournament.whole_percent(rate)), ha="center", va="center")
    axes.set_yticks(range(len(names)), [short(name, 32) for name in names])
    axes.set_xticks(range(len(others)), others, rotation=90 * upright, color=INK)
    axes.set(xlabel="Opponent", ylabel="Deck")
    axes.spines[:].set_visible(False)
    axes.set_title(f"The row deck's win rate, % ({_games(metagame)})")
    scale = figure.add_axes(((left + width + 0.15) / WIDTH, below / total, 0.012, height / total))
    figure.colorbar(image, scale, ticks=[0, 0.5, 1], format=PercentFormatter(1))
    return figure


def equilibrium_plot(metagame: Metagame) -> Figure:
    mix = metagame.equilibrium
    figure, [[axes]] = sheet([1.2 * ROW * max(mix.height, 3)], _NAMED_PANEL)
    axes.barh(range(mix.height), mix["share"], 0.7, color=PALE)
    error_bars(axes, mix.with_row_index().select("index", "^share.*$").rows(), INK)
    for place, (share, rate) in enumerate(mix.select("share", "in_mix_rate").iter_rows()):
        axes.text(1.02, place, f"{share:.0%}, used in {rate:.0%}", va="center")
    name_rows(axes, mix["deck"].to_list())
    axes.set_xlim(-0.01, 1.01)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    label = f"With the middle 95% of {RESAMPLES} resamples, and how many of them use the deck"
    finish(axes, f"Share of the equilibrium mix ({_games(metagame)})", label, "x")
    return figure


def _games(metagame: Metagame) -> str:
    return games_counted(metagame.run.games, metagame.unfinished, partial=metagame.run.partial)
