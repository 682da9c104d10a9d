"""One game of a run, told turn by turn."""

from bscli.decks.deck import Deck
from bscli.decks.modelled import fully_modelled
from bscli.engine.model import Game
from bscli.engine.model.terms import BY_DECK, BY_DRAW, BY_LIFE
from bscli.engine.play.turn import apply
from bscli.reporting.replay.board import SIDES, Board
from bscli.reporting.replay.narrator import Narrator
from bscli.reporting.replay.transcript import Transcript
from bscli.simulation.match import Table, new_match
from bscli.simulation.settings import AgentName


def tell_game(
    decks: tuple[Deck, Deck], agents: tuple[AgentName, AgentName], seed: int, number: int
) -> list[str]:
    """The lines of a run's game, where the first game is number 1."""
    transcript = Transcript()
    transcript.add(f"Game {number} of seed {seed}, {decks[0].format.name} format")
    for side, deck, agent in zip(SIDES, decks, agents, strict=True):
        modelled = f"{fully_modelled(deck)} of {len(deck.cards)} fully modelled"
        called = f"{deck.nickname} ({deck.name})" if deck.nickname else deck.name
        transcript.add(f"{side} is {called}: {agent} pilot, {modelled}")
    narrator = Narrator(Board(decks), transcript)
    game = Table(new_match(*decks, agents, seed)).deal(number - 1, narrator)
    while not game.ending:
        move = game.decider.agent.choose_move(game)
        narrator.chose(game, move)
        apply(game, move)
    transcript.start(0, headed=False)
    transcript.add("")
    transcript.add(_outcome(game))
    return list(transcript.wrapped())


def _outcome(game: Game) -> str:
    if game.ending in (BY_LIFE, BY_DECK):
        lack = "life" if game.ending == BY_LIFE else "deck left at the start step"
        winner, loser = SIDES[game.winner], SIDES[1 - game.winner]
        return f"{winner} wins on turn {game.turn}: {loser} has no {lack}."
    if game.ending == BY_DRAW:
        return f"A draw on turn {game.turn}: both lost their last life at once."
    return f"Unfinished on turn {game.turn}: too many turns, actions or nested triggers."
