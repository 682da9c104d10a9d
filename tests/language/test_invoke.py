"""Invoke (R15.11): the price in full, and as much of the effect as can be done."""

from standard_stories import PAUSE, lv2, standard
from story import A, Side, spirit


def test_26rbs02_016_destroys_itself_with_no_target():
    card = "26RBS02-016"
    story = standard(Side(field=[lv2(card), spirit("X")])).attack("X").use(card)
    assert sorted(story.a.trash) == [card, "Filler", "Filler"]


def test_26rbs02_x07_exhausts_itself_for_its_own_trigger():
    card = "26RBS02-X07"
    story = standard(Side(field=[lv2(card)])).use(card, A.accepts)
    assert (story[card].exhausted, story.log.count(f"{card} resolves")) == (True, 2)


def test_26rbs01_027_does_not_fetch_itself():
    card = "26RBS01-027"
    story = standard(Side(field=[lv2(card)])).use(card)
    assert (story.a.trash[-1], story.a.hand) == (card, [])


def test_the_price_is_paid_in_full_or_not_at_all():
    story = standard(Side(field=[spirit("X", "main: invoke by paying 3, draw 1")], reserve=1))
    assert "use X main" not in story.moves


def test_a_target_is_picked_before_the_price_makes_a_new_one():
    text = "main: invoke by discarding 1 card in your hand, return 1 card in your trash to hand"
    story = standard(Side(field=[spirit("X", text)], hand=[PAUSE], trash=[spirit("Old")])).use("X")
    assert (story.a.hand, story.a.trash) == (["Old"], ["Pause"])


def test_a_target_that_the_price_removes_is_left_alone():
    text = "main: invoke by paying 1, return 1 of your other spirits to hand; draw 1"
    story = standard(Side(field=[spirit("X", text), spirit("Y")])).use("X", A.pays_from("Y"))
    assert (story.a.hand, story.a.trash) == (["Filler"], ["Y"])


def test_the_effect_may_speak_of_the_price():
    text = "main: invoke by exhausting 1 of your other spirits, draw (cost of it)"
    story = standard(Side(field=[spirit("X", text), spirit("Y", cost=2)])).use("X")
    assert len(story.a.hand) == 2
