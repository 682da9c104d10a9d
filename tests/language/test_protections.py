"""Protected hands and spirits, and effects that are switched off."""

import pytest
from story import B, Side, Story, brave, magic, nexus, real, spirit

SNIPE = "when this is summoned: destroy 1 opposing spirit"


@pytest.mark.parametrize("card", ["BS12-067", "BS14-082"])
def test_a_protected_hand_keeps_its_costs(card):
    raiser = spirit("X", "all cards in opposing hand have cost 8")
    assert Story(Side(field=[raiser]), Side(field=[card], hand=[spirit("Y")]))["Y"].cost == 0


@pytest.mark.parametrize(("level", "trash"), [(1, ["Y"]), (2, [])])
def test_the_tower_extends_armor_to_braves(level, trash):
    b = Side(field=[real("BS12-067", level=level), spirit("Y", "armor red")])
    assert Story(Side(hand=[brave("V", SNIPE)], reserve=1), b).play("V").b.trash == trash


@pytest.mark.parametrize(("make", "trash"), [(spirit, []), (brave, ["BS05-044"])])
def test_lancelot_ignores_the_summon_effects_of_spirits(make, trash):
    story = Story(Side(hand=[make("X", SNIPE)], reserve=1), Side(field=[real("BS05-044", level=3)]))
    assert story.play("X").b.trash == trash


def test_the_colosseum_shields_battlers_from_both_players():
    a = Side(field=[real("BS05-060", level=2), spirit("X", bp=3000)])
    b = Side(field=[spirit("Y", "all opposing spirits get -1000 bp")])
    story = Story(a, b)
    assert (story["X"].bp, story.attack("X")["X"].bp) == (2000, 3000)


def test_freyr_bars_the_flashes_of_an_armored_spirit():
    attacker = spirit("X", "armor white", "flash: once a turn, draw 1")
    story = Story(Side(field=[attacker]), Side(field=[real("BS02-047", level=2)]))
    assert story.attack("X").decision == "A flash"
    assert story.block("BS02-047").a.trash == ["X"]


@pytest.mark.parametrize(
    ("card", "level", "bp"),
    [("BS03-085", 1, 2000), ("BS03-085", 2, 1000), ("BS18-042", 1, 1000), ("BS18-042", 2, 2000)],
)
def test_a_nexus_is_silenced_at_one_level(card, level, bp):
    booster = nexus("N", "lv1-2: all your spirits get +1000 bp", levels=(0, 1), level=level)
    story = Story(Side(field=[real(card, level=2)]), Side(field=[booster, spirit("Y")]))
    assert story["Y"].bp == bp


def test_amphisbaenar_breaks_a_seal():
    text = "main: until your end step has passed 3 times, 1 spirit gets +1000 bp"
    seal = magic("S", text, name_ja="テストシール")
    story = Story(Side(field=[spirit("X")], hand=[seal]), Side(hand=["BS12-049"], reserve=6))
    assert story.use("S").end_turn()["X"].bp == 2000
    assert story.play("BS12-049", B.opts_for(1))["X"].bp == 1000


@pytest.mark.parametrize(("level", "answers"), [(1, ()), (2, (B.accepts,))])
def test_the_lunar_court_lets_a_burst_answer_a_loss_of_life(level, answers):
    burst = magic("M", "burst after an opposing spirit resolves its summon effect: draw 1")
    b = Side(field=[real("BS15-069", level=level)], burst=burst)
    assert len(Story(Side(field=[spirit("X")]), b).battle("X", *answers).b.hand) == len(answers)


def test_dimension_sword_answers_a_loss_earlier_in_the_battle():
    burn = "when this attacks: move 1 core from opposing life to opposing reserve"
    a = Side(field=[spirit("X", burn), spirit("Z")])
    story = Story(a, Side(hand=["BS16-080"], reserve=4)).attack("X")
    assert story.use("BS16-080").a.trash == ["X"]


@pytest.mark.parametrize(("own", "hand"), [(False, ["Filler", "X"]), (True, ["Filler"])])
def test_q24740_black_ritual_answers_only_opposing_effects(own, hand):
    sweep = "when a spirit attacks: destroy all spirits with bp <= 1000"
    x, z = spirit("X", "when this is destroyed: draw 1"), spirit("Z")
    attacker = spirit("W", *([sweep] if own else []), bp=2000)
    foe = spirit("Y", *([] if own else [sweep]), bp=2000, exhausted=True)
    story = Story(Side(field=[x, z, attacker], hand=["BS07-070"], reserve=3), Side(field=[foe]))
    assert story.use("BS07-070", timing="main").attack("W").a.hand == hand
