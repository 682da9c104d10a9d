"""What a card is at one moment: its printed self at some level, plus continuous effects."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.terms import DURING_BATTLES, IN_OWN_BATTLE, UNLIMITED

if TYPE_CHECKING:
    from bscli.engine.ability import Ability, Clause


@final
@mypyc_attr(acyclic=True)
class Traits:
    """The lists are shared between copies: replace them, never change them in place."""

    def __init__(
        self, families: list[str], abilities: list[Ability], clauses: list[Clause]
    ) -> None:
        self.kinds: i64 = 0
        self.colors: i64 = 0
        self.cost: i64 = 0
        self.other_costs: i64 = 0  # bit N: it also counts as cost N
        self.marks: i64 = 0
        self.supply: i64 = 0  # symbols that count towards reducing this card alone
        self.surcharge: i64 = 0
        self.symbols: i64 = 0
        self.symbol_colors: i64 = 0  # colours that its symbols also count as (R6.6)
        self.level: i64 = 0
        self.bp: i64 = 0
        self.printed_bp: i64 = 0  # the level's share of its BP
        self.flags: i64 = 0
        self.muted: i64 = 0  # markers of the abilities that it has lost
        self.shield: i64 = 0  # signatures of the opposing effects that do not affect it
        self.armor: i64 = 0  # likewise, but it can be lost and asked about
        self.heavy_armor: i64 = 0  # its colours; the signatures are in the shield
        self.ice_wall: i64 = 0
        self.demolish: i64 = 0
        self.great_demolish: i64 = 0
        self.windstorm: i64 = 0
        self.rumble: i64 = 0
        self.toll: i64 = 0
        self.block_toll: i64 = 0
        self.escorts: i64 = 0  # other spirits to exhaust as it blocks
        self.extra_life: i64 = 0
        self.core_floor: i64 = 0
        self.life_cap: i64 = UNLIMITED
        self.events: i64 = 0  # what its triggers wait for
        self.layers: i64 = 0  # what its continuous abilities change
        self.periods: i64 = 0  # and when they may
        self.families = families
        self.abilities = abilities
        self.clauses = clauses

    def become(self, other: Traits) -> None:
        self.kinds = other.kinds
        self.colors = other.colors
        self.cost = other.cost
        self.other_costs = other.other_costs
        self.marks = other.marks
        self.supply = other.supply
        self.surcharge = other.surcharge
        self.symbols = other.symbols
        self.symbol_colors = other.symbol_colors
        self.level = other.level
        self.bp = other.bp
        self.printed_bp = other.printed_bp
        self.flags = other.flags
        self.muted = other.muted
        self.shield = other.shield
        self.armor = other.armor
        self.heavy_armor = other.heavy_armor
        self.ice_wall = other.ice_wall
        self.demolish = other.demolish
        self.great_demolish = other.great_demolish
        self.windstorm = other.windstorm
        self.rumble = other.rumble
        self.toll = other.toll
        self.block_toll = other.block_toll
        self.escorts = other.escorts
        self.extra_life = other.extra_life
        self.core_floor = other.core_floor
        self.life_cap = other.life_cap
        self.events = other.events
        self.layers = other.layers
        self.periods = other.periods
        self.families = other.families
        self.abilities = other.abilities
        self.clauses = other.clauses

    def copy(self) -> Traits:
        twin = Traits(self.families, self.abilities, self.clauses)
        twin.become(self)
        return twin

    def is_akin(self, other: Traits | None) -> bool:
        """Alike in all that a combine condition usually asks."""
        return other is self or (
            other is not None
            and other.cost == self.cost
            and other.other_costs == self.other_costs
            and other.colors == self.colors
            and other.symbols == self.symbols
            and other.flags == self.flags
            and other.families is self.families
            and other.clauses is self.clauses
        )

    def is_of(self, family: str) -> bool:
        for own in self.families:
            if own == family:
                return True
        return False

    def knows(self, ability: Ability) -> bool:
        for own in self.abilities:
            if own is ability:
                return True
        return False

    def learn(self, ability: Ability) -> None:
        self.flags |= ability.markers
        if ability.innate:
            # Nothing can switch it off, so it is applied here once and costs nothing in play.
            for change in ability.innate:
                change.apply(self, change.constant())
        elif not ability.is_marker():
            self.abilities = [*self.abilities, ability]
            self.events |= ability.events
            if ability.static is not None:
                self.layers |= ability.layers
                battling = ability.layers & IN_OWN_BATTLE
                self.periods |= i64(DURING_BATTLES) if battling else ability.period
