"""The heuristic's attack step: attacks, blocks and flash windows."""

from mypy_extensions import i64

from bscli.agents.appraisal import (
    battle_worth,
    can_attack_yet,
    coming_damage,
    damage_worth,
    field_worth,
    hand_worth,
    pending_damage,
    ready_blockers,
    shelter_worth,
)
from bscli.agents.core_valuation import payment_worth
from bscli.agents.valuation import ability_worth
from bscli.agents.weights import WIN, Weights
from bscli.engine.ability import Frame
from bscli.engine.battle import (
    can_attack,
    can_block,
    is_bound_to_attack,
    life_taken_by,
)
from bscli.engine.costs import due
from bscli.engine.events import ATTACKS, BLOCKS, LIFE_DROPS
from bscli.engine.flags import (
    ATTACK_EFFECTS,
    BLOCK_EFFECTS,
    BLOCKS_EXHAUSTED,
    CANNOT_ATTACK,
    CANNOT_BLOCK,
    CLASH,
    CURSE,
)
from bscli.engine.moves import ATTACK_WITH, BLOCK_WITH, PASSING, PLAY, Move, can_pass, flash_moves
from bscli.engine.parts.changes import AddBp
from bscli.engine.parts.statics import Alter
from bscli.engine.parts.timings import ToCard
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import MAGIC, SPIRIT, UNLIMITED
from bscli.engine.triggers import used_up


def choose_attack(taste: Weights, game: Game) -> Move:
    lethal = _has_lethal(game)
    exposure = i64(0) if lethal else _exposure(taste, game)
    best: Piece | None = None
    most: i64 = 0
    for piece in game.active.field:
        if can_attack(game, piece):
            score = _attack_worth(taste, game, piece) + taste.impatience * game.turn
            if not piece.traits.flags & (CANNOT_BLOCK | BLOCKS_EXHAUSTED):
                score -= exposure
            if lethal or is_bound_to_attack(game, piece):
                score += UNLIMITED
            if score > most:
                best, most = piece, score
    return PASSING if best is None else Move(ATTACK_WITH, best)


def choose_block(taste: Weights, game: Game) -> Move:
    attacker = game.battle.attacker
    assert attacker is not None
    defender = game.defender
    damage = life_taken_by(attacker)
    # Each blocker is counted once: this one's worth is what gets through without it.
    through = damage + max(coming_damage(game) - ready_blockers(defender), i64(0))
    spared = (
        i64(WIN)
        if damage and through >= defender.life.cores
        else damage_worth(taste, defender, damage)
    )
    if spared < WIN // 2 and _burst_wants_damage(game):
        spared -= taste.card
    best: Piece | None = None
    most: i64 = 0 if can_pass(game) else -UNLIMITED
    for piece in defender.field:
        if can_block(game, piece, attacker):
            lead = _battle_bp(game, piece, BLOCK_EFFECTS) - attacker.bp()
            if attacker.traits.flags & CURSE:
                lead = min(lead, i64(0))
            score = (
                spared
                + battle_worth(taste, piece, attacker, lead)
                + _triggers_worth(taste, game, piece, BLOCKS)
            )
            score -= piece.bp() // 1000  # of two that would do, keep the stronger for later
            if score > most:
                best, most = piece, score
    return PASSING if best is None else Move(BLOCK_WITH, best)


def choose_flash(taste: Weights, game: Game) -> Move:
    player = game.decider
    best = PASSING
    most: i64 = 0
    for move in flash_moves(game):
        piece, ability = move.piece, move.ability
        assert piece is not None
        if ability is None:
            score = _ambush_worth(taste, game, piece)
            score -= due(player, piece, move.kind != PLAY) * taste.spent_core
        elif piece.blueprint.kind == MAGIC:
            score = ability_worth(taste, game, piece, ability) - hand_worth(taste, piece)
            if score > most:
                score -= payment_worth(taste, game, player, due(player, piece, False))
        else:
            score = ability_worth(taste, game, piece, ability) - taste.unknown
        if score > most:
            best, most = move, score
    return best


def _has_lethal(game: Game) -> bool:
    """Whether all-out attack wins even if every blocker stops one of the heaviest attackers."""
    life = game.defender.life.cores
    if coming_damage(game) < life:
        return False
    hits: list[int] = []
    tolls = game.active.reserve.cores
    for piece in game.active.field:
        if can_attack_yet(piece) and piece.traits.toll <= tolls and not _walled(game, piece):
            tolls -= piece.traits.toll
            hits.append(life_taken_by(piece))
    hits.sort()
    return sum(hits[: max(len(hits) - ready_blockers(game.defender), 0)]) >= life


def _walled(game: Game, attacker: Piece) -> bool:
    """Whether a spirit that can block again and again beats it."""
    for piece in game.defender.field:
        tireless = piece.traits.flags & BLOCKS_EXHAUSTED != 0 and piece.bp() > attacker.bp()
        if tireless and can_block(game, piece, attacker):
            return True
    return False


def _exposure(taste: Weights, game: Game) -> i64:
    """The cost of one blocker fewer on the opponent's turn. It halves with each life to spare."""
    margin = game.active.life.cores + ready_blockers(game.active) - 1
    for piece in game.defender.field:
        if piece.traits.kinds & SPIRIT and not piece.traits.flags & CANNOT_ATTACK:
            margin -= piece.symbol_count()
    return taste.exposure >> max(i64(0), min(margin, i64(10)))


def _attack_worth(taste: Weights, game: Game, attacker: Piece) -> i64:
    """What the attack gains against the defender's best answer."""
    bp = _battle_bp(game, attacker, ATTACK_EFFECTS)
    worst = unblocked = damage_worth(taste, game.defender, life_taken_by(attacker))
    forced = attacker.traits.flags & CLASH != 0
    for blocker in game.defender.field:
        if can_block(game, blocker, attacker):
            lead = bp - _battle_bp(game, blocker, BLOCK_EFFECTS)
            if attacker.traits.flags & CURSE:
                lead = max(lead, i64(0))
            outcome = battle_worth(taste, attacker, blocker, lead)
            if outcome < worst or (forced and worst == unblocked):
                worst = outcome
    toll = attacker.traits.toll * taste.spent_core
    return worst + _triggers_worth(taste, game, attacker, ATTACKS) - toll


def _battle_bp(game: Game, piece: Piece, heading: i64) -> i64:
    """With the bonuses that it gives itself when it attacks, or when it blocks."""
    bp = piece.bp()
    if piece.traits.flags & heading:
        for ability in piece.traits.abilities:
            static = ability.static
            if ability.markers & heading and isinstance(static, Alter) and static.pieces is None:
                for change in static.changes:
                    if isinstance(change, AddBp):
                        bp += change.sign * change.amount.value(game, Frame(piece, ability))
    return bp


def _triggers_worth(taste: Weights, game: Game, piece: Piece, event: i64) -> i64:
    total: i64 = 0
    if piece.traits.events & event:
        for ability in piece.traits.abilities:
            trigger = ability.trigger
            own = ability.events & event and isinstance(trigger, ToCard) and trigger.group is None
            if own and not used_up(game, ability, piece):
                total += ability_worth(taste, game, piece, ability)
    return total


def _burst_wants_damage(game: Game) -> bool:
    card = game.defender.burst
    burst = None if card is None else card.blueprint.burst
    return burst is not None and burst.events & LIFE_DROPS != 0


def _ambush_worth(taste: Weights, game: Game, piece: Piece) -> i64:
    """A spirit summoned in a window: one more blocker, or one more attacker."""
    worth = field_worth(taste, piece.blueprint.levels[1].traits) - hand_worth(taste, piece)
    if piece.side == game.defender.side:
        worth += shelter_worth(taste, game, min(pending_damage(game), i64(1))) // 2
    return worth
