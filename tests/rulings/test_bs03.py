"""A random sample of the official rulings on BS03, each named for its Q number."""

import pytest
from stock_stories import flash
from story import A, B, Side, Story, magic, nexus, real, spirit


def test_q1825_evasion_gained_after_the_block_comes_too_late():
    lift = magic("M", "flash: move 2 cores from the void to all your spirits")
    story = Story(Side(field=["BS03-003"], hand=[lift]), Side(field=[spirit("Y", "curse")]))
    story.attack("BS03-003").block("Y").use("M").end_battle()
    assert (story["BS03-003"].level, story.b.life, story.b.trash) == (2, 5, ["Y"])


def test_q1827_two_spirits_with_awaken_give_the_bonus_once():
    assert Story(Side(field=["BS03-004", "BS01-013", "BS01-020"]))["BS03-004"].bp == 5000


def test_q1831_a_spirit_of_equal_bp_may_be_your_own():
    side = Side(field=[real("BS03-006", level=2), spirit("X", bp=5000)])
    story = Story(side, Side(field=[spirit("Y", bp=5000)]))
    assert story.attack("BS03-006", A.accepts, A.picks("X")).a.trash == ["X"]


def test_q1845_two_cores_means_exactly_two():
    foes = [spirit("Y", bp=9000, cores=3), spirit("Z", cores=2), spirit("Q", cores=2)]
    story = Story(
        Side(field=[real("BS03-017", level=2)]), Side(field=[*foes, spirit("W", bp=9000)])
    )
    story.battle("BS03-017", A.accepts, A.picks("Z", among="Z Q"), blocker="W")
    assert "Z" in story.b.trash


def test_q1867_two_copies_add_two_cores():
    thandia = real("BS03-040", level=3)
    sisters = [spirit("U", title="Ur-Dine"), spirit("S", title="Skuldia")]
    assert Story(Side(), Side(field=[thandia, thandia, *sisters])).end_turn().b.reserve == 3
    assert Story(Side(), Side(field=[thandia, sisters[0]])).end_turn().b.reserve == 1


def test_q1871_an_attacker_that_outgrows_the_guard_takes_life():
    sides = (
        Side(field=[spirit("X", bp=3000)], hand=["BS01-133"], reserve=2),
        Side(field=["BS03-047"]),
    )
    assert Story(*sides).battle("X").b.life == 5
    assert Story(*sides).attack("X").use("BS01-133", A.picks("X")).end_battle().b.life == 4


def test_q1885_two_green_spirits_bring_one_core():
    story = Story(Side(field=["BS03-056", *[spirit("X", color="green")] * 2]))
    assert story.battle("BS03-056")["BS03-056"].cores == 2


def test_q1887_yellow_comes_on_top_of_a_spirits_own_colour():
    story = Story(Side(field=[spirit("X")], hand=["BS03-058"], reserve=4)).play("BS03-058")
    assert story["X"].colors == "red yellow"


@pytest.mark.parametrize(("abilities", "exhausted"), [((), True), (("brilliance",), False)])
def test_q1891_only_a_spirit_with_brilliance_is_refreshed(abilities, exhausted):
    side = Side(field=[real("BS03-061", level=2), spirit("X", *abilities, exhausted=True)])
    story = Story(side, Side(field=[spirit("Y", bp=9000)])).battle("BS03-061", blocker="Y")
    assert story["X"].exhausted == exhausted


@pytest.mark.parametrize(
    "effect",
    [
        "draw 1",
        "return 1 spirit card in your trash to hand",
        "return 1 of your spirits to hand",
        "reveal 1 from your deck; add them to hand",
    ],
)
def test_q1905_a_card_is_added_to_hand_from_wherever_it_comes(effect):
    field = [spirit("X")] if "spirits" in effect else []
    side = Side(field=field, hand=[magic("M", f"main: {effect}")], trash=[spirit("T")], reserve=2)
    assert Story(side, Side(field=["BS03-075"])).use("M").a.spent == 1


def test_q1907_three_cards_drawn_cost_three_cores_after_two_are_discarded():
    story = Story(
        Side(hand=["BS01-132"], deck=[spirit("X"), spirit("W")], reserve=6),
        Side(field=["BS03-075"]),
    )
    story.use("BS01-132", A.picks("X"), A.picks("W"), timing="main")
    assert (story.questions[-1].a.spent, story.a.spent) == (2, 5)


def test_q1925_the_opponent_picks_discards_down_to_three_in_their_start_step():
    story = Story(Side(field=["BS03-095"]), Side(hand=[spirit(name) for name in "VWXYZ"]))
    assert story.end_turn(B.picks("V"), B.picks("Y")).b.hand == ["W", "X", "Z", "Filler"]


def test_q1927_a_spirit_with_too_few_cores_loses_all_it_has():
    story = Story(Side(field=[real("BS03-096", level=3)]), Side(field=[spirit("Y", cores=2)]))
    assert (story.battle("BS03-096").b.trash[-1], story.b.reserve) == ("Y", 3)  # one was a life


def test_q1931_two_lives_taken_at_once_mill_once():
    story = Story(Side(field=["BS03-097"], hand=["BS03-121"], reserve=8))
    story.use("BS03-121").battle("BS03-097")
    assert (story.b.life, len(story.b.trash)) == (3, 5)


def test_q21945_a_granted_effect_leaves_a_spirit_vanilla():
    story = Story(Side(field=["BS03-102", "BS01-001"], hand=["BS02-089"], reserve=3))
    assert story.use("BS02-089").attack("BS01-001").windows[0]["BS01-001"].bp == 3000


def test_q21962_one_core_for_each_spirit_that_is_drained():
    hand = [flash("move 2 cores from all opposing spirits to opposing trash")]
    field = ["BS03-109", spirit("Y", cores=3), spirit("Z", cores=2)]
    assert Story(Side(hand=hand), Side(field=field)).use("M").b.reserve == 2


def test_q21963_two_auroras_add_two_cores():
    aurora = real("BS03-109", level=2)
    field = [aurora, aurora, spirit("Y", families=["Armed Machine"])]
    assert Story(Side(), Side(field=field)).end_turn().b.reserve == 3


def test_q21965_a_spirit_that_stays_keeps_its_cores():
    story = Story(
        Side(field=[spirit("X", bp=5000)]), Side(field=["BS03-111", spirit("Y", cores=3)])
    )
    assert (story.battle("X", blocker="Y")["Y"].cores, story.b.reserve) == (3, 0)


@pytest.mark.parametrize(("color", "usable"), [("white", True), ("red", False)])
def test_q21971_a_nexus_symbol_lets_a_magic_through_the_gate(color, usable):
    side = Side(field=[nexus("N", color=color)], hand=["BS01-144"], reserve=4)
    story = Story(Side(field=["BS03-113", spirit("X")]), side).attack("X")
    assert (story.decision == "B flash") == usable


def test_q21985_three_cards_drawn_mill_three_after_two_are_discarded():
    story = Story(
        Side(hand=["BS01-132"], deck=[spirit("X"), spirit("W")], reserve=2),
        Side(field=["BS03-116"]),
    )
    story.use("BS01-132", A.picks("X"), A.picks("W"), timing="main")
    assert story.a.trash[:5] == ["X", "W", "Filler", "Filler", "Filler"]
    assert len(story.a.deck) == 14


def test_q21987_one_demolish_brings_one_core_however_much_it_mills():
    story = Story(Side(field=[real("BS03-117", level=2), real("BS03-080", level=3)]))
    assert (len(story.battle("BS03-080").b.trash), story.a.reserve) == (3, 1)


def test_q24565_a_magic_with_no_side_named_may_destroy_your_own_spirit():
    story = Story(
        Side(field=[spirit("X")], hand=["BS03-120"], reserve=5), Side(field=[spirit("Y")])
    )
    assert story.use("BS03-120", A.picks("X")).a.trash == ["X", "BS03-120"]


def test_q24567_an_added_symbol_takes_a_second_life():
    story = Story(Side(field=[spirit("X")], hand=["BS03-121"], reserve=7))
    assert story.attack("X").use("BS03-121").end_battle().b.life == 3


def test_q24585_two_cores_go_to_life_with_no_choice_of_fewer():
    story = Story(Side(hand=["BS03-133"], reserve=11)).use("BS03-133")
    assert (story.a.life, story.a.reserve) == (7, 1)


def test_q24587_a_granted_family_comes_on_top_of_a_spirits_own():
    fan = nexus(
        "N", 'all your "Pet" spirits get +1000 bp', 'all your spirits named "Arcana" get +2000 bp'
    )
    side = Side(
        field=[fan, spirit("X", color="yellow", families=["Pet"])], hand=["BS03-134"], reserve=2
    )
    assert Story(side).use("BS03-134", timing="main")["X"].bp == 4000


@pytest.mark.parametrize(("donor", "level"), [("BS02-056", 2), ("X", 1)])
def test_q24591_a_spirit_depleted_by_the_payment_is_not_counted(donor, level):
    side = Side(field=[*["BS02-056"] * 4, spirit("X")], hand=["BS03-137"], reserve=1)
    story = Story(side, Side(field=[real("BS01-001", level=2)]))
    assert story.use("BS03-137", A.pays_from(donor), timing="main")["BS01-001"].level == level


def test_q24607_a_mill_takes_what_is_left_of_a_short_deck():
    story = Story(Side(hand=["BS03-144"], reserve=4), Side(deck_size=3)).use(
        "BS03-144", timing="main"
    )
    assert (len(story.b.trash), story.b.deck) == (3, [])


def test_q1945_a_mill_of_ten_empties_a_shorter_deck():
    story = Story(Side(hand=["BS03-X12"], reserve=9), Side(deck_size=7)).play("BS03-X12")
    assert (len(story.b.trash), story.b.deck) == (7, [])


def test_q1911_magic_used_before_the_limit_arrived_does_not_count():
    story = Story(Side(hand=["BS03-079", *[magic("M", "main: draw 1")] * 3], reserve=4))
    assert "use M main" in story.use("M").play("BS03-079").moves
    assert "use M main" not in story.use("M").moves


def test_q24571_an_added_symbol_serves_for_both_colours_of_its_spirit():
    hand = [
        "BS03-121",
        spirit("Red", cost=3, marks="red red"),
        spirit("Blue", cost=3, marks="blue blue"),
    ]
    story = Story(Side(field=["BS09-001"], hand=hand, reserve=9)).use("BS03-121")
    assert (story.due("Red"), story.due("Blue")) == (1, 1)


def test_q1916_one_core_for_each_demolish():
    field = [
        "BS03-086",
        nexus("N", color="green"),
        spirit("X", "demolish", levels={1: 1000, 2: 2000}, level=2),
    ]
    story = Story(Side(field=field)).battle("X")
    assert (len(story.b.trash), story["BS03-086"].cores) == (2, 2)


def test_q24582_the_bonus_follows_the_exhausted_spirits_bp():
    field = [spirit("X", levels={1: 2000, 2: 5000}), spirit("W")]
    story = Story(Side(field=field, hand=["BS03-131"], reserve=6))
    assert story.use("BS03-131", A.picks("X"), A.picks("W"))["W"].bp == 3000
    assert story.arrange({"X": 2})["W"].bp == 6000
