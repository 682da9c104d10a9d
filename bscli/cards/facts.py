"""Check one entry of a card file, and make a Card of it."""

import dataclasses
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import Any

from bscli.cards.card import CARD_TYPES, COLORS, EVERY_TEAM, Card
from bscli.cards.names import did_you_mean, name_key
from bscli.cards.text import printable, quoted

MAX_CORES = 99  # also the most that a cost, a count of marks or a count of symbols may be
MAX_BP = 1_000_000
MAX_LEVELS = 9
MAX_NAME = 200

REQUIRED_KEYS = ("id", "name", "type", "colors", "cost")

_NUMBER = re.compile(r"(?=.*[A-Za-z])[A-Za-z0-9][A-Za-z0-9_.-]{0,39}")


class FactError(ValueError):
    """A value that its key cannot take. The message follows the key's name."""


def card_from(entry: Mapping[str, object]) -> tuple[Card | None, list[str]]:
    """The card, or every fault of the entry. Each fault starts with its key."""
    faults = [f"{key}: missing" for key in REQUIRED_KEYS if key not in entry]
    facts: dict[str, Any] = {}
    for key, value in entry.items():
        if key not in _READERS:
            faults.append(f"{quoted(key)}: unknown key{did_you_mean(key, _READERS)}")
            continue
        try:
            if isinstance(value, FactError):  # a spreadsheet's cell that could not be read
                raise value
            facts[key] = _READERS[key](value)
        except FactError as fault:
            faults.append(f"{key}: {fault}")
    if faults:
        return None, faults
    card = Card(**facts)
    faults = list(_nonsense(card))
    return (None if faults else card), faults


def facts_of(card: Card) -> dict[str, object]:
    """Every key of the card file, and `modelled`."""
    facts = {key: value for key, value in dataclasses.asdict(card).items() if key in KEYS}
    return {**facts, "modelled": card.modelled}


def _nonsense(card: Card) -> Iterator[str]:
    if not card.colors:
        yield "colors: a card has at least one colour"
    if card.type == "magic":
        if card.levels:
            yield "levels: a magic card has none"
        if card.symbols:
            yield "symbols: a magic card has none"
    elif not card.levels:
        yield f"levels: missing; a {card.type} needs at least level 1"
    elif card.type == "nexus" and any(bp for _, bp in card.levels):
        yield "levels: a nexus has BP 0"
    elif card.type == "spirit" and card.levels[0][0] == 0:
        yield "levels: a spirit needs at least 1 core for level 1"
    if card.type != "magic" and any(
        count > card.symbols.get(color, 0) for color, count in card.ex_symbols.items()
    ):
        yield f"ex_symbols: count a {card.type}'s EX symbols in symbols too"
    for level in card.true_release:
        if not 1 < level <= len(card.levels):
            yield f"true_release: {level} is not one of this card's levels above the first"
    if card.type != "brave":
        if card.brave_condition is not None:
            yield f"brave_condition: only a brave has one, and this is a {card.type}"
        if card.brave_bonus:
            yield f"brave_bonus: only a brave has one, and this is a {card.type}"
    if card.in_every_team and len(card.teams) > 1:
        yield f"teams: {quoted(EVERY_TEAM)} stands alone, for a card that is in every team"
    if card.token and card.type not in ("spirit", "nexus"):
        yield f"token: a token is a spirit or a nexus, and this is a {card.type}"
    if card.vanilla and (card.abilities or card.unmodelled):
        yield "vanilla: a card with no effect cannot have abilities or unmodelled notes"


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise FactError(f"expected text in quotes, found {value!r:.60}")
    if not value.strip():
        raise FactError("the text is empty")
    return value.strip()


def _name(value: object) -> str:
    name = " ".join(_text(value).split())
    if len(name) > MAX_NAME:
        raise FactError(f"longer than the limit of {MAX_NAME} characters")
    if printable(name) != name:
        raise FactError(f"{quoted(name)} holds a control character")
    if not name[0].isalnum() and not name_key(name):
        raise FactError(f"{quoted(name)} is only punctuation")
    return name


def _number(value: object) -> str:
    number = _text(value)
    if not _NUMBER.fullmatch(number):
        raise FactError(
            f"{quoted(number)} is not a card number such as MY01-001: "
            "up to 40 letters, digits and hyphens, with at least one letter"
        )
    return number


def _whole(value: object, most: int = MAX_CORES) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise FactError(f"expected a whole number from 0 to {most:,}, found {value!r:.60}")
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise FactError(f"expected true or false, found {value!r:.60}")
    return value


def _one_of(choices: tuple[str, ...]) -> Callable[[object], str]:
    def read(value: object) -> str:
        if not isinstance(value, str) or (word := name_key(value)) not in choices:
            raise FactError(f"{quoted(value)} is not one of {', '.join(choices)}")
        return word

    return read


_color = _one_of(COLORS)


def _list_of(
    item: Callable[[object], object], *, repeats: bool = False, example: str = '["...", "..."]'
) -> Callable[[object], tuple[object, ...]]:
    def read(value: object) -> tuple[object, ...]:
        if not isinstance(value, list):
            raise FactError(f"expected a list such as {example}, found {value!r:.60}")
        items = tuple(map(item, value))
        if not repeats and len(set(items)) < len(items):
            raise FactError("an item is listed twice")
        return items

    return read


def _by_color(value: object) -> dict[str, int]:
    if not isinstance(value, dict):
        raise FactError(f"expected counts by colour such as {{ red = 2 }}, found {value!r:.60}")
    counts = {_color(color): _whole(count) for color, count in value.items()}
    return {color: count for color, count in counts.items() if count}


def _levels(value: object) -> tuple[tuple[int, int], ...]:
    if not isinstance(value, list) or not all(
        isinstance(level, list) and len(level) == 2 for level in value
    ):
        raise FactError(
            f"expected [cores, BP] pairs such as [[1, 3000], [3, 5000]], found {value!r:.60}"
        )
    if len(value) > MAX_LEVELS:
        raise FactError(f"more than the limit of {MAX_LEVELS} levels")
    levels = tuple((_whole(cores), _whole(bp, MAX_BP)) for cores, bp in value)
    if any(low[0] >= high[0] for low, high in pairwise(levels)):
        raise FactError("each level needs more cores than the one before")
    return levels


_READERS: dict[str, Callable[[object], object]] = {
    "id": _number,
    "name": _name,
    "name_ja": _name,
    "type": _one_of(CARD_TYPES),
    "token": _flag,
    "colors": _list_of(_color),
    "cost": _whole,
    "rarity": _text,
    "reduction": _by_color,
    "symbols": _by_color,
    "ex_symbols": _by_color,
    "families": _list_of(_name),
    "teams": _list_of(_name),
    "levels": _levels,
    "true_release": _list_of(lambda value: _whole(value, MAX_LEVELS), example="[2]"),
    "brave_condition": _text,
    "brave_bonus": lambda value: _whole(value, MAX_BP),
    "reprints": _list_of(_number),
    "aliases": _list_of(_name),
    "abilities": _list_of(_text, repeats=True),
    "unmodelled": _list_of(_text, repeats=True),
    "vanilla": _flag,
}
KEYS = tuple(_READERS)
