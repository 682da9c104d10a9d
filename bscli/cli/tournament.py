"""`bs tournament`"""

import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from bscli.cli import options
from bscli.cli.console import warn
from bscli.cli.invocation import repeated, typed
from bscli.cli.shared import RunOptions, with_shared_options
from bscli.decks.sources import expand
from bscli.simulation.field import Opponent, shares_by_source
from bscli.simulation.settings import MATCHUP_GAMES

if TYPE_CHECKING:
    from bscli.analysis.metagame import Metagame

_GAMES_HELP = f"Games for each matchup: {MATCHUP_GAMES:,} by default. An odd number rounds up."
_AGAINST_HELP = "An opponent, or a folder of them. Repeatable. The decks then meet only these."


@with_shared_options
def tournament(
    shared: RunOptions,
    decks: options.DecksArgument,
    against: Annotated[list[str] | None, options.deck_option("DECK[=SHARE]", _AGAINST_HELP)] = None,
    games: Annotated[int | None, options.games_option(_GAMES_HELP)] = None,
    precision: options.PrecisionOption = None,
) -> None:
    """Play every deck against every other, and rank them.

    The report has the matchups, the ranking and the equilibrium mix.

    Example: bs tournament sd03 sd05 sd07a sd08 --games 2000
    """
    from bscli.cli import frame
    from bscli.simulation.planning import new_tournament
    from bscli.simulation.tournament import play_tournament, refuse_crowd

    sources = [source for argument in decks for source in expand(argument)]
    shares = shares_by_source(against or ())
    refuse_crowd(len(sources), len(shares))
    loaded = shared.decks([*sources, *shares])
    entrants = loaded[: len(sources)]
    field = tuple(map(Opponent, loaded[len(sources) :], shares.values()))
    shared.refuse_gaps(entrants, field)
    plan = new_tournament(entrants, field, shared.agents, shared.seed, games, precision)
    words = ["bs", "tournament", *typed(*decks), *repeated("--against", against)]
    words += ["--games", str(plan.games), *(["--precision", f"{precision:g}"] if precision else [])]
    command = shlex.join([*words, "--seed", str(plan.seed), *shared.words()])

    with frame.started(shared, "tournament") as (folder, runner, stopped):
        from bscli.analysis.metagame import analyze_tournament
        from bscli.reporting.summary import tournament_summary_of
        from bscli.reporting.terminal.progress import progress_bar
        from bscli.reporting.tournament import tournament_summary
        from bscli.reporting.tournament_report import write_tournament_report

        with progress_bar() as on_progress:
            run = play_tournament(plan, runner, on_progress=on_progress, stopped=stopped)
        if not run.games:
            frame.end_without_report()
        metagame = analyze_tournament(run)
        worst = _worst_matchups(metagame, sources, [*shares] or sources, shared.words())
        write_tournament_report(metagame, folder.draft, command=command, worst=worst, warn=warn)
        path = folder.publish()
    metagame.caution(warn)
    summary, lines = tournament_summary_of(metagame), tournament_summary(metagame)
    frame.end(shared, summary, lines, path, partial=run.partial)


def _worst_matchups(
    metagame: "Metagame", decks: Sequence[str], opponents: Sequence[str], shared: Sequence[str]
) -> list[tuple[str, str]]:
    """For each deck, a command that plays its worst matchup's games again, with a full report."""
    run, commands = metagame.run, []
    for place, name in enumerate(metagame.names):
        if (other := metagame.worst_opponent(place)) is not None:
            a, b = matchup = run.as_played(place, other)
            games, seed = 2 * run.pairs[matchup].total(), run.plan.seed_of(matchup)
            words = [*typed(decks[a], opponents[b]), "--games", str(games), "--seed", str(seed)]
            purpose = f"{name} does worst against {metagame.opponent_names[other]}"
            commands.append((purpose, shlex.join(["bs", "simulate", *words, *shared])))
    return commands
