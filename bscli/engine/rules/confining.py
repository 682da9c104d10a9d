"""Confining a magic's effect on both players to one of them (R9.7)."""

from mypy_extensions import i64

from bscli.engine.model import Frame, Game
from bscli.engine.model.deeds import CONFINING_MAGIC
from bscli.engine.model.parts import Effect
from bscli.engine.model.terms import NOBODY
from bscli.engine.rules.asking import ask_option_of
from bscli.engine.rules.replacing import amended_for


class Confinement(Effect):
    """An option for the `chooser`: the effect, with one side spared or none."""

    def __init__(self, effect: Effect, chooser: i64, spared_side: i64) -> None:
        self.effect = effect
        self.chooser = chooser
        self.spared_side = spared_side


def offer_to_confine(game: Game, effect: Effect, frame: Frame) -> None:
    """The options are to leave it be, to spare oneself, and to spare the opponent."""
    for player in game.active, game.defender:
        if frame.spared_side == NOBODY and amended_for(game, player, CONFINING_MAGIC, 0, frame):
            sides: list[int] = [NOBODY, player.side, 1 - player.side]
            options: list[Effect] = [Confinement(effect, player.side, side) for side in sides]
            frame.spared_side = sides[ask_option_of(game, player, frame, options)]
            if frame.spared_side != NOBODY:
                game.witness.confined(game, 1 - frame.spared_side)
