"""Effects on the cores that levels need (R8.14)."""

from story import A, B, Side, Story, brave, magic, nexus, real, spirit

BAARAL, SCOR_SPEAR = "BS15-X02", "BS10-X06"
LADDER = {1: 1000, 3: 3000}


def test_a_level_comes_back_when_the_effect_goes():
    ours = Side(
        field=[spirit("X", levels=LADDER, cores=3)],
        hand=[magic("M", "main: destroy 1 opposing spirit")],
    )
    story = Story(ours, Side(field=[BAARAL]))
    assert story["X"].level == 1
    assert story.use("M")["X"].level == 2


def test_two_such_effects_add_up():
    story = Story(Side(hand=[spirit("X")], reserve=3), Side(field=[BAARAL, BAARAL]))
    assert story.play("X")["X"].cores == 3


def test_two_that_bear_on_each_other_come_to_rest():
    story = Story(Side(field=[real("BS09-017", cores=5)]), Side(field=[real("BS09-017", cores=5)]))
    assert (story["BS09-017"].level, story["BS09-017#2"].level) == (1, 2)


def test_armor_that_only_the_lower_level_has_comes_to_rest():
    armored = spirit("X", "lv1 armor purple", levels=LADDER, cores=3)
    assert Story(Side(field=[armored]), Side(field=[BAARAL]))["X"].level == 1


def test_a_brave_is_kept_only_with_the_extra_core():
    pair = spirit("H", cores=2, brave=brave("V", levels={2: 1000}))
    ours = Side(field=[pair], hand=[magic("M", "main: destroy 1 of your spirits")])
    assert Story(ours, Side(field=[BAARAL])).use("M").a.field == []


def test_a_brave_that_needs_two_is_depleted_once_scor_spear_has_gone():
    heavy = brave("V", levels={2: 1000})
    gone = magic("M", 'main: destroy 1 spirit named "Scor"')
    story = Story(Side(field=[SCOR_SPEAR], hand=[heavy, gone], reserve=1))
    story.play("V", A.picks(None))
    assert story.use("M").a.field == []


def test_full_add_gives_what_level_2_lacks():
    ours = Side(field=[nexus("N", levels=(0, 3), cores=1)], hand=["BS04-098"], reserve=5)
    story = Story(ours).use("BS04-098", timing="main")
    assert (story["N"].cores, story["N"].level) == (3, 2)


def test_the_pilots_pay_the_dearer_levels():
    for pilot in "heuristic", "greedy":
        ours = Side(hand=[spirit("X", levels=LADDER)], reserve=4)
        story = Story(ours, Side(field=[real(BAARAL, exhausted=True)])).hand_to(A, pilot).hand_to(B)
        story.play_on()
        assert (story["X"].cores, story["X"].level) == (4, 2)
