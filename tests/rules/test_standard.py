"""Section 15, beyond the parts that tests/language/test_standard_parts.py covers."""

import pytest
from story import A, B, Side, Story, magic, nexus, refused, spirit

from bscli.decks.formats import load_format
from bscli.decks.switches import Switches

SECOND_MAIN = Switches(second_main_step=True)
WAITING = Switches(waiting_state=True)
IDLE = Side(spent=1, soul="spent")
PAUSE = magic("Pause", "main: draw 0")  # a move to make, so that a main step is not skipped
RELEASED = {"levels": {1: 1000, 4: 5000}, "true_release": [2]}


def main(effect, **facts):
    return magic("M", f"main: {effect}", **facts)


def opening(name, *answers):
    side = Side(deck=[spirit(f"C{n}") for n in range(20)], reserve=4)
    return Story(side, side, turn=0, switches=load_format(name).switches, answers=answers)


@pytest.mark.parametrize("name", ["standard", "eternal"])
def test_r15_1_one_of_the_four_opening_cores_is_the_soul_core(name):
    story = opening(name, A.keeps_hand, B.keeps_hand)
    assert [(s.life, s.reserve, s.soul) for s in (story.a, story.b)] == [(5, 4, "reserve")] * 2


def test_r15_1_r15_4_the_classic_game_has_no_soul_core_and_no_mulligan():
    story = opening("classic")
    assert (story.a.reserve, story.a.soul, story.questions) == (4, None, [])


def test_r15_1_the_soul_core_pays_and_comes_back_with_the_others():
    story = Story(Side(hand=[main("draw 0", cost=2), PAUSE], reserve=2, soul="reserve"), IDLE)
    assert (story.use("M").a.spent, story.a.soul) == (2, "spent")
    story.end_turn().end_turn()
    assert (story.turn, story.a.reserve, story.a.soul) == (5, 3, "reserve")


def test_r15_1_the_soul_core_alone_keeps_a_spirit_and_returns_when_it_leaves():
    story = Story(
        Side(hand=[spirit("X"), main("destroy 1 spirit")], reserve=1, soul="reserve"), IDLE
    )
    assert story.play("X").a.soul == "X"
    assert (story.use("M").a.reserve, story.a.soul) == (1, "reserve")


@pytest.mark.parametrize(("reserve", "life"), [(3, 7), (2, 6)])
def test_r15_2_the_soul_core_never_becomes_life(reserve, life):
    m = main("move 2 cores from your reserve to your life")
    story = Story(Side(hand=[m], reserve=reserve, soul="reserve"), IDLE).use("M")
    assert (story.a.life, story.a.reserve, story.a.soul) == (life, 1, "reserve")


def test_r15_2_a_spirit_with_only_the_soul_core_has_no_plain_core_to_lose():
    m = main("move 1 plain core from all spirits to the trash")
    story = Story(
        Side(hand=[m], spent=1, soul="spent"), Side(field=[spirit("Y"), spirit("Z")], soul="Y")
    )
    assert (story.use("M").b.field, story.b.soul) == (["Y"], "Y")


def test_r15_2_the_soul_core_is_saved_when_a_cards_cores_go_to_the_void():
    y = spirit("Y", "this leaves its cores to the void", cores=3)
    story = Story(
        Side(hand=[main("destroy 1 spirit")], spent=1, soul="spent"), Side(field=[y], soul="Y")
    )
    assert (story.use("M").b.reserve, story.b.soul) == (1, "reserve")


@pytest.mark.parametrize(("answer", "soul"), [(A.moves_soul, "spent"), (A.holds_soul, "reserve")])
def test_r15_3_the_owner_decides_whether_the_soul_core_pays(answer, soul):
    story = Story(Side(hand=[main("draw 0", cost=1)], reserve=2, soul="reserve"), IDLE)
    assert story.use("M", answer).a.soul == soul


def test_r15_3_r15_6_trading_for_the_soul_core_changes_the_level_and_depletes_nothing():
    story = Story(Side(field=[spirit("X", **RELEASED)], reserve=1, soul="reserve"), IDLE)
    assert (story.arrange({}, soul="X")["X"].level, story["X"].cores) == (2, 1)
    assert (story.arrange({}, soul="reserve")["X"].level, story.a.soul) == (1, "reserve")


def test_r15_3_a_spent_soul_core_cannot_be_traded_for():
    story = Story(Side(field=[spirit("X")], reserve=1, spent=1, soul="spent"), IDLE)
    with refused():
        story.arrange({}, soul="X")


def test_r15_4_each_player_may_redraw_once_the_first_player_first():
    story = opening("standard", A.redraws, B.keeps_hand)
    dealt, redrawn = story.questions
    assert dealt.a.hand == dealt.b.hand == story.b.hand == ["C0", "C1", "C2", "C3"]
    assert len(redrawn.a.hand) == 4
    assert set(redrawn.a.hand) != set(dealt.a.hand)
    assert sorted(redrawn.a.hand + redrawn.a.deck) == sorted(dealt.a.hand + dealt.a.deck)


def test_r15_4_the_hand_is_shuffled_in_before_the_draw():
    def redrawn(seed):
        side = Side(deck=[spirit("Dealt")] * 4, deck_size=8, reserve=4)
        answers = [A.redraws, B.keeps_hand]
        story = Story(
            side, side, turn=0, seed=seed, switches=Switches(mulligan=True), answers=answers
        )
        return story.questions[1].a.hand

    assert any("Dealt" in redrawn(seed) for seed in range(3))


@pytest.mark.parametrize(("name", "second"), [("standard", ["B main step"]), ("eternal", [])])
def test_r15_5_the_second_main_step_follows_the_attack_step_from_turn_2(name, second):
    story = opening(name, A.keeps_hand, B.keeps_hand).end_turn().end_turn()
    steps = [line for line in story.log if line.endswith(("main step", "attack step", "end step"))]
    expected = ["A main step", "A end step", "B main step", "B attack step", *second, "B end step"]
    assert steps[: len(expected)] == expected


def test_r15_5_it_is_a_main_step_for_every_purpose_and_refreshes_nothing():
    n = nexus("N", "at your main step: draw 1", "during your main step: all your spirits get +1 bp")
    story = Story(
        Side(field=[n, spirit("X")], hand=[spirit("Z"), PAUSE], reserve=1), switches=SECOND_MAIN
    )
    story.battle("X")
    assert (story.decision, story["X"].bp, story["X"].exhausted) == ("A main", 1001, True)
    assert story.play("Z").a.hand == ["Pause", "Filler"]
    assert (story.passes().step, story.log.count("A attack step")) == ("end", 1)


def test_r15_5_a_limit_a_turn_spans_both_main_steps():
    x = spirit("X", "main: once a turn, draw 1")
    story = Story(Side(field=[x], hand=[PAUSE]), switches=SECOND_MAIN).use("X").battle("X")
    assert (story.decision, "use X main" in story.moves) == ("A main", False)


def test_r15_5_it_follows_an_attack_step_that_an_effect_ends():
    x = spirit("X", "when this attacks: end the attack step")
    story = Story(Side(field=[x, spirit("Z")], hand=[PAUSE]), switches=SECOND_MAIN)
    assert story.battle("X").decision == "A main"


def test_r15_6_the_soul_core_gives_no_level_that_is_not_marked():
    story = Story(Side(field=[spirit("X", levels={1: 1000, 4: 5000})], soul="X"), IDLE)
    assert story["X"].level == 1


def test_r15_7_an_ex_symbol_is_one_ordinary_symbol_on_the_field():
    hand = [spirit("Z", cost=3, marks="red red")]
    story = Story(Side(field=[spirit("X", ex_symbols="red")], hand=hand))
    assert (story.due("Z"), story.battle("X").b.life) == (2, 4)


EX = [spirit("E", ex_symbols="red"), magic("F", "main: draw 1", ex_symbols="red")]
HEIR = spirit("X", "legacy", cost=3, marks="red red", ex_symbols="red")


def test_r15_8_the_marks_cap_field_and_ex_symbols_together():
    story = Story(Side(field=[nexus("N")], hand=[HEIR], trash=EX, reserve=4))
    story.play("X", A.picks("F", among="E F"))
    assert (story.a.spent, story.a.trash) == (1, ["E"])


def test_r15_8_banishing_is_optional():
    story = Story(Side(hand=[HEIR], trash=EX, reserve=4)).play("X", A.picks(None))
    assert (story.a.spent, story.a.trash) == (3, ["E", "F"])


@pytest.mark.parametrize(("trash", "offered"), [(EX, True), (EX[:1], False)])
def test_r15_8_a_play_that_only_legacy_can_pay_for(trash, offered):
    assert ("play X" in Story(Side(hand=[HEIR], trash=trash, reserve=2)).moves) == offered


def test_r15_8_a_summon_by_an_effect_uses_legacy_but_not_the_cards_own_symbol():
    m = main("summon 1 spirit card in your trash with legacy")
    story = Story(Side(hand=[m], trash=[HEIR, EX[0]], reserve=4)).use("M", A.picks("E", among="E"))
    assert (story.a.field, story.a.spent, story.a.trash) == (["X"], 2, ["M"])


SOUL_MAGIC = magic("M", "soul magic red", "main: draw 1", cost=2)


def test_r15_9_the_soul_core_may_come_off_the_spirit_that_gave_the_symbol():
    story = Story(Side(field=[spirit("X")], hand=[SOUL_MAGIC], soul="X"), IDLE).use("M")
    assert (story.a.hand, story.a.field, story.a.soul) == (["Filler"], [], "spent")


def test_r15_9_with_the_soul_core_spent_the_cost_is_paid_as_usual():
    side = Side(field=[nexus("N")], hand=[SOUL_MAGIC], reserve=2, spent=1, soul="spent")
    assert Story(side, IDLE).use("M").a.spent == 3


def test_r15_10_an_effect_refreshes_a_heavily_exhausted_spirit_only_halfway():
    hand = [main("heavily exhaust 1 spirit"), *[magic("R", "main: refresh 1 spirit")] * 2]
    story = Story(Side(field=[spirit("X", exhausted=True)], hand=hand)).use("M")
    assert [story.use("R")["X"].exhausted for _ in range(2)] == [True, False]


def test_r15_11_an_invoke_needs_its_whole_price():
    x = spirit("X", "main: by discarding 2 cards in your hand, draw 1")
    assert "use X main" not in Story(Side(field=[x], hand=[PAUSE])).moves


def test_r15_11_a_flash_that_names_no_step_works_in_the_main_step_and_in_battle():
    story = Story(Side(field=[spirit("X", "main/flash: draw 1")]))
    assert story.use("X").attack("X").use("X").a.hand == ["Filler"] * 2


def test_r15_12_once_a_battle_comes_back_in_the_next_battle():
    x = spirit("X", "flash: once a battle, draw 1")
    story = Story(Side(field=[x, spirit("Z")])).attack("X").use("X")
    assert story.decision == "A attack"
    assert story.attack("Z").use("X").a.hand == ["Filler"] * 2


def test_r15_12_copies_that_cannot_stack_keep_a_limit_each():
    n = nexus("N", "unstacked when your spirit attacks: once a turn, draw 1")
    story = Story(Side(field=[n, n, spirit("X"), spirit("Y"), spirit("Z")]))
    assert len(story.battle("X", A.resolves("N")).a.hand) == 1
    assert len(story.battle("Y", A.resolves("N")).a.hand) == 2
    assert len(story.battle("Z", A.resolves("N")).a.hand) == 2


def test_r15_13_a_label_counts_only_at_its_levels():
    def holder(name, cores):
        return spirit(name, "lv2 current flash: draw 1", levels={1: 1000, 2: 2000}, cores=cores)

    field = [holder("X", 1), holder("Z", 2)]
    story = Story(Side(field=field, hand=[main("return all spirits with current to hand")]))
    assert story.use("M").a.hand == ["Z"]


COUNTING = "draw (number of your exhausted spirits)"
TIRED = spirit("Tired", exhausted=True)


@pytest.mark.parametrize(("switches", "drawn"), [(WAITING, ["Filler"]), (Switches(), [])])
@pytest.mark.parametrize(
    ("card", "play", "reserve"),
    [
        (spirit("X", f"when this is summoned: {COUNTING}", cost=1), Story.play, 1),
        (nexus("X", f"when this is deployed: {COUNTING}", cost=1), Story.play, 0),
        (magic("X", f"main: {COUNTING}", cost=1), Story.use, 0),
    ],
)
def test_r15_14_a_spirit_depleted_by_the_payment_is_still_counted(
    card, play, reserve, switches, drawn
):
    story = Story(Side(field=[TIRED], hand=[card], reserve=reserve), switches=switches)
    play(story, "X", A.pays_from("Tired"))
    assert (story.a.hand, story.a.trash[0]) == (drawn, "Tired")


def test_r15_14_so_is_one_that_gave_the_newcomer_its_core():
    x = spirit("X", f"when this is summoned: {COUNTING}")
    story = Story(Side(field=[TIRED], hand=[x]), switches=WAITING)
    assert story.play("X", A.takes_from("Tired")).a.hand == ["Filler"]


def test_r15_14_it_cannot_be_picked():
    x = spirit("X", "when this is summoned: return 1 of your other spirits to hand")
    story = Story(Side(field=[TIRED], hand=[x]), switches=WAITING).play("X", A.takes_from("Tired"))
    assert (story.a.hand, story.a.trash) == ([], ["Tired"])


def test_r15_14_the_next_play_no_longer_counts_it():
    story = Story(Side(field=[TIRED], hand=[spirit("X"), main(COUNTING)]), switches=WAITING)
    assert story.play("X", A.takes_from("Tired")).use("M").a.hand == []


def test_r15_14_so_is_one_depleted_by_the_price_of_an_ability():
    x = spirit("X", f"main: by paying 1, {COUNTING}")
    story = Story(Side(field=[x, TIRED]), switches=WAITING).use("X", A.pays_from("Tired"))
    assert story.log.count("A draws") == 1


def test_r15_14_an_opposing_destroyed_spirit_cannot_be_picked():
    twice = main("destroy 1 opposing spirit; move 1 core from 1 opposing spirit to the trash")
    foes = Side(field=[spirit("Y"), spirit("Z", cores=2)])
    story = Story(Side(hand=[twice]), foes, switches=WAITING).use("M", A.picks("Y"))
    assert story["Z"].cores == 1


def test_r15_14_an_amount_kept_up_to_date_does_not_go_on_counting_it():
    x = main(
        "this turn, all your spirits get +(1000 x number of your spirits, kept up to date) bp",
        cost=1,
    )
    side = Side(field=[TIRED, spirit("Y", bp=1000)], hand=[x])
    assert Story(side, switches=WAITING).use("M", A.pays_from("Tired"))["Y"].bp == 2000
