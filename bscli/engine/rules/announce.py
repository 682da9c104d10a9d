"""Tells every trigger and set burst about an event. They resolve later (R11.2)."""

from mypy_extensions import i64

from bscli.engine.model import Ability, Frame, Game, Piece, Player, card_rules, events
from bscli.engine.model.events import Event, EventKind, Waiting
from bscli.engine.model.keywords import ANY_KEYWORD, ATTACK_EFFECTS, BLOCK_EFFECTS, SUMMON_EFFECTS
from bscli.engine.model.kinds import BRAVE
from bscli.engine.model.piece_lists import NO_PIECES, has
from bscli.engine.model.terms import COMBINED, FIELD
from bscli.engine.rules.continuous import update


def announce_about(game: Game, kind: EventKind, piece: Piece, cause: Frame | None) -> None:
    if game.listening & kind.bit:
        announce(game, Event(kind, piece.side, [piece], 1, cause))


def announce_each(game: Game, kind: EventKind, pieces: list[Piece], cause: Frame | None) -> None:
    if pieces and game.listening & kind.bit:
        announce(game, Event(kind, pieces[0].side, pieces, len(pieces), cause))


def announce_for(game: Game, kind: EventKind, side: i64, amount: i64, cause: Frame | None) -> None:
    if game.listening & kind.bit:
        announce(game, Event(kind, side, NO_PIECES, amount, cause))


def announce(game: Game, event: Event) -> None:
    if event.kind.bit & game.watched and event.kind is not events.BP_RISES:
        game.history.append(event)
        if game.battles_matter:
            update(game)
    _tell(game, game.active, event)
    _tell(game, game.defender, event)
    for lasting in game.lasting:
        ability = lasting.ability
        if ability is not None and ability.events & event.kind.bit:
            frame = lasting.frame.copy()
            if _fires(game, ability, frame, event):
                game.waiting.append(Waiting(ability, frame, event, True))


def announce_brave(game: Game, brave: Piece, cause: Frame | None, silently: bool) -> None:
    """A brave's summon effect fires even when it arrives on a host (R12.4)."""
    if not (game.listening | brave.traits.events) & events.BRAVE_SUMMONED.bit:
        return
    event = Event(events.BRAVE_SUMMONED, brave.side, [brave], 1, cause)
    if brave.zone == COMBINED:
        _tell_piece(game, brave, event)
    announce(game, event)
    if silently:
        silence(game, brave, SUMMON_EFFECTS)


def announce_anew(game: Game, event: Event, piece: Piece, known: list[Ability]) -> None:
    """R11.16: to the abilities that the piece has gained since it had only the `known` ones."""
    earlier = len(game.waiting)
    _tell_piece(game, piece, event)
    game.waiting[earlier:] = [each for each in game.waiting[earlier:] if each.ability not in known]


def set_off(game: Game, piece: Piece, heading: int, cause: Frame) -> None:
    """The piece's own triggers under the heading fire, as if the cause had done that to it."""
    for ability in piece.traits.abilities:
        if not ability.about_itself or not ability.keywords & heading & ~piece.traits.lost_keywords:
            continue
        for kind in events.EVENT_KINDS:
            frame = Frame(piece, ability)
            if ability.awaits(kind) and _fires(
                game, ability, frame, Event(kind, piece.side, [piece], 1, cause)
            ):
                feigned = Event(events.USES_ABILITY, piece.side, [piece], 1, cause)
                game.waiting.append(Waiting(ability, frame, feigned, False))
                break


def silence(game: Game, piece: Piece, heading: int) -> None:
    """Drops the piece's waiting triggers under the heading. ANY_KEYWORD drops them all."""
    kept: list[Waiting] = []
    for waiting in game.waiting:
        own = waiting.frame.source is piece and not waiting.delayed
        if not own or not (heading == ANY_KEYWORD or waiting.ability.keywords & heading):
            kept.append(waiting)
    game.waiting = kept


def _tell(game: Game, player: Player, event: Event) -> None:
    bit = event.kind.bit
    _tell_among(game, player.field, event)
    if player.library.off_field_events & bit:
        _tell_among(game, player.hand, event)
        _tell_among(game, player.trash, event)
    burst = player.burst
    if burst is not None:
        ability = burst.blueprint.burst
        if ability is not None and ability.events & bit and player.burst_frame is None:
            frame = Frame(burst, ability)
            if _fires(game, ability, frame, event):
                player.burst_frame = frame


def _tell_among(game: Game, pieces: list[Piece], event: Event) -> None:
    for piece in pieces:
        if piece.traits.events & event.kind.bit:
            _tell_piece(game, piece, event)


def _tell_piece(game: Game, piece: Piece, event: Event) -> None:
    zone = i64(FIELD) if piece.zone == COMBINED else piece.zone
    for ability in piece.traits.abilities:
        if ability.zone != zone or ability.keywords & piece.traits.lost_keywords:
            continue
        heard = _as_heard(piece, ability, event)
        if heard is None or (ability.about_itself and not has(event.subjects, piece)):
            continue
        if not ability.about_itself and _is_blind_to(piece, event):
            continue
        frame = Frame(piece, ability)
        if _fires(game, ability, frame, heard):
            if game.one_event and event.kind is events.DESTROYED and _joins_batch(game, frame):
                continue
            if event.kind is events.BRAVE_SUMMONED and ability.keywords & SUMMON_EFFECTS:
                host = game.player(piece.side).host_of(piece)
                # R12.15: a brave's summon effect is a brave effect only.
                frame.kinds, frame.colors = BRAVE, (piece if host is None else host).traits.colors
            game.waiting.append(Waiting(ability, frame, event, False))


def _is_blind_to(piece: Piece, event: Event) -> bool:
    """A marked card watches only destructions (R8.8), and none watches its own arrival (R7.9)."""
    kind = event.kind
    if piece.marked:
        return kind is not events.DESTROYED
    if kind is events.BURST_RESOLVES:
        return event.subjects[0].successor is piece
    arrival = kind is events.SUMMONED or kind is events.DEPLOYED or kind is events.BRAVE_SUMMONED
    return arrival and has(event.subjects, piece)


def _joins_batch(game: Game, frame: Frame) -> bool:
    for waiting in game.waiting:
        earlier = waiting.frame
        if earlier.ability is frame.ability and earlier.source is frame.source:
            earlier.those = earlier.those + frame.those
            return True
    return False


def _as_heard(piece: Piece, ability: Ability, event: Event) -> Event | None:
    """The event, if the ability waits for it. Effects can trade attack and block timings."""
    rules = piece.traits.rules
    timing = ability.keywords & (ATTACK_EFFECTS | BLOCK_EFFECTS)
    if timing == ATTACK_EFFECTS:
        if rules & card_rules.KEYWORDS_ON_BLOCK:
            for clause in piece.traits.clauses:
                retiming = clause.retimes(ability.keywords)
                if retiming and event.kind is events.BLOCKS:
                    kind = events.ATTACKS if ability.awaits(events.ATTACKS) else events.BLOCKED
                    return Event(kind, event.side, event.subjects, 1, None)
                if retiming & card_rules.NO_EFFECTS_ON_ATTACK:
                    return None
        if (
            rules & card_rules.ATTACK_EFFECTS_ON_BLOCK
            and event.kind is events.BLOCKS
            and ability.awaits(events.ATTACKS)
        ):
            return Event(events.ATTACKS, event.side, event.subjects, 1, None)
        if rules & card_rules.NO_EFFECTS_ON_ATTACK and event.kind is events.ATTACKS:
            return None
    elif timing == BLOCK_EFFECTS:
        if (
            rules & (card_rules.BLOCK_EFFECTS_ON_ATTACK | card_rules.BLOCK_TRIGGERS_ON_ATTACK)
            and event.kind is events.ATTACKS
            and ability.awaits(events.BLOCKS)
        ):
            return Event(events.BLOCKS, event.side, event.subjects, 1, None)
        if rules & card_rules.NO_EFFECTS_ON_BLOCK and event.kind is events.BLOCKS:
            return None
    return event if ability.events & event.kind.bit else None


def _fires(game: Game, ability: Ability, frame: Frame, event: Event) -> bool:
    trigger = ability.trigger
    return (
        trigger is not None
        and ability.period & game.moment(frame.side) != 0
        and trigger.fires(game, frame, event)
        and ability.holds(game, frame)
    )
