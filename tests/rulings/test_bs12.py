"""Official rulings on the cards of BS12, each named for its Q number."""

from stock_stories import braved, destroying_own, flash, life_taken_by, pair, reduction_from
from story import A, B, Side, Story, brave, magic, nexus, real, spirit


def test_q3071_it_may_destroy_only_the_brave_of_a_pair():
    story = destroying_own("BS12-003", foes=[pair("H")]).use("M", A.picks("V"))
    assert (story.b.field, story.b.trash) == (["H"], ["V"])


def test_q3085_a_symbol_of_two_colours_fills_one_mark():
    assert [reduction_from("BS12-009", m) for m in ("purple", "white", "purple white")] == [1] * 3


def test_q3091_it_may_pay_its_last_core():
    story = Story(Side(field=[spirit("H", cores=2, brave=brave("V"))]), Side(field=["BS12-012"]))
    story.passes(B.accepts)
    assert (story.b.trash, story["H"].cores, story.a.spent) == (["BS12-012"], 1, 1)


def test_q3105_costs_that_total_exactly_13_return():
    costs = {"P": 4, "Q": 3, "R": 3, "S": 3, "T": 2, "U": 2}
    trash = [spirit(name, cost=cost, families=["Zombie"]) for name, cost in costs.items()]
    story = Story(Side(hand=["BS12-016"], trash=trash, reserve=4))
    assert story.play("BS12-016", *map(A.picks, "PQRS")).a.hand == list("PQRS")


def test_q3107_it_boosts_itself():
    assert Story(Side(field=["BS12-017"]))["BS12-017"].bp == 2000


def test_q3111_its_owners_two_symbol_pair_takes_no_life_either():
    assert Story(Side(field=["BS12-020", spirit("H", brave=brave("V"))])).battle("H").b.life == 5


def test_q3131_the_added_colours_leave_it_white():
    story = Story(Side(), Side(field=[real("BS12-027", level=2), "BS12-X04"]))
    assert story["BS12-X04"].colors == "purple green white"


def test_q3145_it_refreshes_though_the_price_drops_its_level():
    story = Story(
        Side(hand=[flash("draw 1", color="green")]), Side(field=[real("BS12-032", level=2)])
    )
    story.use("M", B.picks("BS12-032"), B.accepts)
    assert (story["BS12-032"].level, story["BS12-032"].exhausted) == (1, False)


def test_q3147_its_only_core_may_go_to_life():
    assert destroying_own("BS12-035").use("M", A.accepts).a.life == 6


def test_q3151_an_earlier_bonus_adds_to_a_set_bp():
    side = Side(
        field=[spirit("X", bp=9000, symbols="red red")],
        hand=[flash("this turn, all your spirits get +3000 bp")],
    )
    assert Story(side, Side(field=["BS12-037"])).use("M").attack("X")["X"].bp == 5000


def test_q3165_any_return_to_hand_gains_life():
    side = Side(
        field=[braved("BS12-040", level=2)], hand=[flash("return 1 opposing spirit to hand")]
    )
    assert Story(side, Side(field=[spirit("Y")])).use("M").a.life == 6


def test_q3168_the_marks_are_blue_and_nothing_else():
    hand = ["BS12-042", nexus("N", cost=3, marks="red red")]
    story = Story(Side(field=[spirit("X", symbols="red red")], hand=hand, reserve=3))
    assert story.play("BS12-042").due("N") == 2


def test_q22265_a_protected_hand_is_not_discarded_but_still_draws():
    story = Story(Side(hand=["BS10-111"], reserve=5), Side(field=["BS12-067"], hand=[spirit("Y")]))
    assert story.use("BS10-111", timing="main").b.hand == ["Y", *["Filler"] * 4]


def test_q22264_a_protected_hand_is_not_locked():
    a = Side(field=[spirit("X")], hand=["BS11-082"], reserve=8)
    story = Story(a, Side(field=["BS12-067"], hand=[magic("M", "flash: draw 1")]))
    assert "use M flash" in story.use("BS11-082").attack("X").moves


def test_q3171_spirits_that_count_as_vanilla_keep_their_effects():
    beast = spirit(
        "X", "when this attacks: draw 1", families=["Beast Head"], levels={1: 1000, 3: 2000}
    )
    story = Story(Side(field=["BS12-045", real("BS10-094", level=2), beast])).battle("X")
    assert (story.a.hand, story["X"].level) == (["Filler"], 2)


def test_q3179_two_spent_cores_both_come_back():
    star = spirit("S", families=["Astral Soul"])
    story = Story(Side(field=[star], hand=["BS12-047"], reserve=7), Side(spent=2))
    assert story.play("BS12-047").end_turn().b.spent == 0


def test_q3185_its_own_attack_effect_goes_to_the_trash():
    story = Story(Side(field=[real("BS12-X02", level=2)]), Side(field=[spirit("Y", cores=2)]))
    story.attack("BS12-X02")
    assert (story.b.reserve, story.b.spent) == (0, 1)


def test_q20085_it_may_destroy_itself_on_summon():
    story = Story(Side(hand=["BS12-052"], reserve=5)).play("BS12-052", A.picks("BS12-052"))
    assert (story.a.trash, story.a.hand) == (["BS12-052"], ["Filler"])


def test_q20087_a_brave_without_a_symbol_takes_no_life():
    assert life_taken_by("BS12-053") == 0


def test_q20091_a_brave_without_a_symbol_reduces_nothing():
    assert reduction_from("BS12-055", "white") == 0


def test_q20102_an_emptied_pair_has_its_top_levels_destruction_effect():
    y = spirit(
        "Y",
        "lv2 when this is destroyed: draw 1",
        cost=2,
        levels={1: 1000, 5: 2000},
        brave=real("BS12-057"),
    )
    hand = [flash("move 1 core from 1 opposing spirit to the void")]
    assert Story(Side(hand=hand), Side(field=[y])).use("M").b.hand == ["Filler"]


def test_q20105_a_brave_without_a_symbol_takes_no_life():
    assert life_taken_by("BS12-058") == 0


def test_q20107_an_earlier_bonus_adds_to_a_set_bp():
    story = Story(
        Side(field=[spirit("H", families=["Galaxian"], brave="BS12-058")], hand=[flash("draw 1")]),
        Side(
            field=[spirit("Y", bp=9000)],
            hand=[flash("this turn, all your spirits get +3000 bp", "P")],
        ),
    )
    story.attack("H").block("Y").use("P").use("M", A.drops_brave)
    assert story.comparisons[0]["Y"].bp == 5000


def test_q20111_a_host_that_counts_as_vanilla_keeps_its_effects():
    host = spirit(
        "H", "when this attacks: draw 1", cost=3, levels={1: 1000, 3: 2000}, brave="BS12-059"
    )
    story = Story(Side(field=[host, real("BS10-094", level=2)])).battle("H")
    assert (story.a.hand, story["H"].level) == (["Filler"], 2)


def test_q22248_the_nexus_does_not_stand_for_a_dearer_spirit():
    ours = Side(field=["BS12-061"], hand=[spirit("X", "tribute cost >= 5 to the void")], reserve=1)
    assert "play X" not in Story(ours).moves


def test_q22249_an_exhausted_nexus_stands_for_nothing():
    tired = real("BS12-061", exhausted=True)
    ours = Side(field=[tired], hand=[spirit("X", "tribute cost >= 3 to the void")], reserve=1)
    assert "play X" not in Story(ours).moves


def test_q22251_two_spirits_exhausted_together_destroy_one_by_the_higher_bp():
    story = Story(
        Side(
            field=[spirit("X", bp=3000), spirit("W", bp=5000)],
            hand=[flash("exhaust all opposing spirits")],
        ),
        Side(field=["BS12-062", spirit("Y", bp=3000), spirit("Z", bp=5000)]),
    )
    assert story.use("M", B.picks("W", among="W X")).a.field == ["X"]


def test_q22265_a_shielded_hand_draws_without_discarding():
    story = Story(Side(hand=["BS10-111"], reserve=5), Side(field=["BS12-067"], hand=[spirit("Y")]))
    assert story.use("BS10-111", timing="main").b.hand == ["Y"] + ["Filler"] * 4


def test_q22267_only_the_host_returns_and_the_brave_stays():
    story = destroying_own(real("BS12-068", level=2), pair("H", cores=2)).use(
        "M", A.takes_from("H")
    )
    assert (story.a.hand, story.a.field) == (["H"], ["BS12-068", "V"])


def test_q22268_an_emptied_spirit_has_its_top_levels_destruction_effect():
    y = spirit("Y", "lv2 when this is destroyed: draw 1", levels={2: 1000, 5: 2000})
    hand = [flash("move 2 cores from among opposing spirits to the void")]
    story = Story(Side(hand=hand), Side(field=["BS12-069", y])).use("M")
    assert (story.b.trash, story.b.hand) == (["Y"], ["Filler"])


def test_q22271_opposing_magic_passes_over_a_vanilla_spirit():
    story = Story(
        Side(field=["BS12-071", spirit("X"), spirit("Plain"), spirit("Fancy", "clash")]),
        Side(hand=[flash("exhaust 2 opposing refreshed spirits chosen by the opponent")]),
    )
    story.attack("X").use("M")
    assert (story["Plain"].exhausted, story["Fancy"].exhausted) == (False, True)


def test_q22272_the_first_summon_counts_though_it_has_left():
    hand = [spirit("X", "clash"), spirit("Y", "clash"), spirit("Plain")]
    story = Story(Side(hand=hand, reserve=2), Side(field=[real("BS12-071", level=2)]))
    assert story.play("X").arrange({"X": 0}).moves == ["pass", "play Plain"]


def test_q24905_a_spirit_that_loses_its_effects_keeps_a_level_from_a_nexus():
    dragon = spirit("X", families=["Ancient Dragon"], levels={1: 1000, 4: 5000})
    story = Story(
        Side(field=[real("BS12-062", level=2), dragon], hand=[flash("draw 1")]),
        Side(hand=["BS12-081"], reserve=3),
    )
    assert story.attack("X").use("BS12-081")["X"].level == 2


def test_q24911_it_cannot_be_taken_back_from_the_trash():
    story = Story(Side(hand=["BS10-049"], trash=["BS12-082", flash("draw 1")], reserve=7))
    assert story.play("BS10-049").a.hand == ["M"]


def test_q3127_a_symbol_of_two_colours_fills_one_mark():
    assert [reduction_from("BS12-025", m) for m in ("white", "red", "white red")] == [1] * 3


def test_q3167_a_nexus_that_counts_as_blue_reduces_as_blue():
    side = Side(
        field=[real("BS12-042", level=2), nexus("N")], hand=[spirit("X", cost=5, marks="blue blue")]
    )
    assert Story(side).due("X") == 3


def test_q20071_a_brave_with_any_text_makes_its_pair_no_vanilla():
    host = spirit("H", families=["Galaxian"], brave="BS12-049")
    story = Story(
        Side(field=[host, spirit("X"), nexus("N", "all your vanilla spirits get +1000 bp")])
    )
    assert (story["X"].bp, story["H"].bp) == (2000, 1000 + 4000)


def test_q24907_a_spirit_that_cannot_combine_does_so_for_one_turn():
    story = Story(Side(field=["BS11-X02", brave("V")], hand=["BS12-081"], reserve=4))
    story.use("BS12-081", A.picks("BS11-X02")).combine("V", "BS11-X02")
    assert story["BS11-X02"].brave == "V"
    assert story.end_turn(A.keeps_brave)["BS11-X02"].brave is None
