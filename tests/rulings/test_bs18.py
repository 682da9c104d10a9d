"""Official rulings on the cards of BS18, each named for its Q number."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, brave, magic, nexus, real, spirit


def test_q3867_a_core_from_the_void_to_life_counts_as_gained():
    story = Story(Side(hand=["BS12-X05"], reserve=7), Side(field=["BS18-001"]))
    story.play("BS12-X05", B.accepts)
    assert (story.a.life, story.a.field, story["BS18-001"].exhausted) == (6, [], True)


def test_q3871_counting_as_level_3_gives_that_levels_bp():
    assert Story(Side(field=["BS18-002"]))["BS18-002"].bp == 6000


def test_q3885_counting_as_level_3_does_not_save_it_without_cores():
    story = Story(
        Side(hand=[flash("move 1 core from 1 opposing spirit to the reserve")]),
        Side(field=["BS18-005"]),
    )
    assert story["BS18-005"].level == 3
    assert story.use("M").b.trash == ["BS18-005"]


def test_q3887_its_own_battle_lets_a_burst_be_set():
    story = Story(Side(field=["BS18-006"], hand=["SD06-016"]))
    assert story.battle("BS18-006", A.accepts).a.burst == "SD06-016"


def test_q3891_the_life_goes_as_soon_as_it_is_blocked():
    story = Story(
        Side(field=[real("BS18-009", level=2)]),
        Side(field=[spirit("Y", cost=7)], hand=[flash("draw 1")]),
    )
    story.attack("BS18-009").block("Y")
    assert (story.b.life, story.b.field) == (4, ["Y"])


def test_q3896_cores_gained_as_life_go_back_too():
    x = spirit("X", "main: move 1 core from the void to your life")
    story = Story(Side(field=[x]), Side(field=["BS18-013"])).use("X")
    assert (story.a.life, story.a.field) == (5, [])


@pytest.mark.parametrize(
    ("victim", "cores"), [("BS10-055", 1), (spirit("Z"), 2)], ids=["one left", "none left"]
)
def test_q3911_a_spirit_depleted_with_a_core_left_brings_no_core(victim, cores):
    story = Story(
        Side(field=[spirit("X", cores=2), victim]),
        Side(field=[spirit("Y", cost=5, color="red", exhausted=True)], burst="BS18-018"),
    )
    story.battle("X", B.accepts, B.accepts)
    assert (story.a.field, story["BS18-018"].cores) == (["X"], cores)


def test_q25085_bursts_are_barred_with_no_spirit_to_raise():
    b = Side(burst=magic("S", "burst after your life drops: draw 1"), hand=[spirit("Y")] * 6)
    story = Story(Side(hand=["BS18-078", spirit("X")], reserve=4), b).use("BS18-078").play("X")
    assert len(story.battle("X", B.accepts).b.hand) == 6


def test_q25087_the_follow_up_fails_with_the_burst():
    burst = magic("S", "burst after your life drops: pay for flash", "flash: draw 1")
    a = Side(field=[spirit("X")], hand=["BS18-078"], reserve=3)
    story = Story(a, Side(burst=burst, hand=[spirit("Y")] * 6)).use("BS18-078")
    assert len(story.battle("X", B.accepts).b.hand) == 6


def test_q3945_a_nexus_deployed_silenced_does_not_bar_milling_later():
    mill = "mill 1 from opposing deck"
    a = Side(
        field=["BS18-042", spirit("X", f"main: once a turn, {mill}", f"when this attacks: {mill}")]
    )
    story = Story(a, Side(deck=["BS08-064"])).use("X")
    assert story.b.field == ["BS08-064"]
    assert story.attack("X").b.trash == ["Filler"]


@pytest.mark.parametrize("color", ["white", "red"])
def test_q3927_it_is_white_as_well_as_red(color):
    story = Story(
        Side(hand=[flash(f"destroy all opposing {color} spirits")]), Side(field=["BS18-032"])
    )
    assert story.use("M").b.trash == ["BS18-032"]


def test_q3931_the_spirits_miss_the_coming_refresh_step_only():
    story = Story(
        Side(field=[real("BS18-033", level=2)], hand=[flash("destroy all your spirits")]),
        Side(field=[spirit("Y", exhausted=True)]),
    )
    assert story.end_turn(A.picks("Y"))["Y"].exhausted
    assert not story.end_turn().use("M").end_turn()["Y"].exhausted


@pytest.mark.parametrize(("cost", "field"), [(4, []), (5, ["BS18-045"])])
def test_q3951_an_opposing_spirit_destroyed_alongside_does_not_count(cost, field):
    story = Story(
        Side(field=[spirit("X", cost=5, color="white")], hand=[flash("destroy all spirits")]),
        Side(field=[spirit("Y", cost=cost, color="white")], burst="BS18-045"),
    )
    story.use("M", B.accepts, *[B.declines] * len(field))
    assert (story.a.field, story.b.field) == ([], field)


def test_q3963_it_bars_high_speed_and_immortality():
    theirs = Side(
        field=[spirit("Y")],
        hand=[spirit("S", "high speed")],
        trash=[spirit("Ghost", "immortality cost = 0")],
        reserve=2,
    )
    story = Story(Side(field=["BS18-052"]), theirs).attack("BS18-052")
    assert story.decision == "B block"
    assert story.block("Y").b.field == []


def test_q3965_a_spirit_card_can_still_be_set():
    ours = Side(hand=[spirit("H", "burst after your life drops: summon this")])
    assert Story(ours, Side(field=["BS18-052"])).set("H").a.burst == "H"


@pytest.mark.parametrize(("attacker", "allowed"), [("BS18-053", False), ("X", True)])
def test_q3967_its_own_attack_bars_magic_from_hand(attacker, allowed):
    story = Story(Side(field=["BS18-053", spirit("X")]), Side(hand=[flash("draw 1")]))
    assert ("use M flash" in story.attack(attacker).moves) == allowed


def test_q3973_with_no_supreme_hero_neither_half_works():
    story = Story(Side(field=[spirit("X")]), Side(burst="BS18-X01", reserve=3))
    story.battle("X", B.accepts)
    assert (story.b.field, story.b.life) == ([], 4)


def test_q3976_it_is_a_spirit_with_tribute():
    banner = nexus("N", "all your spirits with tribute get +1000 bp")
    assert Story(Side(field=[banner, "BS18-X01"]))["BS18-X01"].bp == 11000


def test_q3977_from_the_hand_it_needs_no_tribute():
    assert Story(Side(hand=["BS18-X01"], reserve=11)).play("BS18-X01").a.field == ["BS18-X01"]


def test_q3987_a_destruction_by_its_braves_effect_is_its_own():
    foes = [
        spirit("Y", families="Beast"),
        spirit("Z", bp=9000, families="Beast"),
        spirit("Q", bp=9000),
    ]
    story = Story(Side(field=[real("BS18-X04", level=2, brave="SD03-010")]), Side(field=foes))
    story.attack("BS18-X04")
    assert (story.b.trash, story.b.hand) == (["Y"], ["Z"])


def test_q20225_three_yellow_symbols_fill_three_marks():
    field = [spirit("H", cost=4, color="yellow", brave="BS18-059")]
    field += [spirit(name, color="yellow") for name in "XY"]
    story = Story(Side(field=field, hand=["BS18-076", magic("M", "flash: draw 1")]))
    assert story.attack("H").due("BS18-076") == 2


def test_q20227_a_cost_set_to_8_is_still_reduced():
    story = Story(
        Side(field=[spirit("X", cost=4, brave="BS18-060")]),
        Side(field=[spirit("Y", color="white")], hand=["SD06-016"], reserve=9),
    )
    assert story.attack("X").use("SD06-016").b.reserve == 9 - 7


def test_q22447_two_copies_still_make_two_symbols():
    field = [*[real("BS18-072", level=2)] * 2, spirit("X", color="blue", cores=4)]
    assert Story(Side(field=field)).battle("X").b.life == 5 - 2


def test_q25091_the_spirit_must_attack_though_it_combines_afterwards():
    story = Story(
        Side(field=[brave("V")], hand=[spirit("X", "when this is summoned: draw 1")], reserve=1),
        Side(burst="BS18-079"),
    )
    story.play("X", B.accepts, B.picks("X")).combine("V", "X").passes()
    assert story.moves == ["attack X"]


def test_q25111_the_flash_follows_a_burst_with_no_nexus_to_fill():
    story = Story(Side(field=[spirit("X")], burst="BS18-X04"), Side(burst="BS18-084", reserve=5))
    assert story.battle("X", B.accepts, B.accepts).a.trash == ["BS18-X04"]


def test_q3954_a_revealed_card_that_cannot_be_added_to_hand_is_discarded():
    dig = flash("reveal 2 from your deck; add 1 revealed nexus card to hand")
    foes = Side(field=[nexus("K", "the opponent cannot add cards to hand")])
    story = Story(Side(hand=[dig], deck=[nexus("N")]), foes).use("M")
    assert (story.a.hand, story.a.trash) == ([], ["N", "M"])
