"""Rules 12 and 13, where the worked scenarios leave off."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, refused, spirit

GREETED = "when this is summoned: draw 1"
AFTER_LOSS = "burst after your life drops"
AFTER_DEATH = "burst after your spirit is destroyed by the opponent"
AFTER_GAIN = "burst after the opposing hand grows by opposing effects"
AFTER_GREETING = "burst after an opposing spirit/brave resolves its summon effect"


def flash(effect, name="M", **facts):
    return magic(name, f"flash: {effect}", **facts)


def test_r12_1_r12_5_a_host_is_your_own_free_spirit_that_meets_the_condition():
    field = [spirit("Fit", cost=4), spirit("Also", cost=5), spirit("Cheap"), brave("Lone", cost=5)]
    field += [spirit("Taken", cost=4, brave=brave("W")), nexus("N", cost=5)]
    story = Story(
        Side(field=field, hand=[brave("V", onto="cost >= 4")], reserve=1),
        Side(field=[spirit("Theirs", cost=4)]),
    )
    assert story.play("V", A.picks("Fit", among="Fit Also"))["Fit"].brave == "V"


def test_r12_5_a_brave_cannot_vouch_for_its_own_host():
    pair = spirit("H", cost=2, brave=brave("V", cost=3))
    story = Story(Side(field=[pair, brave("W", onto="cost >= 4")]))
    assert "combine W H" not in story.moves


def test_r12_2_a_lone_brave_is_a_spirit_on_the_field_and_nowhere_else():
    count = "draw (number of your spirits + number of your braves)"
    hand = [flash(count), flash("return 1 spirit card in your trash to hand", "Raise")]
    story = Story(Side(field=[brave("V")], trash=[brave("W")], hand=hand))
    assert "use Raise flash" not in story.moves
    assert story.use("M").a.hand == ["Raise", "Filler", "Filler"]
    assert story.arrange({"V": 0}).a.field == []


@pytest.mark.parametrize(("host", "field"), [("H", ["H"]), (None, ["H", "V"])])
@pytest.mark.parametrize("by_effect", [False, True])
def test_r12_3_r12_4_either_form_is_a_braves_summon_and_not_a_spirits(host, field, by_effect):
    watcher = nexus("N", "when an opposing spirit is summoned: draw 1")
    hand = [brave("V", GREETED), flash("summon 1 brave card in your hand")]
    story = Story(Side(field=[spirit("H")], hand=hand, reserve=1), Side(field=[watcher]))
    (story.use if by_effect else story.play)("M" if by_effect else "V", A.picks(host))
    assert (story.a.field, story.a.hand.count("Filler"), story.b.hand) == (field, 1, [])
    assert story.a.reserve == (1 if host else 0)


def test_r12_3_the_chosen_host_must_survive_the_payment():
    story = Story(Side(field=[spirit("H")], hand=[brave("V", cost=1)], reserve=1))
    with refused():
        story.play("V", A.picks("H"), A.pays_from("H"))


def test_r12_3_a_spirit_is_never_summoned_onto_a_brave():
    story = Story(Side(field=[brave("V")], hand=[spirit("X")], reserve=1)).play("X")
    assert story.a.field == ["V", "X"]


def test_r12_4_r12_6_r12_9_combining_and_parting_are_free_and_are_not_summons():
    story = Story(Side(field=[spirit("H"), brave("V", GREETED)]))
    for _ in range(2):
        story.combine("V", "H").separate("H", A.takes_from("H"))
    assert (story.a.field, story.a.hand, story.a.spent) == (["H", "V"], [], 0)


def test_r12_7_r14_20_which_effects_a_pair_has():
    v = brave("V", "this gets +1 bp", "while combined: this gets +20 bp")
    h = spirit("H", "this gets +300 bp", "while combined: this gets +4000 bp")
    story = Story(Side(field=[h, v]))
    assert (story["H"].bp, story["V"].bp) == (1300, 1001)
    assert story.combine("V", "H")["H"].bp == 5320


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("spirits", 1),
        ('"Bird" spirits', 1),
        ('"Blade" spirits', 0),
        ('spirits named "V"', 0),
        ("white spirits", 1),
        ("lv2 spirits", 1),
    ],
)
def test_r12_7_a_pair_is_one_spirit_with_the_hosts_name_families_and_levels(words, count):
    v = brave("V", color="white", families=["Blade"])
    h = spirit("H", families=["Bird"], levels={1: 1000, 2: 2000}, level=2, brave=v)
    story = Story(Side(field=[h], hand=[flash(f"draw (number of {words})")]))
    assert len(story.use("M").a.hand) == count


def test_r12_8_r12_10_a_swap_spreads_exhaustion():
    field = [spirit("H1", brave=brave("V1"), exhausted=True), spirit("H2", brave=brave("V2"))]
    story = Story(Side(field=field)).combine("V2", "H1")
    assert (story["H1"].exhausted, story["H2"].exhausted) == (True, True)


def test_r12_8_a_brave_leaves_as_the_pair_lies_now():
    story = Story(Side(field=[spirit("H"), brave("V", exhausted=True)], reserve=1))
    story.combine("V", "H").end_turn().end_turn().separate("H")
    assert not story["V"].exhausted


def test_r12_9_a_brave_cannot_come_off_without_its_cores():
    pair = spirit("H", brave=brave("V", levels={2: 1000}))
    assert Story(Side(field=[pair])).moves == ["pass"]


def test_r12_10_a_swap_must_suit_both_braves():
    picky = spirit("H1", cost=4, brave=brave("V1", onto="cost >= 4"))
    story = Story(Side(field=[picky, spirit("H2", brave=brave("V2"))]))
    assert [move for move in story.moves if move.startswith("combine")] == []


def test_r12_10_a_brave_can_move_on_or_trade_places_with_a_lone_one():
    story = Story(Side(field=[spirit("H1", brave=brave("V")), spirit("H2"), brave("W")]))
    story.combine("V", "H2")
    assert (story["H1"].brave, story["H2"].brave) == (None, "V")
    story.combine("W", "H2")
    assert (story["H2"].brave, story["H2"].cores, story["V"].cores) == ("W", 1, 1)


@pytest.mark.parametrize(
    "effect",
    [
        "destroy 1 spirit",
        "move all cores from 1 spirit to the reserve",
        "return 1 spirit to hand",
        "return 1 spirit to the deck bottom",
    ],
)
def test_r12_11_r12_14_however_the_host_leaves_its_core_can_keep_the_brave(effect):
    story = Story(Side(hand=[flash(effect)]), Side(field=[spirit("H", brave=brave("V"))]))
    story.use("M", B.keeps_brave)
    assert (story.b.field, story["V"].cores, story.b.reserve) == (["V"], 1, 0)


def test_r12_11_r7_7_keeping_a_brave_cannot_use_the_core_that_a_summon_needs():
    pair = spirit("H", brave=brave("V"))
    story = Story(Side(field=[pair], hand=[spirit("X", cost=1)], reserve=1))
    story.play("X", A.pays_from("H"))
    assert (story.a.field, story.a.trash) == (["X"], ["H", "V"])


def test_r12_12_a_kept_brave_attacks_on_without_a_second_trigger():
    v = brave("V", "when this attacks: draw 1", bp=3000)
    story = Story(
        Side(field=[spirit("H", bp=9000, brave=v)]),
        Side(field=[spirit("Y", bp=4000)], hand=[flash("destroy 1 opposing spirit")]),
    )
    story.attack("H").use("M", A.keeps_brave).block("Y")
    assert (story.comparisons[0]["V"].bp, story.a.trash, story.a.hand) == (3000, ["H", "V"], [])


def test_r12_12_a_kept_brave_blocks_on():
    story = Story(
        Side(field=[spirit("X", bp=2000)], hand=[flash("destroy 1 opposing spirit")]),
        Side(field=[spirit("H", brave=brave("V", bp=3000))]),
    )
    story.attack("X").block("H").use("M", B.keeps_brave)
    assert (story.a.field, story.b.field) == ([], ["V"])


@pytest.mark.parametrize(
    ("answer", "field", "trash"), [(B.keeps_brave, ["H", "V"], []), (B.drops_brave, ["H"], ["V"])]
)
def test_r12_13_a_brave_falls_off_a_host_that_stops_fitting(answer, field, trash):
    pair = spirit("H", cost=4, brave=brave("V", cost=3, onto="cost >= 4"))
    story = Story(
        Side(hand=[flash("this turn, 1 spirit gets -1 cost")]), Side(field=[pair], reserve=1)
    )
    story.use("M", answer)
    assert (story.b.field, story.b.trash) == (field, trash)


@pytest.mark.parametrize(("abilities", "left"), [([], None), (["armor red"], "V")])
def test_r12_14_naming_a_brave_spares_the_host_whose_armor_covers_both(abilities, left):
    pair = spirit("H", *abilities, cores=2, brave=brave("V"))
    story = Story(Side(hand=[flash("draw 1; destroy 1 brave")]), Side(field=[pair])).use("M")
    assert (story["H"].brave, story["H"].cores) == (left, 2)


def test_r12_15_a_lent_effect_is_a_spirits_in_all_the_pairs_colours():
    v = brave("V", "while combined when this attacks: destroy all opposing spirits", color="white")
    field = [spirit(color, f"armor {color}") for color in ("red", "white", "blue")]
    story = Story(Side(field=[spirit("H", brave=v)]), Side(field=field)).battle("H")
    assert story.b.field == ["red", "white"]


def test_r12_15_a_lone_braves_other_effects_are_of_both_kinds():
    field = [spirit("Y", "armor red"), spirit("Z", "this is unaffected by opposing brave effects")]
    v = brave("V", "when this attacks: destroy all opposing spirits")
    story = Story(Side(field=[v]), Side(field=[*field, spirit("W")])).battle("V")
    assert story.b.field == ["Y", "Z"]


def test_r12_15_a_direct_braves_summon_effect_takes_the_hosts_colour_too():
    v = brave("V", "when this is summoned: destroy all opposing spirits", color="white")
    field = [spirit("Y", "armor red/white"), spirit("Z", "heavy armor red")]
    story = Story(Side(field=[spirit("H")], hand=[v]), Side(field=field))
    assert story.play("V", A.picks("H")).b.field == ["Z"]


def test_r13_1_a_burst_stays_set_and_each_turn_brings_a_new_set():
    p, q = (magic(name, f"{AFTER_LOSS}: draw 1", cost=9) for name in "PQ")
    story = Story(Side(hand=[p, q])).set("P").end_turn().end_turn()
    assert (story.a.burst, story.set("Q").a.burst) == ("P", "Q")


def test_r13_3_an_effect_can_set_a_second_burst_and_uses_up_the_first():
    p, q = (magic(name, f"{AFTER_LOSS}: draw 1") for name in "PQ")
    side = Side(hand=[p, q, flash("set 1 card in your hand with burst")])
    assert Story(side).set("P").use("M").a.burst == "Q"
    assert Story(side).use("M", A.picks("P")).moves == ["pass"]


@pytest.mark.parametrize(
    ("condition", "owner", "effect", "met"),
    [
        (AFTER_LOSS, A, "move 1 core from your life to your reserve", True),
        (AFTER_LOSS, B, "move 1 core from opposing life to the void", True),
        (AFTER_LOSS, B, "move 1 core from your life to your reserve", False),
        (AFTER_LOSS, B, "move 0 cores from opposing life to the void", False),
        (AFTER_DEATH, B, "destroy all opposing spirits", True),
        (AFTER_DEATH, A, "destroy all your spirits", False),
        (AFTER_DEATH, B, "destroy all your spirits", False),
        (AFTER_GAIN, B, "draw 1", True),
        (
            AFTER_GAIN,
            B,
            "return all your spirits to hand",
            True,
        ),
        (
            AFTER_GAIN,
            A,
            "the opponent draws 1",
            False,
        ),
    ],
)
def test_r13_5_what_meets_a_condition(condition, owner, effect, met):
    p = magic("P", f"{condition}: mill 1 from your deck")
    story = Story(
        Side(field=[spirit("X")], hand=[flash(effect)], burst=p if owner is A else None),
        Side(field=[spirit("Y"), spirit("Z")], burst=p if owner is B else None),
    )
    story.use("M", *[owner.accepts] * met)
    assert story.log.count("P resolves") == met


def test_r13_5_a_burst_set_after_the_event_has_missed_it():
    late = flash("move 1 core from your life to your reserve; set 1 card in your hand with burst")
    assert Story(Side(hand=[late, magic("P", f"{AFTER_LOSS}: draw 1")])).use("M").a.burst == "P"


@pytest.mark.parametrize(
    ("card", "answers"),
    [
        (brave("X", GREETED), [A.picks("H"), B.accepts]),
        (brave("X", GREETED), [A.picks(None), B.accepts]),
        (nexus("X", "when this is deployed: draw 1"), []),
    ],
)
def test_r13_5c_braves_have_summon_effects_and_nexuses_do_not(card, answers):
    story = Story(
        Side(field=[spirit("H")], hand=[card], reserve=1),
        Side(burst=magic("P", f"{AFTER_GREETING}: draw 1")),
    )
    assert bool(story.play("X", *answers).b.hand) == bool(answers)


def test_r13_5d_an_attacker_that_has_gone_sets_off_nothing():
    story = Story(
        Side(field=[spirit("X", "when this attacks: return this to hand")]),
        Side(burst=magic("P", "burst after an opposing spirit attacks: draw 1")),
    )
    assert story.battle("X").b.burst == "P"


def test_r13_7_a_burst_that_was_passed_over_waits_for_a_fresh_event():
    story = Story(
        Side(field=[spirit("X"), spirit("Y", symbols=""), spirit("Z")]),
        Side(burst=magic("P", f"{AFTER_LOSS}: draw 1")),
    )
    story.battle("X", B.declines).battle("Y").battle("Z", B.accepts)
    assert story.b.hand == ["Filler"]


def test_r13_8_one_burst_can_set_off_the_other():
    story = Story(
        Side(field=[spirit("X")], burst=magic("Q", f"{AFTER_DEATH}: draw 1")),
        Side(burst=magic("P", f"{AFTER_LOSS}: destroy 1 opposing spirit")),
    )
    assert story.battle("X", B.accepts, A.accepts).a.hand == ["Filler"]


@pytest.mark.parametrize(("needs", "field", "hand"), [(1, ["P"], ["Filler"]), (2, [], [])])
def test_r13_9_r13_10_a_burst_spirit_needs_its_level_cores(needs, field, hand):
    p = spirit("P", f"{AFTER_LOSS}: summon this", GREETED, cost=9, levels={needs: 1000})
    story = Story(Side(field=[spirit("X")]), Side(burst=p)).battle("X", B.accepts)
    assert (story.b.field, story.b.hand, story.b.trash) == (field, hand, [] if field else ["P"])


@pytest.mark.parametrize(
    ("cost", "answers", "cards", "spent"),
    [
        (3, [B.accepts, B.pays_from("N")], 3, 2),
        (3, [B.declines], 1, 0),
        (4, [], 1, 0),
    ],
)
def test_r13_11_the_follow_up_is_optional_and_paid_like_any_cost(cost, answers, cards, spent):
    p = magic("P", f"{AFTER_LOSS}: draw 1; pay for main", "main: draw 2", cost=cost, marks="red")
    story = Story(Side(field=[spirit("X")]), Side(field=[nexus("N", cores=1)], burst=p))
    story.battle("X", B.accepts, *answers)
    assert (len(story.b.hand), story.b.spent, story.b.trash) == (cards, spent, ["P"])


def test_r13_12_a_burst_is_not_a_use_of_magic_but_armor_stops_it():
    p = magic(
        "P",
        f"{AFTER_LOSS}: exhaust all opposing spirits; pay for flash",
        "flash: destroy all opposing spirits",
    )
    watcher = nexus("N", "when an opposing magic card is used: draw 1")
    story = Story(
        Side(hand=[flash("move 1 core from your life to your reserve", color="blue")], burst=p),
        Side(field=[spirit("Wall", "ice wall red"), spirit("Safe", "armor red"), watcher]),
    )
    story.use("M", A.accepts, A.accepts)
    assert (story.b.trash, story["Safe"].exhausted, story.b.hand) == (["Wall"], False, ["Filler"])


def test_r13_13_a_burst_card_is_ordinary_in_the_hand_and_out_of_reach_once_set():
    p = magic("P", f"{AFTER_LOSS}: draw 5", "flash: draw 1", cost=1)
    story = Story(Side(hand=[p], reserve=1)).use("P")
    assert (story.a.hand, story.a.spent) == (["Filler"], 1)
    with refused():
        Story(Side(burst=p, reserve=1)).use("P")
    with refused():
        Story(Side(burst=spirit("S", f"{AFTER_LOSS}: summon this"), reserve=1)).play("S")
