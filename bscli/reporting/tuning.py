"""A comparison and a search in words: for the terminal and the page."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl
from rich.cells import cell_len

from bscli.cards.text import plural
from bscli.decks.deck import Deck
from bscli.reporting import wording
from bscli.reporting.plots.style import short
from bscli.reporting.terminal.run import HEIGHT, table, wrapped
from bscli.reporting.wording import number, percent
from bscli.simulation.intervals import Rate
from bscli.simulation.run import Plan
from bscli.tuning.comparison import Comparison
from bscli.tuning.optimization import Optimization
from bscli.tuning.paired import Gain

_LEAST_ROWS = 3
_NAME_CELLS = 24  # two of them, a count and an interval make 80 columns

Listing = tuple[Sequence[str], Sequence[Sequence[object]]]  # a header, and rows


def points(gain: Gain, margin: float = 0) -> str:
    return wording.points(gain.value, gain.low, gain.high, margin)


def points_in(row: Mapping[str, Any], column: str) -> str:
    return wording.points(row[column], row[f"{column}_low"], row[f"{column}_high"])


def comparison_headline(result: Comparison) -> str:
    a, b = result.before.name, result.after.name
    if result.withheld:
        names = ", ".join(result.unplayed["card"])
        return f"No verdict between {b} and {a}: the pilot does not play {names}"
    verdict = {
        "better": f"{b} is better than {a}",
        "worse": f"{b} is worse than {a}",
        "no different": f"{b} is no different from {a}, within {100 * result.margin:g}",
        "undecided": f"Undecided between {b} and {a}",
    }
    return f"{verdict[result.verdict]}: {points(result.gain, result.margin)} points"


def comparison_lead(result: Comparison) -> list[str]:
    before, after = result.before, result.after
    decks = {before.name: before.deck, after.name: after.deck}
    lines = [wording.PARTIAL] if result.partial else []
    lines.append(_rates(result.plan, before.record.win_rate, after.record.win_rate))
    lines += _unplayed(result.unplayed, "not measured")
    if result.withheld:
        lines.append(f"With unplayed cards lying dead, the gap is {points(result.gain)} points.")
    elif result.verdict == "undecided" and not result.partial:
        lines.append("The games ran out: more --games or a wider --margin may settle it.")
    return lines + _conditions(result.plan, wording.games(result.games, result.unfinished), decks)


def movement(result: Comparison) -> str:
    """How the curve and the reduction moved."""
    a, b = result.before, result.after
    return (
        f"Mean cost {a.mean_cost:.2f} to {b.mean_cost:.2f}, "
        f"paid {number(a.mean_paid, 2)} to {number(b.mean_paid, 2)}. "
        f"Cores saved a game {a.cores_saved_per_game:.2f} to {b.cores_saved_per_game:.2f}."
    )


def comparison_summary(result: Comparison) -> list[str]:
    lines = wrapped(comparison_headline(result), *comparison_lead(result), movement(result))
    changes = result.changes.select("card", "cost", "before", "after").rows()
    opponents = [
        (r["opponent"], percent(r["before"], 1), percent(r["after"], 1), points_in(r, "gain"))
        for r in result.matchups.iter_rows(named=True)
    ]
    return _fitted(
        lines,
        (("Card", "Cost", "Before", "After"), changes),
        (("Opponent", "Before", "After", "Gain, points"), opponents if len(opponents) > 1 else []),
    )


def optimization_headline(result: Optimization) -> str:
    name = result.plan.deck.name
    if result.changes.is_empty():
        return f"Gain for {name}: none. The search kept the list as it was"
    changes = plural(int(result.swaps["copies"].sum()), "change")
    if result.verdict == "none":
        return f"Gain for {name}: none. Measured afresh, {changes} made {points(result.gain)}"
    return f"{name} gains {points(result.gain)} points from {changes}"


def optimization_lead(result: Optimization) -> list[str]:
    plan = result.plan
    lines = ["PARTIAL: the run stopped early, and this is the best list so far."] * result.partial
    measured = f"{plural(2 * len(result.measured_pairs), 'new game')} for each list"
    if result.unfinished:
        both = wording.games(4 * len(result.measured_pairs), result.unfinished)
        measured = f"{both} of the two lists"
    lines += [
        _rates(plan, result.before, result.after),
        f"Measured on {measured}. "
        f"Screened {result.candidates.height:,} of {plural(result.pool_size, 'card')}.",
        *_unplayed(result.unplayed, "not measured, so left in place"),
        *_conditions(plan, plural(result.games, "game"), {plan.deck.name: plan.deck}),
    ]
    if plan.deck.format.note:  # what the format does not check may be among the new cards
        lines.append(plan.deck.format.note)
    if check := result.confirmation:
        lines.append(
            f"With the {check.agents[0]} pilot: {check.verdict}, "
            f"{points(check.gain)} in {wording.games(check.games, check.unfinished)}."
        )
    return lines


def swap_name(row: Mapping[str, Any], cells: int) -> str:
    """Each name has `cells`, and what the other leaves of its own."""
    names = [row[side] or "nothing" for side in ("cut", "added")]
    room = max(cells, 2 * cells - min(map(cell_len, names)))
    cut, added = (short(name, room) for name in names)
    return f"{row['copies']} {cut} -> {added}"


def optimization_summary(result: Optimization) -> list[str]:
    swaps = [
        (swap_name(row, _NAME_CELLS), points_in(row, "worth"))
        for row in result.swaps.iter_rows(named=True)
    ]
    lines = wrapped(optimization_headline(result), *optimization_lead(result))
    return _fitted(lines, (("Swap", "Worth, points"), swaps), height=HEIGHT - 1)


def _rates(plan: Plan, before: Rate, after: Rate) -> str:
    field = plan.field[0].deck.name if len(plan.field) == 1 else f"{len(plan.field)} decks"
    return f"Against {field}: from {wording.rate(before)} to {wording.rate(after)}."


def _unplayed(cards: pl.DataFrame, status: str) -> list[str]:
    if cards.height > 1:
        names = ", ".join(cards["card"])
        return [f"The pilot plays these hardly ever or never, and they are {status}: {names}."]
    return [f"{row['card']} is {status}: {row['reason']}." for row in cards.iter_rows(named=True)]


def _conditions(plan: Plan, games: str, decks: Mapping[str, Deck]) -> list[str]:
    return [
        f"{games} in all, {plan.deck.format.name} format, seed {plan.seed}. "
        "Brackets: 95% intervals.",
        *wording.shares(plan.field),
        wording.pilots_and_modelled(plan, decks.values()),
        *wording.gap_lines(decks),
    ]


def _fitted(lines: list[str], *listings: Listing, height: int = HEIGHT) -> list[str]:
    """The lines and then the tables, with the longest cut short until they fit one screen."""
    shown = [listing for listing in listings if listing[1]]
    sizes = [len(rows) for _, rows in shown]
    while len(lines) + 2 * len(shown) + sum(sizes) > height and max(sizes, default=0) > _LEAST_ROWS:
        sizes[sizes.index(max(sizes))] -= 1
    for (header, rows), size in zip(shown, sizes, strict=True):
        if size == len(rows):
            lines = [*lines, "", *table(header, rows)]
        else:
            more = f"and {len(rows) - size + 1} more in the report"
            lines = [*lines, "", *table(header, rows[: size - 1]), more]
    return lines
