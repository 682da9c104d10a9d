"""Tells every trigger and set burst about an event. They resolve later (R11.2)."""

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Ability, Frame, has
from bscli.engine.continuous import update
from bscli.engine.events import ATTACKS, BLOCKS, BP_RISES, BRAVE_SUMMONED, DESTROYED, Event, Waiting
from bscli.engine.flags import (
    ATTACK_EFFECTS,
    ATTACK_EFFECTS_ON_BLOCK,
    BLOCK_EFFECTS,
    BLOCK_EFFECTS_ON_ATTACK,
    NO_EFFECTS_ON_ATTACK,
    NO_EFFECTS_ON_BLOCK,
    SUMMON_EFFECTS,
)
from bscli.engine.pieces import Piece
from bscli.engine.state import Game, Player
from bscli.engine.terms import COMBINED, FIELD


def announce_about(game: Game, kind: i64, piece: Piece, cause: Frame | None) -> None:
    if game.listening & kind:
        announce(game, Event(kind, piece.side, [piece], 1, cause))


def announce_each(game: Game, kind: i64, pieces: list[Piece], cause: Frame | None) -> None:
    if pieces and game.listening & kind:
        announce(game, Event(kind, pieces[0].side, pieces, len(pieces), cause))


def announce_for(game: Game, kind: i64, side: i64, amount: i64, cause: Frame | None) -> None:
    if game.listening & kind:
        announce(game, Event(kind, side, NO_PIECES, amount, cause))


def announce(game: Game, event: Event) -> None:
    if event.kind & game.watched and event.kind != BP_RISES:
        game.history.append(event)
        if game.fickle:
            update(game)
    _tell(game, game.active, event)
    _tell(game, game.defender, event)
    for lasting in game.lasting:
        ability = lasting.ability
        if ability is not None and ability.events & event.kind:
            frame = lasting.frame.copy()
            if _fires(game, ability, frame, event):
                game.waiting.append(Waiting(ability, frame, event, True))


def announce_brave(game: Game, brave: Piece, cause: Frame | None, silently: bool) -> None:
    """A brave's summon effect fires even when it arrives on a host (R12.4)."""
    if not (game.listening | brave.traits.events) & BRAVE_SUMMONED:
        return
    event = Event(BRAVE_SUMMONED, brave.side, [brave], 1, cause)
    if brave.zone == COMBINED:
        _tell_piece(game, brave, event)
    announce(game, event)
    if silently:
        silence(game, brave, SUMMON_EFFECTS)


def silence(game: Game, piece: Piece, heading: i64) -> None:
    """Drops the summon or destruction effects that the piece has just set off."""
    game.waiting = [
        waiting
        for waiting in game.waiting
        if waiting.frame.source is not piece or not waiting.ability.markers & heading
    ]


def _tell(game: Game, player: Player, event: Event) -> None:
    kind = event.kind
    _tell_among(game, player.field, event)
    if player.library.off_field_events & kind:
        _tell_among(game, player.hand, event)
        _tell_among(game, player.trash, event)
    burst = player.burst
    if burst is not None:
        ability = burst.blueprint.burst
        if ability is not None and ability.events & kind and player.burst_frame is None:
            frame = Frame(burst, ability)
            if _fires(game, ability, frame, event):
                player.burst_frame = frame


def _tell_among(game: Game, pieces: list[Piece], event: Event) -> None:
    for piece in pieces:
        if piece.traits.events & event.kind:
            _tell_piece(game, piece, event)


def _tell_piece(game: Game, piece: Piece, event: Event) -> None:
    zone = i64(FIELD) if piece.zone == COMBINED else piece.zone
    for ability in piece.traits.abilities:
        if ability.zone != zone or ability.markers & piece.traits.muted:
            continue
        heard = _as_heard(piece, ability, event)
        if heard is None or (ability.about_itself and not has(event.subjects, piece)):
            continue
        frame = Frame(piece, ability)
        if _fires(game, ability, frame, heard):
            if game.one_event and event.kind == DESTROYED and _joins_batch(game, frame):
                continue
            if event.kind == BRAVE_SUMMONED and ability.markers & SUMMON_EFFECTS:
                host = game.player(piece.side).host_of(piece)
                frame.as_brave((piece if host is None else host).traits.colors)
            game.waiting.append(Waiting(ability, frame, event, False))


def _joins_batch(game: Game, frame: Frame) -> bool:
    for waiting in game.waiting:
        earlier = waiting.frame
        if earlier.ability is frame.ability and earlier.source is frame.source:
            earlier.those = earlier.those + frame.those
            return True
    return False


def _as_heard(piece: Piece, ability: Ability, event: Event) -> Event | None:
    """The event, if the ability waits for it. Effects can trade attack and block timings."""
    flags = piece.traits.flags
    timing = ability.markers & (ATTACK_EFFECTS | BLOCK_EFFECTS)
    if timing == ATTACK_EFFECTS:
        if flags & ATTACK_EFFECTS_ON_BLOCK and event.kind == BLOCKS and ability.events & ATTACKS:
            return Event(ATTACKS, event.side, event.subjects, 1, None)
        if flags & NO_EFFECTS_ON_ATTACK and event.kind == ATTACKS:
            return None
    elif timing == BLOCK_EFFECTS:
        if flags & BLOCK_EFFECTS_ON_ATTACK and event.kind == ATTACKS and ability.events & BLOCKS:
            return Event(BLOCKS, event.side, event.subjects, 1, None)
        if flags & NO_EFFECTS_ON_BLOCK and event.kind == BLOCKS:
            return None
    return event if ability.events & event.kind else None


def _fires(game: Game, ability: Ability, frame: Frame, event: Event) -> bool:
    trigger = ability.trigger
    return (
        trigger is not None
        and ability.period & game.moment(frame.side) != 0
        and trigger.fires(game, frame, event)
        and ability.holds(game, frame)
    )
