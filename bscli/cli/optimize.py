"""`bs optimize`"""

import gc
import shlex
import sys
from typing import Annotated

import typer

from bscli.cards.text import plural
from bscli.cli import options
from bscli.cli.app import INTERRUPTED
from bscli.cli.console import say, say_json, warn
from bscli.cli.inputs import open_catalogue, playable_decks
from bscli.cli.invocation import shared_options
from bscli.decks.deck_list import MAX_CARDS
from bscli.simulation.settings import MAX_GAMES, AgentName
from bscli.tuning import settings

_POOL_HELP = "Add only cards from this list, folder or bundled deck. Repeatable: counts add up."
_KEEP_HELP = "Cut no copy of this card. Repeatable."
_CHANGES_HELP = "The most copies to cut. By default there is no limit."
_GAMES_HELP = "The budget, for the search and the measure of its gain together."
_CONFIRM_HELP = "Check the gain with this pilot, such as search."
_CONFIRM_GAMES_HELP = "The most games for --confirm to play."

GamesOption = Annotated[
    int,
    typer.Option(
        min=settings.LEAST_OPTIMIZE_GAMES,
        max=settings.MOST_OPTIMIZE_GAMES,
        metavar="N",
        help=_GAMES_HELP,
    ),
]


def optimize(
    deck: options.DeckArgument,
    against: options.AgainstOption = None,
    pool: Annotated[list[str] | None, options.deck_option("LIST", _POOL_HELP)] = None,
    keep: Annotated[list[str] | None, typer.Option(metavar="CARD", help=_KEEP_HELP)] = None,
    max_changes: Annotated[
        int | None, typer.Option(min=1, max=MAX_CARDS, metavar="N", help=_CHANGES_HELP)
    ] = None,
    games: GamesOption = settings.OPTIMIZE_GAMES,
    confirm: Annotated[AgentName | None, typer.Option(help=_CONFIRM_HELP)] = None,
    confirm_games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, metavar="N", help=_CONFIRM_GAMES_HELP)
    ] = settings.CONFIRM_GAMES,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    scheduler: options.SchedulerOption = None,
    agent: options.AgentOption = "heuristic",
    opponent_agent: options.OpponentAgentOption = None,
    out: options.OutOption = None,
    strict: options.StrictOption = False,
    deck_format: options.FormatOption = None,
    allow_illegal: options.AllowIllegalOption = False,
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
    as_json: options.JsonOption = False,
) -> None:
    """Search for swaps that raise a deck's win rate against a field.

    Example: bs optimize sd03 --max-changes 6 --keep "Brave Draw"
    """
    from bscli.analysis import cautions
    from bscli.cli import playing
    from bscli.reporting.folder import RunFolder
    from bscli.simulation.field import field_of, shares_by_source
    from bscli.simulation.planning import chosen_agents, confirming_agents, new_plan
    from bscli.simulation.runner import Runner
    from bscli.simulation.work import collector_paused
    from bscli.tuning.edits import kept_cards, read_collection

    agents = chosen_agents(agent, opponent_agent)
    checkers = confirm and confirming_agents(confirm, agents, opponent_agent)
    shares = shares_by_source(against or ())
    own, *others = playable_decks(
        [deck, *shares],
        cards=cards,
        aliases=aliases,
        deck_format=deck_format,
        lang=lang,
        allow_illegal=allow_illegal,
    )
    catalogue = open_catalogue(cards, aliases if keep or pool else None)
    field = field_of(own, others, shares, catalogue, lang)
    if strict:
        playing.refuse_gaps([own, *(opponent.deck for opponent in field)])
    kept = kept_cards(own, keep or (), catalogue)
    collection = read_collection(pool, own, catalogue, warn) if pool else None
    plan = new_plan(own, field, agents, seed, games, None)
    words = ["bs", "optimize", deck]
    for flag, values in (("--against", against), ("--pool", pool), ("--keep", keep)):
        words += [f"{flag}={value}" for value in values or ()]
    words += ["--max-changes", str(max_changes)] if max_changes else []
    words += ["--confirm", confirm, "--confirm-games", str(confirm_games)] if confirm else []
    words += ["--games", str(games), "--seed", str(plan.seed)]
    words += shared_options(agent, opponent_agent, deck_format, cards, aliases, allow_illegal)

    folder, runner = RunFolder(out, "optimize", own.name), Runner(jobs, scheduler=scheduler)
    cautions.if_slow(warn)
    with playing.gentle_interrupt() as stopped, folder, runner:
        with collector_paused():  # the workers start while these load
            from bscli.reporting.progress import progress_bar
            from bscli.reporting.tuning import optimization_summary, optimization_summary_of
            from bscli.reporting.tuning_report import DECK_FILE, write_optimization
            from bscli.tuning import optimization

            gc.freeze()
        with progress_bar() as bar:
            result = optimization.optimize(
                plan,
                runner,
                catalogue=catalogue,
                collection=collection,
                keep=kept,
                max_changes=max_changes,
                language=lang,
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
        write_optimization(result, folder.draft, command=shlex.join(words), warn=warn)
        path = folder.publish()
    result.caution(warn)
    if confirm and not result.confirmation:
        warn(f"--confirm was left out: {'interrupted' if result.partial else 'there is no gain'}")
    if as_json:
        places = {"deck_file": str(path / DECK_FILE), "report": str(path)}
        say_json(optimization_summary_of(result) | places)
    else:
        for line in (*optimization_summary(result), f"List: {path / DECK_FILE}", f"Report: {path}"):
            say(line)
    if result.partial:
        raise typer.Exit(INTERRUPTED)


def _tell_estimate(seconds: float) -> None:
    count, unit = (seconds, "second") if seconds < 100 else (seconds / 60, "minute")
    time = plural(max(round(count), 1), unit)
    print(f"Confirming should take {time} at most. Ctrl-C keeps the list.", file=sys.stderr)
