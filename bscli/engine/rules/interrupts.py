"""Triggers that resolve in the midst of what they wait for, and can prevent it (R11.17)."""

from mypy_extensions import i64

from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.events import TARGETED, WOULD_BE_EXHAUSTED, Event, EventKind
from bscli.engine.model.piece_lists import has
from bscli.engine.rules.announce import announce
from bscli.engine.rules.triggers import are_twins, resolve, still_stands, take_next


def interrupted(
    game: Game, kind: EventKind, side: i64, subjects: list[Piece], amount: i64, cause: Frame
) -> i64:
    """Returns how much of the amount is still to happen."""
    return interrupt(game, Event(kind, side, subjects, amount, cause)).amount


def is_prevented(game: Game, kind: EventKind, frame: Frame) -> bool:
    """Of the effect of a magic or a burst (R9.6)."""
    if not game.listening & kind.bit or interrupted(
        game, kind, frame.side, [frame.source], 1, frame
    ):
        return False
    game.witness.cancelled(game, frame.source)
    return True


def interrupt(game: Game, event: Event) -> Event:
    """Leaves in the event what is still to happen."""
    ability = None if event.cause is None else event.cause.ability
    if event.amount <= 0 or (ability is not None and ability.awaits(event.kind)):
        return event  # what happens instead is not replaced again
    earlier, game.waiting = game.waiting, []
    announce(game, event)
    waiting, game.waiting = game.waiting, earlier
    outer, game.impending = game.impending, event
    one_event, game.one_event = game.one_event, False
    while waiting and event.amount and not game.ending:
        trigger = take_next(game, waiting)
        if _still_concerns(trigger.frame, event) and still_stands(game, trigger):
            if trigger.ability.unstacked:
                waiting = [other for other in waiting if not are_twins(trigger, other)]
            trigger.frame.amount = event.amount
            resolve(game, trigger.ability, trigger.frame)
    game.impending, game.one_event = outer, one_event
    return event


def _still_concerns(frame: Frame, event: Event) -> bool:
    if event.kind is not TARGETED and event.kind is not WOULD_BE_EXHAUSTED:
        return True
    frame.those = [piece for piece in frame.those if has(event.subjects, piece)]
    return len(frame.those) > 0
