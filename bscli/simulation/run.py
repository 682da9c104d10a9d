"""A run: one deck against a field, for a number of games or to a precision, with statistics."""

import functools
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from math import ceil

from bscli.decks.deck import Deck
from bscli.errors import StoppedError
from bscli.simulation.field import Opponent, allot
from bscli.simulation.intervals import paired_rate
from bscli.simulation.match import Match, new_match
from bscli.simulation.runner import Batch, Runner
from bscli.simulation.settings import AgentName, Sizes, sizes_for
from bscli.simulation.tally import DeckTally, Key, Tally
from bscli.simulation.work import (
    GameFaultError,
    GameRow,
    GamesLostError,
    RunError,
    games_of,
    play_tally,
)

OnRows = Callable[[int, range, list[GameRow]], None]  # a place in the field, games, their rows

_FIRST_LOOK = 10  # the interval is first measured after a tenth of a usual run


@dataclass(frozen=True, slots=True)
class Plan:
    deck: Deck
    field: tuple[Opponent, ...]
    agents: tuple[AgentName, AgentName]
    seed: int
    games: int  # with a precision, the most that may be played
    precision: float | None = None  # either side of the win rate, as a fraction

    def matches(self) -> list[Match]:
        return [new_match(self.deck, each.deck, self.agents, self.seed) for each in self.field]


@dataclass(frozen=True, slots=True)
class Run:
    plan: Plan
    tallies: tuple[Tally, ...]  # one for each opponent
    seconds: float
    partial: bool  # it was stopped early, or lost its workers

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies)

    def deck_tally(self) -> DeckTally:
        """The deck's games against the whole field."""
        return sum((tally.a for tally in self.tallies), DeckTally())


def play(plan: Plan, runner: Runner, on_rows: OnRows | None = None) -> Run:
    matches = plan.matches()
    shares = [opponent.share for opponent in plan.field]
    tallies = [Tally() for _ in matches]
    work = functools.partial(play_tally, with_rows=on_rows is not None)
    runner.wait_until_ready()
    start = time.perf_counter()
    done, helping = 0, sizes_for(plan.agents).helping
    while (goal := _goal(plan, tallies)) > done and not (runner.stopped() or runner.loss):
        parts = enumerate(allot(range(done, goal), shares))
        batches = [Batch(matches[place], pairs, place) for place, pairs in parts]
        with (
            suppress(GamesLostError),
            _decks_named(plan, batches),
            closing(runner.play(work, _in_rounds(batches, helping))) as results,
        ):
            for batch, (tally, rows) in results:
                if on_rows is not None:
                    on_rows(batch.tag, games_of(batch.pairs), rows)
                tallies[batch.tag] += tally
                done += len(batch.pairs)
                runner.on_progress(2 * done, 2 * goal)
                if runner.stopped():
                    break
    if not done:
        raise runner.loss or StoppedError
    return Run(plan, tuple(tallies), time.perf_counter() - start, partial=goal > done)


def _in_rounds(batches: Sequence[Batch], helping: int) -> Iterator[Batch]:
    """The same games, a slice of each opponent's at a time, so that a stopped run has met all."""
    pairs = sum(len(batch.pairs) for batch in batches)
    rounds = ceil(pairs / (helping * len(batches))) if len(batches) > 1 else 1
    for done in range(rounds):
        for batch in batches:
            size = len(batch.pairs)
            part = batch.pairs[size * done // rounds : size * (done + 1) // rounds]
            yield replace(batch, pairs=part)


@contextmanager
def _decks_named(plan: Plan, batches: Sequence[Batch]) -> Iterator[None]:
    try:
        yield
    except GameFaultError as fault:
        place = next(batch.tag for batch in batches if fault.args[1] in games_of(batch.pairs))
        names = f"{plan.deck.name} against {plan.field[place].deck.name}"
        raise RunError(f"{names}: {fault}") from fault


def _goal(plan: Plan, tallies: Sequence[Tally]) -> int:
    pairs: Counter[Key] = sum((tally.a.pairs for tally in tallies), Counter())
    return next_goal(pairs, plan.games, plan.precision, sizes_for(plan.agents))


def next_goal(pairs: Counter[Key], games: int, precision: float | None, sizes: Sizes) -> int:
    """The pairs to have played before looking again. It follows from results alone, not timing."""
    most = ceil(games / 2)
    if precision is None:
        return most
    done = pairs.total()
    if not done:
        return min(most, sizes.run // _FIRST_LOOK // 2, ceil(1 / precision**2))
    rate = paired_rate(pairs)
    if rate.value is None or rate.margin <= precision:
        return done
    # A lopsided match narrows faster than the square root, so no step is more than tenfold.
    return min(most, 10 * done, ceil(1.02 * done * (rate.margin / precision) ** 2))
