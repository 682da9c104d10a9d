"""`bs bench`"""

from dataclasses import asdict
from typing import Annotated

import typer

from bscli.cli import options
from bscli.cli.console import say, say_json, say_table, warn
from bscli.cli.inputs import playable_decks
from bscli.simulation.settings import MAX_GAMES


def bench(
    a: options.FirstDeckArgument = "sd03",
    b: options.SecondDeckArgument = "sd07a",
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, metavar="N", help="Games in each round.")
    ] = 10_000,
    seed: options.SeedOption = 1,
    jobs: options.JobsOption = None,
    agent: options.AgentOption = "heuristic",
    opponent_agent: options.OpponentAgentOption = None,
    deck_format: options.FormatOption = None,
    allow_illegal: options.AllowIllegalOption = False,
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Time the engine.

    Example: bs bench --games 20000
    """
    from bscli.analysis import cautions
    from bscli.simulation.benchmark import measure
    from bscli.simulation.match import new_match
    from bscli.simulation.work import COMPILED

    first, second = playable_decks(
        [a, b], cards=cards, aliases=aliases, deck_format=deck_format, allow_illegal=allow_illegal
    )
    agents = agent, opponent_agent or agent
    cautions.if_slow(warn)
    assert seed is not None
    result = measure(new_match(first, second, agents, seed), (games + 1) // 2, jobs)
    if as_json:
        setting = {"decks": [first.name, second.name], "agents": agents, "seed": seed}
        say_json(setting | {"compiled": COMPILED} | asdict(result))
        return
    build = "compiled" if COMPILED else "uncompiled"
    say(f"{first.name} ({agents[0]}) against {second.name} ({agents[1]}), {build}")
    say(f"{result.games:,} games of seed {seed}, {result.mean_turns:.2f} turns a game")
    say(f"Fingerprint {result.fingerprint}")
    say()
    say_table(
        ("Cores", "Statistics", "Games/s", "Decisions/s"),
        [
            (
                speed.jobs,
                "on" if speed.statistics else "off",
                round(speed.games_per_second),
                round(speed.decisions_per_second),
            )
            for speed in result.speeds
        ],
    )
