"""Which cards a format's pool holds, and which format a list's cards point to."""

from collections.abc import Sequence
from dataclasses import replace

from bscli.cards.card import Card
from bscli.cards.catalogue import load_catalogue
from bscli.cards.names import set_of
from bscli.decks.deck_list import DeckList, Entry, Problem
from bscli.decks.formats import Format, FormatError, load_format

# In order of preference. Any list would fit `eternal`, so it is played only when asked for.
_INFERRED = ("classic", "standard")
_ADVICE = "choose a format with --format, where eternal takes both"


def in_pool(card: Card, deck_format: Format) -> bool:
    """A user's own card is in every pool, unless it takes the place of one of ours."""
    if any(deck_format.has_set(set_of(number)) for number in (card.id, *card.reprints)):
        return True
    return load_catalogue().get(card.id) is None


def outside_pool(deck: DeckList, deck_format: Format) -> list[Entry]:
    return [
        entry
        for entry in deck.merged()
        if entry.candidates and not any(in_pool(card, deck_format) for card in entry.candidates)
    ]


def narrowed(deck: DeckList, deck_format: Format) -> DeckList:
    """The list, with a name that cards of several pools share read as this format's card."""
    entries = []
    for entry in deck.entries:
        inside = tuple(card for card in entry.candidates if in_pool(card, deck_format))
        entries.append(replace(entry, candidates=inside or entry.candidates))
    return replace(deck, entries=entries)


def mixed_pools(deck: DeckList) -> Problem | None:
    """Why no format follows from this list's cards, if none does."""
    if _fitting(deck):
        return None
    standard, classic = (outside_pool(deck, load_format(name))[0] for name in _INFERRED)
    return Problem(
        None,
        f"it mixes classic cards ({_example(classic)}) with standard ones ({_example(standard)}); "
        + _ADVICE,
    )


def infer_format(decks: Sequence[DeckList]) -> Format:
    """The format whose pool holds all the lists."""
    for deck in decks:
        if problem := mixed_pools(deck):
            raise FormatError(f"{deck.source}: {problem}")
    fits = [(deck.source, _fitting(deck)) for deck in decks]
    for name in _INFERRED:
        if all(name in names for _, names in fits):
            return load_format(name)
    classic, standard = (
        next(source for source, names in fits if names == [name]) for name in _INFERRED
    )
    raise FormatError(f"{classic} is a classic deck and {standard} is a standard one; {_ADVICE}")


def _fitting(deck: DeckList) -> list[str]:
    return [name for name in _INFERRED if not outside_pool(deck, load_format(name))]


def _example(entry: Entry) -> str:
    number = entry.candidates[0].id
    return f"{number} on line {entry.line}" if entry.line else number
