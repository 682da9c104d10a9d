"""Tribute as the price of a burst, and a nexus in a Tribute's place (R14.19)."""

import pytest
from story import A, B, Side, Story, spirit

SAVIOUR = "BS18-X01"
NEXUSES = ["BS12-061", "BS12-064", "BS12-066"]


def test_the_price_of_saviours_burst_is_a_tribute():
    hero = spirit("H", "when this is tributed: draw 1", families=["Supreme Hero"], exhausted=True)
    story = Story(Side(field=[spirit("X")]), Side(field=[hero], burst=SAVIOUR, reserve=1))
    story.battle("X", B.accepts, B.accepts, B.counts(1), B.picks(None))
    assert (story.b.field, len(story.b.hand), story.b.life) == ([SAVIOUR], 1, 5)


@pytest.mark.parametrize("number", NEXUSES)
def test_a_nexus_is_exhausted_for_a_cost_3_astral_soul(number):
    star = spirit(
        "X",
        'tribute family "Astral Soul" to the void',
        "when this is summoned: draw (cost of the tribute)",
    )
    story = Story(Side(field=[number], hand=[star], reserve=1)).play("X")
    assert (story.a.field, story[number].exhausted, len(story.a.hand)) == ([number, "X"], True, 3)


def test_the_heuristic_gives_the_nexus_and_keeps_the_spirit():
    big = spirit("X", "tribute cost >= 3 to the void", bp=9000)
    story = Story(Side(field=[spirit("Y", cost=3), NEXUSES[0]], hand=[big], reserve=1)).hand_to(A)
    story.play_on(others_pass=True)
    assert story.a.field == ["Y", NEXUSES[0], "X"]
