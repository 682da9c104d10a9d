"""The commands that repeat a run, or replay one of its games."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bscli.decks.sources import STDIN

if TYPE_CHECKING:
    from bscli.analysis.run import RunAnalysis
    from bscli.simulation.run import Run


@dataclass(frozen=True, slots=True)
class Invocation:
    """The command as typed, as far as it decides the games."""

    words: Sequence[str]  # the command's name, its decks as `typed` gives them, and its options
    sources: Sequence[str]  # a DECK argument for the deck, then one for each opponent
    shared: Sequence[str]  # options that `bs replay` takes too

    def to_repeat(self, run: "Run") -> str:
        plan = run.plan
        size = ["--games", str(run.games)]
        if len(plan.field) > 1:
            # Only the same plan divides the games among a field in the same way.
            size = ["--games", str(plan.games)]
            size += ["--precision", f"{100 * plan.precision:g}"] if plan.precision else []
        return shlex.join(["bs", *self.words, *size, "--seed", str(plan.seed), *self.shared])

    def to_replay(self, analysis: "RunAnalysis") -> list[str]:
        seed = ["--seed", str(analysis.run.plan.seed)]
        return [
            shlex.join(
                [
                    *("bs", "replay", *typed(self.sources[0], self.sources[1 + game.opponent])),
                    *(*seed, "--game", str(game.game), *self.shared),
                ]
            )
            for game in analysis.notable_games
        ]


def typed(*decks: str) -> list[str]:
    """DECK arguments that cannot be taken for options. Unlike `--`, this lets options follow."""
    return [f"./{deck}" if deck.startswith("-") and deck != STDIN else deck for deck in decks]


def repeated(flag: str, values: Sequence[str] | None) -> list[str]:
    return [f"{flag}={value}" for value in values or ()]
