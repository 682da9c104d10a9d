"""A discount on a summon holds wherever the card is summoned from."""

import pytest
from standard_stories import lv2, standard
from story import Side, magic, real, spirit

CALLS = {
    "hand": "summon 1 spirit card in your hand",
    "trash": "summon 1 spirit card in your trash with cost >= 1",
    "deck": "reveal 1 from your deck; summon 1 revealed spirit card",
}
ROCK = spirit("X", cost=6, marks="white white", families=["Mineroid"])


def paid_for(card, zone, first="draw 0", **side):
    call = magic("Call", f"main: {first}; {CALLS[zone]}", color="yellow")
    zones = {
        "hand": [call, magic("Spell", "main: draw 0", color="yellow")],
        "trash": [],
        "deck": [],
    }
    zones[zone].append(card)
    story = standard(Side(reserve=12, **zones, **side), Side(field=[spirit("Y")]))
    return story.use("Spell").use("Call").a.spent


@pytest.mark.parametrize("zone", CALLS)
@pytest.mark.parametrize(
    ("giver", "card", "paid"),
    [
        (lv2("26RSD04-004"), ROCK, 4),
        (real("26RSD04-009"), ROCK, 4),
        (
            real("26RCB01-028"),
            spirit("X", cost=6, marks="white white", title="Kamen Rider Ouja"),
            4,
        ),
        (real("26RBS03-083"), spirit("X", cost=6, marks="blue blue", color="blue"), 4),
    ],
)
def test_a_discount_from_the_field(giver, card, paid, zone):
    assert paid_for(card, zone, field=[giver]) == paid


@pytest.mark.parametrize("zone", CALLS)
def test_26rsd02_009_after_a_depletion(zone):
    card = spirit("X", cost=6, marks="purple purple", families=["Bloodrouse"])
    drain = "move 1 core from 1 opposing spirit to the reserve"
    assert paid_for(card, zone, drain, field=[lv2("26RSD02-009")]) == 4


@pytest.mark.parametrize("zone", CALLS)
def test_26rbs02_x15_after_a_yellow_magic(zone):
    card = real("26RBS02-X15")
    assert paid_for(card, zone) == card.card.cost - card.card.reduction["yellow"]


def test_26rbs02_059_reduces_from_the_trash_while_it_lies_there():
    card, call = "26RBS02-059", magic("Call", f"main: {CALLS['trash']}")
    trash = [card, spirit("Old", color="yellow")]
    story = standard(Side(field=[spirit("X"), spirit("Y")], hand=[call], trash=trash, reserve=6))
    story.battle("X").battle("Y")
    assert (story.use("Call").a.spent, story.a.field[-1]) == (5, card)


@pytest.mark.parametrize(("label", "paid"), [("shamanism", 2), ("", 5)])
def test_26rbs02_021_fills_every_mark_for_shamanism_alone(label, paid):
    shaman = spirit("X", f"{label} main: once a turn, {CALLS['trash']}")
    story = standard(Side(field=[shaman], trash=["26RBS02-021"], reserve=paid + 1))
    assert (story.use("X").a.spent, story.a.field) == (paid, ["X", "26RBS02-021"])


@pytest.mark.parametrize("zone", CALLS)
def test_26rdb01_030_for_its_team(zone):
    card = spirit("X", cost=7, marks="yellow yellow", teams=["Yellow Rise"])
    assert paid_for(card, zone, field=["26RDB01-030"]) == 5
