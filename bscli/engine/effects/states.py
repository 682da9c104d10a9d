"""The tests that are one word: how a card stands at this moment."""

from typing import ClassVar

from bscli.cards.language.syntax import Node
from bscli.engine.effects.loading import Loader, asks
from bscli.engine.effects.origins import Origin
from bscli.engine.effects.vocabulary import keywords_in
from bscli.engine.model import Frame, Game, Piece, aspects
from bscli.engine.model.aspects import keyword_aspects
from bscli.engine.model.card_rules import EFFECTLESS, EVASION, HAS_BP_BONUS
from bscli.engine.model.events import ATTACKS, EXHAUSTED, LIFE_DROPS, USES_ABILITY
from bscli.engine.model.gems import bit_count
from bscli.engine.model.keywords import VANILLA
from bscli.engine.model.kinds import BRAVE
from bscli.engine.model.parts import Test
from bscli.engine.model.piece_lists import has
from bscli.engine.model.terms import COMBINED, FIELD, GONE


class IsExhausted(Test):
    words: ClassVar = asks("exhausted", "is exhausted", reads=aspects.ITS_POSTURE)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.exhausted


class ExhaustedThisBattle(Test):
    words: ClassVar = asks("exhausted_by", reads=aspects.THIS_TURN | aspects.THE_BATTLE)

    def __init__(self, node: Node, load: Loader) -> None:
        self.origin = Origin(node[0])
        load.watched |= ATTACKS.bit | EXHAUSTED.bit

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        found = False
        for event in game.history:
            if event.kind is ATTACKS:
                found = False
            elif event.kind is EXHAUSTED and has(event.subjects, piece):
                found = found or self.origin.matches(frame.side, frame.source, event.cause)
        return found and game.battle.attacker is not None


class TookLifeThisBattle(Test):
    """By its attack or by an effect."""

    words: ClassVar = asks("took_life", reads=aspects.THIS_TURN | aspects.THE_BATTLE)

    def __init__(self, node: Node, load: Loader) -> None:
        load.watched |= ATTACKS.bit | LIFE_DROPS.bit

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        found = False
        for event in game.history:
            if event.kind is ATTACKS:
                found = False
            elif event.kind is LIFE_DROPS and event.side != piece.side and event.cause is not None:
                found = found or event.cause.source is piece
        return found and game.battle.attacker is not None


class HasResolved(Test):
    """An ability under that keyword or heading, this turn."""

    words: ClassVar = asks("has_resolved", reads=aspects.THIS_TURN)

    def __init__(self, node: Node, load: Loader) -> None:
        self.keywords: int = keywords_in(node)
        load.watched |= USES_ABILITY.bit

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        for event in game.history:
            cause = event.cause if event.kind is USES_ABILITY else None
            if cause is not None and cause.source is piece and cause.keywords & self.keywords:
                return True
        return False


class IsSilenced(Test):
    words: ClassVar = asks("silenced", reads=aspects.ITS_RULES)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.rules & EFFECTLESS != 0


class IsRefreshed(Test):
    words: ClassVar = asks("refreshed", "is refreshed", reads=aspects.ITS_POSTURE)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return not piece.exhausted


class IsHeavilyExhausted(Test):
    words: ClassVar = asks("heavily exhausted", reads=aspects.ITS_POSTURE)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.heavily


class IsDestroyed(Test):
    words: ClassVar = asks("destroyed", "is destroyed", reads=aspects.ITS_POSTURE)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.marked


class IsDepleted(Test):
    words: ClassVar = asks("depleted", "is depleted", reads=aspects.ITS_POSTURE)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.zone == GONE and not piece.marked and not piece.base.level


class IsCombined(Test):
    words: ClassVar = asks("combined", "is combined", reads=aspects.FIELDS)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.brave is not None or piece.zone == COMBINED


class IsUncombined(Test):
    words: ClassVar = asks("uncombined", reads=aspects.FIELDS)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.brave is None and piece.zone != COMBINED


class IsLone(Test):
    words: ClassVar = asks("lone", reads=aspects.FIELDS)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.blueprint.kind == BRAVE and piece.traits.kinds != BRAVE


class IsAttacking(Test):
    words: ClassVar = asks("attacking", reads=aspects.THE_BATTLE)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece is game.battle.attacker


class IsBlocking(Test):
    words: ClassVar = asks("blocking", reads=aspects.THE_BATTLE)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece is game.battle.blocker


class IsBattling(Test):
    words: ClassVar = asks("battling", reads=aspects.THE_BATTLE)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return game.battle.involves(piece) or has(game.battle.magic, piece)


class IsBoosted(Test):
    words: ClassVar = asks("boosted", "is boosted", reads=aspects.ITS_BP)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.rules & HAS_BP_BONUS != 0


class HasEvasion(Test):
    """Some effect that is in force says that it cannot be blocked, by all or by some."""

    words: ClassVar = asks("evasion", reads=aspects.ITS_RULES)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.rules & EVASION != 0


class IsOther(Test):
    words: ClassVar = asks("other", reads=aspects.NOTHING)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece is not frame.source


class IsVanilla(Test):
    words: ClassVar = asks("vanilla", "no_effect", reads=keyword_aspects(VANILLA))

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.keywords & VANILLA != 0


class IsMulticolored(Test):
    words: ClassVar = asks("multicolored", reads=aspects.ITS_COLOR)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return bit_count(piece.traits.colors) > 1


class IsOfChosenColor(Test):
    words: ClassVar = asks("chosen-color", reads=aspects.ITS_COLOR | aspects.THE_LAST_ACTION)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.colors & frame.chosen_color != 0


class HasUnchosenColor(Test):
    words: ClassVar = asks("unchosen-color", reads=aspects.ITS_COLOR | aspects.THE_LAST_ACTION)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.colors & ~frame.chosen_color != 0


class IsOfChosenFamily(Test):
    words: ClassVar = asks("chosen-family", reads=aspects.ITS_FAMILY | aspects.THE_LAST_ACTION)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.traits.is_of(frame.chosen_family)


class IsTrueReleased(Test):
    words: ClassVar = asks("true-released", reads=aspects.ITS_LEVEL)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.zone == FIELD and piece.traits.level in piece.blueprint.card.true_release


class HoldsSoulCore(Test):
    words: ClassVar = asks("holds_soul", reads=aspects.ITS_CORES)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.soul
