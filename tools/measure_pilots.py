"""Measures the pilots against each other, on seeds that fitting never used.

    python tools/measure_pilots.py ladder PILOT RIVAL GAMES   mirror matches of each bundled deck
    python tools/measure_pilots.py order GAMES                how far the two strong pilots agree

`order` has each pilot play every deck against its format's starters, which `heuristic` pilots.
"""

import statistics
import sys
import time
from typing import cast

from scipy.stats import spearmanr

from bscli.cards.catalogue import load_catalogue
from bscli.decks.bundled import Group
from bscli.decks.deck import Deck
from bscli.decks.loading import group_decks, load_decks
from bscli.decks.sources import bundled_names
from bscli.simulation.match import Match, new_match
from bscli.simulation.recording.ledger import UNFINISHED
from bscli.simulation.runner import Batch, Runner
from bscli.simulation.settings import AgentName
from bscli.simulation.work import play_outcomes

SEED = 20261225


def bundled() -> list[Deck]:
    return [load_decks([name], load_catalogue(), warn=print)[0] for name in bundled_names()]


def scores(runner: Runner, matches: list[Match], pairs: int) -> list[float]:
    """The first side's score in each pair of games, from 0 to 1."""
    batches = [Batch(match, range(n * pairs, (n + 1) * pairs)) for n, match in enumerate(matches)]
    outcomes = b"".join(part for _, part in runner.play(play_outcomes, batches))
    both = zip(outcomes[::2], outcomes[1::2], strict=True)
    return [sum(pair) / 4 for pair in both if UNFINISHED not in pair]


def rate(sample: list[float]) -> str:
    margin = 1.96 * statistics.stdev(sample) / len(sample) ** 0.5
    return f"{statistics.fmean(sample):6.1%} ±{margin:.1%}"


def ladder(runner: Runner, pilots: tuple[AgentName, AgentName], games: int) -> None:
    everything: list[float] = []
    start = time.perf_counter()
    for deck in bundled():
        sample = scores(runner, [new_match(deck, deck, pilots, SEED)], games // 2)
        print(f"{deck.name:14}{rate(sample)}", flush=True)
        everything += sample
    speed = 2 * len(everything) / (time.perf_counter() - start) / runner.jobs
    print(f"{'all':14}{rate(everything)}   {speed:,.1f} games a second a core")


def order(runner: Runner, games: int) -> None:
    by_format: dict[str, list[tuple[float, float]]] = {}
    pilots: tuple[AgentName, ...] = ("heuristic", "search")
    for deck in bundled():
        field = group_decks(Group.STARTERS, deck.format, load_catalogue())
        pairs = max(games // (2 * len(field)), 1)
        usual, searched = (
            scores(runner, [new_match(deck, o, (pilot, "heuristic"), SEED) for o in field], count)
            for pilot, count in zip(pilots, (50 * pairs, pairs), strict=True)
        )
        print(f"{deck.name:14}heuristic {rate(usual)}   search {rate(searched)}", flush=True)
        point = statistics.fmean(usual), statistics.fmean(searched)
        by_format.setdefault(deck.format.name, []).append(point)
    for name, points in by_format.items():
        print(f"{name}: rank correlation {spearmanr(points).statistic:.2f}")


def main(what: str, *arguments: str) -> None:
    with Runner() as runner:
        if what == "ladder":
            pilots = cast("tuple[AgentName, AgentName]", arguments[:2])
            ladder(runner, pilots, int(arguments[2]))
        else:
            order(runner, int(arguments[0]))


if __name__ == "__main__":
    main(*sys.argv[1:])
