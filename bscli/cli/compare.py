"""`bs compare`"""

import shlex
from typing import Annotated

import typer

from bscli.cli import options
from bscli.cli.console import warn
from bscli.cli.invocation import repeated, typed
from bscli.cli.shared import RunOptions, with_shared_options
from bscli.errors import BsError
from bscli.simulation.field import shares_by_source
from bscli.simulation.settings import POINTS
from bscli.tuning.settings import COMPARE_GAMES, DEFAULT_MARGIN

_B_HELP = "The other build. Leave it out if you give --swap."
_SWAP_HELP = "Make B from A by this change. Repeatable."
_MARGIN_HELP = "Builds this close are called no different."
_GAMES_HELP = "The most games to play, counting both builds' games."


@with_shared_options
def compare(
    shared: RunOptions,
    a: options.FirstDeckArgument,
    b: Annotated[str | None, options.deck_argument("B", _B_HELP)] = None,
    swap: Annotated[
        list[str] | None, typer.Option(metavar="'2 OLD -> 2 NEW'", help=_SWAP_HELP)
    ] = None,
    against: options.AgainstOption = None,
    margin: Annotated[
        float, typer.Option(min=POINTS[0], max=POINTS[1], metavar="POINTS", help=_MARGIN_HELP)
    ] = DEFAULT_MARGIN,
    games: Annotated[int, options.games_option(_GAMES_HELP)] = COMPARE_GAMES,
) -> None:
    """Tell whether build B is better than build A.

    Both play a field on the same shuffles.

    Example: bs compare sd03 --swap "2 Blue Splash -> 2 Goradon" --against sd07a
    """
    from bscli.cli import frame
    from bscli.simulation.planning import new_plan
    from bscli.tuning.edits import swapped

    if (b is None) != bool(swap):
        raise BsError("give either a second deck or --swap")
    builds = [a] if b is None else [a, b]
    decks, field = shared.with_field(builds, shares_by_source(against or ()))
    deck, variant = decks[0], decks[-1]
    if swap:
        variant = swapped(
            deck,
            swap,
            shared.catalogue,
            language=shared.lang,
            allow_illegal=shared.allow_illegal,
            warn=warn,
        )
    shared.refuse_gaps([deck, variant], field)
    plan = new_plan(deck, field, shared.agents, shared.seed, games, None)
    words = ["bs", "compare", *typed(*builds)]
    words += [*repeated("--swap", swap), *repeated("--against", against)]
    words += ["--margin", f"{margin:g}", "--games", str(games), "--seed", str(plan.seed)]
    command = shlex.join([*words, *shared.words()])

    with frame.started(shared, "compare", variant.name) as (folder, runner, stopped):
        from bscli.reporting.terminal.progress import progress_bar
        from bscli.reporting.tuning import comparison_summary
        from bscli.reporting.tuning_report import write_comparison
        from bscli.reporting.tuning_summary import comparison_summary_of
        from bscli.tuning import comparison
        from bscli.tuning.trials import StoppedError

        try:
            with progress_bar("games at most") as bar:
                result = comparison.compare(
                    plan, variant, runner, margin=margin, on_progress=bar, stopped=stopped
                )
        except StoppedError:
            frame.end_without_report()
        write_comparison(result, folder.draft, command=command, warn=warn)
        path = folder.publish()
    result.caution(warn)
    summary, lines = comparison_summary_of(result), comparison_summary(result)
    frame.end(shared, summary, lines, path, partial=result.partial)
