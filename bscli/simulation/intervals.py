"""Win rates with their 95% intervals."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from bscli.simulation.recording.ledger import LOSS, UNFINISHED, WIN

Z = NormalDist().inv_cdf(0.975)

Pairs = Mapping[tuple[int, ...], int]  # how many pairs had each two outcomes

# Imaginary pairs that keep a variance above zero, in the manner of Agresti and Coull.
_PADDING: Counter[tuple[int, ...]] = Counter({(WIN, WIN): 2, (LOSS, LOSS): 2})


@dataclass(frozen=True, slots=True)
class Rate:
    """(wins + draws / 2) / finished games. With no finished game there is no value."""

    value: float | None
    low: float
    high: float

    @property
    def margin(self) -> float:
        """The longer side of the interval."""
        return 1.0 if self.value is None else max(self.value - self.low, self.high - self.value)


def wilson(successes: float, trials: float) -> Rate:
    if not trials:
        return Rate(None, 0.0, 1.0)
    return _wilson(successes / trials, trials)


def single_rate(outcomes: Mapping[int, int]) -> Rate:
    """For independent games, such as the one of each pair that a deck starts."""
    finished = {outcome: games for outcome, games in outcomes.items() if outcome != UNFINISHED}
    points = sum(outcome * games for outcome, games in finished.items()) / WIN
    return wilson(points, sum(finished.values()))


def paired_rate(pairs: Pairs) -> Rate:
    """Wilson's interval, for the number of independent games that the pairs are worth."""
    return weighted_rate([pairs], [1.0])


def weighted_rate(groups: Sequence[Pairs], weights: Sequence[float]) -> Rate:
    """The same for a weighted mean of independent groups' rates. Each needs a finished game."""
    value = mean = variance = 0.0
    total = sum(weights)
    for pairs, weight in zip(groups, weights, strict=True):
        if (found := _estimate(pairs)) is None:
            return Rate(None, 0.0, 1.0)
        value += weight * found.rate
        mean += weight / total * found.padded_rate
        variance += (weight / total) ** 2 * found.variance
    return _wilson(value / total, mean * (1 - mean) / variance)


def difference(these: Pairs, those: Pairs) -> tuple[float, float] | None:
    """The gap in win rate between two separate groups of pairs, and its standard error."""
    a, b = _estimate(these), _estimate(those)
    if a is None or b is None:
        return None
    return a.rate - b.rate, sqrt(a.variance + b.variance)


def finished_pairs(pairs: Pairs) -> int:
    """Those with a game that counts towards a rate."""
    return sum(count for outcomes, count in pairs.items() if set(outcomes) != {UNFINISHED})


class _Estimate(NamedTuple):
    rate: float
    padded_rate: float
    variance: float  # of the rate


def _estimate(pairs: Pairs) -> _Estimate | None:
    if (found := _mean_and_variance(pairs)) is None:
        return None
    padded = Counter(pairs) + _PADDING
    padded_rate, variance = _mean_and_variance(padded) or found
    # The padding steadies the spread. It must not also pass for more evidence.
    return _Estimate(
        found[0], padded_rate, variance * finished_pairs(padded) / finished_pairs(pairs)
    )


def _wilson(rate: float, trials: float) -> Rate:
    weight = Z * Z / trials
    middle = (rate + weight / 2) / (1 + weight)
    half = Z * sqrt((rate * (1 - rate) + weight / 4) / trials) / (1 + weight)
    return Rate(rate, min(max(middle - half, 0.0), rate), max(min(middle + half, 1.0), rate))


def _mean_and_variance(pairs: Pairs) -> tuple[float, float] | None:
    """The win rate as a ratio of sums over pairs, and the variance of that ratio."""
    rows = []
    for outcomes, count in sorted(pairs.items()):
        finished = [outcome for outcome in outcomes if outcome != UNFINISHED]
        rows.append((sum(finished) / WIN, len(finished), count))
    games = sum(size * count for _, size, count in rows)
    if not games:
        return None
    mean = sum(points * count for points, _, count in rows) / games
    return mean, sum((points - mean * size) ** 2 * count for points, size, count in rows) / games**2
