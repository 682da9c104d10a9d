"""Puzzles for the heuristic on what Standard adds."""

import pytest
from story import A, B, Side, Story, magic, real, spirit

from bscli.agents.roster import new_agent
from bscli.decks.formats import load_format
from bscli.engine.model.rng import Rng

STANDARD = load_format("standard").switches
WALL = spirit("Wall", cost=6, bp=9000)
RELEASED = spirit("Released", cost=3, levels={1: 2000, 5: 8000}, true_release=[2])
SOUL_SLAY = magic("Slay", "soul magic red", "flash: destroy 1 opposing spirit", cost=6)
HEIR = spirit("Heir", "legacy", cost=5, marks="red red", bp=8000)
REAP = "destroy 1 opposing exhausted spirit"
RELIC = spirit("Relic", cost=2, ex_symbols="red")


def opponent(**side):
    return Side(spent=1, soul="spent", **side)


def own_turn(a, b):
    story = Story(a, b, switches=STANDARD).hand_to(A).hand_to(B, "greedy")
    return story, story.play_on()


def sends_back(hand):
    deck = [spirit(f"Cost{cost}", cost=cost) for cost in (1, 2, 2, 3, 3, 4, 5, 6)] * 2
    story = Story(Side(hand=hand, deck=deck, deck_size=16, reserve=4))
    return new_agent("heuristic", Rng(0, 0, 0)).takes_mulligan(story.game, A.side)


def test_a_hand_of_dear_spirits_is_sent_back():
    assert sends_back([spirit(f"S{cost}", cost=cost) for cost in (6, 7, 7, 8)])


def test_a_hand_of_magic_alone_is_sent_back():
    assert sends_back([magic("Boost", "flash: this turn, 1 spirit gets +2000 bp", cost=2)] * 4)


def test_a_hand_with_a_curve_is_kept():
    assert not sends_back([spirit(f"S{cost}", cost=cost) for cost in (1, 2, 3, 5)])


def test_the_soul_core_goes_on_the_true_release_card_and_not_the_dearest():
    story, _ = own_turn(Side(field=[WALL, RELEASED], soul="Wall"), opponent())
    assert (story.a.soul, story["Released"].level) == ("Released", 2)


def test_plain_cores_pay_so_that_the_soul_core_can_release_the_newcomer():
    story, _ = own_turn(Side(hand=[RELEASED], reserve=4, soul="reserve"), opponent())
    assert (story.a.soul, story["Released"].level) == ("Released", 2)


def test_soul_magic_is_paid_with_the_soul_core_alone():
    a = Side(field=[spirit("X")], hand=[SOUL_SLAY], reserve=1, soul="reserve")
    giant = spirit("Giant", cost=10, bp=20000, symbols="red red")
    story, _ = own_turn(a, opponent(field=[giant], life=1))
    assert (story.winner, story.a.spent, story.a.soul) == ("A", 1, "spent")


def test_soul_magic_is_paid_without_depleting_the_blocker_that_is_needed():
    a = Side(hand=[spirit("X", cost=2), SOUL_SLAY], reserve=4, soul="reserve", life=1)
    story, _ = own_turn(a, opponent(field=[WALL, WALL]))
    story.end_turn().play_on()
    assert (story.winner, story.a.life) == (None, 1)


def test_the_soul_core_leaves_a_true_release_card_to_save_the_game():
    field = [spirit("Y", levels={1: 1000, 5: 8000}, true_release=[2], cores=2, exhausted=True)]
    b = Side(field=field, hand=[SOUL_SLAY], soul="Y", life=1)
    story = Story(opponent(field=[WALL]), b, switches=STANDARD).hand_to(B).attack("Wall")
    story.play_on(others_pass=True)
    assert (story.winner, story.a.field, story.b.field) == (None, [], ["Y"])


def test_legacy_pays_for_a_spirit_otherwise_out_of_reach():
    a = Side(hand=[HEIR], trash=[RELIC, RELIC], reserve=4, soul="reserve")
    story, _ = own_turn(a, opponent())
    assert (story.a.field, story.a.trash) == (["Heir"], [])


def test_legacy_frees_the_cores_for_a_second_spirit():
    hand = [HEIR, spirit("Blue", cost=1, color="blue", bp=3000)]
    story, _ = own_turn(Side(hand=hand, trash=[RELIC] * 2, reserve=6, soul="reserve"), opponent())
    assert sorted(story.a.field) == ["Blue", "Heir"]


def test_legacy_is_saved_when_the_cores_have_no_other_use():
    a = Side(hand=[HEIR], trash=[RELIC, RELIC], reserve=20, soul="reserve")
    story, _ = own_turn(a, opponent())
    assert (story.a.field, story.a.trash) == (["Heir"], ["Relic", "Relic"])


def test_legacy_is_saved_when_the_field_gives_the_whole_reduction():
    field = [spirit("Gem"), spirit("Gem")]
    a = Side(field=field, hand=[HEIR], trash=[RELIC], reserve=4, soul="reserve")
    story, _ = own_turn(a, opponent())
    assert ("Heir" in story.a.field, story.a.trash) == (True, ["Relic"])


def test_cores_give_an_attacker_its_level_and_then_pay_in_the_second_main_step():
    x = spirit("X", "lv2 when this attacks: draw 2", cost=3, levels={1: 2000, 4: 7000})
    a = Side(field=[x], hand=[spirit("Late", cost=2, bp=2000)], reserve=3, soul="reserve")
    story, _ = own_turn(a, opponent(field=[spirit("Y", bp=4000)], life=3))
    assert (story.a.hand, story.a.field) == (["Filler", "Filler"], ["X", "Late"])


@pytest.mark.parametrize(
    "reaper",
    [
        spirit("Reaper", f"when this is summoned: {REAP}", cost=3),
        magic("Reaper", f"main: {REAP}", cost=3),
    ],
    ids=["spirit", "magic"],
)
def test_removal_of_an_exhausted_spirit_is_held_until_the_attack_has_made_one(reaper):
    x = spirit("X", "when this attacks: exhaust 1 opposing spirit", cost=3, bp=10000)
    a = Side(field=[x], hand=[reaper], reserve=4, soul="reserve")
    assert own_turn(a, opponent(field=[WALL]))[0].b.trash == ["Wall"]


def test_the_last_attacker_needed_is_not_held_for_the_second_main_step():
    a = Side(field=[spirit("X")], hand=[spirit("Last", cost=2)], reserve=3, soul="reserve")
    assert own_turn(a, opponent(field=[WALL], life=1))[0].winner == "A"


def test_the_second_main_step_moves_cores_from_the_attacker_to_the_blocker():
    levels = {1: 2000, 4: 7000}
    field = [
        spirit("Tired", levels=levels, cores=4, exhausted=True),
        spirit("Guard", "this cannot attack", levels=levels),
    ]
    b = opponent(field=[spirit("Y", bp=5000)])
    story = Story(Side(field=field, soul="Guard"), b, switches=STANDARD).passes().hand_to(A)
    story.play_on()
    assert story["Guard"].bp == 7000


@pytest.mark.parametrize(("foe", "used"), [(7000, True), (20000, False)])
@pytest.mark.parametrize("others", [0, 1])
def test_a_reward_for_winning_is_bought_only_for_a_battle_that_is_won(foe, used, others):
    card, fish = "26RBS01-117", {"families": ["Oceanic Green"], "color": "green"}
    field = [spirit("X", **fish), *[spirit("Z", **fish)] * others]
    story = Story(Side(field=field, hand=[card], reserve=7), Side(field=[spirit("Y", bp=foe)]))
    story.attack("X").block("Y").hand_to(A)
    assert (story.play_on(others_pass=True)[0] == f"use {card} flash") == used


def test_it_buys_a_second_symbol_for_the_last_two_life():
    field = [real("26RBS02-X02", level=2, exhausted=True), spirit("X", bp=10000)]
    story = Story(Side(field=field, reserve=2), Side(life=2)).attack("X").hand_to(A)
    story.play_on()
    assert story.winner == "A"


def test_it_banishes_one_card_for_an_effect_that_asks_only_whether_it_did():
    card, relic = "26RBS02-036", spirit("Relic", ex_symbols="green")
    field = [spirit("Green", color="green")] * 6
    story = Story(Side(field=field, hand=[card], trash=[relic] * 3, reserve=20), Side(field=[WALL]))
    story.hand_to(A).play(card)
    assert (story["Wall"].exhausted, story.a.trash) == (True, ["Relic"] * 2)
