"""A game as one player could imagine it: the same in all that they can see."""

from typing import final

from mypy_extensions import i64

from bscli.engine.model import Agent, Game, Piece
from bscli.engine.model.blueprint import Blueprint, Library
from bscli.engine.model.piece_lists import NO_PIECES, has
from bscli.engine.model.rng import Rng
from bscli.engine.model.terms import BURST_AREA, GONE, HAND
from bscli.engine.model.trail import Arrival
from bscli.engine.play.retracing import retrace
from bscli.engine.rules.continuous import update


def imagine(game: Game, side: i64, rng: Rng, agent: Agent, other: Agent) -> Game:
    """A copy in which both decks, the opposing hand and the opposing burst are dealt afresh."""
    twin = game.twin(other if side else agent, agent if side else other)
    _Redeal(side, rng).arrive(twin, NO_PIECES)
    return twin


def imagine_answer(
    game: Game, side: i64, answer: list[int], rng: Rng, agent: Agent, other: Agent
) -> Game:
    """Likewise from inside a move, with that answer given to the question now being asked."""
    a, b = (other, agent) if side else (agent, other)
    return retrace(game, answer, a, b, _Redeal(side, rng))


@final
class _Redeal(Arrival):
    def __init__(self, side: i64, rng: Rng) -> None:
        self.side = side
        self.rng = rng

    def arrive(self, game: Game, exposed: list[Piece]) -> None:
        rng = self.rng
        game.chance = Rng(rng.word(), 0, 0)
        player, opponent = game.player(self.side), game.opponent(self.side)
        player.deck = _shuffled(player.library, player.deck, rng)

        burst = opponent.burst
        held = opponent.hand if burst is None else [*opponent.hand, burst]
        unseen = opponent.deck.copy()
        for piece in held:
            if not has(exposed, piece):
                unseen.append(piece.blueprint)
                piece.zone = GONE  # in case an effect still speaks of it
        deck = opponent.deck = _shuffled(opponent.library, unseen, rng)
        if burst is not None and burst.zone == GONE:
            bursts = [place for place, card in enumerate(deck) if card.burst is not None]
            card = deck.pop(bursts[rng.below(len(bursts))])
            opponent.burst, opponent.burst_frame = Piece(card, opponent.side, BURST_AREA), None
        opponent.hand = [
            Piece(deck.pop(), opponent.side, HAND) if piece.zone == GONE else piece
            for piece in opponent.hand
        ]
        update(game)


def _shuffled(library: Library, cards: list[Blueprint], rng: Rng) -> list[Blueprint]:
    """They are sorted first, so that the order in which they came leaves no trace."""
    copies = [0] * len(library.blueprints)
    for card in cards:
        copies[card.index] += 1
    deck = cards.copy()
    place: i64 = 0
    for card in library.blueprints:
        for _ in range(i64(copies[card.index])):
            deck[place] = card
            place += 1
    rng.shuffle(deck)
    return deck
