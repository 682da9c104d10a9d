"""The pilots and the workers that a call asks for."""

from collections.abc import Iterator
from contextlib import contextmanager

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
        self._runner = Runner(options.get("jobs"), scheduler=options.get("scheduler"))
        cautions.if_slow(warn)

    @contextmanager
    def runner(self) -> Iterator[Runner]:
        with self._runner:
            yield self._runner
        if self._runner.loss:
            warn(f"the result is partial: {self._runner.loss}")
