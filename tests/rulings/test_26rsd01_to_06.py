"""The official Q&A on the cards of the starters 26RSD01 to 26RSD06, staged as stories."""

import pytest
from standard_stories import (
    BLOOD,
    FISH,
    ROCK,
    SLAY,
    THUNDER,
    WIND,
    by_bp,
    lv2,
    playing,
    standard,
)
from story import A, B, Side, magic, nexus, spirit

LURE = "26RSD03-007"
SCOUT = "26RSD03-009"
BOLTS = "26RSD05-014"
BOLT = magic("Bolt", "flash: draw 0", **THUNDER)


def depleting(card, family, *answers, field=(), **more):
    """Plays the card, paying with the last core of an exhausted red spirit of that family."""
    field = [spirit("Spent", exhausted=True, **family), *field]
    story = playing(card, A.pays_from("Spent"), *answers, field=field, **more)
    assert "Spent" in story.a.trash
    return story


@pytest.mark.parametrize(
    ("card", "color"),
    [
        pytest.param("26RSD01-014", "red", id="q31417"),
        pytest.param("26RSD02-014", "purple", id="q31419"),
        pytest.param("26RSD03-014", "green", id="q31422"),
        pytest.param("26RSD04-014", "white", id="q31425"),
        pytest.param("26RSD05-014", "yellow", id="q31427"),
        pytest.param("26RSD06-013", "blue", id="q31431"),
    ],
)
def test_q31417_the_soul_core_pays_for_soul_magic_given_its_symbol(card, color):
    def holding(symbol):
        mine = Side(field=[spirit("X", color=symbol)], hand=[card], reserve=1, soul="reserve")
        return standard(mine, Side(field=[spirit("Y")]))

    assert f"use {card} flash" not in holding("blue" if color == "red" else "red").moves
    story = holding(color).use(card)
    assert (story.a.trash, story.a.spent, story.a.soul) == ([card], 1, "spent")


@pytest.mark.parametrize(("answer", "soul"), [(B.moves_soul, "reserve"), (B.holds_soul, "Y")])
def test_q31420_the_owner_picks_which_cores_leave(answer, soul):
    card = "26RSD02-014"
    story = standard(Side(hand=[card], reserve=6), Side(field=[spirit("Y", cores=3)], soul="Y"))
    assert (story.use(card, answer).b.soul, story["Y"].cores) == (soul, 1)


def test_q31423_a_heavily_exhausted_spirit_takes_two_refreshes():
    rouse = magic("Rouse", "main: refresh 1 opposing spirit")
    story = playing("26RSD03-014", foes=[spirit("Y")], hand=[rouse, rouse])
    assert [story.use("Rouse")["Y"].exhausted for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("aims", "bps"),
    [("XXX", [1000, 7000, 7000]), ("XXY", [3000, 5000, 7000]), ("XYZ", [5000, 5000, 5000])],
)
def test_q31428_three_bolts_are_shared_out_freely(aims, bps):
    story = playing(BOLTS, *map(A.picks, aims), foes=[spirit(name, bp=7000) for name in "XYZ"])
    assert [story[name].bp for name in "XYZ"] == bps


def test_q31429_a_later_fall_to_no_bp_destroys_nothing():
    sap = magic("Sap", "main: this turn, 1 opposing spirit gets -1000 bp")
    story = playing(BOLTS, foes=by_bp(7000), hand=[sap]).use("Sap")
    assert (story.b.field, story["Y7000"].bp) == (["Y7000"], 0)


def test_q31544_a_depleted_red_spirit_meets_a_summons_condition():
    assert depleting("26RSD01-003", {}, foes=by_bp(3000)).b.trash == ["Y3000"]


def test_q31545_a_depleted_windfang_meets_a_summons_condition():
    assert depleting("26RSD01-009", WIND, foes=by_bp(5000)).b.trash == ["Y5000"]


def test_q31546_a_depleted_red_spirit_meets_a_deployments_condition():
    assert depleting("26RSD01-011", {}, trash=[spirit("W", **WIND)]).a.hand == ["W"]


def test_q31547_a_depleted_red_spirit_meets_a_magics_condition():
    story = depleting("26RSD01-012", {}, foes=[nexus("N")])
    assert (story.b.trash, story.a.spent) == (["N"], 1)  # it cost 2, and 1 came back


@pytest.mark.parametrize(
    "card", [pytest.param("26RSD01-012", id="q31548"), pytest.param("26RSD06-014", id="q31562")]
)
def test_q31548_only_a_nexus_in_true_release_is_spared(card):
    foes = [
        nexus("Plain", levels=(0, 2), level=2),
        nexus("Low", levels=(0, 2), true_release=[2]),
        nexus("Released", levels=(0, 2), true_release=[2], level=2),
    ]
    assert playing(card, A.picks("Plain", among="Plain Low"), foes=foes).b.trash == ["Plain"]


def test_q31549_a_depleted_bloodrouse_meets_a_summons_condition():
    assert depleting("26RSD02-007", BLOOD, foes=[spirit("Y", cores=2)])["Y"].cores == 1


def test_q31550_a_depleted_bloodrouse_allows_the_second_target():
    answers = A.accepts, A.opts_for(1)
    story = depleting("26RSD02-X02", BLOOD, *answers, foes=[spirit("Y"), spirit("Z")])
    assert story.b.trash == ["Y", "Z"]


def test_q31551_a_depleted_fish_allows_the_refresh():
    field = [spirit("X", exhausted=True)]
    assert not depleting("26RSD03-006", FISH, A.accepts, field=field)["X"].exhausted


def test_q31552_a_depleted_fish_cannot_be_given_the_core():
    field = [spirit("X", **FISH), spirit("Z", **FISH)]
    story = depleting("26RSD03-006", FISH, A.accepts, A.picks("X", among="X Z"), field=field)
    assert story["X"].cores == 2


def luring(*hand):
    foes = [spirit("Y", exhausted=True), spirit("Z")]
    return standard(Side(field=[LURE]), Side(field=foes, hand=hand)).attack(LURE, A.accepts)


def test_q31553_a_flash_window_comes_before_the_forced_block():
    story = luring(magic("Shot", "flash: destroy 1 opposing attacking spirit"))
    assert story.decision == "B flash"
    assert (story.use("Shot").a.trash, story.comparisons) == ([LURE], [])


def test_q31554_no_other_spirit_may_block():
    assert luring().moves == ["block Y"]


def test_q31555_a_refresh_does_not_lift_the_forced_block():
    story = luring(magic("Rouse", "flash: refresh 1 of your spirits")).use("Rouse")
    assert (story["Y"].exhausted, story.moves) == (False, ["block Y"])


def test_q31556_the_revealed_card_is_paid_for_with_its_reduction():
    fry = spirit("Fry", cost=3, marks="green", **FISH)
    story = playing(SCOUT, A.accepts, A.picks("P"), deck=[fry, spirit("P"), spirit("Q")])
    assert (story.a.field, story.a.spent) == ([SCOUT, "Fry"], 6 + 2)


def test_q31557_the_rest_go_to_the_bottom_though_the_payment_depletes_it():
    deck = [spirit("Fry", cost=1, **FISH), spirit("P"), spirit("Q")]
    story = playing(SCOUT, A.accepts, A.pays_from(SCOUT), A.picks("P"), deck=deck)
    assert (story.a.field, story.a.trash) == (["Fry"], [SCOUT])
    assert sorted(story.a.deck[-2:]) == ["P", "Q"]


def test_q31558_a_depleted_mineroid_cannot_be_given_the_core():
    card = "26RSD04-006"
    story = depleting(card, ROCK, A.picks("X", among=f"X {card}"), field=[spirit("X", **ROCK)])
    assert story["X"].cores == 2


def test_q31559_a_depleted_mineroid_allows_the_return_to_the_deck():
    assert depleting("26RSD04-X02", ROCK, A.opts_for(0), foes=[spirit("Y")]).b.deck[-1] == "Y"


def test_q31560_one_copy_a_turn_returns_however_many_spirits_fall():
    card = "26RSD05-012"
    field = [spirit("X", **THUNDER), spirit("Z", **THUNDER)]
    story = standard(Side(field=field, hand=[SLAY, SLAY], trash=[card, card]))
    story.use("Slay", A.picks("X"), A.resolves(card), A.accepts).use("Slay")
    assert (story.a.field, story.a.hand) == ([], [card])


def test_q31561_the_bonus_for_nexuses_stays_when_one_leaves():
    card, raze = "26RSD06-008", magic("Raze", "main: destroy 1 nexus")
    story = playing(card, field=[nexus(name) for name in "LMN"], hand=[raze])
    assert story.use("Raze", A.picks("L"))[card].bp == 10000


def test_q31624_an_effect_that_cannot_stack_works_for_each_magic():
    card = "26RSD05-006"
    story = standard(Side(field=[lv2(card)], hand=[BOLT, BOLT]))
    assert story.attack(card).use("Bolt").use("Bolt").a.hand == ["Filler"] * 2


def test_q31625_two_copies_that_cannot_stack_work_in_their_own_attacks():
    card = "26RSD05-006"
    story = standard(Side(field=[lv2(card), lv2(card)], hand=[BOLT, BOLT]))
    story.attack(card).use("Bolt").end_battle().attack(f"{card}#2").use("Bolt")
    assert story.a.hand == ["Filler"] * 2


def test_q31724_two_targets_lose_one_core_each():
    story = playing(
        "26RSD02-X02",
        A.accepts,
        A.opts_for(1, of=2),
        field=[spirit("X", exhausted=True, **BLOOD)],
        foes=[spirit("Y", cores=3), spirit("Z", cores=3)],
    )
    assert (story["Y"].cores, story["Z"].cores) == (2, 2)
