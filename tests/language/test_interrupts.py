"""Triggers that come in the midst of a mill or a loss of life (R11.17), and caps on both."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, magic, real, spirit

MILL_5 = "mill 5 from opposing deck"


def miller(effect=MILL_5, *more, **facts):
    return spirit("X", f"main: {effect}", *more, **facts)


@pytest.mark.parametrize("card", ["BS06-108", "BS13-034", "BS14-049", "BS08-064"])
def test_a_mill_stops_at_the_card_and_later_ones_fail(card):
    story = Story(Side(field=[miller()]), Side(deck=[spirit("Y"), card], reserve=0))
    story.use("X").use("X")
    assert len(story.b.deck) == 18


def test_the_card_that_stopped_it_may_be_summoned():
    story = Story(Side(field=[miller()]), Side(deck=["BS14-049"], reserve=1))
    assert story.use("X", B.accepts).b.field == ["BS14-049"]


def test_your_own_mill_is_not_stopped():
    story = Story(Side(field=[miller("mill 5 from your deck")], deck=["BS06-108"]))
    assert len(story.use("X").a.trash) == 5


def test_the_calibur_shields_the_deck_for_that_turn_only():
    story = Story(Side(field=[miller()]), Side(deck=["BS08-064"])).use("X")
    assert story.b.field == ["BS08-064"]
    assert len(story.end_turn().end_turn().use("X").b.trash) == 5


def test_the_calibur_cannot_buy_off_demolish():
    story = Story(Side(field=[miller(MILL_5, "demolish")]), Side(field=[real("BS08-064", level=2)]))
    story.use("X", B.accepts).battle("X")
    assert (story.b.life, len(story.b.trash)) == (3, 1)


@pytest.mark.parametrize("card", ["BS15-028", "BS15-030"])
def test_the_heuristic_exhausts_a_spirit_to_save_its_deck(card):
    story = Story(Side(field=[miller()]), Side(field=[real(card, level=2)], deck_size=5))
    story.hand_to(B).use("X")
    assert story[card].exhausted
    assert story.b.trash == []


def test_aratron_sends_the_miller_away():
    story = Story(Side(field=[miller()]), Side(field=[real("BS15-042", level=2)]))
    story.use("X", B.accepts)
    assert (story.a.deck[-1], story.b.trash) == ("X", [])


@pytest.mark.parametrize("card", ["BS13-026", "BS17-029"])
def test_a_cap_by_any_effects_counts_both_players_mills(card):
    story = Story(Side(field=[card, miller("mill 2 from your deck")]))
    assert len(story.use("X").use("X").a.trash) == 3
    assert len(story.end_turn().end_turn().use("X").a.trash) == 5


@pytest.mark.parametrize(("life", "left"), [(4, 2), (5, 3), (6, 3), (7, 4)])
def test_sahrzad_halves_a_life(life, left):
    hero = spirit("X", families=["Supreme Hero"])
    story = Story(Side(field=[real("BS17-X06", level=2), hero]), Side(life=life))
    story.battle("X", A.accepts)
    assert (story.b.life, story.b.reserve) == (left, life - left)


def test_sahrzad_may_be_declined_and_helps_no_other_family():
    story = Story(Side(field=[real("BS17-X06", level=2), spirit("X"), spirit("Z")]), Side(life=7))
    assert story.battle("X").battle("BS17-X06", A.declines).b.life == 5


def test_the_heuristic_takes_the_larger_cut():
    story = Story(Side(field=[real("BS17-051", level=2)])).hand_to(A)
    assert story.battle("BS17-051").b.life == 3


def test_saga_is_not_asked_about_a_harmless_attack():
    story = Story(Side(field=[spirit("X", "this takes no life")]), Side(field=["BS07-033"]))
    assert story.battle("X").b.trash == []


def test_the_heavens_door_stops_a_small_attacker():
    deck = [spirit("T", "tribute cost >= 1 to the void")]
    story = Story(Side(field=[spirit("X")]), Side(field=["SD02-012"], deck=deck)).battle("X")
    assert (story.b.life, story.b.hand) == (5, ["T"])


def test_the_capital_waits_for_the_last_life_and_the_heuristic_gives_it_up():
    story = Story(Side(field=[spirit("X"), spirit("Y")]), Side(field=["BS14-084"], life=2))
    story.hand_to(B).battle("X")
    assert story.b.field == ["BS14-084"]
    story.battle("Y")
    assert (story.b.life, story.b.reserve, story.b.trash) == (1, 2, ["BS14-084"])


def test_blizzard_wall_allows_one_life_even_to_a_spirit_that_has_taken_some():
    x = spirit("X", "when this attacks: refresh this", symbols="red red")
    story = Story(Side(field=[x]), Side(hand=["SD01-039"], reserve=5))
    story.battle("X").attack("X").use("SD01-039").end_battle()
    assert story.b.life == 2
    assert story.battle("X").b.life == 2


def test_the_seal_bars_life_from_the_reserve():
    heal = magic("M", "main: move 1 core from your reserve to your life; draw 1")
    story = Story(Side(hand=["BS10-108", heal], reserve=6)).use("BS10-108", timing="main")
    assert story.use("M").a.life == 5


def test_only_what_would_happen_can_be_prevented():
    with pytest.raises(Exception, match='only an event with "would"'):
        Story(Side(hand=[flash("prevent it")]))


def test_an_unstacked_interrupt_works_for_one_copy():
    y = spirit("Y", "unstacked when you would be milled: prevent all but (that many - 1)")
    story = Story(Side(field=[miller()]), Side(field=[y, y])).use("X", A.resolves("Y"))
    assert len(story.b.trash) == 4
