"""Effects that change another effect's amount, or where its cores and cards go (R11.18)."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, magic, nexus, real, refused, spirit

BOOST = "this turn, all your spirits get +1000 bp"


def test_stein_bolg_diverts_the_opponents_own_effects_but_not_an_attack():
    gain = flash("move 2 cores from the void to your reserve")
    story = Story(Side(field=[real("BS12-X02", level=2), spirit("X")]), Side(hand=[gain]))
    story.attack("X").use("M").end_battle()
    assert (story.b.reserve, story.b.spent) == (1, 2)


def test_aries_lets_tribute_through_and_nothing_else():
    hand = [
        spirit("T", "tribute cost = 1 to the trash"),
        flash("move 1 core from 1 opposing spirit to the void; draw 1"),
    ]
    story = Story(
        Side(field=[real("BS13-X03", level=3), spirit("X", cost=1, cores=2)], hand=hand, reserve=1),
        Side(field=[spirit("Y", "armor green")]),
    )
    assert story.use("M").b.field == ["Y"]
    story.play("T")
    assert (story.a.trash, story.a.spent) == (["M", "X"], 2)


def test_a_floor_holds_against_what_a_lock_lets_through():
    x = spirit("X", "this always keeps at least 1 core", cost=1)
    hand = [spirit("T", "tribute cost = 1 to the trash")]
    story = Story(Side(field=[real("BS13-X03", level=3), x], hand=hand, reserve=1))
    assert "play T" not in story.moves


def test_the_shrine_yields_to_the_owners_effects():
    hand = [flash("move 1 core from 1 of your spirits to your reserve")]
    story = Story(
        Side(field=[spirit("X", cores=3)], hand=hand), Side(field=[real("BS13-065", level=2)])
    )
    assert story.use("M")["X"].cores == 2
    with refused():
        story.arrange({"X": 1})


@pytest.mark.parametrize("card", ["BS01-057", "BS02-055", "BS04-028"])
def test_one_extra_core_however_many_are_shared_out(card):
    hand = [flash("move 2 cores from the void to among your spirits")]
    assert Story(Side(field=[real(card, level=2)], hand=hand)).use("M")[card].cores == 6


def test_cores_moved_by_hand_bring_no_extra():
    story = Story(Side(field=["BS01-057"], reserve=3)).arrange({"BS01-057": 2})
    assert story["BS01-057"].cores == 2


@pytest.mark.parametrize(
    ("card", "cost"), [("BS02-033", 3000 + 1000 + 2000), ("BS02-075", 6000 + 1000 + 3000)]
)
def test_a_boost_on_attack_is_answered(card, cost):
    attacker = real(card, level=1 if card == "BS02-033" else 2)
    story = Story(Side(field=[attacker], hand=[flash(BOOST, color="green"), flash(BOOST, "N")]))
    assert story.attack(card).use("M")[card].bp == cost


def test_sleiphorse_helps_a_green_ally_under_green_magic_only():
    hand = [flash(BOOST, color="green"), flash(BOOST, "N"), flash(BOOST, "O")]
    field = [real("BS02-033", level=3), spirit("X", color="green")]
    story = Story(Side(field=field, hand=hand)).attack("X")
    assert story.use("N")["X"].bp == 2000
    assert story.use("M")["X"].bp == 5000


def test_the_earth_of_fertility_adds_to_the_core_step_which_nothing_bars():
    ban = nexus("N", "both players cannot gain cores from the void")
    story = Story(Side(field=[ban]), Side(field=[real("SD01-030", level=2)]))
    assert story.end_turn().b.reserve == 2


def test_the_catacomb_takes_back_what_green_effects_place():
    hand = [flash("move 2 cores from the void to your reserve", color="green")]
    story = Story(Side(field=[spirit("X", cores=3)], hand=hand), Side(field=["SD01-029"])).use("M")
    assert (story.a.reserve, story["X"].cores) == (2, 1)


def test_the_grail_allows_one_core_a_turn_but_any_by_magic():
    x = spirit("X", "main: move 2 cores from the void to your reserve; draw 1")
    hand = [flash("move 2 cores from your trash to your reserve")]
    story = Story(Side(field=[x], hand=hand, spent=2), Side(field=["BS17-063"]))
    assert story.use("X").use("X").a.reserve == 1
    assert story.use("M").a.reserve == 3


def test_tri_mercurius_slows_one_refresh_step():
    star = spirit("S", families=["Astral Soul"])
    story = Story(Side(field=[star], hand=["BS12-047"], reserve=7), Side(spent=5))
    story.play("BS12-047").end_turn()
    assert (story.b.reserve, story.b.spent) == (4, 2)
    story.arrange({})
    assert story.end_turn().end_turn().b.spent == 0


@pytest.mark.parametrize("place", ["your reserve", "your trash", "your life", "1 of your nexuses"])
def test_diegod_undoes_a_gain_and_empties_the_spirit(place):
    x = spirit("X", f"main: move 2 cores from the void to {place}", cores=2)
    story = Story(Side(field=[x, nexus("N")]), Side(field=["BS18-013"])).use("X")
    assert (story.a.life, story.a.reserve, story.a.spent, story["N"].cores) == (5, 0, 0, 0)
    assert story.a.trash == ["X"]


def test_bloody_rondo_can_cost_its_user():
    story = Story(Side(hand=["BS15-075"], reserve=6), Side(reserve=2)).hand_to(A)
    story.use("BS15-075", timing="main")
    assert (story.a.reserve, story.a.spent) == (2, 0)


def test_the_mountains_do_not_save_a_spirit_that_is_kept_with_no_core():
    y = spirit("Y", "when this is destroyed: keep this on the field")
    hand = [flash("move all cores from 1 opposing spirit to the void")]
    story = Story(Side(hand=hand), Side(field=["BS12-069", y])).use("M")
    assert "Y resolves" in story.log
    assert story.b.trash == ["Y"]


def test_the_mountains_need_the_last_core_to_go():
    y = spirit("Y", "when this is destroyed: draw 1", levels={2: 1000})
    hand = [flash("move 1 core from 1 opposing spirit to the void")]
    story = Story(Side(hand=hand), Side(field=["BS12-069", y])).use("M")
    assert (story.b.trash, story.b.hand) == (["Y"], [])


def test_a_continuous_effect_counts_shesas_twice():
    x = spirit("X", "while number of your spirits >= 3: this gets +1000 bp")
    assert Story(Side(field=[x, real("BS05-038", level=2)]))["X"].bp == 2000
    assert Story(Side(field=[x, "BS05-038"]))["X"].bp == 1000


def test_three_cards_on_an_opposing_spirit_serves_your_effects():
    x = spirit("X", "while number of opposing spirits >= 3: this gets +1000 bp")
    story = Story(Side(field=[x], hand=["BS05-079"], reserve=3), Side(field=[spirit("Y")]))
    assert story.attack("X").use("BS05-079", A.picks("Y"))["X"].bp == 2000


def test_the_island_raises_a_limit_on_opposing_spirits_alone():
    hand = [magic("M", "main: destroy all spirits with bp <= 2000")]
    story = Story(
        Side(field=["BS16-061", spirit("X", bp=3000)], hand=hand),
        Side(field=[spirit("Y", bp=3000), spirit("Z", bp=4000)]),
    ).use("M")
    assert (story.a.trash, story.b.trash) == (["M"], ["Y"])


def test_vanishing_day_leaves_nexuses_alone():
    hand = ["BS13-079", flash("return all opposing spirits/nexuses to hand")]
    story = Story(Side(hand=hand, reserve=3), Side(field=[spirit("Y"), nexus("N")]))
    story.use("BS13-079", timing="main").use("M")
    assert (story.b.hand, story.b.deck[0]) == (["N"], "Y")


def test_the_heuristic_drains_a_level_to_win_a_battle():
    y = spirit("Y", levels={1: 1000, 4: 9000}, cores=4)
    story = Story(Side(field=[spirit("X", bp=3000)], hand=["BS06-096"], reserve=3), Side(field=[y]))
    story.attack("X").block("Y").hand_to(A).play_on(others_pass=True)
    assert story.b.trash == ["Y"]


def test_shuten_doga_adds_nothing_to_plain_magic():
    hand = [flash("move 1 core from 1 opposing spirit to opposing trash")]
    story = Story(Side(field=["BS14-019"], hand=hand), Side(field=[spirit("Y", cores=3)]))
    assert story.use("M").b.spent == 1


def test_the_opponent_decides_how_many_spent_cores_go():
    story = Story(Side(hand=["BS15-075"], reserve=3), Side(reserve=3, spent=2))
    story.use("BS15-075", B.counts(1, between=(0, 2)), timing="main")
    assert (story.b.reserve, story.b.spent) == (2, 1)


def test_the_laboratory_adds_to_used_magic_and_not_to_a_burst():
    burst = magic("T", f"burst after an opposing spirit attacks: {BOOST}")
    story = Story(
        Side(field=[spirit("X")]),
        Side(field=["BS06-085", spirit("Y")], burst=burst, hand=[flash(BOOST)]),
    )
    assert story.attack("X", B.accepts)["Y"].bp == 2000
    assert story.use("M")["Y"].bp == 5000


def test_a_locked_spirit_keeps_the_soul_core():
    own = Side(field=[real("BS13-X03", level=3)], reserve=1, soul="BS13-X03")
    story = Story(own, Side(reserve=1, soul="reserve")).arrange({}, soul="reserve")
    assert story.a.soul == "BS13-X03"


def test_the_island_raises_flame_storms_total():
    own = Side(field=["BS16-061"], hand=["26RBS03-087"], reserve=6)
    story = Story(own, Side(field=[spirit("Y", bp=8000)])).use("26RBS03-087", A.picks("Y"))
    assert story.b.trash == ["Y"]
