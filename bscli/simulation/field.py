"""A field: the decks that one deck is measured against, each with its share of the games."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from bscli.decks.deck import Deck
from bscli.decks.sources import expand
from bscli.errors import BsError

_SHARE = re.compile(r"(.+)=(\d{1,9}(?:\.\d+)?)%?", re.S)


@dataclass(frozen=True, slots=True)
class Opponent:
    deck: Deck
    share: float  # a field's shares add up to 1


def shares_by_source(arguments: Sequence[str]) -> dict[str, float]:
    """Reads `deck`, `folder`, `deck=30` and `folder=30`, as DECK arguments with their shares.

    A folder's files divide its share. Decks without one divide what is left of 100.
    """
    weights: dict[str, float] = {}
    unweighted: list[str] = []
    for argument in arguments:
        found = None if os.path.lexists(argument) else _SHARE.fullmatch(argument)
        if found is None:
            unweighted += expand(argument)
            continue
        if not float(found[2]):
            raise BsError(f"{argument}: a share must be more than 0")
        sources = expand(found[1])
        for source in sources:
            weights[source] = weights.get(source, 0) + float(found[2]) / len(sources)
    left = 100 - sum(weights.values())
    if unweighted and left < 1e-9:
        raise BsError(f"{unweighted[0]}: it needs a share, since the others take up all of 100")
    for source in unweighted:
        weights[source] = weights.get(source, 0) + left / len(unweighted)
    total = sum(weights.values())
    return {source: weight / total for source, weight in weights.items()}


def even_field(decks: Sequence[Deck]) -> tuple[Opponent, ...]:
    return tuple(Opponent(deck, 1 / len(decks)) for deck in decks)


def allot(pairs: range, shares: Sequence[float]) -> list[range]:
    """Divides the pairs by share. No two opponents get the same pair, so none share a shuffle."""
    ends = [round(len(pairs) * reached / sum(shares)) for reached in accumulate(shares)]
    return [pairs[start:end] for start, end in pairwise([0, *ends])]
