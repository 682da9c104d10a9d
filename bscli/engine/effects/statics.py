"""Continuous effects on cards and on players."""

from typing import Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.loading import Loader, Meanings
from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.aspects import (
    ABILITY_LAYER,
    FOLLOWS_BATTLES,
    FOLLOWS_STEPS,
    IDENTITY_LAYER,
    ITS_BP,
    ITS_COLOR,
    ITS_COST,
    ITS_FAMILY,
    ITS_KEYWORDS,
    ITS_LEVEL,
    ITS_NAME,
    ITS_SYMBOLS,
    LEVEL_LAYER,
    RULE_LAYER,
    SET_BP_LAYER,
    THE_STEP,
    UNSTEADY,
)
from bscli.engine.model.card_rules import BEYOND_EFFECTS
from bscli.engine.model.deeds import ADDING_BP, BEING_AFFECTED
from bscli.engine.model.parts import Change, Pieces, SourcedPlayerRule, Static
from bscli.engine.model.piece_lists import has
from bscli.engine.model.replacement import Replacement, with_replacement
from bscli.engine.model.terms import COMBINED, EITHER, GONE, OPPOSING, YOURS
from bscli.engine.rules.replacing import is_banned, is_guarded

_SETTLED_IN: Final = {
    LEVEL_LAYER: ITS_LEVEL,
    IDENTITY_LAYER: ITS_COLOR | ITS_COST | ITS_FAMILY | ITS_NAME | ITS_SYMBOLS,
    ABILITY_LAYER: ITS_KEYWORDS,
    SET_BP_LAYER: ITS_BP,
}
_PLAYERS: Final = Meanings(
    "player", {"you": YOURS, "the opponent": OPPOSING, "both players": EITHER}
)


def what_it_follows(reads: int) -> i64:
    """When a continuous effect that reads these has to be worked out again, as bits of `layers`."""
    return (FOLLOWS_BATTLES if reads & UNSTEADY else 0) | (FOLLOWS_STEPS if reads & THE_STEP else 0)


def dependence(asked: int, changes: list[Change]) -> tuple[int, int]:
    """A static's `asks_early` and `own_aspects`, given what its description and provisos read."""
    written = unsettled = layered = 0
    for change in changes:
        asked |= change.amount.reads
        written |= change.writes
    first = min([change.layer for change in changes])
    for layer, aspects in _SETTLED_IN.items():
        layered |= aspects
        unsettled |= aspects if layer >= first else 0
    return asked & unsettled & ~written, asked & layered & written


class _Just(Pieces):
    def __init__(self, piece: Piece) -> None:
        self.piece = piece

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return [self.piece]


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
        if (
            piece.zone & (GONE | COMBINED)
            or piece.side == frame.spared_side
            or has(frame.spared, piece)
        ):
            if piece.zone == COMBINED:
                self._alter_brave(game, frame, layer, piece)
            return
        reached = frame.reaches(piece) and (
            not piece.traits.rules & BEYOND_EFFECTS or piece is frame.source
        )
        if is_guarded(game, piece, BEING_AFFECTED, frame):
            reached = piece is frame.source and layer <= ABILITY_LAYER  # it keeps its keywords
        values = self.values
        for index, change in enumerate(self.changes):
            if change.layer & layer and (reached or change.procedural):
                if change.deed and is_guarded(game, piece, change.deed, frame):
                    continue
                if game.has_rules and change.is_bonus and _is_switched_off(game, frame):
                    continue
                frame.itself = piece
                value = change.amount.value(game, frame) if values is None else i64(values[index])
                change.alter(game, piece, value)

    def _alter_brave(self, game: Game, frame: Frame, layer: i64, brave: Piece) -> None:
        for change in self.changes:
            if change.reaches_braves and change.layer & layer:
                host = game.player(brave.side).host_of(brave)
                if host is not None and frame.reaches(host):
                    change.alter(game, brave, 0)


def bonuses_are_barred(game: Game, frame: Frame) -> bool:
    return is_banned(game, game.player(frame.side), ADDING_BP, frame)


def _is_switched_off(game: Game, frame: Frame) -> bool:
    """R11.21: a bonus that has resolved already stays."""
    ability = frame.ability
    return ability is not None and ability.static is not None and bonuses_are_barred(game, frame)


class Decree(Static):
    """Rules laid on one player or both."""

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(RULE_LAYER)
        self.sides: i64 = _PLAYERS[node[0].text]
        load.has_mutual |= self.sides == EITHER
        self.replacements: list[Replacement] = []
        self.sourced: list[SourcedPlayerRule] = []
        for part in list(node)[1:]:
            rule = load.player_rule(part)
            self.layers = min(self.layers, rule.layer)
            self.replacements += rule.replacements()
            if isinstance(rule, SourcedPlayerRule):
                self.sourced.append(rule)

    def apply(self, game: Game, frame: Frame, layer: i64) -> None:
        game.has_rules = True
        for player in game.players:
            spared = self.sides == EITHER and player.side == frame.spared_side
            if frame.sees(player.side) & self.sides and not spared:
                for each in self.replacements:
                    player.replacements = with_replacement(player.replacements, each)
                for rule in self.sourced:
                    laid = rule.laid_by(game, frame.copy() if frame is game.static_frame else frame)
                    player.replacements = with_replacement(player.replacements, laid)
