"""The pilots by name."""

from mypy_extensions import i64

from bscli.agents.greedy import GreedyAgent
from bscli.agents.heuristic.agent import HeuristicAgent
from bscli.agents.heuristic.weights import FITTED
from bscli.agents.learned.effort import EFFORTS
from bscli.agents.learned.expert import ExpertAgent
from bscli.agents.learned.store import trained_nets
from bscli.agents.random_agent import RandomAgent
from bscli.engine.model import Agent, Player
from bscli.engine.model.blueprint import Library
from bscli.engine.model.rng import Rng
from bscli.engine.play.dealing import agent_stream


def seat(side: i64, library: Library, pilot: str, seed: i64, number: i64) -> Player:
    return Player(side, library, new_agent(pilot, agent_stream(seed, number, side)))


def new_agent(name: str, rng: Rng) -> Agent:
    if name == "heuristic":
        return HeuristicAgent(FITTED)
    if name in EFFORTS:
        return ExpertAgent(FITTED, trained_nets(), EFFORTS[name], rng)
    if name == "greedy":
        return GreedyAgent()
    if name == "random":
        return RandomAgent(rng)
    raise ValueError(f"no agent is called {name!r}")
