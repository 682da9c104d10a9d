"""The official Q&A on the cards of 26RDB01, staged as stories."""

from standard_stories import standard
from story import A, B, Side, real, spirit

FORTRESS_STAGE = real("26RDB01-053", level=2)
WARD = spirit("Ward", "all cards in your hand are unaffected by opposing effects")


def test_q31826_the_card_goes_back_though_the_payment_costs_the_level():
    card = "26RDB01-024"
    story = standard(Side(field=[real(card, cores=4)]), Side(hand=[spirit("Y"), spirit("Z")]))
    story.battle(card, A.accepts, A.pays_from(card, card), B.picks("Z", among="Y Z"))
    assert (story[card].level, story.b.hand, story.b.deck[-1]) == (1, ["Y"], "Z")


def test_q31831_an_unaffected_hand_owes_the_extra_core():
    story = standard(
        Side(field=[WARD], hand=[spirit("X", cost=3)], reserve=6), Side(field=[FORTRESS_STAGE])
    )
    assert story.play("X").a.spent == 4


def test_q31833_an_unaffected_hand_owes_it_for_a_summon_by_an_effect():
    caller = spirit("Caller", "heavy armor blue", "main: summon 1 spirit card in your hand")
    story = standard(
        Side(field=[WARD, caller], hand=[spirit("X", cost=3)], reserve=6),
        Side(field=[FORTRESS_STAGE]),
    )
    assert story.use("Caller").a.spent == 4


def test_q31834_a_summon_by_an_armored_spirit_owes_the_extra_core():
    caller = spirit("Caller", "heavy armor blue", "main: summon 1 spirit card in your hand")
    story = standard(
        Side(field=[caller], hand=[spirit("X", cost=3)], reserve=6), Side(field=[FORTRESS_STAGE])
    )
    assert story.use("Caller").a.spent == 4


def test_q31835_a_red_diva_does_not_reduce_the_yellow_cost():
    story = standard(Side(field=["26RDB01-004"], hand=["26RDB01-060"], reserve=5))
    assert story.due("26RDB01-060") == 5
