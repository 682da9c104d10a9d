"""Trains the nets of `expert` and `search` from nothing, by self-play.

    python tools/train_expert.py [SCALE [SEED]]

First the value net learns from the heuristic's games. Then, round by round, `expert` plays itself:
the value net learns from those games, and intuition from what looking ahead chose in them. SCALE
multiplies the numbers of games. The weights are written to bscli/agents/learned after each round.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the cores are for the games

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from training.fitting import Decisions, Model, Positions
from training.playing import expert_games, heuristic_games

from bscli.agents.learned.store import SHAPES, packed

FOLDER = Path(__file__).parents[1] / "bscli" / "agents" / "learned"
HEURISTIC_BATCHES, HEURISTIC_GAMES = 50, 6000
EXPERT_ROUNDS, EXPERT_BATCHES, EXPERT_GAMES = 8, 20, 500


class Trainer:
    def __init__(self, workers: ProcessPoolExecutor, seed: int) -> None:
        self.workers = workers
        self.rng = np.random.default_rng(seed)
        self.models = {name: Model(*shape, self.rng) for name, shape in SHAPES.items()}
        self.started = time.perf_counter()

    def seeds(self, count: int) -> list[int]:
        return [int(seed) for seed in self.rng.integers(1 << 40, size=count)]

    def learn_from_the_heuristic(self, batches: int) -> None:
        play = partial(heuristic_games, games=HEURISTIC_GAMES)
        for done, positions in enumerate(self.workers.map(play, self.seeds(batches))):
            loss = self.models["value"].fit_values(positions, 2e-3 * (1.05 - done / batches))
            if done % 10 == 9:
                self.say(f"{(done + 1) * HEURISTIC_GAMES:,} heuristic games: loss {loss:.4f}")

    def learn_from_itself(self, rounds: int, batches: int) -> None:
        value, intuition = self.models.values()
        played: list[tuple[Positions, Decisions]] = []
        for done in range(rounds):
            play = partial(expert_games, games=EXPERT_GAMES, weights=self.weights())
            fresh = list(self.workers.map(play, self.seeds(batches)))
            played = played[-2 * batches :] + fresh
            slowing = 1 - 0.8 * done / rounds
            losses = [
                (
                    value.fit_values(positions, 3e-4 * slowing),
                    intuition.fit_choices(choices, 3e-3 * slowing),
                )
                for positions, choices in played[::-1]
            ]
            self.say(f"round {done + 1}: losses {np.mean(losses[:batches], axis=0).round(4)}")
            self.save()

    def weights(self) -> dict[str, bytes]:
        return {name: packed(model.whole_numbers()) for name, model in self.models.items()}

    def save(self) -> None:
        for name, data in self.weights().items():
            (FOLDER / f"{name}.net").write_bytes(data)

    def say(self, news: str) -> None:
        print(f"{(time.perf_counter() - self.started) / 60:5.1f} min  {news}", flush=True)


def main(scale: str = "1", seed: str = "0") -> None:
    with ProcessPoolExecutor() as workers:
        trainer = Trainer(workers, int(seed))
        trainer.learn_from_the_heuristic(round(HEURISTIC_BATCHES * float(scale)))
        trainer.learn_from_itself(EXPERT_ROUNDS, max(round(EXPERT_BATCHES * float(scale)), 1))


if __name__ == "__main__":
    main(*sys.argv[1:])
