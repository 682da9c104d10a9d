"""What befalls cards on the field: turning, destruction, depletion and leaving (R8, R12.11)."""

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Frame, drop, joined
from bscli.engine.announce import announce, announce_each
from bscli.engine.braves import can_come_off, come_off, still_fits
from bscli.engine.continuous import update
from bscli.engine.cores import strip
from bscli.engine.events import BP_RISES, BURIED, DEPLETED, DESTROYED, EXHAUSTED, REFRESHED, Event
from bscli.engine.flags import CORES_TO_TRASH, CORES_TO_VOID
from bscli.engine.pieces import Piece, Pool
from bscli.engine.state import Game, Player
from bscli.engine.terms import BY_DRAW, BY_LIFE, COMBINED, FIELD, GONE, NOBODY, TRASH, WAITING_STATE
from bscli.engine.zones import put_in


def settle(game: Game) -> None:
    """Brings the state up to date after an action: effects, depletion, and the end of the game."""
    update(game)
    while game.short_of_cores or (game.has_pairs and _shed_a_brave(game)):
        game.short_of_cores = False
        short = _short(game.defender, _short(game.active, NO_PIECES))
        leave(game, short, TRASH, False)
        announce_each(game, DEPLETED, short, game.drained_by)
        game.drained_by = None
        update(game)
    if game.watched & BP_RISES:
        _note_bp(game)
    check_life(game)


def settle_payment(game: Game, player: Player) -> None:
    """R15.14."""
    if game.switches & WAITING_STATE and game.short_of_cores:
        player.leaving = player.leaving + _short(player, NO_PIECES)
    settle(game)


def check_life(game: Game) -> None:
    """R4.1."""
    if game.a.life.cores == 0:
        if game.b.life.cores == 0:
            game.finish(BY_DRAW, NOBODY)  # R4.4
        game.finish(BY_LIFE, 1)
    elif game.b.life.cores == 0:
        game.finish(BY_LIFE, 0)


def is_guarded(piece: Piece, intent: i64, cause: Frame | None) -> bool:
    return len(piece.traits.clauses) > 0 and _some_clause_guards(piece, intent, cause)


def _some_clause_guards(piece: Piece, intent: i64, cause: Frame | None) -> bool:
    for clause in piece.traits.clauses:
        if clause.guards(piece, intent, cause):
            return True
    return False


def turn(game: Game, pieces: list[Piece], exhausted: bool, cause: Frame | None) -> None:
    for piece in pieces:
        if exhausted:
            piece.exhausted = True
        else:
            piece.refresh()
        game.witness.turned(game, piece)
    announce_each(game, EXHAUSTED if exhausted else REFRESHED, pieces, cause)


def destroy(game: Game, pieces: list[Piece], cause: Frame) -> None:
    """Marks them as one batch (R8.10). They leave when their triggers are done (R8.7)."""
    if not pieces:
        return
    for piece in pieces:
        piece.marked = True
        game.witness.marked(game, piece)
    event = Event(DESTROYED, pieces[0].side, pieces, len(pieces), cause)
    game.dying.append(event)
    if game.fickle:
        update(game)
    if game.listening & DESTROYED:
        announce(game, event)


def bury(game: Game, batch: Event) -> None:
    buried = [p for p in batch.subjects if p.marked and p.zone & (FIELD | COMBINED)]
    leave(game, buried, TRASH, False)
    announce_each(game, BURIED, buried, batch.cause)


def leave(game: Game, pieces: list[Piece], zone: i64, on_top: bool) -> None:
    """Moves them off the field together, and only then offers to keep their braves."""
    for piece in pieces:
        player = game.player(piece.side)
        if piece.zone == FIELD:
            drop(player.field, piece)
        elif piece.zone == COMBINED:
            host = player.host_of(piece)
            if host is not None:
                host.brave = None
                host.fit_level()
        _depart(game, piece, zone, on_top)
    for piece in pieces:
        brave = piece.brave
        if brave is not None and brave.zone == COMBINED:
            _keep_or_lose(game, brave, piece, zone, on_top)


def _depart(game: Game, piece: Piece, zone: i64, on_top: bool) -> None:
    player = game.player(piece.side)
    game.witness.card_moved(game, piece, zone)
    piece.zone = GONE
    cores = piece.cores
    strip(game, piece, _home_of_cores(game, player, piece))
    piece.cores = cores  # as it was last known, for effects that look back at it
    successor = piece.successor = Piece(piece.blueprint, piece.side, GONE)
    put_in(player, successor, zone, on_top)


def _home_of_cores(game: Game, player: Player, piece: Piece) -> Pool:
    if piece.marked and piece.traits.flags & CORES_TO_VOID:
        return game.void
    if piece.marked and piece.traits.flags & CORES_TO_TRASH:
        return player.spent
    return player.reserve


def _keep_or_lose(game: Game, brave: Piece, host: Piece, zone: i64, on_top: bool) -> None:
    """R12.11 to R12.13."""
    player = game.player(brave.side)
    if can_come_off(game, brave):
        game.decisions += 1
        if player.agent.keep_brave(game, brave):
            come_off(game, brave, host)
            if host.zone == GONE and game.battle.attacker is host:
                game.battle.attacker = brave
            elif host.zone == GONE and game.battle.blocker is host:
                game.battle.blocker = brave
            return
    _depart(game, brave, zone, on_top)


def _short(player: Player, short: list[Piece]) -> list[Piece]:
    """R8.5. A marked card waits for its triggers whatever cores it has."""
    for piece in player.field:
        if not piece.base.level and not piece.marked:
            short = joined(short, piece)
    return short


def _note_bp(game: Game) -> None:
    for piece in game.active.field + game.defender.field:
        before, piece.last_bp = piece.last_bp, piece.bp()
        if piece.last_bp > before:
            announce(game, Event(BP_RISES, piece.side, [piece], before, None))


def _still_carries(game: Game, host: Piece, brave: Piece) -> bool:
    """Most pairs have changed in nothing but BP since they were last tested."""
    if brave.blueprint.steady_condition and host.traits.is_akin(host.fitted):
        return True
    if not still_fits(game, brave, host):
        return False
    host.fitted = host.base if host.traits.is_akin(host.base) else None
    return True


def _shed_a_brave(game: Game) -> bool:
    """R12.13: takes off one brave whose host no longer meets its condition."""
    game.has_pairs = False
    return _sheds(game, game.a) or _sheds(game, game.b)


def _sheds(game: Game, player: Player) -> bool:
    for host in player.field:
        brave = host.brave
        if brave is None:
            continue
        game.has_pairs = True
        if not host.marked and not _still_carries(game, host, brave):
            host.brave = None
            host.fit_level()
            _keep_or_lose(game, brave, host, TRASH, False)
            return True
    return False
