"""The games that the nets learn from."""

import gc
import random
from array import array
from collections.abc import Iterator
from functools import cache

import numpy as np
from random_decks import parsed, random_deck

from bscli import load_deck
from bscli.agents.heuristic.agent import HeuristicAgent
from bscli.agents.heuristic.weights import FITTED
from bscli.agents.learned.candidates import Candidate, candidate_moves
from bscli.agents.learned.effort import EVERY_CANDIDATE, POINT, Effort
from bscli.agents.learned.expert import ExpertAgent, Nets
from bscli.agents.learned.intuition import describe_candidate, describe_decision
from bscli.agents.learned.lookahead import play_until
from bscli.agents.learned.net import CERTAIN, Listed
from bscli.agents.learned.position import describe_position
from bscli.agents.learned.store import unpacked
from bscli.cards.language.syntax import ParsedCard
from bscli.decks.formats import load_format
from bscli.decks.sources import bundled_names
from bscli.engine.model import Game, Player
from bscli.engine.model.move import Move
from bscli.engine.model.rng import Rng
from bscli.engine.model.terms import NOBODY
from bscli.engine.model.witness import Witness
from bscli.engine.play.dealing import deal
from bscli.engine.play.turn import apply
from bscli.simulation.match import Match, Table
from training.fitting import Decisions, Positions, Rows

FORMATS = ("classic",) * 4 + ("standard",) * 5 + ("eternal",)
BUNDLED_SHARE = 0.5
GAMES_A_TABLE = 60
EXPLORING_TURNS, EXPLORING_MOVES = 0.2, 0.25
# Every candidate is tried, so that intuition learns of those that it would pass over.
TEACHER = Effort(3, 1, EVERY_CANDIDATE, 6 * POINT)
TEACHER.dread = 0


@cache
def held_out() -> list[str]:
    """The League's lists, and every fifth other bundled deck."""
    league = [name for name in bundled_names() if name.startswith("league")]
    return league + [name for name in bundled_names() if name not in league][2::5]


@cache
def bundled(format_name: str) -> list[tuple[ParsedCard, ...]]:
    decks = [load_deck(name) for name in bundled_names() if name not in held_out()]
    fitting = [deck for deck in decks if format_name in (deck.format.name, "eternal")]
    return [tuple(map(parsed, deck.cards)) for deck in fitting]


def tables(rng: random.Random) -> Iterator[Table]:
    while True:
        name = rng.choice(FORMATS)
        a, b = (
            rng.choice(bundled(name))
            if rng.random() < BUNDLED_SHARE
            else tuple(map(parsed, random_deck(name, rng)))
            for _ in "ab"
        )
        # Seeds from 2**40 up are training's alone.
        seed = 1 << 40 | rng.getrandbits(40)
        yield Table(Match((a, b), ("heuristic", "heuristic"), seed, load_format(name).switches))


class Listing:
    def __init__(self) -> None:
        self.features, self.lengths = array("H"), array("i")

    def add(self, seen: Listed) -> None:
        self.features.extend(seen.features)
        self.lengths.append(len(seen.features))

    def rows(self) -> Rows:
        return Rows(np.array(self.features), np.array(self.lengths))


class Journal:
    def __init__(self) -> None:
        self.turns, self.decisions, self.candidates = Listing(), Listing(), Listing()
        self.signs: list[int] = []
        self.results: list[float] = []
        self.counts: list[int] = []
        self.chosen: list[float] = []

    def note_turn(self, game: Game, side: int) -> None:
        describe_position(game, side, seen := Listed())
        self.turns.add(seen)
        self.signs.append(1 if game.active.side == side else -1)
        self.results.append(-1)

    def note_result(self, game: Game, side: int) -> None:
        self.results[-1] = 0.5 if game.winner == NOBODY else float(game.winner == side)

    def note_decision(self, game: Game, found: list[Candidate], move: Move) -> None:
        describe_decision(game, found[0].move, seen := Listed())
        self.decisions.add(seen)
        self.counts.append(len(found))
        for candidate in found:
            describe_candidate(FITTED, game, found[0], candidate, seen := Listed())
            self.candidates.add(seen)
            # A departure weighs as much as it gained, for it is the large gains that must be found.
            points = 100 * int(candidate.lead) / CERTAIN / max(int(candidate.deals), 1)
            weight = 1 if candidate is found[0] else min(max(points / 4, 0.1), 5)
            self.chosen.append(weight if candidate.move is move else 0)

    def positions(self) -> Positions:
        return Positions(
            self.turns.rows(), np.array(self.signs, np.float32), np.array(self.results)
        )

    def choices(self) -> Decisions:
        rows = self.decisions.rows(), self.candidates.rows()
        return Decisions(*rows, np.array(self.counts), np.array(self.chosen, np.float32))


def heuristic_games(seed: int, games: int) -> Positions:
    """With a move at random now and then, so that the net sees what other moves lead to."""
    rng, journal = random.Random(seed), Journal()
    for _, table in zip(range(games // GAMES_A_TABLE), tables(rng), strict=False):
        for number in range(GAMES_A_TABLE):
            game, side = table.deal(number, Witness()), rng.getrandbits(1)
            while not game.ending:
                journal.note_turn(game, side)
                if rng.random() < EXPLORING_TURNS:
                    _explore(game, rng)
                else:
                    play_until(game, game.turn + 1)
            journal.note_result(game, side)
    gc.collect()
    return journal.positions()


def _explore(game: Game, rng: random.Random) -> None:
    turn = game.turn
    while game.turn == turn and not game.ending:
        move = game.decider.agent.choose_move(game)
        if rng.random() < EXPLORING_MOVES:
            move = rng.choice(candidate_moves(FITTED, game)).move
            game.decider.agent = HeuristicAgent(FITTED)  # whose plan no longer holds
        apply(game, move)


def expert_games(seed: int, games: int, weights: dict[str, bytes]) -> tuple[Positions, Decisions]:
    rng, journal = random.Random(seed), Journal()
    nets = Nets(*(unpacked(name, data) for name, data in weights.items()))
    for _, table in zip(range(games // 4), tables(rng), strict=False):
        for number in range(4):
            pilots = [
                ExpertAgent(FITTED, nets, TEACHER, Rng(seed, number, side)) for side in (0, 1)
            ]
            a, b = (Player(side, table.libraries[side], pilots[side]) for side in (0, 1))
            game = deal(a, b, table.switches, table.match.seed, number, Witness())
            views, turn = [Journal(), Journal()], 0
            while not game.ending:
                if game.turn != turn:
                    turn = game.turn
                    for side, view in enumerate(views):
                        view.note_turn(game, side)
                pilot = pilots[game.decider.side]
                move = pilot.choose_move(game)
                if len(pilot.considered) > 1:
                    journal.note_decision(game, pilot.considered, move)
                apply(game, move)
            for side, view in enumerate(views):
                view.note_result(game, side)
                journal.turns.features += view.turns.features
                journal.turns.lengths += view.turns.lengths
                journal.signs += view.signs
                journal.results += view.results
    gc.collect()
    return journal.positions(), journal.choices()
