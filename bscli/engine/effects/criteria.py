"""The tests that narrow a description by what a card is, and the links between tests."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.amounts import WardColors
from bscli.engine.effects.comparisons import EQUAL, LESS, compare
from bscli.engine.effects.loading import Loader, Meanings, asks
from bscli.engine.effects.vocabulary import (
    COMPARISONS,
    WARDS,
    colors_named,
    keywords_in,
    levels_in,
    names_in,
    stat_in,
)
from bscli.engine.model import Frame, Game, Piece, aspects, events, keywords
from bscli.engine.model.aspects import keyword_aspects
from bscli.engine.model.deeds import DESTROYING_UP_TO
from bscli.engine.model.events import EventKind
from bscli.engine.model.parts import Amount, Number, Pieces, Test
from bscli.engine.model.piece_lists import has
from bscli.engine.model.pieces import BP, COST, KEYWORD_NUMBER
from bscli.engine.model.terms import HAND, SOUL_PAID
from bscli.engine.rules.costs import ex_symbols_for, matched
from bscli.engine.rules.replacing import amended_for


class HasColor(Test):
    words: ClassVar = asks("colors", reads=aspects.ITS_COLOR)

    def __init__(self, node: Node, load: Loader) -> None:
        self.colors: i64 = colors_named(node)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.colors & self.colors != 0


class HasOtherColor(Test):
    """A red and yellow card is "non-yellow", and so is one with no colour (R1.6)."""

    words: ClassVar = asks("non", reads=aspects.NOTHING)

    @staticmethod
    def load(node: Node, load: Loader) -> Test:
        return HasOtherColor(node, load) if node[0].kind == "colors" else Fails(node, load)

    def __init__(self, node: Node, load: Loader) -> None:
        self.colors: i64 = colors_named(node[0])
        load.reads(aspects.ITS_COLOR)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return not piece.traits.colors or piece.traits.colors & ~self.colors != 0


class HasKeyword(Test):
    words: ClassVar = asks("marker_test", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.keywords: int = keywords_in(node)
        load.reads(keyword_aspects(self.keywords))

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.keywords & self.keywords != 0


class AtLevel(Test):
    words: ClassVar = asks("levels", reads=aspects.ITS_LEVEL)

    def __init__(self, node: Node, load: Loader) -> None:
        self.levels: i64 = levels_in(node)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return (self.levels >> piece.traits.level) & 1 != 0


class InFamily(Test):
    words: ClassVar = asks("families", reads=aspects.ITS_FAMILY)

    @staticmethod
    def load(node: Node, load: Loader) -> Test:
        load.families.update(names_in(node))
        return any_of([InFamily(family) for family in names_in(node)])

    def __init__(self, family: str) -> None:
        self.family = family

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.is_of(self.family)


class InTeam(Test):
    """R15.17."""

    words: ClassVar = asks("teams", reads=keyword_aspects(keywords.IN_A_TEAM))

    def __init__(self, node: Node, load: Loader) -> None:
        self.teams: list[str] = names_in(node)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        if not piece.traits.keywords & keywords.IN_A_TEAM:
            return False
        for team in piece.blueprint.teams:
            if team in self.teams:
                return True
        return piece.blueprint.in_every_team


class Named(Test):
    """By the English or the Japanese name."""

    words: ClassVar = asks("named", "named_exactly", reads=aspects.ITS_NAME)

    def __init__(self, node: Node, load: Loader) -> None:
        self.names: list[str] = names_in(node)
        self.exactly: bool = node.kind == "named_exactly"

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
        for word in self.names:
            if word == name if self.exactly else word in name:
                return True
        return False


class Measured(Test):
    """A stat against an amount."""

    words: ClassVar = asks("stat_test", reads=aspects.NOTHING)

    @staticmethod
    def load(node: Node, load: Loader) -> Test:
        stat, comparison = stat_in(node[0], load), COMPARISONS[node[1].text]
        return any_of([Measured(stat, comparison, load.amount(n)) for n in list(node)[2:]])

    def __init__(self, stat: i64, comparison: i64, amount: Amount) -> None:
        self.stat = stat
        self.comparison = comparison
        self.amount = amount
        self.destroys = False  # it is the most BP that an effect can destroy

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        if isinstance(self.amount, Number):
            bound = self.amount.number
        else:
            frame.itself = piece
            bound = self.amount.value(game, frame)
        if self.destroys and game.has_rules and piece.side != frame.side:
            bound = amended_for(game, game.player(frame.side), DESTROYING_UP_TO, bound, frame)
        if compare(piece.stat(self.stat), self.comparison, bound):
            return True
        if self.stat >= KEYWORD_NUMBER:
            numbers = piece.keyword_numbers(self.stat)
            return any(compare(number, self.comparison, bound) for number in numbers)
        others = piece.traits.other_costs if self.stat == COST else i64(0)
        cost: i64 = 0
        while others >> cost:
            if (others >> cost) & 1 and compare(cost, self.comparison, bound):
                return True
            cost += 1
        return False


class Played(Test):
    words: ClassVar = asks(
        "played",
        "this_turn",
        "from_hand",
        "with_soul",
        "at_other_cost",
        "for_free",
        reads=aspects.NOTHING,
    )

    def __init__(self, node: Node, load: Loader) -> None:
        kinds = [part.kind for part in node]
        self.this_turn: bool = "this_turn" in kinds
        self.keywords: int = keywords.FROM_THE_HAND if "from_hand" in kinds else keywords_in(node)
        if "at_other_cost" in kinds:
            self.keywords = keywords.AT_ANOTHER_COST
        if "for_free" in kinds:
            self.keywords = keywords.WITHOUT_PAYING
        if "with_soul" in kinds:
            self.keywords = keywords.USING_THE_SOUL_CORE
            load.asks_of_soul |= SOUL_PAID
        load.reads(keyword_aspects(self.keywords & keywords.LEGACY))

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        if self.keywords == keywords.USING_THE_SOUL_CORE and piece.zone == HAND:
            # It is being asked what the card could do if it were played (R9.4).
            return game.player(piece.side).soul_at_hand() is not None
        if self.keywords == keywords.LEGACY and piece.zone == HAND:
            return matched(piece.traits.marks, ex_symbols_for(game.player(piece.side), piece)) > 0
        if self.this_turn and piece.played_on != game.turn:
            return False
        return piece.played_by & self.keywords == self.keywords


_BURST_CONDITIONS: Final = Meanings(
    "burst_condition",
    {
        "life drops": events.LIFE_DROPS,
        "a destruction": events.BURIED,
        "a summon effect": events.SUMMON_EFFECT,
        "an attack": events.ATTACKS,
        "a hand grows": events.HAND_GROWS,
    },
)


class BurstsAfter(Test):
    words: ClassVar = asks("burst_test", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.kind: EventKind = _BURST_CONDITIONS[node[0].text]

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.blueprint.bursts_after(self.kind)


class WardedAgainst(Test):
    """It has a colour that some card's Armor, Heavy Armor or Ice Wall names."""

    words: ClassVar = asks("warded", reads=aspects.ITS_COLOR)

    def __init__(self, node: Node, load: Loader) -> None:
        if node[0].text != "a color":
            raise AbilityError(node.column, f"{node.text!r} cannot be used here")
        self.colors = WardColors(WARDS[node[1].text], load.pieces(node[2]))

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return self.colors.value(game, frame) & piece.traits.colors != 0


_SHARED: Final = Meanings(
    "shared",
    {
        "a color": aspects.ITS_COLOR,
        "a family": aspects.ITS_FAMILY,
        "a cost": aspects.ITS_COST,
        "a name": aspects.ITS_NAME,
    },
)


class Shares(Test):
    words: ClassVar = asks("sharing", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.aspect: i64 = _SHARED[node[0].text]
        self.others: Pieces = load.pieces(node[1])
        load.reads(self.aspect)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        for other in self.others.members(game, frame):
            if self._alike(piece, other):
                return True
        return False

    def _alike(self, piece: Piece, other: Piece) -> bool:
        if self.aspect == aspects.ITS_COLOR:
            return piece.traits.colors & other.traits.colors != 0
        if self.aspect == aspects.ITS_FAMILY:
            return any(piece.traits.is_of(family) for family in other.traits.families)
        if self.aspect == aspects.ITS_COST:
            return piece.traits.cost == other.traits.cost
        assert self.aspect == aspects.ITS_NAME
        return piece.blueprint.name == other.blueprint.name


class OtherThan(Test):
    words: ClassVar = asks("other_than", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.others: Pieces = load.pieces(node[0])

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return not has(self.others.members(game, frame), piece)


class Fails(Test):
    words: ClassVar = asks("negated", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.test: Test = load.test(node[0])

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return not self.test.passes(game, frame, piece)


class Both(Test):
    words: ClassVar = asks("requirement", reads=aspects.NOTHING)

    @staticmethod
    def load(node: Node, load: Loader) -> Test:
        return all_of([load.test(part) for part in node])

    def __init__(self, one: Test, other: Test) -> None:
        self.one = one
        self.other = other

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return self.one.passes(game, frame, piece) and self.other.passes(game, frame, piece)


class AnyOf(Test):
    words: ClassVar = asks("either_demand", reads=aspects.NOTHING)

    @staticmethod
    def load(node: Node, load: Loader) -> Test:
        return any_of([load.test(part) for part in node])

    def __init__(self, tests: list[Test]) -> None:
        self.tests = tests

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        for test in self.tests:
            if test.passes(game, frame, piece):
                return True
        return False


def mark_as_reach(test: Test | None) -> None:
    """R11.18: of a test on cards to be destroyed, each "with bp <=" can be raised."""
    if isinstance(test, Both):
        mark_as_reach(test.one)
        mark_as_reach(test.other)
    elif isinstance(test, Measured):
        test.destroys = test.stat == BP and test.comparison == LESS | EQUAL


def all_of(tests: list[Test]) -> Test:
    return tests[0] if len(tests) == 1 else Both(all_of(tests[:-1]), tests[-1])


def any_of(tests: list[Test]) -> Test:
    return tests[0] if len(tests) == 1 else AnyOf(tests)
