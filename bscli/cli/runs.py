"""From a plan to a published report: what `bs simulate` and `bs analyze` share."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from bscli.analysis import cautions
from bscli.cli import frame
from bscli.cli.console import warn
from bscli.cli.invocation import Invocation
from bscli.cli.shared import RunOptions
from bscli.decks.deck import distinct_names
from bscli.simulation.run import Plan, play

if TYPE_CHECKING:
    from bscli.analysis.consistency import Groups
    from bscli.analysis.run import RunAnalysis


def play_and_report(
    plan: Plan,
    invocation: Invocation,
    shared: RunOptions,
    name: Sequence[str],
    *,
    with_games: bool,
    both_decks: bool = False,
    groups: "Groups | None" = None,
) -> tuple["RunAnalysis", Path]:
    with frame.started(shared, *name) as (folder, runner, stopped):
        from bscli.analysis.run import analyze_run
        from bscli.reporting.run_report import write_report
        from bscli.reporting.spreadsheet import games_csv
        from bscli.reporting.terminal.progress import progress_bar

        names = distinct_names([plan.deck, *(opponent.deck for opponent in plan.field)])[1:]
        rows = games_csv(folder.draft / "games.csv", names) if with_games else nullcontext()
        with rows as on_rows, progress_bar() as on_progress:
            run = play(plan, runner, on_progress=on_progress, on_rows=on_rows, stopped=stopped)
        if not run.games:
            frame.end_without_report()
        analysis = analyze_run(run, both_decks=both_decks, groups=groups)
        command, replays = invocation.to_repeat(run), invocation.to_replay(analysis)
        write_report(analysis, folder.draft, command=command, replays=replays, warn=warn)
        path = folder.publish()
    cautions.of_record(analysis.decks[0].record, None if run.partial else plan.precision, warn)
    return analysis, path
