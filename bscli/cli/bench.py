"""`bs bench`"""

from dataclasses import asdict
from typing import Annotated

from bscli.cli import options
from bscli.cli.console import say, say_json, say_table, warn
from bscli.cli.shared import GameOptions, with_shared_options


@with_shared_options
def bench(
    shared: GameOptions,
    a: options.FirstDeckArgument = "sd03",
    b: options.SecondDeckArgument = "sd07a",
    games: Annotated[int, options.games_option("Games in each round.")] = 10_000,
    seed: Annotated[int, options.seed_option()] = 1,
    jobs: options.JobsOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Time the engine.

    Example: bs bench --games 20000
    """
    from bscli.analysis import cautions
    from bscli.simulation.benchmark import measure
    from bscli.simulation.match import new_match
    from bscli.simulation.work import COMPILED

    first, second = shared.decks([a, b])
    agents = shared.agents
    cautions.if_slow(warn)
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
