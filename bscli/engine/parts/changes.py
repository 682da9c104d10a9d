"""What a continuous effect can do to a card."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import Ability, Amount, Change, Clause, Frame, Number
from bscli.engine.events import ATTACKS, BLOCKS
from bscli.engine.flags import (
    ATTACK_EFFECTS_ON_BLOCK,
    BLOCK_EFFECTS_ON_ATTACK,
    BLOCKS_EXHAUSTED,
    ICE_WALL,
    VANILLA,
)
from bscli.engine.parts.selectors import Group
from bscli.engine.parts.timings import Origin
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import (
    ABILITY_LAYER,
    BP_LAYER,
    COLOR_COUNT,
    FIELD,
    IDENTITY_LAYER,
    LANE,
    LEVEL_LAYER,
    RULE_LAYER,
    SET_BP_LAYER,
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


ADD_COST: Final = 0
SET_COST: Final = 1
ALSO_COST: Final = 2
ADD_COLORS: Final = 3
ALSO_SUPPLY: Final = 4
NO_MARKS: Final = 5
SURCHARGE: Final = 6
ADD_DEMOLISH: Final = 7
ADD_WINDSTORM: Final = 8
TOLL: Final = 9
BLOCK_TOLL: Final = 10
CORE_FLOOR: Final = 11
LIFE_CAP: Final = 12


@final
class Adjust(Change):
    """A change to one of a card's plain numbers."""

    def __init__(self, which: i64, sign: i64, amount: Amount) -> None:
        super().__init__(IDENTITY_LAYER if which <= ALSO_SUPPLY else RULE_LAYER, amount)
        self.which = which
        self.sign = sign
        self.procedural = which == LIFE_CAP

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
        elif which == ALSO_SUPPLY:
            traits.symbol_colors |= value
        elif which == NO_MARKS:
            traits.marks = 0
        elif which == SURCHARGE:
            traits.surcharge = max(traits.surcharge + value, i64(0))
        elif which == ADD_DEMOLISH:
            traits.demolish += value
        elif which == ADD_WINDSTORM:
            traits.windstorm += value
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
    def __init__(self, families: frozenset[str]) -> None:
        super().__init__(IDENTITY_LAYER, Number(0))
        self.families = families

    def apply(self, traits: Traits, value: i64) -> None:
        traits.families = traits.families | self.families


@final
class AddFlags(Change):
    def __init__(self, flags: i64, layer: i64) -> None:
        super().__init__(layer, Number(0))
        self.flags = flags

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
class IceWall(Change):
    def __init__(self, amount: Amount) -> None:
        super().__init__(ABILITY_LAYER, amount)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.ice_wall |= value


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


@final
class Guard(Clause):
    """Cannot be destroyed, exhausted and so on. `intents` has a bit for each."""

    def __init__(self, intents: i64, origin: Origin) -> None:
        super().__init__()
        self.intents = intents
        self.origin = origin

    def guards(self, piece: Piece, intent: i64, cause: Frame | None) -> bool:
        return (self.intents >> intent) & 1 != 0 and self.origin.matches(piece.side, piece, cause)


REFUSES: Final = 0
EVADES: Final = 1
EVEN_EXHAUSTED: Final = 2


@final
class Blocking(Clause):
    """A rule on who blocks whom. The group is read as if printed on the card that has the rule."""

    def __init__(self, which: i64, group: Group | None) -> None:
        super().__init__()
        self.which = which
        self.group = group
        self.procedural = which == EVADES

    def apply(self, traits: Traits, value: i64) -> None:
        traits.clauses = [*traits.clauses, self]
        if self.which == EVEN_EXHAUSTED:
            traits.flags |= BLOCKS_EXHAUSTED

    def refuses_to_block(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return self.which == REFUSES and self._covers(game, blocker, attacker)

    def evades(self, game: Game, attacker: Piece, blocker: Piece) -> bool:
        return self.which == EVADES and self._covers(game, attacker, blocker)

    def blocks_exhausted(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return self.which == EVEN_EXHAUSTED and self._covers(game, blocker, attacker)

    def _covers(self, game: Game, holder: Piece, other: Piece) -> bool:
        return self.group is None or self.group.admits(game, Frame(holder, None), other)
