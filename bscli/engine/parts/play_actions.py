"""Effects that play a card, or set off its abilities."""

from typing import final

from mypy_extensions import i64

from bscli.engine.ability import Ability, Frame
from bscli.engine.field import settle
from bscli.engine.flags import (
    ACTIVATING_BURSTS,
    SUMMONING_BRAVES,
    SUMMONING_SPIRITS,
)
from bscli.engine.intents import (
    RESOLVE,
    SUMMON,
    USE,
)
from bscli.engine.magic import can_activate, can_pay_for, use_magic
from bscli.engine.parts.actions import Action
from bscli.engine.parts.flow import pick_option
from bscli.engine.parts.targets import Targets
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.summons import Terms, can_summon, summon
from bscli.engine.terms import (
    BRAVE,
    COMBINED,
    FIELD,
    FLASH,
    GONE,
    IN_USE,
    MAGIC,
    MAIN,
    SPIRIT,
)
from bscli.engine.triggers import is_sealed, resolve, resolve_burst
from bscli.engine.zones import move_card


@final
class Summon(Action):
    """R7.8."""

    def __init__(self, targets: Targets, terms: Terms) -> None:
        super().__init__(SUMMON, [targets])
        self.terms = terms

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        kind = piece.blueprint.kind
        if kind == MAGIC or piece.zone & (FIELD | COMBINED | GONE):
            return False
        deed = SUMMONING_BRAVES if kind == BRAVE else SUMMONING_SPIRITS if kind == SPIRIT else 0
        if game.player(piece.side).banned(deed, frame):
            return False
        return can_summon(game, piece, self.terms, frame)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        arrivals: list[Piece] = []
        for piece in pieces:
            # An earlier summon may have used the cores that this one needs.
            if not game.ending and self.can_affect(game, frame, piece, SUMMON):
                arrivals.append(summon(game, piece, self.terms, frame))
        return arrivals


@final
class UseMagic(Action):
    def __init__(self, targets: Targets, free: bool) -> None:
        super().__init__(USE, [targets])
        self.free = free
        self._asking = False

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        if piece.blueprint.kind != MAGIC or piece.zone & (GONE | IN_USE):
            return False
        return can_pay_for(game, piece, self.free) and len(self._usable(game, piece)) > 0

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        """Magic that uses magic would ask this of itself for ever, so the inner answer is no."""
        if self._asking:
            return False
        self._asking = True
        answer = super().possible(game, frame, in_full)
        self._asking = False
        return answer

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if not game.ending and self.can_affect(game, frame, piece, USE):
                ability = _pick_ability(game, piece, self._usable(game, piece))
                use_magic(game, piece, ability, self.free, frame)
        return pieces

    def _usable(self, game: Game, piece: Piece) -> list[Ability]:
        own_main = game.phase == MAIN and game.active.side == piece.side
        timings = MAIN | FLASH if own_main else FLASH
        return [
            ability
            for ability in piece.blueprint.abilities
            if ability.timing & timings and can_activate(game, piece, ability)
        ]


@final
class Activate(Action):
    """Resolves a card's burst without its condition."""

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        if piece.blueprint.burst is None or piece.zone & (FIELD | COMBINED | GONE | IN_USE):
            return False
        return not game.player(piece.side).banned(ACTIVATING_BURSTS, Frame(piece, None))

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if self.can_affect(game, frame, piece, USE):
                move_card(game, piece, IN_USE)
                settle(game)
                resolve_burst(game, Frame(piece, piece.blueprint.burst))
        return pieces


@final
class Resolve(Action):
    """One of a card's abilities resolves, though nothing has triggered it."""

    def __init__(self, targets: Targets, markers: i64) -> None:
        super().__init__(RESOLVE, [targets])
        self.markers = markers

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        return piece.zone == FIELD and len(self._abilities(game, piece)) > 0

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if not game.ending and self.can_affect(game, frame, piece, RESOLVE):
                own = Frame(piece, _pick_ability(game, piece, self._abilities(game, piece)))
                own.those = [piece]
                assert own.ability is not None
                resolve(game, own.ability, own)
        return pieces

    def _abilities(self, game: Game, piece: Piece) -> list[Ability]:
        return [
            ability
            for ability in piece.traits.abilities
            if ability.markers & self.markers & piece.traits.flags
            and ability.effect is not None
            and not is_sealed(game, ability, Frame(piece, ability))
        ]


def _pick_ability(game: Game, piece: Piece, abilities: list[Ability]) -> Ability:
    effects = [each.effect for each in abilities if each.effect is not None]
    return abilities[pick_option(game, Frame(piece, None), effects)]
