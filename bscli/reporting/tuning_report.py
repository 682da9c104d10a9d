"""Writes the files of a comparison and of a search."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import polars as pl

from bscli.decks.deck import Deck
from bscli.decks.export import deck_text
from bscli.reporting import tuning
from bscli.reporting.files import lists_of, write_files
from bscli.reporting.pages.page import Cell, PageTable, Section, page_table, render_page
from bscli.reporting.pages.run import Columns, games_columns, number_cell, percent_cell, rate_cell
from bscli.reporting.plots import tuning as tuning_plots
from bscli.reporting.plots.style import plot_style, png
from bscli.reporting.tuning_summary import comparison_summary_of, optimization_summary_of
from bscli.reporting.wording import number
from bscli.simulation.run import Plan
from bscli.tuning.comparison import Comparison
from bscli.tuning.optimization import Optimization

DECK_FILE = "deck.txt"

_NOISE_ONLY = "An interval covers sampling noise only. Other pilots or opponents may disagree."
_MOST_CANDIDATES = 50


def write_comparison(
    result: Comparison, folder: Path, *, command: str, warn: Callable[[str], None]
) -> None:
    rates = result.before.record.win_rate, result.after.record.win_rate
    with plot_style(warn):
        gain = tuning_plots.gain_plot(
            result.matchups, rates, result.gain, result.margin, withheld=result.withheld
        )
        images = {
            "gain": png(gain),
            "curve": png(tuning_plots.curve_plot(result)),
        }
    tables = result.tables()
    colors: Columns = {"Deck": "deck", "Colour": "color", "Marks": "marks", "Symbols": "symbols"}
    colors["Filled by the field"] = percent_cell("filled_rate")
    sections = [
        Section("Cards that differ", tables=[_changes(result.changes)]),
        Section(
            "Gain",
            [
                "Both builds played the same shuffles, so the gain is known more closely than "
                "either win rate. Its intervals are widened to allow for stopping at a verdict.",
                _NOISE_ONLY,
            ],
            plots=[images["gain"]],
            tables=[_matchups(result.matchups)],
        ),
        Section(
            "Curve and reduction",
            [tuning.movement(result)],
            plots=[images["curve"]],
            tables=[page_table("Marks and symbols", tables["colors"], colors)],
        ),
    ]
    page = render_page(
        tuning.comparison_headline(result), tuning.comparison_lead(result), sections, command
    )
    record = comparison_summary_of(result) | _lists(result.plan, result.after.deck)
    write_files(folder, tables, images, page, command, record)


def write_optimization(
    result: Optimization, folder: Path, *, command: str, warn: Callable[[str], None]
) -> None:
    new_list = deck_text(result.deck)
    (folder / DECK_FILE).write_text(new_list, "utf-8")
    rates = result.before, result.after
    with plot_style(warn):
        images = {
            "gain": png(tuning_plots.gain_plot(result.matchups, rates, result.gain)),
            "search": png(tuning_plots.search_plot(result)),
        }
        if result.swaps.height:
            images["swaps"] = png(tuning_plots.swaps_plot(result))
    tables = result.tables()
    page = render_page(
        tuning.optimization_headline(result),
        tuning.optimization_lead(result),
        _optimization_sections(result, images, new_list.splitlines()[1:]),
        command,
    )
    record = optimization_summary_of(result) | _lists(result.plan, result.deck)
    write_files(folder, tables, images, page, command, record)


def _optimization_sections(
    result: Optimization, images: Mapping[str, bytes], lines: Sequence[str]
) -> list[Section]:
    swaps: Columns = {"Cut": "cut", "Copies": "copies", "For": lambda r: r["added"] or "nothing"}
    cuts: Columns = {"Card": "card", "Copies": "copies", "Games": number_cell("games", 0)}
    worth = {"Worth, points": _points("worth")}
    candidates: Columns = {"Card": "card", "Number": "card_id", "Type": "type", "Cost": "cost"}
    candidates["Games"] = number_cell("games", 0)
    candidates["Score, points"] = lambda row: number(row["score"] and 100 * row["score"])
    steps: Columns = {"Cut": "cut", "For": "added", "Gain, points": _points("gain")}
    steps["Adopted"] = lambda row: "yes" if row["adopted"] else "no"
    unchanged = Section("Swaps", ["No swap was adopted."])
    return [
        unchanged
        if result.swaps.is_empty()
        else Section(
            "Swaps",
            [
                "A swap's worth is what the new list loses when that swap alone is undone. Cards "
                "work together, so the worths need not add up to the gain."
            ],
            plots=[images["swaps"]],
            tables=[page_table("Swaps", result.swaps, swaps | worth)],
        ),
        Section(
            "Gain",
            ["These games had no part in choosing the list.", _NOISE_ONLY],
            plots=[images["gain"]],
            tables=[_matchups(result.matchups)],
        ),
        Section("The new list", [f"It is also in {DECK_FILE}."], lines),
        Section(
            "The search",
            [
                "These figures steered the search, and are no measure of its result. A blank is a "
                "card that can never be played. Screening put three copies of a card in place of "
                "the deck's weakest. A card that the pilot does not play gets no figure."
            ],
            plots=[images["search"]],
            tables=[
                page_table("Steps", result.steps, steps),
                page_table("What to cut, weakest first", result.cuts, cuts | worth, folded=True),
                page_table(
                    "The best cards in screening",
                    result.candidates.drop_nulls("score").head(_MOST_CANDIDATES),
                    candidates,
                    folded=True,
                ),
            ],
        ),
    ]


def _points(column: str) -> Cell:
    return lambda row: tuning.points_in(row, column)


def _changes(changes: pl.DataFrame) -> PageTable:
    columns = {"Card": "card", "Number": "card_id"}
    columns |= {name.capitalize(): name for name in ("type", "cost", "modelled", "before", "after")}
    return page_table("Copies" if changes.height else "None: the lists are alike", changes, columns)


def _matchups(matchups: pl.DataFrame) -> PageTable:
    columns: Columns = {
        "Opponent": "opponent",
        "Share": percent_cell("share"),
        **games_columns(matchups),
        "Before": rate_cell("before"),
        "After": rate_cell("after"),
        "Gain, points": _points("gain"),
    }
    return page_table("By opponent", matchups, columns)


def _lists(plan: Plan, variant: Deck) -> dict[str, object]:
    return lists_of([plan.deck, variant, *(opponent.deck for opponent in plan.field)])
