"""A random sample of the official rulings on BS04, each named for its Q number."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, magic, nexus, real, spirit


def test_q1947_two_spirits_with_awaken_give_the_attack_bonus_once():
    story = Story(Side(field=["BS04-001", "BS01-013", "BS01-020"]))
    assert story.attack("BS04-001")["BS04-001"].bp == 3000


def test_q1951_other_than_a_name_rules_out_a_second_copy():
    tired = [real("BS04-004", exhausted=True), real("BS01-013", exhausted=True)]
    story = Story(Side(field=[real("BS04-004", level=3), *tired]), Side(field=[spirit("Y")]))
    story.battle("BS04-004", blocker="Y")
    assert (story["BS04-004#2"].exhausted, story["BS01-013"].exhausted) == (True, False)


def test_q1965_a_spirit_counts_itself_among_its_family():
    story = Story(Side(field=["BS04-016", "BS02-061"]), Side(field=[spirit("Y")]))
    assert len(story.battle("BS04-016", blocker="Y").a.hand) == 2


def test_q1967_two_attack_effects_destroy_a_spirit_each():
    foes = Side(field=[spirit("Y", cost=1, exhausted=True), spirit("Z", cost=4, exhausted=True)])
    story = Story(Side(field=[real("BS04-017", level=3)]), foes).battle("BS04-017", A.picks("Z"))
    assert story.b.trash == ["Z", "Y"]


def test_q1984_the_extra_core_may_come_off_another_spirit():
    hand = [flash("move 1 core from 1 of your red spirits to 1 of your green spirits")]
    story = Story(Side(field=[real("BS04-028", level=2), spirit("X", cores=3)], hand=hand)).use("M")
    assert (story["BS04-028"].cores, story["X"].cores) == (5, 1)


def test_q1985_a_summons_bonus_ends_with_the_turn():
    story = Story(Side(hand=["BS04-029"], reserve=6)).play("BS04-029")
    assert story.battle("BS04-029")["BS04-029"].bp == 8000
    assert story.end_turn()["BS04-029"].bp == 5000


def test_q1991_a_spirit_refreshed_by_each_win_fights_on():
    story = Story(Side(field=[real("BS04-032", level=2)]), Side(field=[spirit("Y"), spirit("Z")]))
    story.battle("BS04-032", blocker="Y").battle("BS04-032", blocker="Z").battle("BS04-032")
    assert (story.b.trash, story.b.life) == (["Y", "Z"], 4)


def test_q2005_what_cannot_be_a_target_escapes_a_sweep_too():
    sweep = magic("M", "main: destroy all spirits")
    story = Story(Side(hand=[sweep]), Side(field=["BS04-043", spirit("Y")]))
    assert story.use("M").b.trash == ["Y"]


def test_q2011_the_toll_on_a_magic_comes_after_its_effect():
    gift = magic("M", "flash: move 4 cores from the void to your reserve", cost=4)
    story = Story(Side(field=[spirit("X")], hand=[gift], reserve=4), Side(field=["BS04-045"]))
    story.attack("X").use("M", *[B.picks(None)] * 4)
    assert (story.a.spent, story.a.reserve) == (8, 0)


def test_q2022_a_swap_places_no_cores():
    foes = ["BS01-057", spirit("Y", cores=3)]
    story = Story(Side(field=foes), Side(field=[real("BS04-053", level=2)])).end_turn()
    assert (story["BS01-057"].cores, story["Y"].cores) == (3, 1)


def test_q2027_a_sweep_exhausts_cinq_alone():
    a = Side(field=[spirit("X", color="yellow")], hand=["BS01-140"], reserve=7)
    story = Story(a, Side(field=[real("BS04-054", level=2), spirit("Y", color="yellow")]))
    story.use("BS01-140", A.names("yellow"), B.accepts, timing="main")
    assert [story[name].exhausted for name in ("X", "Y", "BS04-054")] == [False, False, True]


def test_q2031_two_cores_bring_two_spirits_for_free():
    story = Story(Side(hand=["BS04-057", *["BS02-067"] * 3], reserve=13))
    story.play("BS04-057", A.accepts, A.picks("BS02-067"), A.accepts, A.picks("BS02-067"))
    assert (story.a.field.count("BS02-067"), story.a.spent) == (2, 10)


def test_q2067_a_spirit_that_falls_in_a_tie_has_all_its_effects():
    foes = Side(field=[spirit("Y", bp=9000), spirit("Z")], hand=[spirit("H", cost=9)])
    story = Story(Side(field=[real("BS04-X14", level=3)]), foes)
    story.battle("BS04-X14", blocker="Y")
    assert (len(story.a.deck), story["Z"].exhausted, story.b.hand) == (19, True, [])


def test_q21991_more_marks_than_cost_bring_it_to_zero_and_no_lower():
    dragon = spirit("X", cost=1, marks="red", families=["Ancient Dragon"])
    story = Story(Side(field=["BS04-077", nexus("N")], hand=[dragon], reserve=1))
    assert story.due("X") == 0
    assert (story.play("X").a.reserve, story.a.spent) == (0, 0)


def test_q22005_the_cap_on_spirits_does_not_stop_high_speed():
    story = Story(Side(field=["BS04-080", *[spirit("X")] * 4], hand=["BS02-026"], reserve=2))
    assert "play BS02-026" not in story.moves
    assert "BS02-026" in story.attack("X").play("BS02-026").a.field


def test_q22007_the_ravines_own_cores_pay_though_it_drops_a_level():
    ravine = "BS04-080"
    ours = Side(
        field=[real(ravine, level=2), spirit("X")], hand=[spirit("S", "high speed", cost=2)]
    )
    story = Story(ours).attack("X").play("S", A.pays_from(ravine, ravine), A.takes_from(ravine))
    assert (story["S"].cores, story[ravine].cores) == (1, 0)


@pytest.mark.parametrize(("bp", "decision"), [(9000, "B block"), (10000, "A attack")])
def test_q22011_bp_gained_in_the_attack_is_too_late_for_a_pick_at_the_steps_start(bp, decision):
    field = [real("BS04-081", level=2), "BS01-106", spirit("X", bp=bp), spirit("W")]
    assert Story(Side(field=field), Side(field=[spirit("Y")])).attack("X").decision == decision


def test_q22017_each_attack_costs_a_core():
    mages = [spirit(name, families=["Magician"], exhausted=True) for name in "PQR"]
    ours = Side(field=[spirit("X", "armor yellow"), spirit("Y")], reserve=2)
    story = Story(ours, Side(field=[real("BS04-085", level=2), *mages]))
    assert story.battle("X").battle("Y").a.spent == 2


def test_q22018_the_price_of_an_attack_can_deplete():
    mages = [spirit(name, families=["Magician"], exhausted=True) for name in "PQR"]
    story = Story(
        Side(field=[spirit("X"), spirit("Y")]), Side(field=[real("BS04-085", level=2), *mages])
    )
    story.battle("X", A.pays_from("Y"))
    assert (story.a.trash, story.b.life) == (["Y"], 4)


def test_q22025_a_silenced_summon_effect_sets_off_no_burst():
    burst = magic("M", "burst after an opposing spirit resolves its summon effect: draw 1")

    def story(level):
        return Story(
            Side(hand=["BS01-030"], reserve=4),
            Side(field=[real("BS04-086", level=level)], burst=burst),
        )

    assert story(1).play("BS01-030", B.accepts).b.burst is None
    assert story(2).play("BS01-030").b.burst == "M"


def test_q22029_it_mills_what_is_due_after_reduction():
    ours = Side(field=["BS04-088"], hand=[nexus("N", cost=3, marks="blue")])
    assert len(Story(ours).play("N").a.trash) == 2


def test_q22030_it_pays_all_or_nothing():
    ours = Side(field=["BS04-088"], hand=[nexus("N", cost=3)], deck_size=2, reserve=2)
    assert "play N" not in Story(ours).moves


def test_q24631_each_player_picks_their_own_cores():
    side = Side(field=[spirit("X", symbols="red red", cores=5)], hand=["BS04-096"], reserve=5)
    story = Story(side, Side(field=[spirit("Y", cores=5), spirit("Z", cores=5)]))
    story.use("BS04-096", *[B.picks("Z")] * 4, timing="main")
    assert [story[name].cores for name in "XYZ"] == [1, 5, 1]


def test_q24636_a_level_2_of_four_gets_four_cores():
    ours = Side(field=[nexus("N", levels=(0, 4))], hand=["BS04-098"], reserve=5)
    assert Story(ours).use("BS04-098", timing="main")["N"].cores == 4


def test_q24647_a_magic_for_five_cards_works_on_fewer():
    story = Story(Side(hand=["BS04-105"], trash=[spirit("X")], reserve=3))
    assert story.use("BS04-105", timing="main").a.deck[-1] == "X"


def test_q24651_a_condition_of_use_is_not_tested_again_after_the_payment():
    side = Side(field=[spirit("X", symbols="red red")], hand=["BS04-107"], reserve=4)
    story = Story(side, Side(field=[real("BS01-001", level=2)]))
    story.use("BS04-107", A.pays_from("X"), timing="main")
    assert (story.a.field, story["BS01-001"].level) == ([], 1)


def test_q2025_an_added_symbol_follows_its_spirits_colours():
    hand = [
        "BS03-121",
        spirit("P", cost=3, marks="purple purple"),
        spirit("Y", cost=3, marks="yellow yellow"),
    ]
    story = Story(Side(field=[real("BS04-053", level=3)], hand=hand, reserve=9))
    story.use("BS03-121").arrange({"BS04-053": 1})
    assert (story.due("Y"), story.due("P")) == (1, 3)
    assert story.arrange({"BS04-053": 4}).due("P") == 1


def test_q22031_a_nexus_does_not_see_its_own_deployment():
    story = Story(Side(hand=["BS04-088", nexus("N")], reserve=7)).play("BS04-088", A.places(3))
    assert (story.a.reserve, story.play("N").a.reserve) == (0, 1)


def test_q24625_the_cores_all_come_from_one_spirit():
    side = Side(hand=["BS04-094", spirit("H"), spirit("K")], reserve=4)
    story = Story(side, Side(field=[spirit("Y"), spirit("Z")]))
    story.use("BS04-094", A.picks("H"), A.picks("K"), A.picks("Y"))
    assert (story.b.trash, story.b.spent) == (["Y"], 1)


def test_q1953_attack_effects_lent_to_blocks_still_work_in_an_attack():
    dragon = spirit("X", "when this attacks: draw 1", families=["Dragon"])
    assert Story(Side(field=[dragon]), Side(field=["BS04-007"])).battle("X").a.hand == ["Filler"]


def test_q2013_a_spirit_that_the_magic_destroyed_takes_no_toll():
    slay = flash("destroy 1 opposing spirit", cost=4)
    story = Story(Side(field=[spirit("X")], hand=[slay], reserve=9), Side(field=["BS04-045"]))
    assert (story.attack("X").use("M").b.trash, story.a.spent) == (["BS04-045"], 4)


def test_q2079_a_destroyed_spirit_may_be_the_tribute():
    heir = spirit("H", "immortality cost = 5", "tribute cost >= 5 to the void")
    side = Side(field=[spirit("X", cost=5)], trash=[heir], reserve=1)
    story = Story(side, Side(field=[spirit("Y", bp=9000)])).battle("X", A.accepts, blocker="Y")
    assert (story.a.field, story.a.trash, story.a.reserve) == (["H"], ["X"], 0)
