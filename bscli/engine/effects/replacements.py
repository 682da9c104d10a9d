"""The replacement effects: what each does to a deed that is about to be done."""

from typing import Final

from mypy_extensions import i64

from bscli.engine.effects.groups import Group
from bscli.engine.effects.origins import Origin
from bscli.engine.model import Choice, Frame, Game, Piece, deeds
from bscli.engine.model.card_rules import ICE_WALL_BY_NEXUS, ICE_WALL_ON_OWN_TURN
from bscli.engine.model.events import USES_ICE_WALL, EventKind
from bscli.engine.model.kinds import BRAVE, NEXUS, SPIRIT, pairings
from bscli.engine.model.replacement import Replacement
from bscli.engine.model.terms import FIELD, UNLIMITED
from bscli.engine.rules.announce import announce_about
from bscli.engine.rules.asking import ask_piece
from bscli.engine.rules.cores import shift
from bscli.engine.rules.field import exhaust, settle
from bscli.engine.rules.magic import soul_payer
from bscli.engine.rules.replacing import is_guarded
from bscli.engine.rules.zones import put_in_use


class Prevention(Replacement):
    def __init__(self, deed: i64, origin: Origin) -> None:
        super().__init__(deed, True)
        self.origin = origin

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        return i64(0) if self.origin.matches(side, holder, cause) else figure


class ArmorAgainstBraves(Replacement):
    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        if holder is None or cause is None or cause.side == side or not cause.kinds & BRAVE:
            return figure
        return i64(0) if holder.traits.armor & pairings(SPIRIT, cause.colors) else figure


class Addition(Replacement):
    """ "That amount +1". With a group, only where the deed's cause is one of those cards."""

    def __init__(self, deed: i64, amount: i64, group: Group | None) -> None:
        super().__init__(deed, False)
        self.amount = amount
        self.group = group

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        if self.group is not None:
            assert holder is not None
            if cause is None or not self.group.admits(game, Frame(holder, None), cause.source):
                return figure
        return figure + self.amount


class Price(Replacement):
    """So many more, for a deed of that origin."""

    def __init__(self, deed: i64, amount: i64, origin: Origin) -> None:
        super().__init__(deed, False)
        self.amount = amount
        self.origin = origin

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        return figure + self.amount if self.origin.matches(side, holder, cause) else figure


class Doubling(Replacement):
    def __init__(self, deed: i64, origin: Origin) -> None:
        super().__init__(deed, False)
        self.origin = origin

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        return (
            min(2 * figure, i64(UNLIMITED)) if self.origin.matches(side, holder, cause) else figure
        )


class AtLeast(Replacement):
    """For a deed of that origin. Where the figure is a pool, cores go to this one instead."""

    def __init__(self, deed: i64, least: i64, origin: Origin) -> None:
        super().__init__(deed, False)
        self.least = least
        self.origin = origin

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        return max(figure, self.least) if self.origin.matches(side, holder, cause) else figure


class Lock(Replacement):
    """A card keeps all its cores, except against that origin."""

    def __init__(self, deed: i64, key: Origin | None) -> None:
        super().__init__(deed, False)
        self.key = key

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        opens = self.key is not None and self.key.matches(side, holder, cause)
        return figure if opens else i64(UNLIMITED)


class AsAtLevel(Replacement):
    """A card that has no such level keeps its own. UNLIMITED is its highest."""

    def __init__(self, deed: i64, level: i64) -> None:
        super().__init__(deed, level == UNLIMITED)
        self.level = level

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        assert holder is not None
        highest: i64 = len(holder.blueprint.levels) - 1
        if self.level == UNLIMITED:
            return highest
        return self.level if self.level <= highest else figure


class Limit(Replacement):
    def __init__(self, deed: i64, number: i64) -> None:
        super().__init__(deed, True)
        self.number = number

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        return min(figure, self.number)


class CoresKept(Limit):
    """The opponent cannot reduce them below the number."""

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        if holder is None or cause is None or cause.side == side:
            return figure
        return min(figure, holder.cores - self.number)


class LifeTakenATurn(Limit):
    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        return figure if holder is None else min(figure, self.number - holder.life_taken)


class LifeLostATurn(Limit):
    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        return min(figure, self.number - game.player(side).life_lost)


class Quota(Replacement):
    """So many a turn, for a deed of that origin. The turn's events of one kind have used it up."""

    def __init__(self, deed: i64, number: i64, kind: EventKind, origin: Origin) -> None:
        super().__init__(deed, True)
        self.number = number
        self.kind = kind
        self.origin = origin

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        if not self.origin.matches(side, holder, cause):
            return figure
        left = self.number
        for event in game.history:
            alike = event.kind is self.kind and event.side == side
            if alike and self.origin.matches(side, holder, event.cause):
                left -= event.amount
        return min(figure, left)


class _IceWall(Replacement):
    """R14.12."""

    def can_stand_in(self, game: Game, holder: Piece, subject: Piece) -> bool:
        timely = (
            holder.side == game.defender.side or holder.traits.rules & ICE_WALL_ON_OWN_TURN != 0
        )
        ready = timely and not holder.exhausted and not holder.marked
        return ready and holder.traits.ice_wall & subject.traits.colors != 0

    def stand_in(self, game: Game, holder: Piece, subject: Piece) -> None:
        own = Frame(holder, None)
        nexus: Piece | None = None
        if holder.traits.rules & ICE_WALL_BY_NEXUS:
            nexuses = [
                piece
                for piece in game.player(holder.side).field
                if piece.traits.kinds & NEXUS
                and not (
                    piece.exhausted or piece.marked or is_guarded(game, piece, deeds.EXHAUST, own)
                )
            ]
            nexus = ask_piece(
                game, Choice(holder.side, deeds.EXHAUST_INSTEAD, own, None, True), nexuses
            )
        exhaust(game, [holder if nexus is None else nexus], own)
        announce_about(game, USES_ICE_WALL, holder, None)
        settle(game)


class _ExhaustedAsTribute(Replacement):
    def can_stand_in(self, game: Game, holder: Piece, subject: Piece) -> bool:
        return holder is subject and not holder.exhausted

    def stand_in(self, game: Game, holder: Piece, subject: Piece) -> None:
        exhaust(game, [holder], None)


class ExhaustedToPay(Replacement):
    """R15.19."""

    def __init__(self, deed: i64, group: Group | None) -> None:
        super().__init__(deed, False)
        self.group = group

    def can_stand_in(self, game: Game, holder: Piece, subject: Piece) -> bool:
        own = Frame(holder, None)
        if holder.zone != FIELD or holder.exhausted or holder.marked:
            return False
        if is_guarded(game, holder, deeds.EXHAUST, own):
            return False
        return self.group is None or self.group.admits(game, own, subject)

    def stand_in(self, game: Game, holder: Piece, subject: Piece) -> None:
        exhaust(game, [holder], Frame(holder, None))


class _SoulMagic(Replacement):
    """R15.9."""

    def can_stand_in(self, game: Game, holder: Piece, subject: Piece) -> bool:
        return soul_payer(game, game.player(holder.side), holder) is not None

    def stand_in(self, game: Game, holder: Piece, subject: Piece) -> None:
        player = game.player(subject.side)
        soul = player.soul_at_hand()
        assert soul is not None
        game.witness.played(game, subject, 0, 1, True)
        put_in_use(game, subject)
        shift(game, soul, player.spent, 1, True)


RAISING_ICE_WALL: Final[Replacement] = _IceWall(deeds.RESOLVING_MAGIC, False)
EXHAUSTING_AS_TRIBUTE: Final[Replacement] = _ExhaustedAsTribute(deeds.GIVING_TRIBUTE, False)
PAYING_WITH_THE_SOUL_CORE: Final[Replacement] = _SoulMagic(deeds.PAYING, False)
