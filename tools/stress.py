"""Plays random legal decks from the whole pool, checking the invariants after every move.
    python tools/stress.py [MATCHES [SEED]]

A match is two fresh decks and 100 games, between pilots drawn at random. Every fault is printed
with the seed of its match, which `python tools/stress.py 1 SEED` repeats. Eternal decks mix both
pools, and ignore that format's banned and limited list.
"""

import gc
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from random_decks import random_table

from bscli.engine.model.terms import BY_LIMIT
from bscli.engine.model.witness import Witness
from bscli.engine.play.invariants import play_checked
from bscli.simulation.settings import AgentName

GAMES = 100
PILOTS: tuple[AgentName, ...] = ("heuristic", "heuristic", "greedy", "random")
FORMATS = ("classic", "classic", "classic", "standard", "eternal")


def play_match(seed: int) -> Counter[str]:
    rng = random.Random(seed)
    table = random_table(rng.choice(FORMATS), (rng.choice(PILOTS), rng.choice(PILOTS)), rng)
    counts = Counter(games=GAMES)
    for number in range(GAMES):
        try:
            game = table.deal(number, Witness())
            play_checked(game)
            counts["limits"] += game.ending == BY_LIMIT
        except Exception as fault:
            counts["faults"] += 1
            if counts["faults"] == 1:
                print(f"seed {seed}, game {number}: {fault!r}", flush=True)
    if counts["limits"]:
        print(f"seed {seed}: {counts['limits']} games hit a limit", flush=True)
    return counts


def main(matches: int = 10_000, seed: int = 0) -> None:
    with ProcessPoolExecutor(initializer=gc.freeze) as workers:
        total = sum(workers.map(play_match, range(seed, seed + matches), chunksize=20), Counter())
    print(f"{total['games']:,} games, {total['faults']} faults, {total['limits']} hit a limit")
    sys.exit(bool(total["faults"]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
