"""A deck and its tally as frames of raw counts, from which every table is drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from bscli.cards.card import COLORS, Card
from bscli.decks.deck import Deck
from bscli.simulation import tally as tallies
from bscli.simulation.intervals import Rate
from bscli.simulation.tally import DeckTally, Key

SEATS = ("draw", "play")  # by whether the deck went first
RATE_COLUMNS = dict.fromkeys(("win_rate", "win_rate_low", "win_rate_high"), pl.Float64)


@dataclass(frozen=True, slots=True)
class Counts:
    """`place` is a card's place among the deck's different cards."""

    deck: Deck
    tally: DeckTally
    cards: pl.DataFrame  # a card's facts, and its counts over whole games
    turns: pl.DataFrame
    card_turns: pl.DataFrame
    costs: pl.DataFrame
    colors: pl.DataFrame

    def per_game(self, count: pl.Expr) -> pl.Expr:
        return ratio(count, pl.lit(self.tally.games))

    def named(self, frame: pl.DataFrame) -> pl.DataFrame:
        """With each card's number and name where its place was."""
        names = self.cards.select("place", "card_id", "card")
        return names.join(frame, on="place", maintain_order="left_right").drop("place")


def counts_of(deck: Deck, tally: DeckTally) -> Counts:
    seat = pl.col("seat").replace_strict(dict(enumerate(SEATS)), return_dtype=pl.String)
    color = pl.col("color").replace_strict(dict(enumerate(COLORS)), return_dtype=pl.String)
    by_card = _frame(tally.cards, "place", *tallies.CARD_COUNTS)
    turns = _frame(tally.turns, "seat", "own_turn", *tallies.TURN_COUNTS)
    card_turns = _frame(tally.card_turns, "seat", "own_turn", "place", *tallies.CARD_TURN_COUNTS)
    costs = {key: (plays,) for key, plays in tally.costs.items()}
    return Counts(
        deck,
        tally,
        _facts(deck).join(by_card, on="place", maintain_order="left"),
        turns.with_columns(seat),
        card_turns.with_columns(seat),
        _frame(costs, "place", "paid", "plays"),
        _frame(tally.colors, "color", *tallies.COLOR_COUNTS).with_columns(color),
    )


def ratio(part: pl.Expr, whole: pl.Expr) -> pl.Expr:
    """Null where there is nothing to divide by."""
    return pl.when(whole > 0).then(part / whole)


def rate_cells(rate: Rate) -> tuple[float | None, float | None, float | None]:
    return (None, None, None) if rate.value is None else (rate.value, rate.low, rate.high)


def level_1_cores(card: Card) -> int:
    return card.levels[0][0] if card.levels else 0


def _frame(rows: Mapping[Key, Sequence[int]], *names: str) -> pl.DataFrame:
    cells = [(*key, *row) for key, row in sorted(rows.items())]
    return pl.DataFrame(cells, schema=dict.fromkeys(names, pl.Int64), orient="row")


def _facts(deck: Deck) -> pl.DataFrame:
    return pl.DataFrame(
        {
            "place": place,
            "card_id": card.id,
            "card": deck.name_of(card),
            "type": card.type,
            "color": "+".join(card.colors),
            "cost": card.cost,
            "level_1_cores": level_1_cores(card),
            "copies": copies,
            "modelled": card.modelled,
            "unmodelled": "; ".join(card.unmodelled) or None,
        }
        for place, (card, copies) in enumerate(deck.copies().items())
    ).cast({"unmodelled": pl.String})
