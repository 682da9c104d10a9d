"""A mistake in an ability is pointed out, and a runaway ability is stopped."""

import multiprocessing
import re

import pytest
from story import Side, Story, brave, magic, nexus, spirit

from bscli.engine.loader.cards import build_blueprint
from bscli.errors import CardError


def complaint(prop):
    with pytest.raises(CardError) as caught:
        build_blueprint(prop.card)
    return str(caught.value)


# >> marks the place that the message must point at.
@pytest.mark.parametrize(
    ("marked", "advice"),
    [
        ("when this attacks: >>drow 1", "cannot read 'drow'; expected 'draw'"),
        ("when this >>atacks: draw 1", "expected 'attacks'"),
        ("when >>summoned: draw 1", ", 'this',"),
        ("when this attacks: draw>>", "the text ends too soon"),
        ("when this attacks >>draw 1", "cannot read 'draw'"),
        ("this gets +1000 bp >>€", "cannot read '€'"),
        ("main: destroy 1 >>magic card", "say where these cards are"),
        ("flash: draw 1; >>pay for flash", 'only a burst has "pay for flash"'),
        ("main: repeat 2 times >>pay for main", "only a burst"),
        ("at your >>turn: draw 1", "name a step"),
        ("main: until your >>turn has passed, this cannot attack", "name a step"),
        ("main: >>0 times a turn, draw 1", "at least once a turn"),
        (">>1 spirit gets +1000 bp", 'on "this" or on "all"'),
        ("when this >>is depleted: draw 1", "has left the field"),
        ("lv1 >>armor", "armor takes colours"),
        ("lv1 >>windstorm", "windstorm takes a number"),
        ("lv1 >>curse 2", "curse takes nothing"),
        ("lv1 clash >>red", "clash takes nothing"),
        ("this >>loses tribute", "cannot be lost"),
        ("main: this turn, this cannot block >>chosen-color spirits", "inside a change"),
        ("this gains >>tribute red to the void", "cannot be granted"),
        ("this gains [>>lv2 clash]", "no levels"),
        ("main: this turn, [>>this cannot attack]", 'only a "when" or an "at"'),
        ("this is unaffected >>by bp", "opposing effects"),
        ("you can lose at most (>>your life) life a turn", "a plain number"),
        ("burst after your life drops: >>pay for flash", "no flash effect"),
        (">>lv2 clash", "this card has 1 level"),
    ],
)
def test_a_mistake_is_placed_in_its_card_ability_and_column(marked, advice):
    message = complaint(spirit("MY-7", "clash", marked.replace(">>", ""), title="Moss Crab"))
    assert message.startswith(f"MY-7 Moss Crab, ability 2, column {marked.index('>>') + 1}: ")
    assert advice in message
    assert ">>" + marked.partition(">>")[2][:10] in message
    assert "\n" not in message


def test_the_column_counts_the_text_as_it_was_written():
    text = "lv1  when this attacks:   drow 1"
    assert f"column {text.index('drow') + 1}:" in complaint(spirit("X", text))


@pytest.mark.parametrize(
    ("prop", "pattern"),
    [
        (brave("V", onto="cost >= four"), "V V, brave_condition, column 9: cannot read"),
        (magic("M", "this gets +1000 bp"), "M M, ability 1, .* magic has"),
        (nexus("N", "while combined: this cannot attack"), "N N, ability 1, .* never combined"),
        (spirit("X", *["burst after you draw: draw 1"] * 2), "X X, ability 2, .* one burst"),
    ],
)
def test_an_ability_must_suit_its_card(prop, pattern):
    assert re.match(pattern, complaint(prop))


def test_an_ability_has_at_most_2000_characters():
    text = "main: draw 1" + "; draw 1" * 248
    assert len(build_blueprint(spirit("X", f"{text}0000").card).abilities[0].text) == 2000
    assert "at most 2000 characters" in complaint(spirit("X", f"{text}00000"))


@pytest.mark.parametrize(
    "text",
    [
        "main: " + "may " * 400 + "draw 1",
        "main: " + "(draw 1; " * 100 + "draw 1" + ")" * 100,
        "main: draw (" + "1 + " * 400 + "1)",
        "main: if " + "not " * 400 + "you do, draw 1",
        "all " + "non-" * 400 + "red spirits cannot attack",
        "this gains [" * 100 + "clash" + "]" * 100,
    ],
    ids=["may", "steps", "formula", "not", "non-", "gains"],
)
def test_absurd_nesting_is_refused(text):
    assert "nested too deeply" in complaint(spirit("X", text))


def test_descriptions_nested_past_all_reason_are_refused():
    """Each level multiplies the work by the size of the field, and no limit counts that work."""
    amount = "(number of spirits with bp >= " * 10 + "1" + ")" * 10
    assert "nested" in complaint(spirit("X", f"this gets +{amount} bp"))


@pytest.mark.parametrize(
    ("abilities", "first_step"),
    [
        (["when this is exhausted: refresh this; exhaust this"], "exhaust 1 spirit"),
        (["when this is destroyed: keep this on the field; destroy this"], "destroy 1 spirit"),
        (
            ["when this is exhausted: refresh this; exhaust this; after that, draw 0"],
            "exhaust 1 spirit",
        ),
        (
            ["when this is exhausted: repeat 999999 times (repeat 999999 times draw 0)"],
            "exhaust 1 spirit",
        ),
    ],
)
def test_a_looping_ability_ends_the_game_unfinished(abilities, first_step):
    story = Story(Side(field=[spirit("X", *abilities)], hand=[magic("Go", f"main: {first_step}")]))
    story.use("Go")
    assert (story.ending, story.winner) == ("limit", None)


def test_so_does_a_player_who_never_stops():
    story = Story(Side(field=[spirit("X", "main: draw 0")]))
    for _ in range(1001):
        if not story.ending:
            story.use("X")
    assert story.ending == "limit"


def in_a_child(check, *arguments):
    """Compiled code that runs out of stack would take the whole test run down with it."""
    child = multiprocessing.get_context("fork").Process(target=check, args=arguments)
    child.start()
    child.join()
    return child.exitcode == 0


def stops_by_the_limit(ability, first_step):
    story = Story(Side(field=[spirit("Go", f"main: {first_step}")], hand=[magic("X", ability)]))
    assert story.use("Go").ending == "limit"


@pytest.mark.parametrize(
    ("ability", "first_step"),
    [
        ("flash: draw 0; return this to hand; use it for free", "use 1 magic card in your hand"),
        ("burst after you draw: set this; activate it", "activate 1 card in your hand"),
    ],
)
def test_a_card_that_plays_itself_again_ends_the_game_unfinished(ability, first_step):
    assert in_a_child(stops_by_the_limit, ability, first_step)


def relays_another_magic():
    relay = magic("Relay", "main: use 1 magic card in your hand for free")
    story = Story(Side(hand=[relay, magic("M", "main: draw 1", cost=9)]))
    assert story.use("Relay").a.hand == ["Filler"]


def test_magic_that_uses_magic_from_the_hand_does_not_consider_itself_for_ever():
    assert in_a_child(relays_another_magic)
