"""Ways to pay for a summon or a deployment with something other than cores (R7.11)."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.model import Ability, Choice, Frame, Game, Piece
from bscli.engine.model.deeds import PAYING_ANOTHER_WAY
from bscli.engine.model.game import Use
from bscli.engine.model.keywords import HIGH_SPEED, SILENTLY
from bscli.engine.model.parts import Effect, Test
from bscli.engine.model.replacement import SourcedRule
from bscli.engine.rules.asking import ask_amount, ask_piece
from bscli.engine.rules.declaring import note_play
from bscli.engine.rules.summon_terms import SummonTerms
from bscli.engine.rules.triggers import used_up

# How much of what is due an offer covers.
UP_TO_A_NUMBER: Final = 0
ANY_PART: Final = 1
ALL_OF_IT: Final = 2
THE_COST: Final = 3  # waived, so surcharges are still owed


@final
class Deal:
    """An offer as it is printed. With no price it is compulsory."""

    def __init__(self, share: i64, cards: Test, limit: Ability) -> None:
        self.share = share
        self.cards = cards
        self.limit = limit  # stands for it among the turn's uses
        self.number: i64 = 0
        self.price: Effect | None = None
        self.as_reserve = False  # so it serves where only the reserve may pay
        self.silently = False
        self.for_one_play = False


@final
class Offer(SourcedRule):
    def __init__(self, deal: Deal, frame: Frame) -> None:
        super().__init__(PAYING_ANOTHER_WAY, deal.price is not None, frame)
        self.deal = deal

    def pricing(self, piece: Piece, cores: i64) -> Frame:
        """To its price, the card is "that" and the cores are "that many"."""
        frame = self.frame.copy()
        frame.those, frame.amount = [piece], cores
        return frame

    def covers(self, game: Game, piece: Piece, owed: i64) -> i64:
        deal = self.deal
        cores = owed - piece.traits.surcharge if deal.share == THE_COST else owed
        if deal.share == UP_TO_A_NUMBER:
            cores = min(cores, deal.number)
        price = deal.price
        while cores > 0 and not (
            price is None or price.possible(game, self.pricing(piece, cores), True)
        ):
            cores = cores - 1 if deal.share == ANY_PART else i64(0)
        return max(cores, i64(0))

    def take(self, game: Game, piece: Piece, cores: i64) -> None:
        deal, player = self.deal, game.player(piece.side)
        if deal.price is not None:
            deal.price.run(game, self.pricing(piece, cores))
        if deal.limit.uses_a_turn:
            game.uses.append(Use(deal.limit, self.frame.source))
        if deal.for_one_play:
            game.lasting = [each for each in game.lasting if each.frame is not self.frame]
            player.replacements = [each for each in player.replacements if each is not self]
        if deal.silently:
            piece.played_by |= SILENTLY


def offers_for(game: Game, piece: Piece, terms: SummonTerms, cause: Frame | None) -> list[Offer]:
    """Copies of one that has a fixed price and no limit add up. Of any other, one serves."""
    offers: list[Offer] = []
    for rule in game.player(piece.side).replacements:
        if isinstance(rule, Offer) and _applies(game, rule, piece, terms, cause):
            deal = rule.deal
            adds_up = deal.share == UP_TO_A_NUMBER and not deal.limit.counted_by_name
            if adds_up or deal.limit.text not in [each.deal.limit.text for each in offers]:
                offers.append(rule)
    return offers


def _applies(
    game: Game, offer: Offer, piece: Piece, terms: SummonTerms, cause: Frame | None
) -> bool:
    deal = offer.deal
    bound = terms.reserve_only or terms.keyword == HIGH_SPEED
    if deal.share != THE_COST and (terms.field_only or (bound and not deal.as_reserve)):
        return False
    if used_up(game, deal.limit, offer.frame.source):
        return False
    if deal.price is not None and not deal.price.possible(game, offer.pricing(piece, 1), True):
        return False
    return deal.cards.passes(game, offer.frame, as_played(game, piece, terms, cause))


def as_played(game: Game, piece: Piece, terms: SummonTerms, cause: Frame | None) -> Piece:
    """A likeness of the card, still in its zone, to ask how it is about to be played."""
    likeness = Piece(piece.blueprint, piece.side, piece.zone)
    likeness.traits = piece.traits
    note_play(game, likeness, piece.zone, cause)
    likeness.played_by |= terms.keyword
    return likeness


def left_after(game: Game, offers: list[Offer], piece: Piece, owed: i64) -> i64:
    """The least that is still due in cores."""
    for offer in offers:
        owed -= offer.covers(game, piece, owed)
    return owed


def ask_share(game: Game, offer: Offer, piece: Piece, least: i64, most: i64) -> i64:
    """How many cores the player has it stand for. Only "any part" can be taken in part."""
    price, frame = offer.deal.price, offer.pricing(piece, most)
    if price is None or not most:
        return most
    if offer.deal.share == ANY_PART:
        return ask_amount(game, piece.side, frame, price, least, most) if least < most else most
    choice = Choice(piece.side, PAYING_ANOTHER_WAY, frame, price, not least)
    return i64(0) if ask_piece(game, choice, [frame.source]) is None else most
