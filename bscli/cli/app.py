"""The `bs` command. A command's module imports heavy libraries inside its function."""

import io
import sys

import typer

from bscli.cli import (
    analyze,
    bench,
    cards,
    compare,
    decks,
    export,
    optimize,
    replay,
    simulate,
    tournament,
    validate,
)
from bscli.cli.console import complain
from bscli.errors import BsError

INTERNAL_ERROR = 70  # not Python's 1, which here means an illegal deck
INTERRUPTED = 130

app = typer.Typer(
    name="bs",
    help="Deck-building analytics for Battle Spirits (an unofficial fan tool).",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(validate.validate)
app.command()(simulate.simulate)
app.command()(replay.replay)
app.command()(analyze.analyze)
app.command()(compare.compare)
app.command()(tournament.tournament)
app.command()(optimize.optimize)
app.command()(bench.bench)
app.command()(decks.decks)
app.command()(export.export)
app.add_typer(cards.app, name="cards")


def main() -> None:
    # Japanese and Thai names must survive a pipe or a file under any locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except BsError as error:
        complain(str(error))
        sys.exit(error.exit_code)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(BsError.exit_code)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        complain(f"a fault in bs itself: {error!r} (PYTHONDEVMODE=1 shows where)")
        sys.exit(INTERNAL_ERROR)
