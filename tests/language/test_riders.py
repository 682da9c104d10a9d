"""Form Change and Level Up, and the cards that ask about them."""

import pytest
from standard_stories import PAUSE, by_bp, by_cost, lv2, playing, standard
from story import A, B, Side, magic, real, spirit

CHANGER = spirit("Changer", "form change main: summon 1 spirit card in your hand for free")
ZEZTZ = {"families": ["ZEZTZ"]}
TIRED = [spirit(name, exhausted=True) for name in "YZ"]
EX_AID = {"families": ["EX-AID"]}


def changing(card, *answers, foes=()):
    story = standard(Side(field=[CHANGER], hand=[card], reserve=3), Side(field=foes))
    return story.use("Changer", *answers)


@pytest.mark.parametrize(
    ("card", "foes", "changed"),
    [
        ("26RCB01-011", by_bp(6000, 7000), ["Y6000"]),
        ("26RCB01-X02", by_bp(10000, 11000), ["Y10000"]),
        ("26RCB01-049", by_cost(4, 5), ["Y4"]),
        ("26RSD07-X01", [spirit("Y", cores=2), spirit("Z", cores=3)], ["Y"]),
        ("26RSD07-008", TIRED, ["Y", "Z"]),
    ],
)
def test_only_form_change_removes_these(card, foes, changed):
    assert playing(card, foes=foes).b.trash == []
    assert changing(card, foes=foes).b.trash == changed


def test_26rcb01_x03_destroys_a_second_spirit():
    assert playing("26RCB01-X03", A.picks("Z"), foes=TIRED).b.trash == ["Z"]
    assert changing("26RCB01-X03", foes=TIRED).b.trash == ["Y", "Z"]


def test_26rsd07_009_draws_a_second_card():
    assert [len(way("26RSD07-009").a.hand) for way in (playing, changing)] == [1, 2]


def test_26rcb01_048_exchanges_two_cards():
    assert "A draws" not in playing("26RCB01-048").log
    assert changing("26RCB01-048", A.picks("Filler")).log.count("A draws") == 2


def test_26rcb01_022_draws_a_second_card_after_a_real_form_change():
    gun, card, spare = "26RCB01-021", "26RCB01-022", magic("Spare", **ZEZTZ)
    story = standard(Side(field=[lv2(gun, exhausted=True)], hand=[card, spare]))
    assert story.use(gun, A.accepts, A.picks("Spare")).a.hand == [gun, "Filler", "Filler"]


def test_26rcb01_023_reaches_the_soul_core():
    card, foe = "26RCB01-023", Side(field=[spirit("Y")], soul="Y")
    assert standard(Side(hand=[card], reserve=8), foe).play(card).b.field == ["Y"]
    story = standard(Side(field=[CHANGER], hand=[card], reserve=1), foe)
    assert story.use("Changer").b.soul == "reserve"


@pytest.mark.parametrize(("own", "other", "offered"), [(3, 5, True), (5, 3, True), (4, 4, False)])
def test_26rcb01_x06_counts_as_cost_5_for_form_change_at_low_life(own, other, offered):
    puzzle, card = "26RCB01-048", "26RCB01-X06"
    story = standard(
        Side(field=[lv2(puzzle, exhausted=True)], hand=[card], life=own), Side(life=other)
    )
    assert (f"use {puzzle} main" in story.moves, story[card].cost) == (offered, 7)
    if offered:
        assert story.use(puzzle).a.field == [card]


def test_26rcb01_x06_keeps_its_cost_for_any_other_summon():
    call = magic("Call", "main: summon 1 spirit card in your hand with cost = 5 for free")
    story = standard(Side(hand=["26RCB01-X06", call], life=3, reserve=1))
    assert "use Call main" not in story.moves


def test_26rcb01_x06_uses_the_attack_effect_that_level_up_gives():
    story = standard(Side(field=["26RCB01-X06"]), Side(field=by_cost(5, 6)))
    assert story.attack("26RCB01-X06").b.trash == ["Y5"]


@pytest.mark.parametrize(("level", "first", "drawn"), [(1, True, 2), (2, True, 2), (1, False, 0)])
def test_26rcb01_047_uses_its_attack_effect_once_however_it_has_the_level(level, first, drawn):
    card = "26RCB01-047"
    story = standard(Side(field=[real(card, level=level), spirit("X", **EX_AID)]))
    if not first:
        story.battle("X")
    assert story.battle(card, *[A.picks("Filler")] * first).log.count("A draws") == drawn


def test_26rcb01_042_boosts_a_battler_with_level_up_once():
    leveller = spirit("X", "level up when this attacks: draw 0")
    story = standard(Side(field=["26RCB01-042", "26RCB01-042", leveller], hand=[PAUSE]))
    story.attack("X")
    assert (story["X"].bp, story["26RCB01-042"].bp) == (3000, 3000)


def test_26rcb01_059_gives_a_core_for_a_block_with_level_up():
    field = [lv2("26RCB01-059"), "26RCB01-047"]
    story = standard(Side(field=[spirit("X"), spirit("Y")]), Side(field=field))
    assert (
        story.battle("X", A.resolves("26RCB01-059"), B.accepts, blocker="26RCB01-047").b.spent == 1
    )


@pytest.mark.parametrize(("reserve", "able"), [(1, True), (0, False)])
def test_26rcb01_050_asks_a_core_of_the_reserve_for_a_block(reserve, able):
    card, foe = "26RCB01-050", spirit("Y", cores=3)
    story = standard(Side(field=[lv2(card)]), Side(field=[foe], reserve=reserve))
    assert (story.attack(card, A.declines).decision == "B block") == able


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("flash: this turn, 1 of your spirits gets +1000 bp", 1),
        ("flash: this turn, all your spirits get +1000 bp", 1),
        ("flash: this turn, 1 of your spirits has bp 9000", 0),
    ],
)
def test_26rcb01_057_draws_after_a_flash_bonus(text, drawn):
    field = ["26RCB01-057", spirit("X", families=["GAIM"])]
    story = standard(Side(field=field, hand=[magic("M", text), PAUSE])).attack("X")
    assert story.use("M", *[A.accepts] * drawn).a.hand.count("Filler") == drawn


def test_26rcb01_057_heeds_neither_a_trigger_nor_the_opponents_flash():
    gaim = spirit("X", "when this attacks: this turn, this gets +1000 bp", families=["GAIM"])
    gift = magic("M", "flash: this turn, 1 opposing spirit gets +1000 bp")
    story = standard(Side(field=["26RCB01-057", gaim], hand=[PAUSE]), Side(hand=[gift]))
    assert (story.attack("X").use("M")["X"].bp, story.a.hand) == (3000, ["Pause"])


def test_26rcb01_066_takes_its_bound_from_a_spirit_that_its_payment_depletes():
    card, rider = "26RCB01-066", spirit("X", bp=5000, families=["RYUKI", "Kamen"])
    story = standard(Side(field=[rider], hand=[card], reserve=3), Side(field=by_bp(5000, 6000)))
    assert (story.use(card, A.pays_from("X")).a.field, story.b.hand) == ([], ["Y5000"])
