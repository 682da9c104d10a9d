"""Official rulings on the cards of BS14, each named for its Q number."""

import pytest
from stock_stories import flash, reduction_from
from story import A, B, Side, Story, magic, nexus, real, spirit

HIT_BURST = magic("P", "burst after an opposing spirit blocks: draw 1")


def bp_around_a_burst(number, level):
    """Its BP as it attacks with a burst set, and once the block has spent that burst."""
    story = Story(
        Side(field=[real(number, level=level)], burst=HIT_BURST), Side(field=[spirit("Y")])
    )
    story.battle(number, A.accepts, blocker="Y")
    return story.windows[0][number].bp, story.comparisons[0][number].bp


def losing_a_spirit(burst, *field, **more):
    """A has `field`, and holds M, which destroys B's red spirit Y."""
    return Story(
        Side(field=field, hand=[flash("destroy 1 opposing spirit")]),
        Side(field=[spirit("Y")], burst=burst, **more),
    )


def test_q3351_it_counts_itself_as_a_red_spirit():
    story = Story(Side(field=[real("BS14-001", level=2)])).battle("BS14-001")
    assert story.windows[0]["BS14-001"].bp == 2000 + 1000


def test_q3365_a_burst_drains_one_more_to_the_same_place():
    burst = magic(
        "T", "burst after your life drops: move 1 core from 1 opposing spirit to opposing trash"
    )
    story = Story(Side(field=[spirit("X", cores=4)]), Side(field=["BS14-019"], burst=burst))
    assert story.battle("X", B.accepts).a.spent == 2


def test_q3367_the_bonus_goes_with_the_burst():
    assert bp_around_a_burst("BS14-019", 2) == (7000, 5000)


@pytest.mark.parametrize(("cores", "cards"), [(3, 2), (6, 3)])
def test_q3371_it_draws_by_the_level_of_its_summon(cores, cards):
    story = Story(Side(hand=["BS14-021"], reserve=12)).play("BS14-021", A.places(cores))
    assert len(story.a.hand) == cards


def test_q3385_the_bonus_goes_with_the_burst():
    assert bp_around_a_burst("BS14-039", 2) == (6000, 4000)


def test_q3387_a_copy_already_in_the_trash_stays_there():
    story = Story(
        Side(
            hand=[spirit("X", "when this is summoned: discard all cards in opposing hand")],
            reserve=1,
        ),
        Side(hand=[spirit("Y")], trash=["BS14-040"], reserve=1),
    )
    assert story.play("X").b.trash == ["BS14-040", "Y"]


def test_q3391_a_block_effect_used_on_attack_is_no_attack_effect():
    story = Story(
        Side(field=[real("BS14-041", level=2)], burst=HIT_BURST),
        Side(field=[real("BS14-043", level=2)]),
    )
    story.battle("BS14-041", B.accepts)
    assert story.windows[0]["BS14-041"].bp == 6000 + 2000


def test_q3407_counting_as_level_1_does_not_save_a_spirit_without_cores():
    drain = flash("move all cores from 1 opposing spirit to opposing trash")
    story = Story(
        Side(field=[real("BS14-051", level=2), spirit("X")], hand=[drain]),
        Side(field=[spirit("Y", levels={1: 1000, 2: 2000}, level=2)]),
    )
    assert story.attack("X").use("BS14-051")["Y"].level == 1
    assert story.use("M").b.trash == ["Y"]


def test_q20023_a_protected_hand_still_owes_a_surcharge():
    a = Side(field=[spirit("X", cost=9, brave="BS10-077")])
    b = Side(field=["BS14-082", spirit("Y")], hand=[magic("M", "flash: draw 1")])
    assert Story(a, b).attack("X").due("M") == 2


def test_q3427_the_bonus_goes_with_the_burst():
    assert bp_around_a_burst("BS14-062", 1) == (5000, 3000)


def test_q3431_the_nexus_is_exhausted_only_with_the_rescue():
    def outcome(answer):
        story = Story(
            Side(field=[real("BS14-064", level=2), nexus("N")]), Side(field=[spirit("Y", bp=9000)])
        )
        story.battle("BS14-064", answer, blocker="Y")
        return story["N"].exhausted, story.a.trash

    assert (outcome(A.accepts), outcome(A.declines)) == ((True, []), (False, ["BS14-064"]))


def test_q3445_the_burst_drains_whatever_colour_fell():
    story = losing_a_spirit("BS14-X02", spirit("X", cores=2)).use("M", B.accepts)
    assert (story["X"].cores, story.a.spent) == (1, 1)


def test_q3447_the_burst_returns_to_hand_whatever_colour_fell():
    assert losing_a_spirit("BS14-X02", spirit("X")).use("M", B.accepts).b.hand == ["BS14-X02"]


def test_q22325_two_spirits_exhausted_together_draw_one_card():
    story = Story(
        Side(field=[spirit("X"), spirit("W"), spirit("U")]),
        Side(field=[real("BS14-077", level=2)], hand=[flash("exhaust all opposing spirits")]),
    )
    assert story.attack("X").b.hand == ["M", "Filler"]
    assert story.use("M").b.hand == ["Filler"] * 2


def test_q22327_one_of_two_spirits_destroyed_together_is_kept():
    story = Story(
        Side(field=["BS14-078", spirit("X"), spirit("W")]),
        Side(hand=[flash("destroy all opposing spirits")]),
    )
    story.attack("X").use("M", A.accepts, A.picks("W"))
    assert (story.a.field, len(story.a.deck)) == (["BS14-078", "W"], 16)


def test_q22341_a_life_of_two_hit_by_two_becomes_one():
    story = Story(Side(field=[spirit("X", symbols="red red")]), Side(field=["BS14-084"], life=2))
    assert story.battle("X", B.accepts).b.life == 1


def test_q22342_a_second_capital_works_in_the_same_turn():
    story = Story(Side(field=[spirit("X"), spirit("Z")]), Side(field=["BS14-084"] * 2, life=1))
    story.battle("X", A.resolves("BS14-084"), B.accepts).battle("Z", B.accepts)
    assert (story.b.life, story.b.field) == (1, [])


def test_q22345_two_life_lost_at_once_reveal_one_card():
    story = Story(Side(field=[spirit("X", symbols="red red")]), Side(field=["BS14-086"]))
    assert (story.battle("X", B.accepts).b.life, story.b.hand) == (3, ["Filler"])


def test_q22347_a_nexus_with_two_symbols_reduces_by_2():
    assert reduction_from("BS14-087", "yellow yellow yellow") == 2


def test_q22351_magic_with_its_marks_removed_gains_none():
    yellows = [spirit(name, color="yellow") for name in "XW"]
    side = Side(field=["BS02-058", *yellows], hand=[flash("draw 1", cost=3)])
    assert Story(side).due("M") == 2
    assert Story(side, Side(field=[real("BS14-089", level=2)])).due("M") == 3


def test_q24947_a_spirit_drained_of_its_cores_is_depleted():
    story = Story(
        Side(
            field=[spirit("X", "when this is destroyed: draw 1", cores=3)],
            hand=[flash("destroy 1 opposing red spirit")],
        ),
        Side(field=[spirit("Y"), spirit("Z", color="blue", cores=4)], burst="BS14-095"),
    )
    story.use("M", B.accepts, B.accepts)
    assert ("X" in story.a.trash, story.a.hand) == (True, [])


def test_q24951_a_bursts_main_effect_works_in_the_opposing_turn():
    story = Story(
        Side(hand=[spirit("X", "when this is summoned: draw 1")], reserve=1),
        Side(burst="BS14-097", trash=[spirit("Y", cost=4)], reserve=5),
    )
    assert story.play("X", B.accepts, B.accepts).b.field == ["Y"]


def test_q24965_an_attacker_that_refreshed_itself_can_be_destroyed():
    story = Story(Side(field=[real("BS11-X06", level=3)]), Side(hand=["BS14-107"], reserve=3))
    assert story.attack("BS11-X06").use("BS14-107").a.trash == ["BS11-X06"]


def test_q24967_the_flash_follows_a_burst_effect_that_was_barred():
    attacker = spirit("X", "when this attacks: destroy 1 opposing spirit; refresh this")
    story = Story(
        Side(field=[attacker, "BS11-072"]), Side(field=[spirit("Y")], burst="BS14-107", reserve=3)
    )
    story.attack("X", B.accepts, B.accepts)
    assert (story.b.life, story.a.trash) == (5, ["X"])


def test_q3457_a_burst_spirit_does_not_see_its_own_burst():
    side = Side(burst="BS14-X04", hand=["SD06-016"], reserve=1)
    story = Story(Side(field=[spirit("X")]), side).battle("X", B.accepts)
    assert (story.b.field, story.b.burst) == (["BS14-X04"], None)


def test_q3469_a_burst_set_by_the_destructions_own_trigger_is_too_late_for_it():
    setter = spirit("Y", "when this is destroyed: set 1 card in your hand")
    burst = magic("P", "burst after your spirit is destroyed: draw 1")
    story = Story(
        Side(hand=[flash("destroy 1 opposing spirit")]), Side(field=[setter], hand=[burst])
    )
    assert (story.use("M").b.burst, story.b.hand) == ("P", [])
