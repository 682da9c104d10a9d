"""What an effect can do, and the words that link its steps."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, spirit

BURST = "burst after your life rises: draw 3"
DECK = [spirit("D1"), nexus("D2"), spirit("D3")]


def cast(effect, *answers, **changes):
    """A uses the magic M with this effect."""
    side = {
        "field": [spirit("X", cores=3), spirit("Z", cores=2, exhausted=True)],
        "hand": [],
        "trash": [nexus("Ruin", cost=1)],
        "deck": DECK,
        "reserve": 2,
        "spent": 1,
    } | changes
    side["hand"] = [magic("M", f"flash: {effect}"), *side["hand"]]
    foe = Side(field=[spirit("Y", cores=3)], deck=[spirit("E1")], reserve=1, spent=1)
    return Story(Side(**side), foe).use("M", *answers)


def cards(story):
    """Where each named card is, other than M."""
    return {
        name: f"{player} {zone}"
        for player, side in (("A", story.a), ("B", story.b))
        for zone in ("field", "hand", "trash", "deck")
        for name in getattr(side, zone)
        if name not in ("M", "Filler")
    }


@pytest.mark.parametrize(
    ("effect", "answers", "moved"),
    [
        ("destroy 1 opposing spirit and 1 exhausted spirit", [], {"Y": "B trash", "Z": "A trash"}),
        ("discard 1 opposing spirit", [], {"Y": "B trash"}),
        ("return 1 opposing spirit to hand", [], {"Y": "B hand"}),
        ("add 1 card in your trash to hand", [], {"Ruin": "A hand"}),
        ("deploy 1 nexus card in your trash", [], {"Ruin": "A field"}),
        ("draw 2", [], {"D1": "A hand", "D2": "A hand"}),
        ("the opponent draws 1", [], {"E1": "B hand"}),
        ("mill 1 from opposing deck", [], {"E1": "B trash"}),
        ("mill 9 from your deck stopping at a nexus card", [], {"D1": "A trash", "D2": "A trash"}),
        ("mill 1 from your deck stopping at a nexus card", [], {"D1": "A trash"}),
        ("reveal 1 from opposing deck; discard it", [], {"E1": "B trash"}),
        (
            "reveal 3 from your deck; add 1 revealed nexus card to hand; discard the rest",
            [],
            {"D1": "A trash", "D2": "A hand", "D3": "A trash"},
        ),
        (
            "draw 1; show 1 card in your hand; if it is a spirit card, discard it",
            [],
            {"D1": "A trash"},
        ),
        ("by exhausting 1 of your spirits, draw 1", [], {"D1": "A hand"}),
        ("by paying 2, draw 1", [], {"D1": "A hand"}),
        ("by paying 8, draw 1; draw 0", [], {}),
        ("repeat 2 times draw 1", [], {"D1": "A hand", "D2": "A hand"}),
        ("repeat (your life - 5) times draw 1; draw 0", [], {}),
        (
            "choose all your spirits; for each of them, if that is exhausted, destroy that",
            [],
            {"Z": "A trash"},
        ),
        ("either draw 1 or mill 1 from your deck", [A.opts_for(1, of=2)], {"D1": "A trash"}),
        ("may draw 1; mill 1 from opposing deck", [A.declines], {"E1": "B trash"}),
        ("may (draw 1; mill 1 from opposing deck)", [A.declines], {}),
        (
            "may draw 1; if you do, the opponent draws 1",
            [A.accepts],
            {"D1": "A hand", "E1": "B hand"},
        ),
        ("may draw 1; if you do, the opponent draws 1", [A.declines], {}),
        (
            "the opponent may destroy 1 opposing spirit; if you do not, draw 1",
            [B.accepts],
            {"Y": "B trash"},
        ),
        (
            "the opponent may destroy 1 opposing spirit; if you do not, draw 1",
            [B.declines],
            {"D1": "A hand"},
        ),
        (
            "the opponent may destroy 2 opposing spirits; if you do not, draw 1",
            [],
            {"D1": "A hand"},
        ),
    ],
)
def test_an_effect_moves_these_cards_and_no_others(effect, answers, moved):
    assert cards(cast(effect, *answers)) == cards(cast("draw 0")) | moved


def test_either_offers_only_what_can_be_done():
    assert cast("either destroy 1 opposing nexus or draw 1").a.hand == ["D1"]


@pytest.mark.parametrize(("end", "place"), [("top", 0), ("bottom", -1)])
def test_a_card_returns_to_its_owners_deck(end, place):
    assert cast(f"return 1 opposing spirit to the deck {end}").b.deck[place] == "Y"


def test_cards_left_revealed_go_back_as_they_lay():
    story = cast("reveal 3 from your deck; add 1 revealed nexus card to hand")
    assert story.a.deck[:3] == ["D1", "D3", "Filler"]


def test_exhaust_and_refresh_offer_only_what_they_would_change():
    story = cast("exhaust 1 of your spirits, also refresh 1 of your spirits")
    assert (story["X"].exhausted, story["Z"].exhausted) == (True, False)


@pytest.mark.parametrize(
    ("effect", "answers", "change"),
    [
        ("2 cores from the void to your reserve", [], {"reserve": 2}),
        ("5 cores from your reserve to your trash", [], {"reserve": -2, "spent": 2}),
        ("all cores from your trash to your life", [], {"spent": -1, "life": 1}),
        ("1 core from opposing life to the trash", [], {"their life": -1, "their spent": 1}),
        (
            "1 core from opposing trash to opposing reserve",
            [],
            {"their spent": -1, "their reserve": 1},
        ),
        ("1 core from opposing reserve to the void", [], {"their reserve": -1}),
        (
            "all but 1 core from all spirits to the reserve",
            [],
            {"X": -2, "Z": -1, "Y": -2, "reserve": 3, "their reserve": 2},
        ),
        ("1 core from the void to all your spirits", [], {"X": 1, "Z": 1}),
        ("1 core from 1 refreshed spirit to 1 exhausted spirit", [A.picks("X")], {"X": -1, "Z": 1}),
        ("up to 2 cores from 1 opposing spirit to the void", [A.counts(1, (0, 2))], {"Y": -1}),
        (
            "any number of cores from your reserve to 1 exhausted spirit",
            [A.counts(2, (0, 2))],
            {"reserve": -2, "Z": 2},
        ),
        ("one or more cores from your life to the void", [A.counts(2, (1, 5))], {"life": -2}),
        (
            "3 cores from the void to among your spirits and the reserve",
            [A.picks("X"), A.picks(None), A.picks("X")],
            {"X": 2, "reserve": 1},
        ),
        (
            "2 cores from among opposing spirits and the reserve chosen by the opponent"
            " to the trash",
            [B.picks(None)],
            {"Y": -1, "their reserve": -1, "their spent": 2},
        ),
    ],
)
def test_a_move_changes_these_pools_and_no_others(effect, answers, change):
    def pools(story):
        counts = {name: story[name].cores for name in "XYZ"}
        for pool in ("life", "reserve", "spent"):
            counts |= {pool: getattr(story.a, pool), f"their {pool}": getattr(story.b, pool)}
        return counts

    before, after = pools(cast("draw 0")), pools(cast(f"move {effect}", *answers))
    assert {pool: after[pool] - n for pool, n in before.items() if after[pool] != n} == change


@pytest.mark.parametrize(
    ("move", "exhausted"),
    [
        ("1 core from all opposing spirits to the void", "Y"),
        ("1 core from the void to all your refreshed spirits", "X"),
    ],
)
def test_after_a_move_them_is_who_gave_or_else_who_got(move, exhausted):
    assert cast(f"move {move}; draw (that many)").a.hand == ["D1"]
    story = cast(f"move {move}; exhaust them")
    assert [name for name in "XY" if story[name].exhausted] == [exhausted]


@pytest.mark.parametrize(
    ("options", "spent", "drawn", "field"),
    [
        ("", 2, ["D1"], ["X", "S"]),
        ("for free", 1, ["D1"], ["X", "S"]),
        ("skipping summon effects", 2, [], ["X", "S"]),
        ("skipping tribute for free", 1, ["D1"], ["X", "Z", "S"]),
    ],
)
def test_the_terms_of_a_summon(options, spent, drawn, field):
    s = spirit("S", "when this is summoned: draw 1", "tribute cores = 2 to the void", cost=1)
    story = cast(f"summon 1 spirit card in your hand {options}", hand=[s])
    assert (story.a.spent, story.a.hand, story.a.field) == (spent, drawn, field)


@pytest.mark.parametrize(
    ("form", "rider"), [("in spirit form", None), ("onto (an exhausted spirit)", "V")]
)
def test_a_summon_can_fix_a_braves_form(form, rider):
    story = cast(f"summon 1 brave card in your hand {form}", hand=[brave("V")])
    assert (story["Z"].brave, "V" in story.a.field) == (rider, not rider)


@pytest.mark.parametrize(
    "effect",
    [
        "choose 1 brave; combine it with 1 exhausted spirit",
        "combine 1 brave onto 1 exhausted spirit",
    ],
)
def test_combine(effect):
    field = [spirit("X"), spirit("Z", exhausted=True), brave("V")]
    assert cast(effect, field=field)["Z"].brave == "V"


def test_separate():
    assert cast("separate 1 spirit", field=[spirit("X", brave=brave("V"))]).a.field == ["X", "V"]


@pytest.mark.parametrize(
    ("posture", "before", "after"),
    [("", True, True), ("", False, False), ("refreshed", True, False), ("exhausted", False, True)],
)
def test_keep(posture, before, after):
    x = spirit("X", f"when this is destroyed: keep this on the field {posture}", exhausted=before)
    assert cast("destroy 1 of your spirits", field=[x])["X"].exhausted == after


@pytest.mark.parametrize(("words", "spent"), [("", 3), ("for free", 1)])
def test_use(words, spent):
    old = magic("Old", "main: draw 1", "flash: draw 2", cost=2)
    story = cast(f"use 1 magic card in your trash {words}", A.opts_for(0, of=2), trash=[old])
    assert (story.a.hand, story.a.spent) == (["D1"], spent)


def test_activate_needs_no_event():
    story = cast("activate your burst", burst=magic("P", BURST))
    assert (len(story.a.hand), story.a.burst, "P" in story.a.trash) == (3, None, True)


def test_set_replaces_the_old_burst():
    story = cast("set 1 card in your trash", trash=[magic("Q", BURST)], burst=magic("P", BURST))
    assert (story.a.burst, story.a.trash) == ("Q", ["P", "M"])


def test_draw_more_is_part_of_the_draw_step():
    field = [nexus("N", "at your draw step: draw 2 more", "you cannot draw")]
    assert len(Story(Side(), Side(field=field)).end_turn().b.hand) == 3


def test_choose_a_color():
    effect = (
        "choose a color; this turn, 1 exhausted spirit also counts as the chosen color;"
        " destroy all chosen-color spirits"
    )
    assert cast(effect, A.names("blue")).a.field == ["X"]


def test_choose_a_family():
    field = [spirit("X", families=["Bird"]), spirit("Z", families=["Fish"])]
    story = cast("choose a family; destroy all chosen-family spirits", A.names("fish"), field=field)
    assert story.a.field == ["X"]


def test_pay_takes_cores_from_the_field_too():
    story = cast("pay 3", A.pays_from("X"))
    assert (story["X"].cores, story.a.reserve, story.a.spent) == (2, 0, 4)


@pytest.mark.parametrize(("words", "drawn"), [("", ["D1"]), ("skipping destruction effects", [])])
def test_destroying_quietly(words, drawn):
    x = spirit("X", "when this is destroyed: draw 1")
    assert cast(f"destroy 1 of your spirits {words}", field=[x]).a.hand == drawn


def test_resolving_another_cards_ability_as_its_own():
    x = spirit("X", "when this is summoned: return this to hand", "when this attacks: draw 1")
    assert cast("resolve the summon effects of 1 of your spirits", field=[x]).a.hand == ["X"]


@pytest.mark.parametrize(("cost", "summoned"), [(1, True), (2, False)])
def test_a_summon_paid_from_the_reserve(cost, summoned):
    effect = "summon 1 spirit card in your hand paying from the reserve; draw 0"
    assert ("S" in cast(effect, hand=[spirit("S", cost=cost)]).a.field) == summoned


def test_this_step():
    story = cast("this step, 1 opposing spirit gets +1 bp")
    assert (story["Y"].bp, story.passes()["Y"].bp) == (1001, 1000)


def test_a_lasting_amount_is_fixed_on_resolution():
    story = cast("this turn, all your spirits get +(your reserve) bp").arrange({"X": 5})
    assert (story.a.reserve, story["X"].bp) == (0, 1002)


def test_a_lasting_amount_can_differ_from_card_to_card():
    story = cast("this turn, all your spirits get +(cores of itself) bp")
    assert (story["X"].bp, story["Z"].bp) == (1003, 1002)


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ("this battle", 0),
        ("this turn", 1),
        ("until opposing end step has passed", 2),
        ("until your end step has passed 2 times", 3),
    ],
)
def test_durations(duration, turns):
    story = cast(f"{duration}, 1 opposing spirit gets +1 bp")
    boosts = [story["Y"].bp - 1000] + [story.end_turn()["Y"].bp - 1000 for _ in range(3)]
    assert boosts == [1] * turns + [0] * (4 - turns)


def test_a_waiting_trigger_fires_until_its_time_is_up():
    story = cast("this turn, [when a spirit attacks: draw 1]", field=[spirit("X"), spirit("Z")])
    assert story.battle("X").battle("Z").end_turn().battle("Y").a.hand == ["D1", "D2"]


def test_a_waiting_trigger_remembers_it():
    story = cast("choose 1 opposing spirit; this turn, [at your end step: destroy it]")
    assert (story.b.field, story.end_turn().b.field) == (["Y"], [])


@pytest.mark.parametrize(
    ("effect", "a_trash", "b_trash", "life", "step"),
    [
        ("draw 0", [], ["Y"], 5, "attack"),
        ("compare cost instead of bp", ["X"], [], 5, "attack"),
        ("let the lower win", ["X"], [], 5, "attack"),
        ("compare cost instead of bp; let the lower win", [], ["Y"], 5, "attack"),
        ("skip the comparison", [], [], 5, "attack"),
        ("treat the attack as unblocked", [], [], 4, "attack"),
        ("end the battle", [], [], 5, "attack"),
        ("end the attack step", [], ["Y"], 5, "end"),
        ("end the main step", [], ["Y"], 5, "attack"),
    ],
)
def test_steering_one_battle(effect, a_trash, b_trash, life, step):
    story = Story(
        Side(field=[spirit("X", f"when this is blocked: {effect}", bp=2000), spirit("Z", bp=2000)]),
        Side(field=[spirit("Y", cost=1), spirit("W", cost=1)]),
    )
    story.battle("X", blocker="Y")
    assert (story.a.trash, story.b.trash, story.b.life, story.step) == (
        a_trash,
        b_trash,
        life,
        step,
    )
    assert step == "end" or story.battle("Z", blocker="W").b.trash == [*b_trash, "W"]


def test_end_the_main_step():
    assert cast("end the main step").decision == "A attack"


def test_force_a_block():
    story = Story(
        Side(field=[spirit("X")]),
        Side(field=[spirit("Y", bp=2000)], hand=[magic("M", "flash: force a block by 1 spirit")]),
    )
    assert story.attack("X").use("M").a.trash == ["X"]
