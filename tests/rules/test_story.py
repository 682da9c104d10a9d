"""The scenario builder itself: a story that is told wrongly must fail."""

import pytest
from story import A, B, Side, Story, TurnOverError, magic, real, spirit

from bscli.engine.play.invariants import BrokenInvariantError


@pytest.mark.parametrize(
    ("answers", "complaint"),
    [
        ([], "A was asked 'pick'"),
        ([B.picks("Y")], "A was asked 'pick'"),
        ([A.picks("Y"), A.accepts], "nobody asked for"),
        ([A.picks("Y", among="Y")], "was given the choice of"),
    ],
)
def test_a_script_must_match_the_questions(answers, complaint):
    story = Story(
        Side(hand=[magic("M", "main: destroy 1 spirit")]), Side(field=[spirit("Y"), spirit("Z")])
    )
    with pytest.raises(AssertionError, match=complaint):
        story.use("M", *answers)


def test_invariants_are_checked_after_a_move():
    story = Story(Side(hand=[spirit("X")], reserve=1))
    story.game.b.reserve.cores = 7
    with pytest.raises(BrokenInvariantError):
        story.play("X")


def test_the_view_stays_in_a_turn_until_the_story_ends_it():
    story = Story(Side(field=[spirit("X")])).battle("X")
    assert (story.turn, story.b.reserve, story.b.hand) == (3, 1, [])
    with pytest.raises(TurnOverError):
        story.passes()
    story.end_turn()
    assert (story.turn, story.b.reserve, story.b.hand) == (4, 2, ["Filler"])


def test_a_real_agent_can_take_over_a_position():
    story = Story(Side(field=[real("SD03-001", cores=1)]), Side(life=1)).hand_to(A, "greedy")
    assert story.play_on() == ["pass", "attack SD03-001"]
    assert (story.winner, story.ending) == ("A", "life")
