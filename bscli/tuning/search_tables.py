"""The frames that tell what a search found, and how."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import polars as pl

from bscli.analysis.counts import rate_cells
from bscli.cards.card import Card
from bscli.decks.deck import Deck
from bscli.tuning.paired import Gain
from bscli.tuning.search import Search
from bscli.tuning.tables import frame

Swaps = Counter[tuple[Card, Card | None]]  # copies, by the card cut and the card added
Namer = Callable[[Card], str]


def swap_table(swaps: Swaps, worths: Sequence[Gain], name_of: Namer) -> pl.DataFrame:
    rows = [
        (copies, a.id, name_of(a), b and b.id, b and name_of(b), *rate_cells(worth))
        for ((a, b), copies), worth in zip(swaps.items(), worths, strict=True)
    ]
    return frame(rows, copies=int, cut_id=str, cut=str, added_id=str, added=str, worth=Gain)


def cut_table(old: Deck, search: Search, name_of: Namer) -> pl.DataFrame:
    rows = [
        (card.id, name_of(card), copies, 2 * paired.pairs, *rate_cells(paired.gain()))
        for card, copies in old.copies().items()
        if (paired := search.worths.get(card))
    ]
    table = frame(rows, card_id=str, card=str, copies=int, games=int, worth=Gain)
    return table.sort("worth", maintain_order=True)


def candidate_table(search: Search, name_of: Namer) -> pl.DataFrame:
    rows = []
    for card, paired in search.screened.items():
        unplayed = search.unplayed.get(card)
        score = (None, unplayed.reason()) if unplayed else (paired.gain().value, None)
        rows.append((card.id, name_of(card), card.type, card.cost, 2 * paired.pairs, *score))
    columns = {"card_id": str, "card": str, "type": str, "cost": int, "games": int}
    table = frame(rows, **columns, score=float, not_measured=str)
    return table.sort(pl.col("not_measured").is_not_null(), maintain_order=True)


def step_table(search: Search, name_of: Namer) -> pl.DataFrame:
    def listed(cards: Iterable[Card]) -> str:
        return "; ".join(f"{copies} {name_of(card)}" for card, copies in Counter(cards).items())

    rows = []
    for number, step in enumerate(search.steps, 1):
        out, into = step.move.out, step.move.into
        added = into and listed([into] * len(out))
        rows.append((number, step.games, listed(out), added, *rate_cells(step.gain), step.adopted))
    return frame(rows, step=int, games=int, cut=str, added=str, gain=Gain, adopted=bool)
