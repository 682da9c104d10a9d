"""Setting a game up (R2, R15.1, R15.4)."""

from typing import Final

from mypy_extensions import i64

from bscli.engine.model import Game, Player
from bscli.engine.model.move import PASSING
from bscli.engine.model.rng import Rng
from bscli.engine.model.terms import HAND, MULLIGAN, SOUL_CORE
from bscli.engine.model.trail import Trail
from bscli.engine.model.witness import Witness
from bscli.engine.play.turn import advance, begin_turn
from bscli.engine.rules.zones import turn_over

OPENING_HAND: Final = 4

# The random streams of a pair of games. The first two are followed by the other side's.
_SHUFFLE: Final = 0
_AGENT: Final = 2
_CHANCE: Final = 4


def deal(a: Player, b: Player, switches: i64, seed: i64, number: i64, witness: Witness) -> Game:
    """Games 2n and 2n + 1 share their shuffles, and A starts the first of them."""
    pair = number >> 1
    shuffle(a, Rng(seed, pair, _SHUFFLE))
    shuffle(b, Rng(seed, pair, _SHUFFLE + 1))
    game = Game(a, b, Rng(seed, pair, _CHANCE), witness)
    game.switches = switches
    start(game, number & 1)
    return game


def agent_stream(seed: i64, number: i64, side: i64) -> Rng:
    return Rng(seed, number >> 1, _AGENT + side)


def shuffle(player: Player, rng: Rng) -> None:
    deck = player.library.slots.copy()
    rng.shuffle(deck)
    deck.reverse()
    player.deck = deck
    player.shuffler = rng


def start(game: Game, first: i64) -> None:
    """R2.1, R15.1, R15.4: from shuffled decks up to the first decision."""
    if game.a.agent.tries_answers() or game.b.agent.tries_answers():
        game.trail = Trail(None, PASSING)
    game.active, game.defender = game.player(first), game.opponent(first)
    for player in game.players:
        player.reserve.soul = game.switches & SOUL_CORE != 0
        _draw_opening_hand(game, player)
    if game.switches & MULLIGAN:
        _offer_mulligan(game, game.active)
        _offer_mulligan(game, game.defender)
    begin(game)


def begin(game: Game) -> None:
    begin_turn(game, game.active)
    advance(game)


def _draw_opening_hand(game: Game, player: Player) -> None:
    for _ in range(min(OPENING_HAND, len(player.deck))):
        turn_over(game, player, HAND)


def _offer_mulligan(game: Game, player: Player) -> None:
    game.decisions += 1
    if player.agent.takes_mulligan(game, player.side):
        game.witness.mulliganed(game, player)
        redraw(game, player)


def redraw(game: Game, player: Player) -> None:
    player.hand.clear()
    shuffle(player, player.shuffler or game.chance)
    _draw_opening_hand(game, player)
