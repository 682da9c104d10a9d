"""Magic that lies face up beside the field (R3.8)."""

from story import A, B, Side, Story, magic, real, spirit
from story_scene import Scene

from bscli.agents.guessing import imagine
from bscli.engine.model.rng import Rng
from bscli.engine.play.invariants import check

DRAW, BOLT = magic("M", "main: draw 1"), magic("F", "flash: destroy 1 opposing spirit")


def laid(card, b=None, **more):
    story = Story(Side(hand=["BS06-054", card], reserve=4, **more), b)
    return story.play("BS06-054", A.accepts)


def test_a_laid_card_is_out_of_the_hand_and_can_still_be_used():
    story = laid(DRAW)
    assert (story.a.beside, story.a.hand) == (["M"], ["Filler"])
    assert (story.use("M").a.beside, story.a.trash) == ([], ["M"])


def test_it_opens_a_window_in_spite_of_a_bar_on_the_hand():
    bar = spirit("Y", "all magic cards in opposing hand cannot be played")
    story = laid(BOLT, Side(field=[bar])).attack("BS06-054")
    assert story.use("F").b.trash == ["Y"]


def test_it_owes_a_surcharge_on_using_magic():
    story = laid(magic("W", "main: draw 1", color="white"), Side(field=["BS01-100"]))
    assert story.due("W") == 1


def test_the_opponent_imagines_it_as_it_is():
    game = laid(DRAW).game
    twin = imagine(game, B.side, Rng(1, 0, 0), game.b.agent, game.a.agent)
    check(twin)
    assert Scene(twin).a.beside == ["M"]
    assert twin.a.beside[0] is not game.a.beside[0]


def test_the_heuristic_lays_a_card_and_uses_it():
    story = Story(Side(hand=["BS06-054", magic("M", "main: draw 3")], reserve=4)).hand_to(A)
    assert "use M main" in story.play("BS06-054").play_on(others_pass=True)


def test_magic_book_lays_no_more_than_can_be_drawn():
    story = Story(Side(hand=["BS02-108", DRAW, BOLT], reserve=5, deck_size=1))
    story.use("BS02-108", A.picks("F"), timing="main")
    assert (story.a.beside, story.a.hand) == (["F"], ["M", "Filler"])


def test_helen_lays_three_at_most():
    story = Story(Side(hand=["BS11-036", *[DRAW] * 4], reserve=5))
    story.play("BS11-036", A.accepts, *[A.picks("M")] * 3)
    assert (story.a.beside, story.a.hand) == (["M"] * 3, ["M", *["Filler"] * 3])


def test_eclear_destroys_a_spirit_for_each():
    story = laid(DRAW, Side(hand=["BS03-016"], reserve=4)).end_turn().play("BS03-016")
    assert (story.a.beside, story.a.trash) == ([], ["M", "BS06-054"])


def test_mummybird_takes_a_core_for_each():
    story = laid(DRAW, Side(hand=["BS12-011"], reserve=4), field=[spirit("X", cores=2)])
    story.end_turn().play("BS12-011", B.picks("X"))
    assert (story.a.trash, story["X"].cores) == (["M"], 1)


def test_an_effect_that_uses_your_magic_reaches_it():
    story = laid(magic("F", "flash: draw 1", cost=9), field=[real("BS07-X27")]).attack("BS07-X27")
    assert story.use("BS07-X27", A.declines).a.trash == ["F"]


def test_the_laboratory_catches_milled_magic():
    b = Side(field=[real("BS06-085", level=2)], deck=[DRAW, spirit("Y")])
    story = Story(Side(hand=[magic("N", "main: mill 2 from opposing deck")]), b).use("N")
    assert (story.b.beside, story.b.trash) == (["M"], ["Y"])
