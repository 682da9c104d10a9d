"""A game as one player could imagine it: the same in all that they can see."""

from mypy_extensions import i64

from bscli.engine.agent import Agent
from bscli.engine.continuous import update
from bscli.engine.copying import copy_game
from bscli.engine.pieces import Blueprint, Piece
from bscli.engine.rng import Rng
from bscli.engine.state import Game, Library
from bscli.engine.terms import BURST_AREA, GONE, HAND


def imagine(game: Game, side: i64, rng: Rng, agent: Agent, other: Agent) -> Game:
    """A copy in which both decks, the opposing hand and the opposing burst are dealt afresh."""
    twin = copy_game(game, other if side else agent, agent if side else other)
    twin.chance = Rng(rng.word(), 0, 0)
    player, opponent = twin.player(side), twin.opponent(side)
    player.deck = _shuffled(player.library, player.deck, rng)

    burst = opponent.burst
    hidden = opponent.hand if burst is None else [*opponent.hand, burst]
    unseen = opponent.deck + [piece.blueprint for piece in hidden]
    deck = opponent.deck = _shuffled(opponent.library, unseen, rng)
    for piece in hidden:
        piece.zone = GONE  # in case an effect still speaks of it
    if burst is not None:
        bursts = [place for place, card in enumerate(deck) if card.burst is not None]
        opponent.burst = Piece(deck.pop(bursts[rng.below(len(bursts))]), opponent.side, BURST_AREA)
    opponent.hand = [Piece(deck.pop(), opponent.side, HAND) for _ in opponent.hand]
    update(twin)
    return twin


def _shuffled(library: Library, cards: list[Blueprint], rng: Rng) -> list[Blueprint]:
    """They are sorted first, so that the order in which they came leaves no trace."""
    deck = [library.blueprints[index] for index in sorted([card.index for card in cards])]
    rng.shuffle(deck)
    return deck
