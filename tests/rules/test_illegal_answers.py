"""The engine checks whatever an agent answers."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, refused, spirit

from bscli.engine.model.move import ATTACK_WITH, BLOCK_WITH, PLAY, Move, activation, arrangement
from bscli.engine.model.terms import HAND


def position(effect="draw 1"):
    return Story(
        Side(
            field=[spirit("X", cores=2), spirit("Tired", exhausted=True), nexus("N"), brave("V")],
            hand=[spirit("S", cost=2), magic("M", f"main: {effect}"), spirit("Dear", cost=20)],
            trash=[spirit("Dead"), magic("Used", "main: draw 1")],
            reserve=2,
        ),
        Side(
            field=[
                spirit("Y", "main: draw 1"),
                spirit("Z"),
                spirit("Safe", "armor red"),
                nexus("K"),
            ],
            hand=[spirit("Theirs")],
        ),
    )


ILLEGAL_MOVES = {
    "a card that is too dear": lambda story: story.play("Dear"),
    "a magic card as a summon": lambda story: story.play("M"),
    "a summon from the trash": lambda story: story.play("Dead"),
    "a summon from the field": lambda story: story.play("X"),
    "the opponent's card": lambda story: story.play("Theirs"),
    "violent swift without the keyword": lambda story: story.play_swiftly("S"),
    "magic from the trash": lambda story: story.use("Used"),
    "the opponent's ability": lambda story: story.use("Y"),
    "another card's ability": lambda story: story.move(
        activation(story.game.a, story.piece("X"), story.piece("Y").traits.abilities[0])
    ),
    "a burst that is none": lambda story: story.set("S"),
    "more cores than there are": lambda story: story.arrange({"X": 5}),
    "fewer cores than none": lambda story: story.arrange({"X": -1}),
    "cores for too few cards": lambda story: story.move(arrangement(story.game.a, [1], None)),
    "a brave on a nexus": lambda story: story.combine("V", "N"),
    "a brave on itself": lambda story: story.combine("V", "V"),
    "a brave on an opposing spirit": lambda story: story.combine("V", "Y"),
    "a spirit as a brave": lambda story: story.combine("Tired", "X"),
    "parting what is no pair": lambda story: story.separate("X"),
    "an attack in the main step": lambda story: story.move(
        story.move_of(ATTACK_WITH, story.piece("X"))
    ),
    "a block in the main step": lambda story: story.move(
        story.move_of(BLOCK_WITH, story.piece("X"))
    ),
    "a move with no card": lambda story: story.move(Move(PLAY, HAND, 99, 0)),
    "a move of no known kind": lambda story: story.move(story.move_of(99, story.piece("X"))),
}


@pytest.mark.parametrize("attempt", ILLEGAL_MOVES.values(), ids=ILLEGAL_MOVES)
def test_an_illegal_move_is_refused_and_changes_nothing(attempt):
    story = position()
    before = vars(story.scene)
    with refused():
        attempt(story)
    assert vars(story.scene) == before


def test_a_move_of_no_known_kind_does_not_pass_for_another():
    story = Story(Side(field=[spirit("H", brave=brave("V"))], reserve=1))
    with refused():
        story.move(story.move_of(99, story.piece("H")))


@pytest.mark.parametrize("name", ["Tired", "N", "S", "Y"])
def test_an_attacker_is_your_own_upright_spirit_on_the_field(name):
    with refused():
        position().attack(name)


@pytest.mark.parametrize("name", ["K", "Theirs", "V"])
def test_so_is_a_blocker(name):
    story = position().attack("X")
    with refused():
        story.block(name)


def test_a_pass_is_refused_when_an_attack_or_a_block_is_owed():
    story = Story(Side(field=[spirit("X", "this must attack", "clash")]), Side(field=[spirit("Y")]))
    story.passes()
    with refused():
        story.passes()
    story.attack("X")
    with refused():
        story.passes()


def test_no_move_follows_the_end_of_the_game():
    story = Story(Side(field=[spirit("X")]), Side(life=1)).battle("X")
    with refused():
        story.passes()


@pytest.mark.parametrize(
    "answers",
    [
        [A.pays_from("X", "X", "V")],
        [A.pays_from("V", "V")],
        [A.pays_from("N")],
        [A.pays_from("Y")],
        [A.places(0)],
        [A.places(5)],
        [A.places(1), A.takes_from()],
        [A.places(1), A.takes_from("Y")],
    ],
)
def test_cores_must_add_up_and_be_yours(answers):
    story = position()
    with refused():
        story.play("S", *answers)


@pytest.mark.parametrize(
    ("effect", "answers"),
    [
        ("destroy 1 opposing spirit", [A.picks("X")]),
        ("destroy 1 opposing spirit", [A.picks("Safe")]),
        ("destroy 1 opposing spirit", [A.picks(None)]),
        ("destroy up to 2 opposing spirits", [A.picks("Y"), A.picks("Y")]),
        ("destroy 1 opposing spirit chosen by the opponent", [B.picks("K")]),
        ("move up to 1 core from your reserve to your life", [A.counts(2)]),
        ("move one or more cores from your reserve to your life", [A.counts(0)]),
        ("move any number of cores from your reserve to your life", [A.counts(-1)]),
        ("either draw 1 or draw 2", [A.opts_for(2)]),
        ("either draw 1 or draw 2", [A.opts_for(-1)]),
        ("choose a color", [A.names(6)]),
        ("choose a color", [A.names(-1)]),
    ],
)
def test_an_answer_inside_an_effect_must_be_on_offer(effect, answers):
    story = position(effect)
    with refused():
        story.use("M", *answers)


@pytest.mark.parametrize("index", [-1, 2])
def test_only_a_waiting_trigger_can_go_next(index):
    story = Story(Side(field=[spirit(name, "when your spirit attacks: draw 1") for name in "XY"]))
    with refused():
        story.attack("X", A.resolves(index))


@pytest.mark.parametrize("count", [0, 3])
def test_high_speed_level_cores_are_checked_too(count):
    story = Story(Side(field=[spirit("Y", cores=5)], hand=[spirit("X", "high speed")], reserve=2))
    story.attack("Y")
    with refused():
        story.play("X", A.places(count))
