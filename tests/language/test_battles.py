"""Effects on who blocks, who battles and what is compared."""

import pytest
from stock_stories import flash, pair
from story import A, B, Side, Story, real, spirit

CANCERD = "BS10-X03"
TWO_LEVELS = {1: 1000, 3: 5000}
SLIPPERY = "on attack: this cannot be blocked"
WARY = "on attack: this cannot be blocked by red spirits"


def against_cancerd(*blockers, more=()):
    return Story(Side(field=[CANCERD, *more]), Side(field=blockers, deck=[spirit("Card")]))


def test_q2926_q2927_one_spirit_cannot_block_cancerd():
    assert against_cancerd(spirit("X"), spirit("Y", exhausted=True)).attack(CANCERD).b.life == 4


def test_q2928_to_q2932_the_attacker_picks_one_of_two_exhausted_blockers():
    x = spirit("X", "when this blocks: draw 1", bp=9000)
    story = against_cancerd(x, spirit("Y", "armor green"), spirit("Z"))
    story.battle(CANCERD, B.picks("Y", among="Y Z"), A.picks("Y", among="X Y"), blocker="X")
    assert (story.b.field, story.b.hand, story.b.life) == (["X", "Z"], [], 5)
    assert (story["X"].exhausted, story["Z"].exhausted) == (True, False)


def test_cancerd_covers_its_families_and_no_others():
    more = [spirit("G", families=["Astral Soul"]), spirit("P")]
    story = against_cancerd(spirit("X"), more=more).battle("G")
    assert (story.b.life, story.attack("P").moves) == (4, ["pass", "block X"])


def test_two_blockers_have_to_afford_both_tolls():
    tolled = [spirit(name, "this pays 1 to block") for name in "XY"]
    story = Story(Side(field=[CANCERD]), Side(field=tolled, reserve=1))
    assert story.attack(CANCERD).b.life == 4


def test_the_heuristic_blocks_cancerd_only_with_two_that_both_win():
    for weaker, life in (7000, 5), (1000, 4):
        story = against_cancerd(spirit("X", bp=9000), spirit("Y", bp=weaker)).hand_to(B)
        story.attack(CANCERD).hand_to(A).play_on()
        assert story.b.life == life


@pytest.mark.parametrize("card", ["BS03-107", real("BS06-079", level=2), "BS17-023"])
def test_q21960_q22074_a_higher_levels_bp_serves_in_the_comparison_alone(card):
    x = spirit("X", "high speed", "on attack: this gets +1000 bp", levels=TWO_LEVELS)
    story = Story(Side(field=[card, x]), Side(field=[spirit("Y", bp=5000)]))
    story.battle("X", blocker="Y")
    assert (story.comparisons[0]["X"].bp, story.a.trash, story.b.trash) == (2000, [], ["Y"])


def test_q24814_a_level_3_spirit_is_compared_as_level_2_too():
    x = spirit("X", levels={1: 1000, 2: 2000, 3: 9000}, level=3)
    story = Story(Side(field=[x], hand=["BS09-073"], reserve=3), Side(field=[spirit("Y", bp=3000)]))
    story.use("BS09-073").battle("X", blocker="Y")
    assert (story.a.field, story.b.field) == ([], ["Y"])


@pytest.mark.parametrize(("times", "survivors"), [(1, ["X"]), (2, ["Y"])])
def test_q25062_q25063_bp_is_traded_for_the_comparison_and_twice_is_not_at_all(times, survivors):
    own = Side(field=[spirit("X")], hand=["BS17-082"] * times, reserve=8)
    story = Story(own, Side(field=[spirit("Y", bp=5000)])).attack("X").block("Y")
    for _ in range(times):
        story.use("BS17-082")
    assert (story.comparisons[0]["X"].bp, story.a.field + story.b.field) == (1000, survivors)


def test_q24593_q24594_q24597_q24599_the_new_attacker_has_its_own_effects_but_no_trigger():
    old = spirit("X", "on attack: this gets +9000 bp")
    new = spirit("Z", "when this attacks: draw 1", "brilliance", bp=6000, exhausted=True)
    own = Side(field=[old, new], hand=["BS03-138"], reserve=4)
    story = Story(own, Side(field=[spirit("Y", bp=5000)])).attack("X").block("Y").use("BS03-138")
    assert (story.comparisons[0]["Z"].bp, story["X"].exhausted) == (6000, True)
    assert (story.b.trash, story.a.hand) == (["Y"], ["BS03-138"])


def test_q24595_curse_hits_the_new_blocker():
    field = [spirit("Y"), spirit("Z", bp=9000, exhausted=True)]
    story = Story(
        Side(field=[spirit("X", "curse")]), Side(field=field, hand=["BS03-138"], reserve=4)
    )
    assert story.attack("X").block("Y").use("BS03-138").b.field == ["Y"]


@pytest.mark.parametrize("evasion", [SLIPPERY, WARY, "this cannot be blocked by bp <= 9000"])
def test_q24655_lead_wall_beats_any_evasion(evasion):
    foe = Side(field=[spirit("Y")], hand=["BS04-110"], reserve=2)
    story = Story(Side(field=[spirit("X", evasion)]), foe).attack("X").use("BS04-110")
    assert story.moves == ["pass", "block Y"]


@pytest.mark.parametrize("evasion", [SLIPPERY, "on attack: this cannot be blocked by lv3 spirits"])
def test_q2725_q2728_cthughma_blocks_an_evader_and_destroys_it(evasion):
    field = [spirit("X", evasion, bp=9000), spirit("Z", evasion)]
    story = Story(Side(field=field), Side(field=[real("BS09-049", level=3)]))
    assert story.battle("X", blocker="BS09-049").a.field == ["Z"]


def test_q24883_q2727_evasion_that_is_granted_for_the_step_counts_for_all():
    giver = spirit("G", "during your attack step: all your other spirits cannot be blocked")
    story = Story(Side(field=[giver, spirit("X"), spirit("Z")]), Side(hand=["BS11-083"], reserve=3))
    assert story.attack("G").use("BS11-083").a.field == ["G"]


def test_q3583_q3585_q3587_emehydral_reaches_only_the_evasion_in_force():
    field = [spirit("X", "clash"), spirit("W", WARY), spirit("Z", SLIPPERY)]
    story = Story(Side(field=field), Side(field=[real("BS15-051", level=2)]))
    assert story.attack("W").use("BS15-051").a.field == ["X", "Z"]
    assert story["BS15-051"].level == 1


@pytest.mark.parametrize(("first", "life"), [(pair("X"), 4), (spirit("X"), 5)])
def test_q2891_rouge_follows_a_combined_attacker_even_a_fallen_one(first, life):
    foes = [spirit("Y", bp=5000), spirit("Z")]
    story = Story(Side(field=[first, real("BS10-047", level=3)]), Side(field=foes))
    story.battle("X", *[A.drops_brave] * (5 - life), blocker="Y")
    assert story.attack("BS10-047").b.life == life


def test_q22119_q22121_one_block_a_turn_leaves_the_blocker_refreshed():
    field = [real("BS07-062", level=2), real("BS07-062", level=2), spirit("Y", bp=9000)]
    story = Story(Side(field=[spirit("X"), spirit("Z")]), Side(field=field))
    assert not story.battle("X", A.resolves("BS07-062"), blocker="Y")["Y"].exhausted
    assert story.battle("Z", A.resolves("BS07-062"), blocker="Y")["Y"].exhausted


def test_q1953_dragons_use_attack_effects_on_block_and_on_attack():
    x, y = (spirit(name, "when this attacks: draw 1", families=["Dragon"]) for name in "XY")
    story = Story(Side(field=[x]), Side(field=["BS04-007", y])).battle("X", blocker="Y")
    assert (len(story.a.hand), len(story.b.hand)) == (1, 1)


def test_the_star_creation_place_gives_real_clash():
    field = ["BS09-056", spirit("X", "during your turn: this gets +7000 bp"), spirit("Y")]
    story = Story(Side(field=field, hand=[flash("destroy all spirits with clash")]))
    assert story.use("M").a.field == ["BS09-056", "Y"]


@pytest.mark.parametrize("card", ["BS17-082", "BS09-073", "BS03-138"])
def test_the_heuristic_turns_a_lost_comparison(card):
    field = [spirit("Y", cost=6, levels={1: 4000, 9: 9000}), spirit("Z", bp=9000, exhausted=True)]
    attacker = spirit("X", cost=6, bp=8000)
    story = Story(Side(field=[attacker]), Side(field=field, hand=[card], reserve=6))
    story.attack("X").block("Y").hand_to(B).play_on(others_pass=True)
    assert (story.a.trash, story.b.trash) == (["X"], [card])


@pytest.mark.parametrize("card", ["BS04-110", "BS11-083"])
def test_the_heuristic_answers_a_lethal_evader(card):
    defender = Side(field=[spirit("Y", bp=5000)], hand=[card], reserve=3, life=1)
    story = Story(Side(field=[spirit("X", SLIPPERY)]), defender).attack("X").hand_to(B)
    story.play_on(others_pass=True)
    assert (story.b.life, story.a.trash) == (1, ["X"])
