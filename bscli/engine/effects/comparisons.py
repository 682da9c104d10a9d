"""A comparison is the set of orderings that satisfy it."""

from typing import Final

from mypy_extensions import i64

LESS: Final = 1
EQUAL: Final = 2
MORE: Final = 4


def compare(left: i64, comparison: i64, right: i64) -> bool:
    if left == right:
        return comparison & EQUAL != 0
    return comparison & (LESS if left < right else MORE) != 0
