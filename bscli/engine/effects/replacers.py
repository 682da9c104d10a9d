"""The parts that lay a replacement effect on a card or on a player."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.changes import Adjust
from bscli.engine.effects.clauses import Toggle
from bscli.engine.effects.groups import own_description
from bscli.engine.effects.loading import Loader, Meanings, does
from bscli.engine.effects.origins import ANY_ORIGIN, Origin
from bscli.engine.effects.replacements import (
    EXHAUSTING_AS_TRIBUTE,
    Addition,
    AsAtLevel,
    AtLeast,
    CoresKept,
    ExhaustedToPay,
    LifeTakenATurn,
    Prevention,
    Price,
)
from bscli.engine.effects.vocabulary import SIGNS, kinds_in, plain_number
from bscli.engine.model import Game, Piece, Traits, deeds
from bscli.engine.model.aspects import ABILITY_LAYER, HELD_LAYER, ITS_RULES, PLAYERS_RULES
from bscli.engine.model.kinds import BRAVE, SPIRIT
from bscli.engine.model.parts import HARMS, HELPS, NEITHER, Change, PlayerRule
from bscli.engine.model.replacement import Replacement
from bscli.engine.model.terms import REFRESH_STEP, THE_TRASH, THE_VOID, UNLIMITED

_HARMS: Final = Meanings(
    "harm",
    {
        "be destroyed": deeds.DESTROY,
        "be exhausted": deeds.EXHAUST,
        "be refreshed": deeds.REFRESH,
        "be separated": deeds.SEPARATE,
        "be returned to hand": deeds.TO_HAND,
        "be returned to the deck": deeds.TO_DECK,
        "lose cores": deeds.TAKE_CORES,
        "gain reduction": deeds.GAIN_MARKS,
        "be targeted": deeds.TARGET,
    },
)


class Guard(Change):
    words: ClassVar = does("guard", writes=ITS_RULES, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.prevention = Prevention(_HARMS[node[0].text], Origin(node.parts[1]))
        if self.prevention.deed == deeds.REFRESH:
            load.steps |= 1 << REFRESH_STEP
        elif self.prevention.deed == deeds.GAIN_MARKS:
            self.layer = HELD_LAYER  # before any are added

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(self.prevention)


class TargetToll(Change):
    """R15.20."""

    words: ClassVar = does("target_toll", writes=ITS_RULES, bearing=HELPS)
    traits_only = False

    def __init__(self, node: Node, load: Loader) -> None:
        self.price = Price(deeds.BUYING_TARGET, plain_number(node[0]), Origin(node.parts[1]))

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        game.own_traits(piece).add_replacement(self.price)
        game.has_rules = True


class BlockingToll(Adjust):
    """On the attacker, and paid from the reserve or the field (R10.17)."""

    words: ClassVar = does("blocking_toll", writes=ITS_RULES, bearing=HELPS)
    procedural = True

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(Addition(deeds.BUYING_BLOCK, value, None))


class ComparedAs(Change):
    """R10.20."""

    words: ClassVar = does("compared_as", writes=ITS_RULES, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        level = int(node[0].text[-1]) if node.parts else UNLIMITED
        self.replacement = AsAtLevel(deeds.BEING_COMPARED, level)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(self.replacement)


class MagicToBlock(Adjust):
    """R10.17."""

    words: ClassVar = does("magic_to_block", writes=ITS_RULES, bearing=HELPS)
    procedural = True

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(Addition(deeds.DISCARDING_TO_BLOCK, value, None))


class TapsReserve(Change):
    """Its effects of that origin which take cores from among cards can take the reserve's too."""

    words: ClassVar = does("taps_reserve", writes=ITS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.leave = Price(deeds.DRAWING_ON_RESERVE, 1, Origin(node[0]))

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(self.leave)


class SettingToll(Adjust):
    """R13.14."""

    words: ClassVar = does("setting_toll", writes=ITS_RULES, bearing=HARMS)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(Addition(deeds.BUYING_SET, value, None))


class TributeBonus(Change):
    """It counts as dearer when it is given up for a card that fits the group."""

    words: ClassVar = does("tribute_bonus", writes=ITS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        bonus = SIGNS[node[0].text] * plain_number(node[1])
        self.addition = Addition(
            deeds.COUNTING_AS_TRIBUTE, bonus, own_description(node.parts[2], load)
        )

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(self.addition)


class PaysInKind(Change):
    words: ClassVar = does("pays_in_kind", writes=ITS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.offer = ExhaustedToPay(deeds.PAYING_IN_AN_EFFECT, own_description(node.parts[0], load))

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(self.offer)


class ExtraLife(Adjust):
    words: ClassVar = does("extra_life", writes=ITS_RULES, bearing=HELPS)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(Addition(deeds.STRIKING, value, None))


class CoreFloor(Adjust):
    words: ClassVar = does("core_floor", writes=ITS_RULES, bearing=HELPS)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(CoresKept(deeds.TAKE_CORES, value))


class LifeCap(Adjust):
    words: ClassVar = does("life_cap", writes=ITS_RULES, bearing=HARMS)
    procedural = True

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(LifeTakenATurn(deeds.TAKING_LIFE, value))


_INSTEAD: Final[dict[str, tuple[Replacement, int]]] = {
    phrase: (replacement, bearing)
    for phrases, replacement, bearing in [
        (
            "takes life to the void|take life to the void",
            AtLeast(deeds.SENDING_LIFE, THE_VOID, ANY_ORIGIN),
            HELPS,
        ),
        (
            "takes life to the trash|take life to the trash",
            AtLeast(deeds.SENDING_LIFE, THE_TRASH, ANY_ORIGIN),
            HELPS,
        ),
        (
            "leaves its cores to the void|leave their cores to the void",
            AtLeast(deeds.LEAVING_CORES, THE_VOID, ANY_ORIGIN),
            HARMS,
        ),
        (
            "leaves its cores to the trash|leave their cores to the trash",
            AtLeast(deeds.LEAVING_CORES, THE_TRASH, ANY_ORIGIN),
            HARMS,
        ),
        (
            "goes to the deck bottom when destroyed|go to the deck bottom when destroyed",
            Prevention(deeds.BEING_BURIED, Origin(None)),
            HARMS,
        ),
        ("can be exhausted in place of tribute", EXHAUSTING_AS_TRIBUTE, HELPS),
    ]
    for phrase in phrases.split("|")
}


class Instead(Toggle):
    """The table gives each phrase its bearing."""

    words: ClassVar = does(*_INSTEAD, writes=ITS_RULES, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.replacement, self.bearing = _INSTEAD[node.text]
        self.procedural = self.replacement.deed == deeds.LEAVING_CORES

    def is_on(self, traits: Traits) -> bool:
        return self.replacement in traits.replacements

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(self.replacement)


_DEEDS: Final = Meanings(
    "deed",
    {
        "draw": deeds.DRAWING,
        "add cards to hand": deeds.ADDING_TO_HAND,
        "be milled": deeds.BEING_MILLED,
        "lose life": deeds.LOSING_LIFE,
        "gain life": deeds.GAINING_LIFE,
        "gain life from the reserve": deeds.GAINING_LIFE_FROM_RESERVE,
        "lose the last life": deeds.LOSING_LAST_LIFE,
        "gain cores from the void": deeds.GAINING_CORES,
        "set bursts": deeds.SETTING_BURSTS,
        "activate bursts": deeds.ACTIVATING_BURSTS,
        "take back cards from the trash": deeds.TAKING_FROM_TRASH,
        "add bp": deeds.ADDING_BP,
        "make choices asked": deeds.PICKING_FOR_THE_OPPONENT,
        "have a main step": deeds.MAIN_STEPS,
        "have an attack step": deeds.ATTACK_STEPS,
        "discard": deeds.DISCARDING,
        "end the attack step without attacking": deeds.NOT_ATTACKING,
        "declare attacks": deeds.ATTACKING,
        "gain life from the void": deeds.GAINING_LIFE_FROM_VOID,
        "gain cores to spend from the void": deeds.GAINING_CORES_TO_SPEND,
        "use flash windows": deeds.USING_FLASH_WINDOWS,
        "use magic for free": deeds.USING_FREE_MAGIC,
        "pay for magic from the field": deeds.PAYING_MAGIC_FROM_FIELD,
        "pay for magic from spirits": deeds.PAYING_MAGIC_FROM_SPIRITS,
        "put braves in spirit form": deeds.HAVING_LONE_BRAVES,
        "resolve summon effects": deeds.RESOLVING_SUMMON_EFFECTS,
        "resolve destruction effects": deeds.RESOLVING_DESTRUCTION_EFFECTS,
    },
)


class Ban(PlayerRule):
    words: ClassVar = does("ban", "ban_summons", writes=PLAYERS_RULES, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.origin = Origin(node.parts[1])
        self.deeds: list[int] = [_DEEDS[node[0].text]] if node.kind == "ban" else []
        for kind, deed in (SPIRIT, deeds.SUMMONING_SPIRITS), (BRAVE, deeds.SUMMONING_BRAVES):
            if node.kind == "ban_summons" and kinds_in(node[0]) & kind:
                self.deeds.append(deed)
        if deeds.ADDING_BP in self.deeds:
            self.layer = ABILITY_LAYER
        if deeds.MAIN_STEPS in self.deeds:
            load.steps |= 1 << REFRESH_STEP  # so that effects are up to date just before it

    def replacements(self) -> list[Replacement]:
        return [Prevention(deed, self.origin) for deed in self.deeds]
