"""From a plan to a published report: what `bs simulate` and `bs analyze` share."""

import gc
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from bscli.analysis import cautions
from bscli.cli import playing
from bscli.cli.app import INTERRUPTED
from bscli.cli.console import warn
from bscli.cli.invocation import Invocation
from bscli.decks.deck import distinct_names
from bscli.reporting.folder import RunFolder
from bscli.simulation.run import Plan, Run, play
from bscli.simulation.runner import Runner
from bscli.simulation.work import collector_paused

if TYPE_CHECKING:
    from bscli.analysis.consistency import Groups
    from bscli.analysis.run import RunAnalysis


def play_and_report(
    plan: Plan,
    invocation: Invocation,
    folder: RunFolder,
    *,
    jobs: int | None,
    scheduler: str | None,
    with_games: bool,
    both_decks: bool = False,
    groups: "Groups | None" = None,
) -> tuple["RunAnalysis", Path]:
    cautions.if_slow(warn)
    runner = Runner(jobs, scheduler=scheduler)
    with playing.gentle_interrupt() as stopped, folder, runner:
        # The workers start while these load. Collecting garbage would add a third to the time.
        with collector_paused():
            from bscli.analysis.run import analyze_run
            from bscli.reporting.progress import progress_bar
            from bscli.reporting.run_report import write_report
            from bscli.reporting.spreadsheet import games_csv

            gc.freeze()
        names = distinct_names([plan.deck, *(opponent.deck for opponent in plan.field)])[1:]
        rows = games_csv(folder.draft / "games.csv", names) if with_games else nullcontext()
        with rows as on_rows, progress_bar() as on_progress:
            run = play(plan, runner, on_progress=on_progress, on_rows=on_rows, stopped=stopped)
        if not run.games:
            warn("interrupted before the first game, so there is no report")
            raise typer.Exit(INTERRUPTED)
        analysis = analyze_run(run, both_decks=both_decks, groups=groups)
        command, replays = invocation.to_repeat(run), invocation.to_replay(analysis)
        with collector_paused():
            write_report(analysis, folder.draft, command=command, replays=replays, warn=warn)
        path = folder.publish()
    cautions.of_record(analysis.decks[0].record, None if run.partial else plan.precision, warn)
    return analysis, path


def exit_if_partial(run: Run) -> None:
    if run.partial:
        raise typer.Exit(INTERRUPTED)
