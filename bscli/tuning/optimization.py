"""A better list for a deck, with its gain measured on games that the search never saw."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest
from math import ceil
from operator import add
from typing import Literal

import polars as pl

from bscli.analysis import cautions
from bscli.cards.card import Card
from bscli.cards.catalogue import Catalogue, load_catalogue
from bscli.cards.names import Language, shown_name
from bscli.decks.deck import Deck
from bscli.decks.deck_list import MAX_CARDS
from bscli.decks.modelled import gap_names
from bscli.errors import StoppedError
from bscli.simulation.intervals import Rate, Z
from bscli.simulation.run import Plan
from bscli.simulation.runner import Runner
from bscli.simulation.settings import AgentName, check_whole, sizes_for
from bscli.simulation.work import GamesLostError
from bscli.tuning.paired import Gain, Paired, pair_up
from bscli.tuning.pool import Pool
from bscli.tuning.search import Search
from bscli.tuning.search_tables import Swaps, candidate_table, cut_table, step_table, swap_table
from bscli.tuning.settings import (
    CONFIRM_GAMES,
    LEAST_OPTIMIZE_GAMES,
    MOST_OPTIMIZE_GAMES,
    SCREENED_GAMES,
)
from bscli.tuning.slots import Slots, exchanged, inherit
from bscli.tuning.stopping import settle
from bscli.tuning.tables import change_table, matchup_table, unplayed_table
from bscli.tuning.trials import Trials

Finding = Literal["confirmed", "contradicted", "inconclusive"]

_MEASURING = 0.12  # of the games
_JUDGE_MEASURING = 0.45  # of a judge's
_LEAST_JUDGING = 1 / 16  # of a judge's usual games, though never over a quarter of the budget
_PARTING, _MOST_PARTING_GAMES = 0.03, 10_000  # for the measure, after an interrupt


@dataclass(frozen=True, slots=True)
class Confirmation:
    agents: tuple[AgentName, AgentName]
    verdict: Finding
    gain: Gain
    games: int
    unfinished: int


@dataclass(frozen=True, slots=True)
class Screening:
    """The part of a search that faster pilots played."""

    agents: tuple[AgentName, AgentName]
    games: int


@dataclass(frozen=True, slots=True)
class Optimization:
    """Each frame is the CSV file of its name: see docs/improving.md."""

    plan: Plan
    deck: Deck  # the new list
    verdict: Literal["gain", "none"]
    before: Rate
    after: Rate
    gain: Gain
    games: int  # in all, less a confirmation's
    measured_pairs: range  # the numbers of those behind `gain`: the search had earlier ones
    unfinished: int  # of the two lists' games in those pairs
    pool_size: int  # different cards
    partial: bool  # it was stopped early
    changes: pl.DataFrame
    matchups: pl.DataFrame
    swaps: pl.DataFrame
    cuts: pl.DataFrame
    candidates: pl.DataFrame
    steps: pl.DataFrame
    unplayed: pl.DataFrame  # of the old list's cards; it has no file
    screening: Screening | None
    confirmation: Confirmation | None = None

    def tables(self) -> dict[str, pl.DataFrame]:
        names = "changes", "matchups", "swaps", "cuts", "candidates", "steps"
        return {name: getattr(self, name) for name in names}

    def caution(self, warn: cautions.Warn, *, wanted_confirmation: bool) -> None:
        if fixed := gap_names(self.plan.deck):
            warn(f"left in place, since they are not fully modelled: {fixed}")
        cautions.if_unfinished(self.unfinished, 4 * len(self.measured_pairs), warn)
        if wanted_confirmation and not self.confirmation:
            cause = "the run stopped early" if self.partial else "there is no gain"
            warn(f"--confirm was left out: {cause}")


def optimize(
    plan: Plan,
    runner: Runner,
    *,
    screeners: tuple[AgentName, AgentName] | None = None,
    catalogue: Catalogue | None = None,
    collection: Mapping[Card, int] | None = None,
    keep: Collection[Card] = (),
    max_changes: int | None = None,
    language: Language = "en",
) -> Optimization:
    """`plan.games` is the budget. New cards come from the collection, or else the catalogue.

    `screeners` find the swaps, and leave the plan's pilots to adopt them and measure the gain.
    A change is one copy cut. If it is stopped, it briefly measures the best list so far.
    """
    old = plan.deck
    check_whole("games", plan.games, LEAST_OPTIMIZE_GAMES, MOST_OPTIMIZE_GAMES)
    if max_changes is not None:
        check_whole("max_changes", max_changes, 1, MAX_CARDS)

    def name_of(card: Card) -> str:
        return old.shown_names.get(card.id) or shown_name(card, language)

    pool = Pool(old, catalogue or load_catalogue(), collection)
    trials = Trials(plan, runner)
    finder = trials.under(screeners) if screeners else trials
    search = Search(old, pool, finder, trials, keep, max_changes or len(old.cards))
    if screeners:
        judging = _judges_part(plan)
        games = int(_JUDGE_MEASURING * judging)
        budgets = plan.games - judging, judging - games
    else:
        games = int(_MEASURING * plan.games)
        budgets = plan.games - games, 0
    partial = False
    try:
        search.run(*budgets)
        measure = _measure(trials, old, search, games, scarce=bool(screeners))
    except StoppedError:
        trials.may_stop, partial = False, True
        games = int(_PARTING * (judging if screeners else trials.games))
        games = min(games, _MOST_PARTING_GAMES, plan.games - trials.all_games)
        try:
            measure = _measure(trials, old, search, games, scarce=bool(screeners))
        except StoppedError:  # the workers are lost again, and the list is still worth having
            measure = _unmeasured(old, search, len(plan.field))
    names = {card.id: name_of(card) for card in search.slots}
    new = old.rebuilt("optimized", search.slots, names)
    total = sum(measure.matchups, Paired())
    before, after = total.rates()
    return Optimization(
        plan=plan,
        deck=new,
        verdict="gain" if total.gain().low > 0 else "none",
        before=before,
        after=after,
        gain=total.gain(),
        games=trials.all_games,
        measured_pairs=measure.pairs,
        unfinished=total.unfinished,
        pool_size=len(pool.cards),
        partial=partial,
        changes=change_table(old, new),
        matchups=matchup_table(plan.field, measure.matchups, Z),
        swaps=swap_table(measure.swaps, measure.worths, name_of),
        cuts=cut_table(old, search, name_of),
        candidates=candidate_table(search, name_of),
        steps=step_table(search, name_of),
        unplayed=unplayed_table((old, u) for u in search.unplayed.values() if u.card in old.cards),
        screening=screeners and Screening(screeners, finder.games),
    )


def _judges_part(plan: Plan) -> int:
    """Of the default budget it is what they would play alone, and it grows with the budget."""
    usual = sizes_for(plan.agents).optimize
    least = min(int(_LEAST_JUDGING * usual), plan.games // 4)
    return max(plan.games * usual // SCREENED_GAMES, least)


def confirm(
    found: Optimization,
    agents: tuple[AgentName, AgentName],
    runner: Runner,
    *,
    games: int = CONFIRM_GAMES,
    on_estimate: Callable[[float], None] = lambda seconds: None,
) -> Optimization:
    """Checks a gain with other pilots. `on_estimate` is told the most seconds that it should take.

    The gain is contradicted if they find the new list worse, or better by less than half of it.
    """
    if found.verdict == "none" or not found.gain.value or found.partial:
        return found
    plan = replace(found.plan, agents=agents, games=4 * ceil(games / 4))
    trials = Trials(plan, runner, found.measured_pairs.stop)
    variant, partial = inherit(plan.deck.cards, found.deck.cards), False

    def play(pairs: int, _: int) -> Paired | None:
        nonlocal partial
        start, is_first = time.perf_counter(), not trials.games
        try:
            [paired] = trials.against(plan.deck.cards, [variant], pairs)
        except (StoppedError, GamesLostError):
            partial = True
            return None
        if is_first:
            on_estimate((time.perf_counter() - start) * plan.games / trials.games)
        return paired

    ruling = settle(play, found.gain.value / 2, plan.games // 4)
    findings: dict[str, Finding] = {"better": "confirmed", "undecided": "inconclusive"}
    verdict = findings.get(ruling.verdict, "contradicted")
    played = ruling.paired
    confirmation = Confirmation(agents, verdict, ruling.gain, 4 * played.pairs, played.unfinished)
    return replace(found, confirmation=confirmation, partial=partial)


@dataclass(frozen=True, slots=True)
class _Measure:
    pairs: range
    matchups: list[Paired]
    swaps: Swaps
    worths: list[Gain]  # of each swap: the new list, beside that list with the swap undone


def _measure(trials: Trials, old: Deck, search: Search, games: int, *, scarce: bool) -> _Measure:
    """If games are `scarce`, half of them go to the old and the new list alone."""
    new = inherit(old.cards, search.slots)
    swaps = _swaps(old, search)
    undone = [exchanged(new, [b] * n if b else [], [a] * n) for (a, b), n in swaps.items()]
    more_pairs = games // 8 if scarce else 0
    games -= 4 * more_pairs
    if games < 2 * (2 + len(undone)):
        undone = []
    first = trials.schedule.next_pair
    pairs = max(games // (2 * (2 + len(undone))), 1)
    matchups, worths = _play_lists(trials, [old.cards, new, *undone], pairs)
    if more_pairs:
        more, _ = _play_lists(trials, [old.cards, new], more_pairs)
        matchups = list(map(add, matchups, more))
    worths = worths or [Paired().gain()] * len(swaps)
    return _Measure(range(first, trials.schedule.next_pair), matchups, swaps, worths)


def _play_lists(trials: Trials, lists: list[Slots], pairs: int) -> tuple[list[Paired], list[Gain]]:
    """The second list beside the first, by opponent; and its gain over each of the rest."""
    first = trials.schedule.next_pair
    parts = trials.schedule.take(pairs)
    before, after, *others = trials.play(lists, parts)
    spans = [slice(2 * (part.start - first), 2 * (part.stop - first)) for part in parts]
    matchups = [pair_up(before[span], after[span]) for span in spans]
    return matchups, [pair_up(other, after).gain() for other in others]


def _unmeasured(old: Deck, search: Search, opponents: int) -> _Measure:
    swaps = _swaps(old, search)
    return _Measure(range(0), [Paired()] * opponents, swaps, [Paired().gain()] * len(swaps))


def _swaps(old: Deck, search: Search) -> Swaps:
    """Matches the cards cut with the cards added, in the order in which the search moved them."""
    moves = [step.move for step in search.steps if step.adopted]
    gone, come = [card for move in moves for card in move.out], [move.into for move in moves]
    new = Counter(search.slots)
    cut = sorted((old.copies() - new).elements(), key=gone.index)
    return Counter(zip_longest(cut, sorted((new - old.copies()).elements(), key=come.index)))
