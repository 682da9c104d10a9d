"""Fingerprints of play, which change only when some game does.

    python tests/support/fingerprints.py > tests/games/fingerprints.txt

records them afresh. Do so only in a change that is meant to alter a rule, a card or a pilot.
"""

import hashlib
import random
from collections import Counter
from functools import cache

import bscli
from bscli.cards.card import COLORS
from bscli.cards.catalogue import load_catalogue
from bscli.cards.files import bundled_files
from bscli.cards.language.parser import parse_card
from bscli.decks.formats import load_format
from bscli.simulation.match import Match, Table, new_match
from bscli.simulation.work import play_tally

PILOTS = ("heuristic", "greedy", "random")
FORMATS = ("classic", "classic", "standard", "eternal")
RANDOM_MATCHES = 120
parsed = cache(parse_card)


@cache
def pool(format_name):
    cards = [card for card in load_catalogue() if not card.token]
    if format_name == "eternal":
        return cards
    return [card for card in cards if card.id.startswith("26R") == (format_name == "standard")]


def random_deck(format_name, rng):
    colors = set(rng.sample(COLORS, rng.choice((1, 1, 2))))
    cards = [card for card in pool(format_name) if colors & set(card.colors)]
    chosen = rng.choices(cards, [3 if card.cost <= 3 else 1 for card in cards], k=20)
    return tuple(map(parsed, Counter(chosen * 2).elements()))


def random_match(seed):
    rng = random.Random(seed)
    name = FORMATS[seed % len(FORMATS)]
    decks = random_deck(name, rng), random_deck(name, rng)
    pilots = rng.choice(PILOTS), "heuristic"
    return Match(decks, pilots, seed, load_format(name).switches)


def fingerprint(name):
    """`name` is "DECK PILOT" for a mirror, or "random-decks SEED"."""
    subject, detail = name.split()
    if subject == "random-decks":
        match, pairs = random_match(int(detail)), 5
    else:
        deck = bscli.load_deck(subject)
        match, pairs = new_match(deck, deck, (detail, detail), 1), 1 if detail == "expert" else 15
    tally, rows = play_tally(Table(match), range(pairs), with_rows=True)
    return hashlib.sha256(repr((rows, tally.decisions)).encode()).hexdigest()[:12]


def names():
    decks = sorted(bundled_files("decks", ".txt"))
    mirrors = [f"{deck} {pilot}" for deck in decks for pilot in PILOTS]
    mirrors += [f"{deck} expert" for deck in decks[::4]]
    return mirrors + [f"random-decks {seed}" for seed in range(RANDOM_MATCHES)]


if __name__ == "__main__":
    for name in names():
        print(name, fingerprint(name))
