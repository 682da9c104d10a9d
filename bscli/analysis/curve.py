"""The curve as printed and as played, and where the cores went each turn."""

import polars as pl
from polars import col

from bscli.analysis.counts import Counts
from bscli.simulation.tally import TURN_COUNTS


def printed_curve(counts: Counts) -> pl.DataFrame:
    keys = ["cost", "type", "color"]
    return counts.cards.group_by(keys).agg(col("copies").sum()).sort(keys)


def effective_curve(counts: Counts) -> pl.DataFrame:
    """A row for each number of cores, from 0 up."""
    cards = counts.cards
    plays = counts.costs.join(cards.select("place", "cost", "level_1_cores"), on="place")
    copies, per_game = col("copies").sum(), counts.per_game(col("plays").sum())
    columns = [
        frame.group_by(cores=cores).agg(amount.alias(name))
        for name, frame, cores, amount in (
            ("copies", cards, col("cost"), copies),
            ("copies_with_level_1", cards, col("cost") + col("level_1_cores"), copies),
            ("plays_as_printed", plays, col("cost"), per_game),
            ("plays_as_paid", plays, col("paid"), per_game),
            ("plays_with_level_1", plays, col("paid") + col("level_1_cores"), per_game),
        )
    ]
    most = max(cores for column in columns for cores in column["cores"])
    curve = pl.DataFrame({"cores": range(most + 1)})
    for column in columns:
        curve = curve.join(column, on="cores", how="left", maintain_order="left")
    return curve.fill_null(0)


def turn_table(counts: Counts) -> pl.DataFrame:
    """Means over the games that reached each of the deck's own turns."""
    means = [name for name in TURN_COUNTS if not name.startswith("games")]
    return counts.turns.filter(col("games") > 0).select(
        "seat",
        "own_turn",
        "games",
        col(means) / col("games"),
        no_play_rate=1 - col("games_with_a_play") / col("games"),
    )


def over_both_seats(turns: pl.DataFrame, least_share: float = 0.05) -> pl.DataFrame:
    """The turn table without its seats, for the turns that enough games reach."""
    games = col("games")
    means = (pl.exclude("seat", "own_turn", "games") * games).sum() / games.sum()
    merged = turns.group_by("own_turn").agg(games.sum(), means).sort("own_turn")
    return merged.filter(games >= least_share * games.max())
