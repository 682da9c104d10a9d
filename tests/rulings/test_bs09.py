"""A random sample of the official rulings on BS09, each named for its Q number."""

import pytest
from story import A, B, Side, Story, magic, nexus, real, spirit


def test_q2627_a_spirit_drained_of_its_last_core_is_depleted():
    story = Story(
        Side(field=[spirit("X", bp=5000)]), Side(field=[real("BS09-011", level=2), spirit("Y")])
    )
    assert story.battle("X", blocker="Y").a.trash == ["X"]


def test_q2631_two_copies_draw_two_more():
    story = Story(Side(), Side(field=["BS09-015", "BS09-015", spirit("Y", bp=8000)]))
    assert len(story.end_turn(B.resolves("BS09-015")).b.hand) == 3


def test_q2638_reaching_level_2_depletes_a_spirit_with_one_core():
    story = Story(Side(field=["BS09-017"], reserve=4), Side(field=[spirit("Y")]))
    assert story.arrange({"BS09-017": 5}).b.trash == ["Y"]


def test_q2645_an_attack_that_takes_the_last_core_depletes():
    assert Story(Side(field=["BS09-018"]), Side(field=[spirit("Y")])).attack(
        "BS09-018"
    ).b.trash == ["Y"]


def test_q2647_white_comes_on_top_of_green():
    assert Story(Side(field=["BS09-019"]))["BS09-019"].colors == "green white"


def test_q2651_it_refreshes_each_time_an_ally_is_exhausted():
    foes = Side(field=["BS09-021", "BS07-019", "BS07-019"])
    story = Story(Side(field=[spirit("X", bp=0)] * 5), foes)
    for blocker in ["BS09-021", "BS07-019", "BS09-021", "BS07-019#2"]:
        story.battle("X", blocker=blocker)
        assert story["BS09-021"].exhausted == (blocker == "BS09-021")


def test_q2671_yellow_comes_on_top_of_white():
    assert Story(Side(field=["BS09-028"]))["BS09-028"].colors == "white yellow"


def test_q2685_it_comes_from_the_hand_when_life_falls_from_3_to_2():
    story = Story(Side(field=[spirit("X")]), Side(hand=["BS09-035"], life=3)).battle("X", B.accepts)
    assert (story.b.life, story.b.field) == (2, ["BS09-035"])


def test_q2687_its_cores_may_come_from_the_reserve_and_other_spirits():
    foes = Side(field=[spirit("Y", cores=2, exhausted=True)], hand=["BS09-035"], life=3)
    story = Story(Side(field=[spirit("X")]), foes).battle(
        "X", B.accepts, B.places(2), B.takes_from("Y")
    )
    assert (story["BS09-035"].cores, story["Y"].cores, story.b.reserve) == (2, 1, 0)


def test_q2691_your_own_small_spirits_take_no_life_either():
    assert Story(Side(field=["BS09-036", spirit("X", cost=4)])).battle("X").b.life == 5


@pytest.mark.parametrize(("level", "trash"), [(1, []), (2, ["SD02-010"])])
def test_q2707_a_keyword_counts_only_at_its_level(level, trash):
    story = Story(Side(hand=["BS09-043"], reserve=7), Side(field=[real("SD02-010", level=level)]))
    assert story.play("BS09-043").b.trash == trash


@pytest.mark.parametrize(("lift", "life"), [(False, 4), (True, 5)])
def test_q2711_the_blockers_level_is_read_at_the_comparison(lift, life):
    foes = Side(field=["BS01-013", spirit("Y", cores=6, exhausted=True)])
    story = (
        Story(Side(field=[real("BS09-044", level=3)]), foes).attack("BS09-044").block("BS01-013")
    )
    if lift:
        story.use("BS01-013", B.counts(5))
        assert story["BS01-013"].level == 3
    assert story.end_battle().b.life == life


def test_q2745_a_total_of_exactly_10000_bp_is_within_the_limit():
    foes = Side(field=[spirit("Y", bp=6000), spirit("Z", bp=4000), spirit("Q", bp=4000)])
    story = Story(Side(field=[real("BS09-X35", level=2)]), foes).attack(
        "BS09-X35", A.picks("Y"), A.picks("Z")
    )
    assert story.b.trash == ["Y", "Z"]


@pytest.mark.parametrize(("level", "usable"), [(1, True), (2, False)])
def test_q2767_the_blockers_cores_cannot_pay_for_a_magic(level, usable):
    foes = Side(field=[spirit("Y", cores=3)], hand=[magic("M", "flash: draw 1", cost=1)])
    story = Story(Side(field=[real("BS09-X40", level=level)]), foes).attack("BS09-X40").block("Y")
    assert (story.decision == "B flash") == usable


def test_q22165_a_spirit_of_the_newcomers_cost_is_exhausted():
    foes = Side(field=[spirit("Y", cost=3), spirit("Z", cost=2)])
    story = Story(Side(field=["BS09-060"], hand=["BS06-028"], reserve=3), foes).play("BS06-028")
    assert (story["Y"].exhausted, story["Z"].exhausted) == (True, False)


def test_q22167_the_spring_itself_can_be_exhausted_for_ice_wall():
    theirs = Side(field=["BS09-062", spirit("W", "ice wall red")])
    story = Story(Side(hand=[magic("M", "main: draw 1")]), theirs)
    story.use("M", B.picks("W"), B.picks("BS09-062"))
    assert (story.a.hand, story["W"].exhausted, story["BS09-062"].exhausted) == ([], False, True)


def test_q22168_the_spirit_must_still_be_refreshed():
    theirs = Side(field=["BS09-062", spirit("W", "ice wall red", exhausted=True)])
    assert len(Story(Side(hand=[magic("M", "main: draw 1")]), theirs).use("M").a.hand) == 1


def test_q22171_a_depleted_spirit_is_not_brought_back():
    drain = magic("M", "main: move all cores from 1 opposing spirit to the reserve")
    story = Story(Side(hand=[drain]), Side(field=["BS09-063", real("BS02-053", cores=2)]))
    assert story.use("M").b.trash == ["BS02-053"]


def test_q22174_the_workshops_own_core_may_pay():
    ours = Side(field=[real("BS09-065", level=2)], trash=[nexus("N", color="green", cost=1)])
    assert "N" in Story(ours).end_turn(A.accepts, A.pays_from("BS09-065")).a.field


@pytest.mark.parametrize(("armor", "usable"), [("armor red", True), ("armor purple", False)])
def test_q24805_it_cannot_be_used_if_no_opposing_core_can_go(armor, usable):
    story = Story(
        Side(field=[spirit("X")], hand=["BS09-070"], reserve=3), Side(field=[spirit("Y", armor)])
    )
    assert ("use BS09-070 flash" in story.moves) == usable


def test_q24807_it_cannot_be_used_without_a_core_on_a_spirit_of_yours():
    story = Story(Side(hand=["BS09-070"], reserve=3), Side(field=[spirit("Y")]))
    assert "use BS09-070 flash" not in story.moves


def asking(color):
    return spirit(color, cost=3, marks=f"{color} {color}")


def test_q2611_an_added_symbol_follows_its_spirits_colours():
    side = Side(
        field=[real("BS09-005", level=2)],
        hand=["BS03-121", asking("red"), asking("blue")],
        reserve=9,
    )
    story = Story(side).use("BS03-121").arrange({"BS09-005": 1})
    assert (story.due("red"), story.due("blue")) == (1, 3)
    assert story.arrange({"BS09-005": 2}).due("blue") == 1


def test_q2625_an_added_symbol_serves_for_both_colours_of_its_spirit():
    side = Side(field=["BS09-010"], hand=["BS03-121", asking("purple"), asking("red")], reserve=9)
    story = Story(side).use("BS03-121")
    assert (story.due("purple"), story.due("red")) == (1, 1)


def test_q2731_three_nexuses_deployed_together_bring_one_core():
    side = Side(
        field=[real("BS09-050", level=2)], hand=["BS03-148"], trash=[nexus("N")] * 3, reserve=5
    )
    story = Story(side).use("BS03-148", timing="main")
    assert (story.a.field.count("N"), story["BS09-050"].cores) == (3, 5)


@pytest.mark.parametrize(("allies", "trash"), [([], []), ([spirit("W", color="purple")], ["Y"])])
def test_q24811_one_spirit_of_both_colours_is_not_a_red_and_a_purple_spirit(allies, trash):
    side = Side(field=[spirit("X", color="red purple"), *allies], hand=["BS09-072"], reserve=7)
    story = Story(side, Side(field=[spirit("Y", exhausted=True)]))
    if "use BS09-072 flash" in story.moves:
        story.use("BS09-072")
    assert story.b.trash == trash
