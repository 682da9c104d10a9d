"""How a part declares itself, and the loader that builds parts from a syntax tree.

A part's `words` name its rules of the grammar, or its whole phrases. Its constructor is their
handler, unless it has a static `load`. This runs once a card, so it is not compiled.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.model import Ability
from bscli.engine.model.aspects import NOTHING
from bscli.engine.model.blueprint import Blueprint
from bscli.engine.model.parts import (
    NEITHER,
    Amount,
    Change,
    Condition,
    Effect,
    Number,
    Part,
    Pieces,
    PlayerRule,
    Test,
    Trigger,
)

T = TypeVar("T")
P = TypeVar("P", bound=Part)


@dataclass(frozen=True, slots=True)
class Words:
    names: tuple[str, ...] = ()
    reads: int = NOTHING
    writes: int = NOTHING
    bearing: int = NEITHER


def asks(*names: str, reads: int) -> Words:
    """Declares a part that only looks. What its own parts read is added for it."""
    return Words(names, reads)


def does(*names: str, writes: int, bearing: int, reads: int = NOTHING) -> Words:
    """Declares an effect or a change. `bearing` is on the card or the player that it is done to."""
    return Words(names, reads, writes, bearing)


class Meanings(dict[str, T]):
    """What each alternative of one rule of the grammar stands for. A test finds any left out."""

    def __init__(self, rule: str, meanings: Mapping[str, T]) -> None:
        super().__init__(meanings)
        self.rule = rule


class Loader:
    """Builds the parts of one card, and adds up what they declare."""

    def __init__(
        self,
        handlers: Mapping[tuple[type[Part], str], Any],
        inner_ability: Callable[[Node, Loader], Ability],
    ) -> None:
        self._handlers = handlers
        self._inner_ability = inner_ability
        self.whole = Part(None, None)  # stands for the part under construction
        self.in_burst = False
        self.for_both = False  # inside "for both players"
        self.has_mutual = False  # of the ability under construction
        self.tokens: list[Blueprint] = []  # that the card may send out
        self.steps = 0  # these are the blueprint's
        self.asks_of_soul = 0
        self.watched = 0
        self.families: set[str] = set()
        self.asks_early = NOTHING

    def inner_ability(self, node: Node) -> Ability:
        """One that is granted, or left waiting."""
        return self._inner_ability(node, self)

    def effect(self, node: Node) -> Effect:
        return self._part(Effect, node)

    def change(self, node: Node) -> Change:
        return self._part(Change, node)

    def player_rule(self, node: Node) -> PlayerRule:
        return self._part(PlayerRule, node)

    def trigger(self, node: Node) -> Trigger:
        return self._part(Trigger, node)

    def condition(self, node: Node) -> Condition:
        return self._part(Condition, node)

    def test(self, node: Node) -> Test:
        return self._part(Test, node)

    def pieces(self, node: Node) -> Pieces:
        return self._part(Pieces, node)

    def amount(self, node: Node) -> Amount:
        return Number(int(node[0].text)) if node.kind == "number" else self._part(Amount, node)

    def reads(self, aspects: int) -> None:
        """For what depends on the words, and so is not in the declaration."""
        self.whole.reads |= aspects

    def writes(self, aspects: int) -> None:
        self.whole.writes |= aspects

    def build(self, make: Callable[[], P], words: Words = Words()) -> P:
        """Whatever is loaded meanwhile belongs to the part that `make` returns."""
        outer, self.whole = self.whole, Part(None, None)
        part = make()
        inner, self.whole = self.whole, outer
        for each in inner.parts:
            if each is not part:
                each.whole = part
                part.parts += (each,)
        part.reads |= inner.reads | words.reads
        part.writes |= inner.writes | words.writes
        part.bearing = part.bearing or words.bearing
        outer.parts += (part,)
        outer.reads |= part.reads
        outer.writes |= part.writes
        return part

    def _part(self, kind: type[P], node: Node) -> P:
        handler = self._handlers.get((kind, node.kind)) or self._handlers.get((kind, node.text))
        if handler is None:
            raise AbilityError(node.column, f"{node.text!r} cannot be used here")
        part: P = self.build(partial(getattr(handler, "load", handler), node, self), handler.words)
        return part
