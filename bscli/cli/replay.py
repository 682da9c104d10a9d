"""`bs replay`"""

from typing import Annotated

from bscli.cli import options
from bscli.cli.console import say
from bscli.cli.shared import GameOptions, with_shared_options


@with_shared_options
def replay(
    shared: GameOptions,
    a: options.FirstDeckArgument,
    b: options.SecondDeckArgument,
    seed: Annotated[int, options.seed_option("The run's seed.")],
    game: Annotated[
        int, options.games_option("The game's number in the run. A starts the odd ones.")
    ] = 1,
) -> None:
    """Tell one game of a run turn by turn.

    Give the run's decks, seed, pilots and format.

    Example: bs replay sd03 sd07a --seed 1 --game 7
    """
    from bscli.reporting.replay.replay import tell_game

    first, second = shared.decks([a, b])
    for line in tell_game((first, second), shared.agents, seed, game):
        say(line)
