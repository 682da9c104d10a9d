"""Continuous effects on cards and on players."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from bscli.engine.ability import Change, Frame, Pieces, Static
from bscli.engine.flags import BEYOND_EFFECTS
from bscli.engine.parts.timings import Origin
from bscli.engine.pieces import Piece
from bscli.engine.state import Ban, Game
from bscli.engine.terms import COMBINED, GONE, RULE_LAYER, UNLIMITED


@final
class _Just(Pieces):
    def __init__(self, piece: Piece) -> None:
        self.piece = piece

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return [self.piece]


@final
class Alter(Static):
    """Changes some cards or, with none named, its own. `values` fixes the changes' amounts."""

    def __init__(
        self, pieces: Pieces | None, changes: list[Change], values: list[int] | None
    ) -> None:
        layers: i64 = 0
        for change in changes:
            layers |= change.layer
        super().__init__(layers)
        self.pieces = pieces
        self.changes = changes
        self.values = values

    def apply(self, game: Game, frame: Frame, layer: i64) -> None:
        if self.pieces is None:
            self._alter(game, frame, layer, frame.source)
        else:
            for piece in self.pieces.members(game, frame):
                self._alter(game, frame, layer, piece)

    def subjects(self, game: Game, frame: Frame) -> list[Piece]:
        return [frame.source] if self.pieces is None else self.pieces.members(game, frame)

    def decided(self, game: Game, frame: Frame) -> list[Static]:
        decided: list[Static] = []
        for piece in self.subjects(game, frame):
            frame.itself = piece
            values: list[int] = self.values or [c.amount.value(game, frame) for c in self.changes]
            decided.append(Alter(_Just(piece), self.changes, values))
        return decided

    def _alter(self, game: Game, frame: Frame, layer: i64, piece: Piece) -> None:
        if piece.zone & (GONE | COMBINED):
            return
        reached = frame.reaches(piece) and (
            not piece.traits.flags & BEYOND_EFFECTS or piece is frame.source
        )
        values = self.values
        for index, change in enumerate(self.changes):
            if change.layer == layer and (reached or change.procedural):
                frame.itself = piece
                value = change.amount.value(game, frame) if values is None else i64(values[index])
                change.alter(game, piece, value)


@final
class Prohibition(Ban):
    def __init__(self, deeds: i64, origin: Origin) -> None:
        self.deeds = deeds
        self.origin = origin

    def forbids(self, deed: i64, side: i64, cause: Frame | None) -> bool:
        return self.deeds & deed != 0 and self.origin.matches(side, None, cause)


@final
class Decree(Static):
    """Rules laid on one player or both."""

    def __init__(self, sides: i64) -> None:
        super().__init__(RULE_LAYER)
        self.sides = sides
        self.bans: list[Ban] = []
        self.life_loss_cap: i64 = UNLIMITED
        self.mill_cap: i64 = UNLIMITED

    def apply(self, game: Game, frame: Frame, layer: i64) -> None:
        game.has_rules = True
        for player in game.players:
            if frame.sees(player.side) & self.sides:
                player.bans = player.bans + self.bans if player.bans else self.bans
                player.life_loss_cap = min(player.life_loss_cap, self.life_loss_cap)
                player.mill_cap = min(player.mill_cap, self.mill_cap)
