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
from functools import cache

from bscli.cards.card import COLORS, Card
from bscli.cards.catalogue import load_catalogue
from bscli.cards.language.parser import parse_card
from bscli.decks.formats import load_format
from bscli.engine.invariants import play_checked
from bscli.engine.terms import BY_LIMIT
from bscli.engine.witness import Witness
from bscli.simulation.match import Match, Table
from bscli.simulation.settings import AgentName

GAMES = 100
PILOTS: tuple[AgentName, ...] = ("heuristic", "heuristic", "greedy", "random")
FORMATS = ("classic", "classic", "classic", "standard", "eternal")
parsed = cache(parse_card)


@cache
def pool(format_name: str) -> list[Card]:
    """One card of each name, so that three copies are always legal."""
    cards = {card.name_ja or card.name: card for card in load_catalogue()}.values()
    if format_name == "eternal":
        return list(cards)
    return [card for card in cards if card.id.startswith("26R") == (format_name == "standard")]


def random_deck(format_name: str, rng: random.Random) -> list[Card]:
    """Of one, two or all six colours. Cheap cards are likelier, so that the deck plays."""
    colors = set(rng.sample(COLORS, rng.choice((1, 1, 2, 6))))
    cards = [card for card in pool(format_name) if colors & set(card.colors)]
    weights = [3 if card.cost <= 3 else 1 for card in cards]
    copies: dict[Card, int] = {}
    while sum(copies.values()) < 40:
        for card in rng.choices(cards, weights, k=4):
            copies[card] = rng.randint(1, 3)
    return list(Counter(copies).elements())


def play_match(seed: int) -> Counter[str]:
    rng = random.Random(seed)
    name = rng.choice(FORMATS)
    a, b = (tuple(map(parsed, random_deck(name, rng))) for _ in "ab")
    pilots = rng.choice(PILOTS), rng.choice(PILOTS)
    table = Table(Match((a, b), pilots, seed, load_format(name).switches))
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
