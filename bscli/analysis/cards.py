"""Each card: how often it was drawn and played, and what it did to the win rate."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping
from statistics import NormalDist

import polars as pl
from polars import col

from bscli.analysis.counts import Counts, ratio
from bscli.analysis.usage import usages
from bscli.simulation.intervals import Z, difference, finished_pairs
from bscli.simulation.tally import DeckTally, Key

FALSE_FLAG_CHANCE = 0.05  # of any false flag among a deck's cards
_LEAST_PAIRS = 30  # either side of the split, for the normal approximation to hold


def card_table(counts: Counts) -> pl.DataFrame:
    plays = counts.card_turns.group_by("place").agg(
        col("plays", "free_plays", "paid").sum(),
        first_turns=(col("first_plays") * col("own_turn")).sum(),
    )
    table = counts.cards.join(plays, on="place", maintain_order="left").select(
        *("card_id", "card", "type", "color", "cost", "level_1_cores", "copies"),
        *("modelled", "unmodelled"),
        drawn_rate=counts.per_game(col("games_drawn")),
        played_rate=counts.per_game(col("games_played")),
        unused_rate=ratio(col("games_unused"), col("games_drawn")),
        turns_in_hand=ratio(col("turns_held"), col("copies_drawn")),
        mean_turn_played=ratio(col("first_turns"), col("games_played")),
        plays_per_game=counts.per_game(col("plays")),
        free_rate=ratio(col("free_plays"), col("plays")),
        mean_paid=ratio(col("paid"), col("plays")),
    )
    used = usages(counts.deck.cards, counts.tally).values()
    reasons = [usage.reason() if usage.unplayed else None for usage in used]
    unplayed = {place for place, reason in enumerate(reasons) if reason}
    table = table.hstack(impacts(counts.tally, table.height, unplayed))
    return table.with_columns(not_measured=pl.Series(reasons, dtype=pl.String))


def impacts(tally: DeckTally, cards: int, unplayed: Container[int]) -> pl.DataFrame:
    """The win rate with a copy near the top of the shuffle, less the win rate without.

    The shuffle is settled before the game, so game length cannot bias the split.
    """
    near_top: dict[int, Counter[Key]] = defaultdict(Counter)
    for (place, *outcomes), pairs in tally.near_top.items():
        near_top[place][tuple(outcomes)] += pairs
    found = {}
    for place, with_it in near_top.items():
        without = tally.pairs - with_it
        enough = min(finished_pairs(with_it), finished_pairs(without)) >= _LEAST_PAIRS
        if enough and place not in unplayed and (gap := difference(with_it, without)):
            found[place] = gap
    flagged = holm({place: 2 * NormalDist().cdf(-abs(d) / e) for place, (d, e) in found.items()})
    rows: list[tuple[object, ...]] = [(None, None, None, None)] * cards
    for place, (impact, error) in found.items():
        flag = ("helps" if impact > 0 else "hurts") if place in flagged else None
        rows[place] = impact, impact - Z * error, impact + Z * error, flag
    schema = {"impact": float, "impact_low": float, "impact_high": float, "flag": str}
    return pl.DataFrame(rows, schema=schema, orient="row")


def holm(p_values: Mapping[int, float]) -> set[int]:
    """The tests that stand after Holm's correction for how many there are."""
    standing: set[int] = set()
    for test in sorted(p_values, key=p_values.__getitem__):
        if p_values[test] * (len(p_values) - len(standing)) > FALSE_FLAG_CHANCE:
            break
        standing.add(test)
    return standing
