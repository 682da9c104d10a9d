"""Triggers that resolve in the midst of what they wait for, and can prevent it (R11.20)."""

from mypy_extensions import i64

from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.events import Event, EventKind
from bscli.engine.rules.announce import announce
from bscli.engine.rules.triggers import are_twins, resolve, still_stands, take_next


def interrupted(
    game: Game, kind: EventKind, side: i64, subjects: list[Piece], amount: i64, cause: Frame
) -> i64:
    """Returns how much of the amount is still to happen."""
    if amount <= 0 or (cause.ability is not None and cause.ability.awaits(kind)):
        return amount  # what happens instead is not replaced again
    event = Event(kind, side, subjects, amount, cause)
    earlier, game.waiting = game.waiting, []
    announce(game, event)
    waiting, game.waiting = game.waiting, earlier
    outer, game.impending = game.impending, event
    while waiting and event.amount and not game.ending:
        trigger = take_next(game, waiting)
        if still_stands(game, trigger):
            if trigger.ability.unstacked:
                waiting = [other for other in waiting if not are_twins(trigger, other)]
            trigger.frame.amount = event.amount
            resolve(game, trigger.ability, trigger.frame)
    game.impending = outer
    return event.amount
