"""Cards of 26RDB01 and 26RSD08 to 26RSD10 whose wording is unusual, or that seldom fire."""

import pytest
from standard_stories import PAUSE, standard
from story import A, B, Side, magic, real, spirit

RAZE = magic("Raze", "main: destroy 1 opposing nexus")


@pytest.mark.parametrize(("soul", "attacks"), [("26RSD09-001", True), ("reserve", False)])
def test_lalyre_attacks_only_with_the_soul_core(soul, attacks):
    story = standard(Side(field=["26RSD09-001", spirit("X")], reserve=1, soul=soul)).passes()
    assert ("attack 26RSD09-001" in story.moves) == attacks


@pytest.mark.parametrize("soul", ["reserve", "X", "26RSD09-010"])
def test_the_crag_link_takes_the_soul_core_from_the_reserve_or_the_field(soul):
    field = [real("26RSD09-010", level=2), spirit("X", cores=2)]
    story = standard(Side(field=field, hand=[PAUSE], reserve=1, soul=soul)).attack("X")
    story.use("26RSD09-010")
    assert (story.a.soul, story.a.spent, story["X"].bp) == ("spent", 1, 4000)
    assert "use 26RSD09-010 flash" not in story.moves


@pytest.mark.parametrize(("kin", "cost"), [(0, 10), (1, 8), (4, 2), (5, 2)])
def test_balaculus_costs_less_for_up_to_four_of_its_family(kin, cost):
    field = [spirit("X", families=["Abyssen"])] * kin
    assert standard(Side(field=field, hand=["26RSD10-009"]))["26RSD10-009"].cost == cost


@pytest.mark.parametrize(("target", "drawn"), [("X", ["Filler"]), ("Z", [])])
def test_abyss_call_draws_only_if_its_own_target_wins(target, drawn):
    field = [spirit(name, bp=3000, families=["Abyssen"]) for name in "XZ"]
    story = standard(Side(field=field, hand=["26RSD10-012"], reserve=3), Side(field=[spirit("Y")]))
    story.attack("X").block("Y").use("26RSD10-012", A.picks(target))
    assert (story.b.trash, story.a.hand) == (["Y"], drawn)


def test_the_ravine_takes_a_spirit_with_it():
    story = standard(
        Side(field=[spirit("X", bp=5000), spirit("Z", bp=6000)], hand=[RAZE]),
        Side(field=[real("26RSD09-011", level=2)]),
    )
    assert story.use("Raze").a.field == ["Z"]


def test_the_vent_exhausts_a_spirit_as_it_goes():
    story = standard(
        Side(field=[spirit("X")], hand=[RAZE]), Side(field=[real("26RSD10-011", level=2)])
    )
    assert story.use("Raze", B.accepts)["X"].exhausted


def test_the_bubble_trap_springs_when_its_family_falls():
    story = standard(
        Side(field=[spirit("X", bp=2000, cost=5), spirit("Z", cost=4)]),
        Side(field=[real("26RSD10-010", level=2), spirit("Y", families=["Abyssen"])]),
    )
    story.battle("X", B.accepts, B.accepts, blocker="Y")
    assert story["Z"].exhausted
    assert story["26RSD10-010"].exhausted


def test_the_swordian_performance_waits_for_a_sword_eye_magic():
    stage, song = "26RSD08-011", "26RSD08-012"
    story = standard(
        Side(field=[real(stage, level=2), spirit("X")], hand=[song], reserve=5),
        Side(field=[spirit("Y", bp=6000), spirit("W", bp=9000)]),
    )
    assert f"use {stage} flash" not in story.attack("X").moves
    assert story.use(song, A.picks("Y")).use(stage).b.hand == ["Y"]


def test_one_nei_lanetail_a_turn_joins_from_the_hand():
    card = "26RDB01-032"
    story = standard(
        Side(field=[spirit("X", bp=9000)]),
        Side(hand=[card, card, PAUSE], trash=["26RSD08-012"], reserve=20),
    )
    story.attack("X").use(card)
    assert story.b.field == [card]
    assert f"use {card} flash" not in story.moves


def test_sephi_aries_keeps_its_cores_from_the_opponent():
    drain = magic("Drain", "main: move 1 core from all opposing spirits to the reserve")
    story = standard(Side(hand=[drain]), Side(field=["26RDB01-025", spirit("Y")]))
    assert story.use("Drain").b.field == ["26RDB01-025"]


@pytest.mark.parametrize(("songs", "life"), [(1, 5), (2, 4)])
def test_tyara_takes_a_life_for_a_win_with_two_songs_in_the_trash(songs, life):
    card = "26RSD08-009"
    story = standard(
        Side(field=[real(card, level=2)], trash=["26RSD08-012"] * songs), Side(field=[spirit("Y")])
    )
    assert story.battle(card, blocker="Y").b.life == life


@pytest.mark.parametrize(("songs", "offered"), [(1, False), (2, True)])
def test_the_feather_song_can_be_used_for_its_refresh_alone(songs, offered):
    song, singer = "26RSD08-012", "26RSD08-006"
    side = Side(field=[singer], hand=[song, PAUSE], trash=["26RSD08-013"] * songs, reserve=4)
    story = standard(side).attack(singer)
    assert (f"use {song} flash" in story.moves) == offered
    if offered:
        assert not story.use(song)[singer].exhausted


def test_olindias_deploys_a_revealed_nexus():
    card, stage = "26RDB01-019", "26RDB01-050"
    story = standard(
        Side(field=[spirit("X")]),
        Side(field=[real(card, level=2)], deck=[stage, "26RDB01-028"], reserve=4),
    )
    story.attack("X").block(card, B.accepts, B.accepts, B.picks("26RDB01-028"))
    assert stage in story.b.field


def test_cahlamy_refreshes_for_a_cheap_spirit_beaten_in_battle():
    card = "26RDB01-041"
    story = standard(Side(field=[card]), Side(field=[spirit("Y", cost=3)]))
    assert not story.battle(card, A.accepts, blocker="Y")[card].exhausted


@pytest.mark.parametrize(("held", "drawn"), [("26RDB01-050", 3), ("26RDB01-048", 0)])
def test_hand_bloom_draws_only_for_a_hand_of_its_team(held, drawn):
    story = standard(Side(hand=["26RDB01-057", held], reserve=4))
    assert story.use("26RDB01-057", timing="main").a.hand == ["Filler"] * drawn


def test_banri_sora_takes_a_core_for_each_spirit_destroyed():
    card = "26RDB01-013"
    team = [real(each, exhausted=True) for each in ("26RDB01-001", "26RDB01-003")]
    story = standard(Side(field=team, hand=[card], reserve=5), Side(field=[spirit("Y")]))
    assert story.play(card, A.picks("Y"))[card].cores == 2


def test_abyss_call_in_the_main_step_leaves_no_draw_for_the_next_battle():
    story = standard(
        Side(field=[spirit("X", families=["Abyssen"])], hand=["26RSD10-012"], reserve=3),
        Side(field=[spirit("Y")]),
    )
    story.use("26RSD10-012").battle("X", blocker="Y")
    assert (story.b.trash, story.a.hand) == (["Y"], [])
