"""The bundled decks: their codes, the names that players know them by, and their groups."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from importlib.resources import files

import rtoml


class Group(Enum):
    """Some bundled decks, which a format lists under the key of this value."""

    FIELD = "field"
    STARTERS = "starters"


def group_called(text: str) -> Group | None:
    return next((group for group in Group if group.value == text.lower()), None)


@cache
def nicknames() -> Mapping[str, str]:
    """By code."""
    return rtoml.loads((files("bscli.data") / "deck-names.toml").read_text("utf-8"))


def code_of(text: str) -> str | None:
    """Of the bundled deck with this code or nickname, in any case, with spaces or hyphens."""
    wanted = _words(text)
    return next((c for c, name in nicknames().items() if wanted in (_words(c), _words(name))), None)


def spellings() -> list[str]:
    return [*nicknames(), *nicknames().values()]


def _words(text: str) -> list[str]:
    return text.lower().replace("-", " ").split()
