"""R11.1: a continuous effect sees what the others make of a card, whatever their order."""

from itertools import permutations

import pytest
from story import Side, Story, magic, nexus, real, spirit

SPARE = magic("Spare", "flash: draw 1")


@pytest.mark.parametrize(
    ("cause", "question"),
    [
        ("gain clash", "spirits with clash"),
        ("also count as blue", "blue spirits"),
        ('also count as "Bird"', '"Bird" spirits'),
        ('also count as named "Sieg"', 'spirits named "Sieg"'),
        ("have cost 7", "spirits with cost = 7"),
        ("count as vanilla", "vanilla spirits"),
        ("get +5000 bp", "spirits with bp >= 6000"),
    ],
)
def test_an_early_layer_sees_a_later_one_in_any_order(cause, question):
    cards = [nexus("N", f"all spirits {cause}"), nexus("O", f"all {question} count as lv2")]
    x = spirit("X", "this cannot block", levels={1: 1000, 3: 2000})
    assert Story(Side(field=[x, cards[1]]))["X"].level == 1
    for order in permutations(cards):
        assert Story(Side(field=[x, *order]))["X"].level == 2


def test_a_lasting_effect_sees_a_later_layer_too():
    field = [spirit("X", levels={1: 1000, 3: 2000}), nexus("N", "all spirits gain clash")]
    hand = [magic("M", "main: this turn, all spirits with clash count as lv2")]
    assert Story(Side(field=field, hand=hand)).use("M")["X"].bp == 2000


def test_an_effect_does_not_undo_itself():
    field = [
        spirit("X", cost=3),
        nexus("N", "all spirits with cost <= 3 get +2 cost"),
        nexus("O", "all spirits with cost = 5 count as lv1 and gain clash"),
    ]
    assert Story(Side(field=field))["X"].cost == 5


def test_a_count_of_colours_follows_a_change_of_colour():
    field = [nexus("N", "all magic cards in your hand get -(number of your red spirits) cost")]
    field += [spirit("X"), spirit("Y"), nexus("O", "all spirits with bp >= 0 count as blue")]
    assert Story(Side(field=field, hand=[magic("M", "main: draw 1", cost=3)])).due("M") == 3


def test_a_bonus_to_demolish_leaves_great_demolish_alone():
    x = spirit("X", "demolish", "great demolish", "this gets +3 demolish")
    assert len(Story(Side(field=[x], hand=[SPARE])).battle("X").b.trash) == (1 + 3) + 5


def test_god_speed_reaches_a_card_that_was_granted_high_speed():
    field = [real("BS10-085", level=2), spirit("X")]
    story = Story(Side(field=field, hand=["BS05-073", "BS04-030", SPARE], reserve=20)).attack("X")
    assert (story.due("BS04-030"), story.use("BS05-073").due("BS04-030")) == (5, 3)


def test_a_ban_on_summon_effects_also_stops_one_resolved_on_demand():
    x = spirit("X", "when this is summoned: draw 1")
    hand = [magic("M", "main: resolve the summon effects of 1 spirit")]
    seal = nexus("N", "both players cannot resolve summon effects")
    assert "use M main" in Story(Side(field=[x], hand=hand)).moves
    assert Story(Side(field=[x, seal], hand=hand)).moves == ["pass"]
