"""The parts that change another effect's amount, or where its cores and cards go (R11.18)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.changes import Signed
from bscli.engine.effects.loading import Loader, Meanings, does
from bscli.engine.effects.origins import ANY_ORIGIN, THE_OPPONENTS, Origin, origin_of
from bscli.engine.effects.replacements import (
    Addition,
    AtLeast,
    Doubling,
    LifeLostATurn,
    Limit,
    Lock,
    Prevention,
    Price,
    Quota,
)
from bscli.engine.effects.vocabulary import SIGNS, plain_number
from bscli.engine.model import Game, Piece, Traits, deeds
from bscli.engine.model.aspects import IDENTITY_LAYER, ITS_NAME, ITS_RULES, PLAYERS_RULES
from bscli.engine.model.events import MILLED, RECOVERED
from bscli.engine.model.parts import HARMS, HELPS, NEITHER, Change, PlayerRule
from bscli.engine.model.replacement import Replacement
from bscli.engine.model.terms import CORE_STEP, REFRESH_STEP, THE_TRASH, UNLIMITED


def _added(node: Node) -> int:
    if SIGNS[node[0].text] < 0:
        raise AbilityError(node[0].column, "this can only be raised")
    return plain_number(node[1])


class Amends(Change):
    """Lays one replacement on a card."""

    def __init__(self, replacement: Replacement) -> None:
        self.replacement = replacement

    def apply(self, traits: Traits, value: i64) -> None:
        traits.add_replacement(self.replacement)


class ExtraCores(Amends):
    words: ClassVar = does("extra_cores", writes=ITS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(Price(deeds.GETTING_CORES, _added(node), Origin(node.parts[2])))


class Shatters(Amends):
    words: ClassVar = does("shatters", writes=ITS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(AtLeast(deeds.SHATTERING, 1, Origin(node.parts[0])))


class MillBonus(Amends):
    words: ClassVar = does("mill_bonus", writes=ITS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(Addition(deeds.CAPPING_MILL, _added(node), None))


class Weight(Amends):
    """R11.19. It is settled as early as a name is, so that continuous effects can count it."""

    words: ClassVar = does("weight", writes=ITS_NAME, bearing=HELPS)
    layer: i64 = IDENTITY_LAYER
    traits_only = False

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(AtLeast(deeds.BEING_COUNTED, int(node[0].text), origin_of(node[1])))

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        self.apply(game.own_traits(piece), value)
        game.has_weights = True


class Floor(Signed):
    """Cores that not even its owner can take. Kept on the piece, to outlast a change of level."""

    words: ClassVar = does("hard_floor", writes=ITS_RULES, bearing=NEITHER)
    traits_only = False

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        piece.floor = max(piece.floor, value)
        game.own_traits(piece).add_replacement(AtLeast(deeds.HOLDING_CORES, value, ANY_ORIGIN))


class LockCores(Amends):
    words: ClassVar = does("lock", "regardless", writes=ITS_RULES, bearing=NEITHER)
    traits_only = False

    def __init__(self, node: Node, load: Loader) -> None:
        key = None if node.parts[0] is None else Origin(node[0])
        super().__init__(Lock(deeds.HOLDING_CORES, key))
        self.procedural = node.parts[1] is not None

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        piece.floor = UNLIMITED
        self.apply(game.own_traits(piece), value)


class Amendment(PlayerRule):
    """Lays replacements on a player."""

    def __init__(self, laid: list[Replacement]) -> None:
        self.laid = laid

    def replacements(self) -> list[Replacement]:
        return self.laid


class LifeLossCap(Amendment):
    words: ClassVar = does("life_loss_cap", writes=PLAYERS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__([LifeLostATurn(deeds.LOSING_LIFE, plain_number(node[0]))])


class MillCap(Amendment):
    words: ClassVar = does("mill_cap", writes=PLAYERS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        origin = THE_OPPONENTS if node.parts[1] is None else Origin(node[1])
        super().__init__([Quota(deeds.BEING_MILLED, plain_number(node[0]), MILLED, origin)])
        load.watched |= MILLED.bit


class GainCap(Amendment):
    words: ClassVar = does("gain_cap", writes=PLAYERS_RULES, bearing=HARMS)

    def __init__(self, node: Node, load: Loader) -> None:
        most, origin = plain_number(node[0]), Origin(node.parts[1])
        super().__init__([Quota(deeds.RECOVERING_CORES, most, RECOVERED, origin)])
        load.watched |= RECOVERED.bit


class RefreshCap(Amendment):
    words: ClassVar = does("refresh_cap", writes=PLAYERS_RULES, bearing=HARMS)

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__([Limit(deeds.TAKING_BACK_SPENT_CORES, plain_number(node[0]))])
        load.steps |= 1 << REFRESH_STEP


class CoreStepBonus(Amendment):
    words: ClassVar = does("core_step_bonus", writes=PLAYERS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__([Addition(deeds.TAKING_CORE_STEP_CORES, plain_number(node[0]), None)])
        load.steps |= 1 << CORE_STEP


_DRAINS: Final = Meanings[list[int]](
    "drains",
    {
        "the reserve": [deeds.DRAINING_TO_RESERVE],
        "the trash": [deeds.DRAINING_TO_TRASH],
        "the reserve or trash": [deeds.DRAINING_TO_RESERVE, deeds.DRAINING_TO_TRASH],
    },
)


class DrainBonus(Amendment):
    words: ClassVar = does("drain_bonus", writes=PLAYERS_RULES, bearing=HARMS)

    def __init__(self, node: Node, load: Loader) -> None:
        more, origin = plain_number(node[0]), Origin(node.parts[2])
        super().__init__([Price(deed, more, origin) for deed in _DRAINS[node[1].text]])


class ReachBonus(Amendment):
    words: ClassVar = does("reach_bonus", writes=PLAYERS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        more, origin = plain_number(node[0]), Origin(node.parts[1])
        super().__init__([Price(deeds.DESTROYING_UP_TO, more, origin)])


class Confine(Amendment):
    words: ClassVar = does("confine", writes=PLAYERS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__([Addition(deeds.CONFINING_MAGIC, 1, None)])


class DoubleDraws(Amendment):
    words: ClassVar = does("double_draws", writes=PLAYERS_RULES, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__([Doubling(deeds.DRAWING, Origin(node.parts[0]))])


_DETOURS: Final = Meanings(
    "detour",
    {
        "put cores in the trash instead of the reserve": deeds.FILLING_RESERVE,
        "return spirits to the deck top instead of the hand": deeds.RETURNING_TO_HAND,
    },
)


class Detour(Amendment):
    words: ClassVar = does("detoured", writes=PLAYERS_RULES, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        deed, origin = _DETOURS[node[0].text], Origin(node.parts[1])
        of_cores = deed == deeds.FILLING_RESERVE
        super().__init__(
            [AtLeast(deed, THE_TRASH, origin) if of_cores else Prevention(deed, origin)]
        )
