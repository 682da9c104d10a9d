"""What a trigger or a burst waits for, and what must have caused it."""

from typing import final

from mypy_extensions import i64

from bscli.engine.ability import Frame, Trigger, has
from bscli.engine.events import BP_RISES, Event
from bscli.engine.parts.selectors import Group
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import OPPOSING, YOURS


@final
class Cause:
    """One way that something can come about. A field left at 0 asks nothing."""

    def __init__(self, sides: i64, signature: i64, markers: i64, by_this: bool) -> None:
        self.sides = sides
        self.signature = signature
        self.markers = markers
        self.by_this = by_this


@final
class Origin:
    """The "by ..." of an event or a protection. With no causes it matches everything."""

    def __init__(self, causes: list[Cause]) -> None:
        self.causes = causes

    def matches(self, side: i64, this: Piece | None, frame: Frame | None) -> bool:
        if not self.causes or frame is None:
            return not self.causes
        for cause in self.causes:
            if (
                cause.sides & (YOURS if frame.side == side else OPPOSING)
                and (not cause.signature or cause.signature & frame.signature)
                and (not cause.markers or cause.markers & frame.markers)
                and (not cause.by_this or frame.source is this)
            ):
                return True
        return False


@final
class Happening:
    def __init__(self, events: i64, origin: Origin) -> None:
        self.events = events
        self.origin = origin
        self.bp: i64 = 0  # what a rise has to reach


def _happens(happenings: list[Happening], frame: Frame, event: Event) -> bool:
    for happening in happenings:
        if happening.bp and not (
            event.kind == BP_RISES and event.amount < happening.bp <= event.subjects[0].bp()
        ):
            continue
        if happening.events & event.kind and happening.origin.matches(
            frame.side, frame.source, event.cause
        ):
            frame.culprit = None if event.cause is None else event.cause.source
            return True
    return False


@final
class ToCard(Trigger):
    """Something befalls this card, or any that fit a group (once a batch, R8.10)."""

    def __init__(self, group: Group | None, happenings: list[Happening]) -> None:
        self.group = group
        self.happenings = happenings

    def fires(self, game: Game, frame: Frame, event: Event) -> bool:
        group = self.group
        if group is None:
            if not has(event.subjects, frame.source):
                return False
            those = event.subjects if len(event.subjects) == 1 else [frame.source]
        else:
            those = [piece for piece in event.subjects if group.includes(game, frame, piece)]
        if not those or not _happens(self.happenings, frame, event):
            return False
        frame.those = those
        frame.amount = len(those) if len(event.subjects) > 1 else event.amount
        return True


@final
class ToPlayer(Trigger):
    def __init__(self, sides: i64, happenings: list[Happening]) -> None:
        self.sides = sides
        self.happenings = happenings

    def fires(self, game: Game, frame: Frame, event: Event) -> bool:
        if not frame.sees(event.side) & self.sides or not _happens(self.happenings, frame, event):
            return False
        if event.subjects:
            frame.those = event.subjects
        frame.amount = event.amount
        return True
