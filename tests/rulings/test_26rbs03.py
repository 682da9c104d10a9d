"""The official Q&A on the cards of 26RBS03."""

import pytest
from standard_stories import PAUSE, by_bp, by_cost, lv2, playing, standard
from story import A, B, Side, magic, spirit

JACKALPIO, FURIOUS_ANGER = "26RBS03-019", "26RBS03-095"
DESPERADO, BILIGRUS = "26RBS03-X06", "26RBS03-X13"


@pytest.mark.parametrize(("family", "cost"), [("Beastleptic", 10), ("Windfang", 6)])
def test_q31871_a_spirit_that_returns_to_hand_was_not_destroyed_this_turn(family, cost):
    renki, salisrola = "26RBS03-013", "26RBS03-023"
    slay = magic("Slay", "main: destroy 1 of your spirits", families=[family])
    story = standard(Side(field=[renki], hand=[slay, salisrola])).use("Slay")
    assert (renki in story.a.hand, story.due(salisrola)) == (cost == 10, cost)


def test_q31876_the_cap_counts_from_when_it_resolves():
    runner = spirit("Runner", "when this attacks: refresh this")
    story = standard(Side(field=[runner]), Side(field=[lv2("26RBS03-079")]))
    story.battle("Runner").attack("Runner").use("26RBS03-079").end_battle()
    assert story.b.life == 3
    assert story.battle("Runner").b.life == 3


def test_q31872_one_depletion_among_two_targets_is_enough_for_the_draw():
    story = standard(
        Side(field=[lv2(JACKALPIO)], hand=[PAUSE]),
        Side(field=[spirit("Thin"), spirit("Stout", cores=3)]),
    )
    story.attack(JACKALPIO, A.picks("Thin"), A.picks("Stout"), A.picks("Thin"))
    assert (story.b.trash, story["Stout"].cores) == (["Thin"], 2)
    assert story.a.hand == ["Pause", "Filler"]


@pytest.mark.parametrize(("option", "left"), [(0, ""), (1, "green")])
def test_q31877_the_printed_symbol_stays_lost_and_the_added_one_just_goes(option, left):
    whale = spirit("Whale", cost=8, color="green", families=["Oceanic Green"])
    current = "26RBS01-040"
    story = standard(
        Side(field=[whale, current, spirit("Idle")]),
        Side(field=["26RBS03-052"], hand=[FURIOUS_ANGER], reserve=4),
    )
    story.attack("Whale").passes().use(current)
    assert story["Whale"].symbols == "green green"
    story.use(FURIOUS_ANGER, B.picks("Whale"), B.opts_for(option, of=2)).end_battle()
    assert (story.b.life, story["Whale"].symbols) == (4, left)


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


def attack_after_synthetic_dragons(count, trigger):
    card, guard = "26RBS03-044", spirit("X", f"when this {trigger}: draw 1", families=["Leucomyst"])
    story = standard(Side(field=[guard], hand=[card] * count, reserve=18))
    for _ in range(count):
        story.play(card)
    return story.battle("X")


def test_q31873_an_attack_or_block_trigger_resolves_twice():
    assert len(attack_after_synthetic_dragons(1, "battles").a.hand) == 2


def test_q31874_two_summons_resolve_a_block_trigger_twice():
    assert len(attack_after_synthetic_dragons(2, "blocks").a.hand) == 2


def test_q31880_camouflage_is_given_to_a_spirit_that_has_it():
    hunter = spirit("X", "main: once a turn, exhaust 1 opposing spirit")
    story = standard(
        Side(field=[hunter], reserve=3), Side(field=[lv2("26RBS03-X09"), "26RBS03-043"])
    )
    assert story.use("X", A.picks("26RBS03-043")).a.spent == 2
