"""A random sample of the official rulings on BS02, each named for its Q number."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, nexus, real, refused, spirit


def test_q1725_a_bonus_for_the_whole_step_counts_before_the_attack_effect():
    foes = Side(field=[spirit("Y", bp=2000), spirit("Z", bp=4000), spirit("Q", bp=4000)])
    story = Story(Side(field=["BS02-006", "BS04-076"]), foes)
    story.attack("BS02-006", A.accepts, A.picks("Z"))
    assert story.b.trash == ["Z"]
    with refused():
        Story(Side(field=["BS02-006", "BS04-076"]), foes).attack(
            "BS02-006", A.accepts, A.picks("Y")
        )


def test_q1745_a_spirit_that_is_already_upright_does_not_refresh():
    story = Story(Side(field=[spirit("X", cores=2)]), Side(field=["BS02-022"]))
    assert story.end_turn()["X"].cores == 2


def test_q1747_taking_the_last_core_in_the_refresh_step_depletes():
    story = Story(Side(field=[spirit("X")]), Side(field=[real("BS02-022", exhausted=True)]))
    assert (story.end_turn().a.trash, story.a.spent) == (["X"], 1)


def test_q1762_a_level_gained_by_cores_is_no_boost():
    hand = [
        flash("move 3 cores from the void to 1 of your spirits", color="green"),
        flash("draw 1", "N"),
    ]
    story = Story(Side(field=["BS02-033"], hand=hand)).attack("BS02-033").use("M")
    assert story["BS02-033"].bp == 5000


@pytest.mark.parametrize(("first", "winner"), [("BS02-036", "A"), ("BS01-X01", None)])
def test_q1765_the_turn_player_orders_a_loss_and_a_gain_of_life(first, winner):
    story = Story(
        Side(field=[real("BS02-036", level=2)]), Side(field=[real("BS01-X01", level=3)], life=1)
    )
    assert story.battle("BS02-036", A.resolves(first), blocker="BS01-X01").winner == winner


def test_q1767_a_level_1_of_two_cores_needs_both_at_the_summon():
    assert "play BS02-039" not in Story(Side(hand=["BS02-039"], reserve=3)).moves
    assert Story(Side(hand=["BS02-039"], reserve=4)).play("BS02-039")["BS02-039"].cores == 2


def test_q21927_q21931_the_corridor_must_cancel_and_the_magic_discards_nothing():
    a = Side(field=[spirit("X")], hand=["BS04-094", spirit("H")], reserve=4)
    story = Story(a, Side(field=[real("BS02-083", level=2), spirit("Y")])).attack("X")
    assert (story.use("BS04-094").a.hand, story["BS02-083"].level) == (["H"], 1)


def test_q1727_the_colors_of_both_fields_are_counted_together():
    a = Side(field=[nexus("R"), nexus("G", color="green")], hand=["BS02-010"], reserve=7)
    story = Story(a, Side(field=[nexus("U", color="blue")])).play("BS02-010", A.opts_for(0))
    assert (story.a.trash, story.b.trash) == (["G"], [])


def test_q1731_q1733_any_unnamed_color_is_fatal_on_either_field():
    a = Side(field=[spirit("G", color="green")], hand=["BS02-012"], reserve=8)
    b = Side(field=[spirit("Y", color="green"), spirit("Z", color="red blue")])
    story = Story(a, b).play("BS02-012", A.opts_for(0), B.opts_for(1))
    assert (story.a.trash, story.b.trash) == ([], ["Z"])


def test_q1776_the_void_gives_the_extra_core_if_the_source_cannot():
    hand = [flash("move 1 core from your trash to 1 of your spirits")]
    story = Story(Side(field=["BS02-055"], hand=hand, spent=1)).use("M")
    assert (story["BS02-055"].cores, story.a.spent) == (3, 0)


def test_q1777_all_but_one_still_leaves_one():
    hand = [flash("move all but 1 core from 1 opposing spirit to the reserve")]
    story = Story(
        Side(field=[real("BS02-055", level=2)], hand=hand), Side(field=[spirit("Y", cores=4)])
    )
    assert story.use("M")["Y"].cores == 1


def test_q1778_a_shared_out_seven_becomes_eight_in_all():
    hand = [flash("move 7 cores from among opposing spirits to opposing reserve")]
    foes = [spirit("Y", cores=6), spirit("Z", cores=6)]
    story = Story(Side(field=[real("BS02-055", level=2)], hand=hand), Side(field=foes))
    assert story.use("M", *[A.picks("Y"), A.picks("Z")] * 4).b.reserve == 8


def test_q1785_unaffected_by_magic_covers_a_sweep():
    foes = Side(field=[real("BS02-062", level=2), spirit("Y")])
    assert Story(Side(hand=["BS01-122"], reserve=6), foes).use("BS01-122").b.trash == ["Y"]


def test_q1805_principearl_gains_nothing_from_a_new_level():
    hand = [flash("move 1 core from the void to 1 of your spirits"), flash("draw 1", "N")]
    story = Story(Side(field=[real("BS02-075", level=2)], hand=hand)).attack("BS02-075").use("M")
    assert story["BS02-075"].bp == 8000


@pytest.mark.parametrize(("cores", "exhausted"), [(1, True), (6, False)])
def test_q1807_a_level_1_summon_effect_is_silent_at_level_2(cores, exhausted):
    story = Story(Side(hand=["BS02-X06"], reserve=13), Side(field=[real("BS01-001", level=2)]))
    story.play("BS02-X06", A.places(cores))
    assert (story["BS01-001"].exhausted, story["BS02-X06"].exhausted) == (exhausted, False)


def test_q1811_magic_may_be_used_for_free_or_paid_for():
    side = Side(field=[real("BS02-X08", level=2)], hand=["BS01-117"], reserve=4)
    assert Story(side).use("BS02-X08", A.opts_for(0)).a.spent == 0
    assert Story(side).use("BS01-117", timing="main").a.spent == 4


def test_q21925_a_reward_for_exhaustion_is_no_way_to_exhaust_at_will():
    story = Story(Side(field=[real("BS02-082", level=2), "BS01-084"]))
    assert story.passes().moves == ["pass", "attack BS01-084"]
    assert story.battle("BS01-084").a.reserve == 1


def test_q21941_a_draw_that_is_a_price_is_not_doubled():
    x = spirit("X", "when this attacks: by drawing 1, draw 2")
    story = Story(Side(field=[real("BS02-087", level=2), real("BS02-087", level=2), x]))
    assert len(story.battle("X", A.accepts).a.hand) == 1 + 4


def test_q21942_draws_are_doubled_in_the_attack_step_only():
    story = Story(Side(field=[real("BS02-087", level=2)], hand=[flash("draw 1")]))
    assert len(story.use("M").a.hand) == 1


def test_q24545_a_test_of_cost_ignores_reduction():
    hand = ["BS02-098", spirit("Five", cost=5), spirit("Six", cost=6, marks="red")]
    story = Story(Side(field=["BS02-026", nexus("N")], hand=hand, reserve=4))
    assert story.use("BS02-098", timing="main").a.hand == ["Six"]


def test_q24551_all_spirits_of_a_cost_includes_the_opponents():
    side = Side(field=[spirit("X", cost=2, exhausted=True)], hand=["BS02-106"], reserve=4)
    story = Story(side, Side(field=[spirit("Y", cost=2, exhausted=True)])).use("BS02-106")
    assert (story["X"].exhausted, story["Y"].exhausted) == (False, False)


def test_q1723_it_may_destroy_a_spirit_of_your_own():
    story = Story(Side(field=["BS02-006", spirit("X", bp=2000)]))
    assert story.battle("BS02-006", A.accepts, A.picks("X")).a.trash == ["X"]


def test_q1809_the_bonus_follows_the_exhausted_spirits_bp():
    hand = [flash("this turn, 1 of your non-attacking spirits gets +3000 bp"), flash("draw 1", "P")]
    ally = spirit("X", bp=2000, families=["Armed Machine"])
    story = Story(Side(field=["BS02-X07", ally], hand=hand)).attack("BS02-X07", A.accepts)
    assert story["BS02-X07"].bp == 4000 + 2000
    assert story.use("M")["BS02-X07"].bp == 4000 + 5000
