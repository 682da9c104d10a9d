import pytest
from sample_cards import CATALOGUE, copies, messages, read, spirit

from bscli.cards.catalogue import Catalogue

PUP, CRAB = "TS01-001", "TS01-002"


def second_line(line):
    """The line as read below a card, where it cannot be a title."""
    deck = read(f"2 Xenon\n{line}")
    del deck.entries[0]
    return deck


@pytest.mark.parametrize(
    "line",
    [
        *("3 Ember Pup", "3x Ember Pup", "3 x Ember Pup", "3xEmber Pup", "x3 Ember Pup"),
        *("3 : Ember Pup", "3 - Ember Pup", "(3) Ember Pup", "3 copies of Ember Pup"),
        *("Ember Pup x3", "Ember Pup×3", "Ember Pup *3", "Ember Pup (3)", "Ember Pup: 3"),
        *("Ember Pup 3", "Ember Pup 3 the best on turn one", "Ember Pup 3 (cheap)"),
        *(
            "エンバー・パップ 3枚",
            "エンバー・パップ3枚",
            "3枚 エンバー・パップ",
            "エンバー・パップ3",
        ),
        *("エンバー･パップ　３", "ｴﾝﾊﾞｰ･ﾊﾟｯﾌﾟ×３", "エンバー・パップ 3 初手に1枚ほしい"),
        *("3 EMBER PUP", "3 ember  pup", "３　Ｅｍｂｅｒ　Ｐｕｐ", "3\xa0Ember\u200b Pup"),
        *("Ember Pup 3 ใบ", "3 ใบ Ember Pup", "Ember Pup ๓ ใบ ตัวหลัก"),
        *("3 TS01-001", "3xTS01-001", "TS01-001x3", "ts01ー001 3", "3 TD01-001"),
        *("3x TS01-001: Ember Pup", "TS01-001 エンバー・パップ R (3)", "TS01-001: 3 # a comment"),
        *("3 Ember Pup (TS01-001)", "3 [TS01-001] Ember Pup", "TS01-001 3 Ember Pup"),
        *("3 Ember Pup / エンバー・パップ", "3 TS01-001 Ember Pup エンバー・パップ"),
        *("3 Ember Pup // 2 would do", "3 Ember Pup\tearly play"),
        *("- 3 Ember Pup", "* Ember Pup x3", "・エンバー・パップ×3", "1. Ember Pup x3"),
        *("**3 Ember Pup**", "[Ember Pup](https://wiki.test/a) x3", "3 Ember Pup https://a.test"),
        *("3,Ember Pup", "Ember Pup\t3\tnote", '"Ember Pup";"3"', "| 3 | TS01-001 | Ember Pup |"),
        *("3.0,Ember Pup", "Spirits: Ember Pup x3"),
    ],
)
def test_a_way_of_writing_three_copies(line):
    deck = second_line(line)
    assert (copies(deck), deck.unread, deck.warnings) == ({PUP: 3}, [], [])


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Unit 7", {"TS01-003": 1}),
        ("Unit 7 2", {"TS01-003": 2}),
        ("2 Unit 7", {"TS01-003": 2}),
        ("7号機", {"TS01-003": 1}),
        ("2 7号機", {"TS01-003": 2}),
        ("100 Year Oak", {"TS02-001": 1}),
        ("100 Year Oak x2", {"TS02-001": 2}),
        ("Phoenix 2", {"TS01-004": 2}),
        ("No.32 ハーバー 3", {"TS01-006": 3}),
        ("2 Odin, the [Old] (Wise)", {"TS01-005": 2}),
        ("2,Odin, the [Old] (Wise)", {"TS01-005": 2}),
        ("X001", {"X001": 1}),
        ("2 X001", {"X001": 2}),
        ("TS02-X01", {"TS02-X01": 1}),
        ("キセノン・リカバリ 2", {"X001": 2}),
        ("ปูมอส 2 ใบ", {CRAB: 2}),
        ("Ember Pup×3 Moss Crab×2", {PUP: 3, CRAB: 2}),
        ("エンバー・パップ×3、苔ガニ×2 |", {PUP: 3, CRAB: 2}),
        ("エンバー・パップ3枚 苔ガニ2枚", {PUP: 3, CRAB: 2}),
        ("3 TS01-001 2 TS01-002", {PUP: 3, CRAB: 2}),
        ("謎の剣×3 苔ガニ×2 謎の盾×1", {"?謎の剣": 3, CRAB: 2, "?謎の盾": 1}),
        ("謎の剣3枚 苔ガニ2枚", {"?謎の剣": 3, CRAB: 2}),
        ("Mystery 3, Moss Crab 2, Enigma 1", {"?Mystery": 3, CRAB: 2, "?Enigma": 1}),
        ("3 Mystery, 2 Moss Crab, 1 Enigma", {"?Mystery": 3, CRAB: 2, "?Enigma": 1}),
        ("3x Mystery 2x Moss Crab", {"?Mystery": 3, CRAB: 2}),
        ("Ember Pup, Moss Crab", {PUP: 1, CRAB: 1}),
        ("3 Ember Pup, 2 Moss Crab", {PUP: 3, CRAB: 2}),
        ("3 Ember Pup\t2 Moss Crab", {PUP: 3, CRAB: 2}),
        ("3xTS01-001 2xTS01-002", {PUP: 3, CRAB: 2}),
        ("苔ガニ×2 コア×2を置く", {CRAB: 2}),
        ("苔ガニ 2 コスト4以上を防ぐ", {CRAB: 2}),
        ("柱 XV デビル×3 謎の剣XV×2", {"?柱 XV デビル": 3, "?謎の剣XV": 2}),
        ("No.99 アイランド 3", {"?No.99 アイランド": 3}),
        ("謎の剣 3 強襲1を付ける 4点取れる", {"?謎の剣": 3}),
        ("SD58-009 ［謎］スピニア「Vo/Gt」 M (2)", {"?SD58-009 [謎]スピニア「Vo/Gt」": 2}),
        ("SD41-RV X01 謎 2", {"?SD41-RVX01 謎": 2}),
        ("Star Drake(青属性)3 a comment", {"TS01-008": 3}),
        ("Star Drake 3 (red)", {"TS01-007": 3}),
        ("ノヴァ(リバイバル) 2", {"TS03-RV001": 2}),
    ],
)
def test_awkward_names_and_several_cards_a_line(line, expected):
    deck = second_line(line)
    assert (copies(deck), deck.unread, deck.warnings) == (expected, [], [])


@pytest.mark.parametrize(
    "line",
    [
        *("3 Ember Pup (Revival)", "Ember Pup 3 (リバイバル)", "Ember Pup（リバイバル版）×3"),
        *("3 Ember Pup Revival", "[Revival] Ember Pup 3", "3 Ember Pup [RV]"),
        *("3 Ember Pup # revival", "Ember Pup,Revival,3", "3 TS01-001 Ember Pup (Revival)"),
        *("3 Ember Pub", "3 Ember", "3 Ember Pup Prime", "3 Ember Pup X", "エンバー・パップX 3"),
        *("3 TS01-001 ลูกหมาไฟ", "ลูกหมาไฟ 3 TS01-001", "3 TS09-001 Ember Pup", "3 Ember Pup (blue)"),
    ],
)
def test_another_card_is_never_taken_for_ours(line):
    (entry,) = second_line(line).entries
    assert (entry.count, entry.candidates) == (3, ())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("-3 Ember Pup", "no sign"),
        ("1.5 Ember Pup", "whole number"),
        ("Ember Pup 2 or 3", "two counts"),
        ("Ember Pup 2-3", "no count"),
        ("3 Ember Pup x2", "several numbers"),
        ("Ember Pup 3 cost 2", "several numbers"),
        ("1,Ember Pup,3", "header"),
        ("Ember Pup\t2\t3", "header"),
        ("3 TS01-001 TS01-002", "several card numbers"),
        ("Mystery 2 Box 3", "several numbers"),
        ("3. Ember Pup", "line 3 or 3 copies"),
        ("Ember Pub", "did you mean TS01-001 Ember Pup"),
        ("#REF!,Ember Pup", "no count"),
        ("x" * 3000, "limit"),
    ],
)
def test_a_line_in_doubt_is_reported_with_its_cause(line, cause):
    deck = second_line(line)
    assert deck.entries == []
    assert [problem.line for problem in deck.unread] == [2]
    assert cause in deck.unread[0].message


@pytest.mark.parametrize(
    ("line", "expected", "warning"),
    [
        ("3 TS01-002 Ember Pup", {CRAB: 3}, 'TS01-002 is Moss Crab, not "Ember Pup" (TS01-001)'),
        ("3 TS01-001 (blue)", {PUP: 3}, "is not blue"),
        ("3 Ember Pup (larva)", {PUP: 3}, "taken as a comment"),
        ("3 Ember Pup ตัวหลัก", {PUP: 3}, "taken as a comment"),
        ("Ember Pup 3 Mystery 2", {PUP: 3}, "not a card"),
        ("Ember Pup 3 リバイバルも可", {PUP: 3}, "Revival"),
        ("0 Ember Pup", {}, "count of 0"),
        ("Thanks for reading!", {}, "taken as a comment"),
        ("https://blog.test/deck", {}, "taken as a comment"),
    ],
)
def test_a_reading_that_sets_words_aside_says_so(line, expected, warning):
    deck = second_line(line)
    assert copies(deck) == expected
    assert [problem.line for problem in deck.warnings] == [2]
    assert warning in deck.warnings[0].message


def test_a_line_that_names_two_different_cards_is_refused():
    catalogue = Catalogue([*CATALOGUE, spirit("TS04-001", "Unit")])
    deck = read("2 Xenon\nUnit 7", catalogue)
    assert 'may be "Unit 7" or copies of "Unit"' in messages(deck.unread)


def test_a_capital_x_is_doubted_unless_the_list_counts_that_way():
    assert "X is taken" in messages(read("Xenon 2\nPhoenix 2\nEmber Pup X 3").warnings)
    assert read("XENON X2\nPHOENIX X2\nEMBER PUP X3").warnings == []


LEVELS = [spirit("T-1", "Gamer Level X"), spirit("T-2", "Gamer Level 2")]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Gamer Level X", {"T-1": 1}),
        ("Gamer Level X 2", {"T-1": 2}),
        ("Gamer Level X2", {"T-1": 2}),
        ("Gamer Level X x2", {"T-1": 2}),
        ("T-1 Gamer Level X 2", {"T-1": 2}),
        ("Gamer Level X 2 the best", {"T-1": 2}),
        ("Gamer Level 2", {"T-2": 1}),
        ("Gamer Level 2 3", {"T-2": 3}),
    ],
)
def test_a_name_may_end_like_a_count(line, expected):
    deck = read(line, Catalogue(LEVELS))
    assert (copies(deck), deck.unread + deck.warnings) == (expected, [])


def test_an_x_that_may_end_a_name_or_mark_a_count_is_refused():
    deck = read("Gamer Level X 2", Catalogue([*LEVELS, spirit("T-3", "Gamer Level")]))
    assert 'or copies of "Gamer Level"' in messages(deck.unread)
