"""`bs simulate`"""

from bscli.cli import options
from bscli.cli.invocation import Invocation, typed
from bscli.cli.shared import RunOptions, with_shared_options


@with_shared_options
def simulate(
    shared: RunOptions,
    a: options.FirstDeckArgument,
    b: options.SecondDeckArgument,
    games: options.GamesOption = None,
    precision: options.PrecisionOption = None,
    games_csv: options.GamesCsvOption = False,
) -> None:
    """Play deck A against deck B, and report on both.

    Example: bs simulate sd03 sd07a --games 20000
    """
    from bscli.cli import frame, runs
    from bscli.simulation.field import even_field
    from bscli.simulation.planning import new_plan

    deck, other = shared.decks([a, b])
    field = even_field([other])
    shared.refuse_gaps([deck], field)
    plan = new_plan(deck, field, shared.agents, shared.seed, games, precision)
    invocation = Invocation(["simulate", *typed(a, b)], [a, b], shared.words())
    name = deck.name, "vs", other.name
    analysis, path = runs.play_and_report(
        plan, invocation, shared, name, with_games=games_csv, both_decks=True
    )
    from bscli.reporting.summary import summary_of
    from bscli.reporting.terminal.run import match_summary

    replay = f"{analysis.notable_games[0].reason}: {invocation.to_replay(analysis)[0]}"
    lines = [*match_summary(analysis), "", replay]
    frame.end(shared, summary_of(analysis.run), lines, path, partial=analysis.run.partial)
