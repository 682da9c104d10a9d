"""Cards as the engine holds them: the printed design, and one copy of it in a game."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from bscli.cards.card import Card
from bscli.engine.ability import Ability, Test
from bscli.engine.terms import (
    BP,
    BRAVE,
    CORES,
    COST,
    FIELD,
    LEVEL,
    LV1_BP,
    PRINTED_BP,
    PRINTED_COST,
    SPIRIT,
    SYMBOLS,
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
        self.burst: Ability | None = None
        self.burst_events: i64 = 0
        self.host_test: Test | None = None
        self.bonus: i64 = card.brave_bonus
        self.tribute_test: Test | None = None
        self.tribute_to_void = False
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
        traits.bp = self.card.levels[level - 1][1] if level else i64(0)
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
                pair.learn(ability)
        return pair


@mypyc_attr(acyclic=True)
class Pool:
    """Somewhere that cores can lie."""

    def __init__(self, cores: i64) -> None:
        self.cores = cores


@final
@mypyc_attr(acyclic=True)
class Piece(Pool):
    """One card in a game, outside the deck. It becomes a new piece on leaving the field (R3.7)."""

    def __init__(self, blueprint: Blueprint, side: i64, zone: i64) -> None:
        self.cores = 0
        self.blueprint = blueprint
        self.side = side
        self.zone = zone
        self.exhausted = False
        self.marked = False  # destroyed, and waiting to leave (R8.7)
        self.brave: Piece | None = None
        self.life_taken: i64 = 0  # this turn
        self.base = blueprint.printed
        self.traits = blueprint.printed  # `base` itself until a continuous effect alters it
        self.scratch: Traits | None = None
        self.successor: Piece | None = None
        self.tribute: Piece | None = None  # what was given up to summon it

    def fit_level(self) -> None:
        """R8.1."""
        blueprint = self.blueprint
        self.base = blueprint.traits_at(blueprint.level_with(self.cores), self.brave)
        self.traits = self.base

    def is_spirit(self) -> bool:
        return self.zone == FIELD and self.traits.kinds & SPIRIT != 0

    def is_lone_brave(self) -> bool:
        return self.zone == FIELD and self.blueprint.kind == BRAVE

    def spare_cores(self) -> i64:
        """What it can give up and stay on the field."""
        spare = self.cores - self.blueprint.upkeep
        return spare if spare > 0 else i64(0)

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
        if which == PRINTED_COST:
            return self.blueprint.printed.cost
        if which in (LV1_BP, PRINTED_BP):
            levels = self.blueprint.levels
            return levels[i64(1) if which == LV1_BP else self.traits.level].bp if levels else i64(0)
        return total_of(self.traits.marks)
