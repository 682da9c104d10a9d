"""Kinds of card, as a set with a bit for each card type. A lone brave is two (R12.2)."""

from typing import Final

from mypy_extensions import i64

from bscli.cards.card import CARD_TYPES
from bscli.engine.model.gems import COLOR_COUNT

# These four open CARD_TYPES, and are written out so that the compiler inlines them.
SPIRIT: Final = 1
NEXUS: Final = 2
MAGIC: Final = 4
BRAVE: Final = 8
KINDS: Final[dict[str, int]] = {name: 1 << place for place, name in enumerate(CARD_TYPES)}
ANY_KIND: Final[int] = (1 << len(KINDS)) - 1


def pairings(kinds: int, colors: i64) -> int:
    """One bit for each pairing of kind and colour: what an effect is, and what Armor stops."""
    bits = 0
    lane = int(colors)
    while kinds:
        if kinds & 1:
            bits |= lane
        kinds >>= 1
        lane <<= COLOR_COUNT + 1
    return bits
