"""The official Q&A on the cards of 26RCB01, staged as stories."""

from standard_stories import PAUSE, SLAY, by_cost, lv2, standard
from story import A, B, Side, magic, spirit

GAIM = spirit("Gaim", title="Kamen Rider Gaim")
EX_AID = {"families": ["EX-AID"]}


def test_q31740_the_two_symbols_can_be_lessened():
    ryuki = spirit("Ryuki", title="Kamen Rider Ryuki", color="white", cost=8)
    dim = magic(
        "Dim",
        "flash: choose a color;"
        " this battle, all opposing spirits lose 1 symbol of the chosen color",
    )
    story = standard(Side(field=[lv2("26RCB01-031"), ryuki]), Side(hand=[dim]))
    assert story.attack("Ryuki", A.accepts)["Ryuki"].symbols == "white white"
    assert story.use("Dim", B.names("white")).b.life == 4


def test_q31809_a_lone_soul_core_stays_and_the_bonus_is_given():
    card = "26RCB01-004"
    story = standard(Side(field=[card, GAIM], hand=[PAUSE], soul=card)).attack("Gaim").use(card)
    assert (story.a.soul, story["Gaim"].cores, story["Gaim"].bp) == (card, 1, 4000)


def test_q31809_a_lone_plain_core_goes_and_the_bonus_is_given():
    card = "26RCB01-004"
    story = standard(Side(field=[card, GAIM], hand=[PAUSE])).attack("Gaim").use(card)
    assert (story.a.trash, story["Gaim"].cores, story["Gaim"].bp) == ([card], 2, 4000)


def test_q31810_the_only_spirit_returns_to_the_hand():
    card = "26RCB01-054"
    assert standard(Side(field=[card], hand=[SLAY])).use("Slay", A.accepts).a.hand == [card]


def test_q31811_a_spirit_depleted_by_the_payment_raises_the_cost_reached():
    card = "26RCB01-071"
    field = [spirit("X", **EX_AID), spirit("Z", **EX_AID)]
    story = standard(Side(field=field, hand=[card], reserve=5), Side(field=by_cost(5, 6)))
    story.use(card, A.pays_from("X"))
    assert (story.a.field, story.b.trash) == (["Z"], ["Y5"])
