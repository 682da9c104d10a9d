"""Extra steps, a lost main step, and the end of the turn."""

from dataclasses import replace

import pytest
from stock_stories import braved, flash
from story import A, Side, Story, nexus, real, spirit

from bscli.decks.switches import Switches

FORTRESS, ARES = real("BS15-X04", level=2), "BS10-008"


def steps(story):
    return [line.split()[1] for line in story.log if line.startswith("A") and line.endswith("step")]


def test_q3622_an_extra_draw_step_has_the_steps_effects():
    story = Story(Side(field=[FORTRESS, nexus("N", "at your draw step: draw 1 more")]))
    story.end_turn(A.opts_for(0, of=3))
    assert (steps(story), len(story.a.hand)) == (["attack", "draw", "end"], 2)


def test_q3623_an_extra_refresh_step_brings_back_spirits_and_cores():
    story = Story(Side(field=[FORTRESS], spent=2)).battle("BS15-X04", A.opts_for(1))
    assert (story["BS15-X04"].exhausted, story.a.reserve) == (False, 2)


def test_q3625_an_extra_main_step_is_a_whole_one_and_comes_once():
    story = Story(Side(field=[FORTRESS, FORTRESS], hand=[spirit("X")], reserve=1))
    story.passes().passes(A.resolves("BS15-X04"), A.opts_for(2)).play("X").passes()
    assert (steps(story), story.a.hand) == (["attack", "main", "end"], [])


def test_an_extra_step_leaves_the_second_main_step():
    story = Story(Side(field=[FORTRESS]), switches=replace(Switches(), second_main_step=True))
    assert steps(story.end_turn(A.opts_for(2))) == ["attack", "main", "main", "end"]


def test_q3626_no_attack_step_no_extra_step():
    story = Story(Side(field=[FORTRESS, nexus("N", "you cannot have an attack step")]))
    assert steps(story.end_turn()) == ["end"]


def test_q2830_to_q2834_ares_attacks_again_after_this_turn_has_run_out():
    counter = nexus("N", "when your spirit attacks: once a turn, draw 1")
    own = Side(
        field=[braved(ARES, level=2), counter],
        hand=[flash("this turn, 1 spirit gets +1000 bp")],
    )
    story = Story(own).use("M").battle(ARES).end_turn()
    assert (story.decision[0], story[ARES].exhausted, story[ARES].bp) == ("A", False, 7000)
    story.battle(ARES)
    assert steps(story) == ["attack", "end", "attack", "end"]
    assert (story.b.life, len(story.a.hand)) == (3, 1)


def test_q2831_two_copies_of_ares_add_one_attack_step():
    story = Story(Side(field=[braved(ARES, level=2)] * 2)).end_turn(A.resolves(ARES))
    story.end_turn(A.resolves(ARES))
    assert steps(story) == ["attack", "end", "attack", "end"]


def test_extra_steps_without_end_meet_the_limit():
    endless = nexus("N", "at the end of your turn: take an extra attack step and end step")
    assert Story(Side(field=[endless])).end_turn().game.ending


@pytest.mark.parametrize(("bp", "mains"), [(1000, 0), (9000, 1)])
def test_caesars_win_costs_the_opponent_one_main_step(bp, mains):
    foes = [spirit("Y", bp=bp), spirit("Z")]
    story = Story(Side(field=[real("BS18-054", level=2)]), Side(field=foes))
    story.battle("BS18-054", blocker="Y").end_turn()
    assert story.log.count("B main step") == mains
    assert story.end_turn().end_turn().log.count("B main step") == mains + 1
