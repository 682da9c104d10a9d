"""`bs replay`"""

from typing import Annotated

import typer

from bscli.cli import options
from bscli.cli.console import say
from bscli.cli.inputs import playable_decks
from bscli.simulation.settings import MAX_GAMES, MAX_SEED


def replay(
    a: options.FirstDeckArgument,
    b: options.SecondDeckArgument,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, metavar="S", help="The run's seed.")],
    game: Annotated[
        int,
        typer.Option(
            min=1,
            max=MAX_GAMES,
            metavar="N",
            help="The game's number in the run. A starts the odd ones.",
        ),
    ] = 1,
    agent: options.AgentOption = "heuristic",
    opponent_agent: options.OpponentAgentOption = None,
    deck_format: options.FormatOption = None,
    allow_illegal: options.AllowIllegalOption = False,
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
) -> None:
    """Tell one game of a run turn by turn.

    Give the run's decks, seed, pilots and format.

    Example: bs replay sd03 sd07a --seed 1 --game 7
    """
    from bscli.reporting.replay import tell_game

    first, second = playable_decks(
        [a, b],
        cards=cards,
        aliases=aliases,
        deck_format=deck_format,
        lang=lang,
        allow_illegal=allow_illegal,
    )
    for line in tell_game((first, second), (agent, opponent_agent or agent), seed, game):
        say(line)
