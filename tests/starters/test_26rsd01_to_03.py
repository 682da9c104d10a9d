"""A story for each kind of ability in the starters 26RSD01 to 26RSD03. Cards go by number."""

import pytest
from standard_stories import (
    BLOOD,
    FISH,
    PAUSE,
    SLAY,
    WIND,
    WOUND,
    by_bp,
    by_cost,
    defending,
    lv2,
    playing,
    standard,
)
from story import A, B, Side, magic, nexus, spirit

# 26RSD01, red.


@pytest.mark.parametrize(("held", "after"), [(5, 6), (6, 6)])
def test_a_draw_after_the_battle_with_a_small_hand(held, after):
    story = standard(Side(field=[lv2("26RSD01-001")], hand=[spirit("H", cost=9)] * held))
    assert len(story.battle("26RSD01-001").a.hand) == after


def test_true_release_by_the_soul_core_brings_the_attack_bonus():
    story = standard(Side(field=["26RSD01-002"], soul="26RSD01-002"))
    assert story["26RSD01-002"].bp == 5000
    assert story.battle("26RSD01-002").windows[0]["26RSD01-002"].bp == 7000


@pytest.mark.parametrize(("exhausted", "lost"), [(True, ["Y3000"]), (False, [])])
def test_a_summon_that_needs_an_exhausted_spirit_even_one_that_pays_for_it(exhausted, lost):
    field = [spirit("X", exhausted=exhausted)]
    story = playing("26RSD01-003", A.pays_from("X"), field=field, foes=by_bp(3000, 4000))
    assert (story.a.trash, story.b.trash) == (["X"], lost)


def test_a_search_that_discards_the_rest():
    story = standard(Side(field=[lv2("26RSD01-004")], deck=[spirit("P"), spirit("W", **WIND)]))
    assert (story.battle("26RSD01-004").a.hand, story.a.trash) == (["W"], ["P"])


def test_spent_cores_come_back_and_the_soul_core_only_at_the_end_step():
    card = "26RSD01-006"
    story = playing(card, A.places(2), A.counts(2), spent=1, soul="spent")
    assert (story[card].cores, story.a.soul) == (4, "spent")
    assert story.end_turn(A.accepts).a.soul == card


def test_a_discard_buys_bp_once_a_turn():
    card = "26RSD01-007"
    story = standard(Side(field=[card], hand=[spirit("W", cost=9, **WIND)] * 2 + [PAUSE]))
    story.attack(card).use(card, A.picks("W"))
    assert (story[card].bp, story.a.trash, f"use {card} flash" in story.moves) == (
        8000,
        ["W"],
        False,
    )


def test_legacy_then_a_card_of_another_name_from_the_trash():
    card = "26RSD01-008"
    story = playing(
        card, A.picks("26RSD01-005"), A.accepts, trash=[card, "26RSD01-005", "26RSD01-001"]
    )
    assert (story.a.spent, story.a.hand, story.a.trash) == (5, ["26RSD01-001"], [card])


def test_a_nexus_exhausts_for_bp_and_repays_a_kill():
    card = "26RSD01-010"
    story = standard(Side(field=[lv2(card), spirit("X", **WIND)], spent=2), Side(field=by_bp(2000)))
    story.attack("X").use(card).block("Y2000", A.accepts)
    assert (story.b.trash, story[card].exhausted, story["X"].cores) == (["Y2000"], True, 2)


def test_a_bonus_for_spirits_with_legacy():
    story = standard(Side(field=[lv2("26RSD01-011"), spirit("X", "legacy"), spirit("Z")]))
    window = story.battle("Z").windows[0]
    assert (window["X"].bp, window["Z"].bp) == (3000, 1000)


def test_a_nexus_in_true_release_is_safe():
    foes = [lv2("26RSD01-010"), lv2("26RSD01-011")]
    story = playing("26RSD01-012", field=[spirit("X", exhausted=True)], foes=foes)
    assert (story.b.trash, story.a.spent) == (["26RSD01-011"], 1)


def test_a_search_that_skips_its_own_name():
    card = "26RSD01-013"
    story = playing(card, deck=[card, spirit("V", **WIND), spirit("W", **WIND)])
    assert (story.a.hand, story.a.deck[-1]) == (["V", "W"], card)


def test_soul_magic_that_reaches_further_after_a_loss_of_life():
    card = "26RSD01-014"
    story = standard(
        Side(field=[nexus("N", cores=1)], hand=[card, WOUND], soul="N"),
        Side(field=by_bp(10000, 11000)),
    )
    assert f"use {card} flash" not in story.moves
    assert (story.use("Wound").use(card).b.trash, story.a.spent) == (["Y10000"], 1)


# 26RSD02, purple.


def test_a_core_drain_on_destruction_passes_over_the_soul_core():
    story = standard(
        Side(field=[lv2("26RSD02-001")], hand=[SLAY]),
        Side(field=[spirit("Y"), spirit("Z")], soul="Y"),
    )
    assert story.use("Slay").b.trash == ["Z"]


def test_a_symbol_for_one_family_after_a_depletion():
    hand = [
        spirit("V", cost=4, marks="purple purple", **BLOOD),
        spirit("W", cost=4, marks="purple purple"),
    ]
    drain = magic("M", "main: move 1 core from 1 opposing spirit to the reserve")
    story = standard(Side(field=[lv2("26RSD02-009")], hand=[*hand, drain]), Side(field=by_bp(1000)))
    assert story.due("V") == 3
    assert (story.use("M").due("V"), story.due("W")) == (2, 3)


def test_a_nexus_destroys_itself_to_leave_one_core_of_the_owners_choice():
    card = "26RSD02-010"
    story = standard(Side(field=[lv2(card)]), Side(field=[spirit("Y", cores=4)], soul="Y"))
    story.use(card, B.holds_soul)
    assert (story.a.trash, story["Y"].cores, story.b.soul) == ([card], 1, "Y")


def test_a_spirit_is_traded_for_a_core():
    story = playing("26RSD02-011", field=[spirit("X", **BLOOD)])
    assert (story.a.trash[0], story.a.reserve + story.a.spent) == ("X", 16)


def test_after_a_loss_of_life_spirits_on_one_core_take_no_more():
    card = "26RSD02-013"
    story = defending(
        Side(field=[spirit("Y")], hand=[card], reserve=4),
        spirit("V"),
        spirit("W"),
        spirit("X", cores=2),
    )
    story.battle("V").attack("W").use(card).end_battle()
    assert (story.b.life, story.battle("X").b.life) == (4, 3)


@pytest.mark.parametrize(("cores", "drawn"), [(1, ["Filler"]), (2, [])])
def test_a_draw_if_the_drain_depletes(cores, drawn):
    story = standard(Side(field=[lv2("26RSD02-X01")]), Side(field=[spirit("Y", cores=cores)]))
    assert story.battle("26RSD02-X01").a.hand == drawn


def test_two_cores_shared_between_two_spirits_then_no_cheap_blocker():
    card = "26RSD02-X02"
    foes = [spirit("Y"), spirit("Z", cost=4, cores=2)]
    story = playing(
        card,
        A.places(4),
        A.accepts,
        A.opts_for(1),
        field=[spirit("X", exhausted=True, **BLOOD)],
        foes=foes,
    )
    assert (story.b.trash, story["Z"].cores) == (["Y"], 1)
    assert story.attack(card).b.life == 4


# 26RSD03, green.


@pytest.mark.parametrize(("reserve", "offered"), [(3, True), (2, False)])
def test_a_summon_in_the_opposing_attack_step_from_the_reserve_alone(reserve, offered):
    card = "26RSD03-001"
    story = defending(
        Side(field=[nexus("N", cores=3)], hand=[card, PAUSE], reserve=reserve), spirit("X")
    )
    assert (f"use {card} flash" in story.attack("X").moves) == offered
    if offered:
        assert (story.use(card).b.field, story.b.reserve) == (["N", card], 0)


def test_a_core_from_the_void_to_the_trash():
    assert playing("26RSD03-002").a.spent == 4


def test_an_optional_exhaustion_by_cost():
    story = playing("26RSD03-003", A.accepts, foes=by_cost(4, 5))
    assert (story["Y4"].exhausted, story["Y5"].exhausted) == (True, False)


def test_a_depleted_spirit_meets_the_condition_but_gets_no_core():
    field = [spirit("X", exhausted=True, **FISH), spirit("Z", exhausted=True)]
    story = playing("26RSD03-006", A.pays_from("X"), A.accepts, field=field)
    assert (story.a.trash, story["Z"].exhausted) == (["X"], False)


def test_an_exhausted_spirit_is_made_the_only_blocker_after_a_window():
    card = "26RSD03-007"
    story = standard(
        Side(field=[card]), Side(field=[spirit("Y", exhausted=True), spirit("Z")], hand=[PAUSE])
    )
    assert story.attack(card, A.accepts).decision == "B flash"
    assert story.passes().moves == ["block Y"]


def test_bp_for_each_spirit_of_the_family():
    story = standard(Side(field=["26RSD03-008", spirit("X", **FISH), spirit("Z")]))
    assert story.battle("26RSD03-008").windows[0]["26RSD03-008"].bp == 7000


def test_a_summon_from_the_deck_is_paid_for_even_with_the_summoners_core():
    card = "26RSD03-009"
    deck = [spirit("X", cost=2, marks="green", **FISH), spirit("Dear", cost=4, **FISH), spirit("P")]
    story = playing(card, A.accepts, A.pays_from(card), A.picks("P"), deck=deck)
    assert (story.a.field, story.a.spent, sorted(story.a.deck[-2:])) == (["X"], 7, ["Dear", "P"])


def test_a_cheap_card_is_cycled_once_a_turn():
    card = "26RSD03-010"
    story = standard(
        Side(field=[lv2(card)], hand=[spirit("X", cost=4, **FISH), spirit("Dear", cost=5, **FISH)])
    )
    assert (story.use(card).a.hand, story.a.deck[-1]) == (["Dear", "Filler"], "X")


def test_two_attackers_earn_a_core_in_the_second_main_step():
    story = standard(Side(field=[lv2("26RSD03-011"), spirit("X", **FISH), spirit("Z", **FISH)]))
    assert story.battle("X").battle("Z").a.reserve == 1


@pytest.mark.parametrize(("held", "drawn"), [([spirit("X")], 3), ([], 0)])
def test_the_hand_is_traded_for_as_many_as_the_opponent_holds(held, drawn):
    card = "26RSD03-012"
    story = standard(
        Side(field=[spirit("Z")], hand=[card, *held], reserve=4), Side(hand=by_cost(7, 8, 9))
    )
    assert story.use(card, timing="main").a.hand == ["Filler"] * drawn


def test_heavy_exhaustion_outlasts_the_refresh_step():
    story = playing("26RSD03-014", foes=[spirit("Y")]).end_turn()
    assert (story.turn, story["Y"].exhausted) == (4, True)


def test_a_second_attack_once_a_turn():
    card = "26RSD03-X01"
    story = standard(Side(field=[lv2(card)])).battle(card, A.accepts).battle(card)
    assert (story.b.life, story[card].exhausted) == (3, True)


def test_a_flash_refreshes_another_of_the_family():
    card = "26RSD03-X02"
    story = standard(Side(field=[lv2(card), spirit("X", **FISH)])).attack("X").use(card)
    assert (story["X"].exhausted, story.b.life) == (False, 4)
