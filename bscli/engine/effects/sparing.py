"""Effects that change which cards another effect is about to be done to (R11.17)."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.engine.effects.actions import Action
from bscli.engine.effects.loading import does
from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.aspects import NOTHING
from bscli.engine.model.deeds import NARROW_TO, SPARE
from bscli.engine.model.events import TARGETED
from bscli.engine.model.parts import HELPS, NEITHER
from bscli.engine.model.piece_lists import has
from bscli.engine.model.terms import FIELD


class Spare(Action):
    words: ClassVar = does("spare", writes=NOTHING, bearing=HELPS)
    deed: i64 = SPARE

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return game.impending is not None and has(game.impending.subjects, piece)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        event = game.impending
        assert event is not None
        event.subjects = [piece for piece in event.subjects if not has(pieces, piece)]
        event.amount = len(event.subjects)
        return pieces


class Narrow(Action):
    words: ClassVar = does("narrow", writes=NOTHING, bearing=NEITHER)
    deed: i64 = NARROW_TO

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        event = game.impending
        if event is None or event.kind is not TARGETED or piece.zone != FIELD:
            return False
        return event.amount > 1 or not has(event.subjects, piece)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        event = game.impending
        assert event is not None
        event.side, event.subjects, event.amount = pieces[0].side, pieces, len(pieces)
        return pieces
