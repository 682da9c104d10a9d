"""Writes a run's files: CSV tables, plots, the page and run.json."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import polars as pl

from bscli.analysis.run import RunAnalysis, tables_of
from bscli.cards.catalogue import load_catalogue
from bscli.cards.facts import facts_of
from bscli.decks.deck import Deck
from bscli.reporting import plots, wording
from bscli.reporting.folder import RECORD
from bscli.reporting.page import VERSION, render_page
from bscli.reporting.sections import run_sections
from bscli.reporting.spreadsheet import write_csv
from bscli.reporting.style import plot_style, png
from bscli.reporting.summary import summary_of

PAGE = "report.html"


def write_report(
    analysis: RunAnalysis,
    folder: Path,
    *,
    command: str,
    replays: Sequence[str],
    warn: Callable[[str], None],
) -> None:
    """`command` repeats the run, and `replays` tell its notable games."""
    with plot_style(warn):
        images = _draw(analysis)
    page = render_page(
        wording.headline(analysis),
        [*wording.conditions(analysis), *wording.course(analysis)],
        run_sections(analysis, images, replays),
        command,
    )
    write_files(folder, tables_of(analysis), images, page, command, _record(analysis))


def write_files(
    folder: Path,
    tables: Mapping[str, pl.DataFrame],
    images: Mapping[str, bytes],
    page: str,
    command: str,
    record: Mapping[str, object],
) -> None:
    """`record` is what run.json holds besides the version and the command."""
    for name, frame in tables.items():
        write_csv(frame, folder / f"{name}.csv")
    for name, image in images.items():
        (folder / f"{name}.png").write_bytes(image)
    (folder / PAGE).write_text(page, "utf-8", errors="replace")
    whole = {"version": VERSION, "command": command, **record}
    text = json.dumps(whole, ensure_ascii=False, indent=2)
    (folder / RECORD).write_text(text + "\n", "utf-8", errors="replace")


def _draw(analysis: RunAnalysis) -> dict[str, bytes]:
    figures = {
        "result": plots.result_plot(analysis),
        "impact": plots.impact_plot(analysis),
        "curve": plots.curve_plot(analysis),
        "turns": plots.turns_plot(analysis),
        "reduction": plots.reduction_plot(analysis),
    }
    if len(analysis.decks) == 1:
        figures["colors"] = plots.colors_plot(analysis.decks[0])
        figures["affordability"] = plots.affordability_plot(analysis.decks[0])
    return {name: png(figure) for name, figure in figures.items()}


def _record(analysis: RunAnalysis) -> dict[str, object]:
    plan = analysis.run.plan
    decks = [plan.deck, *(opponent.deck for opponent in plan.field)]
    return {
        **summary_of(analysis.run),
        "precision": plan.precision and 100 * plan.precision,
        **lists_of(decks),
    }


def lists_of(decks: Sequence[Deck]) -> dict[str, object]:
    """What run.json keeps of the decks, so that a run can be repeated without their files."""
    bundled = load_catalogue()
    cards = dict.fromkeys(card for deck in decks for card in deck.cards)
    return {
        "lists": [_list(deck) for deck in decks],
        "own_cards": [facts_of(card) for card in cards if bundled.get(card.id) != card],
    }


def _list(deck: Deck) -> dict[str, object]:
    lines = [f"{copies} {card.id} {card.name}" for card, copies in deck.copies().items()]
    return {"name": deck.name, "lines": lines}
