"""A net of one hidden layer, in whole numbers so that every build and machine agrees.

Its inputs are features that are on or off, so the first layer is a sum of rows. A row packs four
units into each word, and adds them all at once.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

ONE: Final = 256  # a weight of 1.0
ROW_UNITS: Final = 32
CERTAIN: Final = 1 << 16  # a chance of 1, and a logit of 1

_BITS: Final = 15
_UNIT: Final = (1 << _BITS) - 1
_WORD: Final = (1 << 4 * _BITS) - 1  # sums wrap here, compiled or not
_ZERO: Final = 1 << (_BITS - 1)  # what a unit holds for a sum of 0
# The logistic function at logits of 0, 0.5, 1 and so on.
_CHANCES: Final = [
    *(32768, 40793, 47911, 53581, 57724, 60565, 62428, 63615, 64357, 64816, 65097, 65269),
    *(65374, 65438, 65476, 65500, 65514, 65523, 65528, 65531, 65533),
]


@final
@mypyc_attr(acyclic=True)
class Row:
    """ROW_UNITS units, and the rest of a wider layer."""

    def __init__(self, rest: Row | None) -> None:
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.d: i64 = 0
        self.e: i64 = 0
        self.f: i64 = 0
        self.g: i64 = 0
        self.h: i64 = 0
        self.rest = rest

    def add(self, row: Row) -> None:
        self.a = (self.a + row.a) & _WORD
        self.b = (self.b + row.b) & _WORD
        self.c = (self.c + row.c) & _WORD
        self.d = (self.d + row.d) & _WORD
        self.e = (self.e + row.e) & _WORD
        self.f = (self.f + row.f) & _WORD
        self.g = (self.g + row.g) & _WORD
        self.h = (self.h + row.h) & _WORD
        mine, its = self.rest, row.rest
        if mine is not None and its is not None:
            mine.add(its)

    def copy(self) -> Row:
        twin = Row(None if self.rest is None else self.rest.copy())
        twin.a, twin.b, twin.c, twin.d = self.a, self.b, self.c, self.d
        twin.e, twin.f, twin.g, twin.h = self.e, self.f, self.g, self.h
        return twin

    def weighed(self, by: Row) -> i64:
        """The units above 0, each times its weight. Both rows count from _ZERO."""
        total = _weighed(self.a, by.a) + _weighed(self.b, by.b) + _weighed(self.c, by.c)
        total += _weighed(self.d, by.d) + _weighed(self.e, by.e) + _weighed(self.f, by.f)
        total += _weighed(self.g, by.g) + _weighed(self.h, by.h)
        mine, its = self.rest, by.rest
        return total if mine is None or its is None else total + mine.weighed(its)


def _weighed(units: i64, weights: i64) -> i64:
    total: i64 = 0
    for _ in range(i64(4)):
        total += max((units & _UNIT) - _ZERO, i64(0)) * ((weights & _UNIT) - _ZERO)
        units >>= _BITS
        weights >>= _BITS
    return total


def _row(weights: list[int], zero: int) -> Row:
    row = Row(_row(weights[ROW_UNITS:], zero) if len(weights) > ROW_UNITS else None)
    words = [0] * 8
    for unit in range(ROW_UNITS):
        words[unit // 4] += (weights[unit] + zero) << (_BITS * (unit % 4))
    row.a, row.b, row.c, row.d, row.e, row.f, row.g, row.h = [word & _WORD for word in words]
    return row


@final
class Net:
    """`weights` has a row for each feature, then the hidden biases, the output weights, and a row
    that opens with the output's bias. The loader and the trainer check the number of features.
    """

    def __init__(self, weights: list[list[int]]) -> None:
        self.rows = [_row(row, 0) for row in weights[:-3]]
        self.biases = _row(weights[-3], _ZERO)
        self.outputs = _row(weights[-2], _ZERO)
        self.bias: i64 = weights[-1][0] * ONE


@mypyc_attr(acyclic=True)
class Features:
    """Takes the features that are on."""

    def add(self, feature: i64) -> None:
        raise NotImplementedError


@final
class Listed(Features):
    """For training."""

    def __init__(self) -> None:
        self.features: list[int] = []

    def add(self, feature: i64) -> None:
        self.features.append(feature)


@final
@mypyc_attr(acyclic=True)
class Reading(Features):
    def __init__(self, net: Net, so_far: Row) -> None:
        self.net = net
        self.rows = net.rows
        self.sums = so_far.copy()

    def add(self, feature: i64) -> None:
        self.sums.add(self.rows[feature])

    def logit(self) -> i64:
        return self.sums.weighed(self.net.outputs) + self.net.bias


def chance_at(logit: i64) -> i64:
    """Out of CERTAIN, and never quite 0 or 1."""
    size = min(logit if logit > 0 else -logit, i64(10 * CERTAIN - 1))
    step, part = size >> 15, size & 32767
    low: i64 = _CHANCES[step]
    high: i64 = _CHANCES[step + 1]
    chance = low + (((high - low) * part) >> 15)
    return chance if logit > 0 else CERTAIN - chance
