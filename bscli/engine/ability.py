"""An ability, the frame that it runs in, and the kinds of part that it is built from."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.terms import (
    ALWAYS,
    BRAVE,
    COLORLESS,
    FIELD,
    FULLY,
    OPPOSING,
    RULE_LAYER,
    YOURS,
    signature,
)

if TYPE_CHECKING:
    from bscli.engine.events import Event
    from bscli.engine.pieces import Piece
    from bscli.engine.state import Game
    from bscli.engine.traits import Traits

NO_PIECES: Final[list[Piece]] = []


def joined(pieces: list[Piece], piece: Piece) -> list[Piece]:
    """Grows a list that began as NO_PIECES, so that finding nothing allocates nothing."""
    if not pieces:
        return [piece]
    pieces.append(piece)
    return pieces


def has(pieces: list[Piece], piece: Piece) -> bool:
    """`in`, without the generic comparison that it would make of every other card."""
    for other in pieces:
        if other is piece:
            return True
    return False


def place_of(pieces: list[Piece], piece: Piece) -> i64:
    """`index`, likewise."""
    place: i64 = 0
    while pieces[place] is not piece:
        place += 1
    return place


def drop(pieces: list[Piece], piece: Piece) -> None:
    """`remove`, likewise."""
    if len(pieces) == 1 and pieces[0] is piece:
        pieces.clear()  # popping the last would hand the list over to a slower allocator
    else:
        pieces.pop(place_of(pieces, piece))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Frame:
    """One resolution of an effect: whose it is, and what its pronouns stand for."""

    def __init__(self, source: Piece, ability: Ability | None) -> None:
        self.source = source
        self.side: i64 = source.side
        self.ability = ability
        self.signature: i64 = _signature_of(source)
        self.markers: i64 = i64(0) if ability is None else ability.markers
        self.those = NO_PIECES  # what the event befell
        self.them = NO_PIECES  # what the last action was done to
        self.culprit: Piece | None = None  # what caused the event
        self.itself = source  # the card that a test or a change is looking at
        self.amount: i64 = 0  # "that many"
        self.outcome: i64 = FULLY
        self.color: i64 = 0
        self.family = ""

    def turn_to(self, source: Piece, ability: Ability) -> None:
        """For continuous effects, which leave nothing in a frame and so can all share one."""
        self.source = self.itself = source
        self.side = source.side
        self.ability = ability
        self.signature = _signature_of(source)
        self.markers = ability.markers

    def copy(self) -> Frame:
        twin = Frame(self.source, self.ability)
        twin.signature = self.signature
        twin.markers = self.markers
        twin.those = self.those
        twin.them = self.them
        twin.culprit = self.culprit
        twin.amount = self.amount
        twin.outcome = self.outcome
        twin.color = self.color
        twin.family = self.family
        return twin

    def as_brave(self, colors: i64) -> None:
        """R12.15: a brave's summon effect is a brave effect only."""
        self.signature = signature(BRAVE, colors if colors else i64(COLORLESS))

    def sees(self, side: i64) -> i64:
        return YOURS if side == self.side else OPPOSING

    def side_of(self, relative: i64) -> i64:
        return self.side if relative == YOURS else 1 - self.side

    def reaches(self, piece: Piece) -> bool:
        """R11.14. A card is protected on the field only."""
        if piece.side == self.side or piece.zone != FIELD:
            return True
        return not (piece.traits.shield | piece.traits.armor) & self.signature


def _signature_of(source: Piece) -> i64:
    colors = source.traits.colors
    return signature(source.traits.kinds, colors if colors else i64(COLORLESS))


def rule_frame(source: Piece, how: i64, markers: i64) -> Frame:
    """The cause of something that a card did by the rules, with no effect resolving."""
    frame = Frame(source, None)
    frame.signature = how
    frame.markers = markers
    return frame


class Amount:
    def value(self, game: Game, frame: Frame) -> i64:
        raise NotImplementedError


@final
class Number(Amount):
    def __init__(self, number: i64) -> None:
        self.number = number

    def value(self, game: Game, frame: Frame) -> i64:
        return self.number


class Condition:
    def holds(self, game: Game, frame: Frame) -> bool:
        raise NotImplementedError


class Test:
    """A question about one card."""

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        raise NotImplementedError


class Pieces:
    """Some cards: a pronoun or a description. The list returned must not be changed."""

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        raise NotImplementedError

    def count(self, game: Game, frame: Frame) -> i64:
        return len(self.members(game, frame))

    def scope(self, game: Game, frame: Frame) -> list[Piece]:
        """With `admits`, the members, for a caller that narrows them further and needs no list."""
        return self.members(game, frame)

    def admits(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return True


class Effect:
    def run(self, game: Game, frame: Frame) -> i64:
        """Returns SKIPPED, PARTLY or FULLY."""
        raise NotImplementedError

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        """Whether it can be done in full (R11.8), or at all (R9.4)."""
        return True

    def choose(self, game: Game, frame: Frame) -> list[Piece]:
        """With `perform`, `run` in two halves, for effects that are one event (R11.8)."""
        return NO_PIECES

    def perform(self, game: Game, frame: Frame, chosen: list[Piece]) -> i64:
        return self.run(game, frame)


class Trigger:
    def fires(self, game: Game, frame: Frame, event: Event) -> bool:
        """When it does, the frame is left holding what the event's pronouns stand for."""
        raise NotImplementedError


class Change:
    """One thing that a continuous effect does to a card."""

    def __init__(self, layer: i64, amount: Amount) -> None:
        self.layer = layer
        self.amount = amount
        self.procedural = False  # protection does not stop it (R11.14)

    def apply(self, traits: Traits, value: i64) -> None:
        raise NotImplementedError

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        self.apply(game.own_traits(piece), value)

    def constant(self) -> i64:
        amount = self.amount
        assert isinstance(amount, Number)
        return amount.number


class Clause(Change):
    """A rule with a proviso, kept on the card and read when the question comes up."""

    def __init__(self) -> None:
        super().__init__(RULE_LAYER, Number(0))

    def apply(self, traits: Traits, value: i64) -> None:
        traits.clauses = [*traits.clauses, self]

    def guards(self, piece: Piece, intent: i64, cause: Frame | None) -> bool:
        return False

    def refuses_to_block(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return False

    def evades(self, game: Game, attacker: Piece, blocker: Piece) -> bool:
        return False

    def blocks_exhausted(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return False

    def other_names(self) -> list[str]:
        return []

    def tribute_bonus(self, game: Game, victim: Piece, newcomer: Piece) -> i64:
        return 0


class Static:
    """A continuous effect (R11.1)."""

    def __init__(self, layers: i64) -> None:
        self.layers = layers
        self.awaits: i64 = 0  # aspects of cards that it asks about before they are settled
        self.own_aspects: i64 = 0  # those that it both asks about and changes

    def apply(self, game: Game, frame: Frame, layer: i64) -> None:
        raise NotImplementedError

    def decided(self, game: Game, frame: Frame) -> list[Static]:
        """The same, with its cards and its amounts fixed as they are now."""
        return [self]


@final
class Ability:
    """Continuous with a static, triggered with a trigger, activated with a timing."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.levels: i64 = -1  # bit N: it exists at level N (R8.2)
        self.combined = False
        self.zone: i64 = FIELD
        self.period: i64 = ALWAYS
        self.condition: Condition | None = None
        self.markers: i64 = 0
        self.static: Static | None = None
        self.innate: list[Change] = []
        self.layers: i64 = 0
        self.trigger: Trigger | None = None
        self.events: i64 = 0
        self.about_itself = False  # its trigger waits for something to befall its own card
        self.timing: i64 = 0
        self.effect: Effect | None = None
        self.reveals = False
        self.awaits: i64 = 0  # of its static, or of those that it leaves behind
        self.boost: i64 = 0  # the BP that it gives, if that is all that it does
        self.toll: i64 = 0  # the cores that its static asks of each attacker
        self.speaks_of_that = False
        self.wants_exhausted = False  # it asks for an exhausted card
        self.uses_a_turn: i64 = 0
        self.counted_by_name = False
        self.counted_by_battle = False
        self.unstacked = False  # R15.12
        self.number: i64 = 0  # of a keyword

    def is_marker(self) -> bool:
        return self.static is None and self.effect is None

    def holds(self, game: Game, frame: Frame) -> bool:
        condition = self.condition
        return condition is None or condition.holds(game, frame)

    def run(self, game: Game, frame: Frame) -> i64:
        effect = self.effect
        assert effect is not None
        return effect.run(game, frame)
