"""Asking where the soul core is, and whether it paid for a card (R15.18)."""

import pytest
from standard_stories import PAUSE, by_cost, lv2, standard
from story import A, Side, magic, spirit

BLUE = {"teams": ["Blue Beat"]}
IF_SO_PAID = "if this was played using the soul core,"
DRAWER = spirit("X", f"when this is summoned: {IF_SO_PAID} draw 1", cost=1)


@pytest.mark.parametrize(
    ("answers", "drawn"), [([A.moves_soul], ["Filler"]), ([A.holds_soul, A.moves_soul], [])]
)
def test_the_soul_core_pays_or_is_only_placed(answers, drawn):
    story = standard(Side(hand=[DRAWER], reserve=3, soul="reserve"))
    assert story.play("X", *answers).a.hand == drawn


def test_a_soul_core_already_spent_pays_for_nothing():
    story = standard(Side(hand=[DRAWER], reserve=2, spent=1, soul="spent"))
    assert story.play("X").a.hand == []


def test_it_pays_from_the_field():
    story = standard(Side(field=[spirit("Z")], hand=[DRAWER], reserve=1, soul="Z"))
    assert story.play("X", A.pays_from("Z")).a.hand == ["Filler"]


def test_soul_magic_is_paid_with_it():
    spell = magic("M", "soul magic red", f"main: {IF_SO_PAID} draw 1", cost=5)
    story = standard(Side(field=[spirit("Z")], hand=[spell], reserve=1, soul="reserve"))
    assert story.use("M").a.hand == ["Filler"]


@pytest.mark.parametrize(("soul", "offered"), [("reserve", True), ("spent", False)])
def test_a_magic_that_needs_it_is_offered_while_it_is_at_hand(soul, offered):
    spell = magic("M", f"main: {IF_SO_PAID} draw 1", cost=1)
    story = standard(Side(hand=[spell], reserve=1, spent=1, soul=soul))
    assert ("use M main" in story.moves) == offered


def test_a_bonus_follows_it_into_the_trash():
    holder = spirit("Z", "while the soul core is in your trash: this gets +1000 bp")
    story = standard(Side(field=[holder], hand=[DRAWER], reserve=2, soul="reserve"))
    assert (story["Z"].bp, story.play("X", A.moves_soul)["Z"].bp) == (1000, 2000)


def test_the_heuristic_pays_with_it_for_a_card_that_asks():
    story = standard(Side(hand=[DRAWER], reserve=3, soul="reserve")).hand_to(A)
    assert story.play("X").a.hand == ["Filler"]


@pytest.mark.parametrize(("soul", "left"), [("reserve", ["Y4"]), ("26RDB01-041", ["Y3", "Y4"])])
def test_cahlamy_destroys_and_refreshes_with_it_in_the_reserve(soul, left):
    card = "26RDB01-041"
    story = standard(
        Side(field=[lv2(card)], hand=[PAUSE], reserve=1, soul=soul), Side(field=by_cost(3, 4))
    )
    story.attack(card, *[A.accepts] * (soul == "reserve"))
    assert (story.b.field, story[card].exhausted) == (left, soul != "reserve")


def test_yellow_merlin_bars_a_blocker():
    story = standard(
        Side(field=["26RDB01-038"], reserve=1, soul="reserve"), Side(field=[spirit("Y")])
    )
    assert story.attack("26RDB01-038", A.accepts).b.life == 4


def test_riolu_summons_from_the_deck():
    card = "26RDB01-039"
    story = standard(
        Side(field=[lv2(card)], deck=[card, spirit("X", **BLUE)], reserve=1, soul="reserve")
    )
    assert story.attack(card, A.accepts, A.accepts).a.field == [card, "X"]


@pytest.mark.parametrize(("soul", "offered"), [("reserve", True), ("X", False)])
def test_misty_joins_an_attack(soul, offered):
    card = "26RDB01-042"
    story = standard(Side(field=[spirit("X", **BLUE)], hand=[card, PAUSE], reserve=9, soul=soul))
    assert (f"use {card} flash" in story.attack("X").moves) == offered


@pytest.mark.parametrize(("answer", "hand"), [(A.holds_soul, ["X"]), (A.moves_soul, [])])
def test_great_success_looks_for_it_after_the_payment(answer, hand):
    card = "26RDB01-061"
    story = standard(Side(hand=[card], trash=[spirit("X", **BLUE)], reserve=9, soul="reserve"))
    assert story.use(card, answer).a.hand == hand
