"""The tests that narrow a description: questions about one card."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import Amount, Frame, Number, Pieces, Test, has
from bscli.engine.flags import ARMOR, HEAVY_ARMOR, VANILLA
from bscli.engine.parts.comparisons import compare
from bscli.engine.parts.selectors import Group
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import (
    BRAVE,
    COMBINED,
    COST,
    FIELD,
    GONE,
    bit_count,
)


@final
class InGroup(Test):
    def __init__(self, group: Group) -> None:
        self.group = group

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return self.group.includes(game, frame, piece)


IS_EXHAUSTED: Final = 0
IS_REFRESHED: Final = 1
IS_COMBINED: Final = 2
IS_UNCOMBINED: Final = 3
IS_LONE: Final = 4
IS_ATTACKING: Final = 5
IS_BLOCKING: Final = 6
IS_BATTLING: Final = 7
IS_OTHER: Final = 8
IS_VANILLA: Final = 9
IS_DEPLETED: Final = 10
IS_DESTROYED: Final = 11
IS_CHOSEN_COLOR: Final = 12
IS_MULTICOLORED: Final = 13
IS_CHOSEN_FAMILY: Final = 14
IS_HEAVILY_EXHAUSTED: Final = 15
IS_TRUE_RELEASED: Final = 16
HOLDS_SOUL_CORE: Final = 17


@final
class State(Test):
    def __init__(self, which: i64) -> None:
        self.which = which

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        which, battle = self.which, game.battle
        if which <= IS_REFRESHED:
            return piece.exhausted == (which == IS_EXHAUSTED)
        if which <= IS_UNCOMBINED:
            combined = piece.brave is not None or piece.zone == COMBINED
            return combined == (which == IS_COMBINED)
        if which == IS_LONE:
            return piece.blueprint.kind == BRAVE and piece.traits.kinds != BRAVE
        if which == IS_ATTACKING:
            return piece is battle.attacker
        if which == IS_BLOCKING:
            return piece is battle.blocker
        if which == IS_BATTLING:
            return battle.involves(piece) or has(battle.magic, piece)
        if which == IS_OTHER:
            return piece is not frame.source
        if which == IS_VANILLA:
            return piece.traits.flags & VANILLA != 0
        if which == IS_DEPLETED:
            return piece.zone == GONE and not piece.marked and not piece.base.level
        if which == IS_DESTROYED:
            return piece.marked
        if which == IS_CHOSEN_COLOR:
            return piece.traits.colors & frame.color != 0
        if which == IS_MULTICOLORED:
            return bit_count(piece.traits.colors) > 1
        if which == IS_CHOSEN_FAMILY:
            return piece.traits.is_of(frame.family)
        if which == IS_TRUE_RELEASED:
            return piece.zone == FIELD and piece.traits.level in piece.blueprint.card.true_release
        return piece.heavily if which == IS_HEAVILY_EXHAUSTED else piece.soul


@final
class Played(Test):
    def __init__(self, this_turn: bool, markers: i64) -> None:
        self.this_turn = this_turn
        self.markers = markers

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        if self.this_turn and piece.played_on != game.turn:
            return False
        return piece.played_by & self.markers == self.markers


@final
class BurstsAfter(Test):
    def __init__(self, events: i64) -> None:
        self.events = events

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.blueprint.burst_events & self.events != 0


@final
class WardedAgainst(Test):
    """It has a colour that some card's Armor, Heavy Armor or Ice Wall names."""

    def __init__(self, keyword: i64, holders: Pieces) -> None:
        self.keyword = keyword
        self.holders = holders

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        for holder in self.holders.members(game, frame):
            traits = holder.traits
            colors = traits.heavy_armor if self.keyword == HEAVY_ARMOR else traits.ice_wall
            if (traits.armor if self.keyword == ARMOR else colors) & piece.traits.colors:
                return True
        return False


@final
class HasColor(Test):
    def __init__(self, colors: i64) -> None:
        self.colors = colors

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.colors & self.colors != 0


@final
class HasFlag(Test):
    def __init__(self, flags: i64) -> None:
        self.flags = flags

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.flags & self.flags != 0


@final
class AtLevel(Test):
    def __init__(self, levels: i64) -> None:
        self.levels = levels

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return (self.levels >> piece.traits.level) & 1 != 0


@final
class InFamily(Test):
    def __init__(self, family: str) -> None:
        self.family = family

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.is_of(self.family)


@final
class Named(Test):
    """By the English or the Japanese name."""

    def __init__(self, words: list[str], exactly: bool) -> None:
        self.words = words
        self.exactly = exactly

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        english, japanese = piece.blueprint.names
        if self._fits(english) or self._fits(japanese):
            return True
        for clause in piece.traits.clauses:
            for name in clause.other_names():
                if self._fits(name):
                    return True
        return False

    def _fits(self, name: str) -> bool:
        for word in self.words:
            if word == name if self.exactly else word in name:
                return True
        return False


@final
class Measured(Test):
    """A stat against an amount."""

    def __init__(self, stat: i64, comparison: i64, amount: Amount) -> None:
        self.stat = stat
        self.comparison = comparison
        self.amount = amount

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        if isinstance(self.amount, Number):
            bound = self.amount.number
        else:
            frame.itself = piece
            bound = self.amount.value(game, frame)
        if compare(piece.stat(self.stat), self.comparison, bound):
            return True
        others = piece.traits.other_costs if self.stat == COST else i64(0)
        cost: i64 = 0
        while others >> cost:
            if (others >> cost) & 1 and compare(cost, self.comparison, bound):
                return True
            cost += 1
        return False


@final
class Extreme(Test):
    """No card of a group has less, or more, of a stat."""

    def __init__(self, stat: i64, beaten_by: i64, rivals: Pieces) -> None:
        self.stat = stat
        self.beaten_by = beaten_by
        self.rivals = rivals

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        for rival in self.rivals.members(game, frame):
            if compare(rival.stat(self.stat), self.beaten_by, piece.stat(self.stat)):
                return False
        return True


A_COLOR: Final = 0
A_FAMILY: Final = 1
A_COST: Final = 2
A_NAME: Final = 3
IDENTITY: Final = 4


@final
class Shares(Test):
    def __init__(self, what: i64, others: Pieces) -> None:
        self.what = what
        self.others = others

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        for other in self.others.members(game, frame):
            if self._alike(piece, other):
                return True
        return False

    def _alike(self, piece: Piece, other: Piece) -> bool:
        if self.what == A_COLOR:
            return piece.traits.colors & other.traits.colors != 0
        if self.what == A_FAMILY:
            return any(piece.traits.is_of(family) for family in other.traits.families)
        if self.what == A_COST:
            return piece.traits.cost == other.traits.cost
        if self.what == A_NAME:
            return piece.blueprint.name == other.blueprint.name
        return piece is other


@final
class Fails(Test):
    def __init__(self, test: Test) -> None:
        self.test = test

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return not self.test.passes(game, frame, piece)


@final
class Both(Test):
    def __init__(self, one: Test, other: Test) -> None:
        self.one = one
        self.other = other

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return self.one.passes(game, frame, piece) and self.other.passes(game, frame, piece)


@final
class AnyOf(Test):
    def __init__(self, tests: list[Test]) -> None:
        self.tests = tests

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        for test in self.tests:
            if test.passes(game, frame, piece):
                return True
        return False
