"""Cards of 26RBS03 whose entries say in a roundabout way what the card says in a word."""

import pytest
from standard_stories import PAUSE, WOUND, by_bp, by_cost, defending, lv2, playing, standard
from story import A, B, Side, nexus, real, spirit

FLAME_STORM, SAP = "26RBS03-087", "26RBS03-084"
SIEGFRIED, ZEKUGA = "26RBS03-X02", "26RBS03-X03"
TOPAZ = {"color": "yellow", "families": ["Topaz"]}


def test_flame_storm_stops_at_three_spirits():
    foes = [spirit(name) for name in "WXYZ"]
    story = playing(FLAME_STORM, A.picks("W"), A.picks("X"), A.picks("Y"), foes=foes)
    assert story.b.field == ["Z"]


@pytest.mark.parametrize(("wounded", "last"), [(False, "Y1000"), (True, "Y1000 Y3000")])
def test_flame_storm_shares_out_its_bp(wounded, last):
    story = standard(
        Side(hand=[FLAME_STORM, WOUND], reserve=6), Side(field=by_bp(1000, 2000, 3000, 4000, 5000))
    )
    if wounded:
        story.use("Wound")
    story.use(FLAME_STORM, A.picks("Y4000"), A.picks("Y2000"), A.picks("Y1000", among=last))
    assert story.b.field == ["Y3000", "Y5000"]


def test_yggdrasill_stops_at_two_spirits_and_a_cost_of_three():
    picks = A.picks("Y2", among="Y0 Y1 Y2 Y3"), A.picks("Y1", among="Y0 Y1"), A.picks("Y1")
    story = playing("26RBS03-X09", *picks, foes=by_cost(0, 1, 2, 3, 4))
    assert (story.b.field, story.b.deck[-2:]) == (["Y0", "Y3", "Y4"], ["Y1", "Y2"])


def test_yggdrasill_is_not_offered_a_spirit_that_cannot_go_to_the_deck():
    anchor = spirit("Anchor", "this cannot be returned to the deck", cost=1)
    story = playing("26RBS03-X09", A.picks("Y3", among="Y3"), foes=[anchor, *by_cost(3)])
    assert story.b.field == ["Anchor"]


@pytest.mark.parametrize(
    ("card", "cores", "soul", "left"),
    [
        ("26RBS03-011", 1, None, 1),
        ("26RBS03-011", 2, None, 1),
        ("26RBS03-011", 4, None, 2),
        ("26RBS03-011", 3, "Y", 1),
        ("26RBS03-X06", 4, None, 1),
        ("26RBS03-X06", 4, "Y", 2),
    ],
)
def test_an_attack_leaves_the_last_cores(card, cores, soul, left):
    story = standard(Side(field=[lv2(card)]), Side(field=[spirit("Y", cores=cores)], soul=soul))
    story.attack(card)
    assert (story["Y"].cores, story.b.soul) == (left, soul)


@pytest.mark.parametrize(("colors", "due"), [("purple", 5), ("purple red", 8)])
def test_pisketona_reduces_by_the_opposing_reserve(colors, due):
    trash = [spirit(color, color=color) for color in colors.split()]
    story = standard(Side(hand=["26RBS03-022"], trash=trash), Side(reserve=3))
    assert story.due("26RBS03-022") == due


@pytest.mark.parametrize(("cost", "due"), [(6, 1), (7, 4)])
def test_spirits_of_cost_two_reduce_twice(cost, due):
    small = [spirit(name, cost=2, **TOPAZ) for name in "XY"]
    large = spirit("Large", cost=cost, marks="yellow " * 6, **TOPAZ)
    story = standard(Side(field=[lv2("26RBS03-082"), *small], hand=[large]))
    assert story.due("Large") == due


@pytest.mark.parametrize(
    ("friend", "bp"),
    [
        (spirit("X", cost=8, **TOPAZ), 8000),
        (spirit("X", cost=3, **TOPAZ), 5000),
        (spirit("X", cost=2), 5000),
    ],
)
def test_every_spirit_must_be_both_even_and_topaz(friend, bp):
    assert standard(Side(field=[lv2("26RBS03-055"), friend]))["26RBS03-055"].bp == bp


@pytest.mark.parametrize("costs", [(2,), (3,), (2, 3)])
def test_bestowal_of_sap_destroys_what_there_is(costs):
    tree = nexus("Tree", families=["Cyantree"])
    story = defending(Side(field=[SAP, tree]), *by_cost(4, 5, *costs))
    story.battle("Y4").attack("Y5").use(SAP)
    assert (story.a.field, story["Tree"].exhausted) == (["Y4", "Y5"], True)


@pytest.mark.parametrize("soul", ["spent", "X"])
def test_zekuga_takes_the_soul_core_once_a_turn(soul):
    story = standard(Side(field=[ZEKUGA, spirit("X", cores=2)], spent=1, soul=soul, hand=[PAUSE]))
    story.attack(ZEKUGA, A.accepts)
    assert (story.a.soul, story[ZEKUGA].level, story[ZEKUGA].exhausted) == (ZEKUGA, 2, False)
    story.end_battle().battle(ZEKUGA)
    assert (story.b.life, story[ZEKUGA].exhausted) == (2, True)


@pytest.mark.parametrize(("cores", "bp"), [(0, 6000), (2, 7000)])
def test_siegfried_gives_bp_only_for_cores_moved(cores, bp):
    story = standard(Side(field=[SIEGFRIED, spirit("X", cores=3)], hand=[PAUSE]))
    story.attack(SIEGFRIED).use(SIEGFRIED, A.counts(cores))
    assert story[SIEGFRIED].bp == bp


@pytest.mark.parametrize(("family", "cores"), [("Dark Puce", 1), ("Corpse", 2)])
def test_rindorin_asks_about_the_discarded_card(family, cores):
    deck = [spirit("Top", families=[family]), nexus("N"), nexus("M", families=["Dark Puce"])]
    story = playing("26RBS03-X04", A.accepts, A.picks("N"), deck=deck, foes=[spirit("Y", cores=2)])
    assert (story.a.trash, story.a.deck[-2:], story["Y"].cores) == (["Top"], ["N", "M"], cores)


@pytest.mark.parametrize(("cost", "ours", "theirs"), [(2, 1, 0), (3, 0, 1), (9, 1, 1)])
def test_kolulu_reads_the_revealed_cost(cost, ours, theirs):
    story = playing("26RBS03-056", A.accepts, deck=by_cost(cost), foes=by_bp(2000))
    assert (len(story.a.field), len(story.b.field), story.a.deck[-1]) == (ours, theirs, f"Y{cost}")


def test_graburn_stands_up_to_remove_a_spirit_but_attacks_no_more():
    graburn = "26RBS03-039"
    story = standard(
        Side(field=[lv2(graburn), spirit("X")]), Side(field=[spirit("Y", exhausted=True)])
    )
    story.battle(graburn, A.accepts)
    assert (story.b.deck[-1], story[graburn].exhausted) == ("Y", False)
    assert story.moves == ["pass", "attack X"]


def test_railsaurer_takes_back_a_fallen_blocker():
    large = spirit("Large", cost=8, **TOPAZ)
    story = defending(Side(field=[lv2("26RBS03-059"), large]), *by_bp(9000))
    story.battle("Y9000", B.accepts, blocker="Large")
    assert (story.b.hand, story.b.trash) == (["Large"], [])


def test_nidree_takes_its_blocker_with_it():
    story = standard(Side(field=[real("26RBS03-009", cores=3)]), Side(field=by_bp(9000, 8000)))
    story.battle("26RBS03-009", blocker="Y9000")
    assert story.b.trash == ["Y9000"]


def test_26rbs03_094_returns_cheap_nexuses():
    foes = Side(field=[nexus("Cheap", cost=3), nexus("Dear", cost=4)])
    story = standard(Side(hand=["26RBS03-094"], reserve=9), foes)
    story.use("26RBS03-094", A.picks("Cheap"), timing="main")
    assert (story.b.hand, story.b.field) == (["Cheap"], ["Dear"])
