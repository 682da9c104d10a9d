"""One battle, from the attack to its end (R10)."""

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Frame, has, rule_frame
from bscli.engine.agent import Choice
from bscli.engine.announce import announce_about, announce_each, announce_for
from bscli.engine.cores import lose_life, move_cores
from bscli.engine.events import (
    ATTACKS,
    BATTLE_CLOSES,
    BATTLE_ENDS,
    BLOCKED,
    BLOCKS,
    COMPARED,
    EXHAUSTED,
    TAKES_LIFE,
    UNBLOCKED,
    WINS,
)
from bscli.engine.field import check_life, destroy, is_guarded, settle, turn
from bscli.engine.flags import (
    ATTACKING,
    BLOCKS_EXHAUSTED,
    BLOCKS_UPRIGHT,
    CANNOT_ATTACK,
    CANNOT_BLOCK,
    CLASH,
    LIFE_TO_TRASH,
    LIFE_TO_VOID,
    MUST_ATTACK,
    MUST_ATTACK_FIRST,
    MUST_BE_BLOCKED,
    MUST_BE_THE_BLOCKER,
    MUST_BLOCK,
    NOT_ATTACKING,
    TAKES_NO_LIFE,
    UNBLOCKABLE,
)
from bscli.engine.intents import DESTROY, EXHAUST
from bscli.engine.pieces import Piece, Pool
from bscli.engine.state import Game
from bscli.engine.terms import (
    ATTACK,
    BLOCK,
    BP,
    BY_ATTACK,
    BY_BP,
    FIELD,
    FLASH,
    IN_OWN_BATTLE,
    SPIRIT,
)
from bscli.engine.triggers import resolve_all


def can_attack(game: Game, piece: Piece) -> bool:
    if not _is_fit_to_attack(game, piece):
        return False
    if not game.has_rules:
        return True
    if not game.attacks and not piece.traits.flags & MUST_ATTACK_FIRST:
        for other in game.active.field:
            leads = other.traits.flags & MUST_ATTACK_FIRST != 0 and not other.traits.toll
            if leads and _is_fit_to_attack(game, other):
                return False
    return not game.active.banned(ATTACKING, None)


def _is_fit_to_attack(game: Game, piece: Piece) -> bool:
    return piece.is_ready(CANNOT_ATTACK) and piece.traits.toll <= game.active.reserve.cores


def is_bound_to_attack(game: Game, piece: Piece) -> bool:
    """R10.17: nobody is forced to pay."""
    compelled = piece.traits.flags & MUST_ATTACK != 0
    if not compelled and game.has_rules and not game.attacks:
        leads = piece.traits.flags & MUST_ATTACK_FIRST != 0
        compelled = leads or game.active.banned(NOT_ATTACKING, None)
    return compelled and not piece.traits.toll and can_attack(game, piece)


def can_block(game: Game, blocker: Piece, attacker: Piece) -> bool:
    if not blocker.traits.kinds & SPIRIT or blocker.traits.flags & CANNOT_BLOCK:
        return False
    if blocker.exhausted and not _blocks_exhausted(game, blocker, attacker):
        return False
    if not _is_fit_to_block(game, blocker, attacker):
        return False
    if game.has_rules and not blocker.traits.flags & MUST_BE_THE_BLOCKER:
        for other in game.defender.field:
            if other.traits.flags & MUST_BE_THE_BLOCKER and is_bound_to_block(
                game, other, attacker
            ):
                return False
    return True


def can_be_blocked(game: Game, attacker: Piece) -> bool:
    for piece in game.defender.field:
        if can_block(game, piece, attacker):
            return True
    return False


def _is_fit_to_block(game: Game, blocker: Piece, attacker: Piece) -> bool:
    traits = blocker.traits
    if attacker.traits.flags & UNBLOCKABLE or traits.block_toll > game.defender.reserve.cores:
        return False
    if traits.escorts and len(_escorts_for(game, blocker)) < traits.escorts:
        return False
    for clause in traits.clauses:
        if clause.refuses_to_block(game, blocker, attacker):
            return False
    for clause in attacker.traits.clauses:
        if clause.evades(game, attacker, blocker):
            return False
    return True


def is_bound_to_block(game: Game, blocker: Piece, attacker: Piece) -> bool:
    """R14.3, R10.17."""
    compelled = blocker.traits.flags & MUST_BLOCK != 0
    if not compelled and attacker.traits.flags & (CLASH | MUST_BE_BLOCKED):
        compelled = Frame(attacker, None).reaches(blocker)
    has_price = blocker.traits.block_toll + blocker.traits.escorts > 0
    return compelled and not has_price and can_block(game, blocker, attacker)


def life_taken_by(attacker: Piece) -> i64:
    """R10.7, before the defender's own limits."""
    if attacker.traits.flags & TAKES_NO_LIFE or not attacker.traits.symbols:
        return 0
    damage = attacker.symbol_count() + attacker.traits.extra_life
    return max(i64(0), min(damage, attacker.traits.life_cap - attacker.life_taken))


def attack(game: Game, piece: Piece) -> None:
    """R10.2."""
    battle = game.battle
    move_cores(game, game.active.reserve, game.active.spent, piece.traits.toll)
    piece.exhausted = True
    game.attacks += 1
    battle.attacker = piece
    game.witness.attacked(game, piece)
    if _stirs(game, piece):
        settle(game)
    announce_about(game, ATTACKS, piece, None)
    announce_about(game, EXHAUSTED, piece, None)
    resolve_all(game)
    if not _blocked_by_aim(game):
        _open_window(game)


def pay_to_block(game: Game, blocker: Piece) -> None:
    move_cores(game, game.defender.reserve, game.defender.spent, blocker.traits.block_toll)
    for _ in range(blocker.traits.escorts):
        choice = Choice(blocker.side, EXHAUST, Frame(blocker, None), None, False)
        escort = game.ask(choice, _escorts_for(game, blocker))
        assert escort is not None
        turn(game, [escort], True, None)


def block(game: Game, blocker: Piece) -> None:
    """R10.4, R10.5."""
    battle = game.battle
    attacker = battle.attacker
    assert attacker is not None
    battle.blocker = blocker
    battle.past_block = True
    game.witness.blocked(game, blocker)
    if not blocker.exhausted and not blocker.traits.flags & BLOCKS_UPRIGHT:
        blocker.exhausted = True
        announce_about(game, EXHAUSTED, blocker, None)
    if _stirs(game, blocker):
        settle(game)
    announce_about(game, BLOCKED, attacker, None)
    announce_about(game, BLOCKS, blocker, None)
    resolve_all(game)
    _open_window(game)


def close_window(game: Game) -> None:
    battle = game.battle
    attacker = battle.attacker
    assert attacker is not None
    if attacker.zone != FIELD or battle.cut_short:
        end_battle(game)  # R10.13, R10.14
    elif battle.blocker is not None:
        _resolve_blocked(game, attacker, battle.blocker)
        end_battle(game)
    elif not _blocked_by_aim(game):
        game.phase = BLOCK
        game.decider = game.defender


def decline_block(game: Game) -> None:
    battle = game.battle
    attacker = battle.attacker
    assert attacker is not None
    battle.past_block = True
    announce_about(game, UNBLOCKED, attacker, None)
    resolve_all(game)
    if attacker.zone == FIELD and not battle.cut_short and not game.ending:
        _strike(game, attacker)
    end_battle(game)


def end_battle(game: Game) -> None:
    """R10.10."""
    battle = game.battle
    if game.ending:
        return
    if game.listening & (BATTLE_ENDS | BATTLE_CLOSES):
        pair = [battle.attacker, battle.blocker]
        announce_each(game, BATTLE_ENDS, [piece for piece in pair if piece is not None], None)
        announce_for(game, BATTLE_CLOSES, game.active.side, 0, None)
        resolve_all(game)
    stirred = _stirs(game, battle.attacker) or _stirs(game, battle.blocker)
    battle.attacker = battle.blocker = battle.aim = None
    battle.past_block = battle.cut_short = False
    battle.lower_wins = battle.as_unblocked = battle.no_comparison = False
    battle.measure = BP
    battle.magic = NO_PIECES
    if game.lasting:
        kept = [lasting for lasting in game.lasting if not lasting.span.for_battle]
        stirred = stirred or len(kept) < len(game.lasting)
        game.lasting = kept
    game.phase = ATTACK
    game.decider = game.active
    if game.uses:
        game.uses = [use for use in game.uses if not use.ability.counted_by_battle]
    if stirred:
        settle(game)
        resolve_all(game)


def _stirs(game: Game, battler: Piece | None) -> bool:
    """Whether its joining or leaving a battle can change any continuous effect."""
    return battler is not None and (game.fickle or battler.traits.layers & IN_OWN_BATTLE != 0)


def _escorts_for(game: Game, blocker: Piece) -> list[Piece]:
    return [
        p for p in game.defender.field if p is not blocker and p.is_spirit() and not p.exhausted
    ]


def _blocks_exhausted(game: Game, blocker: Piece, attacker: Piece) -> bool:
    if blocker.traits.flags & BLOCKS_EXHAUSTED:
        for clause in blocker.traits.clauses:
            if clause.blocks_exhausted(game, blocker, attacker):
                return True
    return False


def _blocked_by_aim(game: Game) -> bool:
    """R10.18."""
    battle = game.battle
    aim, attacker = battle.aim, battle.attacker
    battle.aim = None
    if aim is None or aim.target.zone != FIELD or attacker is None or attacker.zone != FIELD:
        return False
    if (
        battle.cut_short
        or game.ending
        or not has(aim.described.members(game, aim.frame), aim.target)
    ):
        return False
    block(game, aim.target)
    return True


def _open_window(game: Game) -> None:
    """R10.11: the defender chooses first."""
    game.battle.passes = 0
    game.phase = FLASH
    game.decider = game.defender
    game.witness.window_opened(game)


def _resolve_blocked(game: Game, attacker: Piece, blocker: Piece) -> None:
    battle = game.battle
    if game.listening & COMPARED and blocker.zone == FIELD and not battle.as_unblocked:
        announce_each(game, COMPARED, [attacker, blocker], None)
        resolve_all(game)
        if attacker.zone != FIELD or battle.cut_short or game.ending:
            return
    if battle.as_unblocked:
        _strike(game, attacker)
    elif blocker.zone == FIELD and not battle.no_comparison:  # R10.15
        _compare(game, attacker, blocker)


def _compare(game: Game, attacker: Piece, blocker: Piece) -> None:
    """R10.6."""
    battle = game.battle
    game.witness.compared(game, attacker, blocker)
    lead = attacker.stat(battle.measure) - blocker.stat(battle.measure)
    if battle.lower_wins:
        lead = -lead
    how: i64 = BY_BP if battle.measure == BP else BY_ATTACK
    attacker_falls = lead <= 0 and _falls(game, attacker, rule_frame(blocker, how, 0))
    game.one_event = True
    blocker_falls = lead >= 0 and _falls(game, blocker, rule_frame(attacker, how, 0))
    game.one_event = False
    if attacker_falls != blocker_falls and lead != 0 and how == BY_BP:
        winner, loser = (attacker, blocker) if blocker_falls else (blocker, attacker)
        announce_about(game, WINS, winner, rule_frame(loser, how, 0))
    resolve_all(game)


def _falls(game: Game, loser: Piece, cause: Frame) -> bool:
    if is_guarded(loser, DESTROY, cause):
        return False
    destroy(game, [loser], cause)
    return True


def _strike(game: Game, attacker: Piece) -> None:
    """R10.7."""
    defender = game.defender
    flags = attacker.traits.flags
    sink: Pool = defender.reserve
    if flags & (LIFE_TO_VOID | LIFE_TO_TRASH):
        sink = game.void if flags & LIFE_TO_VOID else defender.spent
    cause = rule_frame(attacker, BY_ATTACK, 0)
    lost = lose_life(game, defender, life_taken_by(attacker), sink, cause)
    if lost:
        announce_about(game, TAKES_LIFE, attacker, cause)
        if game.fickle:
            settle(game)
        check_life(game)
        resolve_all(game)
