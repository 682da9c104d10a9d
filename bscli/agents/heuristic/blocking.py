"""The heuristic's blocks."""

from mypy_extensions import i64

from bscli.agents.heuristic.appraisal import damage_worth
from bscli.agents.heuristic.core_valuation import payment_worth
from bscli.agents.heuristic.forecast import (
    battle_bp,
    boost_at_hand,
    comparison_worth,
    triggers_worth,
)
from bscli.agents.heuristic.lethal import coming_wave, gets_through, ready_blockers
from bscli.agents.heuristic.weights import DECISIVE, Weights
from bscli.engine.model import Game, Piece
from bscli.engine.model.events import BLOCKS, LIFE_DROPS
from bscli.engine.model.keywords import BLOCK_EFFECTS, CURSE
from bscli.engine.model.move import BLOCK_WITH, PASSING, Move, move_with
from bscli.engine.model.terms import UNLIMITED
from bscli.engine.play.moves import can_pass
from bscli.engine.rules.battle import compared_bp, life_taken_by
from bscli.engine.rules.blocking import (
    can_block,
    is_bound_to_block,
    magic_to_block,
    partners,
    price_to_block,
)


def choose_block(taste: Weights, game: Game) -> Move:
    attacker = game.battle.attacker
    assert attacker is not None
    defender = game.defender
    spared = _sparing_worth(taste, game, life_taken_by(game, attacker))
    price = price_to_block(game, attacker)
    if price:
        spared -= payment_worth(taste, game, defender, price)
    spared -= magic_to_block(game, attacker) * taste.card
    boost = boost_at_hand(game, defender)
    best: Piece | None = None
    most: i64 = 0 if can_pass(game) else -UNLIMITED
    for piece in defender.field:
        if can_block(game, piece, attacker):
            if game.battle.needs_two and not _is_the_weaker_of_two(game, piece, attacker):
                continue
            lead = battle_bp(game, piece, BLOCK_EFFECTS) - compared_bp(game, attacker)
            if attacker.traits.keywords & CURSE:
                lead = min(lead, i64(0))
            score = spared + comparison_worth(taste, piece, attacker, lead, boost)
            score += triggers_worth(taste, game, piece, BLOCKS.bit)
            score -= piece.bp() // 1000  # of two that would do, keep the stronger for later
            if score > most:
                best, most = piece, score
    return PASSING if best is None else move_with(BLOCK_WITH, game.decider, best)


def _is_the_weaker_of_two(game: Game, blocker: Piece, attacker: Piece) -> bool:
    """That is the one which the attacker will pick, so a block is judged by it."""
    return is_bound_to_block(game, blocker, attacker) or any(
        other.bp() >= blocker.bp() for other in partners(game, blocker, attacker)
    )


def _sparing_worth(taste: Weights, game: Game, damage: i64) -> i64:
    """Blocking now, against keeping the blocker for an attacker still to come."""
    defender = game.defender
    life, wave, blockers = defender.life.cores, coming_wave(game), ready_blockers(defender)
    if damage and damage + gets_through(wave, blockers) >= life:
        return DECISIVE
    if blockers and gets_through(wave, blockers - 1) >= life:
        return -DECISIVE
    worth = damage_worth(taste, defender, damage) * taste.own_life_percent // 100
    burst = defender.burst
    if burst is not None and burst.blueprint.bursts_after(LIFE_DROPS):
        worth -= taste.burst_wants_damage
    return worth - taste.blocker_needed if wave else worth
