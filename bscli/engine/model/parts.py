"""The kinds of part that an ability is built from. The parts themselves are in engine/effects."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from bscli.engine.model.aspects import NOTHING, RULE_LAYER
from bscli.engine.model.events import Event, EventKind
from bscli.engine.model.frame import Frame
from bscli.engine.model.piece_lists import NO_PIECES
from bscli.engine.model.replacement import NO_REPLACEMENTS, Replacement
from bscli.engine.model.terms import YOURS

if TYPE_CHECKING:
    from bscli.engine.model.game import Game
    from bscli.engine.model.pieces import Piece
    from bscli.engine.model.traits import Traits


# The bearing of a part on the card or the player that it is done to.
HARMS: Final = -1
NEITHER: Final = 0  # or either, as the case may be
HELPS: Final = 1


class Memo:
    """What the pilots have worked out about a part. The engine never reads it."""


class Part:
    """The loader fills these in, from the part's declaration and from those of its own parts."""

    reads: int = NOTHING
    writes: int = NOTHING
    bearing: i64 = NEITHER
    parts: tuple[Part, ...] = ()
    whole: Part | None = None  # the part that it belongs to
    memo: Memo | None = None

    def __init__(self, node: object, load: object) -> None:
        """A part is built from its words, of which some need nothing."""

    def walk(self) -> list[Part]:
        return [self, *[each for part in self.parts for each in part.walk()]]


class Amount(Part):
    def value(self, game: Game, frame: Frame) -> i64:
        raise NotImplementedError


@final
class Number(Amount):
    def __init__(self, number: i64) -> None:
        self.number = number

    def value(self, game: Game, frame: Frame) -> i64:
        return self.number


NO_AMOUNT: Final = Number(0)


class Condition(Part):
    def holds(self, game: Game, frame: Frame) -> bool:
        raise NotImplementedError


class Test(Part):
    """A question about one card."""

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        raise NotImplementedError


class Pieces(Part):
    """Some cards: a pronoun or a description. The list returned must not be changed."""

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        raise NotImplementedError

    def count(self, game: Game, frame: Frame) -> i64:
        return len(self.members(game, frame))

    def counted(self, game: Game, frame: Frame) -> list[Piece]:
        """Those that `count` counts, which may be more than can be picked (R15.14)."""
        return self.members(game, frame)

    def scope(self, game: Game, frame: Frame) -> list[Piece]:
        """With `admits`, the members, for a caller that narrows them further and needs no list."""
        return self.members(game, frame)

    def admits(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return True


class Effect(Part):
    whose: i64 = YOURS  # the player that it is done to, if it is done to no card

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


class Trigger(Part):
    events: i64 = 0  # the bits of the kinds that it waits for

    def awaits(self, kind: EventKind) -> bool:
        raise NotImplementedError

    def fires(self, game: Game, frame: Frame, event: Event) -> bool:
        """When it does, the frame is left holding what the event's pronouns stand for."""
        raise NotImplementedError


class Change(Part):
    """One thing that a continuous effect does to a card."""

    layer: i64 = RULE_LAYER  # or several, if doing it twice does no more than once
    amount: Amount = NO_AMOUNT
    procedural: bool = False  # protection does not stop it (R11.14)
    is_bonus: bool = False  # to BP
    deed: i64 = 0  # that a card can be guarded against, if any
    reaches_braves: bool = False  # on their hosts
    traits_only: bool = True  # so a card that always has it can be given it once, at loading

    def apply(self, traits: Traits, value: i64) -> None:
        raise NotImplementedError

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        self.apply(game.own_traits(piece), value)


class Clause(Change):
    """A rule with a proviso, kept on the card and read when the question comes up."""

    def apply(self, traits: Traits, value: i64) -> None:
        traits.clauses = [*traits.clauses, self]

    def refuses_to_block(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return False

    def evades(self, game: Game, attacker: Piece, blocker: Piece) -> bool:
        return False

    def blocks_exhausted(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return False

    def ex_symbols(self, piece: Piece, so_far: i64) -> i64:
        return so_far

    def summoned_by(self, traits: Traits, cause: Frame) -> Traits:
        return traits

    def retimes(self, keywords: int) -> i64:
        """The rules on attack and block effects that hold for an ability under these keywords."""
        return 0

    def carries_second(self, game: Game, host: Piece, brave: Piece) -> bool:
        return False

    def as_a_tribute(self) -> Traits | None:
        return None

    def other_names(self) -> list[str]:
        return []


class PlayerRule(Part):
    """One thing that a continuous effect lays on a player."""

    layer: i64 = RULE_LAYER

    def replacements(self) -> list[Replacement]:
        raise NotImplementedError


class SourcedPlayerRule(PlayerRule):
    """One whose replacement has to know the effect that lays it, and so is made each time."""

    def replacements(self) -> list[Replacement]:
        return NO_REPLACEMENTS

    def laid_by(self, game: Game, frame: Frame) -> Replacement:
        raise NotImplementedError


class Static:
    """A continuous effect (R11.1)."""

    def __init__(self, layers: i64) -> None:
        self.layers = layers
        self.asks_early: int = NOTHING  # aspects that it reads before the layers have settled them
        self.own_aspects: int = NOTHING  # those that it both reads and writes

    def apply(self, game: Game, frame: Frame, layer: i64) -> None:
        raise NotImplementedError

    def subjects(self, game: Game, frame: Frame) -> list[Piece]:
        return []

    def decided(self, game: Game, frame: Frame) -> list[Static]:
        """The same, with its cards and its amounts fixed as they are now."""
        return [self]
