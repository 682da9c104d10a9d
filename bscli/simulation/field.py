"""A field: the decks that one deck is measured against, each with its share of the games."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import TypeVar

from bscli.cards.catalogue import Catalogue
from bscli.cards.names import Language
from bscli.decks.deck import Deck
from bscli.decks.loading import starter_decks
from bscli.decks.sources import expand
from bscli.errors import BsError

Entrant = TypeVar("Entrant")  # a deck, or where it comes from

_SHARE = re.compile(r"(.+)=(\d{1,9}(?:\.\d+)?)%?", re.S)


@dataclass(frozen=True, slots=True)
class Opponent:
    deck: Deck
    share: float  # a field's shares add up to 1


def shares_by_source(arguments: Sequence[str]) -> dict[str, float]:
    """Reads `deck`, `folder`, `deck=30` and `folder=30`, as DECK arguments with their shares."""
    return weighed(map(read_share, arguments))


def read_share(argument: str) -> tuple[list[str], float | None]:
    found = None if os.path.lexists(argument) else _SHARE.fullmatch(argument)
    if found and not float(found[2]):
        raise BsError(f"{argument}: a share must be more than 0")
    return (expand(found[1]), float(found[2])) if found else (expand(argument), None)


def weighed(parts: Iterable[tuple[Sequence[Entrant], float | None]]) -> dict[Entrant, float]:
    """A part's decks divide its share. Decks without one divide what is left of 100."""
    weights: dict[Entrant, float] = {}
    unweighted: list[Entrant] = []
    for sources, share in parts:
        if share is None:
            unweighted += sources
            continue
        for source in sources:
            weights[source] = weights.get(source, 0) + share / len(sources)
    left = 100 - sum(weights.values())
    if unweighted and left < 1e-9:
        name = getattr(unweighted[0], "name", unweighted[0])
        raise BsError(f"{name}: it needs a share, since the others take up all of 100")
    for source in unweighted:
        weights[source] = weights.get(source, 0) + left / len(unweighted)
    total = sum(weights.values())
    return {source: weight / total for source, weight in weights.items()}


def field_of(
    deck: Deck,
    opponents: Sequence[Deck],
    shares: Mapping[Entrant, float],
    catalogue: Catalogue,
    lang: Language,
) -> tuple[Opponent, ...]:
    """The decks of --against, or else the starters of the deck's format."""
    if shares:
        return tuple(map(Opponent, opponents, shares.values()))
    return even_field(starter_decks(deck.format, catalogue, lang))


def even_field(decks: Sequence[Deck]) -> tuple[Opponent, ...]:
    return tuple(Opponent(deck, 1 / len(decks)) for deck in decks)


def allot(pairs: range, shares: Sequence[float]) -> list[range]:
    """Divides the pairs by share. No two opponents get the same pair, so none share a shuffle."""
    ends = [round(len(pairs) * reached / sum(shares)) for reached in accumulate(shares)]
    return [pairs[start:end] for start, end in pairwise([0, *ends])]
