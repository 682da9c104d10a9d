"""A second brave, and the other rules on what can carry what."""

from stock_stories import flash
from story import A, Side, Story, brave, real, refused, spirit

from bscli.engine.model.keywords import CLASH
from bscli.engine.play.copying import copy_game

SAGITTO, FENRIR, REAN = "BS13-X01", "BS17-X04", "BS13-X05"
V = brave("V", cost=2, bonus=2000)
W = brave("W", "while combined when this takes life: draw 1", cost=3, bonus=3000, symbols="")
U = brave("U", bonus=1000)


def carried(story, host):
    return [each.blueprint.card.id for each in story.piece(host).braves()]


def under_two(*field, host=SAGITTO, level=1, foes=(), **more):
    own = Side(field=[real(host, level=level, brave=V), W, *field], **more)
    return Story(own, Side(field=foes)).combine("W", host)


def test_a_spirit_takes_all_that_both_its_braves_give():
    story = under_two()
    assert (story[SAGITTO].bp, story[SAGITTO].cost) == (6000 + 5000, 8 + 5)
    story.battle(SAGITTO)
    assert (story.b.life, story.a.hand) == (3, ["Filler"])


def test_a_copy_of_the_game_has_both():
    game = under_two().game
    assert copy_game(game, game.a.agent, game.b.agent).a.field[0].bp() == 11000


def test_a_second_brave_can_be_summoned_onto_it_but_no_third():
    story = Story(Side(field=[real(SAGITTO, brave=V)], hand=[W, U], reserve=4))
    story.play("W", A.picks(SAGITTO)).play("U")
    assert (carried(story, SAGITTO), story.a.field) == (["V", "W"], [SAGITTO, "U"])


def test_either_brave_moves_to_another_host():
    for moved, left in ("V", "W"), ("W", "V"):
        story = under_two(spirit("X")).combine(moved, "X")
        assert (carried(story, SAGITTO), carried(story, "X")) == ([left], [moved])


def test_q3318_braves_come_off_one_at_a_time():
    story = under_two(reserve=1).separate(SAGITTO, A.picks("V", among="V W"))
    assert (carried(story, SAGITTO), story.a.field) == (["W"], [SAGITTO, "V"])


def test_q3319_a_swap_takes_one_of_the_two():
    story = under_two(spirit("X", brave=U)).combine("U", SAGITTO, A.picks("W"))
    assert (carried(story, SAGITTO), carried(story, "X")) == (["V", "U"], ["W"])


def test_q3320_q3321_both_may_be_kept_and_the_owner_picks_which_fights_on():
    story = under_two(hand=[flash("destroy 1 of your combined spirits")]).attack(SAGITTO)
    story.use("M", A.keeps_brave, A.keeps_brave, A.picks("V", among="V W"))
    assert (story.a.field, story.b.life) == (["V", "W"], 4)


def test_q3322_q24909_without_its_effects_it_gives_up_one():
    story = under_two(hand=["BS12-081"], reserve=4)
    story.use("BS12-081", A.picks("V", among="V W"), A.keeps_brave)
    assert (carried(story, SAGITTO), story.a.field) == (["W"], [SAGITTO, "V"])


def test_q3324_two_braves_destroy_two_spirits_and_not_one_large_one():
    foes = [spirit("X", bp=10000), spirit("Y", bp=10000), spirit("Z", bp=20000)]
    story = under_two(level=3, foes=foes).attack(SAGITTO, A.declines)
    assert story.b.field == ["Z"]


def test_q31845_an_effect_parts_both():
    story = under_two(hand=[flash("separate 1 combined spirit")], reserve=2).use("M")
    assert story.a.field == [SAGITTO, "V", "W"]


def test_q3849_q3850_the_second_brave_is_the_one_that_must_have_no_symbol():
    assert carried(under_two(host=FENRIR), FENRIR) == ["V", "W"]
    story = Story(Side(field=[real(FENRIR, brave=W), V])).combine("V", FENRIR)
    assert (carried(story, FENRIR), story.a.field) == (["V"], [FENRIR, "W"])


def test_q3851_q3855_a_third_brave_can_only_take_the_place_of_one():
    story = under_two(U, host=FENRIR).combine("U", FENRIR)
    assert (carried(story, FENRIR), story.a.field) == (["U", "W"], [FENRIR, "V"])


def test_the_heuristic_puts_on_both():
    story = Story(Side(field=[SAGITTO, V, W])).hand_to(A)
    assert story.play_on()[:2] == [f"combine V {SAGITTO}", f"combine W {SAGITTO}"]


def test_q3344_rean_meets_any_condition_until_it_loses_its_effects():
    hand = [flash("this turn, 1 spirit loses all effects")]
    story = Story(Side(field=[REAN, brave("V", onto="cost >= 9")], hand=hand)).combine("V", REAN)
    assert story[REAN].brave == "V"
    assert story.use("M", A.drops_brave).a.trash == ["V", "M"]


def test_q3347_q3348_rean_has_every_family_of_every_ally():
    field = [
        spirit("X", 'all your "Clown" spirits gain clash', families=["Fairy"]),
        real(REAN, level=3, brave=V),
        spirit("Y", 'during your turn: this also counts as "Clown"'),
    ]
    rean = Story(Side(field=field), Side(field=[spirit("Z", families=["Deity"])])).piece(REAN)
    assert rean.traits.families[3:] == ["fairy", "clown"]
    assert rean.traits.keywords & CLASH


def test_q21953_a_spirit_in_the_dark_reef_gains_no_family():
    giver = spirit("X", 'all your spirits also count as "Clown"', families=["Fairy"])
    story = Story(Side(field=["BS03-105", giver, spirit("Y", cores=3)]))
    assert [story.piece(name).traits.families for name in "XY"] == [[], ["clown"]]


def test_q20115_q20117_irritaban_hosts_as_a_cost_4_spirit_and_then_cannot_combine():
    field = ["BS13-049", spirit("X", cost=4), brave("V", bonus=2000, onto="cost >= 4")]
    story = Story(Side(field=[*field, brave("W", onto="cost >= 5")]))
    assert "combine W BS13-049" not in story.moves
    assert story.combine("V", "BS13-049")["BS13-049"].bp == 6000
    with refused():
        story.combine("BS13-049", "X")


def test_q3217_an_ultra_awaken_pair_is_neither_parted_nor_swapped():
    field = ["BS13-005", spirit("X", "ultra awaken", brave=V), spirit("Y", brave=W), U]
    story = Story(Side(field=field, hand=[flash("separate all combined spirits")], reserve=2))
    assert not [move for move in story.moves if {"X", "V"} & set(move.split())]
    assert (story.use("M")["X"].brave, story["Y"].brave) == ("V", None)


def test_q3221_pandolancer_combines_as_it_attacks_but_takes_no_second():
    story = Story(Side(field=["BS13-007", V])).battle("BS13-007", A.accepts)
    assert (story["BS13-007"].brave, story.b.life) == ("V", 3)
    story = Story(Side(field=[real("BS13-007", brave=V), W])).battle("BS13-007")
    assert story.a.field == ["BS13-007", "W"]
