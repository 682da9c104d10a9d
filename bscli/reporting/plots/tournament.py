"""The plots of a tournament."""

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from rich.cells import cell_len

from bscli.analysis.equilibrium import RESAMPLES
from bscli.analysis.metagame import Metagame
from bscli.reporting.plots.panel import ROW, WIDTH, sheet
from bscli.reporting.plots.style import BAD, GOOD, INK, PALE
from bscli.reporting.tables import in_rank_order
from bscli.reporting.wording import games_counted, short, whole_percent

_NAMED_PANEL = [(2.6, 6.7)]
_LETTER = 0.075  # inches, as are the other lengths
_LARGEST_CELL = 0.9, 0.42
_LEAST_LABELLED_CELL = 0.24
_SHADES = LinearSegmentedColormap.from_list("rate", [BAD, "white", GOOD]).with_extremes(bad=PALE)


def ranking_plot(metagame: Metagame) -> Figure:
    rows = metagame.ranking.select("deck_label", "^win_rate.*$").rows()
    figure, [[axes]] = sheet([1.2 * ROW * max(len(rows), 3)], _NAMED_PANEL)
    against = "the field" if metagame.run.plan.field else "the other decks"
    axes.win_rates(rows, f"Win rate against {against} ({_games(metagame)})")
    for place, (_, value, _, _) in enumerate(rows):
        if value is not None:
            axes.text(1.01, place, f"{value:.1%}", va="center")
    return figure


def matrix_plot(metagame: Metagame) -> Figure:
    matrix = in_rank_order(metagame)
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
                axes.text(x, y, str(whole_percent(rate)), ha="center", va="center")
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
    axes.error_bars(mix.with_row_index().select("index", "^share.*$").rows(), INK)
    for place, (share, rate) in enumerate(mix.select("share", "in_mix_rate").iter_rows()):
        axes.text(1.02, place, f"{share:.0%}, used in {rate:.0%}", va="center")
    axes.name_rows(mix["deck_label"])
    label = f"With the middle 95% of {RESAMPLES} resamples, and how many of them use the deck"
    axes.finish_rates(f"Share of the equilibrium mix ({_games(metagame)})", label, margin=0.01)
    return figure


def _games(metagame: Metagame) -> str:
    return games_counted(metagame.run.games, metagame.unfinished, partial=metagame.run.partial)
