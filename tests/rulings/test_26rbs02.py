"""The official Q&A on the cards of 26RBS02, staged as stories."""

import pytest
from standard_stories import PAUSE, SLAY, lv2, playing, standard
from story import A, B, Side, magic, spirit

CHILD, SEA_GOD = "26RBS02-050", "26RBS02-X09"
TIRED_FOE = spirit("Y", cores=2, exhausted=True)


def test_q31776_an_attack_goes_on_after_the_bp_falls():
    card = "26RBS02-001"
    boost = magic("Boost", "main: this turn, 1 of your spirits gets +2000 bp")
    sap = magic("Sap", "flash: this turn, 1 opposing spirit gets -2000 bp")
    story = standard(Side(field=[card], hand=[boost]), Side(hand=[sap]))
    story.use("Boost").attack(card).use("Sap")
    assert (story[card].bp, story.b.life) == (2000, 4)


def test_q31779_the_draw_outlasts_clash():
    x = spirit("X", "lv2 clash", levels={1: 2000, 2: 3000}, cores=2)
    drain = magic("Drain", "flash: move 1 core from 1 opposing lv2 spirit to the reserve")
    story = standard(Side(field=["26RBS02-010", x]), Side(field=[spirit("Y")], hand=[drain]))
    story.attack("X").use("Drain").block("Y")
    assert (story["X"].level, story.b.field, story.a.hand) == (1, [], ["Filler"])


def test_q31782_a_destruction_before_the_nexus_came_counts():
    card = "26RBS02-076"
    x = spirit("X", "when this is destroyed: draw 0")
    story = standard(Side(field=[x], hand=[SLAY, card], reserve=7), Side(field=[TIRED_FOE]))
    story.use("Slay").play(card, A.places(3)).end_turn()
    assert story["Y"].cores == 1


@pytest.mark.parametrize(("level", "cores"), [(1, 2), (2, 1)])
def test_q31783_a_destruction_effect_counts_only_at_its_level(level, cores):
    x = spirit("X", "lv2 when this is destroyed: draw 0", levels={1: 1000, 2: 2000}, level=level)
    story = standard(Side(field=[x, lv2("26RBS02-076")], hand=[SLAY]), Side(field=[TIRED_FOE]))
    assert story.use("Slay").end_turn()["Y"].cores == cores


def test_q31785_the_bonus_for_exhausted_spirits_is_fixed_on_use():
    tired = [spirit(name, color="blue", exhausted=True) for name in "UVW"]
    story = playing("26RBS02-087", field=[spirit("X"), *tired], hand=[SLAY])
    assert story.use("Slay", A.picks("U"))["X"].bp == 10000


def test_q31786_the_opponent_cannot_pick_a_spirit_that_magic_cannot_target():
    card, rider = "26RBS02-089", "26RCB01-X07"
    friends = [spirit(name, families=["EX-AID"]) for name in "YZ"]
    story = standard(
        Side(field=[spirit("X")], hand=[card], reserve=3), Side(field=[rider, *friends])
    )
    story.attack("X").use(card, B.picks("Y", among="Y Z"))
    assert (story["Y"].exhausted, story[rider].exhausted) == (True, False)


def test_q31788_the_rest_follows_when_it_destroys_itself():
    card = "26RBS02-X06"
    story = playing(card, A.accepts, foes=[spirit("Y", cores=2)])
    assert (story.a.trash, story["Y"].cores) == ([card], 1)


def sea_god_exhausts_the_child(*answers):
    friend = spirit("Friend", families=["Hexcraft"], exhausted=True)
    story = standard(Side(field=[lv2(SEA_GOD)]), Side(field=[lv2(CHILD), friend], hand=[PAUSE]))
    return story.attack(SEA_GOD, A.accepts, A.declines, *answers)


def test_q31875_heavy_exhaustion_is_a_second_exhaustion():
    story = sea_god_exhausts_the_child(
        A.resolves(SEA_GOD), A.accepts, A.picks(CHILD), A.resolves(CHILD), B.picks("Friend")
    )
    assert story.log.count(f"{CHILD} resolves") == 2
    assert not story["Friend"].exhausted


def test_q31875_a_refresh_of_another_spirit_leaves_the_opposing_effect():
    story = sea_god_exhausts_the_child(
        A.resolves(CHILD), B.picks("Friend"), A.accepts, A.resolves(CHILD)
    )
    assert (story[CHILD].exhausted, story["Friend"].exhausted) == (True, False)
    assert story.log.count(f"{SEA_GOD} resolves") == 2


def test_q31777_a_bonus_given_for_the_win_makes_the_winner_a_boosted_spirit():
    charcoaler, citadel = "26RBS02-007", "26RBS02-075"
    field = [lv2(charcoaler), lv2(citadel), spirit("X", bp=2000)]
    story = standard(Side(field=field), Side(field=[spirit("Y")]))
    story.battle("X", A.resolves(citadel), A.picks("X"), A.picks(charcoaler), blocker="Y")
    assert story[charcoaler].bp == 10000


@pytest.mark.parametrize(("changes", "bp"), [("+2000 bp and gets -2000", 7000), ("-0", 2000)])
def test_q31778_a_bonus_that_a_loss_cancels_is_still_a_bonus(changes, bp):
    winner = spirit("X", f"this gets {changes} bp", bp=2000)
    story = standard(Side(field=[lv2("26RBS02-007"), winner]), Side(field=[spirit("Y")]))
    assert story.battle("X", *[A.picks("X")] * (bp > 2000), blocker="Y")["X"].bp == bp


def test_q31780_one_spirit_is_not_picked_twice():
    card = "26RBS02-012"
    story = standard(Side(hand=[card], trash=[spirit("EX", ex_symbols="red")], reserve=9))
    assert story.play(card, A.picks("EX"))[card].bp == 8000


def test_q31781_at_level_1_it_has_no_block_trigger_of_its_own():
    assert standard(Side(field=["26RBS02-044"])).battle("26RBS02-044").a.spent == 0


def test_q31784_destruction_effects_work_before_it_goes_to_the_deck():
    wilt = magic("Wilt", "flash: this turn, all opposing spirits get -1000 bp; destroy them")
    foes = [spirit("Y", "when this is destroyed: draw 1"), spirit("Z"), spirit("Big", bp=2000)]
    story = standard(Side(field=["26RBS02-083", spirit("X")], hand=[wilt]), Side(field=foes))
    story.attack("X").use("Wilt", A.picks("Z", among="Y Z"))
    assert (story.b.hand, story.b.deck[-2:], story.b.trash) == (["Filler"], ["Z", "Y"], ["Big"])


def test_q31787_the_target_may_fall_below_10000_bp_by_the_payment():
    giant = spirit("X", levels={1: 9000, 3: 10000}, level=2)
    story = standard(Side(field=[lv2("26RBS02-X02"), giant])).attack("X")
    story.use("26RBS02-X02", A.pays_from("X", "X")).end_battle()
    assert (story["X"].bp, story.b.life) == (9000, 3)


def test_q31789_block_triggers_that_fire_on_attack_are_no_attack_effects():
    guard = spirit("X", "when this blocks: draw 1", families=["Leucomyst"])
    seal = spirit("Y", "all opposing spirits lose attack effects", exhausted=True)
    story = standard(Side(field=[lv2("26RBS02-X10"), guard]), Side(field=[seal]))
    assert story.battle("X").a.hand == ["Filler"]


def test_q31790_at_level_1_it_does_not_raise_its_own_limit():
    story = standard(Side(field=["26RBS02-X12"]), Side(field=[spirit("Y", bp=5000)]))
    assert story.attack("26RBS02-X12").b.field == ["Y"]


def test_q31799_the_bound_is_the_bp_when_the_effect_resolves():
    card, boost = "26RBS02-X11", magic("Boost", "flash: this turn, all your spirits get +5000 bp")
    foes = [spirit("Y", bp=9000), spirit("Z", bp=10000)]
    story = standard(Side(field=[lv2(card)], hand=[boost], reserve=1), Side(field=foes))
    assert story.attack(card).use(card).use("Boost").moves == ["pass", "block Z"]


def test_q31875_a_refresh_from_heavy_exhaustion_cancels_the_waiting_effect():
    story = sea_god_exhausts_the_child(
        A.resolves(SEA_GOD), A.accepts, A.picks(CHILD), A.resolves(CHILD), B.picks(CHILD)
    )
    assert (story[CHILD].exhausted, story["Friend"].exhausted) == (True, True)


def test_q31875_a_refresh_of_the_exhausted_spirit_cancels_the_opposing_effect():
    story = sea_god_exhausts_the_child(A.resolves(CHILD), B.picks(CHILD))
    assert f"{SEA_GOD} resolves" not in story.log[story.log.index(f"{CHILD} resolves") :]
    assert not story[CHILD].exhausted
