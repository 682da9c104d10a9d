"""What a card is at one moment: its printed self at some level, plus continuous effects."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.model.ability import Ability
from bscli.engine.model.aspects import IN_OWN_BATTLE
from bscli.engine.model.card_rules import GAINS_NO_FAMILIES
from bscli.engine.model.gems import ANY_COLOR, COLORLESS, colors_in
from bscli.engine.model.parts import Clause, Number
from bscli.engine.model.replacement import NO_REPLACEMENTS, Replacement, with_replacement
from bscli.engine.model.terms import DURING_BATTLES

_NO_CLAUSES: Final[list[Clause]] = []
_NO_BONUSES: Final[dict[int, int]] = {}


@final
@mypyc_attr(acyclic=True)
class Traits:
    """Its collections are shared between copies: replace them, never change them in place."""

    def __init__(self, families: list[str], abilities: list[Ability]) -> None:
        self.kinds: int = 0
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
        self.printed_bp: i64 = 0  # the share of its BP that is the level's and the brave's
        self.keywords: int = 0
        self.lost_keywords: int = 0  # its abilities under these do not work
        self.rules: i64 = 0
        self.shield: int = 0  # pairings of the opposing effects that do not affect it
        self.armor: int = 0  # likewise, but it can be lost and asked about
        self.heavy_armor: i64 = 0  # its colours; the pairings are in the shield
        self.ice_wall: i64 = 0
        self.toll: i64 = 0
        self.block_toll: i64 = 0
        self.escorts: i64 = 0  # other spirits to exhaust as it blocks
        self.events: i64 = 0  # what its triggers wait for
        self.layers: i64 = 0  # what its continuous abilities change
        self.periods: i64 = 0  # and when they may
        self.memo: i64 = -1  # the pilots' own, until it becomes something else
        self.families = families
        self.abilities = abilities
        self.clauses = _NO_CLAUSES
        self.replacements = NO_REPLACEMENTS
        self.bonuses = _NO_BONUSES  # to the number of a keyword, by its bit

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
        self.keywords = other.keywords
        self.lost_keywords = other.lost_keywords
        self.rules = other.rules
        self.shield = other.shield
        self.armor = other.armor
        self.heavy_armor = other.heavy_armor
        self.ice_wall = other.ice_wall
        self.toll = other.toll
        self.block_toll = other.block_toll
        self.escorts = other.escorts
        self.events = other.events
        self.layers = other.layers
        self.periods = other.periods
        self.memo = -1
        self.families = other.families
        self.abilities = other.abilities
        self.clauses = other.clauses
        self.replacements = other.replacements
        self.bonuses = other.bonuses

    def copy(self) -> Traits:
        twin = Traits(self.families, self.abilities)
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
            and other.keywords == self.keywords
            and other.families is self.families
            and other.clauses is self.clauses
        )

    def supplied_colors(self) -> i64:
        """All that its symbols are, or count as (R6.6)."""
        if self.symbol_colors & COLORLESS:
            return self.symbol_colors & ANY_COLOR if self.symbols else i64(0)
        return colors_in(self.symbols) | self.symbol_colors if self.symbols else i64(0)

    def is_of(self, family: str) -> bool:
        """Names of families are interned."""
        for own in self.families:
            if own is family:
                return True
        return False

    def join_families(self, families: list[str]) -> None:
        if not self.rules & GAINS_NO_FAMILIES:
            self.families = self.families + [each for each in families if not self.is_of(each)]

    def knows(self, ability: Ability) -> bool:
        for own in self.abilities:
            if own is ability:
                return True
        return False

    def bonus_to(self, keyword: int) -> i64:
        return self.bonuses.get(keyword, 0) if self.bonuses else 0

    def add_replacement(self, replacement: Replacement) -> None:
        self.replacements = with_replacement(self.replacements, replacement)

    def learn(self, ability: Ability) -> None:
        self.keywords |= ability.keywords
        if ability.innate:
            # Nothing can switch it off, so it is applied here once and costs nothing in play.
            for change in ability.innate:
                amount = change.amount
                assert isinstance(amount, Number)
                change.apply(self, amount.number)
        elif not ability.is_bare_keyword():
            self.abilities = [*self.abilities, ability]
            self.events |= ability.events
            if ability.static is not None:
                self.layers |= ability.layers
                battling = ability.layers & IN_OWN_BATTLE
                self.periods |= i64(DURING_BATTLES) if battling else ability.period
