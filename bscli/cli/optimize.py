"""`bs optimize`"""

import shlex
import sys
from typing import Annotated

import typer

from bscli.cards.text import plural
from bscli.cli import options
from bscli.cli.console import warn
from bscli.cli.invocation import repeated, typed
from bscli.cli.shared import RunOptions, with_shared_options
from bscli.decks.deck_list import MAX_CARDS
from bscli.errors import BsError
from bscli.simulation.field import shares_by_source
from bscli.simulation.settings import AgentName
from bscli.tuning import settings

_POOL_HELP = "Add only cards from this list, folder or bundled deck. Repeatable: counts add up."
_KEEP_HELP = "Cut no copy of this card. Repeatable."
_CHANGES_HELP = "The most copies to cut. By default there is no limit."
_GAMES_HELP = "The budget, for the search and the measure of its gain together."
_CONFIRM_HELP = "Check the gain with this pilot, such as search."
_CONFIRM_GAMES_HELP = (
    f"The most games for --confirm to play. By default {settings.CONFIRM_GAMES:,}."
)

GamesOption = Annotated[
    int,
    options.games_option(_GAMES_HELP, settings.LEAST_OPTIMIZE_GAMES, settings.MOST_OPTIMIZE_GAMES),
]


@with_shared_options
def optimize(
    shared: RunOptions,
    deck: options.DeckArgument,
    against: options.AgainstOption = None,
    pool: Annotated[list[str] | None, options.deck_option("LIST", _POOL_HELP)] = None,
    keep: Annotated[list[str] | None, typer.Option(metavar="CARD", help=_KEEP_HELP)] = None,
    max_changes: Annotated[
        int | None, typer.Option(min=1, max=MAX_CARDS, metavar="N", help=_CHANGES_HELP)
    ] = None,
    games: GamesOption = settings.OPTIMIZE_GAMES,
    confirm: Annotated[AgentName | None, typer.Option(help=_CONFIRM_HELP)] = None,
    confirm_games: Annotated[int | None, options.games_option(_CONFIRM_GAMES_HELP)] = None,
) -> None:
    """Search for swaps that raise a deck's win rate against a field.

    Example: bs optimize sd03 --max-changes 6 --keep "Brave Draw"
    """
    from bscli.cli import frame
    from bscli.simulation.planning import confirming_agents, new_plan
    from bscli.tuning.edits import kept_cards, read_collection

    if confirm_games and not confirm:
        raise BsError("--confirm-games needs --confirm, such as --confirm search")
    confirm_games = confirm_games or settings.CONFIRM_GAMES
    checkers = confirm and confirming_agents(confirm, shared.agents, shared.opponent_agent)
    [own], field = shared.with_field([deck], shares_by_source(against or ()))
    shared.refuse_gaps([own], field)
    kept = kept_cards(own, keep or (), shared.catalogue)
    collection = read_collection(pool, own, shared.catalogue, warn) if pool else None
    plan = new_plan(own, field, shared.agents, shared.seed, games, None)
    words = ["bs", "optimize", *typed(deck), *repeated("--against", against)]
    words += [*repeated("--pool", pool), *repeated("--keep", keep)]
    words += ["--max-changes", str(max_changes)] if max_changes else []
    words += ["--confirm", confirm, "--confirm-games", str(confirm_games)] if confirm else []
    command = shlex.join([*words, "--games", str(games), "--seed", str(plan.seed), *shared.words()])

    with frame.started(shared, "optimize", own.name) as (folder, runner, stopped):
        from bscli.reporting.terminal.progress import progress_bar
        from bscli.reporting.tuning import optimization_summary
        from bscli.reporting.tuning_report import DECK_FILE, write_optimization
        from bscli.reporting.tuning_summary import optimization_summary_of
        from bscli.tuning import optimization

        with progress_bar() as bar:
            result = optimization.optimize(
                plan,
                runner,
                catalogue=shared.catalogue,
                collection=collection,
                keep=kept,
                max_changes=max_changes,
                language=shared.lang,
                on_progress=bar,
                stopped=stopped,
            )
        if checkers:
            with progress_bar("games at most") as bar:
                result = optimization.confirm(
                    result,
                    checkers,
                    runner,
                    games=confirm_games,
                    on_estimate=_tell_estimate,
                    on_progress=bar,
                    stopped=stopped,
                )
        write_optimization(result, folder.draft, command=command, warn=warn)
        path = folder.publish()
    result.caution(warn, wanted_confirmation=bool(confirm))
    summary = optimization_summary_of(result) | {"deck_file": str(path / DECK_FILE)}
    lines = [*optimization_summary(result), f"List: {path / DECK_FILE}"]
    frame.end(shared, summary, lines, path, partial=result.partial)


def _tell_estimate(seconds: float) -> None:
    count, unit = (seconds, "second") if seconds < 100 else (seconds / 60, "minute")
    time = plural(max(round(count), 1), unit)
    print(f"Confirming should take {time} at most. Ctrl-C keeps the list.", file=sys.stderr)
