"""How a command that writes a report starts, and how it ends."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer

from bscli.analysis import cautions
from bscli.cli.app import INTERRUPTED
from bscli.cli.console import say, say_json, warn
from bscli.cli.interrupts import gentle_interrupt
from bscli.cli.shared import RunOptions
from bscli.reporting.folder import RunFolder
from bscli.simulation.runner import Runner


@contextmanager
def started(
    shared: RunOptions, *name: str
) -> Iterator[tuple[RunFolder, Runner, Callable[[], bool]]]:
    """Yields the run's folder, its workers, and a function that says whether to stop.

    The workers are still starting, so heavy imports cost least at the top of the block.
    """
    folder, runner = RunFolder(shared.out, *name), shared.runner
    cautions.if_slow(warn)
    with gentle_interrupt() as stopped, folder, runner:
        yield folder, runner, stopped


def end_without_report() -> NoReturn:
    warn("interrupted in the first few games, so there is no report")
    raise typer.Exit(INTERRUPTED) from None


def end(
    shared: RunOptions,
    summary: dict[str, object],
    lines: Iterable[str],
    report: Path,
    *,
    partial: bool,
) -> None:
    """Prints the result: the summary with --json, or else the lines."""
    if shared.as_json:
        say_json(summary | {"report": str(report)})
    else:
        for line in (*lines, f"Report: {report}"):
            say(line)
    if partial:
        raise shared.runner.loss or typer.Exit(INTERRUPTED)
