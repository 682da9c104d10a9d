"""A random sample of the official rulings on BS01, each named for its Q number."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, brave, magic, nexus, real, spirit


def test_q1585_a_spirit_that_cannot_block_still_attacks():
    assert Story(Side(field=["BS01-003"])).battle("BS01-003").b.life == 4


def test_q1587_a_start_step_effect_waits_for_the_turn_after_the_summon():
    story = Story(Side(hand=["BS01-006"], reserve=5)).play("BS01-006", A.places(3))
    assert story["BS01-006"].cores == 3
    assert story.end_turn().end_turn()["BS01-006"].cores == 2


def test_q1591_a_core_moved_by_hand_grounds_only_that_spirit():
    story = Story(Side(field=["BS01-006", spirit("X")], reserve=1)).arrange({"BS01-006": 2})
    assert story.passes().moves == ["pass", "attack X"]


def test_q1605_a_bonus_for_refreshed_foes_shrinks_when_one_blocks():
    story = Story(Side(field=[real("BS01-016", level=2)]), Side(field=[spirit("Y"), spirit("Z")]))
    assert story.attack("BS01-016")["BS01-016"].bp == 9000
    assert story.block("Y").comparisons[0]["BS01-016"].bp == 8000


def test_q1607_a_target_with_no_side_named_may_be_on_either():
    story = Story(
        Side(field=[spirit("X")], hand=["BS01-017"], reserve=5), Side(field=[spirit("Y")])
    )
    story.play("BS01-017", A.accepts, A.picks("X", among="X Y BS01-017"))
    assert (story.a.trash, story.b.trash) == (["X"], [])


def test_q1627_a_blocker_that_turns_green_keeps_its_block():
    dye = magic("M", "flash: this turn, all opposing spirits also count as green")
    story = Story(Side(field=["BS01-035"], hand=[dye]), Side(field=[spirit("Y")]))
    story.attack("BS01-035").block("Y").use("M").end_battle()
    assert (story.b.life, story.b.trash) == (5, ["Y"])


def test_q1631_an_attack_effect_comes_before_the_blocker_is_exhausted():
    foes = Side(field=[spirit("Y"), spirit("Z", exhausted=True)])
    story = Story(Side(field=[real("BS01-040", level=2)]), foes)
    story.attack("BS01-040", A.picks("Z", among="BS01-040 Z"))
    assert (story.b.trash, story.decision) == (["Z"], "B block")


def test_q1645_a_forced_destruction_falls_on_your_own_spirit():
    story = Story(Side(field=[real("BS01-049", level=2)]), Side(field=[spirit("Y")]))
    assert story.battle("BS01-049").a.trash == ["BS01-049"]


def test_q1650_the_extra_core_comes_from_the_same_place():
    hand = [flash("move 1 core from your reserve to 1 of your spirits")]
    story = Story(Side(field=["BS01-057"], hand=hand, reserve=3)).use("M")
    assert (story["BS01-057"].cores, story.a.reserve) == (3, 1)


def test_q1651_the_draw_step_and_a_magic_both_count_as_drawing():
    owl = Side(field=[real("BS01-059", exhausted=True)])
    assert not Story(owl).end_turn()["BS01-059"].exhausted
    story = Story(Side(hand=["BS01-117"], reserve=4), owl).use("BS01-117", timing="main")
    assert not story["BS01-059"].exhausted


def test_q1665_a_core_from_a_summon_effect_may_move_on_at_once():
    story = Story(Side(field=[spirit("X")], hand=["BS01-069"], reserve=6))
    story.play("BS01-069", A.picks("BS01-069")).arrange({"BS01-069": 1, "X": 2})
    assert (story["X"].cores, story.a.reserve) == (2, 0)


def test_q1667_a_battle_effect_works_in_attack_and_in_block():
    boar, prey = Side(field=[real("BS01-071", level=2)]), Side(field=[spirit("Y")])
    assert not Story(boar, prey).battle("BS01-071", blocker="Y")["BS01-071"].exhausted
    assert not Story(prey, boar).battle("Y", blocker="BS01-071")["BS01-071"].exhausted
    assert Story(boar, prey).battle("BS01-071")["BS01-071"].exhausted


def test_q1685_a_returned_spirits_cores_go_to_its_owners_reserve():
    story = Story(Side(hand=["BS01-090"], reserve=5), Side(field=[spirit("Y", cores=3)]))
    story.play("BS01-090", A.picks("Y"))
    assert (story.b.hand, story.b.reserve, story.a.reserve) == (["Y"], 3, 0)


def test_q1691_a_bonus_with_no_duration_lasts_as_long_as_its_level():
    story = Story(Side(field=[real("BS01-095", level=2), spirit("X", color="green")]))
    assert story.end_turn()["X"].bp == 2000
    assert story.end_turn().arrange({"BS01-095": 1})["X"].bp == 1000


def test_q1705_one_core_left_is_too_few_for_a_spirit_that_needs_two():
    story = Story(Side(field=[real("BS01-X02", level=2)]), Side(field=["BS02-003"]))
    assert story.attack("BS01-X02", A.picks("BS02-003")).b.trash == ["BS02-003"]


def test_q1711_a_magic_cannot_destroy_a_guarded_nexus():
    def trash(level):
        guard = Side(field=[real("BS01-X04", level=level), nexus("N")])
        story = Story(Side(hand=["BS01-114"], reserve=3), guard)
        if "use BS01-114 flash" in story.moves:
            story.use("BS01-114")
        return story.b.trash

    assert (trash(1), trash(2)) == (["N"], [])


def test_q21871_only_the_first_attack_of_the_step_must_be_blocked():
    field = [real("BS01-098", level=2), spirit("X"), spirit("W")]
    story = Story(Side(field=field), Side(field=[spirit("Y"), spirit("Z"), spirit("Q")]))
    assert "pass" not in story.attack("X").moves
    assert "pass" in story.block("Y").attack("W").moves


def test_q21891_the_marked_blocker_falls_after_the_comparison():
    story = Story(
        Side(field=[real("BS01-104", level=2), spirit("X")]), Side(field=[spirit("Y", bp=5000)])
    )
    story.battle("X", A.accepts, blocker="Y")
    assert (story.a.trash, story.b.trash) == (["X"], ["Y"])


def test_q21905_a_spirit_that_must_attack_need_not_go_first():
    story = Story(Side(field=[real("BS01-110", level=2)]), Side(field=[spirit("Y"), spirit("Z")]))
    story.end_turn(A.picks("Y"))
    assert story.passes().moves == ["attack Y", "attack Z"]


def test_q21907_a_spirit_that_must_attack_still_must_once_combined():
    story = Story(
        Side(field=[real("BS01-110", level=2)]), Side(field=[spirit("Y"), spirit("Z"), brave("V")])
    )
    story.end_turn(A.picks("Y")).combine("V", "Y")
    assert story.passes().moves == ["attack Y", "attack Z"]


def test_q21911_with_no_spirit_to_return_nothing_else_goes():
    story = Story(Side(), Side(field=[real("BS01-112", level=2), nexus("N")])).end_turn()
    assert story.b.field == ["BS01-112", "N"]


def test_q24487_your_own_nexus_may_be_destroyed():
    story = Story(Side(field=[nexus("N")], hand=["BS01-114"], reserve=3), Side(field=[nexus("K")]))
    assert story.use("BS01-114", A.picks("N")).a.trash == ["N", "BS01-114"]


def test_q24491_with_an_empty_reserve_the_magic_still_draws():
    story = Story(Side(field=[spirit("X")], hand=["BS01-115"], reserve=2)).use("BS01-115")
    assert (story.a.hand, story["X"].cores) == (["Filler"], 1)


def test_q24505_each_attacker_may_aim_at_an_exhausted_spirit():
    side = Side(field=[spirit("X", bp=2000), spirit("W", bp=2000)], hand=["BS01-127"], reserve=4)
    story = Story(side, Side(field=[spirit("Y", exhausted=True), spirit("Z", exhausted=True)]))
    story.use("BS01-127", timing="main").battle("X", A.accepts, A.picks("Y"))
    assert story.battle("W", A.accepts).b.trash == ["Y", "Z"]


def test_q24507_three_exhausted_foes_draw_three():
    foes = Side(field=[spirit("Y", exhausted=True)] * 3 + [spirit("Z")])
    story = Story(Side(hand=["BS01-128"], reserve=5), foes).use("BS01-128", timing="main")
    assert len(story.a.hand) == 3


def test_q24511_shifting_cores_can_deplete_a_spirit_that_needs_two():
    story = Story(Side(hand=["BS01-130"], reserve=5), Side(field=["BS02-003", spirit("Y")]))
    story.use("BS01-130", A.picks("BS02-003"), timing="main")
    assert (story.b.trash, story["Y"].cores) == (["BS02-003"], 2)


def test_q24525_a_battle_ended_before_the_block_costs_no_life():
    story = Story(Side(field=[spirit("X")]), Side(hand=["BS01-148"], reserve=6))
    story.attack("X").use("BS01-148")
    assert (story.b.life, story["X"].exhausted) == (5, True)


def test_q1625_a_destroyed_spirit_that_goes_to_hand_first_is_lost_to_other_triggers():
    def hand(first):
        field = [real("BS01-032", level=2), "BS06-076"]
        story = Story(Side(field=[spirit("X", bp=9000)]), Side(field=field))
        return story.battle("X", A.resolves(first), blocker="BS01-032").b.hand

    assert hand("BS06-076") == ["Filler", "BS01-032"]
    assert hand("BS01-032") == ["BS01-032"]


def test_q21887_the_second_castle_compares_the_hands_after_the_first_has_drawn():
    castles = Side(field=[real("BS01-102", level=2)] * 2)
    assert (
        len(Story(Side(), castles).end_turn(B.resolves("BS01-102")).b.hand) == 2
    )  # one is the draw step's


def test_q24527_block_effects_lent_to_attacks_still_work_in_a_block():
    story = Story(Side(field=["BS01-080"], hand=["BS01-149"], reserve=7), Side(field=["BS01-081"]))
    story.use("BS01-149", timing="main").battle("BS01-080", blocker="BS01-081")
    (clash,) = story.comparisons
    assert (clash["BS01-080"].bp, clash["BS01-081"].bp) == (4000, 5000)


def test_q1588_it_may_attack_in_the_turn_of_its_summon_even_with_more_cores():
    story = Story(Side(hand=["BS01-006"], reserve=5)).play("BS01-006").arrange({"BS01-006": 3})
    assert story.battle("BS01-006").b.life == 4
    older = Story(Side(field=["BS01-006", spirit("X")], reserve=2)).arrange({"BS01-006": 3})
    assert older.passes().moves == ["pass", "attack X"]


def test_q21921_a_braves_cores_count_as_added_by_hand():
    story = Story(Side(field=["BS01-006", spirit("X"), brave("V")])).combine("V", "BS01-006")
    assert story.passes().moves == ["pass", "attack X"]


@pytest.mark.parametrize(
    ("card", "bonus"), [("BS01-098", 1000), ("SD01-027", 1000), ("BS02-076", 2000)]
)
def test_a_nexus_boosts_the_attacker_only_while_it_is_on_the_field(card, bonus):
    hand = [flash("deploy 1 nexus card in your trash for free"), flash("destroy all nexuses", "P")]
    side = Side(field=[spirit("X", cost=2), card], hand=[*hand, flash("draw 1", "Q")], trash=[card])
    story = Story(side).attack("X")
    assert story["X"].bp == 1000 + bonus
    assert story.use("M")["X"].bp == 1000 + 2 * bonus
    assert story.use("P")["X"].bp == 1000
