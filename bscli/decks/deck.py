"""A deck that can be played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from bscli.cards.card import Card
from bscli.cards.mention import Mention
from bscli.decks.cells import as_text
from bscli.decks.deck_list import DeckList, Entry
from bscli.decks.formats import Format, load_format


@dataclass(frozen=True, slots=True)
class Deck:
    """`cards` holds one item a copy, sorted by number so that a list's order changes no game."""

    name: str
    cards: tuple[Card, ...]
    shown_names: dict[str, str] = field(default_factory=dict, compare=False)  # by card id
    format: Format = field(default_factory=load_format)  # the one that it is played under
    argument: str = field(default="", compare=False)  # the DECK argument that gave it

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards, key=lambda card: card.id)))

    def name_of(self, card: Card) -> str:
        """The name to show for a card, in the language that the user chose."""
        return self.shown_names.get(card.id, card.name)

    def copies(self) -> Counter[Card]:
        """How many of each card, in order of number."""
        return Counter(self.cards)


def list_of(deck: Deck) -> DeckList:
    entries = [
        Entry(None, copies, Mention(card.id, deck.name_of(card)), (card,))
        for card, copies in deck.copies().items()
    ]
    return DeckList(deck.name, deck.name, entries=entries, size=len(deck.cards))


def distinct_names(decks: Sequence[Deck], taken: Sequence[str] = ()) -> list[str]:
    """A name that is taken gets a number, as in a mirror match. In a CSV file, =x takes '=x."""
    names: list[str] = []
    for deck in decks:
        name, count = deck.name, 1
        while as_text(name) in map(as_text, (*names, *taken)):
            count += 1
            name = f"{deck.name} ({count})"
        names.append(name)
    return names
