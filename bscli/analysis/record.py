"""A deck's record over a run: the figures that head every report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bscli.engine.model.terms import BY_DECK, BY_DRAW, BY_LIFE, BY_LIMIT
from bscli.simulation.intervals import Pairs, Rate, paired_rate, single_rate
from bscli.simulation.recording.ledger import DRAW, LOSS, UNFINISHED, WIN
from bscli.simulation.tally import DeckTally, Tally

OUTCOMES = {WIN: "win", LOSS: "loss", DRAW: "draw", UNFINISHED: "unfinished"}
ENDINGS = {BY_LIFE: "life", BY_DECK: "deck", BY_DRAW: "draw", BY_LIMIT: "limit"}


@dataclass(frozen=True, slots=True)
class Record:
    games: int
    wins: int
    losses: int
    draws: int
    unfinished: int
    win_rate: Rate
    on_the_play: Rate
    on_the_draw: Rate


def record_of(tally: DeckTally) -> Record:
    by_seat: list[Counter[int]] = [Counter(), Counter()]
    for (went_first, _, _, outcome), games in tally.starts.items():
        by_seat[went_first][outcome] += games
    second, first = by_seat
    return _record(tally.pairs, first, second)


def record_of_pairs(pairs: Pairs) -> Record:
    """For a deck whose outcome on the play comes first in each pair."""
    first: Counter[int] = Counter()
    second: Counter[int] = Counter()
    for (on_the_play, on_the_draw), count in pairs.items():
        first[on_the_play] += count
        second[on_the_draw] += count
    return _record(pairs, first, second)


def _record(pairs: Pairs, first: Counter[int], second: Counter[int]) -> Record:
    both = first + second
    return Record(
        2 * sum(pairs.values()),
        both[WIN],
        both[LOSS],
        both[DRAW],
        both[UNFINISHED],
        paired_rate(pairs),
        single_rate(first),
        single_rate(second),
    )


def mean_turns(tallies: Sequence[Tally]) -> float | None:
    """Counted across both players (R2.4)."""
    games = sum(tally.games for tally in tallies)
    turns = sum(course.turns * n for tally in tallies for course, n in tally.courses.items())
    return turns / games if games else None


def count_endings(tallies: Sequence[Tally]) -> dict[str, int]:
    games = dict.fromkeys(ENDINGS.values(), 0)
    for tally in tallies:
        for course, count in tally.courses.items():
            games[ENDINGS[course.ending]] += count
    return games
