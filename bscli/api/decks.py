"""Loading and validating a deck."""

from dataclasses import dataclass, field
from typing import Any, Unpack

import polars as pl

from bscli.api.arguments import (
    ListLike,
    LoadOptions,
    Reader,
    ReadOptions,
    refuse_unknown,
    source_of,
)
from bscli.decks.deck import Deck
from bscli.decks.legality import Verdict
from bscli.decks.sources import read_list
from bscli.decks.validation import validated, validation_summary


@dataclass(frozen=True, slots=True, eq=False)
class Validation:
    legal: bool
    verdict: Verdict
    problems: tuple[str, ...]
    cards: pl.DataFrame = field(repr=False)
    summary: dict[str, Any] = field(repr=False)


def load_deck(source: ListLike, **options: Unpack[LoadOptions]) -> Deck:
    """A deck to play, from a bundled deck's name, a path or an open text file.

    Options: format, cards, aliases, lang, allow_illegal.
    """
    refuse_unknown(options, LoadOptions.__optional_keys__)
    return Reader(options).decks([source])[0]


def validate(
    source: ListLike, *, allow_unknown: bool = False, **options: Unpack[ReadOptions]
) -> Validation:
    """Judges a list as `bs validate` does. Only one that cannot be opened raises an error.

    Options: format, cards, aliases, lang.
    """
    refuse_unknown(options, ReadOptions.__optional_keys__)
    reader = Reader(options)
    deck = read_list(source_of(source), reader.catalogue)
    result = validated(deck, reader.format, reader.catalogue, reader.language, allow_unknown)
    summary: dict[str, Any] = validation_summary(result, reader.language)
    columns = {"id": str, "name": str, "count": int, "modelled": str}
    return Validation(
        result.verdict == "legal",
        result.verdict,
        tuple(map(str, result.problems)),
        pl.DataFrame(summary["cards"], schema=columns),
        summary,
    )
