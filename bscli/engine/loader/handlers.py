"""The exact table from words to parts, gathered from the parts' own declarations."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from bscli.engine import effects
from bscli.engine.effects.loading import Words
from bscli.engine.model.parts import (
    Amount,
    Change,
    Condition,
    Effect,
    Part,
    Pieces,
    PlayerRule,
    Test,
    Trigger,
)

KINDS_OF_PART = (Effect, Change, PlayerRule, Trigger, Condition, Test, Pieces, Amount)


def effect_modules() -> list[ModuleType]:
    return [
        import_module(f"{effects.__name__}.{each.name}") for each in iter_modules(effects.__path__)
    ]


def descendants(kind: type[Part]) -> Iterator[type[Part]]:
    for part in kind.__subclasses__():
        yield part
        yield from descendants(part)


def _gather() -> dict[tuple[type[Part], str], type[Part]]:
    effect_modules()
    handlers: dict[tuple[type[Part], str], type[Part]] = {}
    for kind in KINDS_OF_PART:
        for part in descendants(kind):
            for name in vars(part).get("words", Words()).names:
                other = handlers.setdefault((kind, name), part)
                assert other is part, f"both {other.__name__} and {part.__name__} declare {name!r}"
    return handlers


HANDLERS = _gather()
