"""Plays until a verdict can be given, with an interval that holds wherever it stops."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from statistics import NormalDist
from typing import Literal

from bscli.tuning.paired import Gain, Paired

Verdict = Literal["better", "worse", "no different", "undecided"]

# A look is due when the margin spans so many standard errors. Each has its own part of the 5%
# chance that an interval misses, so all of them hold together. The last always gives a verdict.
_LOOKS = {0.25: 0.001, 0.5: 0.001, 1: 0.003, 2: 0.007, 3: 0.013, 4: 0.012, 5: 0.013}
_LEAST_PAIRS = 50  # for a look
_FIRST_PAIRS = 4  # few, so that a slow pilot soon has something to show


@dataclass(frozen=True, slots=True)
class Ruling:
    verdict: Verdict
    gain: Gain
    z: float  # the interval's reach either side, in standard errors
    paired: Paired


def settle(play: Callable[[int, int], Paired | None], margin: float, most_pairs: int) -> Ruling:
    """`play` is given the pairs to add, and the most that seem needed in all. None ends play."""
    seen, looks = Paired(), dict(_LOOKS)
    goal, needed = min(_FIRST_PAIRS, most_pairs), most_pairs
    while True:
        more = play(goal - seen.pairs, needed)
        seen += more or Paired()
        ended = more is None or seen.pairs >= most_pairs
        span = margin / seen.gain().error
        due = [look for look in looks if ended or (look <= span and seen.pairs >= _LEAST_PAIRS)]
        if due:
            z = NormalDist().inv_cdf(1 - sum(map(looks.pop, due)) / 2)
            gain = seen.gain(z)
            verdict = _verdict(gain, margin)
            if verdict != "undecided" or not looks:
                return Ruling(verdict, gain, z, seen)
        soonest, latest = (
            min(most_pairs, max(_LEAST_PAIRS, ceil(1.05 * seen.pairs * (look / span) ** 2)))
            for look in (min(looks), max(looks))
        )
        # An early standard error is rough, so no step more than doubles the games.
        goal, needed = min(soonest, 2 * seen.pairs), latest


def _verdict(gain: Gain, margin: float) -> Verdict:
    if gain.low > 0:
        return "better"
    if gain.high < 0:
        return "worse"
    return "no different" if -margin < gain.low and gain.high < margin else "undecided"
