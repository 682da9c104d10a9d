"""Standard cards whose facts or wording are easy to get wrong."""

from standard_stories import standard
from story import Side, nexus


def test_26rbs02_024_has_six_reduction_marks():
    card = "26RBS02-024"
    assert standard(Side(field=[nexus("N", color="purple")] * 7, hand=[card])).due(card) == 2
