"""Successive halving: variants play the same pairs, and the worse half drops out each round."""

from collections.abc import Callable, Hashable, Mapping
from math import ceil, log2
from typing import TypeVar

from bscli.tuning.paired import Paired
from bscli.tuning.slots import Slots
from bscli.tuning.trials import Trials

Key = TypeVar("Key", bound=Hashable)

_LEAST_PAIRS = 32  # in the first round: fewer would drop good variants as often as poor ones


def race(
    trials: Trials,
    base: Slots,
    variants: Mapping[Key, Slots],
    games: int,
    *,
    finalists: int = 2,
    divisor: Callable[[Key], float] = lambda key: 1,
) -> dict[Key, Paired]:
    """The variants that ran, the best first, ranked by their gain over `divisor`.

    The likeliest come first in `variants`, since the last are left out if the games are too few.
    """
    entrants = len(variants)
    while (
        entrants > finalists
        and _pairs(games, _rounds(entrants, finalists), entrants) < _LEAST_PAIRS
    ):
        entrants -= 1
    running = list(variants)[:entrants]
    results = {key: Paired() for key in running}
    dropped: list[Key] = []
    rounds = _rounds(entrants, finalists)
    for _ in range(rounds):
        if pairs := _pairs(games, rounds, len(running)):
            played = trials.against(base, [variants[key] for key in running], pairs)
            for key, paired in zip(running, played, strict=True):
                results[key] += paired
        running.sort(key=lambda key: -(results[key].gain().value or 0) / divisor(key))
        half = ceil(len(running) / 2)
        running, dropped = running[:half], running[half:] + dropped
    return {key: results[key] for key in running + dropped}


def _rounds(entrants: int, finalists: int) -> int:
    """The last is run by `finalists` or fewer."""
    return 1 + max(ceil(log2(entrants / finalists)), 0) if entrants else 0


def _pairs(games: int, rounds: int, running: int) -> int:
    return games // rounds // (2 * (running + 1))
