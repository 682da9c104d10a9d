"""Official rulings on the cards of BS10, each named for its Q number."""

import pytest
from stock_stories import braved, destroying_own, flash, life_taken_by, pair, reduction_from
from story import A, B, Side, Story, brave, magic, nexus, real, spirit


def test_q2845_spirits_and_nexuses_share_the_three_exhaustions():
    story = destroying_own("BS10-018", foes=[spirit("Y"), spirit("Z"), nexus("N")])
    story.use("M", A.picks("Y"), A.picks("Z"), A.picks("N"))
    assert [story[name].exhausted for name in "YZN"] == [True] * 3


def test_q2847_the_discard_on_summon_may_be_refused():
    story = Story(Side(hand=["BS10-019", spirit("X"), spirit("W")], reserve=7))
    assert story.play("BS10-019", A.declines).a.hand == ["X", "W"]


def test_q2851_armor_keeps_six_cores_through_the_purge_down_to_five():
    story = Story(
        Side(field=[braved("BS10-019", level=2)], hand=[flash("destroy all your spirits")]),
        Side(field=[spirit("Y", "armor purple", cores=6)], reserve=2),
    )
    story.use("M", A.drops_brave)
    assert (story["Y"].cores, story.b.reserve) == (6, 0)


def test_q2865_a_bar_on_summoning_spirits_lets_a_brave_through():
    story = Story(
        Side(hand=["BS10-029", brave("V", cost=9, onto="cost >= 9")], reserve=8),
        Side(field=["SD03-014"]),
    )
    assert story.play("BS10-029", A.accepts, A.picks("V")).a.field == ["BS10-029", "V"]


def test_q2867_it_counts_itself_among_three_shellmen():
    kin = [spirit(name, families=["Shellman"]) for name in "XW"]
    assert Story(Side(field=["BS10-030", *kin]))["BS10-030"].bp == 5000 + 6000


def test_q2885_a_spirit_kept_first_earns_no_core_for_its_destruction():
    side = Side(field=["BS10-046", "BS02-084"], hand=[magic("P", "main: draw 1")])
    story = Story(side, Side(field=[spirit("Y", bp=9000)]))
    story.battle("BS10-046", A.resolves("BS10-046"), A.accepts, A.picks("P"), blocker="Y")
    assert (story.a.trash, story.a.reserve) == (["P"], 0)


def test_q2887_magic_comes_from_the_trash_while_the_hand_is_barred():
    story = Story(
        Side(field=[real("BS10-046", level=2)], trash=[flash("draw 1", color="yellow")]),
        Side(field=[nexus("N", "all magic cards in opposing hand cannot be played")]),
    )
    assert story.attack("BS10-046").use("BS10-046").a.hand == ["Filler"]


def test_q2907_in_the_trash_it_answers_to_its_older_name():
    story = Story(
        Side(field=[spirit("X", cost=1)], hand=["BS08-053"], trash=["BS10-056"], reserve=6)
    )
    assert story.play("BS08-053").a.hand == ["BS10-056"]


def test_q2945_the_milled_magic_is_not_used_and_so_not_cancelled():
    pair = real("BS10-X05", level=3, brave=brave("V"))
    a = Side(field=[pair], hand=[spirit("S")], deck=[magic("M", "flash: draw 1")])
    story = Story(a, Side(field=[real("BS02-083", level=2)])).attack("BS10-X05")
    assert story.use("BS10-X05").a.hand == ["Filler"]


def test_q2925_a_spirit_depleted_with_a_core_left_earns_a_draw():
    story = Story(Side(hand=["BS10-X02"], reserve=8), Side(field=["BS10-055"])).play("BS10-X02")
    assert (story.b.trash, story.a.hand) == (["BS10-055"], ["Filler"])


def test_q2947_a_lone_brave_loses_its_own_cost_and_families():
    field = ["BS10-X06", brave("V", cost=2, families=["Zombie"])]
    story = Story(Side(field=field, hand=[flash('draw (1 + number of your "Zombie" spirits)')]))
    assert (story["V"].cost, story.use("M").a.hand) == (5, ["Filler"])


def test_q2951_a_lone_brave_needs_one_core_whatever_is_printed():
    braves = [brave("V", levels={2: 1000}), brave("W", levels={0: 1000})]
    story = Story(Side(field=["BS10-X06"], hand=braves, reserve=2))
    story.play("V", A.picks(None)).play("W", A.picks(None))
    assert (story["V"].cores, story["W"].cores) == (1, 1)


def test_q19985_an_effect_on_two_spirits_destroys_the_only_one():
    story = Story(Side(hand=["BS10-062"], reserve=6), Side(field=[spirit("Y", bp=4000)]))
    assert story.play("BS10-062", A.opts_for(0)).b.trash == ["Y"]


def test_q19991_a_brave_without_a_symbol_takes_no_life():
    assert life_taken_by("BS10-064") == 0


def test_q20005_a_brave_without_a_symbol_reduces_nothing():
    assert reduction_from("BS10-072", "white") == 0


def test_q20011_a_brave_without_a_symbol_reduces_nothing():
    assert reduction_from("BS10-073", "yellow") == 0


def test_q20025_the_highest_level_does_not_save_a_spirit_without_cores():
    host = spirit("H", cost=5, levels={1: 1000, 4: 5000}, brave="BS10-078")
    drain = flash("move 1 core from 1 opposing spirit to opposing trash")
    story = Story(Side(field=[host]), Side(hand=[drain])).attack("H")
    assert story["H"].level == 2
    assert "H" in story.use("M").a.trash


def test_q22185_two_snakes_destroyed_together_draw_one_card():
    snakes = [spirit(name, families=["Dark Snake"]) for name in "XW"]
    assert destroying_own("BS10-084", *snakes).use("M").a.hand == ["Filler"]


def test_q22187_the_summon_from_the_trash_is_paid_for():
    fallen = spirit("X", "while combined clash", cost=3)
    story = Story(Side(field=[real("BS10-084", level=2)], trash=[fallen], reserve=4))
    story.end_turn(A.accepts)
    assert (story.a.field, story.a.spent) == (["BS10-084", "X"], 3)


def test_q22205_the_other_sides_symbol_does_not_permit_a_magic():
    hand = [flash("draw 1", color="white"), flash("draw 1", "Red")]
    story = Story(
        Side(field=[spirit("X")], hand=hand), Side(field=["BS10-095", spirit("Y", color="white")])
    )
    assert [move for move in story.moves if move.startswith("use")] == ["use Red flash"]


def test_q24831_an_attacking_pair_gets_both_bonuses():
    story = Story(Side(field=[pair("H")], hand=["BS10-097"], reserve=2), Side(field=[spirit("Y")]))
    assert story.attack("H").use("BS10-097")["H"].bp == 1000 + 4000


def test_q24851_two_seals_run_side_by_side():
    story = Story(Side(hand=["BS10-108"] * 2, reserve=10)).use("BS10-108").use("BS10-108")
    for _ in range(5):
        story.end_turn()
        assert "B attack step" not in story.log
    assert "B attack step" in story.end_turn().log


def test_q2825_an_attack_effect_may_resolve_before_a_nexus_boosts_the_attacker():
    story = Story(Side(field=["BS10-003", "BS01-098"]), Side(field=[spirit("Y", bp=2000)]))
    assert story.battle("BS10-003", A.resolves("BS10-003")).b.trash == ["Y"]


def test_q22191_one_core_forgone_draws_for_both_copies():
    story = Story(Side(), Side(field=["BS10-087", "BS10-087"])).end_turn(
        B.resolves("BS10-087"), B.accepts, B.accepts, B.resolves("BS10-087")
    )
    assert (len(story.b.hand), story.b.reserve) == (2 + 1, 0)


@pytest.mark.parametrize(("bp", "decision"), [(1000, None), (9000, "A attack")])
def test_q24845_the_step_ends_only_if_the_uncombined_battler_survives(bp, decision):
    story = Story(
        Side(field=[spirit("X", bp=5000), spirit("W")]),
        Side(field=[pair("Y", bp=bp)], hand=["BS10-107"], reserve=4),
    )
    story.attack("X").block("Y").use("BS10-107", *([B.keeps_brave] if bp < 5000 else []))
    assert story.decision == decision


def test_q24847_the_step_goes_on_if_the_attacker_has_left():
    hand = ["BS10-107", flash("return the attacker to hand")]
    story = Story(Side(field=[spirit("X"), spirit("W")]), Side(hand=hand, reserve=4))
    story.attack("X").use("BS10-107").use("M")
    assert (story.a.hand, story.decision) == (["X"], "A attack")
