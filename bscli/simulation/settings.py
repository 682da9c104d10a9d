"""What a run may be asked for. The command line reads this without loading the engine."""

from numbers import Integral
from typing import Literal

from bscli.errors import BsError

AgentName = Literal["heuristic", "search", "greedy", "random"]
MAX_SEED = 2**63 - 1
DEFAULT_GAMES = 10_000
MATCHUP_GAMES = 2_000  # by default, in a tournament
MAX_GAMES = 1_000_000_000
MAX_JOBS = 256
POINTS = 0.01, 50  # the finest and the coarsest precision or margin


def check_whole(name: str, value: object, least: int, most: int) -> int:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise BsError(f"{name} needs a whole number from {least:,} to {most:,}, not {value!r}")
    return int(value)


def check_points(name: str, points: float) -> float:
    """The points as a fraction."""
    least, most = POINTS
    if not least <= points <= most:
        raise BsError(f"{name} needs a number of points from {least} to {most}, not {points!r}")
    return points / 100
