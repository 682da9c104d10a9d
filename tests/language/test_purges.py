"""Sweeps that spare a colour, a name or a share of the cost."""

from story import A, B, Side, Story, brave, nexus, real, spirit

RED, GREEN, BLUE = (spirit(color[0].upper(), color=color) for color in ("red", "green", "blue"))


def test_plesios_needs_three_colors_of_nexus():
    def summoned(colors, *answers):
        foes = Side(field=[nexus(color, color=color) for color in colors])
        return Story(Side(hand=["BS02-010"], reserve=7), foes).play("BS02-010", *answers)

    assert summoned(["red", "green"]).b.trash == []
    assert summoned(["red", "green", "blue"], B.opts_for(1, of=3)).b.field == ["green"]


def test_cendragos_spares_the_color_of_each_player():
    story = Story(Side(hand=["BS02-012"], reserve=8), Side(field=[RED, GREEN, BLUE]))
    assert story.play("BS02-012", B.opts_for(2)).b.trash == ["G"]


def test_paladin_dragon_purges_on_attack():
    story = Story(Side(field=["BS15-008", GREEN]), Side(field=[BLUE]))
    assert story.attack("BS15-008", A.opts_for(0, of=2)).a.trash == ["G"]


def test_mega_tyr_takes_only_the_brave_of_another_color():
    pair = spirit("P", color="green", brave=brave("V"))
    story = Story(Side(field=["BS15-035"]), Side(field=[pair, GREEN, BLUE]))
    story.end_turn(B.opts_for(1, of=3))
    assert (story.b.field, story.b.hand) == (["P", "G"], ["V", "B", "Filler"])


def test_matadora_takes_nexuses_too():
    foes = Side(field=[spirit("Y", bp=9000, color="blue"), nexus("N")])
    story = Story(Side(field=[spirit("X", cost=4, brave="BS15-055")]), foes)
    assert story.battle("X", A.drops_brave, blocker="Y").b.trash == ["N"]


def test_the_heuristic_names_the_color_that_keeps_most():
    story = Story(Side(hand=["BS02-012"], reserve=8), Side(field=[GREEN, BLUE, BLUE])).hand_to(B)
    assert story.play("BS02-012").b.trash == ["G"]


def test_mind_flare_destroys_one_batch():
    watcher = nexus("N", "when your spirit is destroyed: draw 1")
    story = Story(Side(hand=["BS02-090"], reserve=6), Side(field=[RED, RED, BLUE, BLUE, watcher]))
    story.use("BS02-090", A.picks("R"), A.picks("B"), timing="main")
    assert (story.b.trash, story.b.hand) == (["R", "B"], ["Filler"])


def test_sharing_pain_takes_as_much_cost():
    a = Side(field=[spirit("X", cost=3)], hand=[real("BS11-076")], reserve=5)
    story = Story(a, Side(field=[spirit("Y", cost=2), spirit("Z", cost=4), RED]))
    story.use("BS11-076", A.accepts, B.picks("R"), B.picks("Z"), timing="main")
    assert story.b.field == ["Y"]
