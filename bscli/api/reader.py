"""From a job's arguments to cards, decks and a field."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from io import TextIOBase
from math import inf
from pathlib import Path
from typing import TextIO, TypedDict, get_args

from bscli.api.host import Host
from bscli.cards.catalogue import Catalogue
from bscli.cards.names import Language
from bscli.decks.deck import Deck
from bscli.decks.formats import Format, FormatError, load_format
from bscli.decks.loading import load_decks, starter_decks
from bscli.decks.sources import Source, expand
from bscli.errors import BsError
from bscli.simulation.field import Opponent, even_field, shares_by_source, weighed
from bscli.simulation.own_cards import checked_catalogue

File = str | os.PathLike[str]
Files = File | Iterable[File]
ListLike = File | TextIO
DeckLike = Deck | ListLike
Decks = DeckLike | Iterable[DeckLike]
Field = Decks | Mapping[str, float] | Mapping[Path, float] | Mapping[Deck, float]
Shares = Mapping[Deck | Source, float]


class ReadOptions(TypedDict, total=False):
    format: File | None
    cards: Files | None
    aliases: Files | None
    lang: Language
    host: Host  # private to bs


class LoadOptions(ReadOptions, total=False):
    allow_illegal: bool


class Reader:
    def __init__(
        self, options: ReadOptions, known: Iterable[str] = ReadOptions.__optional_keys__
    ) -> None:
        if unknown := sorted(set(options).difference(known)):
            raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
        self._options = options
        self.host = options.get("host", Host())
        self.allow_illegal = bool(options.get("allow_illegal"))
        self.language = options.get("lang", "en")
        if self.language not in get_args(Language):
            raise BsError(f"lang needs one of {', '.join(get_args(Language))}")

    @cached_property
    def format(self) -> Format | None:
        name = self._options.get("format")
        return load_format(os.fspath(name)) if name else None

    @cached_property
    def catalogue(self) -> Catalogue:
        cards, aliases = (
            texts_of(self._options.get("cards")),
            texts_of(self._options.get("aliases")),
        )
        return checked_catalogue([*map(Path, cards)], [*map(Path, aliases)], self.host.warn)

    def decks(self, decks: Sequence[DeckLike]) -> list[Deck]:
        """A deck that is already loaded is taken as it is, and sets the format of the others."""
        formats = {deck.format for deck in decks if isinstance(deck, Deck)}
        formats |= {self.format} if self.format else set()
        if len(formats) > 1:
            names = " and ".join(sorted(each.name for each in formats))
            raise FormatError(f"the formats {names} cannot meet; load every deck under one")
        loaded = load_decks(
            [source_of(deck) for deck in decks if not isinstance(deck, Deck)],
            self.catalogue,
            next(iter(formats), None),
            language=self.language,
            allow_illegal=self.allow_illegal,
            warn=self.host.warn,
        )
        return [deck if isinstance(deck, Deck) else loaded.pop(0) for deck in decks]

    def with_field(
        self, decks: Sequence[DeckLike], shares: Shares, *, starters: bool = True
    ) -> tuple[list[Deck], tuple[Opponent, ...]]:
        """With no shares, the field is the format's `starters`, or else empty."""
        loaded = self.decks([*decks, *shares])
        own, others = loaded[: len(decks)], loaded[len(decks) :]
        if starters and not shares:
            return own, even_field(starter_decks(own[0].format, self.catalogue, self.language))
        return own, tuple(map(Opponent, others, shares.values()))


def source_of(deck: ListLike) -> Source:
    if isinstance(deck, str | os.PathLike):
        return os.fspath(deck)
    if not isinstance(deck, TextIOBase):
        raise TypeError(f"expected a deck's name, a path or an open text file, not {deck!r:.60}")
    return deck


def texts_of(texts: Files | None) -> list[str]:
    """For an argument that takes one value or several."""
    several = [texts] if isinstance(texts, str | os.PathLike) else texts or ()
    return [os.fspath(text) for text in several]


def each_of(decks: Decks) -> list[Deck | Source]:
    """One deck or several, with a folder as its files."""
    return [
        found
        for deck in _several(decks)
        for found in (expand(deck) if isinstance(deck, str) else [deck])
    ]


def shares_of(against: Field | None) -> Shares:
    if against is None:
        return {}
    if not isinstance(against, Mapping):
        shares: Shares = shares_by_source(_several(against))
    elif all(0 < share < inf for share in against.values()):
        shares = weighed([(each_of(deck), share) for deck, share in against.items()])
    else:
        raise BsError("against: a share must be more than 0")
    if not shares:
        raise BsError("against needs at least one deck")
    return shares


def _several(decks: Decks) -> list[Deck | Source]:
    if isinstance(decks, Deck | str | os.PathLike | TextIOBase):
        decks = [decks]  # type: ignore[list-item]  # typeshed keeps TextIO and TextIOBase apart
    return [deck if isinstance(deck, Deck) else source_of(deck) for deck in decks]
