"""Standard cards whose facts or wording are easy to get wrong."""

import pytest
from standard_stories import standard
from story import B, Side, magic, nexus, spirit


def test_26rbs02_024_has_six_reduction_marks():
    card = "26RBS02-024"
    assert standard(Side(field=[nexus("N", color="purple")] * 7, hand=[card])).due(card) == 2


# "Then, this turn, when it ..." leaves a trigger of the card that says so. The spirit gains none.

HERO = {"families": ["Oceanic Green", "RYUKI", "Kamen"], "bp": 2000}
DROUGHT = nexus("Drought", "the opponent cannot draw by your spirit effects")


def test_the_life_that_26rbs01_111_takes_is_taken_by_magic():
    card, guard = "26RBS01-111", nexus("N", "you cannot lose life by opposing spirit effects")
    story = standard(
        Side(field=[spirit("X", "clash")], hand=[card], reserve=6), Side(field=[spirit("Y"), guard])
    )
    assert story.use(card).battle("X", blocker="Y").b.life == 4


def test_the_nexus_that_26rbs02_087_destroys_is_destroyed_by_magic():
    card, fort = "26RBS02-087", nexus("N", "this is unaffected by opposing spirit effects")
    story = standard(Side(field=[spirit("X")], hand=[card], reserve=4), Side(field=[fort]))
    assert story.use(card).battle("X").b.trash == ["N"]


@pytest.mark.parametrize(("card", "drawn"), [("26RBS01-117", 2), ("26RCB01-068", 1)])
def test_a_magics_draw_passes_a_ban_on_draws_by_spirits(card, drawn):
    story = standard(
        Side(field=[spirit("X", **HERO)], hand=[card], reserve=7),
        Side(field=[spirit("Y"), DROUGHT]),
    )
    story.attack("X").block("Y").use(card).end_battle()
    assert story.a.hand == ["Filler"] * drawn


@pytest.mark.parametrize(("winner", "drawn"), [("X", 1), ("Z", 0)])
def test_26rbs02_010_draws_for_the_chosen_spirit_alone(winner, drawn):
    field = ["26RBS02-010", spirit("X", "clash", bp=2000), spirit("Z", bp=2000)]
    story = standard(Side(field=field), Side(field=[spirit("Y")])).battle(winner, blocker="Y")
    assert story.log.count("26RBS02-010 resolves") == 1 + drawn
    assert len(story.a.hand) == drawn


def test_26rcb01_032_returns_a_spirit_by_its_own_effect():
    knight = spirit("Knight", title="Kamen Rider Knight", color="red", cost=8)
    armored = spirit("Z", "this is unaffected by opposing red spirit effects")
    story = standard(Side(field=[spirit("X"), armored]), Side(field=["26RCB01-032", knight]))
    assert story.battle("X", B.accepts, blocker="Knight").a.hand == ["Z"]


def test_the_trigger_is_not_for_the_same_card_summoned_again():
    card, recall = "26RBS01-117", magic("Recall", "main: return 1 of your spirits to hand")
    story = standard(
        Side(field=[spirit("X", **HERO)], hand=[card, recall], reserve=7), Side(field=[spirit("Y")])
    )
    story.use(card).use("Recall").play("X").battle("X", blocker="Y")
    assert (story.b.trash, story.a.hand) == (["Y"], [])
