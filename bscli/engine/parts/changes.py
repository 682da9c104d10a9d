"""What a continuous effect can do to a card."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import Ability, Amount, Change, Number
from bscli.engine.events import ATTACKS, BLOCKS
from bscli.engine.flags import (
    ARMOR,
    ATTACK_EFFECTS_ON_BLOCK,
    BINDS_OTHERS,
    BLOCK_EFFECTS_ON_ATTACK,
    HEAVY_ARMOR,
    ICE_WALL,
    VANILLA,
)
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import (
    ABILITY_LAYER,
    ANY_KIND,
    BP_LAYER,
    COLOR_COUNT,
    FIELD,
    IDENTITY_LAYER,
    LANE,
    LEVEL_LAYER,
    MAGIC,
    NEXUS,
    RULE_LAYER,
    SET_BP_LAYER,
    SPIRIT,
    count_of,
    signature,
)
from bscli.engine.traits import Traits

_MOST_SYMBOLS: Final = 9  # of one colour on one card, so that a lane never overflows
_MOST_OTHER_COST: Final = 60


@final
class AddBp(Change):
    def __init__(self, sign: i64, amount: Amount) -> None:
        super().__init__(BP_LAYER, amount)
        self.sign = sign

    def apply(self, traits: Traits, value: i64) -> None:
        traits.bp += self.sign * value


@final
class SetBp(Change):
    def __init__(self, amount: Amount) -> None:
        super().__init__(SET_BP_LAYER, amount)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.bp = value


@final
class SetPrintedBp(Change):
    """Replaces the level's figure, under any bonuses."""

    def __init__(self, amount: Amount) -> None:
        super().__init__(BP_LAYER, amount)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.bp += value - traits.printed_bp
        traits.printed_bp = value


ADD_COST: Final = 0
SET_COST: Final = 1
ALSO_COST: Final = 2
ADD_COLORS: Final = 3
SET_COLORS: Final = 4
ALSO_SUPPLY: Final = 5
NO_MARKS: Final = 6
SURCHARGE: Final = 7
ADD_DEMOLISH: Final = 8
ADD_WINDSTORM: Final = 9
ADD_RUMBLE: Final = 10
TOLL: Final = 11
BLOCK_TOLL: Final = 12
ESCORTS: Final = 13
EXTRA_LIFE: Final = 14
CORE_FLOOR: Final = 15
LIFE_CAP: Final = 16
ADD_GREAT_DEMOLISH: Final = 17


@final
class Adjust(Change):
    """A change to one of a card's plain numbers."""

    def __init__(self, which: i64, sign: i64, amount: Amount) -> None:
        super().__init__(IDENTITY_LAYER if which <= ALSO_SUPPLY else RULE_LAYER, amount)
        self.which = which
        self.sign = sign
        self.procedural = which in (LIFE_CAP, BLOCK_TOLL, ESCORTS)

    def apply(self, traits: Traits, value: i64) -> None:
        which = self.which
        value *= self.sign
        if which == ADD_COST:
            traits.cost = max(traits.cost + value, i64(0))
        elif which == SET_COST:
            traits.cost = value
        elif which == ALSO_COST:
            traits.other_costs |= i64(1) << min(value, i64(_MOST_OTHER_COST))
        elif which == ADD_COLORS:
            traits.colors |= value
        elif which == SET_COLORS:
            traits.colors = value
        elif which == ALSO_SUPPLY:
            traits.symbol_colors |= value
        elif which == NO_MARKS:
            traits.marks = 0
        elif which == SURCHARGE:
            traits.surcharge = max(traits.surcharge + value, i64(0))
        elif which == ADD_DEMOLISH:
            traits.demolish += value
        elif which == ADD_GREAT_DEMOLISH:
            traits.great_demolish += value
        elif which == ADD_WINDSTORM:
            traits.windstorm += value
        elif which == ADD_RUMBLE:
            traits.rumble += value
        elif which == ESCORTS:
            traits.escorts += value
        elif which == EXTRA_LIFE:
            traits.extra_life += value
        elif which == TOLL:
            traits.toll += value
        elif which == BLOCK_TOLL:
            traits.block_toll += value
        elif which == CORE_FLOOR:
            traits.core_floor = max(traits.core_floor, value)
        else:
            traits.life_cap = min(traits.life_cap, value)


ADD_SYMBOLS: Final = 0
SET_SYMBOLS: Final = 1
ADD_MARKS: Final = 2
ADD_SUPPLY: Final = 3
OWN_COLOR: Final = -1


@final
class Gems(Change):
    """A change to a card's symbols or reduction marks."""

    def __init__(self, which: i64, color: i64, amount: Amount) -> None:
        super().__init__(IDENTITY_LAYER, amount)
        self.which = which
        self.color = color

    def apply(self, traits: Traits, value: i64) -> None:
        if self.which == ADD_MARKS:
            traits.marks = _plus(traits.marks, self.color, value)
        elif self.which == ADD_SUPPLY:
            traits.supply = _plus(traits.supply, self.color, value)
        elif self.which == ADD_SYMBOLS:
            traits.symbols = _plus(traits.symbols, self.color, value)
        elif self.color != OWN_COLOR:
            traits.symbols = _plus(0, self.color, value)
        else:
            for color in range(i64(COLOR_COUNT)):
                if count_of(traits.symbols, color):
                    traits.symbols = _plus(0, color, value)


@final
class LoseSymbols(Change):
    """Of the colours that `amount` gives. It comes late, so that its description can test BP."""

    def __init__(self, count: i64, amount: Amount) -> None:
        super().__init__(RULE_LAYER, amount)
        self.count = count

    def apply(self, traits: Traits, value: i64) -> None:
        for color in range(i64(COLOR_COUNT)):
            if (value >> color) & 1:
                traits.symbols -= min(self.count, count_of(traits.symbols, color)) << (color * LANE)


@final
class Floor(Change):
    """Cores that not even its owner can take. Kept on the piece, to outlast a change of level."""

    def __init__(self, amount: Amount) -> None:
        super().__init__(RULE_LAYER, amount)

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        piece.floor = max(piece.floor, value)
        game.altered.append(piece)


def _plus(packed: i64, color: i64, count: i64) -> i64:
    room = max(_MOST_SYMBOLS - count_of(packed, color), i64(0))
    return packed + (min(count, room) << (color * LANE))


@final
class Relevel(Change):
    """Counts as another level: `amount` itself, or that far from its own if there is a sign."""

    def __init__(self, sign: i64, amount: Amount) -> None:
        super().__init__(LEVEL_LAYER, amount)
        self.sign = sign

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        if piece.zone != FIELD or not piece.traits.level:
            return
        level = piece.traits.level + self.sign * value if self.sign else value
        level = max(i64(1), min(level, i64(len(piece.blueprint.levels) - 1)))
        if level != piece.traits.level:
            game.replace_traits(piece, piece.blueprint.traits_at(level, piece.brave))


@final
class Blank(Change):
    """Loses all its effects, and so counts as having none."""

    def __init__(self) -> None:
        super().__init__(LEVEL_LAYER, Number(0))

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        if piece.zone == FIELD:
            traits = piece.blueprint.bare(piece.traits.level)
            traits.flags = VANILLA
            if piece.brave is not None:
                piece.brave.blueprint.add_to(traits)
            game.replace_traits(piece, traits)


@final
class AddFamilies(Change):
    """With none, it loses those that it has."""

    def __init__(self, families: list[str]) -> None:
        super().__init__(IDENTITY_LAYER, Number(0))
        self.families = families

    def apply(self, traits: Traits, value: i64) -> None:
        added = [family for family in self.families if not traits.is_of(family)]
        traits.families = traits.families + added if self.families else added


@final
class AddFlags(Change):
    def __init__(self, flags: i64, layer: i64) -> None:
        super().__init__(layer, Number(0))
        self.flags = flags

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        self.apply(game.own_traits(piece), value)
        if self.flags & BINDS_OTHERS:
            game.has_rules = True

    def apply(self, traits: Traits, value: i64) -> None:
        traits.flags |= self.flags
        if self.flags & (BLOCK_EFFECTS_ON_ATTACK | ATTACK_EFFECTS_ON_BLOCK):
            traits.events |= ATTACKS | BLOCKS


@final
class Shield(Change):
    """Unaffected by opposing effects of some kinds, in the colours that `amount` gives."""

    def __init__(self, kinds: i64, amount: Amount) -> None:
        super().__init__(ABILITY_LAYER, amount)
        self.kinds = kinds

    def apply(self, traits: Traits, value: i64) -> None:
        traits.shield |= signature(self.kinds, value)


@final
class Ward(Change):
    """Armor, Heavy Armor or Ice Wall, in the colours that `amount` gives (R14.10 to R14.12)."""

    def __init__(self, keyword: i64, amount: Amount) -> None:
        super().__init__(ABILITY_LAYER, amount)
        self.keyword = keyword

    def apply(self, traits: Traits, value: i64) -> None:
        if self.keyword == ICE_WALL:
            traits.ice_wall |= value
        elif self.keyword == HEAVY_ARMOR:
            traits.heavy_armor |= value
            traits.shield |= signature(ANY_KIND, value)
        elif not traits.muted & ARMOR:
            traits.armor |= signature(SPIRIT | NEXUS | MAGIC, value)


@final
class Grant(Change):
    def __init__(self, ability: Ability) -> None:
        super().__init__(ABILITY_LAYER, Number(0))
        self.ability = ability

    def apply(self, traits: Traits, value: i64) -> None:
        traits.learn(self.ability)


@final
class Mute(Change):
    """Loses the abilities that carry some markers."""

    def __init__(self, markers: i64) -> None:
        super().__init__(ABILITY_LAYER, Number(0))
        self.markers = markers

    def apply(self, traits: Traits, value: i64) -> None:
        traits.muted |= self.markers
        traits.flags &= ~self.markers
        if self.markers & ICE_WALL:
            traits.ice_wall = 0
        if self.markers & ARMOR:
            traits.armor = 0
