"""`bs simulate`"""

from bscli.cli import options
from bscli.cli.console import say, say_json
from bscli.cli.inputs import playable_decks
from bscli.cli.invocation import Invocation, shared_options


def simulate(
    a: options.FirstDeckArgument,
    b: options.SecondDeckArgument,
    games: options.GamesOption = None,
    precision: options.PrecisionOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    scheduler: options.SchedulerOption = None,
    agent: options.AgentOption = "heuristic",
    opponent_agent: options.OpponentAgentOption = None,
    out: options.OutOption = None,
    games_csv: options.GamesCsvOption = False,
    strict: options.StrictOption = False,
    deck_format: options.FormatOption = None,
    allow_illegal: options.AllowIllegalOption = False,
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
    as_json: options.JsonOption = False,
) -> None:
    """Play deck A against deck B, and report on both.

    Example: bs simulate sd03 sd07a --games 20000
    """
    from bscli.cli import playing, runs
    from bscli.reporting.folder import RunFolder
    from bscli.simulation.field import even_field
    from bscli.simulation.planning import chosen_agents, new_plan

    deck, other = playable_decks(
        [a, b],
        cards=cards,
        aliases=aliases,
        deck_format=deck_format,
        lang=lang,
        allow_illegal=allow_illegal,
    )
    if strict:
        playing.refuse_gaps([deck, other])
    agents = chosen_agents(agent, opponent_agent)
    plan = new_plan(deck, even_field([other]), agents, seed, games, precision)
    shared = shared_options(agent, opponent_agent, deck_format, cards, aliases, allow_illegal)
    invocation = Invocation(["simulate", a, b], [a, b], shared)
    folder = RunFolder(out, deck.name, "vs", other.name)
    analysis, path = runs.play_and_report(
        plan,
        invocation,
        folder,
        jobs=jobs,
        scheduler=scheduler,
        with_games=games_csv,
        both_decks=True,
    )
    from bscli.reporting.summary import summary_of
    from bscli.reporting.terminal import match_summary

    if as_json:
        say_json(summary_of(analysis.run) | {"report": str(path)})
    else:
        for line in (*match_summary(analysis), ""):
            say(line)
        say(f"{analysis.notable_games[0].reason}: {invocation.to_replay(analysis)[0]}")
        say(f"Report: {path}")
    runs.exit_if_partial(analysis.run)
