"""Official rulings on the cards of BS13, each named for its Q number."""

import pytest
from stock_stories import destroying_own, flash, life_taken_by, pair, reduction_from
from story import A, B, Side, Story, brave, real, refused, spirit


def test_q3205_plain_awaken_is_not_ultra_awaken():
    field = ["BS13-002", spirit("Y", "awaken"), spirit("Z", "ultra awaken")]
    assert Story(Side(), Side(field=field)).end_turn(B.accepts).b.hand == ["Z", "Filler"]


def test_q3207_its_extra_symbols_do_not_reduce_magic():
    assert Story(Side(field=["BS13-003"], hand=["BS10-099"])).due("BS10-099") == 7 - 1


def test_q3211_a_beaten_attacker_has_no_end_of_battle_effect():
    field = [real("BS13-004", level=3), spirit("X", cost=3)]
    deity = spirit("D", cost=9, families=["Astral Deity"])
    story = Story(Side(field=field, hand=[deity]), Side(field=[spirit("Y", bp=9000)]))
    story.battle("BS13-004", blocker="Y")
    assert (story.a.field, story.a.hand) == (["X"], ["D"])


def test_q3225_the_opponent_destroys_by_battle_or_effect_but_not_by_draining():
    def story():
        hand = [
            flash("destroy 1 opposing spirit"),
            flash("move all cores from 1 opposing spirit to opposing reserve", "P"),
        ]
        return Story(
            Side(field=[spirit("X", bp=9000)], hand=hand),
            Side(field=[real("BS13-010", level=2)], trash=[spirit("Y")], reserve=1),
        )

    revival = B.accepts, B.picks("Y")
    assert story().battle("X", *revival, blocker="BS13-010").b.field == ["Y"]
    assert story().use("M", *revival).b.field == ["Y"]
    assert story().use("P").b.field == []


def test_q3245_it_counts_itself_as_an_imp():
    story = Story(Side(field=[real("BS13-017", level=2)])).battle("BS13-017")
    assert story.windows[0]["BS13-017"].bp == 2000 + 1000


def test_q3247_three_cores_give_3000_bp():
    story = Story(Side(field=[real("BS13-020", cores=3)])).battle("BS13-020")
    assert story.windows[0]["BS13-020"].bp == 3000 + 3000


def test_q3251_it_counts_itself_on_summon():
    assert Story(Side(hand=["BS13-024"], reserve=7)).play("BS13-024").a.reserve == 1


def test_q3254_a_mill_stops_at_three():
    story = Story(Side(hand=[flash("mill 5 from opposing deck")]), Side(field=["BS13-026"]))
    assert len(story.use("M").b.trash) == 3


def test_q3255_a_price_of_five_cards_cannot_be_paid():
    x = spirit("X", "main: by milling 5 from your deck, draw 1")
    assert "use X main" not in Story(Side(field=["BS13-026", x])).moves


def test_q3265_being_red_it_blocks_a_pair_while_exhausted():
    story = Story(
        Side(field=[pair("H", bp=9000)]), Side(field=[real("BS13-029", level=3, exhausted=True)])
    )
    assert "block BS13-029" in story.attack("H").moves


def test_q3275_the_deck_is_safe_though_minogamen_is_not_summoned():
    x = spirit("X", "main: mill 3 from opposing deck")
    story = Story(Side(field=[x]), Side(deck=["BS13-034"], reserve=1))
    assert story.use("X", B.declines).use("X").b.trash == ["BS13-034"]


def test_q3285_the_free_summon_owes_its_tribute_which_may_be_the_summoner():
    king = spirit("K", "tribute cost >= 3 to the void", cost=9, name_ja="大王ペンタン")
    story = Story(Side(hand=["BS13-037", king], reserve=6)).play("BS13-037", A.accepts)
    assert (story.a.field, story.a.trash) == (["K"], ["BS13-037"])


def test_q3287_it_may_keep_itself():
    story = destroying_own("BS13-038", hand=[spirit("X")]).use("M", A.picks("X"))
    assert story["BS13-038"].exhausted


def test_q3291_four_hunters_bring_it_down_to_2():
    hunters = [spirit(name, color="yellow", families=["Hunter Beast"]) for name in "PQRS"]
    assert Story(Side(field=hunters, hand=["BS13-039"])).due("BS13-039") == 2


def test_q3305_the_discard_stands_though_no_magic_is_found():
    story = Story(Side(hand=["BS13-044", spirit("X")], reserve=5), Side(hand=[spirit("Y")]))
    assert story.play("BS13-044", A.accepts).a.trash == ["X"]


def test_q3327_a_spirit_kept_first_earns_no_draw_for_its_destruction():
    story = Story(
        Side(field=[real("BS13-X02", level=2), "BS06-076"]), Side(field=[spirit("Y", bp=20000)])
    )
    story.battle("BS13-X02", A.resolves("BS13-X02"), blocker="Y")
    assert (story.a.trash, story.a.hand) == ([], [])


def test_q3331_arriving_exhausted_is_not_being_exhausted():
    story = Story(Side(hand=[spirit("X")], reserve=1), Side(field=["BS13-X03", "BS01-104"]))
    assert (story.play("X")["X"].exhausted, story.b.hand) == (True, [])


def test_q3334_locked_cores_neither_move_nor_pay():
    story = Story(Side(field=[real("BS13-X03", cores=6)], hand=[flash("draw 1", cost=1)]))
    assert "use M flash" not in story.moves
    with refused():
        story.arrange({"BS13-X03": 5})


def test_q3336_a_destroyed_spirits_cores_leave_as_usual():
    hand = [flash("destroy 1 opposing spirit")]
    story = Story(
        Side(field=[real("BS13-X03", level=3)], hand=hand), Side(field=[spirit("Y", cores=2)])
    )
    assert story.use("M").b.reserve == 2


def test_q3337_a_parted_brave_cannot_take_a_spirits_cores():
    story = Story(Side(field=[real("BS13-X03", level=3), pair("X", cores=3)]))
    assert "separate X" not in story.moves


def test_q3345_a_destroyed_spirit_cannot_exhaust_itself_to_stay():
    assert destroying_own(real("BS13-X05", level=2)).use("M").a.field == []


def test_q20125_with_no_foe_to_destroy_its_owner_destroys_nothing():
    story = Story(Side(field=[spirit("X")], hand=["BS13-051"], reserve=5))
    assert story.play("BS13-051").a.field == ["X", "BS13-051"]


def test_q20127_a_brave_without_a_symbol_takes_no_life():
    assert life_taken_by("BS13-052") == 0


def test_q20131_a_brave_without_a_symbol_reduces_nothing():
    assert reduction_from("BS13-053", "green") == 0


def test_q20145_alone_it_has_the_heavy_armor_that_it_grants():
    story = Story(
        Side(hand=[flash("destroy all spirits")], field=[spirit("X")]), Side(field=["BS13-056"])
    )
    assert (story.use("M").a.field, story.b.field) == ([], ["BS13-056"])


def test_q20147_only_the_host_returns_and_the_brave_stays():
    story = destroying_own(spirit("H", cost=4, brave="BS13-057"), reserve=1).use("M")
    assert (story.a.hand, story.a.field) == (["H"], ["BS13-057"])


def test_q20151_on_a_new_host_its_once_a_turn_effect_works_again():
    field = [spirit("H", cost=4, brave="BS13-058"), spirit("X", cost=4)]
    shift = flash(
        "separate 1 of your combined spirits;"
        " combine 1 of your lone braves onto 1 of your refreshed spirits;"
        " refresh all your combined spirits"
    )
    story = Story(Side(field=field, hand=[shift], reserve=1), Side(life=9))
    story.attack("H", A.accepts).use("M").end_battle()
    assert story.battle("X", A.accepts).a.life == 7


def test_q22285_five_life_gives_5000_bp():
    dragon = spirit("X", families=["Terra Dragon", "Dragon"])
    assert Story(Side(field=[real("BS13-061", level=2), dragon])).passes()["X"].bp == 6000


def test_q22287_a_cost_set_to_5_is_still_reduced():
    assert Story(Side(field=["BS13-062"], hand=["BS12-X01"])).due("BS12-X01") == 5 - 1


def test_q22291_one_nexus_takes_one_discard():
    side = Side(field=[real("BS13-063", level=2)], hand=[spirit(name, "curse") for name in "YZ"])
    story = Story(Side(), side).end_turn(B.accepts, B.picks("Y"))
    assert story.b.hand == ["Z"] + ["Filler"] * 3


def test_q22298_the_shrine_stops_payment_from_spirits():
    own = Side(field=[spirit("X", cores=3)], hand=[spirit("Z", cost=1)], reserve=1)
    assert "play Z" not in Story(own, Side(field=[real("BS13-065", level=2)])).moves


def test_q22305_a_cancelled_draw_does_not_end_the_main_step():
    foes = [real("BS13-067", level=2), spirit("Y", "ice wall red")]
    story = Story(Side(hand=[flash("draw 1")]), Side(field=foes))
    assert story.use("M", B.picks("Y")).decision == "A main"


@pytest.mark.parametrize("cost", [2, 11])
def test_q22307_a_pair_that_also_counts_as_cost_2_has_both_costs(cost):
    story = Story(
        Side(hand=[flash(f"exhaust 1 opposing spirit with cost = {cost}")]),
        Side(field=[real("BS13-069", level=2), pair("H", cost=11)]),
    )
    assert story.use("M")["H"].exhausted


def test_q24924_your_own_spirits_go_to_the_deck_top_in_your_order():
    hand = ["BS13-079", flash("return all your spirits to hand")]
    story = Story(Side(field=[spirit("X"), spirit("Z")], hand=hand, reserve=3))
    story.use("BS13-079", timing="main").use("M", A.picks("Z"))
    assert story.a.deck[:2] == ["X", "Z"]


def test_q24925_with_a_strike_spirit_it_returns_two():
    story = Story(
        Side(field=["BS10-X04"], hand=["BS13-080"], reserve=4),
        Side(field=[spirit("Y"), spirit("Z")]),
    )
    assert story.use("BS13-080", A.picks("Y")).b.hand == ["Y", "Z"]


def test_q24927_it_cannot_be_taken_back_from_the_trash():
    story = Story(Side(hand=["BS10-049"], trash=["BS13-081", flash("draw 1")], reserve=7))
    assert story.play("BS10-049").a.hand == ["M"]


def test_q24931_an_unblocked_attacker_takes_life_and_refreshes():
    story = Story(Side(field=[spirit("X")], hand=["BS13-082"], reserve=4))
    story.attack("X").use("BS13-082")
    assert (story.b.life, story["X"].exhausted) == (4, False)


def test_q3307_a_cancelled_magic_does_not_end_the_main_step():
    story = Story(
        Side(hand=[flash("draw 1")]), Side(field=["BS13-046", spirit("Y", "ice wall red")])
    )
    assert story.use("M", B.picks("Y")).decision == "A main"


def test_q22311_a_cancelled_second_magic_does_not_end_the_main_step():
    foes = [real("BS13-071", level=2), spirit("Y", "ice wall red")]
    story = Story(
        Side(hand=[flash("draw 1", "P", color="blue"), flash("draw 1")]), Side(field=foes)
    )
    assert story.use("P").use("M", B.picks("Y")).decision == "A main"


def test_q3235_a_spirit_depleted_by_the_payment_is_not_yet_in_the_trash():
    caller = spirit(
        "H", "when this is summoned: return all spirit cards in your trash to hand", cost=1
    )
    side = Side(field=[spirit("X")], hand=[caller], trash=[spirit("Old")], reserve=1)
    story = Story(side).play("H", A.pays_from("X"))
    assert (story.a.hand, story.a.trash) == (["Old"], ["X"])


def test_q20151_a_braves_once_a_turn_is_counted_on_its_host():
    rider = brave("V", "while combined main: once a turn, draw 1")
    story = Story(Side(field=[spirit("H", brave=rider), spirit("W"), rider])).use("H")
    assert "use H main" not in story.combine("V", "H").moves  # the other copy takes its place
    assert "use W main" in story.combine("V", "W").moves


def test_q3307_a_magic_that_is_not_cancelled_does_end_it():
    story = Story(Side(field=[spirit("X")], hand=[flash("draw 1")]), Side(field=["BS13-046"]))
    assert story.use("M").decision == "A attack"
