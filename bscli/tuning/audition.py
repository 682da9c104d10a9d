"""Finds the cards that the pilot does not play, which a search can say nothing about."""

from collections.abc import Mapping

from bscli.analysis.usage import Usage
from bscli.cards.card import Card
from bscli.tuning.slots import Slots
from bscli.tuning.trials import Trials

_ROUNDS = 4, 16, 100  # pairs for each card, at most
_PLAINLY_PLAYED = 2  # games, after which a card that is not unplayed leaves the audition


def unplayed_in(trials: Trials, slots: Slots, games: int) -> dict[Card, Usage]:
    [usages] = trials.usages([slots], max(games // 2, 1))
    return {card: usage for card, usage in usages.items() if usage.unplayed}


def unplayed_among(trials: Trials, builds: Mapping[Card, Slots], games: int) -> dict[Card, Usage]:
    """Each card is tried in its own build. Most are played at once, and cost only a few games."""
    found = {card: Usage(card) for card in builds}
    doubtful, end = list(builds), trials.games + games
    for most in _ROUNDS:
        if doubtful and (pairs := min(most, (end - trials.games) // (2 * len(doubtful)))):
            played = trials.usages([builds[card] for card in doubtful], pairs)
            for card, usages in zip(doubtful, played, strict=True):
                found[card] += usages[card]
        doubtful = [c for c in doubtful if found[c].unplayed or found[c].used < _PLAINLY_PLAYED]
    return {card: usage for card, usage in found.items() if usage.unplayed}
