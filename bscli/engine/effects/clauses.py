"""What a continuous effect can allow or forbid a card, or ask a price for."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.keywords import KEYWORDS
from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.changes import Adjust
from bscli.engine.effects.comparisons import compare
from bscli.engine.effects.groups import Group, own_description
from bscli.engine.effects.loading import Loader, does
from bscli.engine.effects.vocabulary import (
    COMPARISONS,
    KEYWORD_BITS,
    keywords_in,
    names_in,
    stat_in,
)
from bscli.engine.model import Frame, Game, Piece, Traits, aspects, card_rules
from bscli.engine.model.events import ATTACKS, BLOCKS
from bscli.engine.model.kinds import SPIRIT
from bscli.engine.model.parts import HARMS, HELPS, NEITHER, Change, Clause, Number


class Toggle(Change):
    """A change that is either in force or not, so that a second adds nothing."""

    def is_on(self, traits: Traits) -> bool:
        raise NotImplementedError


_TRADED_TO_ATTACK: Final = card_rules.BLOCK_EFFECTS_ON_ATTACK | card_rules.NO_EFFECTS_ON_BLOCK
_TRADED_TO_BLOCK: Final = card_rules.ATTACK_EFFECTS_ON_BLOCK | card_rules.NO_EFFECTS_ON_ATTACK
_RETIMING: Final = (
    card_rules.BLOCK_EFFECTS_ON_ATTACK
    | card_rules.BLOCK_TRIGGERS_ON_ATTACK
    | card_rules.ATTACK_EFFECTS_ON_BLOCK
)
_SET_OFF_BY_AN_ATTACK: Final = ("when this attacks", "when this is blocked")
_RULES: Final[dict[str, tuple[int, int]]] = {
    phrase: (rules, bearing)
    for phrases, rules, bearing in [
        ("cannot attack", card_rules.CANNOT_ATTACK, HARMS),
        ("cannot block", card_rules.CANNOT_BLOCK, HARMS),
        ("cannot battle", card_rules.CANNOT_ATTACK | card_rules.CANNOT_BLOCK, HARMS),
        ("cannot be blocked", card_rules.UNBLOCKABLE, HELPS),
        ("ignores evasion|ignore evasion", card_rules.IGNORES_EVASION, HELPS),
        ("must attack", card_rules.MUST_ATTACK, HARMS),
        ("must attack first", card_rules.MUST_ATTACK_FIRST, HARMS),
        ("must block", card_rules.MUST_BLOCK, HARMS),
        ("must be the blocker", card_rules.MUST_BLOCK | card_rules.MUST_BE_THE_BLOCKER, HARMS),
        ("must be blocked", card_rules.MUST_BE_BLOCKED, HELPS),
        ("takes no life|take no life", card_rules.TAKES_NO_LIFE, HARMS),
        ("blocks without exhausting|block without exhausting", card_rules.BLOCKS_UPRIGHT, HELPS),
        ("cannot be played", card_rules.CANNOT_BE_PLAYED, HARMS),
        ("cannot combine", card_rules.CANNOT_COMBINE, HARMS),
        ("can carry a brave", card_rules.CARRIES_A_BRAVE, HELPS),
        ("ignores combine conditions", card_rules.IGNORES_COMBINE_CONDITIONS, HELPS),
        (
            "also reduces from the trash|also reduce from the trash",
            card_rules.REDUCES_FROM_TRASH,
            HELPS,
        ),
        ("needs no tribute|need no tribute", card_rules.NEEDS_NO_TRIBUTE, HELPS),
        ("can use ice wall on your turn", card_rules.ICE_WALL_ON_OWN_TURN, HELPS),
        ("can exhaust a nexus for ice wall", card_rules.ICE_WALL_BY_NEXUS, HELPS),
        ("can fund high speed", card_rules.FUNDS_HIGH_SPEED, HELPS),
        ("arrives exhausted|arrive exhausted", card_rules.ARRIVES_EXHAUSTED, HARMS),
        ("uses block effects on attack|use block effects on attack", _TRADED_TO_ATTACK, NEITHER),
        ("uses attack effects on block|use attack effects on block", _TRADED_TO_BLOCK, NEITHER),
        ("also uses block effects on attack", card_rules.BLOCK_EFFECTS_ON_ATTACK, HELPS),
        ("also use block effects on attack", card_rules.BLOCK_EFFECTS_ON_ATTACK, HELPS),
        ("also uses block triggers on attack", card_rules.BLOCK_TRIGGERS_ON_ATTACK, HELPS),
        ("also use block triggers on attack", card_rules.BLOCK_TRIGGERS_ON_ATTACK, HELPS),
        ("also uses attack effects on block", card_rules.ATTACK_EFFECTS_ON_BLOCK, HELPS),
        ("also use attack effects on block", card_rules.ATTACK_EFFECTS_ON_BLOCK, HELPS),
        ("is beyond all effects", card_rules.BEYOND_EFFECTS, HELPS),
    ]
    for phrase in phrases.split("|")
}


class Bind(Toggle):
    """Lays some of the plain rules on a card. The table gives each phrase its bearing."""

    words: ClassVar = does(*_RULES, writes=aspects.ITS_RULES, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        rules, self.bearing = _RULES[node.text]
        self.rules: i64 = rules
        self.is_own = False  # the card lays it on itself
        self.layer = aspects.ABILITY_LAYER if rules & _RETIMING else aspects.RULE_LAYER
        self.procedural = rules & (card_rules.UNBLOCKABLE | card_rules.TAKES_NO_LIFE) != 0
        self.traits_only = not rules & card_rules.BINDS_OTHERS
        if rules & (
            card_rules.CANNOT_BE_PLAYED
            | card_rules.CANNOT_COMBINE
            | card_rules.REDUCES_FROM_TRASH
            | card_rules.NEEDS_NO_TRIBUTE
        ):
            load.writes(aspects.ITS_PRICE)

    def is_on(self, traits: Traits) -> bool:
        return not self.rules & ~traits.rules

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        self.apply(game.own_traits(piece), value)
        if self.rules & card_rules.BINDS_OTHERS:
            game.has_rules = True

    def apply(self, traits: Traits, value: i64) -> None:
        lifted = self.is_own and traits.rules & card_rules.OWN_ATTACK_BAN_LIFTED != 0
        traits.rules |= self.rules & ~card_rules.CANNOT_ATTACK if lifted else self.rules
        if self.rules & _RETIMING:
            traits.events |= ATTACKS.bit | BLOCKS.bit


_FIXED: Final = {
    "cannot gain symbols": card_rules.GAINS_NO_SYMBOLS,
    "cannot gain effects": card_rules.GAINS_NO_EFFECTS,
    "cannot gain families": card_rules.GAINS_NO_FAMILIES,
}


class Fix(Toggle):
    """In the layer of symbols and families, so that it bars what later effects would add."""

    words: ClassVar = does(*_FIXED, writes=aspects.ITS_RULES, bearing=NEITHER)
    layer: i64 = aspects.IDENTITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.rule: i64 = _FIXED[node.text]

    def is_on(self, traits: Traits) -> bool:
        return traits.rules & self.rule != 0

    def apply(self, traits: Traits, value: i64) -> None:
        traits.rules |= self.rule


class Effigy(Clause):
    """R14.19: a nexus is exhausted, and a spirit of that cost and family counts as given up."""

    words: ClassVar = does("effigy", writes=aspects.ITS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.spirit = Traits([] if node.parts[1] is None else names_in(node[1]), [])
        self.spirit.kinds = SPIRIT
        self.spirit.cost = int(node[0].text)

    def as_a_tribute(self) -> Traits | None:
        return self.spirit


class Toll(Adjust):
    words: ClassVar = does("toll", writes=aspects.ITS_RULES, bearing=HARMS)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.toll += value


class BlockToll(Adjust):
    words: ClassVar = does("block_toll", writes=aspects.ITS_RULES, bearing=HARMS)
    procedural = True

    def apply(self, traits: Traits, value: i64) -> None:
        traits.block_toll += value


class Escorts(Adjust):
    words: ClassVar = does("escorts", writes=aspects.ITS_RULES, bearing=HARMS)
    procedural = True

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount = Number(int(node[0].text))

    def apply(self, traits: Traits, value: i64) -> None:
        traits.escorts += value


class KeywordOnBlock(Clause):
    """A keyword that works on attack works on block, as well or instead."""

    words: ClassVar = does(
        "keyword_on_block", "keyword_also_on_block", writes=aspects.ITS_RULES, bearing=NEITHER
    )
    layer: i64 = aspects.ABILITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.keyword: int = KEYWORD_BITS[node[0].text]
        instead = node.kind == "keyword_on_block"
        self.rules: i64 = _TRADED_TO_BLOCK if instead else card_rules.ATTACK_EFFECTS_ON_BLOCK
        if not (KEYWORDS[node[0].text].means or "").startswith(_SET_OFF_BY_AN_ATTACK):
            raise AbilityError(node.column, "this keyword cannot work on block")

    def apply(self, traits: Traits, value: i64) -> None:
        super().apply(traits, value)
        traits.rules |= card_rules.KEYWORDS_ON_BLOCK
        traits.events |= BLOCKS.bit

    def retimes(self, keywords: int) -> i64:
        return self.rules if keywords & self.keyword else i64(0)


class CarriesSecond(Clause):
    """R12.16."""

    words: ClassVar = does("second_brave", writes=aspects.ITS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.group: Group | None = own_description(node[0], load)

    def apply(self, traits: Traits, value: i64) -> None:
        super().apply(traits, value)
        traits.rules |= card_rules.CARRIES_TWO

    def carries_second(self, game: Game, host: Piece, brave: Piece) -> bool:
        return self.group is None or self.group.admits(game, Frame(host, None), brave)


class Blocking(Clause):
    """A rule on who blocks whom. The group is read as if printed on the card that has the rule."""

    def __init__(self, node: Node, load: Loader) -> None:
        self.group: Group | None = own_description(node.parts[0], load)

    def covers(self, game: Game, holder: Piece, other: Piece) -> bool:
        return self.group is None or self.group.admits(game, Frame(holder, None), other)


class CannotBlock(Blocking):
    words: ClassVar = does("cannot_block", writes=aspects.ITS_RULES, bearing=HARMS)

    def refuses_to_block(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return self.covers(game, blocker, attacker)


class Evades(Blocking):
    words: ClassVar = does("unblockable_by", writes=aspects.ITS_RULES, bearing=HELPS)
    procedural = True

    def apply(self, traits: Traits, value: i64) -> None:
        super().apply(traits, value)
        traits.rules |= card_rules.EVADES_SOME

    def evades(self, game: Game, attacker: Piece, blocker: Piece) -> bool:
        return self.covers(game, attacker, blocker)


class Outclasses(Change):
    """As Evades, with a bound that a lasting effect fixes when it resolves."""

    words: ClassVar = does("outclasses", writes=aspects.ITS_RULES, bearing=HELPS)
    procedural = True

    def __init__(self, node: Node, load: Loader) -> None:
        self.stat: i64 = stat_in(node[0], load)
        self.comparison: i64 = COMPARISONS[node[1].text]
        self.amount = load.amount(node[2])

    def apply(self, traits: Traits, value: i64) -> None:
        _Bound(self, value).apply(traits, value)


class _Bound(Clause):
    def __init__(self, rule: Outclasses, bound: i64) -> None:
        self.rule = rule
        self.bound = bound

    def apply(self, traits: Traits, value: i64) -> None:
        super().apply(traits, value)
        traits.rules |= card_rules.EVADES_SOME

    def evades(self, game: Game, attacker: Piece, blocker: Piece) -> bool:
        return compare(blocker.stat(self.rule.stat), self.rule.comparison, self.bound)


class BlocksExhausted(Blocking):
    words: ClassVar = does("block_exhausted", writes=aspects.ITS_RULES, bearing=HELPS)

    def apply(self, traits: Traits, value: i64) -> None:
        super().apply(traits, value)
        traits.rules |= card_rules.BLOCKS_EXHAUSTED

    def blocks_exhausted(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return self.covers(game, blocker, attacker)


class WhenSummoned(Change):
    """A change that holds only for a summon by an ability with that keyword."""

    words: ClassVar = does("when_summoned", writes=aspects.ITS_PRICE, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.change: Change = load.change(node[0])
        self.keywords: int = keywords_in(node)
        self.amount = self.change.amount
        if self.change.writes & ~(aspects.ITS_COST | aspects.ITS_PRICE):
            raise AbilityError(node.column, "only a change of cost or reduction can wait for this")

    def apply(self, traits: Traits, value: i64) -> None:
        _Waiting(self, value).apply(traits, value)


class _Waiting(Clause):
    def __init__(self, rule: WhenSummoned, value: i64) -> None:
        self.rule = rule
        self.value = value

    def summoned_by(self, traits: Traits, cause: Frame) -> Traits:
        if not self.rule.keywords & cause.keywords:
            return traits
        altered = traits.copy()
        altered.clauses = [clause for clause in traits.clauses if clause is not self]
        self.rule.change.apply(altered, self.value)
        return altered
