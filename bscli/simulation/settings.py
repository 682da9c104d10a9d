"""What a run may be asked for. The command line reads this without loading the engine."""

from typing import Literal

AgentName = Literal["heuristic", "search", "greedy", "random"]
MAX_SEED = 2**63 - 1
