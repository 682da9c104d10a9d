"""The syntax tree of an ability: plain data, so that it can travel to a worker."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bscli.cards.card import Card
from bscli.errors import CardError


@dataclass(frozen=True, slots=True)
class Node:
    """One rule of the grammar, matched. An optional part that was left out is None."""

    kind: str
    text: str
    column: int
    parts: tuple[Node | None, ...] = ()

    def __getitem__(self, index: int) -> Node:
        part = self.parts[index]
        assert part is not None
        return part

    def __iter__(self) -> Iterator[Node]:
        return (part for part in self.parts if part is not None)

    def walk(self) -> Iterator[Node]:
        yield self
        for part in self:
            yield from part.walk()


@dataclass(frozen=True, slots=True)
class ParsedCard:
    """The trees follow from the card, so only it is compared and hashed."""

    card: Card
    abilities: tuple[Node, ...] = field(compare=False)
    brave_condition: Node | None = field(compare=False)
    tokens: tuple[ParsedCard, ...] = field(compare=False)


class AbilityError(Exception):
    """A fault at one place in an ability, before it is known whose ability that is."""

    def __init__(self, column: int, message: str) -> None:
        super().__init__(message)
        self.column = column

    def on(self, card: Card, where: str, text: str) -> CardError:
        """`text` is as it was written. The parser saw it with each run of spaces as one."""
        starts = [match.start() for match in re.finditer(r"\S|(?<=\S)\s", text)]
        column = starts[self.column] if self.column < len(starts) else len(text)
        text = re.sub(r"\s", " ", text)
        before = text[max(0, column - 30) : column]
        after = text[column : column + 30]
        return CardError(
            f"{card.id} {card.name}, {where}, column {column + 1}: {self} (at: {before}>>{after})"
        )
