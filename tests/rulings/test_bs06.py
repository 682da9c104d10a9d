"""A random sample of the official rulings on BS06, each named for its Q number."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, magic, nexus, real, spirit


def test_q2205_a_bonus_for_each_of_a_family_shrinks_when_one_goes():
    side = Side(field=[real("BS06-022", level=2), "BS06-013"])
    story = Story(side)
    assert story["BS06-022"].bp == 7000
    assert story.arrange({"BS06-013": 0})["BS06-022"].bp == 6000


def test_q2207_one_core_each_is_too_few_for_a_spirit_that_needs_two():
    story = Story(
        Side(hand=["BS06-023"], reserve=7), Side(field=["BS02-003", spirit("Y", cores=3)])
    )
    assert (story.play("BS06-023").b.trash, story["Y"].cores) == (["BS02-003"], 1)


def test_q2225_with_no_foe_to_exhaust_none_of_your_own_is():
    story = Story(Side(field=[real("BS06-036", level=3), spirit("X")])).battle("BS06-036")
    assert (story.b.life, story["X"].exhausted) == (4, False)


def test_q2227_a_blocker_refreshed_by_a_loss_of_life_blocks_again():
    story = Story(Side(field=[spirit("X"), spirit("W"), spirit("V")]), Side(field=["BS06-038"]))
    story.battle("X", blocker="BS06-038").battle("W").battle("V", blocker="BS06-038")
    assert story.a.trash == ["X", "V"]


def test_q2231_the_answer_to_a_magic_comes_after_its_effect():
    count = magic("M", "flash: draw (number of your spirits)", cost=4)
    story = Story(
        Side(field=[spirit("X")], hand=[count], reserve=4), Side(field=[real("BS06-042", level=2)])
    )
    assert story.attack("X").use("M").a.hand == ["Filler", "X"]


def test_q2265_a_mill_for_each_nexus_takes_what_is_left_of_a_short_deck():
    story = Story(Side(field=["BS06-065", nexus("N"), nexus("K")]), Side(deck_size=3))
    assert (len(story.battle("BS06-065").b.trash), story.b.deck) == (3, [])


def test_q2249_a_sweep_drawn_onto_a_spirit_too_strong_for_it_destroys_nothing():
    a = Side(field=["BS06-056", spirit("X", cost=2)])
    story = Story(a, Side(hand=["BS01-122"], reserve=6)).attack("X")
    assert story.use("BS01-122", A.accepts).a.trash == []


def test_q2245_you_pick_which_card_to_lay():
    a = Side(hand=["BS06-054", *(magic(name, "main: draw 1") for name in "MN")], reserve=4)
    assert Story(a).play("BS06-054", A.accepts, A.picks("N", among="M N")).a.beside == ["N"]


def test_q22085_magic_caught_from_a_mill_is_not_in_the_hand():
    b = Side(field=[real("BS06-085", level=2)], deck=[magic("M", "main: draw 1")])
    card = magic("N", "main: mill 1 from opposing deck; discard all cards in opposing hand")
    assert Story(Side(hand=[card]), b).use("N").b.beside == ["M"]


def test_q22087_a_sweep_of_nexuses_can_be_confined():
    story = Story(Side(field=["BS06-086"], hand=["BS01-120"], reserve=5), Side(field=[nexus("N")]))
    story.use("BS01-120", A.opts_for(1), timing="main")
    assert (story.a.field, story.b.field) == (["BS06-086"], [])


def test_q2247_nothing_is_laid_with_an_empty_deck():
    story = Story(Side(hand=["BS06-054", magic("M", "main: draw 1")], reserve=4, deck_size=0))
    assert story.play("BS06-054").a.hand == ["M"]


def test_q2267_four_nexuses_mill_no_more_than_the_cap():
    assert len(Story(Side(field=["BS06-065", *[nexus("N")] * 4])).battle("BS06-065").b.trash) == 4


def test_q2271_a_level_1_of_two_cores_cannot_arrive_with_one():
    story = Story(Side(hand=["BS06-069"], reserve=7)).play("BS06-069", A.places(2, between=(2, 3)))
    assert story["BS06-069"].level == 1


def test_q2285_with_an_empty_reserve_the_price_cannot_be_paid():
    field = [real("BS06-X23", level=3)]
    assert Story(Side(field=field)).battle("BS06-X23")["BS06-X23"].exhausted
    assert (
        not Story(Side(field=field, reserve=1)).battle("BS06-X23", A.accepts)["BS06-X23"].exhausted
    )


@pytest.mark.parametrize(("color", "trash"), [("purple", []), ("green", []), ("red", ["BS06-X24"])])
def test_q2287_the_armor_takes_the_colours_of_opposing_spirits_and_nexuses(color, trash):
    field = [spirit("X", color="purple"), nexus("N", color="green")]
    side = Side(field=field, hand=[magic("M", "main: destroy all spirits", color=color)])
    assert Story(side, Side(field=["BS06-X24"])).use("M").b.trash == trash


def test_q22065_one_discard_saves_all_that_were_destroyed_together():
    foes = Side(field=[real("BS06-076", level=2), "BS06-013", "BS06-020"], hand=[spirit("H")])
    story = Story(Side(hand=[magic("M", "main: destroy all spirits")]), foes).use("M", B.accepts)
    assert story.b.trash == ["H"]


def test_q22067_a_spirit_drained_of_its_last_core_is_depleted():
    story = Story(Side(field=[real("BS06-077", level=2), "BS06-013"]), Side(field=[spirit("Y")]))
    assert story.attack("BS06-013").b.trash == ["Y"]


def test_q22071_an_attacker_that_gives_up_its_last_core_is_depleted():
    story = Story(Side(field=[spirit("X")]), Side(field=[real("BS06-078", level=2)])).battle("X")
    assert (story.a.trash, story.a.spent, story.b.life) == (["X"], 1, 5)


def test_q24705_level_drain_leaves_exactly_the_lower_levels_cores():
    y = spirit("Y", levels={1: 1000, 3: 2000, 5: 3000}, cores=7)
    story = Story(Side(hand=["BS06-096"], reserve=3), Side(field=[y])).use("BS06-096")
    assert (story["Y"].cores, story.b.spent) == (3, 4)


def test_q24707_level_drain_takes_nothing_at_level_1():
    y = spirit("Y", levels={1: 1000, 3: 2000}, cores=2)
    story = Story(Side(hand=["BS06-096", flash("draw 1")], reserve=3), Side(field=[y]))
    assert story.use("BS06-096")["Y"].cores == 2


def test_q24711_the_opponent_must_pick_among_spirits_without_the_armor():
    foes = Side(field=["BS06-037", spirit("Y"), spirit("Z")])
    story = Story(Side(hand=["BS06-100"], reserve=4), foes).use("BS06-100")
    assert [story[name].exhausted for name in story.b.field] == [False, True, True]


def test_q24722_discontinue_stops_the_mill_that_turns_it_up():
    story = Story(Side(hand=[flash("mill 5 from opposing deck")]), Side(deck=["BS06-108"]))
    assert story.use("M").b.trash == ["BS06-108"]


def test_q24731_a_spirit_summoned_by_the_magic_has_its_summon_effect():
    story = Story(Side(field=[nexus("N")], hand=["BS06-111", "BS03-073"], reserve=4))
    assert story.use("BS06-111", timing="main").b.trash == ["Filler"]


def test_q24734_a_cap_of_15_becomes_25():
    field = [nexus(f"N{n}") for n in range(6)]
    story = Story(Side(field=field, hand=["BS06-113", "BS04-X16"], reserve=20), Side(deck_size=40))
    assert len(story.use("BS06-113", timing="main").play("BS04-X16").b.trash) == 25


def test_q24735_a_mill_with_no_cap_gains_nothing():
    story = Story(Side(field=[spirit("X", "demolish")], hand=["BS06-113"], reserve=6))
    assert len(story.use("BS06-113", timing="main").battle("X").b.trash) == 1
