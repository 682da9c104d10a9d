"""Rules 2 to 9, where the worked scenarios leave off."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, refused, spirit

from bscli import load_deck
from bscli.engine.model.witness import Witness
from bscli.simulation.match import Table, new_match

STEPS = ["start", "core", "draw", "refresh", "main", "attack", "end"]
MOURNED = "when this is destroyed: draw 1"


def main(effect, name="M", **facts):
    return magic(name, f"main: {effect}", **facts)


def test_r2_1_to_r2_3_either_player_starts_from_the_same_deal():
    table = Table(new_match(*map(load_deck, ("sd03", "sd07a")), ("greedy", "greedy"), 1))
    games = [table.deal(number, Witness()) for number in (0, 1)]
    assert [game.active.side for game in games] == [0, 1]
    openings = [[[p.blueprint for p in who.hand[:4]] for who in game.players] for game in games]
    assert openings[0] == openings[1]
    for game in games:
        second = game.defender
        assert (second.life.cores, second.reserve.cores, second.spent.cores) == (5, 4, 0)
        assert (len(second.hand), second.field, second.trash, second.burst) == (4, [], [], None)


def test_r3_2_r3_3_r5_8_nothing_has_a_ceiling_and_nobody_discards():
    gifts = "move 90 cores from the void to your life; move 90 cores from the void to your reserve"
    story = Story(Side(field=[spirit("Y")] * 30, hand=[main(f"{gifts}; draw 15"), spirit("X")]))
    story.use("M").play("X").end_turn()
    assert (story.a.life, story.a.reserve, len(story.a.hand), len(story.a.field)) == (
        95,
        89,
        15,
        31,
    )


def test_r3_4_cores_sent_to_the_void_are_gone():
    story = Story(Side(hand=[main("move 2 cores from your reserve to the void")], reserve=3))
    assert story.use("M").end_turn().end_turn().a.reserve == 2


def test_r3_5_an_exhausted_spirit_keeps_its_effects_and_can_do_nothing():
    tired = spirit(
        "T", "all your spirits get +1000 bp", "main: by exhausting this, draw 1", exhausted=True
    )
    story = Story(Side(field=[tired, spirit("X")]), Side(field=[spirit("Y", exhausted=True)]))
    assert (story["X"].bp, story.moves) == (2000, ["pass"])
    assert story.passes().moves == ["pass", "attack X"]
    assert story.attack("X").b.life == 4


def test_r3_6_r6_4_a_set_burst_is_not_on_the_field():
    p = spirit("P", "burst after your life drops: summon this", "all your spirits get +1000 bp")
    hand = [spirit("X", cost=1, marks="red"), main("destroy all your spirits")]
    story = Story(Side(field=[spirit("Y", color="blue")], burst=p, hand=hand))
    assert (story.due("X"), story["Y"].bp) == (1, 1000)
    assert (story.use("M").a.field, story.a.burst) == ([], "P")


def test_r3_7_a_card_that_comes_back_remembers_nothing():
    x = spirit("X", "main: once a turn, this turn, this gets +2000 bp")
    story = Story(Side(field=[x], hand=[main("return 1 spirit to hand")])).use("X")
    assert (story["X"].bp, "use X main" in story.moves) == (3000, False)
    story.use("M").play("X")
    assert (story["X"].bp, "use X main" in story.moves) == (1000, True)


def test_r4_1_the_rest_of_a_lethal_effect_and_its_triggers_never_happen():
    healer = nexus("N", "when your life drops: move 1 core from the void to your life")
    blow = main("move 1 core from opposing life to the reserve; draw 1")
    story = Story(Side(hand=[blow]), Side(field=[healer], life=1)).use("M")
    assert (story.winner, story.ending, story.b.life, story.a.hand) == ("A", "life", 0, [])


def test_r4_2_a_deck_that_runs_out_in_the_start_step_loses():
    story = Story(Side(), Side(field=[nexus("N", "at your start step: draw 1")], deck_size=1))
    assert (story.end_turn().winner, story.ending, story.step) == ("A", "deck", "start")


def test_r4_2_r5_2_start_step_effects_come_too_late_to_refill_a_deck():
    refill = nexus("N", "at your start step: return this to the deck top")
    assert Story(Side(), Side(field=[refill], deck_size=0)).end_turn().winner == "A"


def test_r4_2_a_deck_that_is_empty_for_a_moment_of_the_start_step_loses():
    churn = nexus("N", "at your start step: draw 1; return 1 card in your hand to the deck top")
    assert Story(Side(), Side(field=[churn], deck_size=1)).end_turn().winner == "A"


def test_r4_3_drawing_the_last_card_in_the_draw_step_is_safe():
    story = Story(Side(), Side(deck_size=1)).end_turn()
    assert (story.b.deck, story.decision) == ([], "B main")


def test_r4_4_losing_together_is_a_draw():
    both = "move 1 core from your life to the void, also move 1 core from opposing life to the void"
    story = Story(Side(hand=[main(both)], life=1), Side(life=1)).use("M")
    assert (story.ending, story.winner) == ("draw", None)


def test_r4_5_a_game_that_cannot_end_stops_unfinished():
    recycle = nexus("N", "at your end step: return all cards in your hand to the deck bottom")
    story = Story(Side(field=[recycle], deck_size=2), Side(field=[recycle], deck_size=2))
    for _ in range(story.game.turn_limit):
        story.end_turn()
    assert (story.ending, story.winner, story.turn) == ("limit", None, story.game.turn_limit)


@pytest.mark.parametrize("step", STEPS)
def test_r5_1_r5_9_every_step_fires_except_two_on_the_first_turn(step):
    marker = spirit("N", f"in your hand at any {step} step: move 1 core from the void to your life")
    story = Story(Side(hand=[marker]), turn=0).passes()
    story.end_turn().passes().end_turn()
    expected = [f"A {s} step" for s in STEPS if s not in ("core", "attack")]
    assert [line for line in story.log if "step" in line][:12] == expected + [
        f"B {s} step" for s in STEPS
    ]
    first_two_turns = story.log[: story.log.index("A start step", story.log.index("B start step"))]
    assert first_two_turns.count("N resolves") == (1 if step in ("core", "attack") else 2)


def test_r5_4_the_draw_step_is_not_an_effect():
    watcher = nexus("N", "when the opposing hand grows: draw 1")
    story = Story(Side(field=[watcher]), Side(hand=[main("draw 1")])).end_turn()
    assert story.a.hand == []
    assert story.use("M").a.hand == ["Filler"]


def test_r5_5_nexuses_refresh_too():
    story = Story(Side(), Side(field=[nexus("N", exhausted=True)])).end_turn()
    assert not story["N"].exhausted


def test_r5_6_the_other_player_has_no_say_in_a_main_step():
    story = Story(
        Side(hand=[spirit("X")], reserve=1),
        Side(
            field=[nexus("N", "when an opposing spirit is summoned: draw 1")],
            hand=[magic("M", "flash: draw 1")],
        ),
    )
    assert (story.play("X").decision, story.b.hand) == ("A main", ["M", "Filler"])
    with refused():
        story.use("M")


def test_r5_7_r10_1_the_attack_step_offers_attacks_and_nothing_else():
    hand = [spirit("Z"), magic("M", "flash: draw 1")]
    story = Story(Side(field=[spirit("X"), spirit("Y"), nexus("N")], hand=hand, reserve=1))
    assert story.passes().moves == ["pass", "attack X", "attack Y"]
    assert story.battle("X").moves == ["pass", "attack Y"]
    assert story.passes().step == "end"


def test_r5_8_this_turn_still_holds_in_the_end_step():
    x = spirit("X", "at your end step, if bp of this >= 3000: draw 1")
    story = Story(Side(field=[x], hand=[main("this turn, 1 spirit gets +2000 bp")]))
    story.use("M").end_turn()
    assert (story.a.hand, story["X"].bp) == (["Filler"], 1000)


def test_r6_1_reduction_stops_at_zero():
    x = spirit("X", cost=1, marks="red red red")
    story = Story(Side(field=[nexus("N")] * 3, hand=[x], reserve=1)).play("X")
    assert (story.a.reserve, story.a.spent) == (0, 0)


def test_r6_2_r6_3_r6_7_the_same_gems_serve_every_card_of_every_type():
    price = {"cost": 3, "marks": "red white", "color": "blue"}
    hand = [spirit("S", **price), nexus("N", **price), main("draw 1", **price), brave("V", **price)]
    pair = spirit("H", brave=brave("W", color="white"))
    story = Story(Side(field=[pair], hand=hand, reserve=12))
    assert story.play("V").play("S").play("N").use("M").a.spent == 4


@pytest.mark.parametrize(
    ("others", "due"), [([], 3), ([nexus("R")], 2), ([nexus("B", color="blue")], 2)]
)
def test_r6_6_a_gem_of_two_colours_fills_the_one_mark_that_helps(others, due):
    y = spirit("Y", "this also supplies red", color="blue")
    x = spirit("X", cost=4, marks="red blue")
    assert Story(Side(field=[y, *others], hand=[x])).due("X") == due


def test_r6_8_cost_changes_come_before_gems_and_surcharges_after():
    rules = nexus("N", "all cards in your hand get -2 cost and get +1 surcharge", symbols="red red")
    x = spirit("X", cost=3, marks="red red")
    assert Story(Side(field=[rules], hand=[x])).due("X") == 1


def test_r6_8_a_free_summon_still_owes_a_surcharge():
    tax = nexus("N", "all spirit cards in opposing hand get +2 surcharge")
    hand = [main("summon 1 spirit card in your hand for free"), spirit("X", cost=9)]
    story = Story(Side(hand=hand, reserve=3), Side(field=[tax])).use("M")
    assert (story.a.field, story.a.spent) == (["X"], 2)


def test_r6_9_a_reduced_card_keeps_its_cost():
    x = spirit("X", cost=3, marks="red")
    toll = nexus("N", "when an opposing spirit is summoned: draw (cost of that)")
    story = Story(Side(field=[nexus("R")], hand=[x], reserve=3), Side(field=[toll])).play("X")
    assert (story.a.spent, len(story.b.hand)) == (2, 3)


def test_r7_1_r11_3_a_newcomers_continuous_effect_is_in_force_for_its_summon_effect():
    x = spirit(
        "X",
        "when this is summoned: destroy 1 opposing spirit with bp <= 1000",
        "all opposing spirits get -1000 bp",
    )
    story = Story(Side(hand=[x], reserve=1), Side(field=[spirit("Y", bp=2000)])).play("X")
    assert story.b.trash == ["Y"]


def test_r7_3_reserve_spirits_and_nexuses_all_pay_but_life_and_trash_do_not():
    def side(cost):
        field = [spirit("Y", cores=2), nexus("N", cores=1)]
        return Side(field=field, hand=[main("draw 1", cost=cost)], reserve=1, spent=3)

    story = Story(side(3)).use("M", A.pays_from("Y", "N"))
    assert (story["Y"].cores, story["N"].cores, story.a.reserve, story.a.spent) == (1, 0, 0, 6)
    assert Story(side(5)).moves == ["pass"]


def test_r7_4_the_core_left_on_a_depleted_payer_can_stand_the_newcomer():
    story = Story(Side(field=[spirit("Y", levels={2: 1000})], hand=[spirit("X", cost=1)]))
    story.play("X", A.pays_from("Y"))
    assert (story.a.field, story.a.trash, story.a.reserve) == (["X"], ["Y"], 0)


def test_r7_5_a_spirit_can_arrive_at_any_level_on_other_spirits_cores():
    x = spirit("X", "lv2 when this is summoned: draw 1", levels={1: 1000, 3: 5000})
    story = Story(Side(field=[spirit("Y", MOURNED)], hand=[x], reserve=2))
    story.play("X", A.places(3, between=(1, 3)), A.takes_from("Y"))
    assert (story["X"].bp, story.a.trash, story.a.spent, story.a.hand) == (
        5000,
        ["Y"],
        0,
        ["Filler"],
    )


def test_r7_6_a_nexus_can_arrive_with_cores():
    story = Story(Side(hand=[nexus("N", levels=(0, 2))], reserve=2))
    assert story.play("N", A.places(2, between=(0, 2)))["N"].level == 2


@pytest.mark.parametrize(
    ("words", "abilities", "reserve", "summoned", "spent"),
    [
        ("for free", [], 1, True, 0),
        ("for free", [], 0, False, 0),
        ("for free", ["tribute cost >= 3 to the void"], 1, False, 0),
        ("", [], 3, True, 2),
        ("", [], 2, False, 0),
    ],
)
def test_r7_8_free_waives_the_cost_and_no_more(words, abilities, reserve, summoned, spent):
    call = main(f"draw 0; summon 1 spirit card in your hand {words}")
    x = spirit("X", *abilities, cost=3, marks="red")
    story = Story(Side(field=[nexus("N")], hand=[call, x], reserve=reserve)).use("M")
    assert ("X" in story.a.field, story.a.spent) == (summoned, spent)


@pytest.mark.parametrize(
    ("cores", "level", "bp"), [(2, 1, 1000), (3, 2, 2500), (4, 2, 2500), (9, 3, 3000)]
)
def test_r8_1_r8_2_level_and_effects_follow_the_cores(cores, level, bp):
    x = spirit("X", "lv2: this gets +500 bp", levels={1: 1000, 3: 2000, 5: 3000})
    story = Story(Side(field=[x], reserve=8)).arrange({"X": cores})
    assert (story["X"].level, story["X"].bp) == (level, bp)


def test_r8_3_cores_move_freely_in_the_main_step_alone():
    story = Story(Side(field=[spirit("X", cores=3), spirit("Y")])).arrange({"X": 1, "Y": 3})
    assert (story["X"].cores, story["Y"].cores) == (1, 3)
    with refused():
        story.passes().arrange({"X": 2, "Y": 2})


@pytest.mark.parametrize(
    "effect", ["move 1 core from 1 spirit to the reserve", "return 1 spirit to the deck bottom"]
)
def test_r8_6_r8_11_what_is_not_destruction_ignores_destruction_effects(effect):
    y = spirit("Y", MOURNED, "this cannot be destroyed")
    story = Story(Side(hand=[main(effect)]), Side(field=[y])).use("M")
    assert (story.b.field, story.b.hand, story.b.reserve) == ([], [], 1)


def test_r8_7_r8_8_a_marked_spirit_is_still_there_for_its_triggers():
    y = spirit(
        "Y", "when this is destroyed: may draw (number of your spirits)", "this gets +1 bp", cores=2
    )
    story = Story(Side(hand=[main("destroy 1 spirit")]), Side(field=[y])).use("M", B.accepts)
    (asked,) = story.questions
    assert (asked["Y"].cores, asked["Y"].bp, asked.b.reserve) == (2, 1001, 0)
    assert (story.b.hand, story.b.trash, story.b.reserve) == (["Filler"], ["Y"], 2)


@pytest.mark.parametrize(
    ("effect", "exhausted"),
    [
        ("exhaust this", False),
        ("refresh this", True),
        ("destroy this", False),
    ],
)
def test_r8_8_a_marked_spirit_is_past_all_that(effect, exhausted):
    y = spirit("Y", f"when this is destroyed: may {effect}", exhausted=exhausted)
    story = Story(Side(field=[y], hand=[main("destroy 1 spirit")])).use("M")
    assert (story.questions, story.a.trash) == ([], ["Y", "M"])


def test_r8_8_a_marked_spirit_takes_no_brave():
    y = spirit("Y", "when this is destroyed: choose 1 brave; combine it with this")
    story = Story(Side(field=[y, brave("V")], hand=[main('destroy 1 spirit named "Y"')])).use("M")
    assert (story.a.field, story.a.reserve) == (["V"], 1)


@pytest.mark.parametrize(("first", "drawn"), [("Y", []), ("N", ["Filler"])])
def test_r8_9_r13_5_staying_drops_what_is_still_waiting(first, drawn):
    field = [
        spirit("Y", "when this is destroyed: keep this on the field", cores=2),
        nexus("N", "when your spirit is destroyed: draw 1"),
    ]
    p = magic("P", "burst after your spirit is destroyed by the opponent: draw 5")
    story = Story(Side(hand=[main("destroy 1 spirit")]), Side(field=field, burst=p))
    story.use("M", A.resolves(first))
    assert (story["Y"].cores, story.b.hand, story.b.burst) == (2, drawn, "P")


def test_r8_9_staying_also_drops_the_winners_trigger():
    story = Story(
        Side(field=[spirit("X", "when this wins by bp: draw 1", bp=5000)]),
        Side(field=[spirit("Y", "when this is destroyed: keep this on the field")]),
    )
    assert story.battle("X", A.resolves("Y"), blocker="Y").a.hand == []


@pytest.mark.parametrize(("effect", "cards"), [("draw 1", 1), ("for each of those, draw 1", 3)])
def test_r8_10_one_event_is_one_batch(effect, cards):
    watcher = nexus("N", f"when a spirit is destroyed: {effect}")
    story = Story(
        Side(field=[watcher, spirit("X")], hand=[main("destroy all spirits")]),
        Side(field=[spirit("Y"), spirit("Z")]),
    )
    assert len(story.use("M").a.hand) == cards


def test_r8_10_a_tie_is_one_batch():
    watcher = nexus("N", "when a spirit is destroyed: draw 1")
    story = Story(Side(field=[watcher, spirit("X")]), Side(field=[spirit("Y")]))
    assert story.battle("X", blocker="Y").a.hand == ["Filler"]


def test_r8_12_a_battle_leaves_no_wound():
    story = Story(
        Side(field=[spirit("X", bp=3000), spirit("Z", bp=3000)]),
        Side(field=[spirit("Y", "this blocks without exhausting", bp=4000)]),
    )
    story.battle("X", blocker="Y").battle("Z", blocker="Y")
    assert (story.a.trash, story["Y"].bp) == (["X", "Z"], 4000)


TWO_WAYS = magic("M", "main: draw 2", "flash: draw 1", cost=1)


@pytest.mark.parametrize(("timing", "cards"), [("main", 2), ("flash", 1)])
def test_r9_1_r9_2_the_main_step_allows_either_effect_but_not_both(timing, cards):
    story = Story(Side(hand=[TWO_WAYS], reserve=2)).use("M", timing=timing)
    assert (story.a.hand, story.a.spent) == (["Filler"] * cards, 1)


def test_r9_2_a_window_allows_only_flash():
    story = Story(Side(field=[spirit("X")], hand=[TWO_WAYS]), Side(hand=[TWO_WAYS], reserve=1))
    assert story.attack("X").moves == story.passes().moves == ["pass", "use M flash"]


def test_r9_3_magic_reaches_the_trash_after_its_triggers():
    y = spirit("Y", "when this is destroyed: may draw 1")
    story = Story(Side(hand=[main("destroy 1 spirit")]), Side(field=[y])).use("M", B.accepts)
    assert (story.questions[0].a.trash, story.a.trash) == ([], ["M"])


@pytest.mark.parametrize(
    ("effect", "usable"),
    [
        ("destroy 1 opposing nexus", False),
        ("destroy 1 opposing spirit", False),
        ("destroy 1 opposing nexus; exhaust 1 opposing spirit", False),
        ("destroy 1 opposing nexus; draw 1", True),
    ],
)
def test_r9_4_magic_needs_something_to_act_on(effect, usable):
    story = Story(Side(hand=[main(effect)]), Side(field=[spirit("Y", "armor red")]))
    assert ("use M main" in story.moves) == usable
