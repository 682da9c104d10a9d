"""From a call's arguments to decks and a field, by the steps that a command takes."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from io import TextIOBase
from math import inf
from pathlib import Path
from typing import TextIO, TypedDict, get_args

from bscli.cards.catalogue import Catalogue
from bscli.cards.names import Language
from bscli.decks.deck import Deck
from bscli.decks.formats import Format, FormatError, load_format
from bscli.decks.loading import load_decks
from bscli.decks.sources import Source, expand
from bscli.errors import BsError
from bscli.simulation.field import Opponent, Share, as_meant, field_of, read_share, weighed
from bscli.simulation.own_cards import checked_catalogue
from bscli.simulation.settings import AgentName

File = str | os.PathLike[str]
ListLike = File | TextIO
DeckLike = Deck | ListLike
Decks = DeckLike | Iterable[DeckLike]
Field = Decks | Mapping[str, float] | Mapping[Path, float] | Mapping[Deck, float]


class ReadOptions(TypedDict, total=False):
    format: File | None
    cards: File | Iterable[File]
    aliases: File | Iterable[File]
    lang: Language


class LoadOptions(ReadOptions, total=False):
    allow_illegal: bool


class PlayOptions(LoadOptions, total=False):
    seed: int | None
    agent: AgentName
    opponent_agent: AgentName | None
    jobs: int | None
    scheduler: str | None


def warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def refuse_unknown(options: Iterable[str], known: frozenset[str]) -> None:
    if unknown := sorted(set(options) - known):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")


def source_of(deck: ListLike) -> Source:
    if isinstance(deck, str | os.PathLike):
        return os.fspath(deck)
    if not isinstance(deck, TextIOBase):
        raise TypeError(f"expected a deck's name, a path or an open text file, not {deck!r:.60}")
    return deck


def each_of(decks: Decks) -> list[Deck | Source]:
    """One deck or several, with a folder as its files."""
    return [found for deck in _several(decks) for found in _expanded(deck)]


def paths_of(files: File | Iterable[File]) -> list[str]:
    return [
        os.fspath(file) for file in ([files] if isinstance(files, str | os.PathLike) else files)
    ]


class Reader:
    def __init__(self, options: ReadOptions) -> None:
        self._options = options
        self.allow_illegal = bool(options.get("allow_illegal"))
        self.language = options.get("lang", "en")
        if self.language not in get_args(Language):
            raise BsError(f"lang needs one of {', '.join(get_args(Language))}")
        name = options.get("format")
        self.format: Format | None = load_format(os.fspath(name)) if name else None

    @cached_property
    def catalogue(self) -> Catalogue:
        cards, aliases = self._options.get("cards", ()), self._options.get("aliases", ())
        return checked_catalogue(
            [*map(Path, paths_of(cards))], [*map(Path, paths_of(aliases))], warn
        )

    def decks(self, decks: Sequence[DeckLike]) -> list[Deck]:
        """A deck that is already loaded is taken as it is, and sets the format of the others."""
        formats = {deck.format for deck in decks if isinstance(deck, Deck)}
        formats |= {self.format} if self.format else set()
        if len(formats) > 1:
            names = " and ".join(sorted(each.name for each in formats))
            raise FormatError(f"the formats {names} cannot meet; load every deck under one")
        loaded = iter(
            load_decks(
                [source_of(deck) for deck in decks if not isinstance(deck, Deck)],
                self.catalogue,
                next(iter(formats), None),
                language=self.language,
                allow_illegal=self.allow_illegal,
                warn=warn,
            )
        )
        return [deck if isinstance(deck, Deck) else next(loaded) for deck in decks]

    def with_field(
        self, decks: Sequence[DeckLike], against: Field | None, *, starters: bool = True
    ) -> tuple[list[Deck], tuple[Opponent, ...]]:
        """With nothing `against` them, the field is the format's `starters`, or else empty."""
        shares = {} if against is None else _shares(against)
        loaded = self.decks([*decks, *shares])
        own, others = loaded[: len(decks)], loaded[len(decks) :]
        if not own or not (shares or starters):
            return own, ()
        return own, field_of(own[0], others, shares, self.catalogue, self.language)


def _several(decks: Decks) -> Iterable[DeckLike]:
    if isinstance(decks, Deck | str | os.PathLike | TextIOBase):
        return [decks]  # type: ignore[list-item]  # typeshed keeps TextIO and TextIOBase apart
    return decks


def _expanded(deck: DeckLike) -> Sequence[Deck | Source]:
    source = deck if isinstance(deck, Deck) else source_of(deck)
    return expand(source) if isinstance(source, str) else [source]


def _shares(against: Field) -> dict[Deck | Source, float]:
    parts: list[tuple[Sequence[Deck | Source], float | None]] = []
    if isinstance(against, Mapping):
        if not all(0 < share < inf for share in against.values()):
            raise BsError("against: a share must be more than 0")
        parts += [(_expanded(deck), share) for deck, share in against.items()]
    else:
        typed: list[tuple[Sequence[Deck | Source], Share | None]] = [
            read_share(deck) if isinstance(deck, str) else (_expanded(deck), None)
            for deck in _several(against)
        ]
        parts += as_meant(typed)
    if not parts:
        raise BsError("against needs at least one deck")
    return weighed(parts)
