"""What befalls cards on the field: turning, destruction, depletion and leaving (R8, R12.11)."""

from mypy_extensions import i64

from bscli.engine.model import Choice, Frame, Game, Piece, Player, card_rules, events, terms
from bscli.engine.model.deeds import BATTLE_WITH, BEING_BURIED, LEAVING_CORES, TO_DECK
from bscli.engine.model.events import Event
from bscli.engine.model.piece_lists import NO_PIECES, drop, has, joined
from bscli.engine.rules.announce import announce, announce_each
from bscli.engine.rules.asking import ask_keep_brave, ask_order, ask_piece
from bscli.engine.rules.braves import (
    can_carry,
    can_come_off,
    come_off,
    fits_second,
    pick_brave,
    still_fits,
)
from bscli.engine.rules.continuous import update
from bscli.engine.rules.cores import strip
from bscli.engine.rules.level_costs import fit_level_costs
from bscli.engine.rules.replacing import amended, is_guarded
from bscli.engine.rules.zones import put_in


def settle(game: Game) -> None:
    """Brings the state up to date after an action: effects, depletion, and the end of the game."""
    update(game)
    if game.has_level_costs:
        fit_level_costs(game)
    while game.short_of_cores or (game.has_pairs and _shed_a_brave(game)):
        game.short_of_cores = False
        short = _short(game.defender, _short(game.active, NO_PIECES))
        leave(game, short, terms.TRASH, False)
        announce_each(game, events.DEPLETED, short, game.drained_by)
        game.drained_by = None
        update(game)
        if game.has_level_costs:
            fit_level_costs(game)
    if game.watched & events.BP_RISES.bit:
        _note_bp(game)
    check_life(game)


def settle_payment(game: Game, player: Player) -> None:
    """R15.14."""
    if game.short_of_cores:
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
                host.take_off(piece)
        _depart(game, piece, zone, on_top)
    for piece in pieces:
        if piece.brave is not None:
            _leave_braves(game, piece, terms.TRASH if zone == terms.BURST_AREA else zone, on_top)


def separate(game: Game, brave: Piece) -> None:
    """R12.9."""
    host = game.player(brave.side).host_of(brave)
    assert host is not None
    if not can_come_off(game, brave):
        leave(game, [brave], terms.TRASH, False)
        return
    host.take_off(brave)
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


def _leave_braves(game: Game, host: Piece, zone: i64, on_top: bool) -> None:
    """R12.11, R12.12."""
    kept = NO_PIECES
    for brave in host.braves():
        if brave.zone == terms.COMBINED and _is_kept(game, brave, host, zone, on_top):
            kept = joined(kept, brave)
            host.traits = host.traits.copy()
            host.traits.cost -= brave.blueprint.printed.cost  # R13.5 b
    if kept and game.battle.involves(host):
        choice = Choice(host.side, BATTLE_WITH, Frame(host, None), None, False)
        heir = ask_piece(game, choice, kept)
        assert heir is not None
        game.battle.hand_over(host, heir)
        if len(kept) > 1:
            game.witness.took_over(game, heir)


def _is_kept(game: Game, brave: Piece, host: Piece, zone: i64, on_top: bool) -> bool:
    if can_come_off(game, brave) and ask_keep_brave(game, brave):
        come_off(game, brave, host)
        return True
    _depart(game, brave, zone, on_top)
    return False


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


def _misfits(game: Game, host: Piece, brave: Piece) -> list[Piece]:
    """The braves of which one has to come off. Most pairs have changed in nothing but BP."""
    second, traits = host.second_brave, host.traits
    if host.base.rules & traits.rules & card_rules.CANNOT_COMBINE:
        return host.braves()  # its own ban, which some effect had lifted
    if second is not None:
        unfit = [each for each in host.braves() if not still_fits(game, each, host)]
        return unfit if unfit or fits_second(game, host, second) else host.braves()
    if brave.blueprint.steady_condition and traits.is_akin(host.fitted):
        return NO_PIECES
    if not can_carry(host) or not still_fits(game, brave, host):
        return [brave]
    by_rule = (
        traits.rules & (card_rules.CARRIES_A_BRAVE | card_rules.IGNORES_COMBINE_CONDITIONS) != 0
    )
    host.fitted = host.base if traits.is_akin(host.base) and not by_rule else None
    return NO_PIECES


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
        misfits = NO_PIECES if host.marked else _misfits(game, host, brave)
        if len(misfits) > 0:
            brave = pick_brave(game, host, misfits)
            host.take_off(brave)
            _is_kept(game, brave, host, terms.TRASH, False)
            return True
    return False
