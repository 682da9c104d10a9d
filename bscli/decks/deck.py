"""A deck that can be played."""

from collections import Counter
from collections.abc import Iterable, Sequence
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
    nickname: str = field(default="", compare=False)  # of a bundled deck, or a build of one

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards, key=lambda card: card.id)))

    @property
    def label(self) -> str:
        """What people are shown. Programs get `name`, which for a bundled deck is its code."""
        return self.nickname or self.name

    def rebuilt(self, how: str, cards: tuple[Card, ...], shown_names: dict[str, str]) -> "Deck":
        """Another build, called as this one is and then `how`."""
        nickname = self.nickname and f"{self.nickname} {how}"
        return Deck(f"{self.name} {how}", cards, shown_names, self.format, nickname=nickname)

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
    return _numbered((deck.name for deck in decks), taken)


def distinct_labels(decks: Sequence[Deck], taken: Sequence[str] = ()) -> list[str]:
    return _numbered((deck.label for deck in decks), taken)


def _numbered(wanted: Iterable[str], taken: Sequence[str]) -> list[str]:
    """A name that is taken gets a number, as in a mirror match. In a CSV file, =x takes '=x."""
    names: list[str] = []
    for plain in wanted:
        name, count = plain, 1
        while as_text(name) in map(as_text, (*names, *taken)):
            count += 1
            name = f"{plain} ({count})"
        names.append(name)
    return names
