"""Several cards that one effect plays (R7.10)."""

from story import A, Side, Story, brave, magic, nexus, real, spirit

CALL = magic("Call", "main: summon all spirit/brave cards in your hand")


def test_a_due_is_fixed_though_the_payment_depletes_the_symbol():
    pair = [spirit(name, cost=2, marks="red") for name in "XZ"]
    story = Story(Side(field=[spirit("W")], hand=[CALL, *pair], reserve=3))
    story.use("Call", A.pays_from("W"))
    assert (story.a.field, story.a.spent, story.a.trash) == (["X", "Z"], 2, ["W", "Call"])


def test_a_card_that_the_cores_do_not_reach_stays_where_it_is():
    story = Story(Side(hand=[CALL, spirit("X", cost=1), spirit("Z", cost=1)], reserve=3))
    assert (story.use("Call").a.field, story.a.hand) == (["X"], ["Z"])


def test_each_has_its_own_summon_effect():
    pair = [spirit(name, "when this is summoned: draw 1") for name in "XZ"]
    story = Story(Side(hand=[CALL, *pair], reserve=2))
    assert story.use("Call", A.resolves("X")).a.hand == ["Filler"] * 2


def test_q3124_a_brave_cannot_combine_with_a_spirit_that_arrives_with_it():
    story = Story(Side(hand=[CALL, spirit("X"), brave("Blade")], reserve=2))
    assert sorted(story.use("Call").a.field) == ["Blade", "X"]


def test_a_watcher_measures_one_of_them_and_not_their_sum():
    pair = [spirit(name, bp=2000, families=["Ancient Dragon"]) for name in "XZ"]
    story = Story(
        Side(field=[real("BS04-077", level=2)], hand=[CALL, *pair], reserve=2),
        Side(field=[spirit("Y", bp=2000), spirit("W", bp=4000)]),
    )
    assert story.use("Call", A.picks("X")).b.field == ["W"]


def deploying_three(watcher):
    side = Side(field=[watcher], hand=["BS03-148"], trash=[nexus("N")] * 3, reserve=5)
    return Story(side).use("BS03-148", timing="main")


def test_q2731_three_nexuses_fire_a_watcher_once():
    story = deploying_three(real("BS09-050", level=2))
    assert (story.a.field.count("N"), story["BS09-050"].cores) == (3, 5)


def test_q22032_the_victory_stand_counts_each_nexus():
    story = deploying_three(real("BS04-088", level=2))
    assert story.a.reserve + story.a.spent == 5 + 3
