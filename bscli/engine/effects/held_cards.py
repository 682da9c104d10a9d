"""What a continuous effect can do to the use of a card that is off the field."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.engine.effects.clauses import Toggle
from bscli.engine.effects.loading import does
from bscli.engine.model import Game, Piece, Traits
from bscli.engine.model.aspects import HELD_LAYER, IDENTITY_LAYER, ITS_COLOR, ITS_PRICE, ITS_RULES
from bscli.engine.model.card_rules import CANNOT_BE_PLAYED, COLORLESS_IN_USE
from bscli.engine.model.keywords import ANY_KEYWORD
from bscli.engine.model.parts import HARMS, NEITHER, Change
from bscli.engine.model.terms import FIELD, IN_USE


class Lock(Toggle):
    """It cannot be played, nor act from where it is. A field card's effect may still summon it."""

    words: ClassVar = does("cannot be used", writes=ITS_RULES | ITS_PRICE, bearing=HARMS)

    def is_on(self, traits: Traits) -> bool:
        return traits.rules & CANNOT_BE_PLAYED != 0

    def apply(self, traits: Traits, value: i64) -> None:
        traits.rules |= CANNOT_BE_PLAYED
        traits.abilities = [ability for ability in traits.abilities if ability.effect is None]


class Mute(Change):
    """None of its effects works, though other cards still see its keywords."""

    words: ClassVar = does(
        "has no working effects", "have no working effects", writes=ITS_PRICE, bearing=HARMS
    )
    layer: i64 = HELD_LAYER
    traits_only = False

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        if piece.zone != FIELD:
            traits = game.own_traits(piece)
            traits.abilities = []
            traits.lost_keywords = ANY_KEYWORD


class ColorlessInUse(Change):
    """Of magic: from the moment that it is used. A burst is not used (R13.12)."""

    words: ClassVar = does(
        "has no color in use", "have no color in use", writes=ITS_COLOR, bearing=NEITHER
    )
    layer: i64 = IDENTITY_LAYER
    traits_only = False

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        traits = game.own_traits(piece)
        if piece.zone != IN_USE:
            traits.rules |= COLORLESS_IN_USE
        elif piece.played_on == game.turn:
            traits.colors = 0
