"""The pilots and the workers that a call asks for."""

from bscli.analysis import cautions
from bscli.api.arguments import PlayOptions, Reader, refuse_unknown, warn
from bscli.simulation.planning import chosen_agents
from bscli.simulation.runner import Runner


class Setting:
    def __init__(self, options: PlayOptions) -> None:
        refuse_unknown(options, PlayOptions.__optional_keys__)
        self.reader = Reader(options)
        self.agents = chosen_agents(
            options.get("agent", "heuristic"), options.get("opponent_agent")
        )
        self.seed = options.get("seed")
        self.runner = Runner(options.get("jobs"), scheduler=options.get("scheduler"))
        cautions.if_slow(warn)
