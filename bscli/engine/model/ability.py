"""One ability of a card."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from bscli.engine.model.events import EventKind
from bscli.engine.model.frame import Frame
from bscli.engine.model.parts import Change, Condition, Effect, Part, Static, Trigger
from bscli.engine.model.terms import ALWAYS, FIELD

if TYPE_CHECKING:
    from bscli.engine.model.game import Game


@final
class Ability(Part):
    """Continuous with a static, triggered with a trigger, activated with a timing."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.keywords: int = 0  # and headings
        self.number: i64 = 0  # of a keyword

        # Where and when it works.
        self.levels: i64 = -1  # bit N: it exists at level N (R8.2)
        self.combined = False
        self.zone: i64 = FIELD
        self.period: i64 = ALWAYS
        self.condition: Condition | None = None
        self.unstacked = False  # R15.12

        self.static: Static | None = None
        self.innate: list[Change] = []  # its changes, if nothing can switch them off
        self.layers: i64 = 0

        self.trigger: Trigger | None = None
        self.events: i64 = 0
        self.about_itself = False  # its trigger waits for something to befall its own card
        self.timing: i64 = 0
        self.effect: Effect | None = None
        self.is_mutual = False  # some of its effect is on both players alike (R9.7)
        self.uses_a_turn: i64 = 0
        self.counted_by_name = False
        self.counted_by_label: int = 0  # the label whose abilities share its limit
        self.counted_by_battle = False

    def is_bare_keyword(self) -> bool:
        return self.static is None and self.effect is None

    def awaits(self, kind: EventKind) -> bool:
        trigger = self.trigger
        return self.events & kind.bit != 0 and trigger is not None and trigger.awaits(kind)

    def holds(self, game: Game, frame: Frame) -> bool:
        condition = self.condition
        return condition is None or condition.holds(game, frame)

    def run(self, game: Game, frame: Frame) -> i64:
        effect = self.effect
        assert effect is not None
        return effect.run(game, frame)
