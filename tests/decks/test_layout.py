"""Titles, sections, tables and TCG Arena's export."""

import json

import pytest
from sample_cards import CATALOGUE, copies, messages, read

from bscli.decks.sources import parse_lists
from bscli.errors import DeckError

BODY = "3 Ember Pup\n2 Moss Crab\n1 Phoenix\n"
COPIES = {"TS01-001": 3, "TS01-002": 2, "TS01-004": 1}


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ("Red rush", "Red rush"),
        ("# Red rush", "Red rush"),
        ("Deck: Red rush 2", "Red rush 2"),
        ("【デッキ名】 赤速攻\n\n枚数 カード名", "赤速攻"),
        ("【赤速攻】 | |\n---|---|\nデッキリスト | |", "赤速攻"),
        ("เด็คแดงบุกเร็ว\nAuthor: me", "เด็คแดงบุกเร็ว"),
    ],
)
def test_a_title(top, title):
    deck = read(f"{top}\n\n{BODY}")
    assert (deck.title, copies(deck), deck.unread, deck.warnings) == (title, COPIES, [], [])


@pytest.mark.parametrize("top", ["Red rush 2", "2026 Spring Cup", "赤速攻 40枚", "Ember Pup"])
def test_a_title_that_could_be_a_card_gets_a_warning(top):
    deck = read(f"{top}\n{BODY}")
    assert (deck.title, copies(deck)) == (top, COPIES)
    assert "line 1" in messages(deck.warnings)


def test_a_first_card_that_we_lack_is_no_title():
    assert copies(read(f"3 Mystery\n{BODY}")) == {"?Mystery": 3} | COPIES
    assert copies(read("Mystery\nMystery\nPhoenix")) == {"?Mystery": 2, "TS01-004": 1}
    assert copies(read("Ember Pub\nPhoenix\nXenon")) == {"?Ember Pub": 1, "TS01-004": 1, "X001": 1}
    assert "line 1" in messages(read(f"Ember Pub\n{BODY}").unread)


@pytest.mark.parametrize(
    "heading",
    [
        *("Spirits ({})", "{} Spirits", "## Spirits: {}", "// Nexus / Magic ({})", "Main deck: {}"),
        *("スピリット:{}枚", "【ブレイヴ】{}枚", "■マジック(3種{}枚)", "สปิริต {} ใบ", "Total: {}"),
        *("計:{}枚", "{} cards"),
    ],
)
def test_a_total_in_a_heading_is_a_checksum(heading):
    right, wrong = (read(f"{heading.format(total)}\n{BODY}") for total in (6, 7))
    assert copies(right) == copies(wrong) == COPIES
    assert right.warnings == []
    assert "line 1" in messages(wrong.warnings)
    assert "the 6 cards listed" in messages(wrong.warnings)


def test_sections_nest_and_may_have_subtotals():
    deck = read(
        "Main (6)\nSpirits (5)\nRed (3)\n3 Ember Pup\nGreen\n2 Moss Crab\nTotal 5\n"
        "Magic (1)\n1 Phoenix\nTotal 6"
    )
    assert (copies(deck), deck.warnings) == (COPIES, [])


def test_a_heading_that_we_do_not_know_is_reported():
    deck = read("3 Ember Pup\n差し替えカード †\n2 Moss Crab\n1 Phoenix")
    assert copies(deck) == COPIES
    assert "line 2" in messages(deck.warnings)


@pytest.mark.parametrize(
    "side",
    [
        "Sideboard:\n2 Xenon\nMagic\n1 Mystery",
        "// Sideboard (3)\n3 Xenon",
        "【サイドデッキ】\nキセノン・リカバリー×3",
        "SB: 3 Xenon",
        "3,Xenon,side",
    ],
)
def test_a_sideboard_is_reported_and_left_out(side):
    deck = read(BODY + side)
    assert copies(deck) == COPIES
    assert "the sideboard of 3 cards" in messages(deck.warnings)


def test_the_main_deck_may_follow_the_sideboard():
    assert copies(read(f"Sideboard\n2 Xenon\nMain deck\n{BODY}")) == COPIES


@pytest.mark.parametrize(
    "table",
    [
        "My deck,,\n,,\nQty,Card Name,Cost\n3,Ember Pup,2\n,,\n2,Moss Crab,2\n1,Phoenix,2\n6,,",
        "sep=;\nName;Number\nEmber Pup;3,0\nMoss Crab;2\nPhoenix;1\nTotal;6",
        "番号\tカード名\t枚数\nTS01-001\t\t3\n\t苔ガニ\t2\nTS01-004\tフェニックス\t1",
        "| # | Card | **Count** |\n|--|--|--:|\n|1|Ember Pup|3|\n|2|Moss Crab|x2|\n|3|Phoenix|1|",
        "#,name,count\n#1,Ember Pup,3\n#2,Moss Crab,2\n#3,Phoenix,1",
        'name,count,note\nEmber Pup,3,"two\nlines"\nMoss Crab,2,5" tall\nPhoenix,1,a, b',
        "ชื่อการ์ด,จำนวน\nSpirits,\nEmber Pup,3\nปูมอส,2 ใบ\nPhoenix,1",
    ],
)
def test_a_table(table):
    deck = read(table)
    assert (copies(deck), deck.unread, deck.warnings) == (COPIES, [], [])


def test_a_column_of_colours_settles_a_shared_name():
    assert copies(read("name,color,count\nStar Drake,Blue,2")) == {"TS01-008": 2}


@pytest.mark.parametrize("count", ["", "2.5", "-1", "n/a", "#DIV/0!", "###"])
def test_a_row_without_a_whole_count_is_reported(count):
    deck = read(f"count,name\n{count},Ember Pup\n2,Moss Crab")
    assert copies(deck) == {"TS01-002": 2}
    assert [problem.line for problem in deck.unread] == [2]


def test_a_table_without_counts_says_so_once():
    deck = read("id,name\nTS01-001,Ember Pup\nTS01-001,Ember Pup")
    assert (copies(deck), len(deck.warnings)) == ({"TS01-001": 2}, 1)


def test_a_stray_quotation_mark_swallows_no_row_in_silence():
    deck = read('name,count,note\nEmber Pup,3,"oops\nMoss Crab,2,6"\nPhoenix,1,')
    assert "swallows" in messages(deck.unread)


def arena(title, count=3, **categories):
    cards = {"categoriesOrder": ["Spirit"], "Spirit": [{"count": count, "id": "TS01-001"}]}
    return {"title": title, "cardCount": 3, "deckList": cards | categories}


def test_an_arena_export_holds_several_decks():
    text = json.dumps([arena("One"), arena("Two", 2, Sideboard=[{"count": 1, "id": "X001"}])])
    one, two = parse_lists(text, "file", "file.json", CATALOGUE)
    assert (one.name, copies(one), one.warnings) == ("One", {"TS01-001": 3}, [])
    assert (two.name, copies(two)) == ("Two", {"TS01-001": 2})
    assert "sideboard of 1 card" in messages(two.warnings)
    assert "does not match the 2 cards" in messages(two.warnings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"deckList": ', "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ('{"cards": []}', "not TCG Arena's export"),
        (json.dumps(arena("x", -1)), "whole count"),
        (json.dumps(arena("x", True)), "whole count"),
        (json.dumps(arena("x", 10**9)), "limit of 1,000 cards"),
        ("1000000000 Ember Pup", "line 1: the deck passes the limit of 1,000 cards"),
        (f"1000000000 Mystery\n{BODY}", "limit of 1,000 cards"),
        ("Phoenix\n" * 1001, "limit of 1,000 cards"),
        ("# a\n" * 10_001, "limit of 10,000 lines"),
        (("a," * 900 + "\n") * 60, "limit of 100,000 characters"),
        ("# only a comment", "holds no cards"),
        ("https://www.bandai-tcg-plus.com/deck_code_recipe/a1", "needs the network"),
    ],
    ids=lambda value: value[:30],
)
def test_a_list_is_refused_with_the_cause(text, cause):
    with pytest.raises(DeckError, match=cause):
        read(text)
