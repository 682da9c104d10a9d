"""A story for each card with an ability in the deck sd07b."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, real, spirit

MACH_G, MIST_CURTAIN, MAPARROT, THORN_PRISON = "BS02-026", "BS04-101", "BS06-029", "BS06-100"
MONOKEROCK, RALBA, SMIDLORD, VALKYRIE = "BS08-029", "BS09-023", "BS09-035", "BS11-031"
URANUS, NANAFUSHI, SHIELD_DRAGON = "BS11-032", "BS12-053", "BS13-055"
ARMADITOKAGE, KIJI_TORIA, CIMA_CREEK = "SD06-008", "SD06-009", "SD06-010"
SHIELD, BURST_WALL, BURST_STORM = "SD06-012", "SD06-016", "SD06-017"

COLORS = ["red", "purple", "green", "white", "yellow", "blue"]
IDLE_BURST = magic("P", "burst after your life rises: draw 1")
GREETER = spirit("Greeter", "when this is summoned: draw 0")


def survives(card, kind, color="red"):
    sweep = "destroy all opposing spirits; draw 0"
    event = "is deployed" if kind is nexus else "is summoned"
    threat = kind(
        "T", f"main: {sweep}" if kind is magic else f"when this {event}: {sweep}", color=color
    )
    story = Story(Side(hand=[threat], reserve=1), Side(field=[card]))
    (story.use if kind is magic else story.play)("T")
    return bool(story.b.field)


def test_mach_g_jumps_in_to_block():
    story = Story(Side(field=[spirit("X")]), Side(hand=[MACH_G], reserve=2))
    story.attack("X").play(MACH_G).block(MACH_G)
    assert (story.a.trash, story.b.spent) == (["X"], 1)


def test_mist_curtain_disarms_one_spirit_for_the_turn():
    x = spirit("X", "when this attacks: once a turn, refresh this")
    story = Story(Side(field=[x, spirit("Z")]), Side(hand=[MIST_CURTAIN], reserve=2))
    assert story.attack("X").use(MIST_CURTAIN, B.picks("X")).battle("X").b.life == 5
    assert story.battle("Z").b.life == 4


def test_maparrot_brings_a_core_for_any_of_your_spirits():
    story = Story(Side(field=[spirit("X"), nexus("N")], hand=[MAPARROT], reserve=4))
    assert story.play(MAPARROT, A.picks(MAPARROT, among=f"X {MAPARROT}"))[MAPARROT].level == 2


def test_thorn_prison_makes_the_opponent_exhaust_two():
    story = Story(Side(hand=[THORN_PRISON], reserve=4), Side(field=[spirit(n) for n in "WYZ"]))
    story.use(THORN_PRISON, B.picks("Y"), B.picks("Z"))
    assert [story[name].exhausted for name in "WYZ"] == [False, True, True]


@pytest.mark.parametrize(
    ("card", "colors"),
    [(MONOKEROCK, ["purple", "white", "blue"]), (URANUS, ["green", "white", "yellow"])],
)
def test_the_armor_of_monokerock_and_slei_uranus(card, colors):
    assert [color for color in COLORS if survives(card, magic, color)] == colors


@pytest.mark.parametrize(
    ("level", "abilities", "life"),
    [(2, [], 5), (1, [], 4), (2, ["tribute cost >= 1 to the void"], 4)],
)
def test_monokerock_blocks_lying_down_unless_the_attacker_has_tribute(level, abilities, life):
    story = Story(
        Side(field=[spirit("X", *abilities)]),
        Side(field=[real(MONOKEROCK, level=level, exhausted=True)]),
    )
    assert story.attack("X").b.life == life
    assert story.decision == ("B block" if life == 5 else None)


@pytest.mark.parametrize(("cores", "after"), [(1, 1), (2, 3)])
def test_ralba_feeds_two_white_spirits_and_is_one_at_level_2(cores, after):
    story = Story(Side(field=[spirit("W", color="white"), spirit("R")], hand=[RALBA], reserve=5))
    story.play(RALBA, A.places(cores))
    assert [story[name].cores for name in ("W", "R", RALBA)] == [2, 1, after]


@pytest.mark.parametrize(("life", "comes"), [(5, False), (4, True)])
def test_smidlord_comes_free_when_an_attack_leaves_three_life(life, comes):
    story = Story(Side(field=[spirit("X")]), Side(hand=[SMIDLORD], life=life))
    story.battle("X", *[B.accepts] * comes)
    assert (story.b.field, story.b.spent) == ([SMIDLORD] * comes, 0)


def test_smidlord_answers_a_spirits_effect_but_not_magic():
    blow = "main: move 1 core from opposing life to the reserve"
    story = Story(
        Side(field=[spirit("X", blow)], hand=[magic("M", blow)]), Side(hand=[SMIDLORD], life=3)
    )
    assert story.use("M").b.field == []
    assert story.use("X", B.accepts).b.field == [SMIDLORD]


def test_smidlord_steadies_its_two_families_on_defence():
    field = [real(SMIDLORD, level=2), spirit("Y", families=["Hunter Beast"]), spirit("Z")]
    story = Story(Side(field=[spirit("X")]), Side(field=field))
    assert story[SMIDLORD].bp == 5000
    assert [story.passes()[SMIDLORD].bp, story["Y"].bp, story["Z"].bp] == [7000, 3000, 1000]


def test_valkyrie_mist_shrugs_off_spirits_and_magic():
    assert [survives(VALKYRIE, kind) for kind in (spirit, magic, nexus, brave)] == [
        *(True, True, False, False)
    ]


@pytest.mark.parametrize("level", [1, 2])
def test_valkyrie_mist_answers_an_attack_by_exhausting_another_spirit(level):
    story = Story(Side(field=[spirit("X"), spirit("Z")]), Side(field=[real(VALKYRIE, level=level)]))
    assert story.attack("X")["Z"].exhausted == (level == 2)


@pytest.mark.parametrize(("cost", "exhausted"), [(4, False), (5, True)])
def test_slei_uranus_bounces_once_a_turn_and_stands_up_after_a_cheap_spirit(cost, exhausted):
    story = Story(
        Side(field=[real(URANUS, level=2)] * 2), Side(field=[spirit("Y", cost=cost), spirit("Z")])
    )
    story.battle(URANUS, A.picks("Y"))
    assert (story.b.hand, story[URANUS].exhausted) == (["Y"], exhausted)
    assert story.battle(f"{URANUS}#2").b.field == ["Z"]


@pytest.mark.parametrize(
    ("rest", "answers", "hand"),
    [(2, [A.accepts], ["Filler"] * 3), (2, [A.declines], ["X", "X"]), (0, [], [])],
)
def test_oodsutsunanafushi_trades_a_hand_for_one_of_the_opponents_size(rest, answers, hand):
    story = Story(
        Side(hand=[NANAFUSHI, *[spirit("X")] * rest], reserve=5), Side(hand=[spirit("Y")] * 3)
    )
    assert story.play(NANAFUSHI, *answers).a.hand == hand


def test_oodsutsunanafushi_wakes_its_host_whenever_the_opponent_draws():
    story = Story(Side(field=[spirit("H", cost=3, brave=NANAFUSHI)])).battle("H")
    assert story["H"].exhausted
    assert not story.end_turn()["H"].exhausted


def test_shield_dragon_sends_a_nexus_to_the_top_of_the_deck():
    story = Story(Side(hand=[SHIELD_DRAGON], reserve=5), Side(field=[nexus("N", cores=1)]))
    assert (story.play(SHIELD_DRAGON).b.deck[0], story.b.reserve) == ("N", 1)


@pytest.mark.parametrize("color", COLORS)
def test_shield_dragon_lends_heavy_armor(color):
    threat = brave("T", "when this is summoned: exhaust all opposing spirits", color=color)
    field = [spirit("H", cost=4, brave=SHIELD_DRAGON), SHIELD_DRAGON]
    story = Story(Side(hand=[threat], reserve=1), Side(field=field)).play("T")
    assert story["H"].exhausted == (color not in ("green", "white", "yellow"))
    assert story[SHIELD_DRAGON].exhausted


def test_armaditokage_is_red_as_well_and_so_is_its_gem():
    story = Story(Side(field=[ARMADITOKAGE], hand=[spirit("X", cost=1, marks="red")]))
    assert (story[ARMADITOKAGE].colors, story.due("X")) == ("red white", 0)  # Q3127


@pytest.mark.parametrize(("burst", "bp"), [(None, 1000), (IDLE_BURST, 3000)])
def test_kiji_toria_guards_uncombined_spirits_in_the_opposing_turn(burst, bp):
    field = [KIJI_TORIA, spirit("Y"), spirit("H", brave=brave("V"))]
    story = Story(Side(), Side(field=field, burst=burst))
    assert (story["Y"].bp, story["H"].bp, story.end_turn()["Y"].bp) == (bp, 1000, 1000)


@pytest.mark.parametrize(
    ("level", "burst", "after"), [(2, None, BURST_WALL), (1, None, None), (2, IDLE_BURST, "P")]
)
def test_kiji_toria_fills_an_empty_burst_area_as_the_opposing_turn_starts(level, burst, after):
    story = Story(Side(field=[real(KIJI_TORIA, level=level)], hand=[BURST_WALL], burst=burst))
    assert story.end_turn(*[A.accepts] * (after == BURST_WALL)).a.burst == after


def test_cima_creek_bursts_in_after_a_summon_effect_and_grounds_cheap_spirits():
    story = Story(
        Side(field=[spirit("X", cost=2), spirit("Z", cost=3)], hand=[GREETER], reserve=1),
        Side(burst=CIMA_CREEK, reserve=1),
    )
    assert story.play("Greeter", B.accepts).passes().moves == ["pass", "attack Z"]


@pytest.mark.parametrize(("level", "free"), [(2, []), (3, [f"attack {CIMA_CREEK}", "attack X"])])
def test_cima_creek_and_its_cheap_allies_attack_only_at_level_3(level, free):
    story = Story(Side(field=[real(CIMA_CREEK, level=level), spirit("X"), spirit("Z", cost=3)]))
    assert story.passes().moves == ["pass", *free, "attack Z"]


def test_cima_creek_lets_each_attacker_take_one_life_a_turn():
    x = spirit("X", "when this attacks: once a turn, refresh this", symbols="red red", cost=3)
    story = Story(Side(field=[x, spirit("Z", cost=3)]), Side(field=[CIMA_CREEK]))
    assert [story.battle(name).b.life for name in "XXZ"] == [4, 4, 3]
    assert story.end_turn().end_turn().battle("X").b.life == 2


def test_cima_creek_counts_a_spirits_effects_towards_that_one_life():
    x = spirit("X", "when this attacks: move 1 core from opposing life to the reserve", cost=3)
    assert Story(Side(field=[x]), Side(field=[CIMA_CREEK])).battle("X").b.life == 4


def test_the_deity_shield_keeps_one_opposing_pair_from_attacking_or_blocking():
    pairs = [spirit(name, brave=brave("V")) for name in ("H1", "H2")]
    story = Story(Side(field=pairs), Side(field=[SHIELD])).passes(B.picks("H1"))
    assert story.moves == ["pass", "attack H2"]
    story = Story(Side(field=[SHIELD, spirit("X")]), Side(field=pairs))
    assert story.attack("X", A.picks("H2")).moves == ["pass", "block H1"]


@pytest.mark.parametrize(
    ("level", "burst", "left"),
    [(2, IDLE_BURST, [SHIELD, "SD06-011"]), (2, None, []), (1, IDLE_BURST, [])],
)
def test_the_deity_shield_protects_its_namesakes_while_a_burst_is_set(level, burst, left):
    story = Story(
        Side(hand=[magic("M", "main: destroy all nexuses")]),
        Side(field=[real(SHIELD, level=level), "SD06-011", nexus("N")], burst=burst),
    )
    assert story.use("M").b.field == left


@pytest.mark.parametrize(("answer", "step"), [(B.accepts, "end"), (B.declines, "attack")])
def test_burst_wall_restores_a_life_and_for_its_cost_stops_the_attacks(answer, step):
    story = Story(Side(field=[spirit("X"), spirit("Z")]), Side(burst=BURST_WALL, reserve=3))
    assert (story.battle("X", B.accepts, answer).b.life, story.step) == (5, step)


def test_burst_wall_from_the_hand_lets_the_present_attack_land():
    story = Story(Side(field=[spirit("X"), spirit("Z")]), Side(hand=[BURST_WALL], reserve=4))
    assert (story.attack("X").use(BURST_WALL).b.life, story.step) == (4, "end")


def test_burst_storm_buries_any_opposing_card_and_then_refreshes_a_spirit():
    story = Story(
        Side(field=[spirit("H", brave=brave("V")), nexus("N")], hand=[GREETER], reserve=1),
        Side(field=[spirit("Y", exhausted=True)], burst=BURST_STORM, reserve=5),
    )
    story.play("Greeter", B.accepts, B.picks("V", among="H V N Greeter"), B.accepts)
    assert (story.a.deck[-1], story["H"].brave, story["Y"].exhausted) == ("V", None, False)
