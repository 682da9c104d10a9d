"""A random sample of the official rulings on BS08, each named for its Q number."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, magic, nexus, real, spirit


def test_q2445_an_exhausted_stand_in_is_a_real_tribute():
    story = Story(Side(field=[real("BS08-003", exhausted=True)], hand=["BS08-009"], reserve=7))
    assert story.play("BS08-009").a.trash == ["BS08-003"]


def test_q2447_counting_as_level_3_needs_no_more_cores():
    tyrant = Story(Side(field=["BS08-004"]))["BS08-004"]
    assert (tyrant.cores, tyrant.level) == (1, 3)


def test_q2451_a_third_spirit_lowers_the_level_in_mid_battle():
    story = Story(Side(field=["BS08-004", spirit("X")], hand=["BS02-026"], reserve=2))
    assert story.attack("BS08-004")["BS08-004"].level == 3
    assert story.play("BS02-026")["BS08-004"].level == 1


@pytest.mark.parametrize(
    ("card", "trash"), [(spirit("H", cost=9), ["H"]), (nexus("H", cost=9), [])]
)
def test_q2467_only_a_spirit_card_is_taken_from_the_hand(card, trash):
    story = Story(Side(field=["BS02-005"], hand=["BS08-009"], reserve=7), Side(hand=[card]))
    assert story.play("BS08-009").b.trash == trash


def test_q2471_an_exhausted_stand_in_is_a_real_tribute():
    story = Story(Side(field=[real("BS08-012", exhausted=True)], hand=["BS08-018"], reserve=7))
    assert story.play("BS08-018").a.trash == ["BS08-012"]


def test_q2485_a_stand_in_must_meet_the_tributes_cost():
    moves = Story(Side(field=["BS08-021"], hand=["BS04-031", "BS08-027"], reserve=9)).moves
    assert ("play BS04-031" in moves, "play BS08-027" in moves) == (False, True)


def test_q2487_the_opponent_must_pick_among_spirits_without_the_armor():
    story = Story(
        Side(field=[spirit("X"), "BS06-037", spirit("W")]), Side(field=[real("BS08-021", level=2)])
    )
    story.attack("X")
    assert (story["BS06-037"].exhausted, story["W"].exhausted) == (False, True)


def test_q2491_a_raised_windstorm_counts_as_the_spirit_arrives():
    story = Story(Side(field=["BS06-080"], hand=["BS08-023"], reserve=7)).play(
        "BS08-023", A.places(4)
    )
    assert story["BS08-023"].cores + story.a.reserve == 6


def test_q2511_a_cost_3_spirit_is_a_tribute_of_cost_6():
    story = Story(Side(field=["BS08-031"], hand=["BS08-X32"], reserve=8)).play("BS08-X32")
    assert story.a.field == ["BS08-X32"]


def test_q2525_a_win_takes_life_in_a_block_only():
    wolf, prey = Side(field=[real("BS08-036", level=3)]), Side(field=[spirit("Y")])
    assert Story(wolf, prey).battle("BS08-036", blocker="Y").b.life == 5
    assert Story(prey, wolf).battle("Y", blocker="BS08-036").a.life == 4


def test_q24789_the_copy_is_yellow():
    a = Side(field=[spirit("X")], hand=["BS08-080"], reserve=4)
    card = magic("M", "flash: destroy 1 opposing spirit")
    story = Story(a, Side(field=[spirit("Y", "armor red")], hand=[card])).attack("X").use("M")
    assert story.use("BS08-080", A.accepts).b.field == []


def test_q24791_a_magic_used_by_an_effect_is_not_copied():
    a = Side(field=[spirit("X")], hand=["BS08-080"], reserve=4)
    user = spirit("Y", "flash: use 1 magic card in your hand for free")
    story = Story(a, Side(field=[user], hand=[magic("M", "flash: draw 1")])).attack("X")
    assert story.use("Y").decision == "B block"


def test_q2527_three_copies_all_come_from_the_hand_on_one_loss_of_life():
    story = Story(Side(field=[spirit("X")]), Side(hand=["BS08-038"] * 3, reserve=2))
    story.battle("X", *[A.resolves("BS08-038"), B.accepts] * 2, B.accepts)
    assert story.b.field == ["BS08-038"] * 3


def test_q2531_an_exhausted_stand_in_is_a_real_tribute():
    story = Story(Side(field=[real("BS08-039", exhausted=True)], hand=["BS08-045"], reserve=7))
    assert story.play("BS08-045").a.trash == ["BS08-039"]


def test_q2545_a_spirit_counts_itself_among_those_of_its_name():
    assert Story(Side(field=[real("BS08-044", level=2)]))["BS08-044"].bp == 7000


def test_q2551_taking_a_card_from_the_trash_is_no_draw():
    story = Story(Side(hand=["BS07-069"], trash=[spirit("X")], reserve=4), Side(field=["BS08-047"]))
    assert story.use("BS07-069", timing="main").a.hand == ["X"]


def test_q2571_two_revealed_copies_are_both_summoned():
    story = Story(Side(hand=["BS08-X29"], deck=["BS04-X13"] * 2, reserve=10))
    assert story.play("BS08-X29", A.accepts).a.field == ["BS08-X29", "BS04-X13", "BS04-X13"]


def test_q2585_a_price_that_costs_the_level_still_buys_the_effect():
    story = Story(Side(field=[real("BS08-X31", level=2)])).battle("BS08-X31", A.accepts)
    assert (story["BS08-X31"].level, story["BS08-X31"].exhausted) == (1, False)


def test_q2591_a_magic_used_from_the_trash_is_paid_for():
    spell = magic("M", "flash: draw 1", color="yellow", cost=3)
    story = Story(Side(field=[real("BS08-X33", level=2)], trash=[spell], reserve=3))
    story.attack("BS08-X33").use("BS08-X33")
    assert (story.a.hand, story.a.spent) == (["Filler"], 3)


@pytest.mark.parametrize(
    ("before", "answers", "trash"), [([], [A.picks("Z")], ["Z", "Y"]), (["W"], [], ["Y"])]
)
def test_q22131_the_first_attack_is_the_first_of_any_spirit(before, answers, trash):
    story = Story(
        Side(field=["BS08-056", "BS06-003", spirit("W")]), Side(field=[spirit("Y"), spirit("Z")])
    )
    for name in before:
        story.battle(name)
    assert story.battle("BS06-003", *answers, blocker="Y").b.trash == trash


def test_q22147_a_depleted_spirit_is_not_brought_back():
    drain = magic("M", "flash: move 1 core from 1 opposing spirit to the reserve")
    story = Story(
        Side(field=[spirit("X")], hand=[drain]), Side(field=[real("BS08-063", level=2), "BS02-056"])
    )
    assert story.attack("X").use("M").b.trash == ["BS02-056"]


def test_q22149_the_calibur_stops_demolish():
    x = spirit("X", "demolish", levels={1: 1000, 2: 2000, 3: 3000}, cores=3)
    story = Story(Side(field=[x]), Side(deck=["BS08-064"])).battle("X")
    assert (story.b.field, story.b.trash) == (["BS08-064"], [])


def test_q22151_the_calibur_cancels_the_mill_alone():
    x = spirit("X", "main: mill 3 from opposing deck; draw 1")
    story = Story(Side(field=[x]), Side(field=[real("BS08-064", level=2)])).use("X", B.accepts)
    assert (story.b.trash, story.b.life, story.a.hand) == ([], 4, ["Filler"])


def test_q24765_your_own_destroyed_spirits_draw_as_well():
    story = Story(
        Side(field=["BS04-010", spirit("X")], hand=["BS08-067"], reserve=1),
        Side(field=[spirit("Y")]),
    )
    assert len(story.use("BS08-067", timing="main").battle("BS04-010").a.hand) == 2


def test_q24770_no_more_cards_than_the_cost():
    hand = ["BS08-071", spirit("X", cost=1), spirit("Y"), spirit("Z")]
    story = Story(Side(hand=hand, reserve=6)).use("BS08-071", timing="main")
    assert story.play("X", A.counts(1, (0, 1)), A.picks("Y")).a.hand == ["Z"]


def test_q24771_it_serves_for_one_summon():
    hand = ["BS08-071", spirit("X", cost=1), spirit("Y", cost=1), spirit("Z"), spirit("W")]
    story = Story(Side(hand=hand, reserve=7)).use("BS08-071", timing="main")
    assert story.play("X", A.counts(1), A.picks("Z")).play("Y").a.spent == 5


def test_q24772_it_does_not_serve_high_speed():
    hand = ["BS08-071", spirit("S", "high speed", cost=1), spirit("Z")]
    story = Story(Side(field=[spirit("X")], hand=hand, reserve=5)).use("BS08-071", timing="main")
    assert story.attack("X").b.life == 4


def test_q24785_life_lost_to_an_attack_effect_is_not_lost_to_the_attack():
    foes = Side(field=[spirit("Y")], hand=["BS08-078"], reserve=4)
    story = Story(Side(field=[real("BS01-X03", level=2)]), foes)
    story.attack("BS01-X03").use("BS08-078").block("Y")
    assert (story.b.life, story.a.trash) == (4, [])


def test_q24787_a_level_is_raised_from_the_one_it_is_treated_as():
    foes = Side(field=[real("BS01-002", level=3)], hand=["BS03-141"], reserve=3)
    story = Story(Side(field=[spirit("X")], hand=["BS08-079"], reserve=3), foes)
    story.use("BS08-079", timing="main").attack("X").use("BS03-141", B.picks("BS01-002"))
    assert story["BS01-002"].level == 2


def test_q24767_two_spirits_must_be_left_after_the_payment():
    side = Side(field=[spirit("X"), spirit("W")], hand=["BS08-069"], reserve=3)
    story = Story(side, Side(field=[spirit("Y"), spirit("Z"), spirit("Q")]))
    story.attack("X").use("BS08-069", A.pays_from("W"))
    assert story.b.trash == []


def test_q2510_the_bonus_goes_when_its_source_does():
    field = ["BS08-030", spirit("X", families=["Armed Machine"])]
    hand = [flash("return all non-attacking spirits to hand"), flash("draw 1", "P")]
    story = Story(Side(field=field, hand=hand)).attack("X")
    assert story.use("BS08-030", A.picks("X"))["X"].bp == 3000
    assert story.use("M")["X"].bp == 1000


def test_q24799_the_altars_surcharge_goes_by_the_printed_cost():
    cheapened = spirit("X", "in your hand: this has cost 3", cost=6)
    story = Story(Side(hand=[cheapened, spirit("W", cost=3)]), Side(field=["SD02-013"]))
    assert (story.due("X"), story.due("W")) == (3, 4)
