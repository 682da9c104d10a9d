"""What a continuous effect can do to a card's abilities and protections."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.keywords import WITH_A_NUMBER
from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.amounts import WardColors
from bscli.engine.effects.changes import Adjust
from bscli.engine.effects.clauses import Toggle
from bscli.engine.effects.groups import Group
from bscli.engine.effects.loading import Loader, does
from bscli.engine.effects.origins import Origin
from bscli.engine.effects.replacements import RAISING_ICE_WALL, ArmorAgainstBraves, Prevention
from bscli.engine.effects.vocabulary import KEYWORD_BITS, SIGNS, keywords_in
from bscli.engine.model import Ability, Game, Piece, Traits, aspects, card_rules, keywords
from bscli.engine.model.aspects import keyword_aspects
from bscli.engine.model.deeds import BEING_AFFECTED
from bscli.engine.model.kinds import ANY_KIND, MAGIC, NEXUS, SPIRIT, pairings
from bscli.engine.model.parts import HARMS, HELPS, NEITHER, Amount, Change, Pieces
from bscli.engine.model.replacement import Replacement
from bscli.engine.model.terms import BY_EFFECT, FIELD, HAND, OPPOSING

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
        if not traits.rules & card_rules.GAINS_NO_EFFECTS:
            traits.learn(self.ability)


class LoseKeywords(Change):
    """With the abilities that come under them."""

    words: ClassVar = does("lose", writes=aspects.NOTHING, bearing=HARMS)
    reaches_braves = True
    layer: i64 = aspects.ABILITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.keywords: int = keywords_in(node)
        if self.keywords & (keywords.HEAVY_ARMOR | keywords.TRIBUTE | keywords.SOUL_MAGIC):
            raise AbilityError(node.column, "this keyword cannot be lost")
        load.writes(keyword_aspects(self.keywords))

    def apply(self, traits: Traits, value: i64) -> None:
        traits.lost_keywords |= self.keywords
        traits.keywords &= ~self.keywords
        if self.keywords & keywords.ICE_WALL:
            traits.ice_wall = 0
        if self.keywords & keywords.ARMOR:
            traits.armor = 0


class Blank(Change):
    """Loses all its effects, and so counts as having none."""

    words: ClassVar = does(
        "loses all effects", "lose all effects", writes=aspects.ITS_KEYWORDS, bearing=HARMS
    )
    layer: i64 = aspects.LEVEL_LAYER

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        if piece.zone == FIELD:
            game.replace_traits(piece, piece.effectless_at(piece.traits.level, keywords.VANILLA))


class Silence(Change):
    """None of its effects works, but other cards can still see that it has them."""

    words: ClassVar = does(
        "is silenced", "are silenced", writes=aspects.ITS_KEYWORDS, bearing=HARMS
    )
    layer: i64 = aspects.LEVEL_LAYER | aspects.IDENTITY_LAYER

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        if piece.zone != FIELD:
            return
        if not piece.traits.rules & card_rules.EFFECTLESS:
            # The rules act on these two by their bits alone.
            shown = piece.traits.keywords & ~(keywords.CLASH | keywords.DEMONIC_BRILLIANCE)
            game.replace_traits(piece, piece.effectless_at(piece.traits.level, shown))
        game.own_traits(piece).rules |= card_rules.GAINS_NO_EFFECTS


class LiftOwnBan(Change):
    """No other card's ban has been laid yet in this layer."""

    words: ClassVar = does(
        "ignores its own ban on attacking",
        "ignore their own bans on attacking",
        writes=aspects.ITS_RULES,
        bearing=HELPS,
    )
    layer: i64 = aspects.ABILITY_LAYER

    def apply(self, traits: Traits, value: i64) -> None:
        traits.rules = traits.rules & ~card_rules.CANNOT_ATTACK | card_rules.OWN_ATTACK_BAN_LIFTED


class CountAsVanilla(Toggle):
    words: ClassVar = does(
        "counts as vanilla",
        "count as vanilla",
        writes=keyword_aspects(keywords.VANILLA),
        bearing=NEITHER,
    )
    layer: i64 = aspects.IDENTITY_LAYER

    def is_on(self, traits: Traits) -> bool:
        return traits.keywords & keywords.VANILLA != 0

    def apply(self, traits: Traits, value: i64) -> None:
        traits.keywords |= keywords.VANILLA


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

    @staticmethod
    def load(node: Node, load: Loader) -> Change:
        origin = Origin(node[0])
        if any(cause.means != BY_EFFECT and not cause.keywords for cause in origin.causes):
            raise AbilityError(node[0].column, 'name effects, such as "by opposing effects"')
        cause = origin.causes[0]
        if len(origin.causes) > 1 or cause.sides != OPPOSING or cause.excepted or cause.keywords:
            return Immunity(Prevention(BEING_AFFECTED, origin))
        return Shield(pairings(cause.kinds, cause.colors))

    def __init__(self, stopped: int) -> None:
        self.stopped = stopped

    def apply(self, traits: Traits, value: i64) -> None:
        traits.shield |= self.stopped


class Immunity(Change):
    """A protection that is more than a table of kinds and colours."""

    words: ClassVar = does("armor_stops_braves", writes=aspects.ITS_RULES, bearing=HELPS)
    layer: i64 = aspects.ABILITY_LAYER

    @staticmethod
    def load(node: Node, load: Loader) -> Change:
        return Immunity(ArmorAgainstBraves(BEING_AFFECTED, True))

    def __init__(self, replacement: Replacement) -> None:
        self.replacement = replacement

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(self.replacement)


def suit_to_zones(pieces: Pieces | None, changes: list[Change]) -> None:
    """R11.14: a protected hand stops what speaks of the hand, but no rule on playing cards."""
    if isinstance(pieces, Group) and pieces.zones & HAND:
        for change in changes:
            change.procedural = pieces.zones != HAND
            if isinstance(change, (Shield, Immunity)):
                change.layer = aspects.SHIELD_LAYER


class Ward(Change):
    """Armor, Heavy Armor or Ice Wall, in the colours that `amount` gives (R14.10 to R14.12)."""

    layer: i64 = aspects.ABILITY_LAYER

    def __init__(self, keyword: int, amount: Amount) -> None:
        self.keyword = keyword
        self.amount = amount

    def apply(self, traits: Traits, value: i64) -> None:
        if self.keyword == keywords.ICE_WALL:
            traits.ice_wall |= value
            traits.add_replacement(RAISING_ICE_WALL)
        elif self.keyword == keywords.HEAVY_ARMOR:
            traits.heavy_armor |= value
            traits.shield |= pairings(ANY_KIND, value)
        elif not traits.lost_keywords & keywords.ARMOR:
            traits.armor |= pairings(SPIRIT | NEXUS | MAGIC, value)


class ShareArmor(Ward):
    """It is worked out again once every card has been granted its abilities."""

    words: ClassVar = does("share_armor", writes=keyword_aspects(keywords.ARMOR), bearing=HELPS)
    layer: i64 = aspects.ABILITY_LAYER | aspects.BP_LAYER

    @staticmethod
    def load(node: Node, load: Loader) -> ShareArmor:
        return ShareArmor(keywords.ARMOR, WardColors(keywords.ARMOR, load.pieces(node[0])))

    def apply(self, traits: Traits, value: i64) -> None:
        if value and not traits.rules & card_rules.GAINS_NO_EFFECTS:
            traits.keywords |= keywords.ARMOR & ~traits.lost_keywords
            super().apply(traits, value)
