"""R14.1 to R14.19, where the worked scenarios leave off."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, refused, spirit

SPARE = magic("Spare", "flash: draw 1")  # holding it makes the engine stop in a window
TWO_LEVELS = {1: 1000, 2: 2000}


def flash(effect, name="M", **facts):
    return magic(name, f"flash: {effect}", **facts)


@pytest.mark.parametrize(("level", "milled"), [(1, 0), (2, 2)])
def test_r14_a_keyword_works_only_at_its_levels(level, milled):
    x = spirit("X", "lv2 demolish", levels=TWO_LEVELS, level=level)
    assert len(Story(Side(field=[x])).battle("X").b.trash) == milled


def test_r14_1_awaken_gathers_from_several_spirits_on_either_turn():
    field = [spirit("X", "awaken"), spirit("Y", cores=2), spirit("Z", cores=2), nexus("N", cores=2)]
    story = Story(Side(field=[spirit("Foe")]), Side(field=field)).attack("Foe")
    story.use("X", B.counts(2, between=(1, 4)), B.picks("Y", among="Y Z"), B.picks("Z"))
    assert [story[name].cores for name in "XYZN"] == [3, 1, 1, 2]


@pytest.mark.parametrize(
    "keyword",
    [
        "awaken",
        "ultra awaken",
    ],
)
def test_r14_1_r14_2_there_is_no_awakening_without_a_donor(keyword):
    story = Story(Side(field=[spirit("X", keyword), nexus("N", cores=2)], hand=[SPARE], reserve=2))
    assert story.attack("X").moves == ["pass", "use Spare flash"]


def test_r14_2_ultra_awaken_refreshes_and_counts_as_awaken():
    aura = nexus("N", "all spirits with awaken get +1000 bp")
    story = Story(Side(field=[spirit("X", "ultra awaken"), spirit("Y", cores=2), aura]))
    story.attack("X").use("X", A.counts(1))
    assert (story["X"].cores, story["X"].exhausted, story["X"].bp) == (2, False, 2000)


def test_r14_3_clash_binds_a_spirit_that_arrived_in_the_window():
    story = Story(
        Side(field=[spirit("X", "clash")]), Side(hand=[spirit("Y", "high speed")], reserve=1)
    )
    assert story.attack("X").play("Y").moves == ["block Y"]


def test_r14_4_curse_does_nothing_on_defence():
    story = Story(Side(field=[spirit("X", bp=5000)]), Side(field=[spirit("Y", "curse")]))
    assert story.battle("X", blocker="Y").a.field == ["X"]


def test_r14_4_curse_is_an_effect_and_meets_the_protection_of_its_own_moment():
    def blocked():
        y = spirit("Y", "when this is destroyed by opposing spirit effects: draw 1", bp=5000)
        ward = flash("this turn, 1 of your spirits gains armor red")
        story = Story(Side(field=[spirit("X", "curse")]), Side(field=[y], hand=[ward]))
        return story.attack("X").block("Y")

    assert blocked().end_battle().b.hand == ["M", "Filler"]
    assert blocked().use("M").b.field == ["Y"]


def test_r14_5_destructive_curse_can_win_the_game():
    story = Story(
        Side(hand=[flash("destroy 1 spirit")], life=1),
        Side(field=[spirit("Y", "destructive curse")]),
    )
    assert story.use("M", B.accepts).winner == "B"


@pytest.mark.parametrize(
    ("effect", "answers"),
    [
        ("destroy 1 spirit", [B.declines]),
        ("return 1 spirit to hand", []),
        ("move 1 core from 1 spirit to the reserve", []),
    ],
)
def test_r14_5_it_is_optional_and_answers_only_destruction(effect, answers):
    story = Story(Side(hand=[flash(effect)]), Side(field=[spirit("Y", "destructive curse")]))
    assert (story.use("M", *answers).b.field, story.a.life) == ([], 5)


def test_r14_5_it_does_not_answer_its_owners_effect():
    story = Story(Side(field=[spirit("X", "destructive curse")], hand=[flash("destroy 1 spirit")]))
    assert (story.use("M").a.field, story.b.life) == ([], 5)


@pytest.mark.parametrize(("cost", "rises"), [(2, False), (3, True), (4, True), (5, False)])
def test_r14_6_immortality_answers_the_listed_costs_in_the_opposing_attack_step(cost, rises):
    x = spirit("X", "immortality cost = 3/4")
    story = Story(
        Side(field=[spirit("Foe", bp=5000)]),
        Side(field=[spirit("Y", cost=cost)], trash=[x], reserve=1),
    )
    assert story.battle("Foe", *[B.accepts] * rises, blocker="Y").b.field == ["X"] * rises


def test_r14_6_immortality_does_not_work_from_the_hand_or_for_its_own_fall():
    x = spirit("X", "immortality cost = 0")
    story = Story(Side(field=[x], hand=[x], reserve=3), Side(field=[spirit("Y", bp=5000)]))
    assert story.battle("X", blocker="Y").a.field == []


def test_r14_7_high_speed_takes_level_cores_from_the_reserve_alone():
    story = Story(
        Side(field=[spirit("Y", cores=5)], hand=[spirit("X", "high speed", cost=1)], reserve=3)
    )
    story.attack("Y").play("X", A.places(2, between=(1, 2)))
    assert (story["X"].cores, story["Y"].cores, story.moves) == (2, 5, ["pass", "attack X"])


def test_r14_7_high_speed_with_levels_must_arrive_at_one_of_them():
    x = spirit("X", "lv2 high speed", levels=TWO_LEVELS)
    story = Story(Side(field=[spirit("Y")], hand=[x, SPARE], reserve=1)).attack("Y")
    assert "play X" not in story.moves


def test_r14_8_violent_swift_shares_out_the_spent_cores():
    x = spirit("X", "violent swift", cost=9)
    story = Story(Side(field=[spirit("Foe")]), Side(field=[nexus("N")], hand=[x], spent=5))
    assert story.attack("Foe").moves == ["pass", "play swiftly X"]
    story.play_swiftly("X", B.places(3, between=(1, 5)), B.picks("N"), B.picks(None))
    assert (story["X"].cores, story["N"].cores, story.b.reserve, story.b.spent) == (3, 1, 1, 0)


def test_r14_8_violent_swift_needs_five_and_is_not_high_speed():
    hand = [
        spirit("X", "violent swift"),
        flash("discard 1 card in your hand with high speed"),
        SPARE,
    ]
    story = Story(Side(field=[spirit("Y")], hand=hand, spent=4, reserve=5)).attack("Y")
    assert story.moves == ["pass", "use Spare flash"]


@pytest.mark.parametrize(
    ("count", "answers", "upright"), [(1, [B.picks("Z", among="Z W")], ["W"]), (3, [], [])]
)
def test_r14_9_the_defender_picks_for_windstorm(count, answers, upright):
    field = [spirit("Y", bp=5000), spirit("Z"), spirit("W"), spirit("T", exhausted=True)]
    story = Story(Side(field=[spirit("X", f"windstorm {count}")]), Side(field=field))
    story.battle("X", *answers, blocker="Y")
    assert [name for name in story.b.field if not story[name].exhausted] == upright


def test_r14_9_windstorm_needs_a_block():
    story = Story(Side(field=[spirit("X", "windstorm 1")]), Side(field=[spirit("Y")]))
    assert not story.battle("X")["Y"].exhausted


@pytest.mark.parametrize("keyword", ["armor", "heavy armor"])
@pytest.mark.parametrize("kind", [spirit, nexus, magic])
@pytest.mark.parametrize(("color", "safe"), [("white", True), ("blue red", True), ("blue", False)])
def test_r14_10_r14_11_armor_goes_by_any_colour_of_the_source(keyword, kind, color, safe):
    x = kind("X", "main: draw 1; exhaust all opposing spirits", color=color)
    story = Story(
        Side(hand=[x]) if kind is magic else Side(field=[x]),
        Side(field=[spirit("Y", f"{keyword} red/white")]),
    )
    assert story.use("X")["Y"].exhausted != safe


def test_r14_10_armor_lets_its_owners_effects_through():
    story = Story(Side(field=[spirit("X", "armor red")], hand=[flash("destroy 1 spirit")]))
    assert story.use("M").a.field == []


def test_r14_11_heavy_armor_is_not_armor():
    field = [spirit("X", "armor red"), spirit("Y", "heavy armor red")]
    story = Story(Side(field=field, hand=[flash("destroy all spirits with armor")]))
    assert story.use("M").a.field == ["Y"]


@pytest.mark.parametrize(
    ("color", "exhausted", "answers"),
    [("red", False, [B.picks(None)]), ("blue", False, []), ("red", True, [])],
)
def test_r14_12_ice_wall_is_optional_and_needs_its_colour_and_an_upright_spirit(
    color, exhausted, answers
):
    story = Story(
        Side(hand=[flash("draw 1", color=color)]),
        Side(field=[spirit("W", "ice wall red", exhausted=exhausted)]),
    )
    assert story.use("M", *answers).a.hand == ["Filler"]


@pytest.mark.parametrize(
    ("bp", "hand", "trash"), [(9000, ["New"], ["Old"]), (1000, [], ["Old", "New", "X"])]
)
def test_r14_13_brilliance_returns_your_magic_of_this_battle_if_it_survives(bp, hand, trash):
    magics = [flash("draw 0", name) for name in ("Old", "New")]
    story = Story(
        Side(field=[spirit("X", "brilliance", bp=bp)], hand=magics),
        Side(field=[spirit("Y", bp=5000)], hand=[flash("draw 0")]),
    )
    story.use("Old").attack("X").use("M").use("New").block("Y")
    assert (story.a.hand, story.a.trash, story.b.hand) == (hand, trash, [])


def test_r14_13_brilliance_does_nothing_on_defence():
    story = Story(
        Side(field=[spirit("X")]),
        Side(field=[spirit("Y", "brilliance", bp=5000)], hand=[flash("draw 0")]),
    )
    assert story.attack("X").block("Y").use("M").b.trash == ["M"]


@pytest.mark.parametrize(("answer", "cards"), [(A.accepts, 2), (A.declines, 1)])
def test_r14_14_demonic_brilliance_may_repeat_each_magic(answer, cards):
    hand = [flash("draw 1", cost=1), flash("draw 0", "Other")]
    story = Story(Side(field=[spirit("X", "demonic brilliance")], hand=hand, reserve=1))
    story.attack("X").use("M", answer).use("Other", A.declines)
    assert (story.a.hand, story.a.spent) == (["Filler"] * cards + ["M", "Other"], 1)


def test_r14_15_sacred_life_needs_a_hit():
    story = Story(Side(field=[spirit("X", "sacred life", bp=5000)]), Side(field=[spirit("Y")]))
    assert story.battle("X", blocker="Y").a.life == 5


@pytest.mark.parametrize(("level", "milled", "left"), [(1, 5, ["Y"]), (2, 10, [])])
def test_r14_17_great_demolish_destroys_if_it_turns_up_a_burst(level, milled, left):
    deck = [spirit("Plain")] * 7 + [magic("P", "burst after your life drops: draw 1")] * 2
    x = spirit("X", "great demolish", levels=TWO_LEVELS, level=level)
    story = Story(Side(field=[x]), Side(field=[spirit("Y")], deck=deck)).battle("X")
    assert (len(story.b.deck), story.b.field) == (20 - milled, left)


def test_r14_18_assault_counts_only_the_uses_taken_and_needs_an_upright_nexus():
    field = [spirit("X", "assault 2"), nexus("N1"), nexus("N2"), nexus("N3")]
    story = Story(Side(field=field, hand=[flash("refresh 1 spirit")]))
    story.attack("X", A.declines).use("M")
    story.battle("X", A.accepts, A.picks("N1")).battle("X", A.accepts, A.picks("N2", among="N2 N3"))
    assert (story.battle("X").b.life, story["N3"].exhausted) == (1, False)


@pytest.mark.parametrize(("zone", "spent"), [("trash", 3), ("void", 0)])
def test_r14_19_a_tribute_gives_up_all_its_cores(zone, spent):
    x = spirit("X", f'tribute family "Bird" to the {zone}')
    birds = [spirit(name, families=["Bird"], cores=3) for name in "YZ"]
    story = Story(Side(field=[*birds, spirit("W")], hand=[x], reserve=1))
    story.play("X", A.picks("Y", among="Y Z"))
    assert (story.a.trash, story.a.spent, story.a.reserve) == (["Y"], spent, 0)


@pytest.mark.parametrize(
    ("field", "reserve"),
    [
        ([], 9),
        ([spirit("Y", cost=2)], 9),
        ([nexus("N", cost=5)], 9),
        ([spirit("Y", cost=5, cores=9)], 0),
    ],
)
def test_r14_19_there_is_no_summon_without_a_tribute_and_a_core_apart(field, reserve):
    x = spirit("X", "tribute cost >= 5 to the void")
    with refused():
        Story(Side(field=field, hand=[x], reserve=reserve)).play("X")


def test_r14_19_a_pair_is_tributed_at_its_summed_cost_and_may_leave_its_brave():
    x = spirit("X", "tribute cost >= 5 to the void")
    pair = spirit("H", cost=2, brave=brave("V", cost=3))
    story = Story(Side(field=[pair], hand=[x], reserve=2)).play("X", A.keeps_brave)
    assert (story.a.field, story.a.trash, story.a.reserve) == (["V", "X"], ["H"], 0)
