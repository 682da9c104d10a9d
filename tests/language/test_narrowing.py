"""Effects that are drawn onto one card, or that a card is spared (R11.17)."""

import pytest
from story import A, B, Side, Story, magic, real, spirit

FAIRY = spirit("F", families=["Fairy"], cores=2)


def at_tinka(effect, *answers, **more):
    a = Side(field=[spirit("X")], hand=[magic("M", f"flash: {effect}")])
    story = Story(a, Side(field=[real("BS09-038", cores=2), FAIRY], **more))
    return story.attack("X").use("M", *answers)


@pytest.mark.parametrize(("answer", "lost"), [(B.accepts, "BS09-038"), (B.declines, "F")])
def test_a_pick_can_be_drawn_away(answer, lost):
    assert at_tinka("destroy 1 opposing spirit", A.picks("F"), answer).b.trash == [lost]


@pytest.mark.parametrize(
    ("source", "answers"),
    [("1 opposing spirit", [A.picks("F")]), ("among opposing spirits", [])],
)
def test_so_can_a_loss_of_cores(source, answers):
    story = at_tinka(f"move 2 cores from {source} to the trash", *answers, B.accepts)
    assert story.b.trash == ["BS09-038"]


def test_a_lasting_sweep_is_narrowed_for_good():
    story = at_tinka("this turn, all opposing spirits get -1000 bp", B.accepts)
    assert (story["BS09-038"].bp, story["F"].bp) == (2000, 1000)


def test_the_old_castle_picks_one_of_the_targets():
    b = Side(field=["BSC05-017", spirit("Y"), spirit("Z")])
    story = Story(Side(hand=[magic("M", "main: exhaust all spirits")]), b)
    story.use("M", B.accepts, B.picks("Z", among="Y Z"))
    assert (story["Y"].exhausted, story["Z"].exhausted) == (False, True)


def test_the_heuristic_offers_a_small_spirit_for_a_big_one():
    big = spirit("F", families=["Fairy"], cost=7, bp=9000)
    a = Side(field=[spirit("X")], hand=[magic("M", "flash: destroy 1 opposing spirit")])
    story = Story(a, Side(field=["BS09-038", big])).hand_to(B).attack("X")
    assert story.use("M", A.picks("F")).b.trash == ["BS09-038"]


def test_a_spirit_spared_a_lasting_sweep_stays_spared():
    knights = [spirit(name, families=["Dragon Knight"], bp=3000) for name in "XZ"]
    a = Side(field=[real("BS08-055", level=2), *knights], hand=[spirit("H")])
    foe = spirit("Y", "when an opposing spirit attacks: this turn, all spirits get -1000 bp")
    story = Story(a, Side(field=[foe])).attack("X", A.accepts)
    assert (story["X"].bp, story["Z"].bp, story.a.trash) == (3000, 2000, ["H"])


def test_dantalian_pays_a_card_for_each_spirit():
    a = Side(field=[spirit("X", "main: once a turn, exhaust all opposing spirits")])
    story = Story(a, Side(field=["BS18-014", spirit("P", color="purple"), spirit("R")]))
    story.use("X", B.accepts)
    assert [story[name].exhausted for name in story.b.field] == [False, False, True]
    assert story.b.trash == ["Filler"] * 2


def confined(book, card, option, *answers, **how):
    a = Side(field=[book, spirit("X", cost=1)], hand=[card, spirit("H")], reserve=9)
    story = Story(a, Side(field=[spirit("Y")], hand=[spirit("G")]))
    return story.use(card, A.opts_for(option, of=3), *answers, **how)


@pytest.mark.parametrize("card", ["BS01-122", "BS01-125"])
@pytest.mark.parametrize(("option", "left"), [(0, ""), (1, "X"), (2, "Y")])
def test_a_spellbook_confines_magic_on_both_players(card, option, left):
    story = confined("BS02-087", card, option)
    assert story.a.field[1:] + story.b.field == list(left)


def test_confining_covers_every_step():
    story = confined("BS06-086", "BS10-111", 2, timing="main")
    assert (story.a.hand, story.b.hand) == (["Filler"] * 4, ["G"])


def test_a_confined_lasting_effect_leaves_the_other_side_alone():
    story = confined("BS06-086", "BS02-110", 1).attack("X")
    assert (story.b.life, story.b.field) == (4, ["Y"])


def test_the_heuristic_confines_a_sweep_to_the_opponent():
    a = Side(field=[spirit("X")], hand=["BS01-122"], reserve=6)
    story = Story(Side(field=["BS02-087", spirit("Y")]), a).hand_to(A).attack("Y")
    assert (story.use("BS01-122").a.trash, story.b.field) == ([], [])


def test_a_barred_bonus_to_all_leaves_nothing_to_spare_a_card_from():
    bar = spirit("X", "the opponent cannot add bp by spirit/nexus/magic effects")
    rally = spirit("Y", "when an opposing spirit attacks: this turn, all your spirits get +1000 bp")
    story = Story(Side(field=[bar]), Side(field=[rally, real("BS09-038", cores=2)])).attack("X")
    assert (story["Y"].bp, story.game.lasting) == (1000, [])
