"""`greedy` is the fixed yardstick, so each clause of its play is pinned. `random` must finish."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, spirit

from bscli.agents.roster import new_agent
from bscli.engine.model.rng import Rng

BOOST = magic("Boost", "flash: this turn, 1 spirit gets +3000 bp", cost=1)


def greedy_turn(a, b=None):
    story = Story(a, b).hand_to(A, "greedy")
    return story, [move for move in story.play_on(others_pass=True) if move != "pass"]


def greedy_defence(attacker, b):
    story = Story(Side(field=[attacker]), b).hand_to(B, "greedy").attack("X")
    return story, [move for move in story.play_on(others_pass=True) if move != "pass"]


def costing(*costs):
    return [spirit(f"Cost{cost}", cost=cost) for cost in costs]


def test_greedy_plays_the_dearest_card_that_it_can_afford():
    story, _ = greedy_turn(Side(hand=costing(1, 4, 5, 2), reserve=5))
    assert story.a.field == ["Cost4"]


def test_greedy_plays_again_and_again():
    story, _ = greedy_turn(Side(hand=costing(0, 3, 4, 1), reserve=8))
    assert (story.a.field, story.a.hand) == (["Cost4", "Cost1", "Cost0"], ["Cost3"])


def test_greedy_goes_by_cost_and_affords_by_the_reduced_price():
    hand = [*costing(3), spirit("Reduced", cost=4, marks="red red")]
    story, _ = greedy_turn(Side(field=[nexus("N", symbols="red red")], hand=hand, reserve=4))
    assert story.a.field == ["N", "Reduced"]


def test_greedy_does_not_put_the_gem_first():
    hand = [spirit("Gem"), spirit("Dear", cost=3, marks="red")]
    assert greedy_turn(Side(hand=hand, reserve=4))[0].a.hand == ["Gem"]


def test_greedy_plays_nexuses_and_magic_by_the_same_rule():
    hand = [*costing(1), magic("M", "main: draw 1", cost=2), nexus("N", cost=3)]
    _, moves = greedy_turn(Side(hand=hand, reserve=7))
    assert moves[:3] == ["play N", "use M main", "play Cost1"]


def test_greedy_pays_with_the_spare_cores_on_its_spirits():
    x = spirit("X", levels={1: 1000, 3: 5000}, cores=3)
    story, _ = greedy_turn(Side(field=[x], hand=costing(2), reserve=1))
    assert (story.a.field, story["X"].cores) == (["X", "Cost2"], 1)


@pytest.mark.parametrize("upkeep", [1, 2])
def test_greedy_never_depletes_its_own_spirit(upkeep):
    x = spirit("X", levels={upkeep: 1000})
    story, _ = greedy_turn(Side(field=[x], hand=costing(6), reserve=6))
    assert (story.a.field, story.a.hand) == (["X"], ["Cost6"])


def test_greedy_puts_spare_cores_into_levels():
    x = spirit("X", cost=3, levels={1: 1000, 2: 2000, 4: 4000})
    z = spirit("Z", levels={1: 1000, 3: 3000})
    story, _ = greedy_turn(Side(field=[z, x], reserve=6))
    assert (story["X"].level, story["Z"].level, story.a.reserve) == (3, 2, 1)


def test_greedy_plays_cards_before_it_buys_levels():
    x = spirit("X", levels={1: 1000, 3: 9000})
    story, _ = greedy_turn(Side(field=[x], hand=costing(1), reserve=2))
    assert (story.a.field, story["X"].level) == (["X", "Cost1"], 1)


def test_greedy_attacks_with_everything_whatever_awaits():
    a = Side(field=costing(1, 2), hand=costing(0), reserve=1, life=1)
    _, moves = greedy_turn(a, Side(field=[spirit("Wall", bp=9000)] * 3))
    assert moves == ["play Cost0", "attack Cost1", "attack Cost2", "attack Cost0"]


@pytest.mark.parametrize(
    ("bp", "life", "symbols", "blocks"),
    [
        (4000, 5, "red", True),
        (3000, 5, "red", False),
        (2000, 5, "red", False),
        (2000, 2, "red", False),
        (2000, 1, "red", True),
        (2000, 3, "red red", False),
        (2000, 2, "red red", True),
        (2000, 1, "", False),
    ],
)
def test_greedy_blocks_only_when_it_wins_on_bp_or_would_otherwise_lose(bp, life, symbols, blocks):
    x = spirit("X", bp=3000, symbols=symbols)
    _, moves = greedy_defence(x, Side(field=[spirit("Y", bp=bp)], life=life))
    assert moves == ["block Y"] * blocks


@pytest.mark.parametrize(("bp", "blocker"), [(3000, "Strong"), (9000, "Weak")])
def test_greedy_saves_its_last_life_with_a_winner_or_else_its_weakest(bp, blocker):
    field = [spirit("Middle", bp=2000), spirit("Weak"), spirit("Strong", bp=5000)]
    assert greedy_defence(spirit("X", bp=bp), Side(field=field, life=1))[1] == [f"block {blocker}"]


def test_greedy_passes_in_flash_windows_even_to_lose():
    hand = [magic("Shot", "flash: destroy 1 opposing spirit"), spirit("Swift", "high speed")]
    story, moves = greedy_defence(spirit("X"), Side(hand=hand, reserve=5, life=1))
    assert (moves, story.winner) == ([], "A")


def test_greedy_passes_in_the_flash_windows_of_its_own_attack():
    a = Side(field=[spirit("X")], hand=[BOOST], reserve=1)
    story = Story(a, Side(field=[spirit("Y", bp=2000)])).attack("X")
    story.hand_to(A, "greedy").hand_to(B, "greedy").play_on()
    assert (story.a.trash, story.a.hand) == (["X"], ["Boost"])


def test_random_makes_every_kind_of_free_move_but_at_most_four_a_turn():
    """With six hosts for three braves, a pass is a rare pick until the free moves run out."""
    field = [spirit(f"S{n}", "this cannot attack") for n in range(6)]
    field += [brave(f"V{n}", "this cannot attack") for n in range(3)]
    turns = []
    for seed in range(10):
        story = Story(Side(field=field, reserve=5))
        story.game.a.agent = new_agent("random", Rng(seed, 0, 0))
        for _ in range(2):
            turns.append([move.split()[0] for move in story.play_on() if move != "pass"])
            story.end_turn().end_turn()
    assert max(map(len, turns[0::2])) == max(map(len, turns[1::2])) == 4
    assert {verb for turn in turns for verb in turn} >= {"arrange", "combine", "separate"}
