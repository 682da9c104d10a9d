"""Effects that resolve again, or for another card (R9.5)."""

from story import A, B, Side, Story, brave, magic, real, spirit

DRAW = magic("M", "flash: draw 1", cost=1)


def test_isfiel_may_repeat_its_free_magic():
    story = Story(Side(field=["BS07-X27"], hand=[DRAW])).attack("BS07-X27")
    assert story.use("BS07-X27", A.accepts).a.hand == ["Filler"] * 2


def test_geminize_earns_a_free_magic_twice_a_turn():
    story = Story(Side(field=[real("BS11-X05", level=2)], hand=[DRAW] * 6, reserve=3))
    story.use("M", A.accepts, A.picks("M")).use("M", A.accepts, A.picks("M")).use("M")
    assert (story.a.trash, story.a.spent) == (["M"] * 5, 3)


def test_venu_lucifer_mills_to_a_magic_and_takes_its_flash():
    pair = real("BS10-X05", level=3, brave=brave("V"))
    story = Story(Side(field=[pair], hand=[spirit("S")], deck=[spirit("T"), DRAW, spirit("U")]))
    story.attack("BS10-X05").use("BS10-X05")
    assert (story.a.trash, story.a.hand, story.a.spent) == (["S", "T", "M"], ["U"], 0)


def mirrored():
    a = Side(field=[spirit("X")], hand=["BS08-080"], reserve=4)
    b = Side(field=[spirit("Y")], hand=[DRAW], reserve=1)
    return Story(a, b).attack("X").use("M")


def test_magic_mirror_copies_for_its_own_player():
    story = mirrored().use("BS08-080", A.accepts)
    assert (story.a.hand, story.b.hand, story.b.trash) == (["Filler"], ["Filler"], ["M"])


def test_magic_mirror_does_not_reach_into_the_window_before():
    story = mirrored().block("Y")
    assert (story.a.hand, story.b.trash) == (["BS08-080"], ["M", "Y"])


def test_verweile_gives_the_summon_effect_to_your_spirit():
    caller = spirit("X", "when this is summoned: draw (level of this)")
    b = Side(field=[spirit("Y", levels={1: 1000, 2: 2000}, level=2)], burst="BS18-081")
    story = Story(Side(hand=[caller], reserve=1), b).play("X", B.accepts, B.accepts)
    assert (len(story.a.hand), len(story.b.hand)) == (1, 2)


def test_lilu_sets_off_destruction_effects_that_ask_for_no_more():
    texts = "when this is destroyed: draw 1", "when this is destroyed by the opponent: draw 4"
    story = Story(Side(field=[spirit("X", *texts, texts[0])], hand=["BS07-018"], reserve=8))
    assert (len(story.play("BS07-018").a.hand), story.a.field) == (2, ["X", "BS07-018"])
