"""Cards that ask for block triggers, for Amplify, or for a price to block."""

from standard_stories import PAUSE, by_bp, lv2, playing, standard
from story import A, B, Side, real, spirit

WHITE = {"families": ["Leucomyst"]}
GUARD = spirit("Guard", "when this blocks: draw 1", **WHITE)
WALL = spirit(
    "Wall", "on block: this gets +1000 bp", "on block when this wins by bp: draw 1", **WHITE
)


def test_26rbs02_042_finds_a_block_trigger_at_any_level():
    story = playing("26RBS02-042", A.picks("Wall"), deck=[WALL, "26RBS02-044"])
    assert story.a.hand == ["26RBS02-044"]


def test_26rbs02_042_grows_with_each_spirit_that_has_one():
    field = [lv2("26RBS02-042"), GUARD, WALL]
    story = standard(Side(field=[spirit("X")]), Side(field=field)).attack("X")
    assert story["26RBS02-042"].bp == 7000


def test_26rbs02_044_gains_a_core_beside_one():
    assert standard(Side(field=["26RBS02-044", GUARD])).battle("26RBS02-044").a.spent == 1


def test_26rbs02_081_refreshes_one():
    story = standard(Side(field=[lv2("26RBS02-081"), GUARD, WALL]))
    story.battle("Wall").battle("Guard").end_turn(A.accepts)
    assert (story["Guard"].exhausted, story["Wall"].exhausted) == (False, True)


def test_26rbs02_x10_lends_block_triggers_to_attacks_but_no_other_block_effect():
    story = standard(Side(field=[lv2("26RBS02-X10"), GUARD, WALL], hand=[PAUSE]))
    story.battle("Guard").attack("Wall")
    assert (story.a.hand, story["Wall"].bp) == (["Pause", "Filler"], 1000)


def test_26rbs02_x12_reaches_further_for_each():
    story = standard(Side(field=["26RBS02-X12", GUARD]), Side(field=by_bp(5000, 6000)))
    assert story.attack("26RBS02-X12").b.field == ["Y6000"]


def test_26rbs03_044_returns_two_beside_three_block_triggers():
    card = "26RBS03-044"
    story = standard(Side(field=by_bp(1, 2, 3)), Side(field=[lv2(card), GUARD, GUARD]))
    assert story.battle("Y1", blocker=card).a.hand == ["Y2", "Y3"]


def test_a_block_trigger_resolved_on_attack_keeps_its_limit():
    card, once = "26RBS03-044", spirit("X", "when this blocks: once a turn, draw 1", **WHITE)
    story = standard(Side(field=[once], hand=[card, card], reserve=18))
    assert story.play(card).play(card).battle("X").a.hand == ["Filler"]


def test_26rbs02_041_gains_a_core_when_amplify_is_used():
    almarl = "26RBS02-040"
    story = standard(Side(field=[lv2("26RBS02-041"), almarl], reserve=1)).attack(almarl).use(almarl)
    assert (story.a.reserve, story.a.spent) == (1, 1)


def test_26rbs02_x11_bars_blockers_up_to_the_amplified_bp():
    card = "26RBS02-X11"
    story = standard(Side(field=[lv2(card)], reserve=1), Side(field=by_bp(9000, 10000)))
    assert story.attack(card).use(card).moves == ["pass", "block Y10000"]


def tolled(*foes, **side):
    blue_beat = real("26RDB01-X06", level=2)
    story = standard(Side(field=[blue_beat, blue_beat]), Side(field=foes, **side))
    return story.attack("26RDB01-X06")


def test_26rdb01_x06_is_paid_for_once_and_from_the_field_too():
    story = tolled(spirit("Y", bp=20000), spirit("Z"), reserve=1).block("Y", B.pays_from("Z"))
    assert (story.b.spent, story.b.trash, story.a.trash) == (2, ["Z"], ["26RDB01-X06"])


def test_nobody_is_forced_to_pay_for_a_block():
    assert tolled(spirit("Y", "this must block"), reserve=2).moves == ["pass", "block Y"]
