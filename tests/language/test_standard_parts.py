"""The parts of the language that came with the cards of Standard (R15)."""

import pytest
from story import A, B, Side, Story, magic, nexus, spirit

IDLE = Side(spent=1, soul="spent")


def main(effect, **facts):
    return magic("M", f"main: {effect}", **facts)


@pytest.mark.parametrize(
    ("move", "answers", "cores", "soul"),
    [
        ("1 core from 1 spirit to the trash", [B.moves_soul], 2, "spent"),
        ("1 core from 1 spirit to the trash", [B.holds_soul], 2, "Y"),
        ("all plain cores from 1 spirit to the trash", [], 1, "Y"),
        ("the soul core from 1 spirit to the reserve", [], 2, "reserve"),
        ("2 cores from 1 spirit to the void", [], 1, "Y"),
    ],
)
def test_r15_2_r15_3_which_cores_move(move, answers, cores, soul):
    story = Story(
        Side(hand=[main(f"move {move}")], spent=1, soul="spent"),
        Side(field=[spirit("Y", cores=3)], soul="Y"),
    )
    assert (story.use("M", *answers)["Y"].cores, story.b.soul) == (cores, soul)


@pytest.mark.parametrize(
    ("words", "found"),
    [("spirits with the soul core", ["X"]), ("true-released spirits", ["X", "Z"])],
)
def test_r15_6_true_release_by_the_soul_core_or_by_cores(words, found):
    facts = {"levels": {1: 1000, 4: 5000}, "true_release": [2]}
    field = [spirit("X", **facts), spirit("Z", cores=4, **facts), spirit("W", **facts)]
    story = Story(Side(field=field, hand=[main(f"return all {words} to hand")], soul="X"), IDLE)
    assert (story["X"].bp, story.use("M").a.hand) == (5000, found)


def test_r15_7_r15_8_legacy_banishes_ex_symbols_for_a_reduction():
    trash = [spirit("Red", ex_symbols="red"), spirit("Blue", ex_symbols="blue"), spirit("Plain")]
    hand = [spirit("X", "legacy", cost=3, marks="red red")]
    hand += [main("draw (total ex symbols of cards in your trash)")]
    story = Story(Side(hand=hand, trash=trash, reserve=4)).play("X", A.picks("Red", among="Red"))
    assert (story.a.spent, story.a.trash) == (2, ["Blue", "Plain"])
    assert story.use("M").a.hand == ["Filler"]


def test_r15_9_soul_magic_needs_a_symbol_of_its_colour():
    def holding(color):
        m = magic("M", "soul magic red", "main: draw 1", cost=5)
        return Story(
            Side(field=[nexus("N", color=color)], hand=[m], reserve=1, soul="reserve"), IDLE
        )

    assert holding("blue").moves == ["pass"]
    story = holding("red").use("M")
    assert (story.a.hand, story.a.spent, story.a.soul) == (["Filler"], 1, "spent")


def test_r15_10_heavy_exhaustion_takes_two_refreshes():
    m = main("heavily exhaust 1 opposing spirit; draw (number of heavily exhausted spirits)")
    story = Story(Side(field=[spirit("X", exhausted=True)], hand=[m]), Side(field=[spirit("Y")]))
    assert story.use("M").a.hand == ["Filler"]
    assert [story.end_turn()["Y"].exhausted for _ in range(3)] == [True, True, False]


def test_r15_12_an_unstacked_ability_works_for_one_copy():
    n = nexus("N", "unstacked all spirits get +1 bp", "unstacked when a spirit attacks: draw 1")
    story = Story(Side(field=[n, n, spirit("X")])).battle("X", A.resolves("N"))
    assert (story["X"].bp, story.a.hand) == (1001, ["Filler"])


@pytest.mark.parametrize("label", ["shamanism", "current", "amplify", "magirrate"])
def test_r15_13_a_label_can_be_asked_for(label):
    field = [spirit("X", f"{label} when this attacks: draw 1"), spirit("Z", "clash")]
    story = Story(Side(field=field, hand=[main(f"return all spirits with {label} to hand")]))
    assert story.use("M").a.hand == ["X"]


@pytest.mark.parametrize(
    ("blocker", "bonus", "milled"), [(None, 0, 5), (None, 1, 6), ("Weak", 0, 3), ("Strong", 0, 5)]
)
def test_rumble_mills_less_the_cost_of_a_fallen_blocker(blocker, bonus, milled):
    x = spirit("X", "rumble 5", f"this gets +{bonus} rumble and cannot be destroyed", bp=2000)
    foes = [spirit("Weak", cost=2), spirit("Strong", cost=2, bp=3000)]
    story = Story(Side(field=[x]), Side(field=foes)).battle("X", blocker=blocker)
    assert story.b.trash.count("Filler") == milled


@pytest.mark.parametrize("keyword", ["rumble", "windstorm"])
def test_the_number_of_a_keyword_can_be_read(keyword):
    x = spirit("X", f"{keyword} 3", f"main: draw ({keyword} number of this)")
    assert len(Story(Side(field=[x])).use("X").a.hand) == 3
