"""The report of `bs simulate` and `bs analyze`."""

from collections.abc import Callable, Sequence
from pathlib import Path

from bscli.analysis.run import RunAnalysis, tables_of
from bscli.reporting import wording
from bscli.reporting.files import lists_of, write_files
from bscli.reporting.pages.page import render_page
from bscli.reporting.pages.run import run_sections
from bscli.reporting.plots import run as plots
from bscli.reporting.plots.style import plot_style, png
from bscli.reporting.summary import summary_of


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
