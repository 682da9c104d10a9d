"""The search, on a made-up game in which each card's worth is known."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from plain_decks import alike, deck_of, spirit

from bscli.analysis.usage import Usage
from bscli.cards.catalogue import Catalogue
from bscli.decks.formats import load_format
from bscli.errors import StoppedError
from bscli.simulation.field import Opponent, even_field
from bscli.simulation.recording.ledger import WIN
from bscli.simulation.run import Plan
from bscli.simulation.runner import Runner
from bscli.tuning import optimization
from bscli.tuning.optimization import confirm, optimize
from bscli.tuning.pool import Pool
from bscli.tuning.slots import inherit
from bscli.tuning.trials import Schedule, Trials

GOOD, JUNK = alike(12), [spirit(100 + number, bp=0) for number in range(6)]
STAR, SPARES = spirit(200, bp=5000), [spirit(300 + number) for number in range(40)]
CATALOGUE = Catalogue([*GOOD, *JUNK, STAR, *SPARES])
SOUND = deck_of(*[*GOOD * 3, *SPARES[:4]], copies=1)
SPOILT = deck_of(*[*GOOD[:10] * 3, *GOOD[10:] * 2, *JUNK], copies=1)


class MadeUpTrials(Trials):
    """Each copy in the top quarter adds to the chance of a win by its BP; `random` sees no use."""

    unplayed = ()
    blind_spots = ()  # pilots, each with a card that it alone does not play
    secrets = ()  # cards, each with the BP that it is really worth to `expert`

    def __init__(self, plan, *arguments):
        super().__init__(plan, *arguments)
        self.scale = {"random": 0, "greedy": -1}.get(plan.agents[0], 1) * 3e-5

    def usages(self, variants, pairs):
        self.schedule.take(pairs)
        self.games += 2 * pairs * len(variants)
        dead = {*self.unplayed, *(c for pilot, c in self.blind_spots if pilot == self.agents[0])}
        return [
            {card: Usage(card, pairs, pairs, 0 if card in dead else pairs) for card in slots}
            for slots in variants
        ]

    def play(self, variants, parts):
        if self.may_stop and self._runner.stopped():
            raise StoppedError
        first, pairs = parts[0].start, parts[-1].stop - parts[0].start
        rng = np.random.default_rng(first)
        drawn, luck = rng.random((2 * pairs, 44)) < 0.25, rng.random(2 * pairs)
        self.games += 2 * pairs * len(variants)
        self._runner.on_progress(self.all_games, self.goal)
        rows, known = [], dict(self.secrets if self.agents[0] == "expert" else ())
        for slots in variants:
            bps = [known.get(card, card.levels[0][1] if card.levels else 0) for card in slots]
            edges = [self.scale * (bp - 2000) for bp in bps]
            rows.append(WIN * (luck < 0.5 + drawn[:, : len(slots)] @ edges))
        return np.array(rows, np.uint8)


@pytest.fixture(autouse=True)
def _made_up_game(monkeypatch):
    monkeypatch.setattr(optimization, "Trials", MadeUpTrials)


def search(deck, games=200_000, catalogue=CATALOGUE, runner=None, **options):
    plan = Plan(deck, even_field([SOUND]), ("heuristic", "heuristic"), 1, games)
    return optimize(plan, runner or Runner(1), catalogue=catalogue, **options)


def test_it_finds_the_planted_cards_and_the_best_one_and_measures_them_afresh():
    found = search(SPOILT, max_changes=6)
    assert Counter(SPOILT.cards) - found.deck.copies() == Counter(JUNK)
    assert found.deck.copies()[STAR] == 3
    assert found.verdict == "gain"
    assert found.gain.low < (6 * 2000 + 3 * 3000) * 3e-5 / 4 < found.gain.high
    assert set(found.cuts["card_id"].head(6)) == {card.id for card in JUNK}
    assert found.candidates["card_id"][0] == STAR.id
    worths = found.swaps.filter(added_id=STAR.id)["worth"]
    assert worths.to_list() == pytest.approx([5000 * 3e-5 / 4] * 3, abs=0.01)
    lists = 2 + found.swaps.height
    assert found.games - 2 * lists * len(found.measured_pairs) == found.steps["games"][-1]


@pytest.mark.parametrize("games", [200, 999, 5_000, 60_000])
def test_the_budget_and_the_limit_on_changes_are_kept(games):
    found = search(SPOILT, games, max_changes=2)
    assert found.games <= games
    assert (SPOILT.copies() - found.deck.copies()).total() == found.swaps["copies"].sum() <= 2
    assert len(found.deck.cards) == 40


def test_kept_cards_and_those_not_fully_modelled_stay_and_none_such_come():
    unknown, lure = replace(JUNK[1], vanilla=False), replace(STAR, vanilla=False)
    deck = replace(SPOILT, cards=tuple(unknown if c == JUNK[1] else c for c in SPOILT.cards))
    found = search(deck, catalogue=Catalogue([*SPARES, lure]), keep=[JUNK[0]])
    cards = set(found.deck.cards)
    assert (cards & {*JUNK, unknown, lure}) == {JUNK[0], unknown}
    assert search(deck, keep=deck.cards).changes.is_empty()


def test_a_card_that_the_pilot_does_not_play_is_not_cut_added_or_scored(monkeypatch):
    monkeypatch.setattr(MadeUpTrials, "unplayed", (JUNK[0], STAR))
    found = search(SPOILT)
    assert set(found.deck.cards) & {*JUNK, STAR} == {JUNK[0]}
    assert found.unplayed["card_id"].to_list() == [JUNK[0].id]
    assert JUNK[0].id not in found.cuts["card_id"]
    unscored = found.candidates.filter(pl.col("score").is_null())
    assert set(unscored["card_id"]) == {JUNK[0].id, STAR.id}
    assert unscored["not_measured"].str.starts_with("the pilot played it in none").all()


def screened(deck, games=600_000, runner=None, **options):
    plan = Plan(deck, even_field([SOUND]), ("expert", "expert"), 1, games)
    options |= {"screeners": ("heuristic", "heuristic"), "catalogue": CATALOGUE}
    return optimize(plan, runner or Runner(1), **options)


def test_a_swap_is_adopted_and_measured_on_the_judges_games_alone(monkeypatch):
    assert screened(SPOILT, max_changes=6).deck.copies()[STAR] == 3
    monkeypatch.setattr(MadeUpTrials, "secrets", [(STAR, -3000)])
    found = screened(SPOILT, max_changes=6)
    assert found.candidates["card_id"][0] == STAR.id
    assert (found.steps["added"][0], found.steps["adopted"][0]) == (f"3 {STAR.name}", False)
    assert (STAR in found.deck.cards, found.verdict) == (False, "gain")


def test_a_cut_that_the_judge_refuses_gives_way_to_another(monkeypatch):
    deck = replace(SOUND, cards=(*[JUNK[0]] * 3, *SOUND.cards[3:]))
    monkeypatch.setattr(MadeUpTrials, "secrets", [(JUNK[0], 8000)])
    found = screened(deck, max_changes=3)
    assert found.steps["cut"][0] == f"3 {JUNK[0].name}"
    assert (found.deck.copies()[JUNK[0]], found.deck.copies()[STAR]) == (3, 3)
    assert found.gain.low < 3 * 3000 * 3e-5 / 4 < found.gain.high


@pytest.mark.parametrize("pilot", ["heuristic", "expert"])
def test_a_card_that_either_pilot_does_not_play_is_left_alone(monkeypatch, pilot):
    monkeypatch.setattr(MadeUpTrials, "blind_spots", [(pilot, JUNK[0]), (pilot, STAR)])
    found = screened(SPOILT)
    assert set(found.deck.cards) & {JUNK[0], STAR} == {JUNK[0]}
    assert found.unplayed["reason"].item().startswith(f"the {pilot} pilot played it in none")
    assert found.verdict == "gain"


@pytest.mark.parametrize(("games", "judging"), [(200, 50), (20_000, 2_250), (600_000, 36_000)])
def test_the_judge_has_its_part_of_the_budget(games, judging):
    found = screened(SPOILT, games)
    assert found.games <= games
    assert 4 * len(found.measured_pairs) < found.games - found.screening.games <= judging
    assert found.matchups["games"].sum() == 4 * len(found.measured_pairs)


def test_an_interrupt_leaves_the_measure_to_the_judge(monkeypatch):
    monkeypatch.setattr(MadeUpTrials, "secrets", [(STAR, 12_000)])
    whole, played, runner = screened(SPOILT), [0], Runner(1)
    runner.on_progress = lambda done, _: played.append(done)
    runner.stopped = lambda: played[-1] > whole.steps["games"][0]
    found = screened(SPOILT, runner=runner)
    assert (found.partial, played == sorted(played)) == (True, True)
    assert found.gain.low > 3 * 5000 * 3e-5 / 4  # what the heuristic would have found


def test_a_collection_limits_the_copies():
    found = search(SPOILT, collection={STAR: 2, GOOD[10]: 3})
    assert found.deck.copies() - SPOILT.copies() == {STAR: 2, GOOD[10]: 1}


def test_a_deck_over_the_minimum_may_shrink_to_it():
    found = search(replace(SOUND, cards=(*SOUND.cards[1:], *JUNK[:3])), collection={})
    assert len(found.deck.cards) == 40
    assert found.swaps.select("added").null_count().item() == 2


def test_with_nothing_to_gain_the_gain_is_none():
    found = search(SOUND, catalogue=Catalogue(SPARES))
    assert (found.verdict, found.gain.value) == ("none", 0)
    assert confirm(found, ("search", "search"), Runner(1)).confirmation is None


def test_an_interrupt_keeps_the_best_list_so_far_and_measures_it():
    whole, played = search(SPOILT, max_changes=6), [0]
    runner = Runner(1)
    runner.on_progress = lambda done, _: played.append(done)
    runner.stopped = lambda: played[-1] > whole.steps["games"][0]
    found = search(SPOILT, max_changes=6, runner=runner)
    assert (found.partial, found.verdict, whole.partial) == (True, "gain", False)
    assert found.steps.equals(whole.steps.head(1))
    assert found.swaps["copies"].sum() == 3


@pytest.mark.parametrize(
    ("pilot", "games", "verdict"),
    [
        ("search", 800, "confirmed"),
        ("greedy", 800, "contradicted"),
        ("random", 800, "contradicted"),
        ("search", 8, "inconclusive"),
    ],
)
def test_another_pilot_checks_the_gain(pilot, games, verdict):
    estimates = []
    found = search(SPOILT, 60_000)
    check = confirm(found, (pilot, pilot), Runner(1), games=games, on_estimate=estimates.append)
    assert (check.confirmation.verdict, len(estimates)) == (verdict, 1)
    assert check.confirmation.games <= games


def test_the_pool_obeys_the_format_and_counts_copies_by_name():
    twin, off_color = replace(GOOD[0], id="PL02-001"), spirit(400, color="green")
    rules = replace(load_format(), limits={STAR.name: 1, SPARES[9].id: 0})
    deck = replace(SOUND, format=rules)
    pool = Pool(deck, Catalogue([*CATALOGUE, twin, off_color]))
    rooms = [pool.room(deck.cards, card) for card in (STAR, SPARES[9], twin, SPARES[0], JUNK[0])]
    assert rooms == [1, 0, 0, 2, 3]
    assert pool.cards[-1] == off_color


def test_a_variant_moves_as_few_slots_as_it_can():
    rng = random.Random(1)
    for _ in range(200):
        base, cards = (tuple(rng.choices(GOOD[:5], k=rng.randint(1, 9))) for _ in range(2))
        slots = inherit(base, cards)
        assert Counter(slots) == Counter(cards)
        unmoved = sum(old == new for old, new in zip(base, slots, strict=False))
        assert unmoved == (Counter(base[: len(cards)]) & Counter(cards)).total()


def test_small_helpings_of_pairs_add_up_to_the_shares():
    schedule = Schedule([Opponent(SOUND, share) for share in (0.9, 0.09, 0.01)])
    helpings = [schedule.take(4) for _ in range(100)]
    assert [pair for parts in helpings for part in parts for pair in part] == list(range(400))
    totals = [sum(map(len, parts)) for parts in zip(*helpings, strict=True)]
    assert totals == pytest.approx([360, 36, 4], abs=1)
