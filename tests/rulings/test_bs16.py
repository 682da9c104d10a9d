"""Official rulings on the cards of BS16, each named for its Q number."""

import pytest
from stock_stories import destroying_own, flash
from story import A, B, Side, Story, brave, magic, nexus, real, spirit


def test_q3639_piledraco_ends_the_mill_and_destroys_the_miller():
    story = Story(
        Side(field=[spirit("X", "main: mill 3 from opposing deck")]), Side(deck=["BS16-002"])
    )
    story.use("X")
    assert (story.a.trash, story.b.trash) == (["X"], ["BS16-002"])


def test_q3641_red_armor_saves_the_miller_but_the_mill_ends():
    x = spirit("X", "armor red", "main: mill 3 from opposing deck")
    story = Story(Side(field=[x]), Side(deck=["BS16-002"])).use("X")
    assert (story.a.field, story.b.trash) == (["X"], ["BS16-002"])


def test_q3645_red_symbols_leave_a_spirit_white():
    field = [real("BS16-005", level=2), spirit("X", color="white", families=["Supreme Hero"])]
    story = Story(Side(field=field, hand=[spirit("W")]), Side(field=[spirit("Y")]))
    story.attack("X").use("BS16-005", A.picks("X"))
    assert (story["X"].symbols, story["X"].colors) == ("red red", "white")


def test_q3647_it_destroys_though_the_price_drops_its_level():
    story = Story(Side(field=[real("BS16-006", level=2)]), Side(field=[spirit("Y")]))
    story.attack("BS16-006").use("BS16-006")
    assert (story["BS16-006"].level, story.b.trash) == (1, ["Y"])


def test_q3651_all_three_cards_are_revealed():
    story = Story(Side(hand=["BS16-007"], deck=["BS16-074", spirit("X"), spirit("W")], reserve=6))
    story.play("BS16-007", A.accepts, A.picks("X", among="W X"))
    assert (story.a.hand, sorted(story.a.deck[-2:])) == (["BS16-074"], ["W", "X"])


def test_q3665_a_hand_above_three_loses_nothing():
    story = Story(Side(hand=["BS16-015", *[spirit("X")] * 4], reserve=5))
    assert story.play("BS16-015").a.hand == ["X"] * 4


def test_q3667_it_counts_itself_on_summon():
    story = Story(Side(hand=["BS16-017"], reserve=7), Side(field=[spirit("Y", cores=3)]))
    assert (story.play("BS16-017")["Y"].cores, story.b.reserve) == (2, 1)


@pytest.mark.parametrize(("color", "field"), [("purple", ["BS16-018"]), ("red", [])])
def test_q3671_only_its_owners_purple_spirit_summons_it(color, field):
    story = Story(
        Side(field=[spirit("X", color="purple")], hand=[flash("destroy all spirits")]),
        Side(field=[spirit("Y", color=color)], burst="BS16-018"),
    )
    assert story.use("M", B.accepts).b.field == field


def test_q3674_the_rest_is_paid_in_cores():
    ours = Side(
        field=["BS16-021", spirit("X")], hand=[spirit("S", "high speed", cost=3)], reserve=2
    )
    story = Story(ours).attack("X").play("S")
    assert (story.a.spent, story["BS16-021"].exhausted) == (1, True)


def test_q3675_two_copies_pay_4():
    field = ["BS16-021", "BS16-021", spirit("X")]
    story = Story(Side(field=field, hand=[spirit("S", "high speed", cost=4)], reserve=1))
    assert story.attack("X").play("S").a.spent == 0


def test_q3691_its_own_win_earns_a_core():
    story = Story(Side(field=[spirit("X")]), Side(field=["BS16-029"]))
    assert story.battle("X", blocker="BS16-029")["BS16-029"].cores == 2


def test_q3705_its_own_destruction_draws():
    story = Story(Side(hand=[flash("destroy 1 opposing spirit")]), Side(field=["BS16-038"]))
    assert story.use("M").b.hand == ["Filler"]


def test_q3707_a_depleted_magician_draws_nothing():
    story = Story(
        Side(hand=[flash("move all cores from 1 opposing red spirit to opposing reserve")]),
        Side(field=["BS16-038", spirit("Y", families=["Magician"])]),
    )
    assert (story.use("M").b.trash, story.b.hand) == (["Y"], [])


@pytest.mark.parametrize(("level", "bp"), [(1, 1000), (2, 2000)])
def test_q3711_a_level_2_nexus_keeps_all_its_effects(level, bp):
    banner = nexus("N", "lv1-2: all your spirits get +1000 bp", levels=(0, 1), level=level)
    story = Story(Side(field=["BS16-041"]), Side(field=[banner, spirit("Y")]))
    assert story.passes()["Y"].bp == bp


def test_q3725_three_opposing_cards_give_3000_bp():
    story = Story(Side(field=["BS16-049"]), Side(hand=[spirit("Y")] * 3)).battle("BS16-049")
    assert story.windows[0]["BS16-049"].bp == 3000 + 3000


def test_q3727_the_core_comes_only_from_its_own_end_step_effect():
    field = [real("BS16-050", level=2), nexus("N"), nexus("O", color="blue")]
    story = Story(Side(field=field, hand=[flash("destroy all red nexuses")])).use("M")
    assert story.a.reserve == 0
    assert (story.end_turn(A.accepts).a.reserve, story.a.field) == (1, ["BS16-050"])


def test_q20167_the_nexus_falls_with_no_card_to_take_back():
    story = Story(Side(field=[spirit("H", cost=4, brave="BS16-055")]), Side(field=[nexus("N")]))
    assert story.battle("H").b.trash == ["N"]


def test_q20171_a_spirit_drained_of_its_cores_is_depleted():
    story = Story(
        Side(hand=["BS16-056"], reserve=8),
        Side(field=[spirit("Y", "when this is destroyed: draw 1")]),
    )
    assert (story.play("BS16-056").b.trash, story.b.hand) == (["Y"], [])


def test_q20185_it_may_deploy_a_nexus_that_was_already_in_the_trash():
    story = Story(Side(hand=["BS16-060"], trash=[nexus("N", cost=5)], reserve=8))
    assert story.play("BS16-060", A.accepts).a.field == ["BS16-060", "N"]


def test_q20187_a_mill_of_five_may_be_bought_against_a_deck_of_four():
    field = [spirit("H", families=["Supreme Hero"], brave="BS16-060"), nexus("N", cost=5)]
    story = Story(Side(field=field), Side(field=[spirit("Y")], deck_size=4))
    assert story.attack("H", A.accepts).b.deck == []


def test_q22378_the_island_raises_a_total_and_stacks():
    hand = [flash("destroy any number of opposing spirits totalling bp <= 3000")]
    story = Story(Side(field=["BS16-061"] * 2, hand=hand), Side(field=[spirit("Y", bp=5000)]))
    assert story.use("M", A.picks("Y")).b.trash == ["Y"]


def test_q22379_the_island_does_not_shift_an_equal_bp():
    hand = [flash("destroy all opposing spirits with bp = 3000")]
    foes = [spirit("Y", bp=3000), spirit("Z", bp=4000)]
    assert Story(Side(field=["BS16-061"], hand=hand), Side(field=foes)).use("M").b.trash == ["Y"]


def test_q22380_the_island_does_not_help_a_braves_summon_effect():
    hand = [brave("V", "when this is summoned: destroy 1 opposing spirit with bp <= 3000")]
    story = Story(
        Side(field=["BS16-061"], hand=hand, reserve=1), Side(field=[spirit("Y", bp=4000)])
    )
    assert story.play("V").b.field == ["Y"]


def test_q22385_with_an_empty_deck_the_discard_cannot_be_paid():
    side = Side(
        field=[real("BS16-063", level=2)], hand=[spirit("X", families=["Zombie"])], deck_size=0
    )
    assert Story(side).end_turn().a.hand == ["X"]


def test_q22387_a_pair_that_costs_6_does_not_return():
    host = spirit("H", "when this is summoned: draw 1", cost=3, brave=brave("V", cost=3))
    story = destroying_own(real("BS16-064", level=2), host).use("M", A.drops_brave)
    assert (story.a.hand, "H" in story.a.trash) == ([], True)


def test_q22392_two_towers_ask_4():
    ours = Side(hand=[magic("P", "burst after your life rises: draw 1")], reserve=4)
    assert Story(ours, Side(field=[real("BS16-067", level=2)] * 2)).set("P").a.spent == 4


def test_q25025_the_flash_follows_a_burst_whose_test_failed():
    side = Side(field=[spirit("Y", exhausted=True)], hand=["BS10-022"], burst="BS16-078", reserve=4)
    story = Story(Side(field=[spirit("X")]), side).battle("X", B.accepts, B.accepts)
    assert (story.b.field, story["Y"].bp) == (["Y"], 3000)


def test_q25027_a_spirit_with_the_colour_among_others_cannot_block():
    story = Story(
        Side(field=[spirit("X", "ice wall red")], hand=["BS16-079"], reserve=3),
        Side(field=["BSC05-007", spirit("Y", color="white")]),
    )
    assert story.use("BS16-079", timing="main").attack("X").moves == ["pass", "block Y"]


def test_q3747_an_opponent_with_no_spirit_loses_life_for_not_attacking():
    assert Story(Side(), Side(field=["BS16-X04"])).end_turn().a.life == 4


def test_q3751_it_counts_itself_among_six_magicians():
    magicians = [spirit(name, families=["Magician"]) for name in "PQRST"]
    story = Story(Side(field=magicians, hand=["BS16-X05"], reserve=8), Side(field=[spirit("Y")]))
    assert story.play("BS16-X05").b.deck[0] == "Y"
