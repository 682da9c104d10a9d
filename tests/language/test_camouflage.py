"""Camouflage (R15.20), the price of picking a spirit."""

import pytest
from standard_stories import lv2, standard
from story import A, B, Side, magic, real, spirit

HIDDEN = spirit("Y", "camouflage 2")


def aiming(effect, foes, reserve, *answers):
    hunter = spirit("X", f"main: once a turn, {effect}")
    story = standard(Side(field=[hunter], reserve=reserve), Side(field=foes))
    return story.use("X", *answers)


@pytest.mark.parametrize(
    ("card", "toll"),
    [
        (lv2("26RBS02-039"), 1),
        (lv2("26RBS02-040"), 1),
        (lv2("26RBS02-045"), 1),
        (lv2("26RBS02-048"), 3),
        (real("26RBS03-043"), 1),
        (lv2("26RBS03-X09"), 1),
    ],
    ids=lambda each: getattr(getattr(each, "card", None), "id", each),
)
def test_the_printed_price_is_paid(card, toll):
    story = aiming("destroy 1 opposing spirit", [card], 5, A.picks(card.card.id))
    assert (story.a.spent, story.b.field) == (toll, [])


def test_nobody_is_forced_to_pay():
    story = aiming("destroy 1 opposing spirit", [HIDDEN], 5, A.picks(None))
    assert (story.a.spent, story.b.field) == (0, ["Y"])


def test_one_that_cannot_be_paid_for_is_not_offered():
    assert aiming("destroy 1 opposing spirit", [HIDDEN, spirit("Z")], 0).b.trash == ["Z"]


def test_each_pick_is_paid_for():
    story = aiming("destroy 2 opposing spirits", [HIDDEN] * 2, 2, A.picks("Y"))
    assert (story.a.spent, story.b.field) == (2, ["Y"])


def test_the_effect_goes_on_when_the_price_depletes_its_source():
    story = aiming("destroy 1 opposing spirit", [HIDDEN], 1, A.picks("Y"), A.pays_from("X"))
    assert (story.a.trash, story.b.trash) == (["X"], ["Y"])


def test_all_picks_nothing():
    story = aiming("destroy all opposing spirits", [HIDDEN], 5)
    assert (story.a.spent, story.b.field) == (0, [])


def test_its_owner_picks_it_for_nothing():
    effect = "destroy 1 opposing spirit chosen by the opponent"
    story = aiming(effect, [HIDDEN, spirit("Z")], 0, B.picks("Y"))
    assert (story.b.spent, story.b.trash) == (0, ["Y"])


def test_magic_picks_it_for_nothing():
    bolt = magic("M", "main: destroy 1 opposing spirit", cost=0)
    assert standard(Side(hand=[bolt]), Side(field=[HIDDEN])).use("M").b.trash == ["Y"]


@pytest.mark.parametrize(
    "effect", ["exhaust 1 opposing spirit", "move 1 core from 1 opposing spirit to the reserve"]
)
def test_the_heuristic_takes_the_target_that_is_free(effect):
    hunter = spirit("X", f"when this is summoned: {effect}", cost=0)
    story = standard(Side(hand=[hunter], reserve=4), Side(field=[HIDDEN, spirit("Z")]))
    story.hand_to(A).play("X")
    assert (story.a.spent, story["Y"].exhausted, story["Y"].cores) == (0, False, 1)
