"""How much of a deck is fully modelled."""

from bscli.cards.card import Card
from bscli.decks.deck import Deck


def gaps(deck: Deck) -> list[Card]:
    """The different cards that are not fully modelled."""
    return [card for card in deck.copies() if card.modelled != "full"]


def fully_modelled(deck: Deck) -> int:
    """Copies."""
    return sum(card.modelled == "full" for card in deck.cards)


def gap_names(deck: Deck) -> str:
    return "; ".join(deck.name_of(card) for card in gaps(deck))
