"""From what was asked for to a plan, for the command line and the API alike."""

import secrets
from collections.abc import Sequence
from typing import get_args

from bscli.decks.deck import Deck
from bscli.errors import BsError
from bscli.simulation.field import Opponent
from bscli.simulation.run import Plan
from bscli.simulation.settings import (
    DEFAULT_GAMES,
    MATCHUP_GAMES,
    MAX_GAMES,
    MAX_SEED,
    AgentName,
    check_points,
    check_whole,
)
from bscli.simulation.tournament import TournamentPlan

Agents = tuple[AgentName, AgentName]


def chosen_seed(seed: int | None) -> int:
    """A fresh one is short enough to type again."""
    if seed is None:
        return secrets.randbelow(1_000_000_000)
    return check_whole("seed", seed, 0, MAX_SEED)


def chosen_agents(agent: AgentName, opponent_agent: AgentName | None) -> Agents:
    agents = agent, opponent_agent or agent
    for name in agents:
        if name not in get_args(AgentName):
            raise BsError(f"no pilot {name!r}; give one of {', '.join(get_args(AgentName))}")
    return agents


def confirming_agents(
    confirm: AgentName, searchers: Agents, opponent_agent: AgentName | None
) -> Agents:
    if confirm == searchers[0]:
        raise BsError(f"--confirm needs another pilot than {confirm}, which makes the search")
    return chosen_agents(confirm, opponent_agent)


def new_plan(
    deck: Deck,
    field: tuple[Opponent, ...],
    agents: Agents,
    seed: int | None,
    games: int | None,
    precision: float | None,
) -> Plan:
    """`precision` is in points."""
    return Plan(deck, field, agents, chosen_seed(seed), *_size(games, precision, DEFAULT_GAMES))


def new_tournament(
    decks: Sequence[Deck],
    field: tuple[Opponent, ...],
    agents: Agents,
    seed: int | None,
    games: int | None,
    precision: float | None,
) -> TournamentPlan:
    """`games` and `precision` are for each matchup."""
    size = _size(games, precision, MATCHUP_GAMES)
    return TournamentPlan(tuple(decks), field, agents, chosen_seed(seed), *size)


def _size(games: int | None, precision: float | None, usual: int) -> tuple[int, float | None]:
    if games is not None:
        games = check_whole("games", games, 1, MAX_GAMES)
    if precision is None:
        return games or usual, None
    return games or MAX_GAMES, check_points("precision", precision)
