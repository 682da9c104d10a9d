"""Changes to cards, and rules on players."""

import pytest
from story import A, Side, Story, brave, magic, nexus, refused, spirit

LEVELS = {1: 1000, 2: 2000, 4: 5000}
BURST = "burst after your life drops: draw 1"
TRIBUTE = "tribute red to the void"


def main(effect, **facts):
    return magic("M", f"main: {effect}", **facts)


@pytest.mark.parametrize("lasting", [False, True], ids=["printed", "this turn"])
@pytest.mark.parametrize(
    ("change", "fact", "value"),
    [
        ("gets +500 bp", "bp", 2500),
        ("gets -(cores of this x 100) bp", "bp", 1800),
        ("has bp 300", "bp", 300),
        ("has bp 300 and gets +1 bp", "bp", 300),
        ("has printed bp 300 and gets +1 bp", "bp", 301),
        ("counts as blue", "colors", "blue"),
        ("has no color", "colors", ""),
        ("counts as lv3", "bp", 5000),
        ("counts as its highest level and gets +1 bp", "bp", 5001),
        ("gets +1 level", "level", 3),
        ("gets +5 levels", "level", 3),
        ("gets -5 levels", "level", 1),
        ("also counts as green/blue", "colors", "red green blue"),
        ("gains 1 blue symbol", "symbols", "red blue"),
        ("has 2 blue symbols", "symbols", "blue blue"),
        ("has 2 symbols", "symbols", "red red"),
        ("gets -1 cost", "cost", 2),
        ("gets -9 cost", "cost", 0),
        ("has cost 7", "cost", 7),
        ("gains [this gets +7 bp]", "bp", 2007),
    ],
)
def test_a_change_to_a_number(change, fact, value, lasting):
    opening = "main: this turn, " if lasting else ""
    story = Story(
        Side(field=[spirit("X", f"{opening}this {change}", levels=LEVELS, level=2, cost=3)])
    )
    assert getattr((story.use("X") if lasting else story)["X"], fact) == value


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ('also counts as "Bird"', '"Bird" spirits'),
        ("also counts as cost 2", "spirits with cost = 2 and with cost = 5"),
        ('also counts as named "Moss"', 'spirits named "Moss" named "X"'),
        ("has no family", "spirits with families = 0"),
        ("counts as vanilla", "vanilla spirits"),
        ("loses all effects", "vanilla spirits without awaken"),
        ("loses awaken", "spirits without awaken"),
        ("gains clash", "spirits with clash"),
    ],
)
def test_a_change_to_what_a_card_is(change, words):
    def found(*abilities):
        field = [spirit("X", "awaken", cost=5, families=["Fish"]), nexus("N", *abilities)]
        return len(
            Story(Side(field=field, hand=[main(f"draw (number of {words})")])).use("M").a.hand
        )

    assert (found(), found(f"all your spirits {change}")) == (0, 1)


def test_a_description_sees_the_earlier_layers():
    field = [
        nexus("Bp", "all blue lv2 spirits with clash get +1 bp"),
        nexus("Ability", "all blue spirits gain clash"),
        nexus("Identity", "all lv2 spirits also count as blue"),
        nexus("Level", "all spirits count as lv2"),
    ]
    assert Story(Side(field=[*field, spirit("X", levels=LEVELS)]))["X"].bp == 2001


@pytest.mark.parametrize(
    ("change", "due"),
    [
        ("gets +0 cost", 4),
        ("gets -2 cost", 2),
        ("has cost 2", 1),
        ("gets +1 surcharge", 5),
        ("gains 1 blue reduction", 3),
        ("has no reduction", 5),
        ("also reduces from the trash", 3),
        ("gains 2 red reducing symbols", 2),
    ],
)
def test_a_change_to_a_price(change, due):
    price = {"cost": 5, "marks": "red red red"}
    hand = [spirit("X", f"in your hand: this {change}", **price), spirit("Other", **price)]
    story = Story(Side(field=[nexus("N", symbols="red blue")], hand=hand, trash=[spirit("Dead")]))
    assert (story.due("X"), story.due("Other")) == (due, 4)


def test_cannot_be_played():
    hand = [spirit("X"), nexus("N"), main("draw 1"), spirit("Blue", color="blue")]
    ban = nexus("Ban", "all red cards in opposing hand cannot be played")
    assert Story(Side(hand=hand, reserve=1), Side(field=[ban])).moves == ["pass", "play Blue"]


def test_cannot_combine():
    field = [
        spirit("X", "this cannot combine"),
        spirit("Z"),
        brave("V"),
        brave("W", "this cannot combine"),
    ]
    assert Story(Side(field=field)).moves == ["pass", "combine V Z"]


def test_needs_no_tribute_and_arrives_exhausted():
    x = spirit("X", TRIBUTE, "in your hand: this needs no tribute and arrives exhausted")
    assert Story(Side(hand=[x], reserve=1)).play("X")["X"].exhausted


@pytest.mark.parametrize(("answer", "field"), [("Y", ["Y", "X"]), (None, ["X"])])
def test_exhausting_in_place_of_tribute(answer, field):
    y = spirit("Y", "this can be exhausted in place of tribute")
    story = Story(Side(field=[y], hand=[spirit("X", TRIBUTE)], reserve=1)).play(
        "X", A.picks(answer)
    )
    assert (story.a.field, [story[name].exhausted for name in field[:-1]]) == (
        field,
        [True] * bool(answer),
    )


def test_a_granted_ability_belongs_to_the_card_that_gets_it():
    gift = nexus("N", "all opposing spirits gain [when this attacks: draw 1]")
    story = Story(Side(field=[spirit("X")]), Side(field=[gift])).battle("X")
    assert (story.a.hand, story.b.hand) == (["Filler"], [])


@pytest.mark.parametrize(
    ("loss", "cards", "milled"),
    [("summon effects", 2, 1), ("demolish", 3, 0), ("attack effects", 1, 0), ("all effects", 0, 0)],
)
def test_losing_abilities(loss, cards, milled):
    x = spirit("X", "when this is summoned: draw 1", "when this attacks: draw 2", "demolish")
    hush = nexus("N", f"all opposing spirits lose {loss}")
    story = Story(Side(hand=[x], reserve=1), Side(field=[hush])).play("X").battle("X")
    assert (len(story.a.hand), len(story.b.trash)) == (cards, milled)


def test_stronger_demolish_and_windstorm():
    x = spirit("X", "demolish, windstorm 1", "this gets +2 demolish and gets +1 windstorm")
    story = Story(Side(field=[x]), Side(field=[spirit("Y", bp=2000), spirit("Z"), spirit("W")]))
    story.battle("X", blocker="Y")
    assert (len(story.b.trash), story["Z"].exhausted, story["W"].exhausted) == (3, True, True)


@pytest.mark.parametrize(
    ("change", "on_attack", "on_block"),
    [
        ("gets +0 bp", 1, 2),
        ("uses block effects on attack", 3, 0),
        ("also uses block effects on attack", 3, 2),
        ("uses attack effects on block", 0, 3),
        ("also uses attack effects on block", 1, 3),
    ],
)
def test_trading_attack_and_block_effects(change, on_attack, on_block):
    abilities = ["when this attacks: draw 1", "on attack: this gets +1 bp", f"this {change}"]
    abilities += ["when this blocks: draw 2", "on block: this gets +2 bp"]
    story = Story(Side(field=[spirit("X", *abilities)]), Side(field=[spirit("Y", *abilities)]))
    (clash,) = story.battle("X", blocker="Y").comparisons
    assert (len(clash.a.hand), len(clash.b.hand)) == (on_attack, on_block)
    assert (clash["X"].bp - 1000, clash["Y"].bp - 1000) == (on_attack, on_block)


HARMS = {
    "destroy": "destroy all opposing spirits",
    "exhaust": "exhaust all opposing spirits",
    "hand": "return all opposing spirits to hand",
    "top": "return all opposing spirits to the deck top",
    "bottom": "return all opposing spirits to the deck bottom",
    "cores": "move 1 core from all opposing spirits to the void",
}


@pytest.mark.parametrize(
    ("protection", "stopped"),
    [
        ("is unaffected by opposing red magic effects", list(HARMS)),
        ("is unaffected by opposing blue magic effects", []),
        ("is unaffected by opposing spirit effects", []),
        ("is beyond all effects", list(HARMS)),
        ("cannot be destroyed", ["destroy"]),
        ("cannot be destroyed by opposing magic effects", ["destroy"]),
        ("cannot be destroyed by bp", []),
        ("cannot be exhausted", ["exhaust"]),
        ("cannot be returned to hand", ["hand"]),
        ("cannot be returned to the deck", ["top", "bottom"]),
        ("cannot lose cores by the opponent", ["cores"]),
        ("keeps at least 1 core", ["cores"]),
        ("always keeps at least 1 core", ["cores"]),
        ("cannot be targeted", []),
    ],
)
def test_protection(protection, stopped):
    def unharmed(effect):
        y = spirit("Y", f"this {protection}")
        story = Story(Side(hand=[main(f"{effect}; draw 0")]), Side(field=[y])).use("M")
        return story.b.field == ["Y"] and not story["Y"].exhausted

    assert [harm for harm, effect in HARMS.items() if unharmed(effect)] == stopped


def test_beyond_all_effects_includes_continuous_ones():
    field = [spirit("X", "this is beyond all effects")]
    story = Story(Side(field=field, hand=[main("this turn, all spirits get +1000 bp")]))
    assert story.use("M")["X"].bp == 1000


def test_what_cannot_be_targeted_is_not_offered():
    field = [spirit("Y", "this cannot be targeted by opposing effects"), spirit("Z")]
    assert Story(Side(hand=[main("destroy 1 spirit")]), Side(field=field)).use("M").b.field == ["Y"]


@pytest.mark.parametrize("floor", ["2", "(cores of itself)"])
def test_always_keeping_cores_binds_the_owner_too(floor):
    y = spirit("Y", f"this always keeps at least {floor} cores", cores=2)
    story = Story(Side(field=[y], hand=[main("draw 1", cost=1)]))
    assert story.moves == ["pass"]
    with refused():
        story.arrange({"Y": 1})


def test_losing_armor():
    field = [spirit("Y", "armor red")]
    strip = nexus("N", "all opposing spirits lose armor", color="blue")
    story = Story(Side(field=[strip], hand=[main("destroy 1 spirit")]), Side(field=field))
    assert story.use("M").b.field == []


@pytest.mark.parametrize(("color", "symbols"), [("red", "red blue"), ("green", "red red blue")])
def test_losing_a_symbol_of_the_chosen_color(color, symbols):
    m = main("choose a color; this turn, 1 spirit loses 1 symbol of the chosen color")
    story = Story(Side(field=[spirit("X", symbols="red red blue")], hand=[m]))
    assert story.use("M", A.names(color))["X"].symbols == symbols


@pytest.mark.parametrize(
    ("whom", "fits"), [("", True), ("for red cards", True), ("for blue cards", False)]
)
def test_counting_for_more_as_a_tribute(whom, fits):
    y = spirit("Y", f"this gets +3 cost as a tribute {whom}")
    story = Story(Side(field=[y], hand=[spirit("X", "tribute cost >= 3 to the void")], reserve=1))
    assert (story["Y"].cost, "play X" in story.moves) == (0, fits)


def test_keeping_cores_is_a_floor_against_the_opponent_alone():
    y = spirit("Y", "this keeps at least 2 cores", cores=5)
    drain = main("move all cores from all spirits to the reserve")
    assert Story(Side(hand=[drain]), Side(field=[y])).use("M")["Y"].cores == 2
    assert Story(Side(field=[y], hand=[drain])).use("M").a.field == []


@pytest.mark.parametrize(("origin", "exhausted"), [("", True), ("by effects", False)])
def test_cannot_be_refreshed_can_cover_the_refresh_step(origin, exhausted):
    x = spirit("X", f"this cannot be refreshed {origin}", exhausted=True)
    story = Story(Side(field=[x], hand=[main("refresh 1 spirit")]))
    assert (story.moves, story.end_turn().end_turn()["X"].exhausted) == (["pass"], exhausted)


def test_a_spirit_that_cannot_be_destroyed_by_bp_denies_the_win():
    story = Story(
        Side(field=[spirit("X", "when this wins by bp: draw 1", bp=2000)]),
        Side(field=[spirit("Y", "this cannot be destroyed by bp")]),
    )
    assert (story.battle("X", blocker="Y").b.field, story.a.hand) == (["Y"], [])


@pytest.mark.parametrize(
    ("change", "moves"),
    [
        ("cannot attack", ["pass", "attack Z"]),
        ("cannot battle", ["pass", "attack Z"]),
        ("must attack", ["attack X", "attack Z"]),
        ("must attack first", ["attack X"]),
        ("pays 1 to attack", ["pass", "attack X", "attack Z"]),
        ("pays 2 to attack", ["pass", "attack Z"]),
    ],
)
def test_rules_on_attacking(change, moves):
    story = Story(Side(field=[spirit("X", f"this {change}", cores=3), spirit("Z")], reserve=1))
    assert story.passes().moves == moves


@pytest.mark.parametrize(
    ("attacker", "blocker", "choices"),
    [
        ("cannot be blocked", "", ""),
        ("cannot be blocked by blue spirits", "", "pass Z"),
        ("cannot be blocked by spirits with bp > (bp of this)", "", "pass Y"),
        ("must be blocked", "", "Y Z"),
        ("", "cannot block", "pass Z"),
        ("", "cannot battle", "pass Z"),
        ("", "cannot block red spirits", "pass Z"),
        ("", "cannot block blue spirits", "pass Y Z"),
        ("", "must block", "Y Z"),
        ("", "must be the blocker", "Y"),
        ("", "exhausts 2 other spirits to block", "pass Z"),
        ("", "pays 2 to block", "pass Z"),
    ],
)
def test_rules_on_blocking(attacker, blocker, choices):
    x = spirit("X", f"this {attacker or 'gets +0 bp'}")
    y = spirit("Y", f"this {blocker or 'gets +0 bp'}", color="blue")
    story = Story(Side(field=[x]), Side(field=[y, spirit("Z", bp=2000)], reserve=1)).attack("X")
    moves = story.moves if story.decision == "B block" else []
    assert [move.removeprefix("block ") for move in moves] == choices.split()


def test_exhausting_another_spirit_to_block():
    field = [spirit("Y", "this exhausts 1 other spirit to block"), spirit("Z")]
    assert (
        Story(Side(field=[spirit("X")]), Side(field=field)).battle("X", blocker="Y")["Z"].exhausted
    )


def test_tolls_go_to_the_trash():
    story = Story(
        Side(field=[spirit("X", "this pays 1 to attack")], reserve=1),
        Side(field=[spirit("Y", "this pays 2 to block")], reserve=2),
    )
    assert (story.battle("X", blocker="Y").a.spent, story.b.spent) == (1, 2)


@pytest.mark.parametrize(("whom", "life"), [("", 5), ("red spirits", 5), ("blue spirits", 4)])
def test_blocking_while_exhausted(whom, life):
    y = spirit("Y", f"this can block {whom} while exhausted", exhausted=True)
    assert Story(Side(field=[spirit("X")]), Side(field=[y])).attack("X").b.life == life


@pytest.mark.parametrize(
    ("change", "pools"),
    [
        ("takes no life", (5, 0, 0)),
        ("takes at most 1 life a turn", (4, 1, 0)),
        ("takes +1 life", (2, 3, 0)),
        ("takes life to the void", (3, 0, 0)),
        ("takes life to the trash", (3, 0, 2)),
    ],
)
def test_damage(change, pools):
    story = Story(Side(field=[spirit("X", f"this {change}", symbols="red red")])).battle("X")
    assert (story.b.life, story.b.reserve, story.b.spent) == pools


@pytest.mark.parametrize(
    ("zone", "effect", "pools"),
    [
        ("trash", "destroy 1 spirit", (0, 2)),
        ("void", "destroy 1 spirit", (0, 0)),
        ("void", "return 1 spirit to hand", (2, 0)),
    ],
)
def test_where_a_destroyed_spirit_leaves_its_cores(zone, effect, pools):
    y = spirit("Y", f"this leaves its cores to the {zone}", cores=2)
    story = Story(Side(hand=[main(effect)]), Side(field=[y])).use("M")
    assert (story.b.reserve, story.b.spent) == pools


def under(rule, effect):
    """A uses the effect, with the rule printed on a nexus of B's."""
    return Story(
        Side(
            hand=[
                main(f"{effect}; mill 0 from your deck"),
                spirit("S"),
                brave("V"),
                magic("P", BURST),
            ],
            trash=[spirit("Dead")],
            reserve=2,
        ),
        Side(field=[nexus("N", rule)]),
    ).use("M")


@pytest.mark.parametrize(
    ("deed", "effect"),
    [
        ("draw", "draw 1"),
        ("add cards to hand", "draw 1"),
        ("add cards to hand", "return 1 card in your trash to hand"),
        ("take back cards from the trash", "return 1 card in your trash to hand"),
        ("discard", "discard 1 spirit card in your hand"),
        ("be milled", "mill 1 from your deck"),
        ("lose life", "move 1 core from your life to your reserve"),
        ("gain life", "move 1 core from your reserve to your life"),
        ("gain cores from the void", "move 1 core from the void to your reserve"),
        ("gain life from the void", "move 1 core from the void to your life"),
        ("gain cores to spend from the void", "move 1 core from the void to your reserve"),
        ("put braves in spirit form", "summon 1 brave card in your hand"),
        ("set bursts", "set 1 card in your hand"),
        ("summon spirits by effects", "summon 1 spirit card in your hand"),
        ("summon braves by effects", "summon 1 brave card in your hand"),
        ("draw by magic effects", "draw 1"),
        ("draw by your effects", "draw 1"),
    ],
)
def test_a_ban_binds_the_players_that_it_names(deed, effect):
    untouched = under("you cannot draw", "draw 0").a
    players = ("you", "the opponent", "both players")
    bound = [who for who in players if under(f"{who} cannot {deed}", effect).a == untouched]
    assert bound == ["the opponent", "both players"]


@pytest.mark.parametrize("origin", ["by opposing effects", "by spirit effects"])
def test_a_ban_with_an_origin_lets_the_rest_through(origin):
    assert "Filler" in under(f"the opponent cannot draw {origin}", "draw 1").a.hand


def test_the_core_step_and_the_draw_step_are_never_barred():
    bans = (
        "both players cannot draw and cannot add cards to hand and cannot gain cores from the void"
    )
    story = Story(Side(field=[nexus("N", bans)])).end_turn()
    assert (story.b.hand, story.b.reserve) == (["Filler"], 1)


@pytest.mark.parametrize(
    ("rule", "lives"),
    [
        ("cannot lose life by an attack", [5, 5, 5]),
        ("cannot lose the last life", [2, 1, 1]),
        ("can lose at most 2 life a turn", [3, 3, 1]),
    ],
)
def test_limits_on_losing_life(rule, lives):
    field = [spirit(name, symbols="red red red") for name in "XZ"]
    story = Story(Side(field=field), Side(field=[nexus("N", f"you {rule}")]))
    first_turn = [story.battle(name).b.life for name in "XZ"]
    assert [*first_turn, story.end_turn().end_turn().battle("X").b.life] == lives


def test_a_limit_on_milling_is_for_the_turn_and_against_the_opponent():
    n = nexus("N", "both players can be milled at most 5 a turn")
    x = spirit("X", "main: mill 3 from opposing deck; mill 3 from your deck")
    story = Story(Side(field=[n, x])).use("X").use("X")
    assert (len(story.b.trash), len(story.a.trash)) == (5, 6)
    assert len(story.end_turn().end_turn().use("X").b.trash) == 8


def test_bans_on_bursts():
    n = nexus("N", "both players cannot set bursts and cannot activate bursts")
    story = Story(
        Side(field=[n, spirit("X")], hand=[magic("P", BURST)]), Side(burst=magic("Q", BURST))
    )
    assert (story.moves, story.battle("X").b.burst) == (["pass"], "Q")


def test_a_lasting_ban_on_the_attack_step():
    story = Story(
        Side(field=[spirit("X")], hand=[main("this turn, you cannot have an attack step")])
    )
    assert "A attack step" not in story.use("M").passes().log
    assert story.end_turn().end_turn().passes().decision == "A attack"


def test_a_ban_on_declaring_attacks():
    story = Story(Side(field=[spirit("X", "you cannot declare attacks")])).passes()
    assert ("A attack step" in story.log, story.step) == (True, "end")


@pytest.mark.parametrize(("kind", "cards"), [("summon", 2), ("destruction", 1)])
def test_a_ban_on_resolving_a_kind_of_effect(kind, cards):
    x = spirit("X", "when this is summoned: draw 1", "when this is destroyed: draw 2")
    n = nexus("N", f"you cannot resolve {kind} effects")
    story = Story(Side(field=[n], hand=[x, main("destroy 1 spirit")], reserve=1))
    assert len(story.play("X").use("M").a.hand) == cards


def test_bans_on_ways_of_paying_for_magic():
    x = spirit("X", "main: use 1 magic card in your hand for free", cores=5)
    n = nexus("N", "you cannot use magic for free and cannot pay for magic from the field")
    hand = [main("draw 1", cost=1)]
    assert Story(Side(field=[x], hand=hand)).moves == ["pass", "use M main", "use X main"]
    assert Story(Side(field=[x, n], hand=hand)).moves == ["pass"]


def test_one_attack_is_owed():
    n = nexus("N", "the opponent cannot end the attack step without attacking")
    story = Story(Side(field=[spirit("X"), spirit("Z")]), Side(field=[n]))
    assert story.passes().moves == ["attack X", "attack Z"]
    assert story.battle("X").moves == ["pass", "attack Z"]
