"""The official Q&A on the cards of 26RSD07, staged as stories."""

import pytest
from standard_stories import standard
from story import Side, real


@pytest.mark.parametrize(("level", "hand"), [(1, []), (2, ["Filler"])])
def test_q31741_form_change_counts_only_at_a_level_that_has_it(level, hand):
    card, rider = "26RSD07-014", "26RCB01-021"
    story = standard(Side(field=[real(rider, level=level)], hand=[card], reserve=5))
    assert story.attack(rider).use(card).a.hand == hand
