"""Invoke (R15.11): a price in full, and with it as much of the effect as can be done."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.engine.effects.actions import Action
from bscli.engine.effects.flow import By, If, Sequence, looks_back
from bscli.engine.effects.loading import does
from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.aspects import NOTHING
from bscli.engine.model.parts import NEITHER, Effect
from bscli.engine.model.terms import FULLY, PARTLY, SKIPPED
from bscli.engine.rules.field import settle


class Invoke(By):
    """The two resolve as one, so the first targets are picked before the price is paid."""

    words: ClassVar = does("invoke", writes=NOTHING, bearing=NEITHER)

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return self.price.possible(game, frame, True)

    def run(self, game: Game, frame: Frame) -> i64:
        if not self.possible(game, frame, True):
            return SKIPPED
        return FULLY if self._buy(game, frame, self.reward) == FULLY else PARTLY

    def _buy(self, game: Game, frame: Frame, effect: Effect | None) -> i64:
        """Finds the step that comes first, and pays in the midst of it."""
        if isinstance(effect, Sequence):
            return effect.run_on(game, frame, self._buy(game, frame, effect.steps[0]))
        if isinstance(effect, If) and not looks_back(effect.condition):
            return self._buy(game, frame, effect.branch(game, frame))
        if effect is None or looks_back(effect):
            paid = self._pay(game, frame)
            return effect.run(game, frame) if paid and effect is not None else i64(SKIPPED)
        chosen = effect.choose(game, frame)
        zones: list[int] = [piece.zone for piece in chosen]
        if not self._pay(game, frame):
            return SKIPPED
        left = [piece for index, piece in enumerate(chosen) if piece.zone == zones[index]]
        return effect.perform(game, frame, _still_open(game, frame, effect, left))

    def _pay(self, game: Game, frame: Frame) -> bool:
        frame.outcome = self.price.run(game, frame)
        settle(game)
        return frame.outcome == FULLY and not game.ending


def _still_open(game: Game, frame: Frame, effect: Effect, pieces: list[Piece]) -> list[Piece]:
    """The price may have done to a target what the effect would."""
    if not isinstance(effect, Action):
        return pieces
    return [piece for piece in pieces if effect.can_affect(game, frame, piece, effect.deed)]
