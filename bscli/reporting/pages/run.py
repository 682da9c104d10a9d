"""What a run's page says, section by section."""

from collections.abc import Iterator, Mapping, Sequence

import polars as pl
from polars import col

from bscli.analysis.curve import over_both_seats
from bscli.analysis.deck import DeckAnalysis
from bscli.analysis.findings import findings
from bscli.analysis.run import RunAnalysis
from bscli.reporting import wording
from bscli.reporting.pages.page import Cell, PageTable, Section, page_table
from bscli.simulation.intervals import Rate
from bscli.simulation.recording.recorder import EARLY_TURNS, TOP_CARDS

_TURNS_SHOWN = 8

Columns = dict[str, str | Cell]


def run_sections(
    analysis: RunAnalysis, plots: Mapping[str, bytes], replays: Sequence[str]
) -> list[Section]:
    """`replays` holds a command for each notable game."""
    decks = analysis.decks

    def shown(*names: str) -> list[bytes]:
        return [plots[name] for name in names if name in plots]

    found = [
        f"{own.name}: {finding}" if len(decks) > 1 else finding
        for own in decks
        for finding in findings(own)
    ]
    games = [
        (f"{game.reason}, in {game.turns} turns", command)
        for game, command in zip(analysis.notable_games, replays, strict=True)
    ]
    return [
        Section(
            "Result",
            ["An interval covers sampling noise only. Other pilots would give other rates."],
            plots=shown("result"),
            tables=[_matchups(analysis)] if analysis.matchups.height > 1 else [],
        ),
        Section("Findings", [] if found else ["Nothing stands out."], found),
        Section(
            "Cards",
            [
                f"Impact is the win rate when a copy lay in the top {TOP_CARDS} cards of the "
                "shuffle, less the win rate when none did: it compares a card with the rest of its "
                "deck. A card is flagged only if that stands after correcting for the number of "
                "cards tested. Unused is the share of the games that drew a card in which it was "
                "neither played nor set. A card that the pilot hardly ever plays is not measured."
            ],
            plots=shown("impact"),
            tables=[table for own in decks for table in _card_tables(own)],
        ),
        Section(
            "Curve",
            ["The effective curve counts the cards that were played, by what they really cost."],
            plots=shown("curve"),
            tables=[_curve(own) for own in decks],
        ),
        Section(
            "Turn by turn",
            [
                "Means over the games that reached each of a deck's own turns. Life, board and "
                "available cores are counted as its main step begins; the other cores, as it ends."
            ],
            plots=shown("turns"),
            tables=[_turns(own) for own in decks],
        ),
        Section(
            "Gem reduction",
            [
                "A saved core is shared equally among the symbols of its colour on the field. The "
                "win rate by early savings is an association only: a hand that saves cores early "
                "is a good hand in other ways too."
            ],
            plots=shown("reduction", "colors"),
            tables=[table for own in decks for table in _reduction_tables(own)],
        ),
        Section(
            "Consistency",
            [
                "Draw odds are exact, for one draw a turn and no mulligan. A card is affordable "
                "when its reduced cost and level 1 cores could be paid without losing a spirit, "
                "whether or not it is in hand."
            ],
            plots=shown("affordability"),
            tables=[table for own in decks for table in _consistency_tables(own)],
        ),
        Section("Games worth reading", ["Replay a game to check the pilot."], commands=games),
    ]


def percent_cell(column: str, decimals: int = 0) -> Cell:
    return lambda row: wording.percent(row.get(column), decimals)


def number_cell(column: str, decimals: int = 1) -> Cell:
    return lambda row: wording.number(row[column], decimals)


def rate_cell(column: str = "win_rate") -> Cell:
    return lambda row: wording.rate(Rate(row[column], row[f"{column}_low"], row[f"{column}_high"]))


def games_columns(frame: pl.DataFrame) -> Columns:
    """For a table with a win rate, which leaves out unfinished games."""
    if not frame["unfinished"].sum():
        return {"Games": number_cell("games", 0)}
    return {
        "Finished games": lambda row: wording.number(row["games"] - row["unfinished"], 0),
        "Left out": number_cell("unfinished", 0),
    }


def _seat(row: Mapping[str, object]) -> str:
    return f"On the {row['seat']}"


def _matchups(analysis: RunAnalysis) -> PageTable:
    columns: Columns = {
        "Opponent": "opponent",
        "Share": percent_cell("share"),
        **games_columns(analysis.matchups),
        "Win rate": rate_cell(),
        "On the play": rate_cell("on_the_play"),
        "On the draw": rate_cell("on_the_draw"),
        "Turns": number_cell("mean_turns"),
    }
    return page_table("By opponent", analysis.matchups, columns)


def _card_tables(own: DeckAnalysis) -> Iterator[PageTable]:
    yield page_table(
        f"{own.name}: cards",
        own.cards.sort("impact", descending=True, nulls_last=True, maintain_order=True),
        {
            "Card": "card",
            "Copies": "copies",
            "Cost": "cost",
            "Mean paid": number_cell("mean_paid"),
            "Drawn": percent_cell("drawn_rate"),
            "Played": percent_cell("played_rate"),
            "Unused": percent_cell("unused_rate"),
            "Turn played": number_cell("mean_turn_played"),
            "Impact, points": lambda r: wording.points(
                r["impact"], r["impact_low"], r["impact_high"]
            ),
            "Flag": lambda r: "not measured" if r["not_measured"] else r["flag"],
        },
    )
    gaps = own.cards.filter(col("modelled") != "full")
    if gaps.height:
        left_out = gaps.with_columns(col("unmodelled").fill_null("all of its effects"))
        columns = {"Card": "card", "Modelled": "modelled", "Left out": "unmodelled"}
        yield page_table(f"{own.name}: not fully modelled", left_out, columns)


def _curve(own: DeckAnalysis) -> PageTable:
    columns: Columns = {
        "Cores": "cores",
        "Copies": "copies",
        "Copies, with level 1": "copies_with_level_1",
        "Plays a game, as printed": number_cell("plays_as_printed", 2),
        "As paid": number_cell("plays_as_paid", 2),
        "As paid, with level 1": number_cell("plays_with_level_1", 2),
    }
    means = f"mean cost {own.mean_cost:.2f}, mean paid {wording.number(own.mean_paid, 2)}"
    return page_table(f"{own.name}: {means}", own.effective_curve, columns, folded=True)


def _turns(own: DeckAnalysis) -> PageTable:
    means = "life", "hand", "spirits", "symbols", "cores_available", "cores_spent", "cores_idle"
    columns: Columns = {"Own turn": "own_turn", "Games": number_cell("games", 0)}
    columns |= {name.replace("_", " ").capitalize(): number_cell(name) for name in means}
    columns["No play"] = percent_cell("no_play_rate")
    return page_table(f"{own.name}: by turn", over_both_seats(own.turns), columns, folded=True)


def _reduction_tables(own: DeckAnalysis) -> Iterator[PageTable]:
    legacy = f", {own.legacy_saved_per_game:.2f} of them by Legacy" if own.has_legacy else ""
    yield page_table(
        f"{own.name}: {own.cores_saved_per_game:.2f} cores saved a game{legacy}",
        own.colors,
        {
            "Colour": "color",
            "Marks": "marks",
            "Symbols": "symbols",
            "Marks never fillable": "unfillable_marks",
            "Marks played a game": number_cell("marks_played_per_game"),
            "Filled by the field": percent_cell("filled_rate"),
        },
    )
    savings: Columns = {
        "Paid plays": number_cell("paid_plays", 0),
        "Mean reduction": number_cell("mean_reduction", 2),
        **{name.capitalize(): percent_cell(f"{name}_rate") for name in ("full", "partial", "none")},
        "Saved a game": number_cell("cores_saved_per_game", 2),
    }
    if own.has_legacy:
        savings["By Legacy"] = number_cell("legacy_saved_per_game", 2)
    by_card: Columns = {"Card": "card", "Marks": "marks", "Never fillable": "unfillable_marks"}
    early: Columns = {"Seat": _seat, "Cores saved": "cores_saved"}
    early |= games_columns(own.early_savings)
    suppliers = {
        "Saved a game": number_cell("cores_saved_per_game", 2),
        "Share": percent_cell("share"),
    }
    tables: list[tuple[str, pl.DataFrame, Columns]] = [
        ("reduction by card", own.reduction_by_card, {**by_card, **savings}),
        ("reduction by turn", own.reduction_by_turn, {"Own turn": "own_turn", **savings}),
        ("suppliers", own.suppliers, {"Supplier": "supplier", **suppliers}),
        (
            f"win rate by cores saved in its first {EARLY_TURNS} turns, an association only",
            own.early_savings,
            {**early, "Win rate": rate_cell()},
        ),
    ]
    for caption, frame, columns in tables:
        yield page_table(f"{own.name}: {caption}", frame, columns, folded=True)


def _consistency_tables(own: DeckAnalysis) -> Iterator[PageTable]:
    yield page_table(
        f"{own.name}: the first turn",
        own.openings,
        {
            "Seat": _seat,
            "Cores": "cores",
            "Cards that fit": "playable",
            "Nothing for the field, exact": percent_cell("no_play_chance", 1),
            "The pilot played nothing": percent_cell("no_play_rate", 1),
        },
    )
    if own.mulligans.height:
        hands: Columns = {"Seat": _seat, "First hand": "hand"}
        hands |= {
            "Share": percent_cell("share", 1),
            **games_columns(own.mulligans),
            "Win rate": rate_cell(),
        }
        yield page_table(f"{own.name}: mulligans", own.mulligans, hands)
    odds = own.draw_odds.pivot("own_turn", index=["card_id", "name", "copies"], values="chance")
    turns = {f"Turn {turn}": percent_cell(str(turn)) for turn in range(1, _TURNS_SHOWN + 1)}
    yield page_table(
        f"{own.name}: the chance of having seen a card",
        odds,
        {"Card or group": "name", "Copies": "copies", "First hand": percent_cell("0"), **turns},
        folded=True,
    )
