"""The game's terms as integers, which the compiler inlines. Most are bits, to be tested in sets."""

from typing import Final

from mypy_extensions import i64

UNLIMITED: Final = 1 << 30

# Sides, as seen from one player.
YOURS: Final = 1
OPPOSING: Final = 2
EITHER: Final = 3

# Kinds of card. A lone brave on the field is both SPIRIT and BRAVE (R12.2).
SPIRIT: Final = 1
NEXUS: Final = 2
MAGIC: Final = 4
BRAVE: Final = 8
ANY_KIND: Final = 15

# A set of colours has one bit a colour. A count by colour (symbols, reduction marks) is packed
# into one integer with a lane a colour, so that a whole field adds up in a few additions.
COLOR_COUNT: Final = 6
ANY_COLOR: Final = 63
COLORLESS: Final = 64  # in a signature, where no colour at all has to match something
LANE: Final = 10
LANE_MASK: Final = 1023
_LANE_TOPS: Final = 0x802008020080200


def count_of(packed: i64, color: i64) -> i64:
    return (packed >> (color * LANE)) & LANE_MASK


def total_of(packed: i64) -> i64:
    """As casting out nines adds up digits, so the total must be under 1,023."""
    return packed % LANE_MASK


def least_of(symbols: i64, marks: i64) -> i64:
    """Colour by colour, the smaller count. A lane's top bit outlasts the subtraction, or not."""
    enough = (((symbols | _LANE_TOPS) - marks) | symbols) & _LANE_TOPS
    lanes = enough | (enough - (enough >> (LANE - 1)))
    return (marks & lanes) | (symbols & ~lanes)


def colors_in(packed: i64) -> i64:
    colors: i64 = 0
    for color in range(i64(COLOR_COUNT)):
        if count_of(packed, color):
            colors |= i64(1) << color
    return colors


def bit_count(bits: i64) -> i64:
    count: i64 = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def signature(kinds: i64, colors: i64) -> i64:
    """One bit for each pairing of kind and colour: what an effect is, and what Armor stops."""
    bits: i64 = 0
    if kinds & SPIRIT:
        bits |= colors
    if kinds & NEXUS:
        bits |= colors << 7
    if kinds & MAGIC:
        bits |= colors << 14
    if kinds & BRAVE:
        bits |= colors << 21
    return bits


ANY_EFFECT: Final = (1 << 28) - 1
# Causes that are not effects share the signature's spare bits.
BY_BP: Final = 1 << 28
BY_ATTACK: Final = 1 << 29
BY_CORE_MOVE: Final = 1 << 30

# Zones (R3.1).
DECK: Final = 0
HAND: Final = 1
FIELD: Final = 2
TRASH: Final = 4
BURST_AREA: Final = 8
COMBINED: Final = 16  # a brave on its host
REVEALED: Final = 32
IN_USE: Final = 64  # a magic card or a burst, while it resolves
GONE: Final = 128  # what a card was before it left the field (R3.7)
BANISHED: Final = 256
# The switches of a format (R15), each named as its key.
SOUL_CORE: Final = 1
MULLIGAN: Final = 2
SECOND_MAIN_STEP: Final = 4
WAITING_STATE: Final = 8

# Steps (R5.1).
START_STEP: Final = 0
CORE_STEP: Final = 1
DRAW_STEP: Final = 2
REFRESH_STEP: Final = 3
MAIN_STEP: Final = 4
ATTACK_STEP: Final = 5
END_STEP: Final = 6
# A period has a bit for each step of your turn, then one for each step of the opposing turn.
STEP_COUNT: Final = 7
ALWAYS: Final = (1 << 14) - 1
DURING_BATTLES: Final = 1 << 14

# The decision that the game waits for.
MAIN: Final = 1
ATTACK: Final = 2
FLASH: Final = 4
BLOCK: Final = 8

# Endings.
BY_LIFE: Final = 1
BY_DECK: Final = 2
BY_DRAW: Final = 3
BY_LIMIT: Final = 4
NOBODY: Final = -1

# What can be measured on a card.
BP: Final = 0
COST: Final = 1
LEVEL: Final = 2
CORES: Final = 3
SYMBOLS: Final = 4
PRINTED_COST: Final = 5
LV1_BP: Final = 6
PRINTED_BP: Final = 7
MARKS: Final = 8
MARK_COLORS: Final = 9
LV1_CORES: Final = 10
HIGHEST_LEVEL: Final = 11
BRAVE_BONUS: Final = 12
EX_SYMBOLS: Final = 13
FAMILIES: Final = 14
WINDSTORM_NUMBER: Final = 15
RUMBLE_NUMBER: Final = 16

# How much of an effect was carried out.
SKIPPED: Final = 0
PARTLY: Final = 1
FULLY: Final = 2

# Continuous effects apply layer by layer, so that each can test what the earlier ones changed.
LEVEL_LAYER: Final = 1
IDENTITY_LAYER: Final = 2
ABILITY_LAYER: Final = 4
BP_LAYER: Final = 8
SET_BP_LAYER: Final = 16
RULE_LAYER: Final = 32
ALL_LAYERS: Final = 63
# A set of layers also says when its effects have to be worked out again during a battle.
FICKLE: Final = 64  # they read the battle, life, cores or which cards are exhausted
IN_OWN_BATTLE: Final = 128  # they hold only while their card battles
BY_STEP: Final = 256  # they hold in some steps of a turn and not in others
