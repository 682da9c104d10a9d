"""The heuristic's attacks."""

from typing import Final

from mypy_extensions import i64

from bscli.agents.heuristic.appraisal import damage_worth
from bscli.agents.heuristic.core_valuation import payment_worth
from bscli.agents.heuristic.forecast import (
    battle_bp,
    boost_at_hand,
    comparison_worth,
    holds_answer,
    is_refreshed_at_end,
    triggers_worth,
)
from bscli.agents.heuristic.lethal import (
    can_attack_yet,
    can_block_yet,
    coming_damage,
    gets_through,
    hit,
    ready_blockers,
    threat_of,
)
from bscli.agents.heuristic.weights import DECISIVE, Weights
from bscli.engine.model import Game, Piece
from bscli.engine.model.card_rules import BLOCKS_EXHAUSTED, CANNOT_BLOCK
from bscli.engine.model.events import ATTACKS, BATTLE_ENDS
from bscli.engine.model.keywords import ATTACK_EFFECTS, BLOCK_EFFECTS, CLASH, CURSE
from bscli.engine.model.kinds import SPIRIT
from bscli.engine.model.move import ATTACK_WITH, PASSING, Move, move_with
from bscli.engine.model.terms import UNLIMITED
from bscli.engine.rules.battle import can_attack, is_bound_to_attack, life_taken_by, price_to_attack
from bscli.engine.rules.blocking import can_be_blocked, can_block

_CORES_A_SUMMON: Final = 3
_LAST_CARDS: Final = 6


def choose_attack(taste: Weights, game: Game) -> Move:
    player = game.active
    blockers = ready_blockers(game.defender)
    coming = coming_damage(game)
    lethal = coming >= game.defender.life.cores and _has_lethal(game, blockers)
    exposure = i64(0) if lethal else _exposure(taste, game)
    eagerness = _eagerness(taste, game, coming - blockers)
    boost = boost_at_hand(game, player) if blockers else i64(0)
    toll = price_to_attack(game)
    price = payment_worth(taste, game, player, toll) if toll else i64(0)
    best: Piece | None = None
    most: i64 = 0
    for piece in player.field:
        if not can_attack(game, piece):
            continue
        score = eagerness + triggers_worth(taste, game, piece, ATTACKS.bit | BATTLE_ENDS.bit)
        score -= piece.traits.toll * taste.spent_core + price
        guards = not lethal and _is_missed_at_home(game, piece)
        if guards:
            score -= exposure
        if lethal or is_bound_to_attack(game, piece):
            score += UNLIMITED
        unblocked = damage_worth(taste, game.defender, life_taken_by(game, piece))
        if score + unblocked <= most and not piece.traits.keywords & CLASH:
            continue  # a defender who may choose will only make it worse
        score += _against_best_answer(taste, game, piece, unblocked, boost)
        if guards and score > most:
            score -= taste.guard * _kept_at_home(game, piece)
        if score > most:
            best, most = piece, score
    return PASSING if best is None else move_with(ATTACK_WITH, game.decider, best)


def _has_lethal(game: Game, blockers: i64) -> bool:
    unblockable: i64 = 0
    wave: i64 = 0
    tolls = game.active.reserve.cores
    for piece in game.active.field:
        if can_attack_yet(piece) and piece.traits.toll <= tolls and not _walled(game, piece):
            tolls -= piece.traits.toll
            if can_be_blocked(game, piece):
                wave += hit(life_taken_by(game, piece))
            else:
                unblockable += life_taken_by(game, piece)
    return unblockable + gets_through(wave, blockers) >= game.defender.life.cores


def _walled(game: Game, attacker: Piece) -> bool:
    """Whether a spirit that can block again and again beats it."""
    for piece in game.defender.field:
        tireless = piece.traits.rules & BLOCKS_EXHAUSTED != 0 and piece.bp() > attacker.bp()
        if tireless and can_block(game, piece, attacker):
            return True
    return False


def _exposure(taste: Weights, game: Game) -> i64:
    """The cost of one blocker fewer on the opponent's turn. It fades with life to spare."""
    player, opponent = game.active, game.defender
    cores = opponent.reserve.cores + opponent.spent.cores + 1
    newcomers = min(i64(len(opponent.hand)) + 1, cores // _CORES_A_SUMMON)
    margin = 100 * (player.life.cores + ready_blockers(player) - 1 - threat_of(opponent))
    margin -= newcomers * taste.newcomer_percent
    if margin < -100:
        return taste.exposure * taste.hopeless_percent // 100
    margin = max(margin, i64(0))
    return taste.exposure * 100 // (100 + taste.exposure_falloff * margin * margin // 10_000)


def _eagerness(taste: Weights, game: Game, surplus: i64) -> i64:
    """What speaks for any attack now. `surplus` is the damage that the blockers cannot stop."""
    player, opponent = game.active, game.defender
    eagerness = taste.impatience * game.turn // 10 + taste.outnumbering * max(surplus, i64(0))
    eagerness += taste.life_lead * (player.life.cores - opponent.life.cores)
    if (
        surplus == opponent.life.cores - 1
        and ready_blockers(opponent)
        and holds_answer(game, player)
    ):
        eagerness += taste.way_cleared
    if opponent.burst is not None:
        eagerness -= taste.opposing_burst
    cards: i64 = len(player.deck)
    if cards < len(opponent.deck) + 1 and cards < _LAST_CARDS:
        eagerness += taste.losing_race * (_LAST_CARDS - cards) * (_LAST_CARDS - cards) // 4
    return eagerness


def _is_missed_at_home(game: Game, attacker: Piece) -> bool:
    if attacker.traits.rules & (CANNOT_BLOCK | BLOCKS_EXHAUSTED):
        return False
    return not is_refreshed_at_end(game, attacker)


def _kept_at_home(game: Game, guard: Piece) -> i64:
    """The opposing spirits that this blocker beats and no other does."""
    next_best: i64 = 0
    for piece in game.active.field:
        if piece is not guard and can_block_yet(piece):
            next_best = max(next_best, piece.bp())
    count: i64 = 0
    for piece in game.defender.field:
        if piece.traits.kinds & SPIRIT and next_best <= piece.bp() < guard.bp():
            count += 1
    return count


def _against_best_answer(
    taste: Weights, game: Game, attacker: Piece, unblocked: i64, boost: i64
) -> i64:
    bp = battle_bp(game, attacker, ATTACK_EFFECTS)
    worst = unblocked
    forced = attacker.traits.keywords & CLASH != 0
    for blocker in game.defender.field:
        if can_block(game, blocker, attacker):
            lead = bp - battle_bp(game, blocker, BLOCK_EFFECTS)
            if attacker.traits.keywords & CURSE:
                lead = max(lead, i64(0))
            outcome = comparison_worth(taste, attacker, blocker, lead, boost)
            if outcome < worst or (forced and worst == unblocked):
                worst = outcome
    if worst < unblocked < DECISIVE // 2:
        return unblocked - (unblocked - worst) * taste.block_expected_percent // 100
    return worst
