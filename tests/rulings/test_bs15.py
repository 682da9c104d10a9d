"""Official rulings on the cards of BS15, each named for its Q number."""

import pytest
from stock_stories import destroying_own, flash
from story import A, B, Side, Story, brave, magic, nexus, real, spirit

IDLE_BURST = magic("P", "burst after your life rises: draw 1")
RED_AND_WHITE = "BSC05-007"
RED_AND_GREEN = "BSC05-004"
KAGUYA = "BS15-X05"


def life_taken_by_an_effect(guard):
    raider = spirit(
        "X", "when this is summoned: move 2 cores from opposing life to opposing reserve"
    )
    story = Story(Side(hand=[raider], reserve=1), Side(field=[guard], burst=IDLE_BURST))
    return 5 - story.play("X").b.life


def test_q3467_the_burst_summons_it_with_nothing_to_destroy():
    story = Story(Side(field=[spirit("X", cores=2)]), Side(burst="BS15-004")).battle("X", B.accepts)
    assert (story.a.field, story.b.field) == (["X"], ["BS15-004"])


def test_q3471_a_spirits_effect_takes_only_one_life():
    assert life_taken_by_an_effect("BS15-005") == 1


def test_q3487_a_spirit_drained_of_its_cores_is_depleted():
    story = destroying_own("BS15-013", foes=[spirit("Y", "when this is destroyed: draw 1")]).use(
        "M"
    )
    assert (story.b.trash, story.b.hand) == (["Y"], [])


def test_q3491_a_spirits_effect_takes_only_one_life():
    assert life_taken_by_an_effect("BS15-014") == 1


def test_q3496_a_nexus_with_no_core_is_depleted():
    story = Story(Side(field=["BS15-015"], reserve=1), Side(field=[nexus("N")]))
    assert story.arrange({"BS15-015": 2}).b.trash == ["N"]


def test_q3498_deploying_takes_a_core():
    story = Story(Side(hand=[nexus("N")], reserve=1), Side(field=[real("BS15-015", level=2)]))
    assert story.play("N")["N"].cores == 1


def test_q3505_with_no_cores_to_move_the_burst_cannot_be_discarded():
    story = Story(Side(hand=["BS15-016"], burst=IDLE_BURST, reserve=7))
    assert story.play("BS15-016").a.burst == "P"


def test_q3507_a_summon_by_burst_fires_its_summon_effect():
    side = Side(
        field=[spirit("Y")],
        hand=[spirit("Z", cost=9)] * 5,
        trash=[spirit("Ghost", "immortality cost = 9")],
        burst="BS15-017",
        reserve=1,
    )
    story = Story(Side(hand=[flash("destroy 1 opposing spirit")]), side)
    assert story.use("M", B.accepts, B.accepts).b.field == ["BS15-017", "Ghost"]


def test_q3525_life_sent_to_the_void_is_a_second_loss():
    story = Story(Side(field=["BS15-027"]), Side(field=["BS01-107"]))
    story.battle("BS15-027", A.resolves("BS15-027"))
    assert (story.b.life, len(story.b.hand)) == (3, 2)


def test_q3527_it_is_decided_before_the_first_card_and_for_that_mill_only():
    x = spirit("X", "main: mill 3 from opposing deck")
    story = Story(Side(field=[x]), Side(field=[real("BS15-028", level=2)])).use("X", B.accepts)
    assert story.questions[0].b.trash == story.b.trash == []
    assert len(story.use("X").b.trash) == 3


def test_q3562_aratron_is_no_use_against_yellow_armor():
    x = spirit("X", "armor yellow", "main: mill 3 from opposing deck")
    assert (
        len(Story(Side(field=[x]), Side(field=[real("BS15-042", level=2)])).use("X").b.trash) == 3
    )


def test_q3565_any_yellow_spirit_card_keeps_it():
    story = destroying_own(real("BS15-043", level=2), deck=[spirit("X", color="yellow")]).use("M")
    assert (story.a.field, story.a.hand) == (["BS15-043"], [])


def test_q22370_the_opponent_cannot_pay_by_milling_five_of_their_own():
    card = magic("M", "main: by milling 5 from your deck, draw 1")
    assert Story(Side(hand=[card]), Side(field=["BS15-069"])).moves == ["pass"]


def test_q3571_a_blocked_attacker_treated_as_unblocked_takes_life():
    story = Story(
        Side(field=["BS15-045", spirit("X", "sacred life", cores=2)]), Side(field=[spirit("Y")])
    )
    assert story.battle("X", A.accepts, blocker="Y").b.life == 4


def test_q3591_a_summon_effect_resolves_though_it_neither_draws_nor_discards():
    burst = magic(
        "P", "burst after an opposing brave resolves its summon effect: mill 1 from your deck"
    )
    story = Story(
        Side(hand=["BS12-060", spirit("X"), spirit("W")], reserve=6),
        Side(field=["BS15-052"], burst=burst),
    )
    story.play("BS12-060", B.accepts)
    assert (story.a.hand, story.b.burst) == (["X", "W"], None)


def test_q3607_from_the_trash_it_costs_7_without_a_burst():
    story = Story(
        Side(field=[spirit("X", families=["Nightling"])], trash=["BS15-X02"], reserve=12),
        Side(field=[spirit("Y", bp=5000, cores=2)]),
    )
    assert story.battle("X", A.accepts, blocker="Y").a.spent == 7


def test_q3608_armor_counts_only_once_it_has_arrived():
    ours = Side(hand=[spirit("X", "armor purple")], reserve=2)
    story = Story(ours, Side(field=["BS15-X02"])).play("X")
    assert story["X"].cores == 2
    assert story.arrange({"X": 1}).a.field == ["X"]


def test_q3611_a_spirit_that_keeps_its_level_1_cores_is_depleted_all_the_same():
    keeper = nexus("N", "all your spirits always keep at least (lv1 cores of itself) cores")
    ours = Side(hand=["BS15-X02"], reserve=12)
    assert Story(ours, Side(field=[keeper, spirit("Y")])).play("BS15-X02").b.trash == ["Y"]


def test_q3612_a_summon_needs_the_extra_core():
    ours = Side(hand=[spirit("X"), brave("V")], reserve=1)
    assert Story(ours, Side(field=["BS15-X02"])).moves == ["pass"]


def test_q3614_its_arrival_depletes_by_the_opponents_effect():
    watcher = nexus("N", "when your spirit is depleted by the opponent: draw 1")
    story = Story(Side(hand=["BS15-X02"], reserve=12), Side(field=[watcher, spirit("Y")]))
    assert len(story.play("BS15-X02").b.hand) == 1


def test_q3615_ones_own_payment_does_not_deplete_by_the_opponent():
    watcher = nexus("N", "when your spirit is depleted by the opponent: draw 1")
    ours = Side(field=[watcher, spirit("Y", cores=2)], hand=[nexus("Z", cost=1)])
    story = Story(ours, Side(field=["BS15-X02"])).play("Z", A.pays_from("Y"))
    assert (story.a.trash, story.a.hand) == (["Y"], [])


def test_q3630_an_earlier_bonus_adds_to_a_set_bp():
    side = Side(
        field=[spirit("X", bp=9000)], hand=[flash("this turn, all your spirits get +3000 bp")]
    )
    story = Story(side, Side(field=[KAGUYA], reserve=2))
    assert story.use("M").attack("X").use(KAGUYA)["X"].bp == 5000


def test_q22360_a_colorless_spirits_symbol_reduces_nothing():
    hand = [magic("M", "flash: draw 1", cost=2, marks="purple purple"), spirit("Z")]
    story = Story(Side(field=["BS15-064", spirit("X", color="purple")], hand=hand, reserve=1))
    assert story.attack("X", A.accepts, A.picks("Z")).due("M") == 1


def test_q22367_it_refreshes_though_the_price_drops_its_level():
    story = Story(
        Side(hand=[flash("draw 1")]),
        Side(field=[real("BS15-067", level=2), spirit("Y", "ice wall red")]),
    )
    story.use("M", B.picks("Y"), B.accepts)
    assert (story["BS15-067"].level, story["Y"].exhausted) == (1, False)


def test_q22371_more_marks_than_cost_make_it_free_and_no_less():
    card = flash("draw 1", cost=1, marks="yellow")
    story = Story(
        Side(field=["BS15-070", spirit("X", color="yellow")], hand=[card]),
        Side(field=[RED_AND_WHITE]),
    )
    assert story.attack("X").due("M") == 0
    assert (story.use("M").a.reserve, story.a.spent) == (0, 0)


def test_q24985_armored_cores_count_and_do_not_move():
    foe = Side(field=[spirit("Y", "armor purple", cores=5)], reserve=1, spent=1)
    story = Story(Side(hand=["BS15-075"], reserve=3), foe).use("BS15-075", timing="main")
    assert (story["Y"].cores, story.b.reserve, story.b.spent) == (5, 0, 0)


def test_q24991_one_of_two_copies_returns_from_the_trash():
    story = Story(Side(trash=["BS15-077"] * 2)).end_turn(A.resolves("BS15-077"))
    assert story.a.hand == ["BS15-077"]


def test_q25005_one_spirit_of_two_colours_counts_as_two_colours():
    side = Side(field=[spirit("X"), spirit("W", color="yellow")], hand=["BS15-082"], reserve=7)
    story = Story(side, Side(field=[RED_AND_WHITE])).use("BS15-082")
    assert story.passes().moves == ["pass", "attack W"]


def test_q25007_the_bar_stays_once_the_opponent_is_down_to_one_colour():
    hand = ["BS15-082", flash("destroy 1 opposing blue spirit")]
    story = Story(
        Side(field=[spirit("W", color="yellow")], hand=hand, reserve=7),
        Side(field=[spirit("Y"), spirit("Z", color="blue")]),
    )
    story.use("BS15-082").use("M").attack("W")
    assert (story.b.field, story.b.life) == (["Y"], 4)


@pytest.mark.parametrize(("ally", "hand"), [("BS10-031", ["BS15-030"]), (RED_AND_WHITE, [])])
def test_q3531_a_red_and_white_ally_spoils_only_white(ally, hand):
    story = Story(
        Side(hand=[flash("destroy all opposing lv2 spirits")]),
        Side(field=[real("BS15-030", level=2), ally]),
    )
    assert story.use("M").b.hand == hand


def test_q3547_of_two_set_costs_the_lower_may_be_taken():
    story = Story(Side(field=["BS06-046"], hand=["BS15-036"], burst=IDLE_BURST))
    assert story.due("BS15-036") == 6 - 1


def test_q3551_a_symbol_of_two_colours_fills_one_mark():
    marks = {"X": "yellow", "W": "red", "U": "yellow red"}
    hand = [spirit(name, cost=9, marks=colors) for name, colors in marks.items()]
    story = Story(
        Side(hand=["BS15-038", *hand], reserve=3), Side(field=[spirit("Y", color="blue")])
    )
    story.play("BS15-038", A.accepts, A.names("red"))
    assert [story.due(name) for name in marks] == [8] * 3


def test_q3567_the_burst_that_it_discards_cannot_be_taken_back():
    story = Story(Side(field=["BS15-044"], burst="BS14-107", trash=["BS14-110"]))
    assert story.battle("BS15-044", A.accepts).a.hand == ["BS14-110"]


def test_q3631_a_set_bp_replaces_the_braves_bonus():
    story = Story(
        Side(field=[spirit("H", bp=9000, brave=brave("V", bonus=3000))]),
        Side(field=[KAGUYA], reserve=2),
    )
    assert story.attack("H").use(KAGUYA)["H"].bp == 2000


def test_q3632_a_brave_combined_afterwards_adds_nothing_to_a_set_bp():
    story = Story(
        Side(field=[spirit("H", bp=9000, cost=4)], hand=["BS11-053"], reserve=4),
        Side(field=[KAGUYA], reserve=2),
    )
    story.attack("H").use(KAGUYA).play("BS11-053")
    assert (story["H"].brave, story["H"].bp) == ("BS11-053", 2000)


@pytest.mark.parametrize(("ally", "exhausted"), [("BS10-022", False), (RED_AND_GREEN, True)])
def test_q22365_a_red_and_green_ally_spoils_only_green(ally, exhausted):
    story = Story(
        Side(field=["BS15-066", ally, spirit("X", color="green", bp=5000)]),
        Side(field=[spirit("Y")]),
    )
    assert story.battle("X", blocker="Y")["X"].exhausted == exhausted


def test_q25006_a_red_and_yellow_spirit_is_not_yellow_enough():
    field = [spirit("X", color="red yellow"), spirit("W", color="yellow")]
    story = Story(
        Side(field=field, hand=["BS15-082"], reserve=7), Side(field=[spirit("Y", color="red blue")])
    )
    assert story.use("BS15-082").passes().moves == ["pass", "attack W"]


@pytest.mark.parametrize(("answer", "milled"), [(B.keeps_brave, 4), (B.drops_brave, 7)])
def test_q25014_the_destroyed_spirits_cost_leaves_out_a_kept_brave(answer, milled):
    burst = magic(
        "P", "burst after your spirit is destroyed: mill (cost of that) from opposing deck"
    )
    host = spirit("Y", cost=4, brave=brave("V", cost=3))
    story = Story(Side(hand=[flash("destroy 1 opposing spirit")]), Side(field=[host], burst=burst))
    assert 20 - len(story.use("M", answer, B.accepts).a.deck) == milled
