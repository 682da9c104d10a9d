"""Tables as text, for the terminal and the page. A heading means the same wherever it stands."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import polars as pl

from bscli.analysis.metagame import Metagame
from bscli.cards.text import printable
from bscli.reporting import wording
from bscli.simulation.intervals import Rate

Row = Mapping[str, Any]
Cell = Callable[[Row], object]


class Table(NamedTuple):
    header: list[str]
    rows: list[list[str]]


def percent(column: str, decimals: int = 0) -> Cell:
    return lambda row: wording.percent(row.get(column), decimals)


def number(column: str, decimals: int = 1) -> Cell:
    return lambda row: wording.number(row[column], decimals)


def rate(column: str) -> Cell:
    return lambda row: wording.rate(Rate(row[column], row[f"{column}_low"], row[f"{column}_high"]))


def points(column: str) -> Cell:
    return lambda row: wording.points(row[column], row[f"{column}_low"], row[f"{column}_high"])


def mix_share(row: Row) -> str:
    share, low, high = row["share"], row["share_low"], row["share_high"]
    if share is None or low is None or high is None or low == high:
        return wording.percent(share)
    return f"{share:.0%} ({100 * low:.0f} to {100 * high:.0f})"


# Any other heading is its column's name, as "Mean paid" is `mean_paid`.
_CELLS: dict[str, str | Cell] = {
    "Adopted": lambda row: "yes" if row["adopted"] else "no",
    "As paid": number("plays_as_paid", 2),
    "As paid, with level 1": number("plays_with_level_1", 2),
    "By Legacy": number("legacy_saved_per_game", 2),
    "Card or group": "name",
    "Cards that fit": "playable",
    "Code": "deck",
    "Colour": "color",
    "Copies, with level 1": "copies_with_level_1",
    "Deck": "deck_label",
    "Equilibrium share": mix_share,
    "Filled by the field": percent("filled_rate"),
    "Finished games": lambda row: wording.number(row["games"] - row["unfinished"], 0),
    "First hand": "hand",
    "For": lambda row: row["added"] or "nothing",
    "Fully modelled": percent("modelled", 1),
    "Gain, points": points("gain"),
    "Games": number("games", 0),
    "Impact, points": points("impact"),
    "Left out": number("unfinished", 0),
    "Marks never fillable": "unfillable_marks",
    "Marks played a game": "marks_played_per_game",
    "Mean reduction": number("mean_reduction", 2),
    "Never fillable": "unfillable_marks",
    "Number": "card_id",
    "Opponent": "opponent_label",
    "Paid plays": number("paid_plays", 0),
    "Plays a game, as printed": number("plays_as_printed", 2),
    "Resamples that use it": percent("in_mix_rate"),
    "Saved a game": number("cores_saved_per_game", 2),
    "Score, points": lambda row: wording.number(row["score"] and 100 * row["score"]),
    "Seat": lambda row: f"On the {row['seat']}",
    "Share": percent("share"),
    "Turn": "mean_turn_played",
    "Turn played": "mean_turn_played",
    "Turns": "mean_turns",
    "Worth, points": points("worth"),
}


def table(frame: pl.DataFrame, headings: str, own: Mapping[str, str | Cell] | None = None) -> Table:
    """`headings` reads "Card | Cost". `own` adds columns, or gives a heading another meaning."""
    if "unfinished" in frame and frame["unfinished"].sum():  # a win rate leaves those out
        headings = headings.replace("Games", "Finished games | Left out")
    named = {h: _CELLS.get(h, h.lower().replace(" ", "_")) for h in headings.split(" | ")}
    columns = {**named, **(own or {})}
    cells = [_plain(frame, cell) if isinstance(cell, str) else cell for cell in columns.values()]
    rows = [[cell(row) for cell in cells] for row in frame.iter_rows(named=True)]
    return Table([*columns], [["" if x is None else printable(str(x)) for x in r] for r in rows])


def _plain(frame: pl.DataFrame, column: str) -> Cell:
    """How a column reads, going by its name and its type."""
    if f"{column}_low" in frame:
        return rate(column)
    if f"{column}_rate" in frame:
        return percent(f"{column}_rate")
    return number(column) if frame.schema[column].is_float() else lambda row: row[column]


def best_first(frame: pl.DataFrame, column: str) -> pl.DataFrame:
    return frame.sort(column, descending=True, nulls_last=True, maintain_order=True)


def both_ends(frame: pl.DataFrame, most: int) -> pl.DataFrame:
    """The rows of a sorted table that there is room for."""
    return frame if frame.height <= most else frame.head(most // 2).vstack(frame.tail(most // 2))


def in_rank_order(metagame: Metagame, *, codes: bool = False) -> pl.DataFrame:
    """The matrix with its best deck first. A deck against itself is left empty."""
    order = metagame.ranking["deck" if codes else "deck_label"].to_list()
    labels = metagame.labels, metagame.opponent_labels
    headed = metagame.matrix if codes else metagame.matrix_headed(*labels)
    matrix = pl.DataFrame({"deck": order}).join(headed, on="deck", maintain_order="left")
    if metagame.run.plan.field:
        return matrix
    own = {name: matrix.get_column(name).clone().scatter(at, None) for at, name in enumerate(order)}
    return pl.DataFrame({"deck": order} | own)
