"""A story for each kind of ability in the starters 26RSD04 to 26RSD06. Cards go by number."""

import pytest
from standard_stories import (
    BEAST,
    ROCK,
    SLAY,
    THUNDER,
    by_bp,
    by_cost,
    defending,
    lv2,
    playing,
    standard,
)
from story import A, B, Side, magic, nexus, real, spirit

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
