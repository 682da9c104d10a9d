"""The host of a job that has a report: its folder, its progress bar, Ctrl-C, and its ending."""

import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from importlib import import_module
from typing import TYPE_CHECKING, Any, Self

import typer

from bscli.cards.text import plural
from bscli.cli.console import Terminal, say, say_json, warn
from bscli.cli.shared import RunOptions
from bscli.decks.deck import distinct_names
from bscli.errors import INTERRUPTED, StoppedError
from bscli.reporting.folder import RunFolder

if TYPE_CHECKING:
    from bscli.simulation.run import OnRows, Plan
    from bscli.simulation.runner import Runner


class Run(Terminal):
    """In the block, call the job and write into `folder.draft`. Leaving it publishes that."""

    def __init__(self, shared: RunOptions, *, games_csv: bool = False) -> None:
        self.options = shared.for_job(self)
        self._shared, self._games_csv = shared, games_csv
        self._held = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: Any) -> None:
        if kind is None:
            with self._held:
                self.path = self.folder.publish()
            return
        self._held.__exit__(kind, *details)
        if kind is StoppedError:
            warn("interrupted in the first few games, so there is no report")
            raise typer.Exit(INTERRUPTED) from None

    def end(self, summary: dict[str, object], lines: Iterable[str]) -> None:
        """Prints the result: the summary with --json, or else the lines."""
        if self._shared.as_json:
            say_json(summary | {"report": str(self.path)})
        else:
            say(*lines, f"Report: {self.path}")
        if summary["partial"]:
            raise self._runner.loss or typer.Exit(INTERRUPTED)

    @contextmanager
    def playing(self, runner: "Runner", *title: str) -> Iterator[None]:
        """The first Ctrl-C ends play and keeps the games so far. A second stops at once."""

        def note(*_: object) -> None:
            runner.stopped = lambda: True
            signal.signal(signal.SIGINT, previous)

        folder = RunFolder(self._shared.out, *title)
        previous = signal.signal(signal.SIGINT, note)
        self._held.callback(signal.signal, signal.SIGINT, previous)
        self.folder = self._held.enter_context(folder)
        self._runner = self._held.enter_context(runner)
        import_module("bscli.reporting.plots.style")  # costs least while the workers start
        yield

    @contextmanager
    def progress(self, runner: "Runner", unit: str = "games") -> Iterator[None]:
        from bscli.reporting.terminal.progress import progress_bar

        with progress_bar(unit) as runner.on_progress:
            yield

    def rows(self, plan: "Plan") -> AbstractContextManager["OnRows | None"]:
        from bscli.reporting.spreadsheet import games_csv

        names = distinct_names([plan.deck, *(opponent.deck for opponent in plan.field)])[1:]
        return (
            games_csv(self.folder.draft / "games.csv", names) if self._games_csv else nullcontext()
        )

    def confirming(self, seconds: float) -> None:
        count, unit = (seconds, "second") if seconds < 100 else (seconds / 60, "minute")
        time = plural(max(round(count), 1), unit)
        print(f"Confirming should take {time} at most. Ctrl-C keeps the list.", file=sys.stderr)
