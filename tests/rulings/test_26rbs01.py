"""The official Q&A on the cards of 26RBS01, staged as stories."""

import pytest
from standard_stories import lv2, standard
from story import A, B, Side, magic, real, spirit

TOPAZ = {"families": ["Topaz"]}
CLASHER = spirit("X", "clash", bp=5000)
SINK = magic("Sink", "main: heavily exhaust 1 opposing spirit")


def test_q31595_a_spirit_destroyed_at_the_same_time_lends_its_summon_effect():
    friend = spirit("Friend", "when this is summoned: draw 1", **TOPAZ)
    sweeper = spirit("Sweeper", "when this attacks: destroy all opposing spirits")
    story = standard(Side(field=[sweeper]), Side(field=["26RBS01-070", friend]))
    story.battle("Sweeper", B.accepts)
    assert story.b.hand == ["Filler"]


def test_q31596_clash_takes_the_exhausted_spirit_or_a_refreshed_one():
    card = "26RBS01-109"
    foes = [spirit("Chosen", exhausted=True), spirit("Tired", exhausted=True), spirit("Fresh")]
    story = standard(Side(field=[CLASHER], hand=[card], reserve=4), Side(field=foes))
    story.attack("X").use(card, A.picks("Chosen"))
    assert story.moves == ["block Chosen", "block Fresh"]


def test_q31597_a_heavily_exhausted_spirit_is_let_block():
    card = "26RBS01-109"
    story = standard(
        Side(field=[spirit("X")], hand=[SINK, card], reserve=4), Side(field=[spirit("Y")])
    )
    assert story.use("Sink").attack("X").use(card).moves == ["pass", "block Y"]


def test_q31598_the_bonus_and_the_damage_outlast_clash():
    card = "26RBS01-111"
    x = spirit("X", "lv2 clash", levels={1: 1000, 2: 2000}, cores=2)
    story = standard(Side(field=[x], hand=[card], reserve=6), Side(field=[spirit("Y", bp=3000)]))
    story.use(card).arrange({"X": 1}).battle("X", blocker="Y")
    assert (story.comparisons[0]["X"].bp, story.b.trash, story.b.life) == (4000, ["Y"], 4)


def test_q31599_the_magics_mill_is_not_rumble():
    card, watcher = "26RBS01-125", "26RBS01-107"
    story = standard(
        Side(field=[spirit("X", "rumble 3"), watcher], hand=[card], reserve=4),
        Side(deck=[spirit("EX", ex_symbols="red")]),
    )
    story.attack("X").use(card)
    assert (len(story.b.trash), story.a.hand) == (3, [])


def test_q31600_clash_takes_the_spirit_let_block_or_a_refreshed_one():
    card = "26RBS01-X01"
    foes = [spirit("Chosen", exhausted=True), spirit("Tired", exhausted=True), spirit("Fresh")]
    story = standard(Side(field=[CLASHER, lv2(card)]), Side(field=foes))
    story.attack("X").use(card, A.picks("Chosen"))
    assert story.moves == ["block Chosen", "block Fresh"]


def test_q31601_clash_takes_a_heavily_exhausted_spirit_that_is_let_block():
    card = "26RBS01-X01"
    story = standard(Side(field=[CLASHER, lv2(card)], hand=[SINK]), Side(field=[spirit("Y")]))
    assert story.use("Sink").attack("X").use(card).moves == ["block Y"]


def test_q31627_a_lone_soul_core_stays_and_the_refresh_follows():
    card, caster = "26RBS01-123", "26RBS01-075"
    story = standard(Side(field=[caster], hand=[card], soul=caster))
    story.attack(caster).use(caster)
    assert (story.a.life, story.a.soul, story[caster].exhausted) == (5, caster, False)


@pytest.mark.parametrize(("level", "milled"), [(2, 7), (1, 5)])
def test_q31628_the_rumble_bonus_counts_outside_rumble(level, milled):
    card = "26RBS01-125"
    field = [spirit("X", "rumble 5"), real("26RBS01-X16", level=level)]
    story = standard(Side(field=field, hand=[card], reserve=4))
    assert len(story.attack("X").use(card).b.trash) == milled
