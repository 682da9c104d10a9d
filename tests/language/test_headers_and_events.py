"""When an ability works, and what it can wait for."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, spirit

from bscli.errors import CardError

LEVELS = {1: 1000, 2: 1000, 3: 1000}
BURST = "burst after your life drops: draw 0"
STEPS = ["start", "core", "draw", "refresh", "main", "attack", "end"]


def test_case_and_spacing_do_not_matter():
    assert Story(Side(field=[spirit("X", "  LV1:\tThis   GETS +1 BP ")]))["X"].bp == 1001


@pytest.mark.parametrize(
    ("header", "levels"), [("", [1, 2, 3]), ("lv2", [2]), ("lv2-3", [2, 3]), ("lv1/3", [1, 3])]
)
def test_levels(header, levels):
    x = spirit("X", f"{header} this gets +1 bp", levels=LEVELS)
    story = Story(Side(field=[x], reserve=2))
    assert [n for n in (1, 2, 3) if story.arrange({"X": n})["X"].bp == 1001] == levels


@pytest.mark.parametrize("zone", ["field", "hand", "trash"])
@pytest.mark.parametrize("home", ["field", "hand", "trash"])
def test_an_ability_works_from_one_zone(home, zone):
    header = "" if home == "field" else f"in your {home}"
    x = spirit(
        "X",
        f"{header} all opposing spirits get +1 bp",
        f"{header} when you draw: mill 1 from opposing deck",
    )
    zones = {"hand": []} | {zone: [x]}
    zones["hand"].append(magic("M", "main: draw 1"))
    story = Story(Side(**zones), Side(field=[spirit("Y")])).use("M")
    assert (story["Y"].bp - 1000, len(story.b.trash)) == (home == zone, home == zone)


def test_an_activated_ability_in_the_hand_is_offered():
    x = spirit("X", "in your hand main: return this to the deck top", cost=9)
    assert Story(Side(hand=[x])).moves == ["pass", "use X main"]


def test_an_activated_ability_in_the_trash_is_refused_as_nothing_would_offer_it():
    with pytest.raises(CardError, match="not activated"):
        Story(Side(trash=[spirit("X", "in your trash main: draw 1")]))


@pytest.mark.parametrize(
    ("header", "bonuses"), [("on attack", (1, 0)), ("on block", (0, 1)), ("in battle", (1, 1))]
)
def test_roles_in_a_battle(header, bonuses):
    x, y = (spirit(name, f"{header}: this gets +1 bp") for name in "XY")
    story = Story(Side(field=[x]), Side(field=[y]))
    assert story["X"].bp == 1000
    (clash,) = story.battle("X", blocker="Y").comparisons
    assert (clash["X"].bp - 1000, clash["Y"].bp - 1000) == bonuses


@pytest.mark.parametrize(
    ("header", "moments"),
    [
        ("during your turn", ["A main", "A attack"]),
        ("during opposing turn", ["B main", "B attack"]),
        ("during opposing attack step", ["B attack"]),
        ("during any main step", ["A main", "B main"]),
        ("during your main step or during opposing attack step", ["A main", "B attack"]),
        ("during any attack step, while opposing hand size = 0", ["A attack"]),
    ],
)
def test_periods(header, moments):
    story = Story(
        Side(field=[spirit("X", f"{header}: this gets +1 bp")]), Side(field=[spirit("Y")])
    )
    scenes = [story.scene, story.passes().scene, story.end_turn().scene, story.passes().scene]
    assert [scene.decision for scene in scenes if scene["X"].bp > 1000] == moments


def test_a_period_can_bar_a_flash_from_the_main_step():
    m = magic("M", "during any attack step flash: draw 1")
    story = Story(Side(field=[spirit("X")], hand=[m]))
    assert (story.moves, story.attack("X").moves) == (["pass"], ["pass", "use M flash"])


@pytest.mark.parametrize(("life", "safe"), [(3, True), (4, False)])
def test_a_keyword_can_come_and_go_with_a_condition(life, safe):
    story = Story(
        Side(hand=[magic("M", "main: destroy 1 spirit")]),
        Side(field=[spirit("Y", "while your life <= 3: clash, armor red")], life=life),
    )
    assert (story.moves == ["pass"]) == safe


@pytest.mark.parametrize(
    ("colors", "gem", "safe"),
    [
        ("of its colors", "blue", ["green"]),
        ("of opposing symbols", "blue", ["blue"]),
        ("of opposing symbols", "", []),
    ],
)
def test_armor_of_colours_that_vary(colors, gem, safe):
    hand = [magic(color, "main: destroy 1 spirit", color=color) for color in ("green", "blue")]
    story = Story(
        Side(field=[nexus("N", symbols=gem)], hand=hand),
        Side(field=[spirit("Y", f"armor {colors}", color="green")]),
    )
    assert [color for color in ("green", "blue") if f"use {color} main" not in story.moves] == safe


@pytest.mark.parametrize(
    ("ability", "cards"),
    [
        ("when this attacks, if your hand size = 0: draw 1", 2),
        ("when this attacks: if your hand size = 0, draw 1", 1),
        ("when this attacks, if your hand size = 1: draw 1", 1),
        ("when this attacks: if your hand size = 1, draw 1", 2),
    ],
)
def test_an_if_is_tested_at_the_event_or_on_resolution(ability, cards):
    x = spirit("X", "when this attacks: draw 1", ability)
    assert len(Story(Side(field=[x])).battle("X").a.hand) == cards


@pytest.mark.parametrize(("life", "offered"), [(5, False), (4, True)])
def test_a_bursts_if_decides_whether_it_is_offered(life, offered):
    p = magic("P", "burst after your life drops, if your life <= 3: draw 1")
    story = Story(Side(field=[spirit("X")]), Side(burst=p, life=life))
    assert len(story.battle("X", *[B.accepts] * offered).b.hand) == offered


def test_a_limit_of_several_times():
    story = Story(Side(field=[spirit("X", "main: 2 times a turn, draw 1")]))
    assert (story.use("X").moves, story.use("X").moves) == (["pass", "use X main"], ["pass"])


def test_once_a_battle():
    x = spirit("X", "flash: once a battle, draw 1")
    story = Story(Side(field=[x, spirit("Z")])).attack("X").use("X")
    assert story.decision == "A attack"
    assert story.attack("Z").moves == ["pass", "use X flash"]


def test_main_flash_serves_in_both():
    story = Story(Side(field=[spirit("X", "main/flash: draw 1")]))
    assert len(story.use("X").attack("X").use("X").a.hand) == 2


def test_reaching_a_bp_is_heard_only_on_the_way_up():
    x = spirit("X", "when this reaches 2000 bp: draw 1", levels={1: 1000, 2: 2000, 3: 3000})
    story = Story(Side(field=[x], reserve=2))
    assert [len(story.arrange({"X": n}).a.hand) for n in (2, 3, 2, 1, 3)] == [1, 1, 1, 1, 2]


def test_a_spirit_that_starts_above_a_bp_has_not_reached_it():
    x = spirit("X", "when this reaches 2000 bp: draw 1", bp=2000)
    assert Story(Side(field=[x], reserve=1)).arrange({"X": 2}).a.hand == []


def test_earlier_this_turn():
    x = spirit("X", "at any end step, if earlier this turn [opposing life drops]: draw 1")
    assert Story(Side(field=[x])).battle("X").end_turn().end_turn().a.hand == ["Filler"] * 2


def watched(event, effect="draw 0", *more):
    """A's nexus W mills B's deck by "that many" for the event; M has the effect."""
    watcher = nexus("W", f"when {event}: mill (that many) from opposing deck")
    return Story(
        Side(
            field=[watcher, spirit("X", *more, bp=2000, cores=3), spirit("Tired", exhausted=True)],
            hand=[magic("M", f"flash: {effect}"), spirit("S"), nexus("N"), magic("P", BURST)],
            reserve=2,
        ),
        Side(field=[spirit("Y"), spirit("Z")], hand=[magic("Q", BURST)]),
    )


def heard(story):
    return story.log.count("W resolves"), story.b.trash.count("Filler")


@pytest.mark.parametrize(
    ("event", "effect", "count"),
    [
        ("your spirit is summoned", "summon 1 spirit card in your hand", 1),
        ("your nexus is deployed", "deploy 1 nexus card in your hand", 1),
        ("an opposing spirit is destroyed", "destroy all spirits", 2),
        ("an opposing spirit is depleted", "move 1 core from all opposing spirits to the void", 2),
        ("a spirit is exhausted", "exhaust all spirits", 3),
        ("a spirit is refreshed", "refresh all spirits", 1),
        ("an opposing spirit is returned to hand", "return all spirits to hand", 2),
        ("your magic card is used", "draw 0", 1),
        ("your card is milled", "mill 3 from your deck", 3),
        ("your card is discarded", "discard all cards in your hand", 3),
        ("your spirit loses cores", "move 2 cores from 1 spirit with cores = 3 to the void", 2),
        ("your spirit gains cores", "move 1 core from the void to 1 exhausted spirit", 1),
        ("your spirit gains cores", "move 2 cores from the void to 1 exhausted spirit", 2),
        ("a spirit is refreshed or is exhausted", "refresh all spirits", 1),
        ("your life drops", "move 2 cores from your life to the void", 2),
        ("opposing life drops", "move 2 cores from opposing life to the void", 2),
        ("your life rises", "move 2 cores from your reserve to your life", 2),
        ("opposing life rises", "move 2 cores from the void to opposing life", 2),
        ("you draw", "draw 2", 2),
        ("the opponent draws", "the opponent draws 2", 2),
        ("your hand grows", "return all your spirits to hand", 2),
        ("the opposing hand grows", "return all opposing spirits to hand", 2),
        ("you set a burst", "set 1 card in your hand", 1),
        ("the opponent sets a burst", "set 1 card in opposing hand", 1),
        ("your burst resolves", "activate 1 card in your hand", 1),
        ("an opposing burst resolves", "activate 1 card in opposing hand", 1),
        ("you gain cores from the void", "move 2 cores from the void to your reserve", 2),
        (
            "the opponent gains cores from the void",
            "move 2 cores from the void to opposing reserve",
            2,
        ),
    ],
)
def test_an_event_is_heard_once_and_counted(event, effect, count):
    assert heard(watched(event, effect).use("M")) == (1, count)


@pytest.mark.parametrize(
    ("event", "effect"),
    [
        ("an opposing spirit is destroyed", "destroy all your spirits"),
        ("a spirit is returned to hand", "return 1 exhausted spirit to the deck top"),
        ("your card is discarded", "mill 1 from your deck"),
        ("your card is milled", "discard all cards in your hand"),
        ("your life drops", "move 1 core from opposing life to the void"),
        ("you draw", "return all your spirits to hand"),
        ("the opponent draws", "draw 1"),
    ],
)
def test_a_near_miss_is_not_heard(event, effect):
    assert heard(watched(event, effect).use("M")) == (0, 0)


def test_the_core_step_is_not_a_gain_by_an_effect():
    assert heard(watched("you gain cores from the void").end_turn().end_turn()) == (0, 0)


@pytest.mark.parametrize(
    ("event", "blocked", "unblocked"),
    [
        ("a spirit attacks", 1, 1),
        ("a spirit blocks", 1, 0),
        ("a spirit battles", 2, 1),
        ("a spirit is blocked", 1, 0),
        ("a spirit is not blocked", 0, 1),
        ("your spirit is compared", 1, 0),
        ("a spirit wins by bp", 1, 0),
        ("a spirit takes life", 0, 1),
        ("your spirit ends a battle", 1, 1),
        ("a spirit is exhausted", 2, 1),
        ("the battle ends", 1, 1),
        ("a spirit is destroyed by bp", 1, 0),
        ("a spirit is destroyed by effects", 0, 0),
        ("opposing life drops by an attack", 0, 1),
    ],
)
def test_events_of_a_battle(event, blocked, unblocked):
    assert heard(watched(event).battle("X", blocker="Y"))[0] == blocked
    assert heard(watched(event).battle("X"))[0] == unblocked


@pytest.mark.parametrize(
    ("origin", "fires"),
    [
        ("by effects", True),
        ("by your red magic effects", True),
        ("by blue effects", False),
        ("by spirit/nexus effects", False),
        ("by opposing effects", False),
        ("by the opponent", False),
        ("by this", False),
        ("by bp or by magic effects", True),
        ("by burst", False),
    ],
)
def test_the_origin_of_an_event(origin, fires):
    story = watched(f"a spirit is destroyed {origin}", "destroy 1 exhausted spirit").use("M")
    assert heard(story)[0] == fires


def test_by_this():
    x = spirit("X", "main: exhaust 1 opposing spirit", "when a spirit is exhausted by this: draw 1")
    assert Story(Side(field=[x]), Side(field=[spirit("Y")])).use("X").a.hand == ["Filler"]


@pytest.mark.parametrize(
    ("ability", "times"), [("demolish", 1), ("when this attacks: mill 1 from opposing deck", 0)]
)
def test_a_keyword_as_an_origin(ability, times):
    story = watched("an opposing card is milled by demolish", "draw 0", ability).battle("X")
    assert heard(story)[0] == times


def test_immortality_and_burst_as_origins():
    x = spirit("X", "immortality cost = 0", "when this is summoned by immortality: draw 1")
    p = spirit(
        "P", "burst after your life drops: summon this", "when this is summoned by burst: draw 2"
    )
    story = Story(
        Side(field=[spirit("Foe", bp=5000), spirit("Next")]),
        Side(field=[spirit("Y")], trash=[x], burst=p, reserve=1),
    )
    assert len(story.battle("Foe", B.accepts, blocker="Y").b.hand) == 1
    assert len(story.battle("Next", B.accepts).b.hand) == 3
    assert Story(Side(hand=[x, p], reserve=2)).play("X").play("P").a.hand == []


@pytest.mark.parametrize("event", ["gains cores by a core move", "loses cores"])
def test_moving_cores_in_the_main_step_is_an_event(event):
    assert heard(watched(f"your spirit {event}").arrange({"X": 2, "Tired": 2})) == (1, 1)


def test_a_payment_takes_cores_too():
    x = spirit("X", "when this loses cores: draw 1", cores=2)
    story = Story(Side(field=[x], hand=[nexus("N", cost=1)])).play("N", A.pays_from("X"))
    assert story.a.hand == ["Filler"]


def test_being_combined_and_resolving_a_summon_effect_are_events():
    field = [spirit("H", "when this is combined: draw 1")]
    field += [nexus("W", "when your brave resolves its summon effect: draw 2")]
    story = Story(Side(field=field, hand=[brave("V", "when this is summoned: draw 0")], reserve=1))
    assert len(story.play("V", A.picks(None)).a.hand) == 2
    assert len(story.combine("V", "H").a.hand) == 3


def test_using_ice_wall_is_an_event():
    wall = spirit("W", "ice wall red", "when this uses ice wall: refresh this")
    story = Story(Side(hand=[magic("M", "main: draw 1")]), Side(field=[wall])).use(
        "M", B.picks("W")
    )
    assert (story.a.hand, story["W"].exhausted) == ([], False)


@pytest.mark.parametrize("subject", ["your spirit", "this"])
def test_being_tributed_is_an_event(subject):
    listener = f"when {subject} is tributed: draw 1"
    field = [spirit("Y", listener)] if subject == "this" else [spirit("Y"), nexus("N", listener)]
    story = Story(Side(field=field, hand=[spirit("X", "tribute red to the void")], reserve=1))
    assert story.play("X").a.hand == ["Filler"]


@pytest.mark.parametrize(
    ("event", "effect"),
    [("milled", "mill 1 from your deck"), ("discarded", "discard 1 card in your hand")],
)
def test_a_card_hears_of_its_own_trip_to_the_trash(event, effect):
    x = spirit("X", f"in your trash when this is {event}: summon this")
    story = Story(Side(hand=[magic("M", f"main: {effect}"), x], deck=[x], reserve=1))
    assert story.use("M").a.field == ["X"]


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("edge", ["at", "at the end of"])
@pytest.mark.parametrize(("whose", "turns"), [("your", "A"), ("opposing", "B"), ("any", "BA")])
def test_a_step_trigger_fires_in_that_step(edge, whose, step, turns):
    story = Story(Side(field=[nexus("N", f"{edge} {whose} {step} step: draw 0")]))
    log = story.end_turn().end_turn().end_turn().log
    log = log[log.index("B start step") : -log[::-1].index("B start step")]
    steps = [line for line in log if not line.endswith("draws")]
    fired_in = [steps[n - 1] for n, line in enumerate(steps) if line == "N resolves"]
    assert fired_in == [f"{player} {step} step" for player in turns]


@pytest.mark.parametrize(("edge", "milled"), [("at", 0), ("at the end of", 1)])
def test_the_draw_lies_between_the_two_draw_step_triggers(edge, milled):
    n = nexus("N", f"{edge} your draw step: mill (your hand size) from your deck")
    assert len(Story(Side(), Side(field=[n])).end_turn().b.trash) == milled
