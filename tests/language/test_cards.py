"""Descriptions, pronouns, targets, amounts and conditions: the parts that read the game."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, spirit

BURST = "burst after your life rises: draw 1"
GROWING = {1: 1000, 3: 4000}


def table(effect):
    """A's spirit Me has the effect as its Main ability."""
    return Story(
        Side(
            field=[
                spirit("Me", f"main: {effect}", cost=2, families=["Bird"], bp=2000),
                spirit("Big", "clash", cost=5, levels=GROWING, cores=4, symbols="red red"),
                nexus("Fort", color="green", cost=3),
            ],
            hand=[spirit("Egg", cost=1, marks="red blue"), magic("Trap", BURST, color="blue")],
            trash=[brave("Rust"), magic("Ash", "flash: draw 1")],
            deck_size=60,
            life=4,
            reserve=3,
            spent=2,
        ),
        Side(
            field=[
                spirit(
                    "Owl", color="white blue", cost=2, families=["Bird", "Sage"], exhausted=True
                ),
                spirit(
                    "Ox",
                    "when this attacks: draw 1",
                    "tribute cost >= 1 to the void",
                    color="green",
                    cost=3,
                    title="Iron Ox",
                    name_ja="鉄の牛",
                    brave=brave("Horn", color="green", cost=1, bonus=2000),
                ),
                brave("Kite", "when this is summoned: draw 1", color="blue", cost=6),
            ],
            hand=[nexus("Plan")],
            trash=[spirit("Bone")],
            burst=magic("Snare", BURST),
            reserve=1,
        ),
    )


DESCRIPTIONS = {
    "spirits": "Me Big Owl Ox Kite",
    "your spirits": "Me Big",
    "of your spirit": "Me Big",
    "opposing spirits": "Owl Ox Kite",
    "nexuses": "Fort",
    "braves": "Kite Horn",
    "your spirit/nexus": "Me Big Fort",
    "white/green spirits": "Owl Ox",
    '"Sage"/"Fish" spirits': "Owl",
    '"bird" spirits': "Me Owl",
    "lv2-3 spirits": "Big",
    "exhausted spirits": "Owl",
    "opposing refreshed spirits": "Ox Kite",
    "combined spirits": "Ox",
    "combined braves": "Horn",
    "opposing uncombined spirits": "Owl Kite",
    "lone braves": "Kite",
    "your other spirits": "Big",
    "vanilla spirits": "Owl",
    "multicolored spirits": "Owl",
    "non-red non-exhausted spirits": "Ox Kite",
    "cards in your hand": "Egg Trap",
    "cards in opposing hand": "Plan",
    "brave cards in your trash": "Rust",
    "spirit cards in opposing trash": "Bone",
    "magic cards in your hand or trash": "Trap Ash",
    "spirits with bp <= 2000": "Me Owl Kite",
    "spirits with bp < 2000": "Owl Kite",
    "spirits with bp > 3000": "Big",
    "spirits with bp >= 3000 and with cost != 5": "Ox",
    "spirits with cost = 4/5": "Big Ox",
    "spirits with printed cost = 3": "Ox",
    "spirits with printed bp = 4000": "Big",
    "your spirits with lv1 bp = 1000": "Big",
    "spirits with level = 2": "Big",
    "spirits with cores >= 4": "Big",
    "spirits with symbols = 2": "Big Ox",
    "cards in your hand with reduction marks = 2": "Egg",
    "spirits with the lowest cost": "Me Owl",
    "opposing spirits with the highest bp": "Ox",
    "spirits with cost > (cost of this + 2)": "Big Kite",
    "spirits with cores > (level of itself)": "Big",
    "spirits with highest level = 2": "Big",
    "your spirit/nexus with lv1 cores = 0": "Fort",
    "spirits with families = 2": "Owl",
    "braves with brave bonus = 2000": "Horn",
    "cards in your hand with reduction colors = 2": "Egg",
    "opposing cards off the field": "Plan Bone Snare",
    "spirits with awaken/clash": "Big",
    "cards in your hand with burst": "Trap",
    "spirits with summon effects": "Kite",
    "opposing spirits with attack effects": "Ox",
    "spirits with main effects": "Me",
    "cards in your trash with flash effects": "Ash",
    "opposing spirits without tribute": "Owl Kite",
    'spirits named "iron"/"Kit"': "Ox Kite",
    'spirits named "牛"': "Ox",
    'spirits named exactly "Iron"/"Owl"': "Owl",
    'opposing spirits not named "Ox"': "Owl Kite",
    "spirits sharing a color with this": "Me Big",
    "opposing spirits sharing a family with this": "Owl",
    "opposing spirits sharing a cost with (your spirit/nexus)": "Owl",
    "spirits sharing a name with this": "Me",
    "your spirits other than this": "Big",
}


@pytest.mark.parametrize(("words", "cards"), DESCRIPTIONS.items())
def test_a_description_finds_these_cards(words, cards):
    story = table(f"choose up to 1 {words}; draw (number of them)")
    assert story.use("Me", A.picks(cards.split()[0], among=cards)).log.count("A draws") == 1


@pytest.mark.parametrize(
    ("ability", "marker"),
    [
        ("when this blocks: draw 1", "block effects"),
        ("on block: this gets +1000 bp", "block effects"),
        ("on attack: this gets +1000 bp", "attack effects"),
        ("when this is destroyed: draw 1", "destruction effects"),
        ("while combined: this gets +1000 bp", "combined effects"),
        ("immortality cost = 1", "immortality"),
    ],
)
def test_a_card_is_found_by_the_kind_of_effect_that_it_has(ability, marker):
    field = [spirit("X", ability), spirit("Y", "when this is summoned: draw 1")]
    story = Story(
        Side(field=field, hand=[magic("M", f"main: return all spirits with {marker} to hand")])
    )
    assert story.use("M").a.hand == ["X"]


AMOUNTS = {
    "2 + 3 x 4": 20,
    "2 + (3 x 4)": 14,
    "7 divided by 2": 3,
    "7 divided by 0": 0,
    "2 - 5 + 1": 1,
    "9 at most 4": 4,
    "1 at least 4": 4,
    "999999 x 999999 x 999999 x 999999 at most 7": 7,
    "bp of this divided by 1000": 2,
    "total cores of your spirits": 5,
    "total cost of opposing spirits": 12,
    "number of opposing spirits": 3,
    "number of red/green symbols on your spirit/nexus": 4,
    "colors of opposing spirits": 3,
    "colors of this": 1,
    "symbol colors of your spirit/nexus": 2,
    "your life": 4,
    "opposing life": 5,
    "your reserve": 3,
    "opposing reserve": 1,
    "your spent cores": 2,
    "opposing spent cores": 0,
    "your total cores": 10,
    "opposing total cores": 4,
    "your hand size": 2,
    "opposing hand size": 1,
    "your deck size - 50": 10,
    "opposing deck size": 20,
}


@pytest.mark.parametrize(("formula", "value"), AMOUNTS.items())
def test_a_formula_comes_to(formula, value):
    assert table(f"draw ({formula})").use("Me").log.count("A draws") == value


@pytest.mark.parametrize(
    ("tally", "value"),
    [("attacks this turn", 2), ("your magic this turn", 2), ("opposing magic this turn", 1)],
)
def test_tallies_start_again_each_turn(tally, value):
    idle = magic("M", "flash: draw 0")
    counter = nexus("N", f"at any end step: mill ({tally}) from your deck")
    story = Story(
        Side(field=[spirit("X"), spirit("Z"), counter], hand=[idle] * 2), Side(hand=[idle])
    )
    story.use("M").use("M").attack("X").use("M").battle("Z").end_turn().end_turn()
    assert story.a.trash.count("Filler") == value


CONDITIONS = {
    "your life <= 4": True,
    "your life < 4": False,
    "your life < opposing life": True,
    "cost of this = 2": True,
    "there is an opposing exhausted spirit": True,
    "there is an opposing nexus": False,
    "there is no opposing nexus": True,
    'this is a red "Bird" spirit': True,
    "this is a nexus": False,
    "this is attacking": False,
    "this is not exhausted": True,
    "your burst is set": False,
    "opposing burst is set": True,
    "no burst of yours is set": True,
    "during your turn": True,
    "during any attack step": False,
    "your life = 4 and your reserve = 0": False,
    "your life = 4 or your reserve = 0": True,
    "not your life = 4": False,
    "your life = 0 and [your reserve = 0 or your reserve = 3]": False,
    "[your life = 0 and your reserve = 0] or your reserve = 3": True,
}


@pytest.mark.parametrize(("condition", "holds"), CONDITIONS.items())
def test_a_condition(condition, holds):
    story = table(f"if {condition}, draw 1, otherwise draw 2").use("Me")
    assert story.log.count("A draws") == (1 if holds else 2)


@pytest.mark.parametrize(("blocker", "cards"), [("Y", 1), (None, 2)])
def test_whether_the_attack_is_blocked(blocker, cards):
    effect = "if the attack is blocked, draw 1; if the attack is not blocked, draw 2"
    story = Story(
        Side(field=[spirit("X"), nexus("N", f"when the battle ends: {effect}")]),
        Side(field=[spirit("Y")]),
    )
    assert len(story.battle("X", blocker=blocker).a.hand) == cards


@pytest.mark.parametrize(
    ("words", "cost"),
    [
        ("cost of this", 8),
        ("cost of that", 5),
        ("cost of the attacker", 3),
        ("cost of the blocker", 5),
        ("cost of your battler", 5),
        ("cost of the foe", 3),
        ("cost of the brave of that", 4),
        ("cost of the brave of the foe", 2),
        ("cost of your burst", 6),
        ("cost of opposing burst", 7),
        ("total cost of attacking spirits", 3),
        ("total cost of blocking spirits", 5),
        ("total cost of battling spirits", 8),
        ("total cost of your spirits other than that", 8),
    ],
)
def test_pronouns_in_a_battle_are_told_apart_by_their_costs(words, cost):
    watcher = spirit("W", f"when your spirit blocks: draw ({words})", cost=8)
    story = Story(
        Side(
            field=[spirit("X", cost=1, brave=brave("V", cost=2))], burst=magic("P", BURST, cost=7)
        ),
        Side(
            field=[
                watcher,
                spirit("Y", "this cannot be destroyed", cost=1, bp=1, brave=brave("U", cost=4)),
            ],
            burst=magic("Q", BURST, cost=6),
        ),
    )
    assert len(story.battle("X", blocker="Y").b.hand) == cost


@pytest.mark.parametrize("words", ["the brave of this", "the brave of it"])
def test_the_brave_of_a_pair(words):
    h = spirit("H", f"main: choose this; return {words} to hand", brave=brave("V"))
    assert Story(Side(field=[h])).use("H").a.hand == ["V"]


def test_the_host_of_a_brave():
    assert table("choose 1 combined brave; exhaust the host of it").use("Me")["Ox"].exhausted


@pytest.mark.parametrize(
    ("words", "event"),
    [
        ("life drops", "your life drops"),
        ("a destruction", "your spirit is destroyed by the opponent"),
        ("a summon effect", "an opposing spirit/brave resolves its summon effect"),
        ("an attack", "an opposing spirit attacks"),
        ("a hand grows", "the opposing hand grows"),
    ],
)
def test_a_burst_is_found_by_its_condition(words, event):
    trash = [magic("P", f"burst after {event}: draw 1"), magic("Other", BURST)]
    m = magic("M", f"main: return all cards in your trash with a burst after {words} to hand")
    assert Story(Side(hand=[m], trash=trash)).use("M").a.hand == ["P"]


@pytest.mark.parametrize(
    ("ward", "color"), [("armor", "green"), ("heavy armor", "white"), ("ice wall", "blue")]
)
def test_sharing_a_color_with_a_keyword(ward, color):
    effect = f"main: destroy all opposing spirits sharing a color with the {ward} of this"
    x = spirit("X", "armor green, heavy armor white, ice wall blue", effect)
    foes = [spirit(name, color=name) for name in ("red", "green", "white", "blue")]
    assert Story(Side(field=[x]), Side(field=foes)).use("X").b.trash == [color]


@pytest.mark.parametrize(
    ("how", "found"),
    [
        ("this turn", ["Held", "Raised"]),
        ("from the hand", ["Held"]),
        ("this turn by shamanism", ["Raised"]),
    ],
)
def test_how_a_card_came(how, found):
    old = spirit("Old", "shamanism main: summon 1 spirit card in your trash")
    hand = [spirit("Held"), magic("M", f"main: return all spirits played {how} to hand")]
    story = Story(Side(field=[old], hand=hand, trash=[spirit("Raised")], reserve=2))
    assert story.play("Held").use("Old").use("M").a.hand == found


def test_whether_this_was_played_from_the_hand():
    x = spirit("X", "when this is summoned: if this was played from the hand, draw 1")
    raise_it = magic("M", "main: summon 1 spirit card in your trash")
    story = Story(Side(hand=[raise_it, x], trash=[x], reserve=2))
    assert (story.use("M").a.hand, story.play("X").a.hand) == (["X"], ["Filler"])


def test_the_source_is_what_caused_the_event():
    y = spirit("Y", "when this is destroyed: return the source to hand")
    story = Story(Side(field=[spirit("X", bp=2000)]), Side(field=[y])).battle("X", blocker="Y")
    assert story.a.hand == ["X"]


def test_the_tribute_and_other_cards_that_have_left_keep_their_last_stats():
    x = spirit("X", "tribute red to the void", "when this is summoned: draw (cost of the tribute)")
    story = Story(Side(field=[spirit("Y", cost=3)], hand=[x], reserve=1)).play("X")
    assert len(story.a.hand) == 3
    story = table("return 1 spirit with clash to hand; draw (cores of it + level of it)")
    assert story.use("Me").log.count("A draws") == 6


@pytest.mark.parametrize(
    ("words", "hand"), [("that card", ["X"]), ("those cards", ["X"]), ("that", [])]
)
def test_a_card_pronoun_follows_its_spirit_into_the_trash(words, hand):
    n = nexus("N", f"when your spirit is depleted: return {words} to hand")
    assert Story(Side(field=[n, spirit("X")])).arrange({"X": 0}).a.hand == hand


def test_this_card_follows_its_own_spirit():
    x = spirit("X", "main: destroy this; after that, return this card to hand")
    assert Story(Side(field=[x])).use("X").a.hand == ["X"]


@pytest.mark.parametrize(
    ("effect", "cards"),
    [
        ("destroy all opposing non-combined spirits; draw (number of destroyed spirits)", 2),
        ("exhaust all opposing spirits; draw (that many)", 2),
        ("choose all spirits; draw (number of blue spirits among them)", 2),
        (
            "move 1 core from all your spirits to the reserve;"
            " draw (number of depleted spirits among them)",
            1,
        ),
    ],
)
def test_looking_back_at_the_last_action(effect, cards):
    assert table(effect).use("Me").log.count("A draws") == cards


def test_among_those_looks_at_the_event():
    n = nexus("N", "when a spirit is exhausted: destroy all blue spirits among those")
    field = [spirit("X"), spirit("Y", color="blue"), spirit("Z", color="blue", exhausted=True)]
    story = Story(
        Side(field=[n], hand=[magic("M", "main: exhaust all spirits")]), Side(field=field)
    )
    assert story.use("M").b.trash == ["Y"]


@pytest.mark.parametrize(
    ("targets", "answers", "cards"),
    [
        ("any number of spirits", [A.picks("Big"), A.picks("Ox"), A.picks(None)], 2),
        (
            "any number of spirits totalling cost <= 4",
            [A.picks("Me", among="Me Owl Ox"), A.picks("Owl", among="Owl")],
            2,
        ),
        ("1 of your spirits chosen by the opponent", [B.picks("Big")], 1),
        ("(your reserve) spirits at random", [], 3),
        ("1 nexus and 1 exhausted spirit", [], 2),
    ],
)
def test_ways_to_pick_targets(targets, answers, cards):
    story = table(f"choose {targets}; draw (number of them)").use("Me", *answers)
    assert story.log.count("A draws") == cards


def test_a_random_pick_follows_the_seed():
    def discarded(seed):
        raid = magic("M", "main: discard 1 card in opposing hand at random")
        story = Story(Side(hand=[raid]), Side(hand=[spirit("Y"), spirit("Z")]), seed=seed)
        return story.use("M").b.trash[0]

    picks = [discarded(seed) for seed in range(12)]
    assert (set(picks), picks) == ({"Y", "Z"}, [discarded(seed) for seed in range(12)])


@pytest.mark.parametrize(
    ("condition", "hosts"),
    [
        ("cost >= 4", "Sieg Twin"),
        ('family "Bird" or "Fish"', "Plain Twin"),
        ('named "Sie"', "Sieg"),
        ("blue", "Twin"),
        ("clash", "Sieg"),
        ("symbols >= 2", "Twin"),
        ("no effect", "Plain Twin"),
        ("cost >= 4 and no effect", "Twin"),
        ("blue or clash", "Sieg Twin"),
    ],
)
def test_a_brave_condition(condition, hosts):
    field = [
        spirit("Plain", families=["Bird"]),
        spirit("Sieg", "clash", cost=4),
        spirit("Twin", color="blue", symbols="blue blue", cost=5, families=["Fish"]),
    ]
    story = Story(Side(field=[*field, brave("V", onto=condition)]))
    assert story.moves[1:] == [f"combine V {host}" for host in hosts.split()]
