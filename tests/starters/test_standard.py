"""A story for each kind of ability in the six Standard starters. Cards go by number."""

from dataclasses import replace

import pytest
from story import A, B, Side, Story, magic, nexus, real, spirit

from bscli.decks.switches import Switches

WIND, BLOOD, FISH = (
    {"families": ["Windfang"]},
    {"families": ["Bloodrouse"]},
    {"families": ["Armored Fish"]},
)
ROCK, THUNDER, BEAST = (
    {"families": ["Mineroid"]},
    {"families": ["Thunder Dragon"]},
    {"families": ["Ferobeast"]},
)
PAUSE = magic("Pause", "flash: draw 0")  # a move to make, so that the engine stops to ask
WOUND = magic("Wound", "main: move 1 core from your life to your reserve")
SLAY = magic("Slay", "main: destroy 1 of your spirits")


def standard(a, b=None):
    """The soul core is in play only where a story places it."""
    b = b or Side()
    if a.soul or b.soul:
        a, b = (s if s.soul else replace(s, spent=s.spent + 1, soul="spent") for s in (a, b))
    return Story(a, b, switches=Switches(second_main_step=True, waiting_state=True))


def playing(card, *answers, foes=(), hand=(), **side):
    """Plays the card with cores to spare. Of a magic, the first effect that can be used."""
    story = standard(Side(hand=[card, *hand], reserve=14, **side), Side(field=foes))
    is_magic = real(card).card.type == "magic"
    return story.use(card, *answers) if is_magic else story.play(card, *answers)


def defending(b, *attackers):
    """The cards under test are B's, and A has the attackers."""
    return standard(Side(field=attackers), b)


def lv2(card, **stance):
    return real(card, level=2, **stance)


def by_bp(*bps):
    return [spirit(f"Y{bp}", bp=bp) for bp in bps]


def by_cost(*costs):
    return [spirit(f"Y{cost}", cost=cost) for cost in costs]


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


# 26RSD04, white.


def test_a_block_puts_a_core_on_a_nexus():
    story = defending(Side(field=[lv2("26RSD04-001"), nexus("N", **ROCK)]), spirit("X"))
    assert story.battle("X", blocker="26RSD04-001")["N"].cores == 1


@pytest.mark.parametrize(("others", "bp"), [("white white", 8000), ("white red", 3000)])
def test_a_block_bonus_with_three_white_symbols(others, bp):
    card = "26RSD04-002"
    story = defending(Side(field=[lv2(card), nexus("N", symbols=others)]), spirit("X"))
    assert story.battle("X", blocker=card).comparisons[0][card].bp == bp


def test_a_spirit_exhausts_to_search_for_a_large_one():
    card = "26RSD04-003"
    story = standard(
        Side(field=[card], deck=[spirit("Small", cost=5, **ROCK), spirit("Large", cost=6, **ROCK)])
    )
    assert (story.use(card).a.hand, story.a.deck[-1], story[card].exhausted) == (
        ["Large"],
        "Small",
        True,
    )


def test_one_spirit_must_attack_first():
    story = defending(Side(field=["26RSD04-004"]), spirit("X"), spirit("Z"))
    assert story.passes(B.accepts, B.picks("Z")).moves == ["attack Z"]
    assert story.battle("Z").moves == ["pass", "attack X"]


def test_a_refresh_at_the_end_step():
    story = standard(Side(field=[real("26RSD04-007", exhausted=True)])).end_turn(A.accepts)
    assert not story["26RSD04-007"].exhausted


def test_a_return_to_hand_by_bp():
    assert playing("26RSD04-008", foes=by_bp(6000, 7000)).b.hand == ["Y6000"]


def test_a_symbol_for_large_spirits_only():
    hand = [spirit(f"X{cost}", cost=cost, marks="white white", **ROCK) for cost in (5, 6)]
    story = standard(Side(field=["26RSD04-009"], hand=hand))
    assert (story.due("X5"), story.due("X6")) == (4, 4)


def test_a_large_spirits_win_earns_a_core():
    story = standard(
        Side(field=[lv2("26RSD04-010"), spirit("X", cost=6, bp=2000, **ROCK)]),
        Side(field=by_bp(1000)),
    )
    assert story.battle("X", blocker="Y1000")["X"].cores == 2


def test_a_draw_for_each_card_put_back():
    hand = [spirit("X", color="white", cost=99, **ROCK), spirit("Red", cost=99, **ROCK)]
    story = playing("26RSD04-011", A.picks("X", among="X"), hand=hand)
    assert (story.a.hand, story.a.deck[-1]) == (["Red", "Filler"], "X")


def test_a_nexus_exhausts_to_turn_back_a_small_attacker():
    story = defending(Side(field=[lv2("26RSD04-011")]), spirit("X", bp=3000))
    assert (story.attack("X").use("26RSD04-011").a.hand, story.b.life) == (["X"], 5)


def test_after_a_loss_of_life_two_attackers_are_stopped():
    card = "26RSD04-014"
    story = defending(Side(hand=[card], reserve=5), spirit("V"), spirit("W"), spirit("X"))
    story.battle("V").attack("W").use(card, B.picks("W"), B.picks("X"))
    assert story.battle("X").b.life == 4


def test_only_a_costly_spirit_can_block():
    story = standard(Side(field=[lv2("26RSD04-X01")]), Side(field=by_cost(7, 8)))
    assert story.attack("26RSD04-X01").moves == ["pass", "block Y8"]


def test_the_deck_in_place_of_the_hand():
    story = playing(
        "26RSD04-X02",
        A.opts_for(0, of=2),
        field=[spirit("X", exhausted=True, **ROCK)],
        foes=[spirit("Y")],
    )
    assert story.b.deck[-1] == "Y"


# 26RSD05, yellow.


@pytest.mark.parametrize(("bp", "left"), [(2000, []), (3000, [1000])])
def test_a_loss_of_bp_destroys_at_zero(bp, left):
    story = playing("26RSD05-008", foes=by_bp(bp))
    assert [story[name].bp for name in story.b.field] == left


def test_an_optional_search_for_magic():
    deck = [spirit("X", **THUNDER), magic("M", "main: draw 1", **THUNDER), spirit("P")]
    assert playing("26RSD05-002", A.accepts, A.picks("P"), deck=deck).a.hand == ["M"]


def test_a_draw_for_each_magic_used_in_its_attack():
    card, bolt = "26RSD05-006", magic("M", "flash: draw 0", **THUNDER)
    story = standard(Side(field=[lv2(card), lv2(card)], hand=[bolt, bolt]))
    assert story.attack(card).use("M").use("M").a.hand == ["Filler"] * 2


def test_the_weakest_cannot_block():
    story = standard(
        Side(field=["26RSD05-009", spirit("X", **THUNDER)]), Side(field=by_bp(1000, 2000))
    )
    assert story.attack("X").moves == ["pass", "block Y2000"]


def test_the_weakest_lose_a_symbol_of_a_chosen_colour():
    story = defending(Side(field=["26RSD05-010"]), *by_bp(1000, 2000))
    assert story.battle("Y1000", B.accepts, B.names("red")).b.life == 5
    assert story.battle("Y2000").b.life == 4


def test_a_draw_for_a_spirit_destroyed_at_zero_bp():
    story = standard(Side(field=[lv2("26RSD05-010"), "26RSD05-006"]), Side(field=by_bp(2000)))
    assert story.battle("26RSD05-006").a.hand == ["Filler"]


def test_one_copy_a_turn_returns_from_the_trash():
    card = "26RSD05-012"
    story = standard(Side(field=[spirit("X", **THUNDER)], hand=[SLAY], trash=[card, card]))
    assert story.use("Slay", A.resolves(card), A.accepts).a.hand == [card]


@pytest.mark.parametrize(("second", "drawn"), [("Z", 3), (None, 0)])
def test_three_cards_only_for_two_put_back(second, drawn):
    hand = [spirit("X", cost=99, **THUNDER), spirit("Z", cost=99, **THUNDER)]
    order = [A.picks("X")] if second else []
    story = playing("26RSD05-013", A.picks("X"), A.picks(second), *order, hand=hand)
    assert story.a.hand.count("Filler") == drawn


def test_three_bolts_are_aimed_one_at_a_time():
    story = playing(
        "26RSD05-014", *map(A.picks, ["Y4000", "Y3000", "Y4000"]), foes=by_bp(3000, 4000)
    )
    assert (story.b.trash, story["Y3000"].bp) == (["Y4000"], 1000)


def test_every_opposing_spirit_loses_bp_at_the_attack_step():
    story = standard(Side(field=[lv2("26RSD05-X01")]), Side(field=by_bp(1000, 2000, 3000))).passes()
    assert (story.b.field, story["Y3000"].bp) == (["Y3000"], 1000)


# 26RSD06, blue.


def test_a_destruction_by_cost_when_destroyed():
    story = standard(
        Side(field=["26RSD06-003"], hand=[SLAY], soul="26RSD06-003"), Side(field=by_cost(3, 4))
    )
    assert story.use("Slay").b.trash == ["Y3"]


def test_a_nexus_is_exhausted_for_bp_on_a_block():
    card = "26RSD06-004"
    story = defending(Side(field=[card, nexus("N", **BEAST)]), spirit("X", bp=6000))
    assert (story.attack("X").block(card).use(card).a.trash, story["N"].exhausted) == (["X"], True)


def test_two_drawn_and_two_put_back():
    story = playing(
        "26RSD06-006",
        A.picks("H"),
        A.picks("V"),
        A.picks("H"),
        hand=[spirit("H")],
        deck=[spirit("V"), spirit("W")],
    )
    assert (story.a.hand, sorted(story.a.deck[-2:])) == (["W"], ["H", "V"])


def test_a_bonus_for_nexuses_is_fixed_on_the_summon():
    card = "26RSD06-008"
    story = playing(card, field=[nexus("N")] * 3, hand=[magic("M", "main: destroy all nexuses")])
    assert story.use("M")[card].bp == 10000


def test_a_refresh_for_every_two_nexuses():
    tired = [spirit(name, exhausted=True, **BEAST) for name in "XZ"]
    story = standard(Side(field=[lv2("26RSD06-009"), nexus("N"), nexus("N"), *tired]))
    story.end_turn(A.accepts, A.picks("Z"))
    assert (story["X"].exhausted, story["Z"].exhausted) == (True, False)


@pytest.mark.parametrize(("others", "symbols"), [(2, "blue blue"), (1, "blue")])
def test_a_second_symbol_with_three_blue_nexuses(others, symbols):
    story = standard(Side(field=["26RSD06-010", *[nexus("N", color="blue")] * others]))
    assert story["26RSD06-010"].symbols == symbols


def test_a_spirit_of_the_attackers_cost_is_refreshed():
    tired = [spirit(f"Y{cost}", cost=cost, exhausted=True, **BEAST) for cost in (2, 3)]
    story = defending(Side(field=[lv2("26RSD06-010"), *tired]), spirit("X", cost=3))
    assert story.attack("X", B.accepts).moves == ["pass", "block Y3"]


def test_two_copies_ask_one_core_of_a_level_1_attacker():
    story = standard(Side(field=[spirit("X")], reserve=2), Side(field=[lv2("26RSD06-011")] * 2))
    assert story.battle("X").a.spent == 1


def test_a_nexus_is_given_up_to_reach_a_higher_cost():
    story = playing("26RSD06-013", field=[nexus("N", cost=3)], foes=by_cost(7, 8))
    assert (story.a.trash[0], story.b.trash) == ("N", ["Y7"])


def test_either_players_nexus_is_destroyed_for_a_draw():
    story = playing(
        "26RSD06-014",
        A.picks("Mine", among="Mine Theirs"),
        field=[nexus("Mine")],
        foes=[nexus("Theirs")],
    )
    assert (story.a.field, story.a.hand) == ([], ["Filler"])


@pytest.mark.parametrize(("nexuses", "lost"), [(3, ["Y6"]), (2, [])])
def test_three_nexuses_raise_the_cost_that_is_destroyed(nexuses, lost):
    assert playing("26RSD06-X01", field=[nexus("N")] * nexuses, foes=by_cost(6, 7)).b.trash == lost


def test_a_block_costs_a_second_spirit():
    card = "26RSD06-X01"
    assert standard(Side(field=[lv2(card)]), Side(field=by_cost(1))).attack(card).b.life == 4
    story = standard(Side(field=[lv2(card)]), Side(field=by_cost(1, 2))).battle(card, blocker="Y1")
    assert (story.b.life, story["Y2"].exhausted) == (5, True)


def test_an_extra_life_is_taken():
    assert standard(Side(field=[lv2("26RSD06-X02")])).battle("26RSD06-X02").b.life == 3
