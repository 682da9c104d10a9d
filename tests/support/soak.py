"""Plays every card in a shell deck of its colour, with invariants on.

    python tests/support/soak.py [GAMES [SET...]]

prints faults, games that hit a limit, abilities that never fired, and cards that `expert`
never played. The test suite runs one game a pilot for each card.
"""

import random
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache

from bscli.cards.card import COLORS
from bscli.cards.catalogue import load_catalogue
from bscli.cards.language.parser import parse_card
from bscli.decks.formats import load_format
from bscli.engine.model.terms import BY_LIMIT
from bscli.engine.model.witness import Witness
from bscli.engine.play.invariants import play_checked
from bscli.simulation.match import Match, Table

PILOTS = ("random", "heuristic")
COPIES = 8  # more than a legal deck holds, so that short games see the card
parsed = cache(parse_card)


def set_of(card):
    return card.id.partition("-")[0] if "-" in card.id else "PROMO"


def is_standard(card):
    return card.id.startswith("26R")


@cache
def switches_for(card):
    return load_format("standard" if is_standard(card) else "classic").switches


@cache
def pool():
    return sorted(load_catalogue(), key=lambda card: card.id)


@cache
def cards_by_color(standard):
    cards = defaultdict(list)
    for card in pool():
        for color in card.colors if is_standard(card) == standard else ():
            cards[color].append(card)
    return cards


def shell_deck(card, rng):
    """The card, cheap gems, cards that its abilities speak of, and others of its colour."""
    mates = cards_by_color(is_standard(card))[card.colors[0]]
    text = " ".join([*card.abilities, card.brave_condition or ""])
    spoken_of = [m for m in mates if any(f'"{tag}"' in text for tag in m.families + m.teams)]
    cheap = [m for m in mates if m.type == "spirit" and m.cost <= 2 + is_standard(card)]
    neighbours = [m for m in mates if set_of(m) == set_of(card)]
    cards = [card] * COPIES + rng.choices(cheap, k=12) + rng.choices(spoken_of or neighbours, k=8)
    return cards + rng.choices(neighbours, k=6) + rng.choices(mates, k=6)


class Watcher(Witness):
    def __init__(self, card):
        self.card = card
        self.fired = set()
        self.was_played = False

    def played(self, game, piece, *details):
        self.was_played |= piece.blueprint.card == self.card

    def resolving(self, game, frame):
        self.fired.add(frame.ability.text)
        self.was_played |= frame.source.blueprint.card == self.card


@dataclass
class Findings:
    faults: list = field(default_factory=list)
    never_fired: list = field(default_factory=list)
    never_played: list = field(default_factory=list)


def soak(card, games, findings, pilots=PILOTS):
    rng = random.Random(card.id)
    rivals = cards_by_color(is_standard(card))[rng.choice(COLORS)]
    fired = set()
    for pilot in pilots:
        watcher = Watcher(card)
        for number in range(games):
            if number % 10 == 0:
                decks = shell_deck(card, rng), shell_deck(rng.choice(rivals), rng)
                slots = tuple(tuple(map(parsed, deck)) for deck in decks)
                table = Table(Match(slots, (pilot, pilot), rng.getrandbits(32), switches_for(card)))
            where = f"{card.id}, {pilot}, game {number}"
            try:
                game = table.deal(number, watcher)
                play_checked(game)
                if game.ending == BY_LIMIT:
                    findings.faults.append(f"{where}: hit a limit on turn {game.turn}")
            except Exception as error:
                findings.faults.append(f"{where}: {error!r}")
        fired |= watcher.fired
    if not watcher.was_played:
        findings.never_played.append(f"{card.id} {card.name}")
    blueprint = table.libraries[0].slots[0]
    for ability in filter(None, [*blueprint.abilities, blueprint.burst]):
        if ability.effect is not None and ability.text not in fired:
            findings.never_fired.append(f"{card.id}: {ability.text}")


def main(games="20", *sets):
    findings = Findings()
    for card in pool():
        if not sets or set_of(card) in sets:
            soak(card, int(games), findings, (*PILOTS, "expert"))
    for title, lines in vars(findings).items():
        print(f"{title.replace('_', ' ')}: {len(lines)}", *lines, sep="\n  ")


if __name__ == "__main__":
    main(*sys.argv[1:])
