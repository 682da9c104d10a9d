"""Rules 10 and 11, where the worked scenarios leave off."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, spirit

SPARE = magic("Spare", "flash: draw 1")  # holding it makes the engine stop in a window
MOURNED = "when this is destroyed: draw 1"


def flash(effect, name="M", **facts):
    return magic(name, f"flash: {effect}", **facts)


def resolved(story):
    return [line.split()[0] for line in story.log if line.endswith("resolves")]


def test_r10_1_step_effects_come_before_the_first_attack():
    n = nexus("N", "at opposing attack step: exhaust 1 opposing spirit")
    story = Story(Side(field=[spirit("X"), spirit("Z")]), Side(field=[n])).passes(B.picks("X"))
    assert story.moves == ["pass", "attack Z"]


def test_r10_2_r10_3_attack_triggers_then_bursts_then_the_window():
    story = Story(
        Side(field=[spirit("X", "when this attacks: draw 1", "when this battles: draw 1")]),
        Side(burst=magic("P", "burst after an opposing spirit attacks: draw 1")),
    )
    (window,) = story.battle("X", B.accepts).windows
    assert resolved(story) == ["X", "X", "P"]
    assert (window["X"].exhausted, window.b.hand, window.decision) == (True, ["Filler"], "B flash")


def test_r10_4_a_block_sets_off_one_batch_before_the_second_window():
    story = Story(
        Side(field=[spirit("X", "when this is blocked: draw 1")]),
        Side(field=[spirit("Y", "when this blocks: draw 1", "when this battles: draw 1")]),
    )
    story.battle("X", A.resolves("Y", among="X Y"), A.resolves("X"), blocker="Y")
    assert resolved(story) == ["Y", "X", "Y"]
    assert (story.windows[1]["Y"].exhausted, len(story.windows[1].b.hand)) == (True, 2)


def test_r10_5_declining_to_block_opens_no_second_window():
    story = Story(Side(field=[spirit("X")], hand=[SPARE]), Side(field=[spirit("Y")]))
    assert story.attack("X").passes().decision == "B block"
    assert (story.passes().b.life, len(story.windows)) == (4, 1)


@pytest.mark.parametrize(
    ("bp", "a_drew", "b_drew"), [(1000, False, True), (2000, False, False), (3000, True, False)]
)
def test_r10_6_a_tie_is_nobodys_win(bp, a_drew, b_drew):
    cheer = "when this wins by bp: draw 1"
    story = Story(
        Side(field=[spirit("X", cheer, bp=bp)]), Side(field=[spirit("Y", cheer, bp=2000)])
    )
    story.battle("X", blocker="Y")
    assert (bool(story.a.hand), bool(story.b.hand), story.b.life) == (a_drew, b_drew, 5)


def test_r10_7_gems_are_counted_at_resolution_and_taken_as_one_loss():
    story = Story(
        Side(field=[spirit("X")], hand=[flash("this battle, 1 spirit gains 2 red symbols")]),
        Side(field=[nexus("N", "when your life drops: draw 1")]),
    )
    story.attack("X").use("M")
    assert (story.b.life, story.b.reserve, story.b.hand) == (2, 3, ["Filler"])


def test_r10_8_a_spirit_with_no_gem_still_fights():
    story = Story(Side(field=[brave("V", symbols="", bp=2000)]), Side(field=[spirit("Y")]))
    assert story.battle("V", blocker="Y").b.trash == ["Y"]


def test_r10_9_r10_10_resolution_triggers_then_bursts_then_the_end_of_the_battle():
    story = Story(
        Side(
            field=[
                spirit("X", "when this takes life: draw 1"),
                nexus("N", "when the battle ends: draw 1"),
            ]
        ),
        Side(burst=magic("P", "burst after your life drops: draw 1")),
    )
    assert resolved(story.battle("X", B.accepts)) == ["X", "P", "N"]


def test_r10_10_a_battle_that_is_cut_short_still_ends():
    x = spirit(
        "X", "when this attacks: this battle, this gets +2000 bp", "when this ends a battle: draw 1"
    )
    story = Story(Side(field=[x, spirit("Z")]), Side(hand=[flash("end the battle")])).attack("X")
    assert story["X"].bp == 3000
    story.use("M")
    assert (story.decision, story["X"].bp, story.a.hand) == ("A attack", 1000, ["Filler"])
    assert story.b.life == 5


def test_r10_11_a_flash_brings_its_triggers_and_bursts_with_it():
    p = magic("P", "burst after your spirit is destroyed by the opponent: draw 1")
    story = Story(
        Side(field=[spirit("X", MOURNED)], hand=[SPARE], burst=p),
        Side(hand=[flash("destroy 1 spirit")]),
    )
    story.attack("X").use("M", A.accepts)
    assert (resolved(story), story.decision) == (["M", "X", "P"], "A flash")


def test_r10_12_a_window_is_for_flash_actions_only():
    hand = [SPARE, spirit("Slow"), spirit("Fast", "high speed"), nexus("N"), brave("W")]
    hand += [magic("P", "burst after your life drops: draw 1", "main: draw 1")]
    field = [spirit("X", "awaken", "main: draw 1"), spirit("H", brave=brave("V1")), brave("V2")]
    story = Story(Side(field=field, hand=hand, reserve=5)).attack("X")
    assert sorted(story.moves) == ["pass", "play Fast", "use Spare flash", "use X flash"]


def test_r10_14_the_blocker_of_a_vanished_attacker_stays_exhausted():
    story = Story(
        Side(field=[spirit("X", bp=5000)], hand=[SPARE]),
        Side(field=[spirit("Y")], hand=[flash("destroy 1 opposing spirit")]),
    )
    assert story.attack("X").block("Y").use("M").decision == "A flash"
    story.end_battle()
    assert (story.comparisons, story["Y"].exhausted, story.b.life) == ([], True, 5)


def test_r10_16_a_refreshed_spirit_fights_on_and_goes_again():
    story = Story(
        Side(field=[spirit("X", "when this attacks: once a turn, refresh this")]),
        Side(
            field=[spirit("Y", "when this blocks: refresh this", "this cannot be destroyed", bp=1)]
        ),
    )
    assert len(story.battle("X", blocker="Y").battle("X", blocker="Y").comparisons) == 2


@pytest.mark.parametrize(
    ("rule", "bound"),
    [("", True), (" and cannot attack", False), (" and pays 1 to attack", False)],
)
def test_r10_17_must_attack_binds_only_the_able_and_costs_nothing(rule, bound):
    story = Story(Side(field=[spirit("X", f"this must attack{rule}"), spirit("Z")], reserve=1))
    assert ("pass" not in story.passes().moves) == bound


@pytest.mark.parametrize(
    ("rule", "bound"), [("", True), (" and cannot block", False), (" and pays 1 to block", False)]
)
def test_r10_17_so_does_must_block(rule, bound):
    defenders = [spirit("Y", f"this must block{rule}"), spirit("Z")]
    story = Story(Side(field=[spirit("X")]), Side(field=defenders, reserve=1))
    assert ("pass" not in story.attack("X").moves) == bound


def test_r10_18_a_directed_attack_is_blocked_at_once():
    story = Story(
        Side(field=[spirit("X", "when this attacks: attack 1 opposing spirit", bp=2000)]),
        Side(field=[spirit("Y", "when this blocks: draw 1", exhausted=True), spirit("Z")]),
    )
    story.battle("X", A.picks("Y"))
    assert (len(story.windows), story.b.trash, story.b.hand) == (1, ["Y"], ["Filler"])


@pytest.mark.parametrize(
    "escape",
    [
        "return this to hand",
        "exhaust this",
    ],
)
def test_r10_18_an_attack_whose_target_no_longer_fits_is_an_ordinary_one(escape):
    story = Story(
        Side(field=[spirit("X", "when this attacks: attack 1 opposing refreshed spirit")]),
        Side(field=[spirit("Y", f"when an opposing spirit attacks: {escape}")]),
    )
    assert story.battle("X", A.resolves("X")).b.life == 4


def test_r11_1_a_continuous_effect_ends_with_its_source():
    field = [nexus("N", "all your spirits get +1000 bp"), spirit("X")]
    story = Story(Side(field=field, hand=[flash("destroy 1 nexus")]))
    assert (story["X"].bp, story.use("M")["X"].bp) == (2000, 1000)


def test_r11_4_each_owner_chooses_inside_their_own_trigger():
    story = Story(
        Side(field=[spirit("X", "when this attacks: may draw 1")]),
        Side(field=[nexus("N", "when an opposing spirit attacks: may draw 1")]),
    )
    story.battle("X", A.resolves("N"), B.accepts, A.declines)
    assert (story.a.hand, story.b.hand) == ([], ["Filler"])


@pytest.mark.parametrize(
    "event",
    [
        "attacks",
        "is exhausted",
    ],
)
def test_r11_4_one_cards_triggers_keep_their_printed_order(event):
    x = spirit("X", f"when this {event}: draw 1", "when this attacks: mill 1 from your deck")
    story = Story(Side(field=[x], deck=[spirit("Top"), spirit("Next")])).battle("X")
    assert (story.a.hand, story.a.trash) == (["Top"], ["Next"])


@pytest.mark.parametrize(("first", "drawn"), [("X", ["Filler"]), ("N", [])])
def test_r11_6_a_waiting_trigger_is_lost_with_its_level(first, drawn):
    x = spirit("X", "lv2 when this attacks: draw 1", levels={1: 1000, 2: 2000}, level=2)
    n = nexus("N", "when an opposing spirit attacks: move 1 core from that to the reserve")
    assert Story(Side(field=[x]), Side(field=[n])).battle("X", A.resolves(first)).a.hand == drawn


def test_r11_6_r11_10_a_resolved_effect_outlives_its_source_and_covers_newcomers():
    x = spirit("X", "main: this turn, all your spirits get +1000 bp")
    story = Story(Side(field=[x], hand=[spirit("Z")])).use("X").arrange({"X": 0})
    assert story.play("Z")["Z"].bp == 2000


@pytest.mark.parametrize(
    ("count", "answers", "trash"),
    [
        ("2", [A.picks("Z"), A.picks("W")], ["Z", "W"]),
        ("4", [], ["Y", "Z", "W"]),
        ("up to 2", [A.picks(None)], []),
        ("up to 2", [A.picks("Y"), A.picks(None)], ["Y"]),
        ("up to 2", [A.picks("Y"), A.picks("Z")], ["Y", "Z"]),
    ],
)
def test_r11_7_how_many_targets(count, answers, trash):
    story = Story(
        Side(hand=[flash(f"destroy {count} spirits")]), Side(field=[spirit(n) for n in "YZW"])
    )
    assert story.use("M", *answers).b.trash == trash


@pytest.mark.parametrize(
    ("effect", "cards"),
    [
        ("destroy 1 nexus; draw 1", 1),
        ("destroy 1 spirit; if you do, draw 1", 1),
        ("destroy 2 spirits; if you do, draw 1", 0),
        ("by destroying 1 spirit, draw 1", 1),
    ],
)
def test_r11_8_what_the_second_half_depends_on(effect, cards):
    story = Story(Side(hand=[flash(effect)]), Side(field=[spirit("Y")]))
    assert len(story.use("M").a.hand) == cards


@pytest.mark.parametrize(
    "effect",
    [
        "by destroying 2 spirits, draw 1",
        "by destroying 1 spirit, destroy 1 nexus",
        "by milling 2 from your deck, destroy 1 spirit",
        "by destroying 1 spirit, draw 2",
        "by drawing 2, destroy 1 spirit",
    ],
)
def test_r11_8_by_needs_both_halves_in_full(effect):
    story = Story(Side(hand=[flash(effect)], deck_size=1), Side(field=[spirit("Y")]))
    assert story.moves == ["pass"]


@pytest.mark.parametrize(
    ("link", "order", "trash"), [(";", "AB", []), ("; after that,", "BA", ["Y"])]
)
def test_r11_2_r11_8_triggers_wait_for_the_whole_effect_unless_it_pauses(link, order, trash):
    story = Story(
        Side(hand=[flash(f"destroy 1 spirit{link} may draw 1")]), Side(field=[spirit("Y", MOURNED)])
    )
    story.use("M", A.accepts)
    assert [line[0] for line in story.log if line.endswith("draws")] == list(order)
    assert story.questions[0].b.trash == trash


@pytest.mark.parametrize(
    "second",
    [
        "exhaust 1 spirit",
        "if your life = 5, exhaust 1 spirit",
        "move 1 core from the void to 1 spirit",
    ],
)
def test_r11_8_also_takes_every_choice_first(second):
    story = Story(
        Side(hand=[flash(f"draw 1, also {second}")]), Side(field=[spirit("Y"), spirit("Z")])
    )
    story.use("M", A.picks("Y"))
    assert (story.questions[0].a.hand, story.a.hand) == ([], ["Filler"])


def test_r11_8_r8_10_also_makes_two_destructions_one_batch():
    watcher = nexus("N", "when a spirit is destroyed: draw 1")
    both = flash("destroy 1 of your spirits, also destroy 1 opposing spirit")
    story = Story(Side(field=[watcher, spirit("X")], hand=[both]), Side(field=[spirit("Y")]))
    assert story.use("M").a.hand == ["Filler"]


def test_r11_9_a_spirit_is_anyones_and_yours_includes_the_source():
    x = spirit("X", "main: exhaust 1 spirit; exhaust 1 of your spirits")
    story = Story(Side(field=[x, spirit("Z")]), Side(field=[spirit("Y")]))
    story.use("X", A.picks("Y", among="X Y Z"), A.picks("X", among="X Z"))
    assert [story[name].exhausted for name in "XYZ"] == [True, True, False]


def test_r11_9_targets_are_all_picked_before_any_is_affected():
    field = [spirit("Y", "all your other spirits get -5000 bp"), spirit("Z", bp=5000), spirit("W")]
    bounce = flash("return 2 spirits with bp <= 1000 to hand")
    story = Story(Side(hand=[bounce]), Side(field=field)).use("M", A.picks("Y"), A.picks("Z"))
    assert story.b.hand == ["Y", "Z"]


def test_r11_11_a_battle_bonus_tracks_the_level_but_an_action_happens_once():
    x = spirit(
        "X",
        "lv2 on attack: this gets +5000 bp",
        "lv2 when this attacks: draw 1",
        "awaken",
        levels={1: 1000, 2: 2000},
    )
    story = Story(Side(field=[x, spirit("Z", cores=3)])).attack("X").use("X", A.counts(1))
    assert (story["X"].bp, story.a.hand) == (7000, [])
    assert story.end_battle()["X"].bp == 2000


@pytest.mark.parametrize(("limit", "cards"), [("once a turn", 2), ("once a turn by name", 1)])
def test_r11_12_a_limit_is_for_each_object_or_for_each_name(limit, cards):
    x = spirit("X", f"when this attacks: {limit}, (draw 1; refresh this)")
    story = Story(Side(field=[x, x]), Side(life=9)).battle("X").battle("X").battle("X#2")
    assert len(story.a.hand) == cards
    assert len(story.end_turn().end_turn().battle("X").a.hand) == cards + 2


def test_r11_12_refusing_does_not_use_up_a_limit():
    n = nexus("N", "when your spirit attacks: once a turn, may draw 1")
    story = Story(Side(field=[n, *map(spirit, "XYZ")]))
    story.battle("X", A.declines).battle("Y", A.accepts).battle("Z")
    assert story.a.hand == ["Filler"]


@pytest.mark.parametrize(
    ("origin", "fires"),
    [("the opponent", [True, True, False]), ("opposing effects", [False, True, False])],
)
def test_r11_13_by_the_opponent_includes_battle(origin, fires):
    def story():
        kill = flash('destroy 1 spirit named "Y"')
        y = spirit("Y", f"when this is destroyed by {origin}: draw 1")
        return Story(Side(field=[spirit("X", bp=2000)], hand=[kill]), Side(field=[y], hand=[kill]))

    ends = story().battle("X", blocker="Y"), story().use("M"), story().attack("X").use("M")
    assert ["Filler" in end.b.hand for end in ends] == fires


def test_r11_14_a_protected_spirit_is_neither_offered_nor_swept():
    field = [spirit("Safe", "armor red"), spirit("Y"), spirit("Z")]
    hand = [flash("exhaust 1 spirit"), flash("this turn, all spirits get -1000 bp", "Sweep")]
    story = Story(Side(hand=hand), Side(field=field))
    story.use("M", A.picks("Y", among="Y Z")).use("Sweep")
    assert [story[name].bp for name in ("Safe", "Y", "Z")] == [1000, 0, 0]


def test_r11_14_protection_is_no_help_against_battle_or_procedure():
    field = [spirit("X", bp=2000), spirit("Sly", "this cannot be blocked")]
    story = Story(Side(field=field), Side(field=[spirit("Y", "armor red")]))
    assert story.attack("Sly").b.life == 4
    assert story.battle("X", blocker="Y").b.trash == ["Y"]
