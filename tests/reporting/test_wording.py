import random
import re

import pytest

from bscli.reporting.wording import points


@pytest.mark.parametrize(
    ("figures", "text"),
    [
        ((-0.014, -0.028, -0.001), "-1.4 (-2.8 to -0.1)"),
        ((-0.014, -0.028, -0.0003), "-1.40 (-2.80 to -0.03)"),
        ((0.014, -0.00002, 0.028), "+1.400 (-0.002 to +2.800)"),
        ((0.004, -0.002, 0.0098, 0.01), "+0.40 (-0.20 to +0.98)"),
        ((0, 0, 0), "+0.0 (+0.0 to +0.0)"),
    ],
)
def test_an_interval_has_the_decimals_that_its_verdict_needs(figures, text):
    assert points(*figures) == text


def test_a_printed_end_lies_on_its_own_side_of_zero_and_of_the_margin():
    rng = random.Random(1)
    for _ in range(2000):
        margin = rng.choice([0.01, 0.07, 0.25, 1, 2.5])
        marks = -margin, 0, margin
        ends = sorted(rng.choice(marks) + rng.gauss(0, 10 ** -rng.randint(0, 3)) for _ in range(2))
        text = points(0, ends[0] / 100, ends[1] / 100, margin / 100)
        for end, shown in zip(ends, map(float, re.findall(r"[-+][\d.]+", text)[1:]), strict=True):
            assert all((end - mark) * (shown - mark) > 0 for mark in marks), text
