"""The stopping rule on made-up outcomes whose true gain is known. `pytest -s` prints its rates."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from bscli.simulation.recording.ledger import DRAW, LOSS, UNFINISHED, WIN
from bscli.tuning.paired import Paired, pair_up
from bscli.tuning.stopping import settle

RUNS, MARGIN = 1000, 0.01


def chances(gain, discord):
    """`discord` is the share of games that the builds end differently. Half the pairs go alike."""
    game = {
        (WIN, WIN): (1 - discord) / 2,
        (LOSS, LOSS): (1 - discord) / 2,
        (LOSS, WIN): (discord + gain) / 2,
        (WIN, LOSS): (discord - gain) / 2,
    }
    grid = np.zeros((16, 16))
    for (one, p), (two, q) in product(game.items(), repeat=2):
        grid[4 * one[0] + two[0], 4 * one[1] + two[1]] += p * (q + (one == two)) / 2
    return grid.ravel()


def rulings(gain, discord, most_pairs=50_000, runs=RUNS):
    rng, cells = np.random.default_rng(1), chances(gain, discord)

    def play(pairs, _):
        return Paired(rng.multinomial(pairs, cells).reshape(16, 16))

    return [settle(play, MARGIN, most_pairs) for _ in range(runs)]


@pytest.mark.parametrize(
    ("gain", "discord", "most_pairs"),
    [(0, 0.08, 50_000), (MARGIN, 0.08, 50_000), (0, 0.4, 50_000), (-MARGIN, 0.02, 1_000)],
)
def test_errors_and_misses_stay_within_five_percent(gain, discord, most_pairs):
    found = rulings(gain, discord, most_pairs)
    verdicts = Counter(ruling.verdict for ruling in found)
    right = "better" if gain > 0 else "worse" if gain < 0 else "no different"
    wrong = RUNS - verdicts[right] - verdicts["undecided"]
    missed = sum(not ruling.gain.low <= gain <= ruling.gain.high for ruling in found)
    games = np.median([4 * ruling.paired.pairs for ruling in found])
    print(f"\n{dict(verdicts)}, {wrong} wrong, {missed} missed, a median of {games:.0f} games")
    assert wrong <= missed <= 0.05 * RUNS
    assert verdicts[right] > 0.3 * RUNS
    if discord == 0.08:
        assert not verdicts["undecided"]


def test_a_large_gain_is_settled_sooner_than_a_small_one():
    large, small = (rulings(gain, 0.3, runs=20) for gain in (0.2, 0.02))
    assert {ruling.verdict for ruling in large} == {"better"}
    assert 10 * sum(r.paired.pairs for r in large) < sum(r.paired.pairs for r in small)


def test_a_small_budget_is_kept_and_spends_the_whole_five_percent():
    [ruling] = rulings(0, 0.3, most_pairs=37, runs=1)
    assert (ruling.verdict, ruling.paired.pairs) == ("undecided", 37)
    assert ruling.z == pytest.approx(1.96, abs=0.001)


def outcomes(*games):
    return np.array(games, np.uint8)


def test_a_gain_is_the_difference_of_the_rates_over_finished_games():
    paired = pair_up(outcomes(WIN, LOSS, LOSS, DRAW), outcomes(WIN, WIN, UNFINISHED, LOSS))
    assert [rate.value for rate in paired.rates()] == pytest.approx([1.5 / 4, 2 / 3])
    assert paired.gain().value == pytest.approx(2 / 3 - 1.5 / 4)
    assert (paired.pairs, paired.unfinished) == (2, 1)
    assert pair_up(outcomes(WIN, WIN), outcomes(UNFINISHED, UNFINISHED)).gain().value is None


def test_builds_that_never_differ_still_get_an_interval():
    games = outcomes(WIN, LOSS).repeat(100)
    gain = pair_up(games, games).gain()
    assert gain.low < gain.value == 0 < gain.high < 0.03
