"""The heuristic's flash windows."""

from typing import Final

from mypy_extensions import i64

from bscli.agents.funding import easy_relief, magic_price
from bscli.agents.heuristic.appraisal import field_worth, hand_worth, shelter_worth
from bscli.agents.heuristic.core_valuation import is_rash, payment_worth
from bscli.agents.heuristic.hints import hints
from bscli.agents.heuristic.lethal import pending_damage
from bscli.agents.heuristic.valuation import ability_worth
from bscli.agents.heuristic.weights import Weights
from bscli.engine.model import Ability, Game, Piece
from bscli.engine.model.keywords import HIGH_SPEED, VIOLENT_SWIFT
from bscli.engine.model.kinds import MAGIC
from bscli.engine.model.move import PASSING, PLAY, PLAY_SWIFTLY, Move, activation, move_with
from bscli.engine.model.terms import FIELD, FLASH, HAND
from bscli.engine.play.moves import FLASHES, can_play, can_play_swiftly, can_use
from bscli.engine.rules.costs import due
from bscli.engine.rules.level_costs import upkeep_of
from bscli.engine.rules.summon_terms import high_speed_terms

_NEARLY_GONE: Final = 2  # life


def choose_flash(taste: Weights, game: Game) -> Move:
    player = game.decider
    blocked = game.battle.blocker is not None  # until then, BP is only a hint to the blocker
    best = PASSING
    most: i64 = 0
    for zone in range(i64(HAND), i64(FIELD + 1)):
        for piece in player.at_hand() if zone == HAND else player.field:
            if not piece.traits.keywords & FLASHES:
                continue
            for ability in piece.traits.abilities:
                if ability.timing & FLASH and (blocked or not hints(ability).boost):
                    score = _flash_worth(taste, game, piece, ability)
                    if score > most:
                        best, most = activation(game.decider, piece, ability), score
            if not piece.traits.keywords & (HIGH_SPEED | VIOLENT_SWIFT):
                continue
            swiftly = can_play_swiftly(game, piece)
            if swiftly or (can_play(game, piece) and not _costs_a_spirit(game, piece)):
                score = _ambush_worth(taste, game, piece)
                score -= due(player, piece, swiftly) * taste.spent_core
                if score > most:
                    best, most = (
                        move_with(PLAY_SWIFTLY if swiftly else PLAY, game.decider, piece),
                        score,
                    )
    return best


def _flash_worth(taste: Weights, game: Game, piece: Piece, ability: Ability) -> i64:
    """Nothing, if it cannot be used. A magic is seldom worth using, so that is asked last."""
    if piece.blueprint.kind != MAGIC:
        usable = can_use(game, piece, ability)
        return ability_worth(taste, game, piece, ability) - taste.unknown if usable else i64(0)
    player = game.decider
    owed = magic_price(game, player, piece)
    if is_rash(game, player, owed):
        return 0
    share = taste.flash_percent
    if player is game.defender:
        share -= taste.defending_flash
    if min(game.a.life.cores, game.b.life.cores) <= _NEARLY_GONE:
        share -= taste.decisive_flash
    worth = ability_worth(taste, game, piece, ability)
    worth -= hand_worth(taste, piece) * max(share, i64(0)) // 100
    if worth > 0:
        worth -= payment_worth(taste, game, player, owed)
    return worth if worth > 0 and can_use(game, piece, ability) else i64(0)


def _costs_a_spirit(game: Game, piece: Piece) -> bool:
    """Which High Speed can, once an effect opens the field's cores to it."""
    if not game.has_rules:
        return False
    terms, player = high_speed_terms(game, piece), game.decider
    owed = due(player, piece, False)
    needed = owed - easy_relief(game, piece, terms, owed) + upkeep_of(game, piece)
    for card in terms.barred:
        needed += card.spare_cores()
    return is_rash(game, player, needed)


def _ambush_worth(taste: Weights, game: Game, piece: Piece) -> i64:
    """A spirit summoned in a window: one more blocker, or one more attacker."""
    worth = field_worth(taste, piece.blueprint.levels[1].traits) - hand_worth(taste, piece)
    if piece.side == game.defender.side:
        worth += shelter_worth(taste, game, min(pending_damage(game), i64(1))) // 2
    return worth
