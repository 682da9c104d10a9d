import random
from collections import Counter

import pytest

from bscli.simulation.intervals import Z, difference, paired_rate, single_rate, wilson
from bscli.simulation.recording.ledger import DRAW, LOSS, UNFINISHED, WIN


def test_wilson_matches_the_textbook():
    rate = wilson(550, 1000)
    assert (rate.low, rate.high) == pytest.approx((0.5190, 0.5806), abs=5e-5)


def test_a_draw_is_half_and_an_unfinished_game_is_left_out():
    assert single_rate({WIN: 3, DRAW: 2, LOSS: 3, UNFINISHED: 92}).value == 0.5
    assert paired_rate({(WIN, UNFINISHED): 2, (DRAW, LOSS): 1}).value == 2.5 / 4
    assert paired_rate({(UNFINISHED, UNFINISHED): 5}).value is None
    assert difference({(UNFINISHED, UNFINISHED): 5}, {(WIN, WIN): 5}) is None


@pytest.mark.parametrize("outcomes", [(WIN, WIN), (WIN, LOSS), (LOSS, LOSS), (DRAW, DRAW)])
def test_an_interval_never_collapses(outcomes):
    rate = paired_rate({outcomes: 500})
    assert 0 <= rate.low <= rate.value <= rate.high <= 1
    assert 0.005 < rate.high - rate.low < 0.02


def test_twin_games_count_once():
    rate, single = paired_rate({(WIN, WIN): 550, (LOSS, LOSS): 450}), wilson(550, 1000)
    assert (rate.low, rate.high) == pytest.approx((single.low, single.high))


@pytest.mark.parametrize(
    ("chances", "truth"),
    [((0.4, 0.2, 0.4), 0.5), ((0.05, 0.9, 0.05), 0.5), ((0.9, 0.06, 0.04), 0.93)],
)
def test_the_interval_covers_the_truth(chances, truth):
    rng, kinds = random.Random(1), [(WIN, WIN), (WIN, LOSS), (LOSS, LOSS)]
    rates = [paired_rate(Counter(rng.choices(kinds, chances, k=200))) for _ in range(1500)]
    assert 0.935 < sum(rate.low <= truth <= rate.high for rate in rates) / len(rates) < 0.98


@pytest.mark.parametrize("chances", [(0.25, 0.5, 0.25), (0.4, 0.2, 0.4)])
def test_a_difference_covers_the_truth_with_few_pairs(chances):
    rng, kinds = random.Random(1), [(WIN, WIN), (WIN, LOSS), (LOSS, LOSS)]
    gaps = [
        difference(*(Counter(rng.choices(kinds, chances, k=pairs)) for pairs in (30, 60)))
        for _ in range(6000)
    ]
    assert 0.035 < sum(abs(gap) > Z * error for gap, error in gaps) / len(gaps) < 0.058


def test_the_error_of_a_difference_is_that_of_its_finished_pairs():
    even = {(WIN, WIN): 15, (LOSS, LOSS): 15}
    expected = 0, (2 * 0.25 / 30) ** 0.5
    assert difference(even, even) == pytest.approx(expected)
    assert difference(even | {(UNFINISHED, UNFINISHED): 99}, even) == pytest.approx(expected)
