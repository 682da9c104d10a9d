"""Magic and bursts that are cancelled unless a price is paid (R9.6)."""

import pytest
from story import A, B, Side, Story, magic, real, spirit

DRAW = magic("M", "flash: draw 1", cost=1)
BURST = magic("S", "burst after your life drops: draw 1", cost=2)


def test_the_corridor_cancels_one_magic_a_turn():
    b = Side(field=[real("BS02-083", cores=5)])
    story = Story(Side(field=[spirit("X")], hand=[DRAW] * 2, reserve=2), b).attack("X")
    assert (story.use("M").a.hand, story["BS02-083"].cores) == (["M"], 3)
    assert story.use("M").a.hand == ["Filler"]


def test_the_control_tower_cancels_and_leaves():
    story = Story(Side(hand=[DRAW], reserve=1), Side(field=[real("SD02-014", level=2)]))
    story.use("M", B.accepts)
    assert (story.a.hand, story.a.trash, story.b.deck[-1]) == ([], ["M"], "SD02-014")


def test_the_heuristic_keeps_the_tower_for_a_magic_that_matters():
    def tower_stays(effect):
        b = Side(field=[real("SD02-014", level=2), spirit("Y", cost=8, bp=12000)])
        story = Story(Side(hand=[magic("M", effect)]), b).hand_to(B)
        return "SD02-014" in story.use("M").b.field

    assert tower_stays("main: mill 1 from opposing deck")
    assert not tower_stays("main: destroy 1 opposing spirit")


def test_the_heuristic_can_weigh_cancelling_a_magic_that_cancels():
    b = Side(field=[real("SD02-014", level=2)])
    story = Story(Side(hand=["BS18-078"], reserve=3), b).hand_to(B)
    assert story.use("BS18-078").b.field == ["SD02-014"]


@pytest.mark.parametrize(("answer", "hand"), [(B.accepts, "Filler"), (B.declines, "Y")])
def test_jinn_arms_asks_a_discard(answer, hand):
    b = Side(hand=[DRAW, spirit("Y", cost=1)], reserve=1)
    story = Story(Side(hand=["BS17-060"], reserve=6), b).play("BS17-060").attack("BS17-060")
    assert story.use("M", answer).b.hand == [hand]


@pytest.mark.parametrize(("answer", "spent", "hand"), [(B.accepts, 2, 1), (B.declines, 0, 0)])
def test_the_faraway_ground_taxes_a_burst(answer, spent, hand):
    story = Story(Side(field=["BS17-068", spirit("X")]), Side(burst=BURST, reserve=1))
    story.battle("X", B.accepts, answer)
    assert (story.b.spent, len(story.b.hand), story.b.trash) == (spent, hand, ["S"])


@pytest.mark.parametrize(("cost", "hand"), [(2, 0), (3, 1)])
def test_triangle_ban_stops_bursts_of_one_cost(cost, hand):
    story = Story(Side(field=[spirit("X")], hand=["BS17-084"], reserve=3), Side(burst=BURST))
    assert len(story.use("BS17-084", A.counts(cost)).battle("X", B.accepts).b.hand) == hand


@pytest.mark.parametrize("held", [5, 6])
def test_thunderstorm_stops_the_burst_of_a_full_hand(held):
    b = Side(burst=BURST, hand=[spirit("Y")] * held)
    story = Story(Side(field=[spirit("X")], hand=["BS18-078"], reserve=3), b)
    assert len(story.use("BS18-078").battle("X", B.accepts).b.hand) == 6
