"""The plots of a run. Each is a sheet with a row of panels for each deck."""

from collections.abc import Iterable, Sequence

import polars as pl
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from polars import col

from bscli.analysis.curve import over_both_seats
from bscli.analysis.deck import DeckAnalysis
from bscli.analysis.run import RunAnalysis
from bscli.cards.card import CARD_TYPES
from bscli.reporting.plots.style import (
    BAD,
    GAME_COLORS,
    GOOD,
    INK,
    MUTED,
    PALE,
    ROW,
    SERIES,
    finish,
    name_rows,
    sheet,
    short,
)
from bscli.simulation.recording.recorder import EARLY_TURNS, TOP_CARDS

_THIRDS = (0.55, 3.0), (4.2, 3.0), (7.85, 3.0)
_NAMED_HALVES = (2.6, 2.8), (8.0, 2.8)
_TYPE_COLORS: dict[str, str] = dict(zip(CARD_TYPES, (INK, GOOD, PALE, BAD), strict=True))
_RESULT_COLORS = {"win": GOOD, "loss": BAD, "draw": INK, "unfinished": PALE}
_HALF_BAR = 0.375
_LEAST_GAMES = 30  # for a rate to be worth a point on a plot
_SHARE_OF_LENGTHS = 0.99
_HEAT_MAP_TURNS = 6
_MOST_CARDS = 60  # rows in a panel: more are slow to draw, and no use to read
_LABEL_ROOM = 0.18  # of an axis of rates

Layer = tuple[str, str, Iterable[float]]  # label, colour, amounts


def result_plot(analysis: RunAnalysis) -> Figure:
    own = analysis.decks[0]
    record = own.record
    named = {"All games": record.win_rate, "On the play": record.on_the_play}
    named["On the draw"] = record.on_the_draw
    rows = [(name, rate.value, rate.low, rate.high) for name, rate in named.items()]
    if analysis.matchups.height > 1:
        by_opponent = analysis.matchups.sort("win_rate", descending=True, maintain_order=True)
        rows += by_opponent.select("opponent", "^win_rate.*$").rows()
    figure, [[rates, lengths]] = sheet([max(2.0, 1.2 * ROW * len(rows))], [(2.0, 3.9), (6.8, 4.0)])
    rates.axvline(0.5, color=MUTED, linewidth=1)
    for place, (_, value, low, high) in enumerate(rows):
        if value is not None:
            error_bars(rates, [(place, value, low, high)], INK)
            # The figure keeps clear of the right edge, and of the line at even odds.
            crowded = high > 1 - _LABEL_ROOM or 0.5 - _LABEL_ROOM < high < 0.5
            fits = crowded and low > _LABEL_ROOM
            x, side = (low - 0.025, "right") if fits else (high + 0.025, "left")
            rates.text(x, place, f"{value:.1%}", ha=side, va="center")
    name_rows(rates, [short(name, 22) for name, *_ in rows])
    rates.set_xlim(0, 1)
    rates.xaxis.set_major_formatter(PercentFormatter(1))
    games = games_counted(record.games, record.unfinished, partial=analysis.run.partial)
    finish(rates, f"Win rate of {short(own.name)} ({games})", "With 95% intervals", "x")

    table = analysis.lengths
    cut = table.filter(col("games").cum_sum() >= _SHARE_OF_LENGTHS * record.games)["turns"][0]
    shortened = table.with_columns(col("turns").clip(upper_bound=cut))
    _stack_by(lengths, shortened, "turns", "result", "games", _RESULT_COLORS)
    tail = f"; the last bar is {cut} or more" if cut < table["turns"][-1] else ""
    finish(lengths, "Games by length", f"Turns of both players{tail}", "y")
    return figure


def curve_plot(analysis: RunAnalysis) -> Figure:
    figure, rows = sheet([1.9] * len(analysis.decks), _THIRDS)
    for own, (by_color, by_type, effective) in zip(analysis.decks, rows, strict=True):
        several = col("color").str.replace(r".*\+.*", "several")
        colors = GAME_COLORS | {"several": MUTED}
        _stack_by(by_color, own.curve.with_columns(several), "cost", "color", "copies", colors)
        finish(by_color, f"{short(own.name)}: copies by colour", "Printed cost", "y")
        _stack_by(by_type, own.curve, "cost", "type", "copies", _TYPE_COLORS)
        finish(by_type, "Copies by type", "Printed cost", "y")
        curve = own.effective_curve
        for column, label, color in (
            ("plays_as_printed", "printed", MUTED),
            ("plays_as_paid", "paid", GOOD),
            ("plays_with_level_1", "paid, with level 1", INK),
        ):
            effective.plot(curve["cores"], curve[column], "o-", color=color, label=label)
        _from_zero(effective)
        finish(effective, "Effective curve: plays a game", "Cores", "y")
    return figure


def turns_plot(analysis: RunAnalysis) -> Figure:
    decks = analysis.decks
    width = 11 / (2 + len(decks))
    columns = [(0.5 + place * width, width - 0.65) for place in range(2 + len(decks))]
    figure, [[life, board, *cores]] = sheet([2.0], columns)
    for own, color, panel in zip(decks, SERIES, cores, strict=False):
        turns = over_both_seats(own.turns)
        x = turns["own_turn"]
        life.plot(x, turns["life"], "o-", color=color, label=short(own.name, 12))
        board.plot(x, turns["spirits"], "o-", color=color, label=short(own.name, 12))
        uses = ("spent", "spent", INK), ("on cards", "on_cards", GOOD), ("idle", "idle", PALE)
        _stack(panel, x, [(label, color, turns[f"cores_{use}"]) for label, use, color in uses])
        _from_zero(panel)
        finish(panel, f"{short(own.name, 14)}: cores", "Own turn", "y")
    for panel, title in ((life, "Life"), (board, "Spirits on the field")):
        _from_zero(panel)
        finish(panel, title, "Own turn", "y")
    return figure


def reduction_plot(analysis: RunAnalysis) -> Figure:
    tables = [
        both_ends(
            own.reduction_by_card.drop_nulls("full_rate").sort("none_rate", maintain_order=True)
        )
        for own in analysis.decks
    ]
    heights = [
        ROW * max(table.height, min(own.suppliers.height, _MOST_CARDS), 4)
        for own, table in zip(analysis.decks, tables, strict=True)
    ]
    figure, rows = sheet(heights, _NAMED_HALVES)
    for own, table, (reduced, supplied) in zip(analysis.decks, tables, rows, strict=True):
        suppliers = own.suppliers.head(_MOST_CARDS)
        degrees = ("full", GOOD), ("partial", PALE), ("none", BAD)
        layers = [(degree, color, table[f"{degree}_rate"]) for degree, color in degrees]
        _stack(reduced, range(table.height), layers, sideways=True)
        name_rows(reduced, table["card"].to_list())
        reduced.set_xlim(0, 1)
        reduced.set_xticks([0, 0.5, 1], ["0%", "50%", "100%"])
        finish(reduced, f"{short(own.name)}: reduction when played", "Share of paid plays", None)

        colors = dict(own.cards.select("card_id", "color").iter_rows())
        fills = [GAME_COLORS.get(colors.get(card, ""), MUTED) for card in suppliers["card_id"]]
        amounts = suppliers["cores_saved_per_game"]
        if fills:
            supplied.barh(range(len(fills)), amounts, 0.7, color=fills, edgecolor=MUTED)
        name_rows(supplied, suppliers["supplier"].to_list())
        supplied.set_xlim(left=0)
        supplied.xaxis.set_major_locator(MaxNLocator(4))
        finish(supplied, "Whose symbols saved the cores", "Cores saved a game", "x")
    return figure


def impact_plot(analysis: RunAnalysis) -> Figure:
    decks = analysis.decks
    tables = [
        both_ends(
            own.cards.filter(col("impact").is_not_null() | col("not_measured").is_not_null()).sort(
                "impact", descending=True, nulls_last=True, maintain_order=True
            )
        )
        for own in decks
    ]
    height = ROW * max(4, *(table.height for table in tables))
    figure, [panels] = sheet([height], _NAMED_HALVES if len(decks) > 1 else [(2.6, 8.2)])
    for own, table, panel in zip(decks, tables, panels, strict=True):
        panel.axvline(0, color=MUTED, linewidth=1)
        table = table.with_row_index().with_columns(col("flag").fill_null("no flag"))
        for flag, color in (("helps", GOOD), ("no flag", MUTED), ("hurts", BAD)):
            rows = table.filter(flag=flag).select("index", col("^impact.*$") * 100).drop_nulls()
            error_bars(panel, rows.rows(), color, flag)
        across, backing = panel.get_yaxis_transform(), {"color": "white", "pad": 0}
        for place in table.drop_nulls("not_measured")["index"]:
            note = "not measured: the pilot does not play it"
            panel.text(0.02, place, note, va="center", color=MUTED, transform=across, bbox=backing)
        if table.is_empty():
            panel.text(0.5, 0.5, "Too few games", ha="center", transform=panel.transAxes)
        name_rows(panel, table["card"].to_list())
        panel.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        label = f"Points, when in the top {TOP_CARDS} (95% intervals)"
        finish(panel, f"{short(own.name)}: card impact", label, "x")
    return figure


def colors_plot(own: DeckAnalysis) -> Figure:
    figure, [[supply, early]] = sheet([2.1], [(0.55, 4.4), (5.9, 4.9)])
    names = own.colors["color"].to_list()
    fills = [GAME_COLORS[name] for name in names]
    for column, shift, hatch in (("marks", -0.19, "///"), ("symbols", 0.19, None)):
        places = [place + shift for place in range(len(names))]
        bars = supply.bar(places, own.colors[column], 0.36, color=fills or None, hatch=hatch)
        for bar in bars:
            bar.set_edgecolor(INK)
        supply.bar_label(bars, padding=2)
    supply.set_xticks(range(len(names)), names)
    supply.set_xlim(-0.6, max(len(names), 2) - 0.4)
    supply.margins(y=0.15)
    supply.yaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
    finish(supply, "Marks asked for, against symbols supplied", "Marks are hatched", "y")

    for seat, shift, color in (("play", -0.1, INK), ("draw", 0.1, GOOD)):
        rows = own.early_savings.filter(
            col("games") - col("unfinished") >= _LEAST_GAMES, seat=seat
        ).drop_nulls()
        cells = rows.select(col("cores_saved") + shift, "^win_rate.*$").rows()
        error_bars(early, cells, color, f"on the {seat}", upright=True)
    _from_zero(early)
    early.set_ylim(0, 1)
    early.yaxis.set_major_formatter(PercentFormatter(1))
    label = f"Cores saved in its first {EARLY_TURNS} turns (95% intervals)"
    finish(early, "Win rate by early savings: an association only", label, "y")
    return figure


def affordability_plot(own: DeckAnalysis) -> Figure:
    cards = both_ends(own.cards.sort(col("cost") + col("level_1_cores"), maintain_order=True))
    figure, [panels] = sheet([ROW * max(cards.height, 4)], [(2.6, 4.0), (6.85, 4.0)])
    shown = own.affordability.filter(col("own_turn") <= _HEAT_MAP_TURNS)
    for seat, panel in zip(("play", "draw"), panels, strict=True):
        rows = shown.filter(seat=seat)
        rates = [rows.filter(card_id=card)["affordable_rate"] for card in cards["card_id"]]
        turns = len(rates[0])
        if turns:
            grid = [row.to_list() for row in rates]
            panel.imshow(grid, "BuGn", vmin=0, vmax=2.6, aspect="auto", interpolation="nearest")
        for y, row in enumerate(rates):
            for x, rate in enumerate(row):
                panel.text(x, y, f"{rate:.0%}", ha="center", va="center", size=8)
        panel.set_xticks(range(turns), [str(turn + 1) for turn in range(turns)])
        name_rows(panel, cards["card"].to_list() if seat == "play" else [""] * cards.height)
        finish(panel, f"Chance that a card is affordable, on the {seat}", "By own turn", None)
    return figure


def games_counted(played: int, unfinished: int, *, partial: bool) -> str:
    """For the title of a plot of rates."""
    games = f"{played - unfinished:,} of {played:,}" if unfinished else f"{played:,}"
    return f"{games} games" + (", partial" if partial else "")


def both_ends(cards: pl.DataFrame) -> pl.DataFrame:
    """The rows of a sorted table that a panel has room for."""
    half = _MOST_CARDS // 2
    return cards if cards.height <= _MOST_CARDS else cards.head(half).vstack(cards.tail(half))


def _stack_by(
    axes: Axes, frame: pl.DataFrame, x: str, part: str, amount: str, colors: dict[str, str]
) -> None:
    sums = {(at, name): n for at, name, n in frame.group_by(x, part).agg(pl.sum(amount)).rows()}
    places = sorted(set(frame[x]))
    layers = [
        (name, color, [sums.get((at, name), 0) for at in places])
        for name, color in colors.items()
        if name in frame[part]
    ]
    _stack(axes, places, layers)
    _from_zero(axes)
    axes.yaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))


def _stack(
    axes: Axes, places: Iterable[int], layers: Sequence[Layer], sideways: bool = False
) -> None:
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
            axes.add_collection(PolyCollection(bars, facecolor=color, edgecolor=edge, label=label))
    axes.autoscale_view()


def error_bars(
    axes: Axes,
    rows: Sequence[tuple[float, ...]],
    color: str,
    label: str | None = None,
    upright: bool = False,
) -> None:
    """A row is a place, a value, and the two ends of its interval."""
    if rows:
        places, values, lows, highs = zip(*rows, strict=True)
        (axes.vlines if upright else axes.hlines)(places, lows, highs, color=color, linewidth=1.2)
        x, y = (places, values) if upright else (values, places)
        axes.plot(x, y, "o", color=color, label=label, markersize=3.5)
        ends = (places * 2, lows + highs) if upright else (lows + highs, places * 2)
        axes.plot(*ends, "_" if upright else "|", color=color)


def _from_zero(axes: Axes) -> None:
    axes.set_ylim(0, 1.1 * max(axes.dataLim.y1, 0.1))
    axes.xaxis.set_major_locator(MaxNLocator(12, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
