"""Official rulings on the cards of BS17, each named for its Q number."""

import pytest
from stock_stories import destroying_own, flash, reduction_from
from story import A, B, Side, Story, brave, magic, nexus, real, spirit


def test_q3765_a_burst_activated_without_its_event_finds_no_cost_to_mill():
    story = Story(Side(field=["BS17-006"], deck=["BS15-X06"], reserve=1), Side(deck=["BS14-107"]))
    story.battle("BS17-006", A.accepts, A.picks("BS15-X06"))
    assert (story.a.field, story.b.trash) == (["BS17-006"], [])
    assert "BS15-X06 resolves" in story.log


def test_q3779_two_lives_cost_four_cards():
    hand = [flash("move 2 cores from the void to your life"), *[spirit("X")] * 4]
    assert Story(Side(hand=hand), Side(field=[real("BS17-014", level=2)])).use("M").a.hand == []


def test_q3787_a_spirit_under_armor_cannot_be_the_one_exhausted():
    story = destroying_own("BS17-020", foes=[spirit("Y", "armor green"), spirit("Z")]).use("M")
    assert (story["Y"].exhausted, story["Z"].exhausted) == (False, True)


def test_q3791_it_refreshes_though_the_price_drops_its_level():
    story = Story(Side(field=[real("BS17-024", level=2, exhausted=True)])).end_turn(A.accepts)
    assert (story["BS17-024"].level, story["BS17-024"].exhausted) == (1, False)


def test_q3805_it_counts_itself_as_a_white_spirit():
    story = Story(Side(field=[real("BS17-032", level=2)])).battle("BS17-032")
    assert story.windows[0]["BS17-032"].bp == 5000 + 1000


def test_q3807_a_bar_on_summoning_spirits_lets_a_brave_through():
    side = Side(field=["BS17-034"], hand=[brave("V", cost=9, onto="cost >= 9")], reserve=1)
    assert Story(side, Side(field=["SD03-014"])).passes(A.accepts).a.field == ["BS17-034", "V"]


def test_q3811_a_magic_that_resolves_twice_is_used_once():
    side = Side(
        field=[real("BS17-038", level=2), real("BS17-X05", level=2)],
        hand=[flash("draw 1", color="yellow")],
    )
    story = Story(side, Side(field=[spirit("Y")])).attack("BS17-X05").use("M", A.accepts)
    assert (story.a.hand, story["BS17-038"].bp) == (["Filler"] * 2, 3000 + 2000)


@pytest.mark.parametrize(("others", "bp"), [("YZ", 7000), ("YZQ", 5000)])
def test_q3825_it_counts_itself_among_three_spirits(others, bp):
    story = Story(
        Side(field=[spirit("X")]), Side(field=[real("BS17-048", level=2), *map(spirit, others)])
    )
    assert story.passes()["BS17-048"].bp == bp


def test_q3827_the_burst_that_it_looks_at_stays_set():
    story = Story(Side(field=[real("BS17-049", level=2), nexus("N")]), Side(burst="BS14-107"))
    assert (story.end_turn(A.accepts)["N"].exhausted, story.b.burst) == (True, "BS14-107")


def test_q25069_q25071_a_barred_burst_has_no_follow_up_but_was_activated():
    burst = magic("S", "burst after your life drops: draw 1; pay for flash", "flash: draw 1")
    b = Side(field=[nexus("N", "when your burst resolves: mill 1 from your deck")], burst=burst)
    story = Story(Side(field=[spirit("X")], hand=["BS17-084"], reserve=3), b)
    story.use("BS17-084", A.counts(0)).battle("X", B.accepts)
    assert (story.b.hand, story.b.trash) == ([], ["Filler", "S"])


def test_q31058_a_protected_hand_cannot_pay_for_its_magic():
    b = Side(field=["BS14-082"], hand=[magic("M", "flash: draw 1"), spirit("Y")])
    story = Story(Side(hand=["BS17-060"], reserve=6), b).play("BS17-060").attack("BS17-060")
    assert story.use("M").b.hand == ["Y"]


def test_q3829_ten_lives_become_four():
    story = Story(Side(field=[real("BS17-051", level=2)]), Side(life=10))
    assert story.battle("BS17-051", A.accepts).b.life == 4


def test_q3830_alibaba_has_no_choice_at_three_lives():
    assert (
        Story(Side(field=[real("BS17-051", level=2)]), Side(life=3)).battle("BS17-051").b.life == 2
    )


def test_q3831_its_attack_has_then_taken_no_life():
    field = [real("BS17-051", level=2), nexus("N", "when your spirit takes life: draw 1")]
    assert Story(Side(field=field)).battle("BS17-051", A.accepts).a.hand == []


def test_q3847_the_spirits_miss_one_refresh_step_only():
    story = Story(Side(hand=["BS17-X04"], reserve=9), Side(field=[spirit("Y", exhausted=True)]))
    assert story.play("BS17-X04").end_turn()["Y"].exhausted
    assert not story.end_turn().end_turn()["Y"].exhausted


def test_q3865_sahrzad_covers_itself():
    assert Story(Side(field=[real("BS17-X06", level=2)])).battle("BS17-X06", A.accepts).b.life == 3


def test_q20191_it_may_stop_short_of_its_bp_total():
    foes = [spirit("Y", bp=3000), spirit("Z"), spirit("Q")]
    story = Story(Side(hand=["BS17-055"], reserve=6), Side(field=foes))
    assert story.play("BS17-055", A.picks("Y"), A.picks(None)).b.trash == ["Y"]


def test_q20207_a_brave_without_a_symbol_reduces_nothing():
    assert reduction_from("BS17-058", "white") == 0


def test_q20211_a_level_raised_afterwards_goes_on_top_of_level_1():
    story = Story(
        Side(hand=["BS17-059"], reserve=6),
        Side(
            field=[spirit("Y", levels={1: 1000, 2: 2000, 3: 3000}, level=3)],
            hand=["BS03-141"],
            reserve=9,
        ),
    )
    assert story.play("BS17-059")["Y"].level == 1
    assert story.attack("BS17-059").use("BS03-141", B.picks("Y"))["Y"].level == 2


def test_q22405_a_nexus_with_two_symbols_reduces_by_2():
    assert reduction_from("BS17-062", "red red red") == 2


def test_q22407_the_rest_is_paid_in_cores():
    story = Story(Side(field=["BS17-062"], hand=[spirit("G", cost=8)], reserve=7)).play("G")
    assert (story.a.spent, story["BS17-062"].exhausted) == (6, True)


def test_q22408_two_temples_serve_once_a_turn():
    story = Story(Side(field=["BS17-062"] * 2, hand=[spirit("G", cost=8)] * 2, reserve=16))
    assert story.play("G", A.picks("BS17-062")).play("G").a.spent == 14


def test_q22409_the_grail_bars_violent_swift():
    own = Side(field=[spirit("X")], hand=[spirit("S", "violent swift"), flash("draw 1")], spent=5)
    assert "play swiftly S" in Story(own).attack("X").moves
    assert "play swiftly S" not in Story(own, Side(field=["BS17-063"])).attack("X").moves


def test_q22411_two_spirits_exhausted_together_draw_one_card():
    story = Story(
        Side(field=[spirit("X")], hand=[flash("exhaust all opposing spirits")]),
        Side(field=[real("BS17-064", level=2), spirit("Y", cost=3), spirit("Z", cost=3)]),
    )
    assert story.attack("X").use("M").b.hand == ["Filler"]


def test_q22424_the_burst_card_ends_the_mill_and_still_counts_as_milled():
    hand = [flash("mill 5 from opposing deck; if there is a card among them with burst, draw 1")]
    deck = [spirit("Y"), magic("T", "burst after your life drops: draw 1")]
    story = Story(Side(hand=hand), Side(field=["BS17-070"], deck=deck)).use("M")
    assert (story.b.trash, story.b.hand, story.a.hand) == (["Y"], ["T"], ["Filler"])


def test_q22425_two_copies_draw_one_card():
    field = [*[real("BS17-070", level=2)] * 2, spirit("X")]
    story = Story(Side(field=field, hand=[flash("mill 1 from opposing deck")]))
    assert story.attack("X").use("M", A.resolves("BS17-070")).a.hand == ["Filler"]


def test_q25045_the_only_core_goes_to_the_reserve_and_not_the_void():
    story = Story(Side(hand=["BS17-075"], reserve=4), Side(field=[spirit("Y")], reserve=9))
    assert (story.use("BS17-075").b.trash, story.b.reserve) == (["Y"], 10)


def test_q25047_the_flash_follows_a_burst_with_nothing_to_summon():
    story = Story(
        Side(field=[spirit("X", cores=2)]),
        Side(field=[real("BS17-012", exhausted=True)], burst="BS17-076", reserve=5),
    )
    assert story.battle("X", B.accepts, B.accepts)["X"].cores == 1


def test_q25065_both_colours_of_the_summoned_spirit_are_barred():
    colors = ("red", "white", "blue")
    herald = spirit("X", "when this is summoned: draw 1", color="red white")
    hand = [herald, *(flash("draw 1", color, color=color) for color in colors)]
    story = Story(Side(hand=hand, reserve=1), Side(burst="BS17-083")).play("X", B.accepts)
    assert [move for move in story.moves if move.startswith("use")] == ["use blue flash"]


def test_q25067_it_exhausts_its_users_spirits_too():
    side = Side(field=[spirit("X", "when this is summoned: draw 1")], hand=["BS17-083"], reserve=3)
    assert Story(side).use("BS17-083")["X"].exhausted


def test_q28909_the_printed_cost_counts():
    giant = spirit("G", "in your hand: this has cost 4", cost=8)
    assert Story(Side(field=["BS17-062"], hand=[giant], reserve=3)).play("G").a.spent == 2
