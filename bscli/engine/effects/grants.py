"""What a continuous effect can do to a card's abilities and protections."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.keywords import WITH_A_NUMBER
from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.changes import Adjust
from bscli.engine.effects.clauses import Toggle
from bscli.engine.effects.loading import Loader, does
from bscli.engine.effects.origins import Origin
from bscli.engine.effects.replacements import RAISING_ICE_WALL
from bscli.engine.effects.vocabulary import KEYWORD_BITS, SIGNS, keywords_in
from bscli.engine.model import Ability, Game, Piece, Traits, aspects
from bscli.engine.model.aspects import keyword_aspects
from bscli.engine.model.keywords import ARMOR, HEAVY_ARMOR, ICE_WALL, SOUL_MAGIC, TRIBUTE, VANILLA
from bscli.engine.model.kinds import ANY_KIND, MAGIC, NEXUS, SPIRIT, pairings
from bscli.engine.model.parts import HARMS, HELPS, NEITHER, Amount, Change
from bscli.engine.model.terms import BY_EFFECT, FIELD, OPPOSING

_TOO_EARLY: Final[i64] = aspects.FORM_LAYER | (aspects.BP_LAYER - 1)


class Grant(Change):
    words: ClassVar = does("grant", writes=aspects.NOTHING, bearing=NEITHER)
    layer: i64 = aspects.ABILITY_LAYER

    @staticmethod
    def load(node: Node, load: Loader) -> Grant:
        ability = load.inner_ability(node[0])
        # By the time that abilities are granted, these layers have been worked out.
        if not ability.innate and ability.layers & _TOO_EARLY:
            raise AbilityError(
                node.column, "this cannot be granted; state it of the cards directly"
            )
        return Grant(ability, load)

    def __init__(self, ability: Ability, load: Loader) -> None:
        self.ability = ability
        load.writes(keyword_aspects(ability.keywords))

    def apply(self, traits: Traits, value: i64) -> None:
        traits.learn(self.ability)


class LoseKeywords(Change):
    """With the abilities that come under them."""

    words: ClassVar = does("lose", writes=aspects.NOTHING, bearing=HARMS)
    layer: i64 = aspects.ABILITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.keywords: int = keywords_in(node)
        if self.keywords & (HEAVY_ARMOR | TRIBUTE | SOUL_MAGIC):
            raise AbilityError(node.column, "this keyword cannot be lost")
        load.writes(keyword_aspects(self.keywords))

    def apply(self, traits: Traits, value: i64) -> None:
        traits.lost_keywords |= self.keywords
        traits.keywords &= ~self.keywords
        if self.keywords & ICE_WALL:
            traits.ice_wall = 0
        if self.keywords & ARMOR:
            traits.armor = 0


class Blank(Change):
    """Loses all its effects, and so counts as having none."""

    words: ClassVar = does(
        "loses all effects", "lose all effects", writes=aspects.ITS_KEYWORDS, bearing=HARMS
    )
    layer: i64 = aspects.LEVEL_LAYER

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        if piece.zone == FIELD:
            traits = piece.blueprint.bare(piece.traits.level)
            traits.keywords = VANILLA
            for brave in piece.braves():
                brave.blueprint.add_to(traits)
            game.replace_traits(piece, traits)


class CountAsVanilla(Toggle):
    words: ClassVar = does(
        "counts as vanilla", "count as vanilla", writes=keyword_aspects(VANILLA), bearing=NEITHER
    )
    layer: i64 = aspects.IDENTITY_LAYER

    def is_on(self, traits: Traits) -> bool:
        return traits.keywords & VANILLA != 0

    def apply(self, traits: Traits, value: i64) -> None:
        traits.keywords |= VANILLA


class RaiseKeyword(Adjust):
    words: ClassVar = does("raise_keyword", writes=aspects.ITS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.sign, self.amount = SIGNS[node[0].text], load.amount(node[1])
        self.keyword: int = KEYWORD_BITS[node[2].text]
        if node[2].text in WITH_A_NUMBER:
            load.writes(keyword_aspects(self.keyword))

    def apply(self, traits: Traits, value: i64) -> None:
        bonus = traits.bonus_to(self.keyword) + self.sign * value
        traits.bonuses = {**traits.bonuses, self.keyword: bonus}


class Shield(Change):
    """Unaffected by opposing effects of some kinds and colours."""

    words: ClassVar = does("unaffected", writes=aspects.ITS_RULES, bearing=HELPS)
    layer: i64 = aspects.ABILITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        causes = Origin(node[0]).causes
        if len(causes) > 1 or causes[0].means != BY_EFFECT or causes[0].sides != OPPOSING:
            advice = 'name one kind of opposing effects: "by opposing ... effects"'
            raise AbilityError(node[0].column, advice)
        self.stopped: int = pairings(causes[0].kinds, causes[0].colors)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.shield |= self.stopped


class Ward(Change):
    """Armor, Heavy Armor or Ice Wall, in the colours that `amount` gives (R14.10 to R14.12)."""

    layer: i64 = aspects.ABILITY_LAYER

    def __init__(self, keyword: int, amount: Amount) -> None:
        self.keyword = keyword
        self.amount = amount

    def apply(self, traits: Traits, value: i64) -> None:
        if self.keyword == ICE_WALL:
            traits.ice_wall |= value
            traits.add_replacement(RAISING_ICE_WALL)
        elif self.keyword == HEAVY_ARMOR:
            traits.heavy_armor |= value
            traits.shield |= pairings(ANY_KIND, value)
        elif not traits.lost_keywords & ARMOR:
            traits.armor |= pairings(SPIRIT | NEXUS | MAGIC, value)
