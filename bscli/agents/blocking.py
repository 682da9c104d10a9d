"""The heuristic's blocks."""

from mypy_extensions import i64

from bscli.agents.appraisal import (
    coming_damage,
    damage_worth,
    ready_blockers,
    threat_of,
)
from bscli.agents.forecast import battle_bp, boost_in_hand, comparison_worth, triggers_worth
from bscli.agents.weights import WIN, Weights
from bscli.engine.battle import (
    can_block,
    life_taken_by,
)
from bscli.engine.events import BLOCKS, LIFE_DROPS
from bscli.engine.flags import (
    BLOCK_EFFECTS,
    CURSE,
)
from bscli.engine.moves import BLOCK_WITH, PASSING, Move, can_pass
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import UNLIMITED


def choose_block(taste: Weights, game: Game) -> Move:
    attacker = game.battle.attacker
    assert attacker is not None
    defender = game.defender
    coming = coming_damage(game)
    spared = _sparing_worth(taste, game, life_taken_by(attacker), coming)
    boost = boost_in_hand(defender)
    racing = threat_of(defender) - ready_blockers(game.active) >= game.active.life.cores - 1
    best: Piece | None = None
    most: i64 = 0 if can_pass(game) else -UNLIMITED
    for piece in defender.field:
        if can_block(game, piece, attacker):
            lead = battle_bp(game, piece, BLOCK_EFFECTS) - attacker.bp()
            if attacker.traits.flags & CURSE:
                lead = min(lead, i64(0))
            score = spared + comparison_worth(taste, piece, attacker, lead, boost)
            score += triggers_worth(taste, game, piece, BLOCKS)
            score -= piece.bp() // 1000  # of two that would do, keep the stronger for later
            if racing and lead + boost <= 0:
                score -= taste.racer
            if score > most:
                best, most = piece, score
    return PASSING if best is None else Move(BLOCK_WITH, best)


def _sparing_worth(taste: Weights, game: Game, damage: i64, coming: i64) -> i64:
    """Each blocker is counted once: this one's worth is what gets through without it."""
    defender = game.defender
    if damage and damage + max(coming - ready_blockers(defender), i64(0)) >= defender.life.cores:
        return WIN
    worth = damage_worth(taste, defender, damage) * taste.own_life_percent // 100
    burst = defender.burst
    if burst is not None and burst.blueprint.burst_events & LIFE_DROPS:
        worth -= taste.burst_wants_damage
    return worth - taste.blocker_needed if coming else worth
