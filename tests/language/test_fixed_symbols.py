"""A number of symbols that no other effect adds to."""

import pytest
from standard_stories import PAUSE, lv2, standard
from story import A, Side, magic, spirit

GIFT = magic("Gift", "flash: this turn, all your spirits gain 1 green symbol", cost=0)
TRIPLE = magic("Triple", "flash: this turn, all your spirits have 3 symbols", cost=0)


@pytest.mark.parametrize("other", ["Gift", "Triple"])
@pytest.mark.parametrize("first", [True, False])
def test_26rbs03_098_holds_at_two_whichever_comes_first(other, first):
    card, giant = "26RBS03-098", spirit("X", color="blue", cost=6)
    story = standard(Side(field=[giant], hand=[card, GIFT, TRIPLE], reserve=6))
    for each in (card, other) if first else (other, card):
        story.use(each)
    assert story["X"].symbols == "blue blue"


def test_26rcb01_031_bars_a_later_symbol():
    ryuki = spirit("X", title="Kamen Rider Ryuki", cost=8)
    story = standard(Side(field=[lv2("26RCB01-031"), ryuki], hand=[GIFT]))
    assert story.attack("X", A.accepts).use("Gift").b.life == 3


@pytest.mark.parametrize(("wounded", "taken"), [(False, 2), (True, 1)])
def test_26rbs02_x02_gives_two_symbols_only_while_no_life_was_lost(wounded, taken):
    card, field = "26RBS02-X02", [spirit("X", bp=10000), spirit("Y")]
    story = standard(Side(field=[lv2(card), *field], hand=[PAUSE], reserve=2))
    if wounded:
        story.battle("Y")
    life = story.b.life
    assert (story.attack("X").use(card).end_battle().b.life, story.a.spent) == (life - taken, 2)
