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
