"""Which cards an ability speaks of: pronouns and descriptions."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Frame, Pieces, Test, has, joined
from bscli.engine.pieces import Piece
from bscli.engine.state import Game, Player
from bscli.engine.terms import (
    BRAVE,
    BURST_AREA,
    EITHER,
    FIELD,
    HAND,
    IN_USE,
    OPPOSING,
    REVEALED,
    TRASH,
    YOURS,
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
            return _revealed(game.b, _revealed(game.a, NO_PIECES))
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


def _revealed(player: Player, found: list[Piece]) -> list[Piece]:
    for piece in player.aside:
        if piece.zone == REVEALED:
            found = joined(found, piece)
    return found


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
class HostsOf(Pieces):
    def __init__(self, braves: Pieces) -> None:
        self.braves = braves

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        braves = self.braves.members(game, frame)
        return [host for host in game.a.field + game.b.field if host.brave in braves]


@final
class Group(Pieces):
    """A description, such as "opposing exhausted spirits with bp <= 4000"."""

    def __init__(
        self, sides: i64, zones: i64, kinds: i64, test: Test | None, among: Pieces | None
    ) -> None:
        self.sides = sides
        self.zones = zones
        self.kinds = kinds
        self.test = test
        self.among = among
        # Most descriptions look through a single list.
        one_list = zones in (HAND, TRASH) or (zones == FIELD and not kinds & BRAVE)
        self.simple = one_list and sides != EITHER and among is None

    def scope(self, game: Game, frame: Frame) -> list[Piece]:
        if self.simple:
            return game.player(frame.side_of(self.sides)).zone(self.zones)
        return self.members(game, frame)

    def admits(self, game: Game, frame: Frame, piece: Piece) -> bool:
        """Whether it fits the description, wherever it is."""
        if not piece.traits.kinds & self.kinds or not frame.sees(piece.side) & self.sides:
            return False
        return self.test is None or self.test.passes(game, frame, piece)

    def includes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        among = self.among
        return self.admits(game, frame, piece) and (
            among is None or has(among.members(game, frame), piece)
        )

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
            if self.admits(game, frame, piece):
                count += 1
        if player.leaving and frame.ability is not None and frame.ability.static is None:
            count += len(self._sift(game, frame, player.leaving, NO_PIECES))  # R15.14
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
        if self.zones & (REVEALED | IN_USE | BURST_AREA):
            for piece in player.aside if player.burst is None else [*player.aside, player.burst]:
                if piece.zone & self.zones and self.admits(game, frame, piece):
                    found = joined(found, piece)
        return found

    def _sift(
        self, game: Game, frame: Frame, pieces: list[Piece], found: list[Piece]
    ) -> list[Piece]:
        for piece in pieces:
            if self.admits(game, frame, piece):
                found = joined(found, piece)
        return found
