"""A match as plain data, and the games that follow from it."""

from dataclasses import dataclass

from bscli.agents.roster import new_agent
from bscli.cards.language.syntax import ParsedCard
from bscli.decks.deck import Deck
from bscli.decks.switches import Switches
from bscli.engine.blueprint import load_library, load_switches
from bscli.engine.rng import Rng
from bscli.engine.state import Game, Player
from bscli.engine.turn import shuffle, start
from bscli.engine.witness import Witness
from bscli.simulation.settings import AgentName

# The random streams of a pair of games. The first two are followed by the other side's.
_SHUFFLE, _AGENT, _CHANCE = 0, 2, 4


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
        self.libraries = load_library(match.slots[0]), load_library(match.slots[1])

    def deal(self, number: int, witness: Witness) -> Game:
        """The game at its first decision."""
        pair, first = divmod(number, 2)
        chance = Rng(self.match.seed, pair, _CHANCE)
        game = Game(self._seat(0, pair), self._seat(1, pair), chance, witness)
        game.switches = self.switches
        start(game, first)
        return game

    def _seat(self, side: int, pair: int) -> Player:
        seed = self.match.seed
        agent = new_agent(self.match.agents[side], Rng(seed, pair, _AGENT + side))
        player = Player(side, self.libraries[side], agent)
        shuffle(player, Rng(seed, pair, _SHUFFLE + side))
        return player
