"""Counts by colour share one integer: its arithmetic must match a list's."""

import random

from bscli.engine.model.gems import COLOR_COUNT, LANE, least_of, total_of


def packed(counts):
    return sum(count << LANE * color for color, count in enumerate(counts))


def test_symbols_reduce_by_the_smaller_count_of_each_colour():
    rng = random.Random(1)
    for _ in range(2000):
        symbols = rng.choices([0, 0, 1, 2, 7, 511, 512, 1023], k=COLOR_COUNT)
        marks = rng.choices([0, 0, 1, 2, 7, 99], k=COLOR_COUNT)
        least = list(map(min, symbols, marks))
        assert least_of(packed(symbols), packed(marks)) == packed(least)
        assert total_of(packed(least)) == sum(least)
