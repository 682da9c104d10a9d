"""The official Q&A on the cards of 26RBS03."""

from standard_stories import PAUSE, by_bp, by_cost, lv2, playing, standard
from story import A, B, Side, spirit

JACKALPIO, FURIOUS_ANGER = "26RBS03-019", "26RBS03-095"
DESPERADO, BILIGRUS = "26RBS03-X06", "26RBS03-X13"


def test_q31872_one_depletion_among_two_targets_is_enough_for_the_draw():
    story = standard(
        Side(field=[lv2(JACKALPIO)], hand=[PAUSE]),
        Side(field=[spirit("Thin"), spirit("Stout", cores=3)]),
    )
    story.attack(JACKALPIO, A.picks("Thin"), A.picks("Stout"), A.picks("Thin"))
    assert (story.b.trash, story["Stout"].cores) == (["Thin"], 2)
    assert story.a.hand == ["Pause", "Filler"]


def test_q31877_losing_the_printed_symbol_leaves_none_once_the_added_one_goes():
    whale = spirit("Whale", cost=8, color="green", families=["Oceanic Green"])
    current = "26RBS01-040"
    story = standard(
        Side(field=[whale, current, spirit("Idle")]),
        Side(field=["26RBS03-052"], hand=[FURIOUS_ANGER], reserve=4),
    )
    story.attack("Whale").passes().use(current)
    assert story["Whale"].symbols == "green green"
    story.use(FURIOUS_ANGER, B.picks("Whale"), B.names("green")).end_battle()
    assert (story.b.life, story["Whale"].symbols) == (4, "")


def test_q31878_your_own_spirit_has_to_make_up_the_three():
    foes = [spirit("Y", cores=2), spirit("Z", cores=2)]
    story = playing(DESPERADO, field=[spirit("X", cores=2)], foes=foes)
    assert [story[name].cores for name in "XYZ"] == [1, 1, 1]


def test_q31879_the_soul_core_and_one_plain_core_both_stay():
    story = standard(
        Side(field=[lv2(DESPERADO)], hand=[PAUSE]), Side(field=[spirit("Y", cores=2)], soul="Y")
    )
    story.attack(DESPERADO)
    assert (story["Y"].cores, story.b.soul, story.b.reserve) == (2, "Y", 0)


def test_q31881_declining_the_first_reveal_declines_all_three():
    story = playing(BILIGRUS, A.declines, deck=by_cost(2, 4, 6), foes=by_bp(9000))
    assert (story.a.deck[:3], story["Y9000"].bp) == (["Y2", "Y4", "Y6"], 9000)


def test_q31882_a_miss_on_the_second_reveal_does_not_stop_the_third():
    story = playing(BILIGRUS, A.accepts, deck=by_cost(2, 5, 6), foes=by_bp(9000))
    assert (story.a.deck[-3:], story["Y9000"].bp) == (["Y2", "Y5", "Y6"], 5000)


def test_q31883_the_first_reveal_commits_to_the_other_two():
    story = playing(BILIGRUS, A.accepts, deck=by_cost(2, 4, 6, 8), foes=by_bp(9000))
    assert (story.a.deck[0], story["Y9000"].bp) == ("Y8", 3000)
