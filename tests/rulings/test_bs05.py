"""A random sample of the official rulings on BS05, each named for its Q number."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, magic, nexus, real, spirit


def test_q2085_an_added_symbol_counts_towards_two_symbols():
    story = Story(
        Side(field=["BS05-008", spirit("X"), spirit("W")], hand=["BS03-121"], reserve=5),
        Side(field=[spirit("Y", bp=9000)]),
    )
    story.use("BS03-121", A.picks("X")).battle("BS05-008", blocker="Y")
    assert (story["X"].bp, story["W"].bp) == (6000, 1000)


def test_q2087_an_effect_for_two_spirits_works_on_one():
    story = Story(Side(field=["BS05-013"]), Side(field=[spirit("Y", bp=5000, cores=3)]))
    assert (story.battle("BS05-013", blocker="Y")["Y"].cores, story.b.spent) == (1, 2)


@pytest.mark.parametrize(("attacker", "cores"), [("BS04-031", 4), ("BS05-026", 1)])
def test_q2105_two_knights_grant_the_emperor_their_effect_twice(attacker, cores):
    story = Story(Side(field=["BS04-031", *[real("BS05-026", level=2)] * 2]))
    assert story.battle(attacker).a.reserve == cores


def test_q2111_a_knight_is_exhausted_in_place_of_tribute():
    story = Story(Side(field=["BS05-034"], hand=["BS04-044"], reserve=6)).play(
        "BS04-044", A.picks("BS05-034")
    )
    assert (story["BS05-034"].cores, story["BS05-034"].exhausted) == (1, True)
    assert "BS04-044" in story.a.field


def test_q2125_shesas_counts_twice_towards_a_total():
    hand = [flash("if number of your spirits >= 3, draw 1")]
    story = Story(Side(field=[real("BS05-038", level=2), spirit("X")], hand=hand))
    assert story.use("M").a.hand == ["Filler"]


def test_q2127_shesas_counts_once_for_each():
    hand = [flash("draw (number of your spirits)")]
    assert len(Story(Side(field=[real("BS05-038", level=2)], hand=hand)).use("M").a.hand) == 1


def test_q2131_a_spirit_destroyed_at_the_same_time_is_still_on_the_field():
    foes = Side(field=[real("BS05-040", level=2), "BS05-045"])
    story = Story(Side(hand=[magic("M", "main: destroy all spirits")]), foes).use("M")
    assert (story.b.hand, story.b.trash) == (["BS05-040"], ["BS05-045"])


def test_q2142_one_awakening_mixes_spirits_and_the_reserve():
    field = [real("BS05-048", level=2), spirit("X", "awaken")]
    story = Story(Side(field=field, reserve=1)).attack("X")
    assert story.use("X", A.counts(2), A.picks("BS05-048"), A.picks(None))["X"].cores == 3


def test_q2129_a_sweep_destroys_snowwhite_alone():
    b = Side(field=["BS05-040", spirit("Y", color="white", families=["Ice Princess"])])
    story = Story(Side(field=[spirit("X")], hand=["BS01-122"], reserve=6), b)
    assert (story.use("BS01-122", B.accepts).b.trash, story.a.field) == (["BS05-040"], ["X"])


def test_q22042_not_even_your_own_boost_reaches_a_battler():
    boost = magic("M", "flash: this turn, all your spirits get +2000 bp")
    a = Side(field=[real("BS05-060", level=2), spirit("X"), spirit("Z")], hand=[boost])
    story = Story(a, Side(field=[spirit("Y")])).attack("X").use("M")
    assert (story["X"].bp, story["Z"].bp) == (1000, 3000)


def test_q2145_the_level_1_attack_effect_spares_your_own():
    assert Story(Side(field=["BS05-050", spirit("X")])).battle("BS05-050").a.trash == []


def test_q2147_two_nexuses_mill_four():
    story = Story(Side(field=[real("BS05-051", level=2), nexus("N"), nexus("K")]))
    assert len(story.battle("BS05-051").b.trash) == 4


def test_q2151_the_knight_and_the_emperor_each_mill_in_battle():
    story = Story(Side(field=["BS04-073", real("BS05-053", level=2)]))
    assert len(story.battle("BS04-073").b.trash) == 5
    assert len(story.battle("BS05-053").b.trash) == 10


def test_q2165_armor_of_either_colour_stops_a_two_colour_spirit():
    foes = Side(field=[spirit("R", "armor red"), spirit("W", "armor white"), spirit("Y")])
    assert Story(Side(field=[real("BS05-X19", level=3)]), foes).attack("BS05-X19").b.trash == ["Y"]


def test_q2167_a_summon_effect_that_destroys_nothing_still_sets_off_a_burst():
    burst = magic("M", "burst after an opposing spirit resolves its summon effect: draw 1")
    side = Side(field=[spirit("X", cost=6)], hand=["BS05-X19"], reserve=9)
    story = Story(side, Side(field=[spirit("Y")], burst=burst))
    assert story.play("BS05-X19", A.picks(None), B.accepts).b.hand == ["Filler"]


def test_q2171_a_spirit_whose_cores_go_to_the_void_is_depleted():
    story = Story(
        Side(field=[real("BS05-X20", level=3)]), Side(field=[spirit("Y"), spirit("Z", cores=2)])
    )
    story.battle("BS05-X20", blocker="Y")
    assert sorted(story.b.trash) == ["Y", "Z"]


def test_q22045_any_one_of_the_listed_families_will_do():
    story = Story(Side(field=[spirit("X")]), Side(field=["BS05-063", "BS04-010"]))
    assert story.attack("X")["BS04-010"].bp == 6000


def test_q22047_the_attacker_refreshes_before_the_second_window():
    side = Side(field=[real("BS05-064", level=2), real("BS03-069", level=2)])
    story = Story(side, Side(field=[real("BS01-001", level=2)])).battle(
        "BS03-069", blocker="BS01-001"
    )
    assert [window["BS03-069"].exhausted for window in story.windows] == [True, False]


def test_q22051_the_reveal_may_be_declined():
    story = Story(Side(field=["BS05-066", spirit("X", color="blue")])).battle("X", A.declines)
    assert len(story.a.deck) == 20


def test_q24665_an_aimed_attack_may_pick_an_exhausted_spirit():
    side = Side(field=[real("BS01-013", level=2)], hand=["BS05-068"], reserve=3)
    story = Story(side, Side(field=[spirit("Y", bp=4000, exhausted=True)]))
    assert story.use("BS05-068", timing="main").battle("BS01-013", A.accepts).b.trash == ["Y"]


def test_q24667_one_revealed_spirit_is_summoned_and_the_other_discarded():
    story = Story(Side(hand=["BS05-069"], deck=["BS04-010", "BS04-020"], reserve=6))
    story.use("BS05-069", A.accepts, A.picks("BS04-020"), timing="main")
    assert (story.a.field, sorted(story.a.trash)) == (
        ["BS04-020"],
        ["BS04-010", "BS05-069", "Filler"],
    )


def test_q24671_a_borrowed_spirit_that_has_left_the_field_stays_where_it_is():
    side = Side(hand=["BS05-069"], deck=["BS04-010"], reserve=6)
    story = Story(side, Side(field=[spirit("Y", bp=9000)])).use(
        "BS05-069", A.accepts, timing="main"
    )
    assert "BS04-010" in story.battle("BS04-010", blocker="Y").end_turn().a.trash


def test_q24685_three_cards_serves_a_total_and_no_for_each():
    x = spirit(
        "X",
        "when this ends a battle: if number of your spirits >= 3, draw (number of your spirits)",
    )
    story = Story(Side(field=[x], hand=["BS05-079"], reserve=3)).attack("X").use("BS05-079")
    assert story.a.hand == ["Filler"]


@pytest.mark.parametrize(("donor", "bp"), [("BS03-063", 2000), ("X", 1000)])
def test_q24691_a_spirit_depleted_by_the_payment_is_not_counted(donor, bp):
    side = Side(field=[*["BS03-063"] * 3, spirit("X")], hand=["BS05-081"])
    story = Story(side, Side(field=["BS01-102", spirit("Y", color="purple")]))
    assert story.use("BS05-081", A.pays_from(donor), timing="main")["Y"].bp == bp


def test_q2091_an_attacker_alone_must_pick_itself():
    story = Story(Side(field=[real("BS05-016", level=3)]), Side(field=[spirit("Y")]))
    assert (story.battle("BS05-016").a.trash, story.b.trash) == (["BS05-016"], ["Y"])


@pytest.mark.parametrize(("allies", "exhausted"), [([], False), ([spirit("X")], True)])
def test_q24676_one_symbol_of_two_colours_is_not_symbols_of_two_colours(allies, exhausted):
    story = Story(
        Side(field=["BS09-001", *allies], hand=["BS05-074"], reserve=9), Side(field=[spirit("Y")])
    )
    if "use BS05-074 flash" in story.moves:
        story.use("BS05-074")
    assert story["Y"].exhausted == exhausted


def test_q24695_all_cores_to_the_void_leaves_the_soul_core_on_the_spirit():
    side = Side(
        field=[spirit("X", cost=5, cores=2)],
        hand=[spirit("H", "tribute cost >= 5 to the void")],
        reserve=1,
        soul="X",
    )
    story = Story(side, Side(reserve=1, soul="reserve")).play("H")
    assert (story.a.field, story["X"].cores, story.a.soul) == (["X", "H"], 1, "X")


def test_q2163_a_summon_effect_that_resolves_again_has_no_tribute():
    lord = spirit("X", cost=9, families=["Infernal Lord"])
    story = Story(Side(field=[lord], hand=["BS08-016", "BS02-107"], reserve=20))
    assert story.play("BS08-016").a.hand.count("Filler") == 3
    assert story.use("BS02-107", timing="main").a.hand.count("Filler") == 3 + 1
