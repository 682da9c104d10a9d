"""The frames that a comparison and a search share."""

from collections.abc import Iterable, Sequence

import polars as pl

from bscli.analysis.counts import rate_cells
from bscli.analysis.usage import Usage
from bscli.decks.deck import Deck, distinct_labels, distinct_names
from bscli.simulation.field import Opponent
from bscli.tuning.paired import Gain, Paired


def frame(rows: Iterable[Sequence[object]], **columns: type) -> pl.DataFrame:
    """A column of the type `Gain` takes three cells: a value, and the ends of its interval."""
    schema: dict[str, type] = {}
    for name, kind in columns.items():
        ends = name, f"{name}_low", f"{name}_high"
        schema |= dict.fromkeys(ends, float) if kind is Gain else {name: kind}
    return pl.DataFrame(list(rows), schema=schema, orient="row")


def matchup_table(field: Sequence[Opponent], results: Sequence[Paired], z: float) -> pl.DataFrame:
    decks = [opponent.deck for opponent in field]
    rows = []
    for name, opponent, paired in zip(distinct_names(decks), field, results, strict=True):
        before, after = map(rate_cells, paired.rates())
        gain = rate_cells(paired.gain(z))
        rows.append(
            (name, opponent.share, 4 * paired.pairs, *before, *after, *gain, paired.unfinished)
        )
    return frame(
        rows,
        opponent=str,
        share=float,
        games=int,
        before=Gain,
        after=Gain,
        gain=Gain,
        unfinished=int,
    ).with_columns(opponent_label=pl.Series(distinct_labels(decks)))


def unplayed_table(cards: Iterable[tuple[Deck, Usage]]) -> pl.DataFrame:
    rows = [(u.card.id, deck.name_of(u.card), u.drawn, u.used, u.reason()) for deck, u in cards]
    return frame(rows, card_id=str, card=str, games_drawn=int, games_played=int, reason=str)


def change_table(before: Deck, after: Deck) -> pl.DataFrame:
    """The cards that differ: those with fewer copies, then those with more."""
    old, new = before.copies(), after.copies()
    rows = [
        (card.id, deck.name_of(card), card.type, card.cost, card.modelled, old[card], new[card])
        for deck, cards in ((before, old - new), (after, new - old))
        for card in cards
    ]
    return frame(
        rows, card_id=str, card=str, type=str, cost=int, modelled=str, before=int, after=int
    )
