"""The rulings of BS03-147, BS09-082 and BS13-048, which are much the same."""

import pytest
from story import Side, Story, brave, magic, nexus, real, spirit

CRAFT, CHANGE, ARGO = "BS03-147", "BS09-082", "BS13-048"
SHIP = "BS13-072"
WALL = spirit("Wall", bp=20000)


def as_a_spirit(card, *hand, field=()):
    """The ship holds a core, and is a spirit: by a magic, or as it attacks."""
    ship = real(SHIP, cores=1)
    if card == ARGO:
        side = Side(field=[ship, real(ARGO, level=2), *field], hand=hand)
        return Story(side, Side(field=[WALL])).attack(SHIP)
    side = Side(field=[ship, *field], hand=[card, *hand], reserve=6)
    return Story(side, Side(field=[WALL])).use(card)


EACH = pytest.mark.parametrize("card", [CRAFT, CHANGE, ARGO])


@pytest.mark.parametrize(
    ("card", "cost", "bp"), [(CRAFT, 1, 2000), (CHANGE, 5, 6000), (ARGO, 6, 8000)]
)
def test_q24613_q24826_q3316_it_is_a_spirit_with_no_effect(card, cost, bp):
    lord = spirit("Lord", 'all your vanilla "Artificial Soldier" spirits get +500 bp')
    ship = as_a_spirit(card, magic("Pause", "flash: draw 0"), field=[lord])[SHIP]
    assert (ship.cost, ship.bp) == (cost, bp + 500)


@EACH
def test_q24611_q24824_q3314_with_no_core_it_is_depleted(card):
    drain = magic(
        "Drain", "flash: move 1 core from 1 of your spirits with cost <= 6 to the reserve"
    )
    assert SHIP in as_a_spirit(card, drain).use("Drain").a.trash


@EACH
def test_q24612_q24825_q3315_it_is_destroyed_as_a_spirit(card):
    story = as_a_spirit(card, field=[spirit("W", "when your spirit is destroyed: draw 1")])
    story = story if card == ARGO else story.attack(SHIP)
    story.block("Wall").end_battle()
    assert (SHIP in story.a.trash, len(story.a.hand)) == (True, 1)


@EACH
def test_q24614_q24828_q3317_it_hosts_no_brave(card):
    join = magic("Join", "flash: draw 1; combine 1 of your braves onto 1 of your vanilla spirits")
    assert as_a_spirit(card, join, field=[brave("V", "clash")]).use("Join")[SHIP].brave is None


@pytest.mark.parametrize("card", [CHANGE, ARGO])
def test_q24827_q20015_it_is_no_nexus_meanwhile(card):
    count = magic("Count", "flash: draw (number of your nexuses + 1)")
    assert len(as_a_spirit(card, count).use("Count").a.hand) == 1


def test_q24610_a_nexus_that_is_given_a_core_later_turns_too():
    story = as_a_spirit(CRAFT, field=[nexus("N")])
    assert (story["N"].bp, story.arrange({"N": 1})["N"].bp) == (0, 2000)


def test_q24823_the_nexus_needs_a_core_when_the_magic_is_used():
    assert Story(Side(field=[SHIP], hand=[CHANGE], reserve=6)).moves == ["pass"]


def test_q22313_the_compass_takes_two_life():
    assert as_a_spirit(ARGO).end_battle().b.life == 3
