"""Affordable is what the engine would allow, without the loss of a card."""

import pytest
from plain_decks import alike, deck_of, played
from plain_decks import spirit as plain_spirit
from story import Side, Story, brave, magic, nexus, real, spirit

from bscli import load_deck
from bscli.analysis.run import analyze_run
from bscli.engine.model import Piece
from bscli.engine.model.terms import HAND
from bscli.simulation.match import Table, new_match
from bscli.simulation.recording.means import Means
from bscli.simulation.tally import CARD_TURN_COUNTS
from bscli.simulation.work import play_tally

CHEAP_WITH_A_BURST = real("BS15-009")  # cost 11, or 7; six red marks
TRAP = magic("Trap", "burst after your life drops: draw 1")
RENSIS = real("26RSD01-X01")  # cost 7, four red marks, Legacy
EX = real("26RBS02-001")
TRIBUTE = spirit("T", "tribute cost >= 5 to the trash", cost=1)
SOUL_MAGIC = magic("M", "soul magic red", "main: draw 1", cost=9)
DISCOUNT = nexus("N", "all your spirit cards in your hand get -3 cost")
DEARER = nexus("N", "you need +1 core for each level of spirits")
NONE_AT_ALL = nexus("N", "you can summon at most 0 spirits a turn")

CASES = {
    "its own discount": (CHEAP_WITH_A_BURST, {"burst": TRAP, "reserve": 8}, True),
    "a discount whose condition fails": (CHEAP_WITH_A_BURST, {"reserve": 8}, False),
    "its own rise": (spirit("X", "in your hand: this has cost 11", cost=1), {"reserve": 8}, False),
    "another card's discount": (spirit("X", cost=5), {"field": [DISCOUNT], "reserve": 3}, True),
    "legacy": (RENSIS, {"trash": [EX, EX], "reserve": 6}, True),
    "legacy, one short": (RENSIS, {"trash": [EX], "reserve": 6}, False),
    "a tribute": (TRIBUTE, {"field": [spirit("V", cost=5)], "reserve": 2}, True),
    "no worthy tribute": (TRIBUTE, {"field": [spirit("V", cost=4)], "reserve": 9}, False),
    "a nexus as a tribute": (
        spirit("X", "tribute cost >= 3 to the void"),
        {"field": ["BS12-061"], "reserve": 1},
        True,
    ),
    "another way to pay": (spirit("X", cost=8), {"field": ["BS17-062"], "reserve": 7}, True),
    "another way, one short": (spirit("X", cost=8), {"field": ["BS17-062"], "reserve": 6}, False),
    "a dearer level": (spirit("X"), {"field": [DEARER], "reserve": 1}, False),
    "a dearer level, met": (spirit("X"), {"field": [DEARER], "reserve": 2}, True),
    "a limit on summons": (spirit("X"), {"field": [NONE_AT_ALL], "reserve": 2}, False),
    "soul magic": (SOUL_MAGIC, {"field": [spirit("X")], "reserve": 1, "soul": "reserve"}, True),
    "soul magic, no symbol": (SOUL_MAGIC, {"reserve": 1, "soul": "reserve"}, False),
    "a brave onto a host": (brave("V", cost=2), {"field": [spirit("X")], "reserve": 2}, True),
    "a brave with no host": (brave("V", cost=2), {"reserve": 2}, False),
    "a spirit's last core": (spirit("X", cost=2), {"field": [spirit("Y")], "reserve": 2}, False),
}


@pytest.mark.parametrize("zone", ["hand", "deck"])
@pytest.mark.parametrize(("card", "side", "affordable"), CASES.values(), ids=CASES)
def test_a_card_is_priced_as_in_the_hand_wherever_it_is(card, side, affordable, zone):
    other = Side(reserve=1, soul="reserve" if "soul" in side else None)
    story = Story(Side(**side, **{zone: [card]}), other)
    game, before = story.game, vars(story.scene)
    blueprint = game.a.deck[-1] if zone == "deck" else game.a.hand[0].blueprint
    assert Means(game, game.a).cover(Piece(blueprint, 0, HAND)) == affordable
    assert vars(story.scene) == before


def test_the_table_goes_by_it():
    cheap = plain_spirit(9, cost=9, vanilla=False, abilities=("in your hand: this has cost 1",))
    run = played(deck_of(*alike(9, cost=9), cheap), games=20)
    first = analyze_run(run).decks[0].affordability.filter(own_turn=1, seat="play")
    assert first["affordable_rate"].to_list() == [0] * 9 + [1]


@pytest.mark.parametrize("name", ["26rsd01", "sd05", "sd08"])
def test_no_card_is_paid_for_in_more_games_than_could_afford_it(name):
    tally, _ = play_tally(
        Table(new_match(*[load_deck(name)] * 2, ("heuristic",) * 2, 1)), range(20)
    )
    rows = [dict(zip(CARD_TURN_COUNTS, row, strict=True)) for row in tally.a.card_turns.values()]
    assert any(row["first_plays"] for row in rows)
    assert all(row["first_plays"] - row["free_plays"] <= row["affordable"] for row in rows)
