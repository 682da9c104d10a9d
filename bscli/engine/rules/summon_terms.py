"""How a summon departs from the ordinary one, and which cores it can draw on."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.model import Game, Piece, Player
from bscli.engine.model.blueprint import Tribute
from bscli.engine.model.card_rules import FUNDS_HIGH_SPEED
from bscli.engine.model.keywords import HIGH_SPEED, VIOLENT_SWIFT
from bscli.engine.model.kinds import SPIRIT
from bscli.engine.model.parts import Test
from bscli.engine.model.piece_lists import NO_PIECES, has
from bscli.engine.rules.cores import loose_on


@final
class SummonTerms:
    def __init__(self) -> None:
        self.free = False
        self.silently = False  # its summon effects do not fire
        self.no_tribute = False
        self.tribute: Tribute | None = None  # that this summon asks, in place of the card's own
        self.spirit_form = False
        self.onto: Test | None = None
        self.reserve_only = False  # High Speed (R14.7)
        self.from_spent = False  # Violent Swift (R14.8)
        self.field_only = False  # for the cost; level cores come from anywhere
        self.barred = NO_PIECES  # cards whose cores serve for neither
        self.keyword: int = 0  # that allows it, where no ability is resolving


def _terms(keyword: int) -> SummonTerms:
    terms = SummonTerms()
    terms.keyword = keyword
    terms.reserve_only = keyword == HIGH_SPEED
    terms.free = terms.from_spent = keyword == VIOLENT_SWIFT
    return terms


ORDINARY: Final = SummonTerms()
AT_HIGH_SPEED: Final = _terms(HIGH_SPEED)
AT_VIOLENT_SWIFT: Final = _terms(VIOLENT_SWIFT)


def high_speed_terms(game: Game, piece: Piece) -> SummonTerms:
    """R14.7: effects can open cards on the field to a spirit's High Speed."""
    if not game.has_rules or piece.blueprint.kind != SPIRIT:
        return AT_HIGH_SPEED
    field = game.player(piece.side).field
    barred = [card for card in field if not card.traits.rules & FUNDS_HIGH_SPEED]
    if len(barred) == len(field):
        return AT_HIGH_SPEED
    terms = _terms(HIGH_SPEED)
    terms.reserve_only = False
    terms.barred = barred
    return terms


def funds_for(player: Player, terms: SummonTerms) -> i64:
    """For the cost and the level cores together."""
    if terms.from_spent:
        return player.spent.cores
    if terms.reserve_only:
        return player.reserve.cores - player.promised
    return player.loose_cores() - player.promised - loose_on(terms.barred, None)


def is_apart(card: Piece, terms: SummonTerms) -> bool:
    """Whether its cores are no part of those funds."""
    return terms.reserve_only or terms.from_spent or has(terms.barred, card)


def field_can_pay(player: Player, terms: SummonTerms, owed: i64, spared: Piece | None) -> bool:
    if not terms.field_only:
        return True
    spare = i64(0) if spared is None else spared.spare_cores()
    return loose_on(player.field, spared) + spare - player.promised >= owed
