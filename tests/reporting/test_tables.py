"""A heading says which column it shows, and how that reads."""

import polars as pl

from bscli.reporting.tables import both_ends, percent, table

FRAME = pl.DataFrame(
    {
        "card": ["a\x1b", None],
        "mean_paid": [1.26, None],
        "drawn_rate": [0.5, None],
        "share": [0.125, 0.875],
        "win_rate": [0.5, None],
        "win_rate_low": [0.4, 0.0],
        "win_rate_high": [0.6, 1.0],
        "games": [2000, 3],
        "unfinished": [0, 3],
    }
)


def test_a_column_reads_by_its_name_and_type():
    assert table(FRAME, "Card | Mean paid | Drawn | Win rate").rows == [
        ["a ", "1.3", "50%", "50.0% (40.0 to 60.0)"],
        ["", "-", "-", "unknown"],
    ]


def test_unfinished_games_get_a_column_only_where_there_are_some():
    assert table(FRAME.head(1), "Games") == (["Games"], [["2,000"]])
    assert table(FRAME, "Games") == (["Finished games", "Left out"], [["2,000", "0"], ["0", "3"]])


def test_a_table_may_redefine_a_heading_in_place_and_add_its_own():
    found = table(FRAME.head(1), "Share | Games", {"Name": "card", "Share": percent("share", 1)})
    assert found == (["Share", "Games", "Name"], [["12.5%", "2,000", "a "]])


def test_a_long_table_keeps_both_ends():
    assert both_ends(pl.DataFrame({"n": range(9)}), 4)["n"].to_list() == [0, 1, 7, 8]
