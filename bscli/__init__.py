"""Deck-building analytics for the Battle Spirits card game.

The names in `__all__` are the API (see docs/api.md). Each is imported when first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "BsError": "errors",
    "Comparison": "api.results",
    "Deck": "decks.deck",
    "IllegalDeckError": "errors",
    "Optimization": "api.results",
    "Simulation": "api.results",
    "Tournament": "api.results",
    "Validation": "api.results",
    "analyze": "api.games",
    "compare": "api.tuning",
    "load_deck": "api.decks",
    "optimize": "api.tuning",
    "simulate": "api.games",
    "to_pandas": "api.results",
    "tournament": "api.games",
    "validate": "api.decks",
}

__all__ = [
    "BsError",
    "Comparison",
    "Deck",
    "IllegalDeckError",
    "Optimization",
    "Simulation",
    "Tournament",
    "Validation",
    "analyze",
    "compare",
    "load_deck",
    "optimize",
    "simulate",
    "to_pandas",
    "tournament",
    "validate",
]

if TYPE_CHECKING:
    from bscli.api.decks import load_deck, validate
    from bscli.api.games import analyze, simulate, tournament
    from bscli.api.results import (
        Comparison,
        Optimization,
        Simulation,
        Tournament,
        Validation,
        to_pandas,
    )
    from bscli.api.tuning import compare, optimize
    from bscli.decks.deck import Deck
    from bscli.errors import BsError, IllegalDeckError
else:  # out of a type checker's sight, or it would accept any name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'bscli' has no attribute {name!r}")
        return getattr(import_module(f"bscli.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
