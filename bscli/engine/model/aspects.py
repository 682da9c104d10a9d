"""What a part of an ability can read or write, and the layers that continuous effects apply in."""

from typing import Final

NOTHING: Final = 0

# Of one card.
ITS_LEVEL: Final = 1 << 0
ITS_COLOR: Final = 1 << 1
ITS_COST: Final = 1 << 2
ITS_FAMILY: Final = 1 << 3
ITS_NAME: Final = 1 << 4
ITS_SYMBOLS: Final = 1 << 5
ITS_BP: Final = 1 << 6
ITS_PRICE: Final = 1 << 7  # all but its cost that decides whether it can be played
ITS_RULES: Final = 1 << 8
ITS_CORES: Final = 1 << 9
ITS_POSTURE: Final = 1 << 10  # exhausted, or destroyed

# Of the game.
FIELDS: Final = 1 << 11
HANDS: Final = 1 << 12
DECKS: Final = 1 << 13  # with the trashes
REVEALED_CARDS: Final = 1 << 14
BURSTS: Final = 1 << 15
POOLS: Final = 1 << 16  # life, reserve and spent cores
THE_BATTLE: Final = 1 << 17
THE_STEP: Final = 1 << 18
THIS_TURN: Final = 1 << 19  # what has happened in it
PLAYERS_RULES: Final = 1 << 20

# Of one resolution.
THE_EVENT: Final = 1 << 21  # "that"
THE_LAST_ACTION: Final = 1 << 22  # "it", "that many", "if you do", the chosen colour
EACH_SUBJECT: Final = 1 << 23  # "itself"

# Keywords follow these bits.
_ASPECT_COUNT: Final = 24
ITS_KEYWORDS: Final = -1 << _ASPECT_COUNT
# What a battle can change with no effect resolving.
UNSTEADY: Final = ITS_POSTURE | POOLS | THE_BATTLE | THIS_TURN


def keyword_aspects(keywords: int) -> int:
    return keywords << _ASPECT_COUNT


def keywords_among(aspects: int) -> int:
    return aspects >> _ASPECT_COUNT


# Continuous effects apply layer by layer, so that each can test what the earlier ones changed.
LEVEL_LAYER: Final = 1
SHIELD_LAYER: Final = 2  # of cards in the hand, ahead of all that it stops
HELD_LAYER: Final = 4  # what cards off the field cannot do or gain
IDENTITY_LAYER: Final = 8
BORROWING_LAYER: Final = 16  # of what other cards have become
ABILITY_LAYER: Final = 32
BP_LAYER: Final = 64
SET_BP_LAYER: Final = 128
RULE_LAYER: Final = 256
ALL_LAYERS: Final = 511
FORM_LAYER: Final = 1 << 12  # before them all, and so rare that it is asked for apart
# A set of layers also says when its effects have to be worked out again.
FOLLOWS_BATTLES: Final = 512  # they read something UNSTEADY
IN_OWN_BATTLE: Final = 1024  # they hold only while their card battles
FOLLOWS_STEPS: Final = 2048  # they hold in some steps of a turn and not in others
