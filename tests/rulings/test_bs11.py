"""Official rulings on the cards of BS11, each named for its Q number."""

import pytest
from stock_stories import destroying_own, flash, life_taken_by, pair
from story import A, B, Side, Story, brave, magic, nexus, real, spirit


def test_q2965_both_of_two_spirits_must_lose_a_core():
    foes = [spirit("Y", cores=2), spirit("Z", cores=2)]
    story = destroying_own(real("BS11-011", level=2), foes=foes).use("M")
    assert (story["Y"].cores, story["Z"].cores) == (1, 1)


@pytest.mark.parametrize(("armor", "left"), [("purple", "V"), ("red", None)])
def test_q2971_a_pairs_armor_shields_its_brave(armor, left):
    story = destroying_own(real("BS11-014", level=2), foes=[pair("H", f"armor {armor}")])
    assert story.use("M")["H"].brave == left


def test_q2985_it_refreshes_on_any_opposing_draw():
    foe = Side(field=[real("BS11-023", exhausted=True)])
    assert not Story(Side(hand=[flash("draw 1")]), foe).use("M")["BS11-023"].exhausted
    story = Story(Side(field=[real("BS11-023", exhausted=True)]))
    assert not story.end_turn()["BS11-023"].exhausted


def test_q2987_both_of_two_swift_spirits_must_refresh():
    swift = [spirit(name, "high speed", exhausted=True) for name in "XW"]
    story = Story(Side(field=[real("BS11-024", level=2), *swift])).battle("BS11-024")
    assert (story["X"].exhausted, story["W"].exhausted) == (False, False)


def test_q2991_it_attacks_beside_two_nexuses():
    assert Story(Side(field=["BS11-027", nexus("N"), nexus("O")])).battle("BS11-027").b.life == 4


def test_q3025_it_blocks_cheap_spirits_again_and_again():
    field = [spirit(name, cost=5) for name in "XWU"]
    story = Story(Side(field=field), Side(field=[real("BS11-043", level=2)]))
    for name in "XWU":
        story.battle(name, blocker="BS11-043")
    assert story.a.trash == ["X", "W", "U"]


def test_q3047_armor_does_not_lift_the_bar_on_lone_braves():
    story = Story(
        Side(hand=[brave("V", "armor purple"), spirit("X")], reserve=1),
        Side(field=[real("BS11-X02", level=3)]),
    )
    assert story.moves == ["pass", "play X"]


def test_q3051_every_pair_refreshes():
    pairs = [pair(name, exhausted=True) for name in "YZ"]
    story = Story(Side(field=["BS11-X04"]), Side(field=pairs)).end_turn()
    assert (story["Y"].exhausted, story["Z"].exhausted) == (False, False)


def test_q20027_a_brave_without_a_symbol_takes_no_life():
    assert life_taken_by("BS11-049") == 0


def test_q20031_a_brave_without_a_symbol_takes_no_life():
    assert life_taken_by("BS11-051") == 0


def test_q3055_geminize_does_not_answer_its_own_summon():
    assert Story(Side(hand=["BS11-X05"], reserve=8)).play("BS11-X05").a.hand == []


def test_q3007_a_card_beside_the_field_is_not_discarded_from_the_hand():
    a = Side(hand=["BS11-036", magic("M", "main: draw 1")], deck=["BS10-111"], reserve=10)
    story = Story(a).play("BS11-036", A.accepts, A.picks("M"))
    assert story.use("BS10-111", timing="main").a.beside == ["M"]


def test_q3065_a_surcharge_on_a_free_magic_is_not_paying_its_cost():
    a = Side(
        field=[real("BS11-X05", level=2)],
        hand=[magic("M", "main: draw 1", color="white")] * 3,
        reserve=3,
    )
    story = Story(a, Side(field=["BS01-100"])).use("M", A.accepts, A.picks("M"))
    assert (story.a.trash, story.a.spent) == (["M", "M"], 2)


def test_q3061_a_cancelled_magic_earns_no_free_one():
    a = Side(field=[real("BS11-X05", level=2)], hand=[magic("M", "flash: draw 1")] * 2)
    story = Story(a, Side(field=[real("SD02-014", level=2)]))
    assert story.use("M", B.accepts).a.hand == ["M"]


def test_q24867_three_spirits_of_cost_2_answer_for_one_of_cost_5():
    a = Side(field=[spirit("X", cost=5)], hand=["BS11-076"], reserve=5)
    story = Story(a, Side(field=[spirit("Y", cost=2)] * 4))
    assert story.use("BS11-076", A.accepts, *[B.picks("Y")] * 3, timing="main").b.field == ["Y"]


def test_q20045_a_brave_without_a_symbol_takes_no_life():
    assert life_taken_by("BS11-055") == 0


def test_q20047_a_spirit_held_through_its_refresh_step_is_refreshed_by_magic():
    story = Story(
        Side(hand=["BS11-055"], reserve=4),
        Side(field=[spirit("Y", exhausted=True)], hand=["BS11-079"], reserve=3),
    )
    story.play("BS11-055").attack("BS11-055")
    assert not story.use("BS11-079")["Y"].exhausted


def test_q20065_a_milled_green_card_bars_green_magic():
    hand = [flash("draw 1", color="green"), flash("draw 1", "Red")]
    story = Story(
        Side(field=[spirit("H", cost=5, brave="BS11-060")]), Side(deck=["BS10-X03"], hand=hand)
    )
    assert story.attack("H").moves == ["pass", "use Red flash"]


def test_q20067_a_locked_card_cannot_summon_itself():
    leaper = spirit("L", "in your hand when your life drops: may summon this for free")
    ours = Side(field=[spirit("H", cost=5, brave="BS11-060")])
    assert Story(ours, Side(hand=[leaper])).battle("H").b.hand == ["L"]


def test_q20068_the_hosts_demolish_locks_colors_too():
    ours = Side(field=[spirit("H", "demolish", cost=5, brave="BS11-060")])
    hand = [magic(color, "flash: draw 1", color=color) for color in ("green", "white", "yellow")]
    deck = [spirit("G", color="green"), spirit("W", color="white")]
    story = Story(ours, Side(hand=hand, deck=deck)).attack("H")
    assert story.moves == ["pass", "use yellow flash"]


def test_q22225_a_spirit_kept_first_loses_its_destruction_effect():
    story = destroying_own(real("BS11-066", level=2), spirit("X", "when this is destroyed: draw 1"))
    story.use("M", A.resolves("BS11-066"), A.accepts)
    assert (story["X"].exhausted, story.a.hand) == (True, [])


def test_q22227_the_named_spirit_need_not_attack_first():
    story = Story(Side(field=["BS11-067"]), Side(field=[spirit("Y"), spirit("Z")]))
    story.end_turn(A.picks("Y")).passes()
    assert story.moves == ["attack Y", "attack Z"]


def test_q22231_a_battle_ended_early_takes_no_life_and_refreshes_nobody():
    story = Story(Side(field=[spirit("X")]), Side(field=[real("BS11-067", level=2)]))
    story.attack("X").use("BS11-067")
    assert (story.b.life, story["X"].exhausted) == (5, True)


def test_q22245_a_repeated_summon_effect_is_barred_too():
    side = Side(field=[spirit("X", "when this is summoned: draw 1")], hand=["BS02-107"], reserve=5)
    assert Story(side, Side(field=["BS11-072"])).use("BS02-107", timing="main").a.hand == ["Filler"]
    assert "use BS02-107 main" not in Story(side, Side(field=[real("BS11-072", level=2)])).moves


def test_q22247_a_barred_summon_effect_sets_off_no_burst():
    burst = magic("P", "burst after an opposing spirit resolves its summon effect: draw 1")
    story = Story(
        Side(hand=[spirit("X", "when this is summoned: draw 1")], reserve=1),
        Side(field=[real("BS11-072", level=2)], burst=burst),
    )
    assert (story.play("X").a.hand, story.b.burst) == ([], "P")


def test_q24865_a_cancelled_magic_costs_no_discard():
    story = Story(
        Side(hand=["BS11-075", spirit("X")], reserve=4),
        Side(field=[spirit("Y", "ice wall purple", cores=2)]),
    )
    story.use("BS11-075", B.picks("Y"))
    assert (story.a.hand, story.a.trash) == (["X"], ["BS11-075"])


def test_q24871_the_swift_spirit_must_go_back():
    side = Side(field=[spirit("X", "high speed")], hand=["BS11-077"], reserve=3)
    story = Story(side, Side(field=[spirit("Y")])).use("BS11-077")
    assert (story["Y"].exhausted, story.a.hand) == (True, ["X"])


def test_q24880_wig_bind_bars_effects_from_the_hand():
    leaper = spirit("L", "in your hand when your life drops: may summon this for free")
    story = Story(Side(field=[spirit("X")], hand=["BS11-082"], reserve=8), Side(hand=[leaper]))
    assert story.use("BS11-082").battle("X").b.hand == ["L"]


def test_q24885_a_demolisher_blocks_again_and_again():
    story = Story(
        Side(field=[spirit("X"), spirit("W")]),
        Side(field=[spirit("Y", "demolish", bp=5000)], hand=["BS11-084"], reserve=5),
    )
    story.attack("X").use("BS11-084").block("Y")
    assert story.battle("W", blocker="Y").a.trash == ["X", "W"]


def test_q3027_magic_used_before_its_summon_is_not_counted():
    story = Story(Side(hand=[flash("draw 1"), flash("draw 1", "P"), "BS11-045"], reserve=7))
    assert "use P flash" in story.use("M").play("BS11-045").moves


def test_q3045_a_barred_brave_may_separate_but_is_trashed():
    story = Story(Side(field=[pair("H")], reserve=1), Side(field=[real("BS11-X02", level=3)]))
    assert story.separate("H").a.trash == ["V"]


def test_q20051_the_brave_of_the_beaten_pair_cannot_be_returned():
    host = spirit("Y", cost=5, brave="BS11-056")
    story = Story(Side(field=[pair("H")]), Side(field=[host]))
    story.battle("H", A.drops_brave, blocker="Y")
    assert (story.a.hand, sorted(story.a.trash)) == ([], ["H", "V"])


ICE_SHIELD = "SD06-016"


def test_q3029_after_one_magic_a_magic_burst_does_not_work():
    side = Side(hand=[flash("draw 0")], burst=ICE_SHIELD)
    story = Story(Side(field=["BS11-045", spirit("X")]), side).attack("X").use("M")
    assert (story.b.life, story.b.burst) == (4, ICE_SHIELD)


def test_q3030_a_burst_with_its_follow_up_is_the_one_magic():
    burst = magic(
        "P", "burst after an opposing spirit attacks: draw 1; pay for flash", "flash: draw 1"
    )
    story = Story(Side(field=["BS11-045", spirit("X")]), Side(hand=[flash("draw 0")], burst=burst))
    story.attack("X", B.accepts, B.accepts)
    assert (story.b.hand, story.decision) == (["M", "Filler", "Filler"], "A attack")


def test_q20053_no_sweep_takes_the_beaten_spirit_either():
    winner = spirit("X", "when this wins by bp: return all opposing spirits to hand", bp=9000)
    story = Story(Side(field=[winner]), Side(field=[spirit("Y"), spirit("Z")]))
    assert (story.battle("X", blocker="Y").b.hand, story.b.trash) == (["Z"], ["Y"])


def test_q22223_one_payment_saves_one_of_two():
    story = destroying_own(real("BS11-066", cores=6), spirit("X"), spirit("W"))
    assert story.use("M", A.accepts, A.picks("W")).a.trash == ["X", "M"]
