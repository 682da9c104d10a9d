"""The pilots by name."""

from mypy_extensions import i64

from bscli.agents.greedy import GreedyAgent
from bscli.agents.heuristic import HeuristicAgent
from bscli.agents.random_agent import RandomAgent
from bscli.agents.search import SearchAgent
from bscli.agents.weights import FITTED
from bscli.engine.agent import Agent
from bscli.engine.dealing import agent_stream
from bscli.engine.rng import Rng
from bscli.engine.state import Library, Player


def seat(side: i64, library: Library, pilot: str, seed: i64, number: i64) -> Player:
    return Player(side, library, new_agent(pilot, agent_stream(seed, number, side)))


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
