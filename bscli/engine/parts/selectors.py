"""Which cards an ability speaks of: pronouns, descriptions, and the tests that narrow them."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Amount, Frame, Pieces, Test, joined
from bscli.engine.flags import VANILLA
from bscli.engine.parts.comparisons import compare
from bscli.engine.pieces import Piece
from bscli.engine.state import Game, Player
from bscli.engine.terms import (
    BRAVE,
    COMBINED,
    COST,
    FIELD,
    GONE,
    HAND,
    OPPOSING,
    REVEALED,
    TRASH,
    YOURS,
    bit_count,
)

THIS: Final = 0
THOSE: Final = 1
THEM: Final = 2
ATTACKER: Final = 3
BLOCKER: Final = 4
FOE: Final = 5
YOUR_BATTLER: Final = 6
CULPRIT: Final = 7
THE_TRIBUTE: Final = 8
THE_REST: Final = 9
ITSELF: Final = 10
YOUR_BURST: Final = 11
OPPOSING_BURST: Final = 12


@final
class Reference(Pieces):
    def __init__(self, which: i64) -> None:
        self.which = which

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        if self.which == THOSE:
            return frame.those
        if self.which == THEM:
            return frame.them
        if self.which == THE_REST:
            return [piece for piece in game.a.aside + game.b.aside if piece.zone == REVEALED]
        piece = self._one(game, frame)
        return NO_PIECES if piece is None else [piece]

    def _one(self, game: Game, frame: Frame) -> Piece | None:
        which, battle = self.which, game.battle
        if which == THIS:
            return frame.source
        if which == ITSELF:
            return frame.itself
        if which == CULPRIT:
            return frame.culprit
        if which == THE_TRIBUTE:
            return frame.source.tribute
        if which == YOUR_BURST:
            return game.player(frame.side).burst
        if which == OPPOSING_BURST:
            return game.opponent(frame.side).burst
        ours: i64 = YOUR_BATTLER if frame.side == game.active.side else FOE
        return battle.attacker if which in (ATTACKER, ours) else battle.blocker


@final
class InTrashNow(Pieces):
    """The cards that pieces have become, if they went from the field to the trash."""

    def __init__(self, pieces: Pieces) -> None:
        self.pieces = pieces

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        cards: list[Piece] = []
        for piece in self.pieces.members(game, frame):
            successor = piece.successor
            cards.append(piece if successor is None or successor.zone != TRASH else successor)
        return cards


@final
class BravesOf(Pieces):
    def __init__(self, hosts: Pieces) -> None:
        self.hosts = hosts

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return [host.brave for host in self.hosts.members(game, frame) if host.brave is not None]


@final
class Group(Pieces):
    """A description, such as "opposing exhausted spirits with bp <= 4000"."""

    def __init__(
        self, sides: i64, zones: i64, kinds: i64, tests: list[Test], among: Pieces | None
    ) -> None:
        self.sides = sides
        self.zones = zones
        self.kinds = kinds
        self.tests = tests
        self.among = among

    def admits(self, game: Game, frame: Frame, piece: Piece) -> bool:
        """Whether it fits the description, wherever it is."""
        if not piece.traits.kinds & self.kinds or not frame.sees(piece.side) & self.sides:
            return False
        for test in self.tests:
            if not test.passes(game, frame, piece):
                return False
        return True

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        found = NO_PIECES
        if self.among is not None:
            return self._sift(game, frame, self.among.members(game, frame), found)
        if self.sides & YOURS:
            found = self._search(game, frame, game.player(frame.side), found)
        if self.sides & OPPOSING:
            found = self._search(game, frame, game.opponent(frame.side), found)
        return found

    def count(self, game: Game, frame: Frame) -> i64:
        if self.zones != FIELD or self.kinds & BRAVE or self.among is not None:
            return len(self.members(game, frame))
        count: i64 = 0
        if self.sides & YOURS:
            count += self._count_on(game, frame, game.player(frame.side))
        if self.sides & OPPOSING:
            count += self._count_on(game, frame, game.opponent(frame.side))
        return count

    def _count_on(self, game: Game, frame: Frame, player: Player) -> i64:
        count: i64 = 0
        for piece in player.field:
            if piece.traits.kinds & self.kinds and self.admits(game, frame, piece):
                count += 1
        return count

    def _search(self, game: Game, frame: Frame, player: Player, found: list[Piece]) -> list[Piece]:
        if self.zones & FIELD:
            found = self._sift(game, frame, player.field, found)
            if self.kinds & BRAVE and game.has_pairs:
                for host in player.field:
                    if host.brave is not None and self.admits(game, frame, host.brave):
                        found = joined(found, host.brave)
        if self.zones & HAND:
            found = self._sift(game, frame, player.hand, found)
        if self.zones & TRASH:
            found = self._sift(game, frame, player.trash, found)
        if self.zones & REVEALED:
            found = self._sift(game, frame, [p for p in player.aside if p.zone == REVEALED], found)
        return found

    def _sift(
        self, game: Game, frame: Frame, pieces: list[Piece], found: list[Piece]
    ) -> list[Piece]:
        for piece in pieces:
            if piece.traits.kinds & self.kinds and self.admits(game, frame, piece):
                found = joined(found, piece)
        return found


@final
class InGroup(Test):
    def __init__(self, group: Group) -> None:
        self.group = group

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return self.group.admits(game, frame, piece)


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
            return piece is battle.attacker or piece is battle.blocker or piece in battle.magic
        if which == IS_OTHER:
            return piece is not frame.source
        if which == IS_VANILLA:
            return piece.traits.flags & VANILLA != 0
        if which == IS_DEPLETED:
            return piece.zone == GONE and not piece.marked and piece.cores < piece.blueprint.upkeep
        if which == IS_DESTROYED:
            return piece.marked
        if which == IS_CHOSEN_COLOR:
            return piece.traits.colors & frame.color != 0
        return bit_count(piece.traits.colors) > 1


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
    def __init__(self, families: list[str]) -> None:
        self.families = families

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        for family in self.families:
            if family in piece.traits.families:
                return True
        return False


@final
class Named(Test):
    """By the English or the Japanese name."""

    def __init__(self, words: list[str], exactly: bool) -> None:
        self.words = words
        self.exactly = exactly

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        english, japanese = piece.blueprint.names
        for word in self.words:
            if word in (english, japanese):
                return True
            if not self.exactly and (word in english or word in japanese):
                return True
        return False


@final
class Measured(Test):
    """A stat against any one of some amounts."""

    def __init__(self, stat: i64, comparison: i64, amounts: list[Amount]) -> None:
        self.stat = stat
        self.comparison = comparison
        self.amounts = amounts

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        own = piece.stat(self.stat)
        others = piece.traits.other_costs if self.stat == COST else i64(0)
        for amount in self.amounts:
            frame.itself = piece
            bound = amount.value(game, frame)
            if compare(own, self.comparison, bound):
                return True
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
            return not piece.traits.families.isdisjoint(other.traits.families)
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
class Several(Test):
    """All of some tests, or any one."""

    def __init__(self, tests: list[Test], needs_all: bool) -> None:
        self.tests = tests
        self.needs_all = needs_all

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        for test in self.tests:
            if test.passes(game, frame, piece) != self.needs_all:
                return not self.needs_all
        return self.needs_all
