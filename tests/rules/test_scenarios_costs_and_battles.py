"""Worked scenarios 1 to 24: costs, cores, battles, winning and the order of effects."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, refused, spirit

MOURNED = "when this is destroyed: draw 1"
SPARE = magic("Spare", "flash: draw 1")  # holding it makes the engine stop in a window


def boost(bp, **facts):
    return magic("Boost", f"flash: this turn, 1 of your spirits gets +{bp} bp", **facts)


def test_s1_gems_beyond_the_marks_save_nothing():
    """R6.1, R7.3, R7.5"""
    x = spirit("X", cost=5, marks="white white white")
    story = Story(Side(field=[spirit("W", color="white")] * 4, hand=[x], reserve=3))
    assert story.due("X") == 2
    story.play("X")
    assert (story.a.reserve, story.a.spent, len(story.a.field)) == (0, 2, 5)


@pytest.mark.parametrize(
    ("gems", "due"),
    [([], 5), ([nexus("P", color="purple"), nexus("R")], 4)],
    ids=["s2-empty-field", "s3-one-gem-fits"],
)
def test_s2_s3_a_summon_takes_what_is_due_and_one_core_more(gems, due):
    """R6.1, R6.2, R6.3, R7.5, R7.7"""
    x = spirit("X", color="purple", cost=5, marks="purple purple")
    with refused():
        Story(Side(field=gems, hand=[x], reserve=due)).play("X")
    story = Story(Side(field=gems, hand=[x], reserve=due + 1)).play("X")
    assert (story["X"].level, story["X"].cores, story.a.reserve, story.a.spent) == (1, 1, 0, due)


def test_s4_only_the_second_player_gets_a_core_and_an_attack():
    """R2.1, R2.4, R5.3, R5.4, R5.9, R7.9"""
    story = Story(
        Side(deck=[spirit("X")] * 40, reserve=4), Side(deck=[spirit("Y")] * 40, reserve=4), turn=0
    )
    assert (story.turn, story.a.reserve, len(story.a.hand), len(story.a.deck)) == (1, 4, 5, 35)
    story.play("X").passes()
    assert story.step == "end"
    story.end_turn()
    assert (story.turn, story.b.reserve, len(story.b.hand), len(story.b.deck)) == (2, 5, 5, 35)
    story.play("Y").battle("Y")
    assert story.a.life == 4


def test_s5_each_colour_is_capped_by_itself_and_only_your_gems_count():
    """R6.1, R6.2, R6.4, R6.5"""
    story = Story(
        Side(
            field=[spirit("RR", symbols="red red"), spirit("RW", symbols="red white")],
            hand=[spirit("X", cost=7, marks="red red white white")],
        ),
        Side(field=[spirit("W", color="white")] * 3),
    )
    assert story.due("X") == 4


def test_s6_it_is_the_gem_that_counts_however_its_card_lies():
    """R3.5, R6.3, R6.5"""
    field = [spirit("Y", exhausted=True), nexus("N", exhausted=True), brave("V", symbols="")]
    x = magic("X", "main: draw 1", cost=4, marks="red red red")
    assert Story(Side(field=field, hand=[x])).due("X") == 2


def test_s7_the_price_holds_when_paying_uses_up_the_gems():
    """R7.2, R7.4, R7.5, R8.6"""
    field = [spirit("Y", MOURNED), spirit("Z", MOURNED)]
    story = Story(Side(field=field, hand=[spirit("X", cost=4, marks="red red")], reserve=1))
    story.play("X", A.pays_from("Y", "Z"))
    assert (story.a.field, story.a.trash, story.a.hand) == (["X"], ["Y", "Z"], [])
    assert (story["X"].cores, story.a.reserve, story.a.spent) == (1, 0, 2)


def test_s8_one_core_cannot_hold_a_spirit_that_needs_two():
    """R8.3, R8.4, R8.5"""
    story = Story(Side(field=[spirit("X", levels={2: 4000})])).arrange({"X": 1})
    assert (story.a.trash, story.a.reserve, story.a.spent) == (["X"], 2, 0)


def test_s9_a_nexus_stands_with_no_core():
    """R7.6, R8.1, R8.3"""
    story = Story(Side(hand=[nexus("N", cost=3, levels=(0, 2))], reserve=5))
    assert story.play("N")["N"].level == 1
    assert story.arrange({"N": 2})["N"].level == 2
    assert story.arrange({"N": 0})["N"].level == 1
    assert (story.a.field, story.a.reserve, story.a.spent) == (["N"], 2, 3)


def test_s10_nothing_comes_back_until_your_own_refresh_step():
    """R5.3, R5.5, R7.3"""
    story = Story(Side(field=[spirit("X", exhausted=True)], spent=4)).end_turn()
    assert (story.decision, story.a.reserve, story["X"].exhausted) == ("B main", 0, True)
    story.passes()
    assert (story.step, story.a.reserve, story["X"].exhausted) == ("end", 0, True)
    story.end_turn()
    assert (story.a.reserve, story.a.spent, story["X"].exhausted) == (5, 0, False)


def test_s11_lost_life_pays_for_a_flash_only_in_the_next_battle():
    """R10.5, R10.7, R10.9"""
    story = Story(
        Side(field=[spirit("X", symbols="red red"), spirit("Next")]),
        Side(hand=[magic("M", "flash: draw 1", cost=2)]),
    )
    story.attack("X")
    assert (story.decision, len(story.windows)) == ("A attack", 1)
    assert (story.b.life, story.b.reserve) == (3, 2)
    story.attack("Next")
    assert (story.decision, story.moves) == ("B flash", ["pass", "use M flash"])


def test_s12_equal_bp_destroys_both():
    """R10.6, R8.7"""
    story = Story(
        Side(field=[spirit("X", bp=4000, cores=3)]), Side(field=[spirit("Y", bp=4000, cores=2)])
    )
    story.battle("X", blocker="Y")
    assert (len(story.windows), story.a.trash, story.b.trash) == (2, ["X"], ["Y"])
    assert [(s.reserve, s.spent, s.life) for s in (story.a, story.b)] == [(3, 0, 5), (2, 0, 5)]


def test_s13_a_player_who_passed_may_answer_a_flash():
    """R10.11"""
    story = Story(
        Side(field=[spirit("X", bp=3000)], hand=[boost(2000), SPARE]),
        Side(field=[spirit("Y", bp=4000)], hand=[boost(2000), SPARE]),
    )
    assert story.attack("X").block("Y").decision == "B flash"
    assert story.passes().decision == "A flash"
    assert story.use("Boost").decision == "B flash"
    assert story.use("Boost").decision == "A flash"
    assert story.passes().decision == "B flash"
    (clash,) = story.passes().comparisons
    assert (clash["X"].bp, clash["Y"].bp) == (5000, 6000)
    assert (story.a.field, story.b.field) == ([], ["Y"])


def test_s14_a_flash_is_over_before_the_other_player_is_asked():
    """R9.3, R11.2"""
    story = Story(
        Side(field=[spirit("X", bp=2000)], hand=[boost(3000), SPARE]),
        Side(hand=[magic("M", "flash: destroy 1 spirit with bp <= 3000")]),
    )
    story.attack("X").use("M")
    assert (story.decision, story.a.trash, story.a.reserve) == ("A flash", ["X"], 1)
    assert story.end_battle().b.life == 5


def test_s15_the_window_outlasts_the_attacker_but_no_block_follows():
    """R10.13, R8.11, R10.10"""
    story = Story(
        Side(field=[spirit("X", cores=2)], hand=[SPARE]),
        Side(field=[spirit("Y")], hand=[magic("M", "flash: return 1 spirit to hand")]),
    )
    story.attack("X").use("M", B.picks("X"))
    assert story.decision == "A flash"
    story.passes()
    assert (story.step, story["Y"].exhausted) == ("end", False)
    assert (story.b.life, story.a.reserve) == (5, 2)


def test_s16_a_block_holds_after_the_blocker_is_gone():
    """R10.15, R7.3, R7.4"""
    story = Story(
        Side(field=[spirit("X", "when this wins by bp: draw 1", bp=5000)]),
        Side(field=[spirit("Y"), spirit("Z")], hand=[magic("M", "flash: draw 1", cost=1)]),
    )
    story.attack("X").block("Y").use("M", B.pays_from("Y"))
    assert (story.step, story.b.field, story["Z"].exhausted) == ("end", ["Z"], False)
    assert (story.b.life, story.b.spent, story.a.hand) == (5, 1, [])


def test_s17_paying_from_the_attacker_can_cost_it_a_level():
    """R7.3, R8.1, R10.6"""
    story = Story(
        Side(field=[spirit("X", levels={1: 3000, 3: 6000}, cores=3)], hand=[boost(2000, cost=1)]),
        Side(field=[spirit("Y", bp=5500)]),
    )
    story.attack("X").block("Y").use("Boost", A.pays_from("X"))
    assert story.comparisons[0]["X"].bp == 5000
    assert (story.a.field, story.a.reserve, story.a.spent) == ([], 2, 1)


def test_s18_an_attacker_with_no_gem_takes_no_life():
    """R10.8, R13.5"""
    story = Story(
        Side(field=[brave("V", symbols="")]),
        Side(burst=magic("P", "burst after your life drops: draw 1")),
    )
    story.battle("V")
    assert (story.b.life, story.b.reserve, story.b.burst) == (5, 0, "P")


def test_s19_bp_reads_as_zero_but_the_shortfall_is_remembered():
    """R8.12, R11.10"""
    down = magic("Down", "main: this turn, 1 spirit gets -2000 bp")
    up = magic("Up", "main: this turn, 1 spirit gets +3000 bp")
    story = Story(Side(hand=[down, up]), Side(field=[spirit("Y", bp=1000)]))
    assert story.use("Down")["Y"].bp == 0
    assert story.use("Up")["Y"].bp == 2000
    assert (story.end_turn()["Y"].bp, story.b.field) == (1000, ["Y"])


def test_s20_an_empty_deck_is_fatal_only_at_your_start_step():
    """R4.2, R4.3"""
    story = Story(Side(hand=[magic("M", "main: draw 2")], deck_size=1)).use("M")
    assert (story.a.hand, story.decision) == (["Filler"], "A main")
    assert story.end_turn().decision == "B main"
    story.end_turn()
    assert (story.winner, story.ending, story.turn, story.step) == ("B", "deck", 5, "start")


def test_s21_the_last_life_ends_the_game_before_any_burst():
    """R4.1, R10.7, R13.5"""
    heal = magic("P", "burst after your life drops: move 1 core from the void to your life")
    story = Story(Side(field=[spirit("X", symbols="red red")]), Side(life=1, burst=heal))
    story.battle("X")
    assert (story.winner, story.b.life, story.b.reserve, story.b.burst) == ("A", 0, 1, "P")


@pytest.mark.parametrize(("first", "drawn"), [("X", ["Filler"]), ("N", [])])
def test_s22_the_turn_player_orders_everyones_triggers(first, drawn):
    """R11.4, R11.6, R8.5"""
    drain = nexus("N", "when an opposing spirit attacks: move 1 core from that to the reserve")
    story = Story(Side(field=[spirit("X", "when this attacks: draw 1")]), Side(field=[drain]))
    story.battle("X", A.resolves(first, among="X N"))
    assert (story.a.hand, story.a.trash, story.a.reserve) == (drawn, ["X"], 1)
    assert (len(story.windows), story.b.life) == (1, 5)


def test_s23_a_fresh_trigger_jumps_the_queue():
    """R11.5, R8.7"""
    t1 = spirit("T1", "when this attacks: destroy 1 opposing spirit")
    t2 = nexus("T2", "when your spirit attacks: draw 1")
    story = Story(Side(field=[t1, t2]), Side(field=[spirit("Y", MOURNED)]))
    story.battle("T1", A.resolves("T1"))
    assert story.log[1:6] == ["T1 resolves", "Y resolves", "B draws", "T2 resolves", "A draws"]


@pytest.mark.parametrize(
    ("effect", "answers", "exhausted"),
    [
        ("exhaust 2 opposing spirits", [], True),
        ("may exhaust 2 opposing spirits", [A.accepts], True),
        ("may exhaust 2 opposing spirits", [A.declines], False),
        (
            "by moving 1 core from your reserve to your trash, return 2 opposing spirits to hand",
            [],
            False,
        ),
    ],
)
def test_s24_two_targets_are_asked_for_and_there_is_one(effect, answers, exhausted):
    """R11.7, R11.8"""
    x = spirit("X", f"when this is summoned: {effect}")
    story = Story(Side(hand=[x], reserve=2), Side(field=[spirit("Y")])).play("X", *answers)
    assert (story.b.field, story["Y"].exhausted, story.a.reserve) == (["Y"], exhausted, 1)
