"""`bs simulate`"""

from bscli.cli import options
from bscli.cli.console import say, say_json
from bscli.cli.inputs import playable_decks


def simulate(
    a: options.DeckArgument,
    b: options.DeckArgument,
    games: options.GamesOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    agent: options.AgentOption = "heuristic",
    opponent_agent: options.OpponentAgentOption = None,
    deck_format: options.FormatOption = None,
    allow_illegal: options.AllowIllegalOption = False,
    cards: options.CardsOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Play deck A against deck B.

    Example: bs simulate sd03 sd07a
    """
    from bscli.cli import playing
    from bscli.reporting.progress import progress_bar
    from bscli.reporting.summary import summary_of
    from bscli.simulation.field import even_field
    from bscli.simulation.run import Plan, play
    from bscli.simulation.runner import Runner

    deck, other = playable_decks(
        [a, b], cards=cards, deck_format=deck_format, allow_illegal=allow_illegal
    )
    playing.warn_if_slow()
    agents = agent, opponent_agent or agent
    plan = Plan(deck, even_field([other]), agents, playing.chosen_seed(seed), games or 10_000)
    with Runner(jobs) as runner, progress_bar() as show:
        summary = summary_of(play(plan, runner, on_progress=show))
    if as_json:
        say_json(summary)
        return
    for key in ("games", "win_rate", "interval", "on_the_play", "on_the_draw", "mean_turns"):
        say(f"{key}: {summary[key]}")
