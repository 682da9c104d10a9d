"""Worked scenarios 25 to 48: braves, bursts and keywords."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, refused, spirit

GREETED = "when this is summoned: draw 1"
AFTER_LOSS = "burst after your life drops"
AFTER_DEATH = "burst after your spirit is destroyed by the opponent"


def test_s25_a_direct_brave_adds_itself_to_its_host():
    """R12.3, R12.4, R12.7, R10.7"""
    v = brave("V", GREETED, color="white", cost=3, bonus=3000)
    story = Story(Side(field=[spirit("H", cost=4, bp=4000)], hand=[v], reserve=3))
    story.play("V", A.picks("H"))
    assert (story.a.reserve, story.a.spent, story.a.hand, story.a.field) == (
        0,
        3,
        ["Filler"],
        ["H"],
    )
    pair = story["H"]
    assert (pair.cost, pair.bp, pair.cores) == (7, 7000, 1)
    assert pair.colors == pair.symbols == "red white"
    story.battle("H")
    assert (story.b.life, story.b.reserve) == (3, 2)


def test_s26_a_host_cannot_give_its_last_core_for_its_brave():
    """R12.3, R7.4, R7.7"""
    story = Story(Side(field=[spirit("H")], hand=[brave("V", cost=3)], reserve=2))
    assert story.moves == ["pass"]


def test_s27_a_pair_shares_its_cores_and_its_exhaustion():
    """R12.6, R12.8, R12.9, R8.1"""
    h = spirit("H", levels={1: 3000, 3: 5000}, cores=2)
    story = Story(Side(field=[h, brave("V", bonus=2000, exhausted=True)])).combine("V", "H")
    assert (story["H"].cores, story["H"].bp, story["H"].exhausted) == (3, 7000, True)
    story.separate("H", A.takes_from("H"))
    assert (story["H"].cores, story["H"].bp, story["H"].exhausted) == (2, 3000, True)
    assert (story["V"].cores, story["V"].exhausted) == (1, True)


def test_s28_two_pairs_trade_braves_with_no_spare_core():
    """R12.10, R12.9, R12.4"""
    field = [spirit("H1", brave=brave("V1", GREETED)), spirit("H2", brave=brave("V2", GREETED))]
    story = Story(Side(field=field)).combine("V1", "H2")
    pairs = [(story[h].brave, story[h].cores, story[h].exhausted) for h in ("H1", "H2")]
    assert (pairs, story.a.hand) == ([("V2", 1, False), ("V1", 1, False)], [])


def host_destroyed_in_mid_attack(answer):
    story = Story(
        Side(field=[spirit("H", cores=3, brave=brave("V"))]),
        Side(hand=[magic("M", "flash: destroy 1 opposing spirit")]),
    )
    return story.attack("H").use("M", answer).end_battle()


def test_s29a_a_kept_brave_carries_on_the_attack():
    """R12.11, R12.12, R12.8"""
    story = host_destroyed_in_mid_attack(A.keeps_brave)
    assert (story.a.trash, story["V"].exhausted) == (["H"], True)
    assert (story.a.reserve, story.b.life) == (2, 4)


def test_s29b_a_brave_that_is_let_go_ends_it():
    """R12.11, R10.13"""
    story = host_destroyed_in_mid_attack(A.drops_brave)
    assert (story.a.trash, story.a.reserve, story.b.life) == (["H", "V"], 3, 5)


def test_s30_a_brave_with_too_few_cores_goes_where_its_host_went():
    """R12.11, R8.11"""
    story = Story(
        Side(field=[spirit("H", brave=brave("V", levels={2: 2000}))]),
        Side(hand=[magic("M", "flash: return 1 opposing spirit to hand")]),
    )
    story.attack("H").use("M")
    assert (story.a.hand, story.a.reserve) == (["H", "V"], 1)


@pytest.mark.parametrize(("kind", "left"), [(spirit, ["Y", "Z"]), (brave, ["Z"])])
def test_s31_only_heavy_armor_stops_a_braves_summon_effect(kind, left):
    """R12.15, R14.10, R14.11"""
    x = kind("X", "when this is summoned: destroy all opposing spirits with bp <= 3000")
    story = Story(
        Side(hand=[x], reserve=1),
        Side(field=[spirit("Y", "armor red", bp=2000), spirit("Z", "heavy armor red", bp=2000)]),
    )
    assert story.play("X").b.field == left


def test_s32_a_burst_leaves_only_by_being_replaced_once_a_turn():
    """R13.1, R13.2, R13.4"""
    p, q, t = (magic(name, f"{AFTER_LOSS}: draw 1") for name in "PQT")
    story = Story(Side(burst=p, hand=[q, t, spirit("Plain", cost=9)], reserve=2))
    assert story.moves == ["pass", "set Q", "set T"]
    story.set("Q")
    assert (story.a.burst, story.a.trash, story.a.reserve, story.a.spent) == ("Q", ["P"], 2, 0)
    assert story.moves == ["pass"]


def test_s33_a_burst_spirit_stands_on_the_life_just_lost():
    """R10.7, R13.6, R13.9, R7.9"""
    story = Story(
        Side(field=[spirit("X1"), spirit("X2")]),
        Side(burst=spirit("P", f"{AFTER_LOSS}: summon this", cost=7)),
    )
    story.battle("X1", B.accepts)
    assert (story.b.life, story.b.reserve, story.b.spent, story.b.burst) == (4, 0, 0, None)
    assert story["P"].cores == 1
    assert story.attack("X2").moves == ["pass", "block P"]


@pytest.mark.parametrize(
    ("answer", "trash", "burst"), [(B.accepts, ["P"], None), (B.declines, [], "P")]
)
def test_s34_a_burst_whose_own_test_fails_is_wasted(answer, trash, burst):
    """R13.7, R13.10"""
    p = spirit("P", f"{AFTER_LOSS}: if your life <= 3, summon this")
    story = Story(Side(field=[spirit("X")]), Side(burst=p)).battle("X", answer)
    assert (story.b.field, story.b.trash, story.b.burst, story.b.reserve) == ([], trash, burst, 1)


def facing_a_death_burst(effect="draw 1"):
    return Story(
        Side(field=[spirit("X", bp=5000)], hand=[magic("M", f"main: {effect}")]),
        Side(field=[spirit("Y")], burst=magic("P", f"{AFTER_DEATH}: draw 1")),
    )


def test_s35ab_destruction_sets_off_a_burst_from_the_trash():
    """R13.5, R11.13"""
    for story in (
        facing_a_death_burst().battle("X", B.accepts, blocker="Y"),
        facing_a_death_burst("destroy 1 opposing spirit").use("M", B.accepts),
    ):
        (asked,) = story.questions
        assert (asked.b.trash, asked.b.reserve) == (["Y"], 1)


@pytest.mark.parametrize(
    "effect",
    ["move 1 core from 1 opposing spirit to the reserve", "return 1 opposing spirit to hand"],
)
def test_s35cd_depletion_and_return_do_not(effect):
    """R13.5, R8.6, R8.11"""
    story = facing_a_death_burst(effect).use("M")
    assert (story.b.field, story.b.burst) == ([], "P")


@pytest.mark.parametrize(
    ("abilities", "answers", "hand_when_offered"),
    [
        ([], [], None),
        (["when this is summoned: destroy 1 opposing nexus"], [B.accepts], []),
        (["when this is summoned: may draw 1"], [A.declines], None),
        (["when this is summoned: may draw 1"], [A.accepts, B.accepts], ["Filler"]),
    ],
)
def test_s36_a_summon_effect_counts_if_it_resolves(abilities, answers, hand_when_offered):
    """R13.5, R13.6"""
    p = magic("P", "burst after an opposing spirit/brave resolves its summon effect: draw 1")
    story = Story(Side(hand=[spirit("X", *abilities)], reserve=1), Side(burst=p))
    story.play("X", *answers)
    assert (None if story.b.burst else story.questions[-1].a.hand) == hand_when_offered


def test_s37_the_follow_up_is_paid_before_the_bursts_triggers():
    """R13.11, R11.2"""
    burst = f"{AFTER_LOSS}: destroy 1 spirit with bp <= 3000; pay for flash"
    story = Story(
        Side(field=[spirit("X", "when this is destroyed: draw 1", bp=2000)]),
        Side(burst=magic("P", burst, "flash: draw 1", cost=2), reserve=1),
    )
    story.battle("X", B.accepts, B.accepts)
    assert story.log.index("B draws") < story.log.index("A draws")
    assert (story.b.life, story.b.reserve, story.b.spent) == (4, 0, 2)
    assert (story.a.trash, story.b.trash) == (["X"], ["P"])


def test_s38_the_defenders_burst_goes_first():
    """R13.8, R13.12, R10.6, R14.12"""
    p = magic("P", f"{AFTER_DEATH}: draw 1")
    story = Story(
        Side(field=[spirit("X")], burst=p),
        Side(field=[spirit("Y"), spirit("Wall", "ice wall red")], burst=p),
    )
    story.battle("X", B.accepts, A.accepts, blocker="Y")
    first, second = story.questions
    assert (first.a.trash, first.b.trash, second.b.hand) == (["X"], ["Y"], [])
    assert story.log.index("B draws") < story.log.index("A draws")


def test_s39_awaken_draws_on_spirits_and_never_on_the_reserve():
    """R14.1, R8.1, R8.5"""
    x = spirit("X", "awaken", levels={1: 3000, 3: 6000})
    story = Story(
        Side(field=[x, spirit("Y", cores=2)], reserve=4), Side(field=[spirit("Z", bp=5000)])
    )
    story.attack("X").block("Z").use("X", A.counts(2, between=(1, 2)))
    assert (story.a.trash, story.b.trash, story.a.reserve) == (["Y"], ["Z"], 4)


@pytest.mark.parametrize(
    ("defenders", "moves"),
    [
        ([spirit("Y")], ["block Y"]),
        ([spirit("Y", exhausted=True)], None),
        ([spirit("Z", "armor red")], ["pass", "block Z"]),
        ([spirit("Y"), spirit("Z", "armor red")], ["block Y", "block Z"]),
    ],
)
def test_s40_clash_binds_whoever_it_reaches(defenders, moves):
    """R14.3, R10.17"""
    story = Story(Side(field=[spirit("X", "clash")]), Side(field=defenders)).attack("X")
    assert (story.moves if story.b.life == 5 else None) == moves


@pytest.mark.parametrize(
    ("abilities", "left", "reserve"), [([], [], 4), (["armor purple"], ["Y"], 0)]
)
def test_s41_a_curse_falls_after_its_bearer_has(abilities, left, reserve):
    """R14.4, R14.10, R10.10"""
    story = Story(
        Side(field=[spirit("X", "curse", color="purple")]),
        Side(field=[spirit("Y", *abilities, bp=9000, cores=4)]),
    )
    story.battle("X", blocker="Y")
    assert story.comparisons[0].b.field == ["Y"]
    assert (story.a.trash, story.a.reserve) == (["X"], 1)
    assert (story.b.field, story.b.reserve) == (left, reserve)


def test_s42_destructive_curse_buys_survival_with_the_opponents_life():
    """R14.5, R8.9"""
    story = Story(
        Side(field=[spirit("X", "destructive curse", cores=4)]), Side(field=[spirit("Y", bp=5000)])
    )
    story.battle("X", A.accepts, blocker="Y")
    assert (story.b.life, story.b.spent, story.b.reserve) == (4, 1, 0)
    assert (story["X"].cores, story.moves) == (4, ["pass", "attack X"])


def with_an_immortal(effect):
    return Story(
        Side(
            field=[spirit("Y", color="purple", cost=2)],
            trash=[spirit("X", "immortality cost = 2", cost=3, marks="purple")],
            hand=[magic("M", effect)],
            reserve=3,
        ),
        Side(field=[spirit("Z", bp=5000)]),
    )


def test_s43_the_fallen_spirits_gem_cheapens_an_immortal():
    """R14.6, R8.7, R8.8"""
    story = with_an_immortal("main: draw 1").battle("Y", A.accepts, blocker="Z")
    assert (story.a.field, story.a.trash, story.a.spent, story.a.reserve) == (["X"], ["Y"], 2, 1)


def test_s43_immortality_ignores_depletion_and_the_main_step():
    """R14.6, R8.6"""
    drain = with_an_immortal("flash: move 1 core from 1 of your spirits to the reserve")
    assert drain.attack("Y").use("M").a.field == []
    assert with_an_immortal("main: destroy 1 of your spirits").use("M").a.field == []


def test_s44_high_speed_cannot_touch_the_field():
    """R14.7, R10.4"""

    def attacked(reserve):
        y = spirit("Y", color="green", cores=5, exhausted=True)
        hand = [spirit("X", "high speed", cost=3, marks="green"), magic("M", "flash: draw 1")]
        story = Story(Side(field=[spirit("Z")]), Side(field=[y], hand=hand, reserve=reserve))
        return story.attack("Z")

    with refused():
        attacked(2).play("X")
    story = attacked(3).play("X").passes()
    assert (story["X"].cores, story.b.reserve, story.b.spent) == (1, 0, 2)
    assert story.moves == ["pass", "block X"]


def test_s45_ice_wall_cancels_magic_on_the_opponents_turn():
    """R14.12, R9.3"""
    draw = magic("M", "flash: draw 2", cost=3)
    wall = spirit("W", "ice wall red")
    story = Story(Side(hand=[draw], reserve=3), Side(field=[wall])).use("M", B.picks("W"))
    assert (story.a.hand, story.a.trash, story.a.reserve, story.a.spent) == ([], ["M"], 0, 3)
    assert story["W"].exhausted
    story = Story(Side(field=[spirit("X"), wall]), Side(hand=[draw], reserve=3))
    assert len(story.attack("X").use("M").b.hand) == 2


def test_s46_brilliance_returns_the_card_and_sacred_life_gives_one():
    """R14.13, R14.15"""
    x = spirit("X", "brilliance", "sacred life", symbols="red red")
    boost = magic("M", "flash: this turn, 1 spirit gets +2000 bp", cost=2)
    story = Story(Side(field=[x], hand=[boost], reserve=2)).attack("X").use("M")
    assert (story.a.life, story.b.life) == (6, 3)
    assert (story.a.hand, story.a.reserve, story.a.spent) == (["M"], 0, 2)


def test_s47_assault_gives_demolish_a_second_swing():
    """R14.18, R14.16, R10.16, R4.3"""
    x = spirit("X", "demolish", "assault 1", levels={1: 1000, 2: 2000}, level=2)
    story = Story(Side(field=[x, nexus("N1"), nexus("N2")]), Side(deck_size=3))
    story.battle("X", A.accepts, A.picks("N1"))
    assert (len(story.b.deck), story.b.life) == (1, 4)
    story.battle("X")
    assert (len(story.b.deck), story.b.life, story.ending) == (0, 3, None)
    assert [story[name].exhausted for name in ("X", "N1", "N2")] == [True, True, False]
    assert (story.end_turn().winner, story.ending) == ("A", "deck")


def test_s48_a_tribute_may_help_to_pay_but_not_to_stand():
    """R14.19, R7.1, R7.2, R8.6"""

    def summon(from_y):
        x = spirit("X", "tribute cost >= 5 to the void", cost=6, marks="red red")
        y = spirit("Y", "when this is destroyed: draw 1", cost=5, cores=4)
        return Story(Side(field=[y], hand=[x], reserve=3)).play("X", A.pays_from(*"Y" * from_y))

    story = summon(3)
    assert (story.a.trash, story.a.hand) == (["Y"], [])
    assert (story["X"].cores, story.a.reserve, story.a.spent) == (1, 0, 5)
    for from_y in (4, 2):
        with refused():
            summon(from_y)
