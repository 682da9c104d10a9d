"""Fits the heuristic's weights by self-play, over the bundled decks and random ones.

    python tools/fit_weights.py [ROUNDS [SEED]]

Each round nudges every weight up or down at random, many times over, and plays each nudged pilot
against its mirror image (SPSA). The result is then played against the present weights on fresh
games, and written to bscli/agents/heuristic/weights.py only if its interval shows a gain.
Run it on a compiled install: a round is 66,000 games.
"""

import gc
import random
import re
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from random_decks import random_table

from bscli.agents.heuristic.agent import HeuristicAgent
from bscli.agents.heuristic.weights import Weights
from bscli.cards.catalogue import load_catalogue
from bscli.decks.loading import load_decks
from bscli.decks.sources import bundled_names
from bscli.engine.model import Game, Player
from bscli.engine.model.terms import NOBODY
from bscli.engine.model.witness import Witness
from bscli.engine.play.dealing import deal
from bscli.engine.play.turn import play_out
from bscli.simulation.match import Table, new_match
from bscli.simulation.settings import AgentName

Point = dict[str, float]
Deal = tuple[Table, Table, int]  # each side's deck, and a seed

SOURCE = Path(__file__).parents[1] / "bscli" / "agents" / "heuristic" / "weights.py"
WEIGHT = re.compile(r"self\.(\w+): i64 = (\d+)")
TASKS, DUELS, DEALS = 10, 300, 5  # a round, a task, a duel; a deal is played four ways
NUDGE = 0.25  # of a weight, and at least LEAST_NUDGE
LEAST_NUDGE = 4
FULL_STEP = 0.007  # the gain in win rate at which a weight moves by a whole nudge
# Win rate barely tells patience from stalling, so each turn of a game's length is charged this.
TURN_CHARGE = 0.005
STALLED = 25  # turns; longer games are charged no more, which keeps the noise down
# On the bundled decks alone, a weight for a mechanic that few of them use drifts to any value.
RANDOM_SHARE = 0.4
RANDOM_TABLES = 600
PILOTS: tuple[AgentName, AgentName] = ("heuristic", "heuristic")


@cache
def tables() -> list[list[Table]]:
    """A table for each deck, by format."""
    by_format: dict[str, list[Table]] = {}
    for name in bundled_names():
        (deck,) = load_decks([name], load_catalogue(), warn=print)
        match = new_match(deck, deck, PILOTS, 0)
        by_format.setdefault(deck.format.name, []).append(Table(match))
    return list(by_format.values())


@cache
def pool_table(number: int) -> Table:
    return random_table("classic" if number % 3 else "standard", PILOTS, random.Random(number))


def weights_at(point: Point) -> Weights:
    weights = Weights()
    for name, value in point.items():
        setattr(weights, name, max(round(value), 0))
    return weights


def random_deal(rng: random.Random) -> Deal:
    if rng.random() < RANDOM_SHARE:
        a = b = pool_table(rng.randrange(RANDOM_TABLES))
    else:
        a, b = rng.choices(rng.choice(tables()), k=2)
    return a, b, rng.getrandbits(62)


def played(dealt: Deal, number: int, one: Weights, other: Weights) -> Game:
    a, b, seed = dealt
    first = Player(0, a.libraries[0], HeuristicAgent(one))
    second = Player(1, b.libraries[1], HeuristicAgent(other))
    game = deal(first, second, a.switches, seed, number, Witness())
    play_out(game)
    return game


def duel(one: Weights, other: Weights, rng: random.Random) -> float:
    """The first pilot's win rate. Each deal is played from both seats, and with both decks."""
    score = 0.0
    for _ in range(DEALS):
        dealt = random_deal(rng)
        for number, seat in ((0, 0), (0, 1), (1, 0), (1, 1)):
            game = played(dealt, number, *((other, one) if seat else (one, other)))
            score += 0.5 if game.winner == NOBODY else game.winner == seat
    return score / (4 * DEALS)


def extra_turns(one: Weights, other: Weights, rng: random.Random) -> int:
    """How much longer the first pilot takes over one deal, when each plays itself."""
    dealt = random_deal(rng)
    longer, shorter = (min(played(dealt, 0, each, each).turn, STALLED) for each in (one, other))
    return longer - shorter


def nudge_of(value: float) -> float:
    return max(NUDGE * value, LEAST_NUDGE)


def slopes(point: Point, seed: int) -> Point:
    """For each weight, the gain in win rate of a nudge up over a nudge down."""
    gc.disable()
    rng = random.Random(seed)
    slope = dict.fromkeys(point, 0.0)
    for _ in range(DUELS):
        signs = {name: rng.choice((-1, 1)) for name in point}
        up, down = (
            weights_at({name: at + way * signs[name] * nudge_of(at) for name, at in point.items()})
            for way in (1, -1)
        )
        edge = duel(up, down, rng) - 0.5 - TURN_CHARGE * extra_turns(up, down, rng)
        for name, sign in signs.items():
            slope[name] += sign * edge / DUELS
    return slope


def trial(one: Point, other: Point, seed: int) -> list[float]:
    rng = random.Random(seed)
    return [duel(weights_at(one), weights_at(other), rng) for _ in range(DUELS)]


def main(rounds: int = 20, seed: int = 0) -> None:
    text = SOURCE.read_text()
    present = {name: float(value) for name, value in WEIGHT.findall(text)}
    rng = random.Random(seed)
    path = [present]

    def seeds() -> list[int]:
        return [rng.getrandbits(62) for _ in range(TASKS)]

    with ProcessPoolExecutor() as pool:
        for number in range(rounds):
            point = path[-1]
            parts = list(pool.map(partial(slopes, point), seeds()))
            moved = {}
            for name, value in point.items():
                step = statistics.fmean(part[name] for part in parts) / FULL_STEP
                moved[name] = max(value + nudge_of(value) * max(-1, min(step, 1)), 0)
            path.append(moved)
            print(f"round {number + 1} of {rounds}", file=sys.stderr)
        # The last third of the path is averaged, to smooth out the noise of single rounds.
        tail = path[-max(rounds // 3, 1) :]
        fitted = {name: statistics.fmean(point[name] for point in tail) for name in present}
        trials = pool.map(partial(trial, fitted, present), seeds())
        rates = [rate for part in trials for rate in part]
    rate = statistics.fmean(rates)
    margin = 1.96 * statistics.stdev(rates) / len(rates) ** 0.5
    print(f"the fitted weights win {rate:.1%} (±{margin:.1%}) against the present ones")
    if rate - margin > 0.5:
        SOURCE.write_text(WEIGHT.sub(lambda m: f"self.{m[1]}: i64 = {round(fitted[m[1]])}", text))
        print(f"written to {SOURCE}; install again to play with them")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
