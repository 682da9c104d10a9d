"""The way from the last move to this moment, so that a choice inside it can be made again."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from bscli.engine.model.move import Move
from bscli.engine.model.pieces import Piece

if TYPE_CHECKING:
    from bscli.engine.model.game import Game


class Arrival:
    """What to do to a copy of the game, once it has been brought to the question."""

    def arrive(self, game: Game, exposed: list[Piece]) -> None:
        """The move under way has offered or picked the `exposed` cards, and still needs them."""


@final
class Trail:
    """Every answer is a number: a count, or a place among what was offered."""

    def __init__(self, before: Game | None, move: Move) -> None:
        self.before = before
        self.move = move
        self.answers: list[int] = []
        # Only in a copy that is going over the same ground.
        self.due: list[int] = []  # the next is the last
        self.arrival: Arrival | None = None
        self.exposed: list[Piece] = []

    def repeat(self, game: Game) -> i64:
        answer: i64 = self.due.pop()
        if not self.due:
            game.trail = None
            if self.arrival is not None:
                self.arrival.arrive(game, self.exposed)
        return answer
