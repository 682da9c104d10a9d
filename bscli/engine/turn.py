"""The course of a game (R2, R5): from one decision to the next."""

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Frame, joined, rule_frame
from bscli.engine.agent import IllegalChoiceError
from bscli.engine.announce import announce_about, announce_each, announce_for
from bscli.engine.battle import (
    attack,
    block,
    can_attack,
    can_be_blocked,
    close_window,
    decline_block,
    pay_to_block,
)
from bscli.engine.braves import combine, separate
from bscli.engine.cores import move_cores, shift, trade_soul_core
from bscli.engine.events import GAINS_CORES, LOSES_CORES, REFRESHED, STEP_BEGINS, STEP_ENDS
from bscli.engine.field import is_guarded, settle
from bscli.engine.flags import ATTACK_STEPS, HIGH_SPEED, VIOLENT_SWIFT
from bscli.engine.intents import REFRESH
from bscli.engine.magic import use_magic
from bscli.engine.moves import (
    ATTACK_WITH,
    BLOCK_WITH,
    JOIN,
    PASS,
    PLAY,
    PLAY_SWIFTLY,
    SET,
    Move,
    has_flash,
    is_legal,
)
from bscli.engine.pieces import Piece, Pool
from bscli.engine.state import Game, Lasting, Player, Span
from bscli.engine.summons import AT_HIGH_SPEED, AT_VIOLENT_SWIFT, ORDINARY, summon
from bscli.engine.terms import (
    ATTACK,
    ATTACK_STEP,
    BLOCK,
    BY_CORE_MOVE,
    BY_DECK,
    BY_LIMIT,
    CORE_STEP,
    DRAW_STEP,
    END_STEP,
    FLASH,
    MAGIC,
    MAIN,
    MAIN_STEP,
    NOBODY,
    REFRESH_STEP,
    SECOND_MAIN_STEP,
    START_STEP,
)
from bscli.engine.triggers import resolve, resolve_all
from bscli.engine.zones import draw, set_burst


def play_out(game: Game) -> None:
    while not game.ending:
        apply(game, game.decider.agent.choose_move(game))


def apply(game: Game, move: Move) -> None:
    """Makes the move, and plays on to the next decision."""
    if game.ending or not is_legal(game, move):
        raise IllegalChoiceError("that move is not legal now")
    game.decisions += 1
    game.count_action()
    piece = move.piece
    if move.kind == PASS:
        _pass(game)
    elif piece is not None and move.kind == ATTACK_WITH:
        attack(game, piece)
    elif piece is not None and move.kind == BLOCK_WITH:
        pay_to_block(game, piece)
        block(game, piece)
    else:
        _act(game, move)
        resolve_all(game)
        if game.phase == FLASH:
            game.battle.passes = 0
            game.decider = game.opponent(game.decider.side)
    game.a.leaving = game.b.leaving = NO_PIECES
    advance(game)


def advance(game: Game) -> None:
    """Passes for a player who has nothing else to do, until one has a real choice."""
    while not game.ending and not _has_choice(game):
        _pass(game)


def _has_choice(game: Game) -> bool:
    phase = game.phase
    if phase == FLASH:
        return not game.battle.cut_short and has_flash(game)
    if phase == BLOCK:
        attacker = game.battle.attacker
        return attacker is not None and can_be_blocked(game, attacker)
    if phase == MAIN or game.step_ending:
        return not game.step_ending
    for piece in game.active.field:
        if can_attack(game, piece):
            return True
    return False


def _pass(game: Game) -> None:
    if game.phase == FLASH:
        game.battle.passes += 1
        game.decider = game.opponent(game.decider.side)
        if game.battle.passes == 2:
            close_window(game)
    elif game.phase == BLOCK:
        decline_block(game)
    else:
        _end_step(game)
        _next_step(game)


def _next_step(game: Game) -> None:
    """After a main or an attack step (R5.1, R15.5)."""
    if game.past_attack:
        _end_turn(game)
    elif game.phase == MAIN and not game.active.banned(ATTACK_STEPS, None):
        game.phase = ATTACK
        _begin_step(game, ATTACK_STEP)
    elif game.switches & SECOND_MAIN_STEP:
        game.past_attack = True
        game.phase = MAIN
        _begin_step(game, MAIN_STEP)
    else:
        _end_turn(game)


def _act(game: Game, move: Move) -> None:
    piece, ability = move.piece, move.ability
    if piece is None or move.kind >= SET:
        _rearrange(game, move)
        settle(game)
    elif move.kind == PLAY and game.phase == MAIN:
        summon(game, piece, ORDINARY, None)
    elif move.kind == PLAY:
        summon(game, piece, AT_HIGH_SPEED, rule_frame(piece, 0, HIGH_SPEED))
    elif move.kind == PLAY_SWIFTLY:
        summon(game, piece, AT_VIOLENT_SWIFT, rule_frame(piece, 0, VIOLENT_SWIFT))
    elif ability is not None and piece.blueprint.kind == MAGIC:
        use_magic(game, piece, ability, False, None)
    elif ability is not None:
        resolve(game, ability, Frame(piece, ability))


def _rearrange(game: Game, move: Move) -> None:
    """The main step's free moves."""
    piece = move.piece
    if piece is None:
        assert move.cores is not None
        _arrange(game, move.cores, move.soul)
    elif move.kind == SET:
        set_burst(game, piece, None)
    elif move.kind == JOIN and move.host is not None:
        combine(game, piece, move.host, None)
    else:
        separate(game, piece)


def _arrange(game: Game, cores: list[int], soul: Pool | None) -> None:
    """R8.3, R15.3."""
    player = game.active
    reserve = player.reserve
    for index, piece in enumerate(player.field):
        count: i64 = cores[index]
        if count < piece.cores:
            shift(game, piece, reserve, piece.cores - count, piece.soul and not count)
            _announce_core_move(game, LOSES_CORES, piece)
    for index, piece in enumerate(player.field):
        count = cores[index]
        if count > piece.cores:
            count -= piece.cores
            with_soul = reserve.soul and (piece is soul or count == reserve.cores)
            shift(game, reserve, piece, count, with_soul)
            _announce_core_move(game, GAINS_CORES, piece)
    holder = None if soul is None else player.soul_at_hand()
    if soul is not None and holder is not None and holder is not soul:
        trade_soul_core(game, holder, soul)


def _announce_core_move(game: Game, kind: i64, piece: Piece) -> None:
    if game.listening & kind:
        announce_about(game, kind, piece, rule_frame(piece, BY_CORE_MOVE, 0))


def begin_turn(game: Game, player: Player) -> None:
    if game.turn >= game.turn_limit:
        game.finish(BY_LIMIT, NOBODY)
        return
    game.turn += 1
    game.active = game.decider = player
    game.defender = game.opponent(player.side)
    game.actions = game.attacks = 0
    game.phase = MAIN

    game.step = START_STEP
    game.past_attack = game.turn == 1  # R5.9
    if not player.deck:
        game.finish(BY_DECK, game.defender.side)  # R4.2
    if _begin_step(game, START_STEP):
        _end_step(game)

    if game.turn > 1 and _begin_step(game, CORE_STEP):
        move_cores(game, game.void, player.reserve, 1)
        _end_step(game)

    game.draws_due = 1
    if _begin_step(game, DRAW_STEP):
        draw(game, player, game.draws_due, None)
        _end_step(game)

    if _begin_step(game, REFRESH_STEP):
        _refresh(game, player)
        _end_step(game)
    _begin_step(game, MAIN_STEP)


def _refresh(game: Game, player: Player) -> None:
    """R5.5."""
    refreshed = NO_PIECES
    for piece in player.field:
        if piece.exhausted and not is_guarded(piece, REFRESH, None):
            piece.refresh()
            if game.listening & REFRESHED:
                refreshed = joined(refreshed, piece)
    move_cores(game, player.spent, player.reserve, player.spent.cores)
    announce_each(game, REFRESHED, refreshed, None)


def _begin_step(game: Game, step: i64) -> bool:
    """Returns whether the game goes on."""
    if game.ending:
        return False
    game.step = step
    game.step_ending = False
    if _is_stale(game, step):
        settle(game)
    game.witness.step_began(game)
    announce_for(game, i64(STEP_BEGINS) << step, game.active.side, 0, None)
    resolve_all(game)
    return not game.ending


def _is_stale(game: Game, step: i64) -> bool:
    """Whether the continuous effects may have changed, and anything in this step reads them."""
    if step == ATTACK_STEP or (step == MAIN_STEP and game.past_attack and game.turn > 1):
        return game.by_step or game.fickle
    return step == MAIN_STEP or ((game.a.library.steps | game.b.library.steps) >> step) & 1 != 0


def _end_step(game: Game) -> None:
    announce_for(game, i64(STEP_ENDS) << game.step, game.active.side, 0, None)
    if game.waiting:
        settle(game)
    resolve_all(game)
    if game.lasting:
        _count_down(game)


def _count_down(game: Game) -> None:
    """Drops the lasting effects that end with this step (R5.8)."""
    kept: list[Lasting] = []
    for lasting in game.lasting:
        span = lasting.span
        if span.until & game.moment(lasting.frame.side):
            lasting.span = Span(False, span.until, span.times - 1)
        if lasting.span.times > 0 if span.until else game.step != END_STEP:
            kept.append(lasting)
    game.fickle = game.fickle or len(kept) < len(game.lasting)
    game.lasting = kept


def _end_turn(game: Game) -> None:
    """R5.8."""
    game.past_attack = True
    if not _begin_step(game, END_STEP):
        return
    _end_step(game)
    if game.ending:
        return
    if game.uses:
        game.uses = []
    if game.history:
        game.history = []
    for player in game.players:
        player.has_set_burst = False
        player.magic_used = player.life_lost = player.milled = 0
        for piece in player.field:
            piece.life_taken = 0
    begin_turn(game, game.defender)
