"""Plays variants of a deck against its field, each time on pairs that have not been used."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from typing import Self

import numpy as np

from bscli.analysis.usage import Usage, usages
from bscli.cards.card import Card
from bscli.cards.language.parser import parse_card
from bscli.errors import StoppedError
from bscli.simulation.field import Opponent, allot
from bscli.simulation.match import Table
from bscli.simulation.run import Plan
from bscli.simulation.runner import Batch, Runner
from bscli.simulation.settings import AgentName
from bscli.simulation.tally import DeckTally
from bscli.simulation.work import GameFaultError, GamesLostError, Result, RunError
from bscli.tuning.paired import Outcomes, Paired, pair_up
from bscli.tuning.slots import Slots
from bscli.tuning.work import Heat


class Schedule:
    """Hands out new pairs. Over many small helpings, each opponent still gets its share."""

    def __init__(self, field: Sequence[Opponent], first_pair: int = 0) -> None:
        self.next_pair = first_pair
        self._shares = np.array([opponent.share for opponent in field])
        self._owed = np.zeros(len(field))

    def take(self, pairs: int) -> list[range]:
        """A range for each opponent."""
        self._owed += pairs * self._shares / self._shares.sum()
        parts = allot(range(self.next_pair, self.next_pair + pairs), self._owed.clip(0).tolist())
        self._owed -= [len(part) for part in parts]
        self.next_pair += pairs
        return parts


class Trials:
    def __init__(self, plan: Plan, runner: Runner, first_pair: int = 0) -> None:
        self.games = 0
        self.goal = plan.games  # for `on_progress`
        self.may_stop = True
        self.schedule = Schedule(plan.field, first_pair)
        self.agents = plan.agents
        self._plan, self._runner = plan, runner
        self._team = [self]
        self._matches = plan.matches()
        self._pickled_matches = pickle.dumps(self._matches)
        self._pickled = cache(lambda card: pickle.dumps(parse_card(card)))

    def under(self, agents: tuple[AgentName, AgentName]) -> Self:
        """Trials by other pilots, which draw on the same pairs and count towards the same goal."""
        other = type(self)(replace(self._plan, agents=agents), self._runner)
        other.schedule, other._team = self.schedule, self._team
        self._team.append(other)
        return other

    @property
    def all_games(self) -> int:
        """Those of other pilots too."""
        return sum(trials.games for trials in self._team)

    def against(self, base: Slots, variants: Sequence[Slots], pairs: int) -> list[Paired]:
        """Each variant beside the base."""
        first, *others = self.play([base, *variants], self.schedule.take(pairs))
        return [pair_up(first, outcomes) for outcomes in others]

    def play(self, variants: Sequence[Slots], parts: Sequence[range]) -> Outcomes:
        """A row for each variant."""
        outcomes = b"".join(self._results(Heat.play, variants, parts))
        return np.frombuffer(outcomes, np.uint8).reshape(len(variants), -1)

    def usages(self, variants: Sequence[Slots], pairs: int) -> list[dict[Card, Usage]]:
        """How the pilot uses each variant's cards."""
        tallies = [DeckTally() for _ in variants]
        for more in self._results(Heat.tally, variants, self.schedule.take(pairs)):
            for place, tally in more.items():
                tallies[place] += tally
        return list(map(usages, variants, tallies))

    def _results(
        self,
        work: Callable[[Heat, Table, range], Result],
        variants: Sequence[Slots],
        parts: Sequence[range],
    ) -> Iterator[Result]:
        pickled = tuple(tuple(map(self._pickled, slots)) for slots in variants)
        heat = Heat(pickled, self._pickled_matches, tuple(parts))
        cells = Batch(self._matches[0], range(len(variants) * len(heat.pairs)))
        try:
            with closing(self._runner.play(partial(work, heat), [cells])) as results:
                for batch, result in results:
                    yield result
                    self.games += 2 * len(batch.pairs)
                    self._runner.on_progress(self.all_games, self.goal)
                    if self.may_stop and self._runner.stopped():
                        raise StoppedError
        except GamesLostError as loss:
            if not self.all_games:
                raise
            raise StoppedError from loss
        except GameFaultError as fault:
            added = Counter(variants[fault.args[1]]) - self._plan.deck.copies()
            cards = "".join(f" + {copies} {card.id}" for card, copies in added.items())
            advice = f"the same command with --seed {self._matches[0].seed} repeats it"
            raise RunError(f"{self._plan.deck.name}{cards}: {fault}; {advice}") from fault
