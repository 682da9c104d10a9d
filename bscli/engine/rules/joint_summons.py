"""Several cards that one effect summons or deploys (R7.10)."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.piece_lists import NO_PIECES, has
from bscli.engine.model.terms import HAND
from bscli.engine.rules.declaring import as_summoned_by
from bscli.engine.rules.field import settle_payment
from bscli.engine.rules.summon_terms import SummonTerms
from bscli.engine.rules.summons import (
    announce_arrivals,
    bring,
    can_summon,
    fix_due,
    needs_partner,
    offer_in_kind,
    pay,
    stand,
    take_up,
)

_OUT_OF_REACH: Final = -1


def summon_together(
    game: Game, pieces: list[Piece], terms: SummonTerms, cause: Frame
) -> list[Piece]:
    """Returns what they have become on the field. Those that the cores do not reach stay put."""
    joint = _JointSummon(game, terms, cause)
    if len(pieces) > 1:
        joint.held = [piece for piece in pieces if piece.zone == HAND]
    for piece in pieces:
        if needs_partner(piece, terms):
            joint.bring_with_partner(piece)
    joint.bring_alone([piece for piece in pieces if not needs_partner(piece, terms)])
    announce_arrivals(game, joint.arrivals, terms, cause)
    return joint.arrivals


@final
class _JointSummon:
    def __init__(self, game: Game, terms: SummonTerms, cause: Frame) -> None:
        self.game = game
        self.terms = terms
        self.cause = cause
        self.arrivals: list[Piece] = []
        self.surcharged: i64 = 0  # so far
        self.paid_in_kind = False
        self.held = NO_PIECES  # in the hand at first: one may be discarded to pay for another

    def bring_with_partner(self, piece: Piece) -> None:
        """Its Tribute or its host has to outlast its payment, so it is played by itself."""
        owed = self._declare(piece)
        if owed != _OUT_OF_REACH:
            self.arrivals.append(bring(self.game, piece, self.terms, owed, self.cause))

    def bring_alone(self, pieces: list[Piece]) -> None:
        game, terms = self.game, self.terms
        arrivals: list[Piece] = []
        dues: list[int] = []
        for piece in pieces:
            owed = self._declare(piece)
            if owed != _OUT_OF_REACH:
                arrivals.append(take_up(game, piece, self.cause))
                game.player(piece.side).promised += owed + arrivals[-1].upkeep()
                dues.append(owed)
        for index, arrival in enumerate(arrivals):
            game.player(arrival.side).promised -= dues[index]
            pay(game, arrival, terms, dues[index])
        self._settle()
        for arrival in arrivals:
            game.player(arrival.side).promised -= arrival.upkeep()
            stand(game, arrival, terms)
        self._settle()
        self.arrivals += arrivals

    def _declare(self, piece: Piece) -> i64:
        game, terms = self.game, self.terms
        if piece.zone != HAND and has(self.held, piece):
            return _OUT_OF_REACH
        if piece.traits.clauses:
            game.replace_traits(piece, as_summoned_by(piece, self.cause))
        waived = min(piece.traits.surcharge, self.surcharged)
        if waived:
            game.own_traits(piece).surcharge -= waived
        if game.ending or not can_summon(game, piece, terms, self.cause, not self.paid_in_kind):
            return _OUT_OF_REACH
        self.surcharged += piece.traits.surcharge
        in_kind = i64(0) if self.paid_in_kind else offer_in_kind(game, piece, terms, self.cause)
        self.paid_in_kind = self.paid_in_kind or in_kind > 0
        return fix_due(game, piece, terms, self.cause, in_kind)

    def _settle(self) -> None:
        settle_payment(self.game, self.game.player(self.cause.side))
