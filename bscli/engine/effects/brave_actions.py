"""Effects that combine and separate braves."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.actions import Action
from bscli.engine.effects.loading import Loader, does
from bscli.engine.model import Choice, Frame, Game, Piece
from bscli.engine.model.aspects import FIELDS
from bscli.engine.model.deeds import COMBINE, HOST, SEPARATE
from bscli.engine.model.parts import HELPS, NEITHER
from bscli.engine.model.terms import GONE
from bscli.engine.rules.asking import ask_piece
from bscli.engine.rules.braves import can_combine, can_separate, combine, has_room
from bscli.engine.rules.field import separate


class Separate(Action):
    """A pair loses all its braves. A brave that is named comes off alone."""

    words: ClassVar = does("separate", writes=FIELDS, bearing=NEITHER)
    deed: i64 = SEPARATE

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        braves = piece.braves() or [piece]
        return piece.zone != GONE and any(can_separate(game, brave) for brave in braves)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if self.can_affect(game, frame, piece, SEPARATE):
                for brave in piece.braves() or [piece]:
                    if not brave.marked:
                        separate(game, brave)
        return pieces


class Combine(Action):
    """Puts a lone brave on a host that has room."""

    words: ClassVar = does("combine", writes=FIELDS, bearing=HELPS)
    deed: i64 = COMBINE

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        self.hosts = self.targets.pop()

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.is_lone_brave() and len(self._hosts_for(game, frame, piece)) > 0

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        pairs: list[Piece] = []
        for brave in pieces:
            choice = Choice(frame.side, HOST, Frame(brave, None), self, False)
            host = ask_piece(game, choice, self._hosts_for(game, frame, brave))
            if host is not None:
                combine(game, brave, host, frame)
                pairs.append(host)
        return pairs

    def _hosts_for(self, game: Game, frame: Frame, brave: Piece) -> list[Piece]:
        hosts = self.hosts.pieces.members(game, frame)
        return [
            host for host in hosts if has_room(game, host, brave) and can_combine(game, brave, host)
        ]
