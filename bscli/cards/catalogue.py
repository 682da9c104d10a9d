"""Every card that we know, found by number or by name."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from bscli.cards.card import Card
from bscli.cards.card_file import read_card_file
from bscli.cards.files import bundled_files, parse_toml
from bscli.cards.names import name_key, number_key, place_in_series, set_of
from bscli.cards.tokens import with_tokens
from bscli.errors import CardError

_MAX_SUGGESTIONS = 3
_NEAR = 75  # rapidfuzz's similarity, out of 100: one slip in four letters
_LEAST_PART = 4


class Catalogue:
    """Cards in order of number. Of two cards with one id, the later replaces the earlier."""

    def __init__(self, cards: Iterable[Card]) -> None:
        by_id = {number_key(card.id): card for card in cards}
        tokens = [card for card in by_id.values() if card.token]
        by_id = dict(zip(by_id, with_tokens(by_id.values(), tokens), strict=True))
        self._cards = tuple(sorted(by_id.values(), key=lambda card: card.id))
        reprints = {number_key(number): card for card in self for number in card.reprints}
        self._by_number = reprints | by_id

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __getitem__(self, number: str) -> Card:
        return self._by_number[number_key(number)]

    def get(self, number: str) -> Card | None:
        """The card with this number, or of which this number is a reprint."""
        return self._by_number.get(number_key(number))

    def named(self, name: str) -> Sequence[Card]:
        """The cards with this English name, Japanese name or alias."""
        return self._by_name.get(name_key(name), ())

    def starts_a_name(self, text: str) -> bool:
        key = name_key(text)
        place = bisect_left(self._names, key)
        return place < len(self._names) and self._names[place].startswith(key)

    def near(self, name: str) -> list[Card]:
        """The cards whose name this may be a misspelling of, the likeliest first."""
        from rapidfuzz import fuzz, process

        close = process.extract(name_key(name), self._names, scorer=fuzz.ratio, score_cutoff=_NEAR)
        return [card for key, _, _ in close for card in self._by_name[key]]

    def suggestions(self, name: str) -> list[Card]:
        """A few cards that may be meant: misspelt, without the epithet, or with words added."""
        key = name_key(name)
        parts = [other for other in self._names if key in other or other in key]
        parts = [other for other in parts if min(len(key), len(other)) >= _LEAST_PART]
        parts.sort(key=lambda other: abs(len(other) - len(key)))
        cards = [*self.near(name), *(card for other in parts for card in self._by_name[other])]
        return list(dict.fromkeys(cards))[:_MAX_SUGGESTIONS]

    def last_sets(self) -> list[str]:
        """The highest set of each numbered series, such as BS18 and SD06."""
        sets = {set_of(card.id) for card in self}
        places = sorted((place, name) for name in sets if (place := place_in_series(name)))
        return list({series: name for (series, _), name in places}.values())

    @cached_property
    def _by_name(self) -> dict[str, list[Card]]:
        index: dict[str, list[Card]] = {}
        for card in self:
            for key in {name_key(name) for name in names_of(card)}:
                index.setdefault(key, []).append(card)
        # "The" may be left out, unless what is left is another card's name.
        without_article = {
            key.removeprefix("the"): cards
            for key, cards in index.items()
            if key.startswith("the") and any(card.name.startswith("The ") for card in cards)
        }
        return without_article | index

    @cached_property
    def _names(self) -> list[str]:
        return sorted(self._by_name)


def names_of(card: Card) -> tuple[str, ...]:
    return (card.name, card.name_ja or card.name, *card.aliases)


def load_catalogue(card_files: Sequence[Path] = ()) -> Catalogue:
    """The bundled cards and those of the user's files, which replace any with the same id."""
    if not card_files:
        return _bundled()
    own = [card for path in card_files for card in read_card_file(path).sound_cards()]
    return Catalogue([*_bundled(), *own])


@cache
def _bundled() -> Catalogue:
    return Catalogue(
        _unchecked(entry)
        for file in bundled_files("cards", ".toml").values()
        for entry in parse_toml(file.read_text("utf-8"), file.name, CardError)["card"]
    )


def _unchecked(entry: dict[str, Any]) -> Card:
    """A test checks the bundled files, so that every command need not."""
    for key, value in entry.items():
        if type(value) is list:
            entry[key] = tuple(map(tuple, value) if key == "levels" else value)
    return Card(**entry)
