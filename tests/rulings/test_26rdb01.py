"""The official Q&A on the cards of 26RDB01, staged as stories."""

import pytest
from standard_stories import PAUSE, standard
from story import A, B, Side, magic, real, spirit

POLLON, PENLIGHT, TIA = "26RDB01-011", "26RDB01-051", "26RDB01-X06"
FORTRESS_STAGE = real("26RDB01-053", level=2)
WARD = spirit("Ward", "all cards in your hand are unaffected by opposing effects")


def pollon_attacks(*hand):
    rivals = [spirit("Y", bp=5000), spirit("W", bp=9000)]
    return standard(Side(field=[real(POLLON)]), Side(field=rivals, hand=hand)).attack(POLLON)


def test_q31822_a_flash_window_comes_before_the_forced_block():
    story = pollon_attacks(PAUSE)
    assert (story.decision, story["Y"].exhausted) == ("B flash", False)


def test_q31823_no_other_spirit_may_block():
    story = pollon_attacks(PAUSE).passes()
    assert story.moves == ["block Y"]


@pytest.mark.parametrize(
    "change", ["exhaust 1 of your spirits", "this turn, 1 of your spirits gets +1000 bp"]
)
def test_q31824_it_blocks_though_exhausted_or_grown(change):
    story = pollon_attacks(magic("M", f"flash: {change}")).use("M", B.picks("Y"))
    assert story.moves == ["block Y"]


def test_q31825_the_target_is_exhausted_though_the_payment_costs_the_level():
    card = "26RDB01-020"
    story = standard(Side(field=[real(card, cores=3)]), Side(field=[spirit("Y")]))
    story.battle(card, A.accepts, A.pays_from(card, card))
    assert (story[card].level, story["Y"].exhausted) == (1, True)


def test_q31826_the_card_goes_back_though_the_payment_costs_the_level():
    card = "26RDB01-024"
    story = standard(Side(field=[real(card, cores=4)]), Side(hand=[spirit("Y"), spirit("Z")]))
    story.battle(card, A.accepts, A.pays_from(card, card), B.picks("Z", among="Y Z"))
    assert (story[card].level, story.b.hand, story.b.deck[-1]) == (1, ["Y"], "Z")


def test_q31827_the_cores_of_sephi_aries_can_pay_for_camouflage():
    sephi, hunter = "26RDB01-025", spirit("X", "main: exhaust 1 opposing spirit")
    story = standard(
        Side(field=[real(sephi, cores=2), hunter]), Side(field=[spirit("Y", "camouflage 1")])
    )
    story.use("X", A.picks("Y"), A.pays_from(sephi))
    assert (story[sephi].cores, story["Y"].exhausted) == (1, True)


def test_q31828_penlight_wave_pays_nothing_towards_a_magic():
    song = magic("M", "main: draw 1", cost=1, teams=["Green Wave"])
    story = standard(Side(field=[PENLIGHT], hand=[song, PAUSE]))
    assert "use M main" not in story.moves


def test_q31829_penlight_wave_pays_towards_a_summon_by_an_effect():
    seina = "26RDB01-021"
    story = standard(Side(field=[spirit("X")]), Side(field=[PENLIGHT], hand=[seina], reserve=9))
    price = story.attack("X").due(seina)
    story.use(seina, B.picks(PENLIGHT))
    assert (story.b.spent, story[PENLIGHT].exhausted) == (price - 1, True)


def test_q31830_the_bonus_outlasts_the_battle():
    story = standard(Side(field=[real("26RDB01-052"), real("26RDB01-033"), spirit("Z")]))
    story.attack("26RDB01-033").use("26RDB01-052")
    assert (story.b.life, story["26RDB01-033"].bp) == (4, 4000)


def test_q31831_an_unaffected_hand_owes_the_extra_core():
    story = standard(
        Side(field=[WARD], hand=[spirit("X", cost=3)], reserve=6), Side(field=[FORTRESS_STAGE])
    )
    assert story.play("X").a.spent == 4


def test_q31832_spirits_summoned_together_owe_one_extra_core_in_all():
    caller = spirit("Caller", "main: summon all spirit cards in your hand for free")
    story = standard(
        Side(field=[caller], hand=[spirit("X"), spirit("Z")], reserve=3),
        Side(field=[FORTRESS_STAGE]),
    )
    assert (story.use("Caller").a.spent, story.a.field) == (1, ["Caller", "X", "Z"])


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


def test_q31835_a_red_diva_allows_the_yellow_soul_magic():
    for card, allowed in ("26RDB01-004", True), (spirit("X"), False):
        story = standard(Side(field=[card], hand=["26RDB01-060"], reserve=1, soul="reserve"))
        assert ("use 26RDB01-060 main" in story.moves) == allowed


def test_q31835_a_red_diva_does_not_reduce_the_yellow_cost():
    story = standard(Side(field=["26RDB01-004"], hand=["26RDB01-060"], reserve=5))
    assert story.due("26RDB01-060") == 5


def test_q31836_it_refreshes_though_the_payment_costs_the_level():
    card = "26RDB01-X04"
    story = standard(Side(field=[real(card, cores=3)]))
    story.battle(card, A.accepts, A.pays_from(card, card))
    assert (story[card].level, story[card].exhausted) == (1, False)


def tia_attacks(*deck, reserve, field=()):
    side = Side(field=[TIA, *field], deck=deck, hand=[PAUSE], reserve=reserve, soul="reserve")
    return standard(side).hand_to(A).attack(TIA)


def test_q31837_two_summoned_at_once_do_not_reduce_each_other():
    pair = [
        spirit(name, bp=5000, cost=3, color="blue", marks="blue blue", teams=["Blue Beat"])
        for name in "XZ"
    ]
    story = tia_attacks(*pair, reserve=12)
    assert (story.a.field, story.a.spent) == ([TIA, "X", "Z"], 4)


def test_q31838_two_summoned_at_once_are_both_the_first_summon():
    first = "when your spirit is summoned: once a turn, this turn, those get +1000 bp"
    pair = [spirit(name, bp=5000, teams=["Blue Beat"]) for name in "XZ"]
    story = tia_attacks(*pair, reserve=12, field=[spirit("W", first)])
    assert (story["X"].bp, story["Z"].bp) == (6000, 6000)


def test_q31839_a_spirit_that_the_toll_would_deplete_cannot_block():
    story = standard(Side(field=[real(TIA, level=2)]), Side(field=[spirit("Y")], reserve=1))
    assert (story.attack(TIA).b.life, story.b.field) == (4, ["Y"])
