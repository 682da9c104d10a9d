"""Questions about the game that switch an ability on, or steer its effect."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.amounts import NumberOf
from bscli.engine.effects.comparisons import compare
from bscli.engine.effects.groups import Group
from bscli.engine.effects.loading import Loader, asks
from bscli.engine.effects.vocabulary import COMPARISONS, of_either_side, owner_in, period_in
from bscli.engine.model import Frame, Game, Piece, aspects, card_rules
from bscli.engine.model.deeds import BEING_COUNTED
from bscli.engine.model.events import BRAVE_SUMMONED, DEPLOYED, SUMMONED
from bscli.engine.model.parts import Amount, Condition, Pieces, Test, Trigger
from bscli.engine.model.piece_lists import has
from bscli.engine.model.terms import FULLY, SOUL_IN_RESERVE, SOUL_IN_TRASH, YOURS
from bscli.engine.rules.replacing import amended


class Compares(Condition):
    words: ClassVar = asks("compare", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.left: Amount = load.amount(node[0])
        self.comparison: i64 = COMPARISONS[node[1].text]
        self.right: Amount = load.amount(node[2])
        if isinstance(self.left, NumberOf) or isinstance(self.right, NumberOf):
            load.reads(aspects.ITS_NAME)  # see Weight

    def holds(self, game: Game, frame: Frame) -> bool:
        left, right = self.left.value(game, frame), self.right.value(game, frame)
        if game.has_weights:
            left += _overweight(game, frame, self.left)
            right += _overweight(game, frame, self.right)
        return compare(left, self.comparison, right)


def _overweight(game: Game, frame: Frame, amount: Amount) -> i64:
    """R11.19: what spirits that count as several add to a number of cards."""
    more: i64 = 0
    if isinstance(amount, NumberOf) and isinstance(amount.pieces, Group):
        for piece in amount.pieces.members(game, frame):
            more += amended(game, piece, BEING_COUNTED, 1, frame) - 1
    return more


class Exists(Condition):
    words: ClassVar = asks("exists", "absent", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.pieces: Pieces = load.pieces(node[0])
        self.wanted: bool = node.kind == "exists"

    def holds(self, game: Game, frame: Frame) -> bool:
        return (self.pieces.count(game, frame) > 0) == self.wanted


class AllAre(Condition):
    """There is such a card, and every one passes the test."""

    words: ClassVar = asks("all_are", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        group = load.pieces(node[0])
        assert isinstance(group, Group)
        self.group: Group = group
        self.passing: Group = group.narrowed(load.test(node[1]))

    def holds(self, game: Game, frame: Frame) -> bool:
        count = self.passing.count(game, frame)
        return count > 0 and count == self.group.count(game, frame)


class Is(Condition):
    """True if it is so of any one of the cards."""

    words: ClassVar = asks("is", "is_not", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.pieces: Pieces = load.pieces(node[0])
        self.test: Test = load.test(node[1])
        self.wanted: bool = node.kind == "is"

    def holds(self, game: Game, frame: Frame) -> bool:
        for piece in self.pieces.members(game, frame):
            if self.test.passes(game, frame, piece) == self.wanted:
                return True
        return False


class BurstIsSet(Condition):
    words: ClassVar = asks(
        *of_either_side("burst is set"), "no burst of yours is set", reads=aspects.BURSTS
    )

    def __init__(self, node: Node, load: Loader) -> None:
        self.wanted: bool = node.text != "no burst of yours is set"
        self.whose: i64 = owner_in(node) if self.wanted else YOURS

    def holds(self, game: Game, frame: Frame) -> bool:
        return (game.player(frame.side_of(self.whose)).burst is not None) == self.wanted


class SoulCoreLies(Condition):
    words: ClassVar = asks(
        "the soul core is in your reserve",
        "the soul core is in your trash",
        reads=aspects.POOLS,
    )

    def __init__(self, node: Node, load: Loader) -> None:
        self.in_reserve: bool = node.text.endswith("reserve")
        load.asks_of_soul |= SOUL_IN_RESERVE if self.in_reserve else SOUL_IN_TRASH

    def holds(self, game: Game, frame: Frame) -> bool:
        player = game.player(frame.side)
        return player.reserve.soul if self.in_reserve else player.spent.soul


class Done(Condition):
    """R11.8."""

    words: ClassVar = asks("you do", "you do not", reads=aspects.THE_LAST_ACTION)

    def __init__(self, node: Node, load: Loader) -> None:
        self.wanted: bool = node.text == "you do"

    def holds(self, game: Game, frame: Frame) -> bool:
        return (frame.outcome == FULLY) == self.wanted


class Blocked(Condition):
    words: ClassVar = asks(
        "the attack is blocked", "the attack is not blocked", reads=aspects.THE_BATTLE
    )

    def __init__(self, node: Node, load: Loader) -> None:
        self.wanted: bool = node.text == "the attack is blocked"

    def holds(self, game: Game, frame: Frame) -> bool:
        return (game.battle.blocker is not None) == self.wanted


class FollowsPair(Condition):
    words: ClassVar = asks("the attack follows a combined one", reads=aspects.THE_BATTLE)

    def holds(self, game: Game, frame: Frame) -> bool:
        return game.battle.attacker is not None and game.battle.follows_pair


class During(Condition):
    words: ClassVar = asks("during", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.period: i64 = period_in(node[0], load)

    def holds(self, game: Game, frame: Frame) -> bool:
        return self.period & game.moment(frame.side) != 0


class Earlier(Condition):
    """Something has happened this turn."""

    words: ClassVar = asks("earlier", reads=aspects.THIS_TURN)

    def __init__(self, node: Node, load: Loader) -> None:
        self.trigger: Trigger = load.trigger(node[0])
        load.watched |= self.trigger.events

    def holds(self, game: Game, frame: Frame) -> bool:
        for event in game.history:
            if self.trigger.fires(game, frame.copy(), event):
                return True
        return False


_ARRIVALS: Final[i64] = SUMMONED.bit | BRAVE_SUMMONED.bit | DEPLOYED.bit


class SinceArrival(Condition):
    """Something has happened this turn, while the card was on the field."""

    words: ClassVar = asks("since_arrival", reads=aspects.THIS_TURN)

    def __init__(self, node: Node, load: Loader) -> None:
        self.trigger: Trigger = load.trigger(node[0])
        load.watched |= self.trigger.events | _ARRIVALS

    def holds(self, game: Game, frame: Frame) -> bool:
        happened = False
        bringer: Piece | None = None  # a magic is told of after its effect, but was used before
        for event in game.history:
            if event.kind.bit & _ARRIVALS and has(event.subjects, frame.source):
                happened = False
                bringer = None if event.cause is None else event.cause.source
            elif not happened and (bringer is None or not has(event.subjects, bringer)):
                happened = self.trigger.fires(game, frame.copy(), event)
        return happened


ON_ATTACK: Final = 1
ON_BLOCK: Final = 2
IN_BATTLE: Final = 3


class Role(Condition):
    """R11.11: an ability under "when attacks", "when blocks" or "when battles"."""

    def __init__(self, role: i64) -> None:
        self.role = role

    def holds(self, game: Game, frame: Frame) -> bool:
        piece = frame.source
        rules = piece.traits.rules
        if piece is game.battle.attacker:
            if self.role == ON_BLOCK:
                return rules & card_rules.BLOCK_EFFECTS_ON_ATTACK != 0
            return self.role == IN_BATTLE or not rules & card_rules.NO_EFFECTS_ON_ATTACK
        if piece is game.battle.blocker:
            if self.role == ON_ATTACK:
                return rules & card_rules.ATTACK_EFFECTS_ON_BLOCK != 0
            return self.role == IN_BATTLE or not rules & card_rules.NO_EFFECTS_ON_BLOCK
        return False


class Not(Condition):
    words: ClassVar = asks("not", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.condition: Condition = load.condition(node[0])

    def holds(self, game: Game, frame: Frame) -> bool:
        return not self.condition.holds(game, frame)


class Joined(Condition):
    """All of some conditions, or any one."""

    words: ClassVar = asks("all_of", "any_of", reads=aspects.NOTHING)

    @staticmethod
    def load(node: Node, load: Loader) -> Joined:
        return Joined([load.condition(part) for part in node], node.kind == "all_of")

    def __init__(self, conditions: list[Condition], needs_all: bool) -> None:
        self.conditions = conditions
        self.needs_all = needs_all

    def holds(self, game: Game, frame: Frame) -> bool:
        for condition in self.conditions:
            if condition.holds(game, frame) != self.needs_all:
                return not self.needs_all
        return self.needs_all
