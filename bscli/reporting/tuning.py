"""The reports of `bs compare` and `bs optimize`."""

from collections.abc import Mapping

import polars as pl

from bscli.cards.text import plural
from bscli.decks.deck import Deck
from bscli.decks.export import deck_text
from bscli.reporting import wording
from bscli.reporting.pages.page import Page
from bscli.reporting.plots import tuning as plots
from bscli.reporting.report import Report
from bscli.reporting.summary import comparison_summary_of, optimization_summary_of, to_repeat
from bscli.reporting.tables import percent, table
from bscli.reporting.terminal.layout import HEIGHT, fitted, wrapped
from bscli.reporting.wording import number
from bscli.simulation.intervals import Rate
from bscli.simulation.run import Plan
from bscli.tuning.comparison import Comparison
from bscli.tuning.optimization import Optimization
from bscli.tuning.paired import Gain

DECK_FILE = "deck.txt"

_NOISE_ONLY = "An interval covers sampling noise only. Other pilots or opponents may disagree."
_BY_OPPONENT = "Opponent | Share | Games | Before | After | Gain, points"
_MOST_CANDIDATES = 50
_NAME_CELLS = 24  # two of them, a count and an interval make 80 columns


def comparison_report(result: Comparison) -> Report:
    page, summary = _comparison_page(result), comparison_summary_of(result)
    shown = [table(result.changes, "Card | Cost | Before | After")]
    if result.matchups.height > 1:
        rates = {"Before": percent("before", 1), "After": percent("after", 1)}
        shown.append(table(result.matchups, "Opponent | Before | After | Gain, points", rates))
    lines = fitted(wrapped(page.title, *page.lead, _movement(result)), *shown)
    record = summary | to_repeat([result.plan.deck, result.after.deck], result.plan.field)
    return Report(lines, summary, record, result.tables(), page)


def optimization_report(result: Optimization) -> Report:
    new_list = deck_text(result.deck)
    page, summary = _optimization_page(result, new_list), optimization_summary_of(result)
    named = {"Swap": lambda row: wording.swap_name(row, _NAME_CELLS)}
    swaps = table(result.swaps, "Swap | Worth, points", named)
    lines = fitted(wrapped(page.title, *page.lead), swaps, height=HEIGHT - 1)
    record = summary | to_repeat([result.plan.deck, result.deck], result.plan.field)
    return Report(lines, summary, record, result.tables(), page, {DECK_FILE: new_list})


def _comparison_page(result: Comparison) -> Page:
    page = Page(_comparison_headline(result), _comparison_lead(result))
    page.section("Cards that differ")
    changes = table(result.changes, "Card | Number | Type | Cost | Modelled | Before | After")
    page.table("Copies" if changes.rows else "None: the lists are alike", changes)

    page.section(
        "Gain",
        "Both builds played the same shuffles, so the gain is known more closely than either win "
        "rate. Its intervals are widened to allow for stopping at a verdict.",
        _NOISE_ONLY,
    )
    page.plot("gain", lambda: plots.gain_plot(result))
    page.table("By opponent", table(result.matchups, _BY_OPPONENT))

    page.section("Curve and reduction", _movement(result))
    page.plot("curve", lambda: plots.curve_plot(result))
    for own in (result.before, result.after):
        colors = table(own.colors, "Colour | Marks | Symbols | Filled by the field")
        page.table(f"{own.label}: marks and symbols", colors)
    return page


def _optimization_page(result: Optimization, new_list: str) -> Page:
    page = Page(_optimization_headline(result), _optimization_lead(result))
    if result.swaps.is_empty():
        page.section("Swaps", "No swap was adopted.")
    else:
        page.section(
            "Swaps",
            "A swap's worth is what the new list loses when that swap alone is undone. Cards work "
            "together, so the worths need not add up to the gain.",
        )
        page.plot("swaps", lambda: plots.swaps_plot(result))
        page.table("Swaps", table(result.swaps, "Cut | Copies | For | Worth, points"))

    page.section("Gain", "These games had no part in choosing the list.", _NOISE_ONLY)
    page.plot("gain", lambda: plots.gain_plot(result))
    page.table("By opponent", table(result.matchups, _BY_OPPONENT))

    page.section("The new list", f"It is also in {DECK_FILE}.", bullets=new_list.splitlines()[1:])

    page.section(
        "The search",
        "These figures steered the search, and are no measure of its result. A blank is a card "
        "that can never be played. Screening put three copies of a card in place of the deck's "
        "weakest. A card that the pilot does not play gets no figure.",
        *_division(result),
    )
    page.plot("search", lambda: plots.search_plot(result))
    page.table("Steps", table(result.steps, "Cut | For | Gain, points | Adopted", {"For": "added"}))
    cuts = table(result.cuts, "Card | Copies | Games | Worth, points")
    page.table("What to cut, weakest first", cuts, folded=True)
    best = result.candidates.drop_nulls("score").head(_MOST_CANDIDATES)
    screened = table(best, "Card | Number | Type | Cost | Games | Score, points")
    page.table("The best cards in screening", screened, folded=True)
    return page


def _comparison_headline(result: Comparison) -> str:
    a, b = result.before.label, result.after.label
    if result.withheld:
        names = ", ".join(result.unplayed["card"])
        return f"No verdict between {b} and {a}: the pilot does not play {names}"
    verdict = {
        "better": f"{b} is better than {a}",
        "worse": f"{b} is worse than {a}",
        "no different": f"{b} is no different from {a}, within {100 * result.margin:g}",
        "undecided": f"Undecided between {b} and {a}",
    }
    return f"{verdict[result.verdict]}: {_points(result.gain, result.margin)} points"


def _comparison_lead(result: Comparison) -> list[str]:
    before, after = result.before, result.after
    decks = {before.label: before.deck, after.label: after.deck}
    lines = [wording.PARTIAL] if result.partial else []
    lines.append(_rates(result.plan, before.record.win_rate, after.record.win_rate))
    lines += _unplayed(result.unplayed, "not measured")
    if result.withheld:
        lines.append(f"With unplayed cards lying dead, the gap is {_points(result.gain)} points.")
    elif result.verdict == "undecided" and not result.partial:
        lines.append("The games ran out: more --games or a wider --margin may settle it.")
    return lines + _conditions(result.plan, wording.games(result.games, result.unfinished), decks)


def _movement(result: Comparison) -> str:
    """How the curve and the reduction moved."""
    a, b = result.before, result.after
    return (
        f"Mean cost {a.mean_cost:.2f} to {b.mean_cost:.2f}, "
        f"paid {number(a.mean_paid, 2)} to {number(b.mean_paid, 2)}. "
        f"Cores saved a game {a.cores_saved_per_game:.2f} to {b.cores_saved_per_game:.2f}."
    )


def _optimization_headline(result: Optimization) -> str:
    name = result.plan.deck.label
    if result.changes.is_empty():
        return f"Gain for {name}: none. The search kept the list as it was"
    changes = plural(int(result.swaps["copies"].sum()), "change")
    if result.verdict == "none":
        return f"Gain for {name}: none. Measured afresh, {changes} made {_points(result.gain)}"
    return f"{name} gains {_points(result.gain)} points from {changes}"


def _optimization_lead(result: Optimization) -> list[str]:
    plan = result.plan
    lines = ["PARTIAL: the run stopped early, and this is the best list so far."] * result.partial
    measured = f"{plural(2 * len(result.measured_pairs), 'new game')} for each list"
    if result.unfinished:
        both = wording.games(4 * len(result.measured_pairs), result.unfinished)
        measured = f"{both} of the two lists"
    who = "One of the two pilots" if result.screening else "The pilot"
    lines += [
        _rates(plan, result.before, result.after),
        f"Measured on {measured}. "
        f"Screened {result.candidates.height:,} of {plural(result.pool_size, 'card')}.",
        *_unplayed(result.unplayed, "not measured, so left in place", who),
        *_conditions(plan, plural(result.games, "game"), {plan.deck.label: plan.deck}),
    ]
    if screening := result.screening:
        lines.append(
            f"{screening.agents[0].capitalize()} found the swaps in {screening.games:,} games; "
            f"{plan.agents[0]} checked and measured in {result.games - screening.games:,}."
        )
    if plan.deck.format.note:  # what the format does not check may be among the new cards
        lines.append(plan.deck.format.note)
    if check := result.confirmation:
        lines.append(
            f"With the {check.agents[0]} pilot: {check.verdict}, "
            f"{_points(check.gain)} in {wording.games(check.games, check.unfinished)}."
        )
    return lines


def _division(result: Optimization) -> list[str]:
    if not result.screening:
        return []
    return [
        f"Each step's gain is from {' against '.join(result.plan.agents)}. The worths over a blank "
        f"and the scores are from {' against '.join(result.screening.agents)}."
    ]


def _points(gain: Gain, margin: float = 0) -> str:
    return wording.points(gain.value, gain.low, gain.high, margin)


def _rates(plan: Plan, before: Rate, after: Rate) -> str:
    field = plan.field[0].deck.label if len(plan.field) == 1 else f"{len(plan.field)} decks"
    return f"Against {field}: from {wording.rate(before)} to {wording.rate(after)}."


def _unplayed(cards: pl.DataFrame, status: str, who: str = "The pilot") -> list[str]:
    if cards.height > 1:
        names = ", ".join(cards["card"])
        return [f"{who} plays these hardly ever or never, and they are {status}: {names}."]
    return [f"{row['card']} is {status}: {row['reason']}." for row in cards.iter_rows(named=True)]


def _conditions(plan: Plan, games: str, decks: Mapping[str, Deck]) -> list[str]:
    return [
        f"{games} in all, {plan.deck.format.name} format, seed {plan.seed}. "
        "Brackets: 95% intervals.",
        *wording.shares(plan.field),
        *wording.no_metagame([opponent.deck for opponent in plan.field]),
        wording.pilots_and_modelled(plan, decks.values()),
        *wording.gap_lines(decks),
    ]
