"""`bs tournament`"""

import gc
import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from bscli.cli import options
from bscli.cli.app import INTERRUPTED
from bscli.cli.console import say, say_json, warn
from bscli.cli.inputs import playable_decks
from bscli.cli.invocation import shared_options
from bscli.decks.sources import expand
from bscli.simulation.settings import MATCHUP_GAMES, MAX_GAMES

if TYPE_CHECKING:
    from bscli.analysis.metagame import Metagame

_GAMES_HELP = f"Games for each matchup: {MATCHUP_GAMES:,} by default. An odd number rounds up."
_AGAINST_HELP = "An opponent, or a folder of them. Repeatable. The decks then meet only these."


def tournament(
    decks: options.DecksArgument,
    against: Annotated[list[str] | None, options.deck_option("DECK[=SHARE]", _AGAINST_HELP)] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=MAX_GAMES, metavar="N", help=_GAMES_HELP)
    ] = None,
    precision: options.PrecisionOption = None,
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
    """Play every deck against every other, and rank them.

    The report has the matchups, the ranking and the equilibrium mix.

    Example: bs tournament sd03 sd05 sd07a sd08 --games 2000
    """
    from bscli.analysis import cautions
    from bscli.cli import playing
    from bscli.reporting.folder import RunFolder
    from bscli.simulation.field import Opponent, shares_by_source
    from bscli.simulation.planning import chosen_agents, new_tournament
    from bscli.simulation.runner import Runner
    from bscli.simulation.tournament import play_tournament, refuse_crowd
    from bscli.simulation.work import collector_paused

    sources = [source for argument in decks for source in expand(argument)]
    shares = shares_by_source(against or ())
    refuse_crowd(len(sources), len(shares))
    loaded = playable_decks(
        [*sources, *shares],
        cards=cards,
        aliases=aliases,
        deck_format=deck_format,
        lang=lang,
        allow_illegal=allow_illegal,
    )
    if strict:
        playing.refuse_gaps(loaded)
    field = tuple(map(Opponent, loaded[len(sources) :], shares.values()))
    agents = chosen_agents(agent, opponent_agent)
    plan = new_tournament(loaded[: len(sources)], field, agents, seed, games, precision)
    shared = shared_options(agent, opponent_agent, deck_format, cards, aliases, allow_illegal)
    words = ["bs", "tournament", *decks, *(f"--against={each}" for each in against or ())]
    words += ["--games", str(plan.games), *(["--precision", f"{precision:g}"] if precision else [])]
    command = shlex.join([*words, "--seed", str(plan.seed), *shared])

    folder, runner = RunFolder(out, "tournament"), Runner(jobs, scheduler=scheduler)
    cautions.if_slow(warn)
    with playing.gentle_interrupt() as stopped, folder, runner:
        with collector_paused():  # the workers start while these load
            from bscli.analysis.metagame import analyze_tournament
            from bscli.reporting.progress import progress_bar
            from bscli.reporting.summary import tournament_summary_of
            from bscli.reporting.tournament import tournament_summary
            from bscli.reporting.tournament_report import write_tournament_report

            gc.freeze()
        with progress_bar() as on_progress:
            run = play_tournament(plan, runner, on_progress=on_progress, stopped=stopped)
        if not run.games:
            warn("interrupted before the first game, so there is no report")
            raise typer.Exit(INTERRUPTED)
        with collector_paused():
            metagame = analyze_tournament(run)
            worst = _worst_matchups(metagame, sources, [*shares] or sources, shared)
            write_tournament_report(metagame, folder.draft, command=command, worst=worst, warn=warn)
        path = folder.publish()
    metagame.caution(warn)
    if as_json:
        say_json(tournament_summary_of(metagame) | {"report": str(path)})
    else:
        for line in tournament_summary(metagame):
            say(line)
        say(f"Report: {path}")
    if run.partial:
        raise typer.Exit(INTERRUPTED)


def _worst_matchups(
    metagame: "Metagame", decks: Sequence[str], opponents: Sequence[str], shared: Sequence[str]
) -> list[tuple[str, str]]:
    """For each deck, a command that plays its worst matchup's games again, with a full report."""
    run, commands = metagame.run, []
    for place, name in enumerate(metagame.names):
        if (other := metagame.worst_opponent(place)) is not None:
            a, b = matchup = run.as_played(place, other)
            games, seed = 2 * run.pairs[matchup].total(), run.plan.seed_of(matchup)
            words = [decks[a], opponents[b], "--games", str(games), "--seed", str(seed), *shared]
            purpose = f"{name} does worst against {metagame.opponent_names[other]}"
            commands.append((purpose, shlex.join(["bs", "simulate", *words])))
    return commands
