"""A match as plain data, and the games that follow from it."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from bscli.agents.roster import seat
from bscli.cards.language.syntax import ParsedCard
from bscli.decks.deck import Deck
from bscli.decks.switches import Switches
from bscli.engine.loader.cards import load_library, load_switches
from bscli.engine.model import Game
from bscli.engine.model.blueprint import Library
from bscli.engine.model.witness import Witness
from bscli.engine.play.dealing import deal
from bscli.simulation.settings import AgentName


@dataclass(frozen=True, slots=True)
class Match:
    """All that a worker needs: it reads no deck or card file and never starts the parser."""

    slots: tuple[tuple[ParsedCard, ...], tuple[ParsedCard, ...]]
    agents: tuple[AgentName, AgentName]
    seed: int
    switches: Switches = Switches()  # noqa: RUF009 (it is frozen)


def new_match(a: Deck, b: Deck, agents: tuple[AgentName, AgentName], seed: int) -> Match:
    from bscli.cards.language.parser import parse_card

    parsed = {card: parse_card(card) for card in dict.fromkeys(a.cards + b.cards)}
    slots = tuple(parsed[card] for card in a.cards), tuple(parsed[card] for card in b.cards)
    return Match(slots, agents, seed, a.format.switches)


class Table:
    """Deals the games of a match. Games 2n and 2n + 1 share their shuffles; A starts the first."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.switches = load_switches(match.switches)
        self.libraries = _library(0, match.slots[0]), _library(1, match.slots[1])

    def with_first(self, library: Library) -> Self:
        """The same table, with another deck in A's place."""
        table = copy(self)
        table.libraries = library, self.libraries[1]
        return table

    def deal(self, number: int, witness: Witness) -> Game:
        """The game at its first decision."""
        seed, pilots = self.match.seed, self.match.agents
        a = seat(0, self.libraries[0], pilots[0], seed, number)
        b = seat(1, self.libraries[1], pilots[1], seed, number)
        return deal(a, b, self.switches, seed, number, witness)


@lru_cache(maxsize=128)  # a tournament meets each deck once a matchup
def _library(side: int, slots: tuple[ParsedCard, ...]) -> Library:
    """`side` keeps the two decks of a mirror match from sharing their blueprints."""
    return load_library(slots)
