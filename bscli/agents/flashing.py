"""The heuristic's flash windows."""

from mypy_extensions import i64

from bscli.agents.appraisal import field_worth, hand_worth, shelter_worth
from bscli.agents.core_valuation import payment_worth
from bscli.agents.funding import magic_price
from bscli.agents.lethal import pending_damage
from bscli.agents.valuation import ability_worth
from bscli.agents.weights import Weights
from bscli.engine.ability import Ability
from bscli.engine.costs import due
from bscli.engine.flags import HIGH_SPEED, VIOLENT_SWIFT
from bscli.engine.moves import (
    FLASHES,
    PASSING,
    PLAY,
    PLAY_SWIFTLY,
    Move,
    activation,
    can_play,
    can_play_swiftly,
    can_use,
)
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import FIELD, FLASH, HAND, MAGIC


def choose_flash(taste: Weights, game: Game) -> Move:
    player = game.decider
    blocked = game.battle.blocker is not None  # until then, BP is only a hint to the blocker
    best = PASSING
    most: i64 = 0
    for zone in range(i64(HAND), i64(FIELD + 1)):
        for piece in player.zone(zone):
            if not piece.traits.flags & FLASHES:
                continue
            for ability in piece.traits.abilities:
                timely = ability.timing & FLASH != 0 and (blocked or not ability.boost)
                if timely and can_use(game, piece, ability):
                    score = _flash_worth(taste, game, piece, ability)
                    if score > most:
                        best, most = activation(piece, ability), score
            if not piece.traits.flags & (HIGH_SPEED | VIOLENT_SWIFT):
                continue
            swiftly = can_play_swiftly(game, piece)
            if swiftly or can_play(game, piece):
                score = _ambush_worth(taste, game, piece)
                score -= due(player, piece, swiftly) * taste.spent_core
                if score > most:
                    best, most = Move(PLAY_SWIFTLY if swiftly else PLAY, piece), score
    return best


def _flash_worth(taste: Weights, game: Game, piece: Piece, ability: Ability) -> i64:
    worth = ability_worth(taste, game, piece, ability)
    if piece.blueprint.kind != MAGIC:
        return worth - taste.unknown
    worth -= hand_worth(taste, piece) * taste.flash_percent // 100
    if worth <= 0:
        return worth
    return worth - payment_worth(taste, game, game.decider, magic_price(game.decider, piece))


def _ambush_worth(taste: Weights, game: Game, piece: Piece) -> i64:
    """A spirit summoned in a window: one more blocker, or one more attacker."""
    worth = field_worth(taste, piece.blueprint.levels[1].traits) - hand_worth(taste, piece)
    if piece.side == game.defender.side:
        worth += shelter_worth(taste, game, min(pending_damage(game), i64(1))) // 2
    return worth
