"""The pilots by name."""

from typing import final

from mypy_extensions import i64

from bscli.agents.greedy import GreedyAgent
from bscli.agents.heuristic import HeuristicAgent
from bscli.agents.random_agent import RandomAgent
from bscli.agents.search import SearchAgent
from bscli.agents.weights import FITTED
from bscli.engine.agent import Agent
from bscli.engine.dealing import agent_stream, deal
from bscli.engine.rng import Rng
from bscli.engine.state import Game, Library, Player
from bscli.engine.witness import Witness


@final
class Seating:
    """Two decks and their pilots."""

    def __init__(self, libraries: tuple[Library, Library], agents: tuple[str, str]) -> None:
        self.libraries = list(libraries)
        self.agents = list(agents)

    def deal(self, switches: i64, seed: i64, number: i64, witness: Witness) -> Game:
        a, b = self._seat(0, seed, number), self._seat(1, seed, number)
        return deal(a, b, switches, seed, number, witness)

    def _seat(self, side: i64, seed: i64, number: i64) -> Player:
        agent = new_agent(self.agents[side], agent_stream(seed, number, side))
        return Player(side, self.libraries[side], agent)


def new_agent(name: str, rng: Rng) -> Agent:
    if name == "heuristic":
        return HeuristicAgent(FITTED)
    if name == "search":
        return SearchAgent(FITTED, rng)
    if name == "greedy":
        return GreedyAgent()
    if name == "random":
        return RandomAgent(rng)
    raise ValueError(f"no agent is called {name!r}")
