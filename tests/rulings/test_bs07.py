"""A random sample of the official rulings on BS07, each named for its Q number."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, magic, nexus, real, spirit


def test_q2345_a_spirit_drained_of_its_last_core_is_depleted():
    story = Story(Side(field=[real("BS07-014", level=3)]), Side(field=[spirit("Y")]))
    assert story.attack("BS07-014").b.trash == ["Y"]


@pytest.mark.parametrize(("first", "winner"), [("BS07-026", "A"), ("BS01-X01", None)])
def test_q2367_the_turn_player_orders_a_loss_and_a_gain_of_life(first, winner):
    side = Side(field=[real("BS07-026", level=2), nexus("N", "all your spirits get +2000 bp")])
    story = Story(side, Side(field=[real("BS01-X01", level=3)], life=1))
    assert story.battle("BS07-026", A.resolves(first), blocker="BS01-X01").winner == winner


def test_q2375_saga_mills_once_whatever_the_symbols():
    deck = [flash("draw 1", color="white")]
    story = Story(Side(field=[spirit("X", symbols="red red")]), Side(field=["BS07-033"], deck=deck))
    story.battle("X", B.accepts)
    assert (story.b.life, story.b.trash) == (5, ["M"])


def test_q2377_the_seal_saves_the_life_and_stays_in_the_trash():
    story = Story(
        Side(field=[spirit("X")]), Side(field=[real("BS07-033", level=2)], deck=["BS10-108"])
    )
    story.battle("X", B.accepts)
    assert (story.b.life, story.b.trash) == (5, ["BS10-108"])


def test_q2387_a_level_is_raised_from_the_one_it_is_treated_as():
    foes = Side(field=[real("BS01-002", level=3)], hand=["BS03-141"], reserve=3)
    story = (
        Story(Side(field=[real("BS07-041", level=3)]), foes).attack("BS07-041").block("BS01-002")
    )
    assert story["BS01-002"].level == 1
    story.use("BS03-141", B.picks("BS01-002")).end_battle()
    assert story.comparisons[0]["BS01-002"].level == 2


@pytest.mark.parametrize(("first", "reserve"), [("BS07-042", 0), ("BS02-084", 1)])
def test_q2391_a_spirit_kept_first_is_no_longer_destroyed_for_other_triggers(first, reserve):
    story = Story(
        Side(field=["BS07-042", "BS07-037", "BS02-084"]), Side(field=[spirit("Y", bp=9000)])
    )
    story.battle("BS07-042", A.resolves(first), A.accepts, blocker="Y")
    assert (story.a.trash, story.a.reserve) == ([], reserve)


def test_q2432_the_repeat_may_take_the_other_option():
    card = magic("M", "flash: either draw 1 or mill 1 from opposing deck")
    story = Story(Side(field=["BS07-X27"], hand=[card])).attack("BS07-X27")
    story.use("BS07-X27", A.opts_for(0), A.accepts, A.opts_for(1))
    assert (story.a.hand, story.b.trash) == (["Filler"], ["Filler"])


def test_q2351_spirits_whose_destruction_effects_are_set_off_stay():
    a = Side(field=[spirit("X", "when this is destroyed: draw 1")], hand=["BS07-018"], reserve=8)
    assert Story(a).play("BS07-018").a.field == ["X", "BS07-018"]


def test_q2433_a_magic_limited_to_once_a_turn_is_not_repeated():
    card = magic("M", "flash: once a turn by name, draw 1")
    story = Story(Side(field=["BS07-X27"], hand=[card])).attack("BS07-X27")
    assert story.use("BS07-X27").a.hand == ["Filler"]


def test_q2435_a_cancelled_magic_is_not_repeated():
    a = Side(field=["BS07-X27"], hand=[magic("M", "flash: draw 1")])
    story = Story(a, Side(field=[real("BS02-083", level=2)])).attack("BS07-X27")
    assert story.use("BS07-X27").a.hand == []


def test_q2405_a_spirit_returned_by_a_magic_gains_no_core_for_it():
    story = Story(Side(hand=["BS01-146"], reserve=4), Side(field=["BS07-047"])).use("BS01-146")
    assert (story.b.hand, story.b.reserve) == (["BS07-047"], 1)


def test_q2431_a_free_magic_is_paid_in_full_or_not_at_all():
    def spent(card, *answers):
        side = Side(field=["BS07-X27"], hand=[magic("M", "flash: draw 1", cost=5)], reserve=5)
        return Story(side).attack("BS07-X27").use(card, *answers).a.spent

    assert (spent("BS07-X27", A.declines), spent("M")) == (0, 5)


def test_q22105_a_nexus_answers_its_own_destruction():
    story = Story(
        Side(field=[spirit("X", cores=2)], hand=["BS01-114"], reserve=2), Side(field=["BS07-057"])
    )
    assert story.use("BS01-114")["X"].cores == 1


def test_q22107_the_ban_on_level_1_binds_your_own_spirits():
    story = Story(Side(field=[real("BS07-057", level=2), spirit("X"), real("BS01-001", level=2)]))
    assert story.passes().moves == ["pass", "attack BS01-001"]


def test_q22108_the_field_pays_the_cost_and_the_reserve_may_give_the_level():
    bat = spirit("Bat", cost=2, families=["Nightling"])
    story = Story(Side(field=[real("BS07-058", level=2)], trash=[bat], reserve=1))
    story.end_turn(A.accepts, A.pays_from("BS07-058", "BS07-058"))
    assert (story["Bat"].cores, story.a.reserve, story.a.spent) == (1, 0, 2)


def test_q22110_extra_draws_are_given_up_too():
    field = [real("BS07-058", level=2), nexus("N", "at your draw step: draw 1 more")]
    story = Story(Side(), Side(field=field, trash=[spirit("Bat", families=["Nightling"])]))
    assert story.end_turn(B.resolves("BS07-058"), B.accepts).b.hand == ["Bat"]


def test_q22111_with_no_nightling_the_draw_is_made():
    assert Story(Side(), Side(field=[real("BS07-058", level=2)])).end_turn().b.hand == ["Filler"]


def test_q22125_the_blocker_is_never_exhausted_at_all():
    story = Story(
        Side(field=[spirit("X", cost=1), "BS01-104"]), Side(field=["BS07-065", "BS03-073"])
    )
    story.battle("X", blocker="BS03-073")
    assert (story["BS03-073"].exhausted, story.a.hand) == (False, [])


def test_q24747_the_core_for_life_comes_from_your_own_blocker():
    foes = Side(field=[real("BS01-076", cores=2)], hand=["BS07-077"], reserve=2)
    story = (
        Story(Side(field=[spirit("X", cores=2)]), foes)
        .attack("X")
        .use("BS07-077")
        .block("BS01-076")
    )
    (clash,) = story.comparisons
    assert (clash.b.life, clash["BS01-076"].cores, clash["X"].cores) == (6, 1, 2)


def test_q24751_a_block_effect_used_in_attack_is_not_an_attack_effect():
    side = Side(field=["BS01-081"], hand=["BS07-078"], reserve=3)
    story = Story(side, Side(field=[nexus("N", "all opposing spirits lose attack effects")]))
    story.use("BS07-078", timing="main").battle("BS01-081")
    assert story.windows[0]["BS01-081"].bp == 5000


def test_q2412_a_spirit_does_not_see_its_own_summon():
    watcher = spirit("X", "when your spirit is summoned: draw 1")
    story = Story(Side(hand=[watcher, spirit("W")], reserve=2))
    assert story.play("X").a.hand == ["W"]
    assert story.play("W").a.hand == ["Filler"]


def test_q24737_a_spirit_that_counts_as_blue_no_longer_reduces_red():
    hand = ["BS07-067", spirit("R", cost=3, marks="red"), spirit("U", cost=3, marks="blue")]
    story = Story(Side(field=[spirit("X")], hand=hand, reserve=2)).use("BS07-067")
    assert (story.due("R"), story.due("U")) == (3, 2)


def test_q24757_the_bonus_follows_the_count_of_exhausted_nexuses():
    side = Side(field=[spirit("X", "assault 1"), nexus("N")], hand=["BS07-082"], reserve=3)
    story = Story(side).use("BS07-082")
    assert story["X"].bp == 1000
    assert story.attack("X", A.accepts).windows[0]["X"].bp == 3000


def test_a_blocker_that_the_payment_depletes_leaves_arms_impact_without_effect():
    side = Side(field=[spirit("Y"), spirit("Z", cost=4)], hand=["BS07-084"], reserve=3)
    story = Story(Side(field=[spirit("X")]), side).attack("X").block("Y")
    assert (story.use("BS07-084", B.pays_from("Y")).a.field, story.b.field) == (["X"], ["Z"])
