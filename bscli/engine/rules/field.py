"""What befalls cards on the field: turning, destruction, depletion and leaving (R8, R12.11)."""

from mypy_extensions import i64

from bscli.engine.model import Choice, Frame, Game, Piece, Player, events, terms
from bscli.engine.model.card_rules import CANNOT_COMBINE
from bscli.engine.model.deeds import BEING_BURIED, LEAVING_CORES, TO_DECK
from bscli.engine.model.events import Event
from bscli.engine.model.piece_lists import NO_PIECES, drop, has, joined
from bscli.engine.rules.announce import announce, announce_each
from bscli.engine.rules.asking import ask_keep_brave, ask_order
from bscli.engine.rules.braves import can_come_off, come_off, still_fits
from bscli.engine.rules.continuous import update
from bscli.engine.rules.cores import strip
from bscli.engine.rules.replacing import amended, is_guarded
from bscli.engine.rules.zones import put_in


def settle(game: Game) -> None:
    """Brings the state up to date after an action: effects, depletion, and the end of the game."""
    update(game)
    while game.short_of_cores or (game.has_pairs and _shed_a_brave(game)):
        game.short_of_cores = False
        short = _short(game.defender, _short(game.active, NO_PIECES))
        leave(game, short, terms.TRASH, False)
        announce_each(game, events.DEPLETED, short, game.drained_by)
        game.drained_by = None
        update(game)
    if game.watched & events.BP_RISES.bit:
        _note_bp(game)
    check_life(game)


def settle_payment(game: Game, player: Player) -> None:
    """R15.14."""
    if game.switches & terms.WAITING_STATE and game.short_of_cores:
        player.leaving = player.leaving + _short(player, NO_PIECES)
    settle(game)


def check_life(game: Game) -> None:
    """R4.1."""
    if game.a.life.cores == 0:
        if game.b.life.cores == 0:
            game.finish(terms.BY_DRAW, terms.NOBODY)  # R4.4
        game.finish(terms.BY_LIFE, 1)
    elif game.b.life.cores == 0:
        game.finish(terms.BY_LIFE, 0)


def exhaust(game: Game, pieces: list[Piece], cause: Frame | None) -> None:
    for piece in pieces:
        piece.exhausted = True
        game.witness.turned(game, piece)
    announce_each(game, events.EXHAUSTED, pieces, cause)


def refresh(game: Game, pieces: list[Piece], cause: Frame) -> None:
    for piece in pieces:
        piece.refresh()
        game.witness.turned(game, piece)
    announce_each(game, events.REFRESHED, pieces, cause)


def destroy(game: Game, pieces: list[Piece], cause: Frame) -> None:
    """Marks them as one batch (R8.10). They leave when their triggers are done (R8.7)."""
    if not pieces:
        return
    for piece in pieces:
        piece.marked = True
        game.witness.marked(game, piece)
    event = Event(events.DESTROYED, pieces[0].side, pieces, len(pieces), cause)
    game.dying.append(event)
    if game.battles_matter:
        update(game)
    if game.listening & events.DESTROYED.bit:
        announce(game, event)


def reprieve(game: Game, piece: Piece) -> None:
    """R8.9: a marked card that stays or is taken back was not "destroyed this turn" (Q31871)."""
    for place, event in enumerate(game.history):
        if event.kind is events.DESTROYED and has(event.subjects, piece):
            others = [other for other in event.subjects if other is not piece]
            game.history[place] = Event(event.kind, event.side, others, len(others), event.cause)


def bury(game: Game, batch: Event) -> None:
    buried = [p for p in batch.subjects if p.marked and p.zone & (terms.FIELD | terms.COMBINED)]
    trashed = buried
    for piece in buried:
        if is_guarded(game, piece, BEING_BURIED, None):
            trashed = [other for other in trashed if other is not piece]
    if trashed is not buried:
        diverted = [piece for piece in buried if not has(trashed, piece)]
        choice = Choice(game.active.side, TO_DECK, Frame(diverted[0], None), None, False)
        leave(game, ask_order(game, choice, diverted), terms.DECK, False)
    leave(game, trashed, terms.TRASH, False)
    announce_each(game, events.BURIED, buried, batch.cause)


def leave(game: Game, pieces: list[Piece], zone: i64, on_top: bool) -> None:
    """Moves them off the field together, and only then offers to keep their braves."""
    for piece in pieces:
        player = game.player(piece.side)
        if piece.zone == terms.FIELD:
            drop(player.field, piece)
        elif piece.zone == terms.COMBINED:
            host = player.host_of(piece)
            if host is not None:
                host.brave = None
                host.fit_level()
        _depart(game, piece, zone, on_top)
    for piece in pieces:
        brave = piece.brave
        if brave is not None and brave.zone == terms.COMBINED:
            _keep_or_lose(game, brave, piece, zone, on_top)


def separate(game: Game, host: Piece) -> None:
    """R12.9."""
    brave = host.brave
    assert brave is not None
    if not can_come_off(game, brave):
        leave(game, [brave], terms.TRASH, False)
        return
    host.brave = None
    host.fit_level()
    come_off(game, brave, host)


def _depart(game: Game, piece: Piece, zone: i64, on_top: bool) -> None:
    player = game.player(piece.side)
    game.witness.card_moved(game, piece, zone)
    piece.zone = terms.GONE
    cores = piece.cores
    home = (
        amended(game, piece, LEAVING_CORES, terms.THE_RESERVE, None)
        if piece.marked
        else terms.THE_RESERVE
    )
    strip(game, piece, game.pool(player, home))
    piece.cores = cores  # as it was last known, for effects that look back at it
    if piece.blueprint.is_token:
        return  # R15.16
    successor = piece.successor = Piece(piece.blueprint.as_printed(), piece.side, terms.GONE)
    put_in(player, successor, zone, on_top)


def _keep_or_lose(game: Game, brave: Piece, host: Piece, zone: i64, on_top: bool) -> None:
    """R12.11 to R12.13."""
    if not (can_come_off(game, brave) and ask_keep_brave(game, brave)):
        _depart(game, brave, zone, on_top)
        return
    come_off(game, brave, host)
    if host.zone == terms.GONE:  # R13.5 b
        host.traits = host.traits.copy()
        host.traits.cost -= brave.blueprint.printed.cost
    if host.zone == terms.GONE and game.battle.attacker is host:
        game.battle.attacker = brave
    elif host.zone == terms.GONE and game.battle.blocker is host:
        game.battle.blocker = brave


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
            announce(game, Event(events.BP_RISES, piece.side, [piece], before, None))


def _still_carries(game: Game, host: Piece, brave: Piece) -> bool:
    """Most pairs have changed in nothing but BP since they were last tested."""
    if host.base.rules & host.traits.rules & CANNOT_COMBINE:
        return False  # its own ban, which some effect had lifted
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
            _keep_or_lose(game, brave, host, terms.TRASH, False)
            return True
    return False
