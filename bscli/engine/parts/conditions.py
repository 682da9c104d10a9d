"""Questions about the game that switch an ability on, or steer its effect."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import Amount, Condition, Frame, Pieces, Test, Trigger
from bscli.engine.flags import (
    ATTACK_EFFECTS_ON_BLOCK,
    BLOCK_EFFECTS_ON_ATTACK,
    NO_EFFECTS_ON_ATTACK,
    NO_EFFECTS_ON_BLOCK,
)
from bscli.engine.parts.comparisons import compare
from bscli.engine.state import Game
from bscli.engine.terms import FULLY


@final
class Compares(Condition):
    def __init__(self, left: Amount, comparison: i64, right: Amount) -> None:
        self.left = left
        self.comparison = comparison
        self.right = right

    def holds(self, game: Game, frame: Frame) -> bool:
        return compare(self.left.value(game, frame), self.comparison, self.right.value(game, frame))


@final
class Exists(Condition):
    def __init__(self, pieces: Pieces) -> None:
        self.pieces = pieces

    def holds(self, game: Game, frame: Frame) -> bool:
        return self.pieces.count(game, frame) > 0


@final
class Is(Condition):
    """True if any one of the cards passes."""

    def __init__(self, pieces: Pieces, test: Test) -> None:
        self.pieces = pieces
        self.test = test

    def holds(self, game: Game, frame: Frame) -> bool:
        for piece in self.pieces.members(game, frame):
            if self.test.passes(game, frame, piece):
                return True
        return False


@final
class BurstIsSet(Condition):
    def __init__(self, whose: i64) -> None:
        self.whose = whose

    def holds(self, game: Game, frame: Frame) -> bool:
        return game.player(frame.side_of(self.whose)).burst is not None


@final
class Done(Condition):
    """R11.8: "if you do"."""

    def holds(self, game: Game, frame: Frame) -> bool:
        return frame.outcome == FULLY


@final
class Blocked(Condition):
    def holds(self, game: Game, frame: Frame) -> bool:
        return game.battle.blocker is not None


@final
class During(Condition):
    def __init__(self, period: i64) -> None:
        self.period = period

    def holds(self, game: Game, frame: Frame) -> bool:
        return self.period & game.moment(frame.side) != 0


@final
class Earlier(Condition):
    """Something has happened this turn."""

    def __init__(self, trigger: Trigger) -> None:
        self.trigger = trigger

    def holds(self, game: Game, frame: Frame) -> bool:
        for event in game.history:
            if self.trigger.fires(game, frame.copy(), event):
                return True
        return False


ON_ATTACK: Final = 1
ON_BLOCK: Final = 2
IN_BATTLE: Final = 3


@final
class Role(Condition):
    """R11.11: an ability under "when attacks", "when blocks" or "when battles"."""

    def __init__(self, role: i64) -> None:
        self.role = role

    def holds(self, game: Game, frame: Frame) -> bool:
        piece = frame.source
        flags = piece.traits.flags
        if piece is game.battle.attacker:
            if self.role == ON_BLOCK:
                return flags & BLOCK_EFFECTS_ON_ATTACK != 0
            return self.role == IN_BATTLE or not flags & NO_EFFECTS_ON_ATTACK
        if piece is game.battle.blocker:
            if self.role == ON_ATTACK:
                return flags & ATTACK_EFFECTS_ON_BLOCK != 0
            return self.role == IN_BATTLE or not flags & NO_EFFECTS_ON_BLOCK
        return False


@final
class Not(Condition):
    def __init__(self, condition: Condition) -> None:
        self.condition = condition

    def holds(self, game: Game, frame: Frame) -> bool:
        return not self.condition.holds(game, frame)


@final
class Joined(Condition):
    """All of some conditions, or any one."""

    def __init__(self, conditions: list[Condition], needs_all: bool) -> None:
        self.conditions = conditions
        self.needs_all = needs_all

    def holds(self, game: Game, frame: Frame) -> bool:
        for condition in self.conditions:
            if condition.holds(game, frame) != self.needs_all:
                return not self.needs_all
        return self.needs_all
