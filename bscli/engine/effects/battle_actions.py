"""Effects that pick who battles."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.engine.effects.actions import Action
from bscli.engine.effects.loading import does
from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.aspects import THE_BATTLE
from bscli.engine.model.battle import Aim
from bscli.engine.model.deeds import AIM_AT, BATTLE_WITH
from bscli.engine.model.parts import HARMS, NEITHER
from bscli.engine.model.piece_lists import NO_PIECES
from bscli.engine.rules.battle import battler_of


class TakeAim(Action):
    """R10.18: the card becomes the blocker."""

    words: ClassVar = does("take_aim", writes=THE_BATTLE, bearing=HARMS)
    deed: i64 = AIM_AT

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        aim = game.battle.aim
        if aim is not None and aim.frame.side == game.defender.side:
            return False  # the defender has forced the choice
        open_battle = game.battle.attacker is not None and not game.battle.past_block
        return open_battle and piece.is_spirit() and piece.side == game.defender.side

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        game.battle.aim = Aim(pieces[0], self.targets[0].pieces, frame.copy())
        return pieces


class TakeOver(Action):
    """The card battles in the place of its owner's battler, with no new triggers (R10.21)."""

    words: ClassVar = does("take_over", writes=THE_BATTLE, bearing=NEITHER)
    deed: i64 = BATTLE_WITH

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        battler = battler_of(game, piece.side)
        return battler is not None and piece is not battler and piece.is_spirit()

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        battler = battler_of(game, pieces[0].side)
        if battler is None:
            return NO_PIECES
        game.battle.hand_over(battler, pieces[0])
        game.witness.took_over(game, pieces[0])
        return pieces[:1]
