"""Colours, and counts by colour: symbols and reduction marks."""

from typing import Final

from mypy_extensions import i64

# A set of colours has one bit a colour. A count by colour (symbols, reduction marks) is packed
# into one integer with a lane a colour, so that a whole field adds up in a few additions.
COLOR_COUNT: Final = 6
ANY_COLOR: Final = 63
COLORLESS: Final = 64  # of an effect, where no colour at all has to match something
LANE: Final = 10
LANE_MASK: Final = 1023
ONE_OF_EACH: Final = 0x4010040100401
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
