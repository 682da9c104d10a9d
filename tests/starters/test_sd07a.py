"""A story for each card with an ability in the deck sd07a. Bal-Gunner's is with sd03."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, real, spirit

BRONZEMAIDEN, GEPARBERD, GREEDY_CORES = "BS06-016", "BS10-064", "BSC05-022"
SALAMANTLE, ONE_KENGO, DOS_MONKEY, TWIN_BLADE = "SD06-002", "SD06-003", "SD06-004", "SD06-005"
IKAZUCHI, LORD_DRAGON, SWORD = "SD06-006", "SD06-007", "SD06-011"
BURST_DRAW, BURST_CROSS, BURST_FLAME = "SD06-013", "SD06-014", "SD06-015"

IDLE_BURST = magic("P", "burst after your life rises: draw 1")
GREETER = spirit("Greeter", "when this is summoned: draw 0", bp=20000)


def test_bronzemaiden_replaces_itself():
    assert Story(Side(hand=[BRONZEMAIDEN], reserve=4)).play(BRONZEMAIDEN).a.hand == ["Filler"]


def test_geparberd_draws_then_rides_a_plain_spirit_against_the_exhausted():
    story = Story(
        Side(field=[spirit("H"), spirit("Fancy", "clash")], hand=[GEPARBERD], reserve=3),
        Side(field=[spirit("Y", bp=20000, exhausted=True), spirit("Z")]),
    )
    story.play(GEPARBERD, A.picks("H", among="H"))
    assert (story.a.hand, story["H"].brave, story["H"].bp) == (["Filler"], GEPARBERD, 3000)
    assert (story.battle("H").b.trash, story.b.life) == (["Y"], 4)


def test_greedy_cores_takes_two_cores_in_all_from_uncombined_spirits():
    foes = [spirit("Y"), spirit("Z", cores=3), spirit("H", brave=brave("V")), nexus("N", cores=1)]
    story = Story(Side(hand=[GREEDY_CORES], reserve=5), Side(field=foes))
    story.use(GREEDY_CORES, A.picks("Z", among="Y Z"), A.picks("Y"))
    assert (story.b.trash, story["Z"].cores, story.b.reserve) == (["Y"], 2, 2)


@pytest.mark.parametrize(("level", "cards"), [(1, 0), (2, 1), (3, 1)])
def test_salamantle_draws_in_attack_from_level_2(level, cards):
    story = Story(Side(field=[real(SALAMANTLE, level=level)])).battle(SALAMANTLE)
    assert len(story.a.hand) == cards


@pytest.mark.parametrize(
    ("burst", "bp", "moves"), [(None, 2000, ["pass", "block Y"]), (IDLE_BURST, 6000, ["block Y"])]
)
def test_one_kengo_gets_level_3_and_so_clash_from_a_set_burst(burst, bp, moves):
    story = Story(Side(field=[ONE_KENGO], burst=burst), Side(field=[spirit("Y")]))
    assert (story[ONE_KENGO].bp, story.attack(ONE_KENGO).moves) == (bp, moves)


@pytest.mark.parametrize(("burst", "bonus"), [(None, 0), (IDLE_BURST, 3000)])
def test_dos_monkey_lifts_uncombined_spirits_in_its_attack_step(burst, bonus):
    field = [DOS_MONKEY, spirit("X"), spirit("H", brave=brave("V"))]
    story = Story(Side(field=field, burst=burst), Side(field=[spirit("Y")]))
    assert story["X"].bp == 1000
    story.passes()
    assert [story[n].bp for n in (DOS_MONKEY, "X", "H")] == [3000 + bonus, 1000 + bonus, 1000]
    assert story.end_turn().passes()["X"].bp == 1000


@pytest.mark.parametrize(("burst", "trash"), [(None, []), (IDLE_BURST, ["Y"])])
def test_twin_blade_draws_and_with_a_burst_also_destroys(burst, trash):
    foes = [spirit("Y", bp=4000), spirit("Z", bp=5000)]
    story = Story(Side(field=[TWIN_BLADE], burst=burst), Side(field=foes)).battle(TWIN_BLADE)
    assert (story.a.hand, story.b.trash) == (["Filler"], trash)


def test_twin_blade_spends_the_burst_on_a_boost_in_its_own_attack_step():
    side = Side(field=[real(TWIN_BLADE, level=2), spirit("X")], burst=IDLE_BURST)
    story = Story(side)
    assert story.moves == ["pass"]
    story.attack("X").use(TWIN_BLADE, A.picks("X"))
    assert (story.decision, story["X"].bp, story.a.trash) == ("A attack", 6000, ["P"])
    assert Story(Side(field=[spirit("Foe")]), side).attack("Foe").decision == "B block"


def test_ikazuchi_wurm_arrives_breaking_a_brave_or_a_nexus():
    foes = [spirit("H", brave=brave("V")), brave("W"), nexus("N")]
    story = Story(Side(hand=[IKAZUCHI], reserve=7), Side(field=foes))
    story.play(IKAZUCHI, A.picks("V", among="V W N"))
    assert (story.b.trash, story.b.field) == (["V"], ["H", "W", "N"])


def test_ikazuchi_wurm_picks_its_fight_with_a_burst_set():
    foes = Side(field=[spirit("Y", exhausted=True)])
    assert Story(Side(field=[IKAZUCHI]), foes).battle(IKAZUCHI).b.life == 4
    story = Story(Side(field=[IKAZUCHI], burst=IDLE_BURST), foes).battle(IKAZUCHI, A.accepts)
    assert (story.b.life, story.b.trash) == (5, ["Y"])


@pytest.mark.parametrize(("level", "bp"), [(1, 4000), (2, 13000)])
def test_ikazuchi_wurm_attacks_with_the_strength_of_its_dragon_warriors(level, bp):
    field = [real(IKAZUCHI, level=level), TWIN_BLADE, LORD_DRAGON, spirit("X")]
    story = Story(Side(field=field), Side(field=[TWIN_BLADE])).attack(IKAZUCHI)
    assert story[IKAZUCHI].bp == bp


def test_lord_dragon_bursts_in_and_is_too_dear_to_set_itself_off():
    story = Story(Side(field=[spirit("X")]), Side(burst=LORD_DRAGON)).battle("X", B.accepts)
    assert (story.b.field, story.b.spent, story.a.trash) == ([LORD_DRAGON], 0, [])


@pytest.mark.parametrize(("cost", "trash"), [(5, ["X"]), (6, [])])
def test_lord_dragon_strikes_after_a_cheap_burst(cost, trash):
    story = Story(
        Side(field=[spirit("X", bp=9000), spirit("Z", bp=10000)]),
        Side(
            field=[LORD_DRAGON], burst=magic("P", "burst after your life drops: draw 1", cost=cost)
        ),
    )
    assert story.battle("X", B.accepts).a.trash == trash


def test_lord_dragon_discards_a_burst_to_stand_up_after_attacking_or_blocking():
    side = Side(field=[real(LORD_DRAGON, level=2)], burst=IDLE_BURST)
    story = Story(side).battle(LORD_DRAGON, A.accepts).battle(LORD_DRAGON)
    assert (story.b.life, story.a.trash) == (3, ["P"])
    story = Story(Side(field=[spirit("X")]), side).battle("X", B.accepts, blocker=LORD_DRAGON)
    assert (story[LORD_DRAGON].exhausted, story.b.trash) == (False, ["P"])


def test_two_deity_swords_draw_one_card_between_them_for_a_set_burst():
    story = Story(Side(field=[SWORD, SWORD], hand=[IDLE_BURST]), Side(field=[SWORD]))
    story.set("P", A.resolves(SWORD))
    assert (story.a.hand, story.b.hand) == (["Filler"], [])


@pytest.mark.parametrize(
    ("level", "burst", "bonus"), [(1, IDLE_BURST, 0), (2, None, 3000), (2, IDLE_BURST, 8000)]
)
def test_the_deity_sword_arms_uncombined_supreme_heroes(level, burst, bonus):
    pair = spirit("H", families=["Supreme Hero"], brave=brave("V"))
    story = Story(
        Side(field=[real(SWORD, level=level), LORD_DRAGON, pair, spirit("X")], burst=burst)
    )
    assert story[LORD_DRAGON].bp == 4000
    assert [story.passes()[LORD_DRAGON].bp, story["H"].bp, story["X"].bp] == [
        4000 + bonus,
        1000,
        1000,
    ]


def answering_a_summon_effect(burst, *answers, foes=(), **side):
    story = Story(Side(field=foes, hand=[GREETER], reserve=1), Side(burst=burst, **side))
    return story.play("Greeter", B.accepts, *answers)


def test_burst_draw_gives_two_free_and_two_for_its_cost():
    assert len(answering_a_summon_effect(BURST_DRAW).b.hand) == 2
    assert len(answering_a_summon_effect(BURST_DRAW, B.accepts, reserve=4).b.hand) == 4
    assert len(Story(Side(hand=[BURST_DRAW], reserve=4)).use(BURST_DRAW).a.hand) == 2


def test_burst_cross_destroys_one_of_each_and_then_recovers_a_burst():
    foes = [spirit("X", bp=6000), spirit("H", bp=7000, brave=brave("V")), nexus("N")]
    story = answering_a_summon_effect(
        BURST_CROSS,
        B.accepts,
        foes=[*foes, brave("Lone", bp=7000)],
        trash=[spirit("Plain"), IDLE_BURST],
        reserve=5,
    )
    assert (story.a.trash, story.b.hand, story.b.spent) == (["X", "V", "N"], ["P"], 5)


def test_burst_flame_clears_three_small_spirits_and_then_a_pair():
    field = [spirit(name, bp=4000) for name in "WXYZ"] + [spirit("H", bp=5000, brave=brave("V"))]
    story = Story(Side(field=field), Side(burst=BURST_FLAME, reserve=5))
    picks = B.picks("X", among="W X Y Z"), B.picks("Y"), B.picks("Z")
    story.battle("W", B.accepts, *picks, B.accepts, A.drops_brave)
    assert (story.a.field, story.b.spent) == (["W"], 6)
