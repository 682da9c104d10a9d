"""Effects that have another effect resolve again, or without its event (R9.5)."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.actions import Action
from bscli.engine.effects.loading import Loader, does
from bscli.engine.effects.play_actions import is_in_season, pick_ability
from bscli.engine.effects.vocabulary import keywords_in
from bscli.engine.model import Ability, Frame, Game, Piece
from bscli.engine.model.aspects import NOTHING, THE_EVENT, THIS_TURN
from bscli.engine.model.deeds import COPY_WITH, RESOLVE
from bscli.engine.model.events import ATTACKS, BLOCKS, SUMMON_EFFECT, USED
from bscli.engine.model.keywords import ANY_KEYWORD, WITHOUT_PAYING
from bscli.engine.model.parts import HELPS, Effect
from bscli.engine.model.piece_lists import has
from bscli.engine.model.terms import FIELD, FLASH, FULLY, PARTLY
from bscli.engine.rules.announce import set_off
from bscli.engine.rules.triggers import is_sealed, resolve


class CopyMagic(Effect):
    """The copy is the effect of this card, and no new use."""

    words: ClassVar = does("copy_magic", writes=NOTHING, reads=THIS_TURN, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        load.watched |= USED.bit | ATTACKS.bit | BLOCKS.bit

    def original(self, game: Game, frame: Frame) -> Ability | None:
        """The opponent's latest in this window, if it was used in the ordinary way."""
        if game.phase != FLASH:
            return None
        for event in game.history[::-1]:
            if event.kind is ATTACKS or event.kind is BLOCKS:
                break
            cause = event.cause
            if event.kind is USED and event.side != frame.side and cause is not None:
                by_an_effect = cause.source.played_by & (ANY_KEYWORD | WITHOUT_PAYING) != 0
                return None if by_an_effect or _copies(cause.ability) else cause.ability
        return None

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        ability = self.original(game, frame)
        if ability is None or ability.effect is None:
            return False
        copy = Frame(frame.source, ability)
        return is_in_season(game, copy, ability) and ability.effect.possible(game, copy, in_full)

    def run(self, game: Game, frame: Frame) -> i64:
        ability = self.original(game, frame)
        if ability is None or not self.possible(game, frame, False):
            return PARTLY
        resolve(game, ability, Frame(frame.source, ability))
        return FULLY


def _copies(ability: Ability | None) -> bool:
    return ability is not None and any(isinstance(part, CopyMagic) for part in ability.walk())


class CopySummonEffect(Action):
    """The summon effect that "that" has resolved, as the target's own."""

    words: ClassVar = does("copy_summon_effect", writes=NOTHING, reads=THE_EVENT, bearing=HELPS)
    deed: i64 = COPY_WITH

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        load.watched |= SUMMON_EFFECT.bit

    def originals(self, game: Game, frame: Frame, piece: Piece) -> list[Ability]:
        found: list[Ability] = []
        for event in game.history:
            cause = event.cause
            if event.kind is not SUMMON_EFFECT or cause is None:
                continue
            ability = cause.ability
            if ability is None or ability in found or not has(frame.those, cause.source):
                continue
            if not is_sealed(game, ability, Frame(piece, ability)):
                found.append(ability)
        return found

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.zone == FIELD and len(self.originals(game, frame, piece)) > 0

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if not game.ending and self.can_affect(game, frame, piece, COPY_WITH):
                ability = pick_ability(game, piece, self.originals(game, frame, piece))
                copy = Frame(piece, ability)
                copy.those = [piece]
                resolve(game, ability, copy)
        return pieces


class SetOff(Action):
    """Each of a card's triggers under a heading fires, though nothing has befallen the card."""

    words: ClassVar = does("set_off", writes=NOTHING, bearing=HELPS)
    deed: i64 = RESOLVE

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        self.keywords: int = keywords_in(node)

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.zone == FIELD and piece.traits.keywords & self.keywords != 0

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            set_off(game, piece, self.keywords, frame)
        return pieces
