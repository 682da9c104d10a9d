"""The cards of a story: made up on the spot, or real ones by number."""

from collections import Counter
from dataclasses import dataclass

from bscli.cards.card import Card
from bscli.cards.catalogue import load_catalogue


@dataclass(frozen=True)
class Prop:
    """A card, and how it stands if it starts on the field."""

    card: Card
    cores: int | None = None  # None: what `level` takes
    level: int = 1
    exhausted: bool = False
    brave: "Prop | str | None" = None


def real(number, **stance):
    """A story calls it by its number. With no stance to give, the number alone will do."""
    return Prop(load_catalogue()[number], **stance)


def spirit(name, *abilities, bp=1000, levels=None, **more):
    """Red, cost 0, one symbol, level 1 at 1 core. `levels` maps cores to BP."""
    return _made_up("spirit", name, abilities, levels or {1: bp}, **more)


def brave(name, *abilities, bp=1000, levels=None, bonus=0, onto=None, **more):
    facts = {"brave_bonus": bonus, "brave_condition": onto}
    return _made_up("brave", name, abilities, levels or {1: bp}, facts, **more)


def nexus(name, *abilities, levels=(0,), **more):
    return _made_up("nexus", name, abilities, dict.fromkeys(levels, 0), **more)


def magic(name, *abilities, **more):
    return _made_up("magic", name, abilities, {}, symbols="", **more)


def _made_up(
    kind,
    name,
    abilities,
    levels,
    facts=(),
    *,
    cost=0,
    color="red",
    symbols=None,
    marks="",
    families=(),
    teams=(),
    title=None,
    name_ja=None,
    ex_symbols="",
    true_release=(),
    **stance,
):
    """Colours, symbols and marks are words: `marks="red red white"`."""
    card = Card(
        id=name,
        name=title or name,
        name_ja=name_ja,
        type=kind,
        colors=tuple(color.split()),
        cost=cost,
        reduction=dict(Counter(marks.split())),
        symbols=dict(Counter(color.split()[:1] if symbols is None else symbols.split())),
        ex_symbols=dict(Counter(ex_symbols.split())),
        true_release=tuple(true_release),
        families=tuple(families),
        teams=tuple(teams),
        levels=tuple(levels.items()),
        abilities=abilities,
        vanilla=not abilities,
        **dict(facts),
    )
    return Prop(card, **stance)
