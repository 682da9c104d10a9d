"""Cards as the engine holds them: the printed design, and one copy of it in a game."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from bscli.cards.card import Card
from bscli.engine.ability import Ability, Test
from bscli.engine.flags import RUMBLE, VANILLA, WINDSTORM
from bscli.engine.terms import (
    BP,
    BRAVE,
    BRAVE_BONUS,
    CORES,
    COST,
    EX_SYMBOLS,
    FAMILIES,
    FIELD,
    HIGHEST_LEVEL,
    LEVEL,
    LV1_BP,
    LV1_CORES,
    MARK_COLORS,
    MARKS,
    PRINTED_BP,
    PRINTED_COST,
    SPIRIT,
    SYMBOLS,
    UNLIMITED,
    WINDSTORM_NUMBER,
    bit_count,
    colors_in,
    total_of,
)
from bscli.engine.traits import Traits


@final
class Level:
    """One row of a level table. Row 0 is a card with too few cores."""

    def __init__(self, cores: i64, bp: i64, traits: Traits) -> None:
        self.cores = cores
        self.bp = bp  # as printed
        self.traits = traits
        self.pairs: dict[Blueprint, Traits] = {}  # by brave, filled as they are met


@final
class Blueprint:
    """Everything about a card that can be worked out before a game."""

    def __init__(self, card: Card, printed: Traits, abilities: list[Ability]) -> None:
        self.card = card
        self.name: str = card.name_ja or card.name
        self.names: tuple[str, str] = (card.name.lower(), self.name.lower())
        self.kind: i64 = printed.kinds
        self.printed = printed  # off the field
        self.mounted = printed  # a brave on its host
        self.abilities = abilities
        self.levels: list[Level] = []
        self.upkeep: i64 = 0  # the level 1 number
        self.top_cores: i64 = 0  # the number of its highest level
        self.swift_least: i64 = 0  # the cores that High Speed has to place, by its levels
        self.swift_most: i64 = UNLIMITED
        self.burst: Ability | None = None
        self.burst_events: i64 = 0
        self.host_test: Test | None = None
        self.steady_condition = True  # it asks only for what `Traits.is_akin` compares
        self.bonus: i64 = card.brave_bonus
        self.tribute_test: Test | None = None
        self.tribute_to_void = False
        self.ex_symbols: i64 = 0
        self.soul_level: i64 = 0  # the level that the soul core alone reaches (R15.6)
        self.soul_magic: i64 = 0  # the colour that it asks for (R15.9)
        self.watched: i64 = 0  # events that it has to know of, even before it is played
        self.awaits: i64 = 0  # aspects of cards that its continuous effects ask about early
        self.alters: i64 = 0  # and those that they change
        self.steps: i64 = 0  # a bit for each step that its abilities can tell from the others
        self.index: i64 = 0  # its place among the different cards of its deck

    def level_with(self, cores: i64) -> i64:
        level: i64 = len(self.levels) - 1
        while level > 0 and self.levels[level].cores > cores:
            level -= 1
        return level

    def traits_at(self, level: i64, brave: Piece | None) -> Traits:
        row = self.levels[level]
        if brave is None:
            return row.traits
        pair = row.pairs.get(brave.blueprint)
        if pair is None:
            pair = row.pairs[brave.blueprint] = self._pair(row.traits, brave.blueprint)
        return pair

    def bare(self, level: i64) -> Traits:
        """The card on the field with its numbers and no abilities."""
        printed = self.printed
        traits = Traits(printed.families, [], [])
        traits.kinds = self.kind | SPIRIT if self.kind == BRAVE else self.kind
        traits.colors = printed.colors
        traits.cost = printed.cost
        traits.marks = printed.marks
        traits.symbols = printed.symbols
        traits.level = level
        traits.bp = traits.printed_bp = self.card.levels[level - 1][1] if level else i64(0)
        return traits

    def add_to(self, host: Traits) -> None:
        host.cost += self.printed.cost
        host.colors |= self.printed.colors
        host.symbols += self.printed.symbols
        host.bp += self.bonus

    def _pair(self, host: Traits, brave: Blueprint) -> Traits:
        """R12.7."""
        pair = host.copy()
        brave.add_to(pair)
        for ability in self.abilities:
            if ability.combined and (ability.levels >> host.level) & 1:
                pair.learn(ability)
        for ability in brave.abilities:
            if ability.combined and host.level:
                pair.flags &= ~VANILLA
                pair.learn(ability)
        return pair


@mypyc_attr(acyclic=True)
class Pool:
    """Somewhere that cores can lie."""

    def __init__(self, side: i64, cores: i64, admits_soul: bool) -> None:
        self.side = side
        self.cores = cores
        self.soul = False  # one of its cores is the soul core
        self.admits_soul = admits_soul  # R15.2

    def plain_cores(self) -> i64:
        return self.cores - 1 if self.soul else self.cores


@final
@mypyc_attr(acyclic=True)
class Piece(Pool):
    """One card in a game, outside the deck. It becomes a new piece on leaving the field (R3.7)."""

    def __init__(self, blueprint: Blueprint, side: i64, zone: i64) -> None:
        super().__init__(side, 0, True)
        self.blueprint = blueprint
        self.zone = zone
        self.exhausted = False
        self.heavily = False  # exhausted twice over (R15.10)
        self.marked = False  # destroyed, and waiting to leave (R8.7)
        self.brave: Piece | None = None
        self.life_taken: i64 = 0  # this turn
        self.floor: i64 = 0  # cores that nobody can take, by a continuous effect
        self.played_on: i64 = 0  # the turn
        self.played_by: i64 = 0  # markers
        self.last_bp: i64 = 0  # kept only in a game that watches for rises
        self.base = blueprint.printed
        self.traits = blueprint.printed  # `base` itself until a continuous effect alters it
        self.scratch: Traits | None = None
        self.fitted: Traits | None = None  # as it was when its brave's condition last held
        self.successor: Piece | None = None
        self.tribute: Piece | None = None  # what was given up to summon it

    def fit_level(self) -> None:
        """R8.1."""
        self.base = self.blueprint.traits_at(self.level_with(self.cores), self.brave)
        self.traits = self.base

    def level_with(self, cores: i64) -> i64:
        """The soul core, if it has it, is taken to be among them (R15.6)."""
        level = self.blueprint.level_with(cores)
        if self.soul and cores > 0 and self.blueprint.soul_level > level:
            return self.blueprint.soul_level
        return level

    def refresh(self) -> None:
        """R15.10."""
        self.exhausted = self.heavily
        self.heavily = False

    def is_spirit(self) -> bool:
        return self.zone == FIELD and self.traits.kinds & SPIRIT != 0

    def is_ready(self, hindrance: i64) -> bool:
        """A refreshed spirit without that flag."""
        if self.exhausted or self.traits.flags & hindrance:
            return False
        return self.traits.kinds & SPIRIT != 0

    def is_lone_brave(self) -> bool:
        return self.zone == FIELD and self.blueprint.kind == BRAVE

    def loose_cores(self) -> i64:
        return max(self.cores - self.floor, i64(0))

    def spare_cores(self) -> i64:
        """What it can give up and stay on the field."""
        return max(self.cores - max(self.blueprint.upkeep, self.floor), i64(0))

    def bp(self) -> i64:
        bp = self.traits.bp
        return bp if bp > 0 else i64(0)  # R8.12

    def symbol_count(self) -> i64:
        return total_of(self.traits.symbols)

    def stat(self, which: i64) -> i64:
        if which == BP:
            return self.bp()
        if which == COST:
            return self.traits.cost
        if which == LEVEL:
            return self.traits.level
        if which == CORES:
            return self.cores
        if which == SYMBOLS:
            return self.symbol_count()
        return self._rarer_stat(which)

    def _rarer_stat(self, which: i64) -> i64:
        blueprint, traits = self.blueprint, self.traits
        if which == PRINTED_COST:
            return blueprint.printed.cost
        if which == PRINTED_BP:
            return traits.printed_bp
        if which == LV1_BP:
            return blueprint.levels[1].bp if blueprint.levels else i64(0)
        if which == MARKS:
            return total_of(traits.marks)
        if which == MARK_COLORS:
            return bit_count(colors_in(traits.marks))
        if which == LV1_CORES:
            return blueprint.upkeep
        if which == HIGHEST_LEVEL:
            return max(len(blueprint.levels) - 1, 0)
        if which == BRAVE_BONUS:
            return blueprint.bonus if self.brave is None else self.brave.blueprint.bonus
        if which == EX_SYMBOLS:
            return total_of(blueprint.ex_symbols)
        if which == FAMILIES:
            return len(traits.families)
        if which == WINDSTORM_NUMBER:
            return self._keyword_number(WINDSTORM, traits.windstorm)
        return self._keyword_number(RUMBLE, traits.rumble)

    def _keyword_number(self, keyword: i64, bonus: i64) -> i64:
        for ability in self.traits.abilities:
            if ability.markers & keyword & self.traits.flags:
                return ability.number + bonus
        return 0
