"""Other ways to pay, the cores that may pay, and prices and limits laid on a player."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, real, refused, spirit

TEMPLE, VICTIM, STAND = "BS17-062", "BS08-071", "BS04-088"
GIANT = spirit("G", cost=8, bp=9000)
SWIFT = spirit("S", "high speed", cost=2)
GHOST = spirit("Ghost", "immortality cost = 0", "when this is summoned: draw 1", cost=5)
WALL = spirit("Wall", bp=5000)
IDLE_BURST = magic("P", "burst after your life rises: draw 1")


def test_the_temple_may_be_refused_when_the_cores_suffice():
    story = Story(Side(field=[TEMPLE], hand=[GIANT], reserve=9)).play("G", A.picks(None))
    assert (story.a.spent, story[TEMPLE].exhausted) == (8, False)


def test_the_heuristic_reaches_a_large_spirit_by_the_temple():
    story = Story(Side(field=[TEMPLE], hand=[GIANT], reserve=7)).hand_to(A)
    assert story.play_on(others_pass=True)[0] == "play G"


def test_the_victory_stand_mills_for_a_nexus():
    story = Story(Side(field=[STAND], hand=[nexus("N", cost=3)])).play("N")
    assert (len(story.a.trash), story.a.field) == (3, [STAND, "N"])


def test_victim_cannot_discard_the_card_that_it_pays_for():
    story = Story(Side(hand=[VICTIM, spirit("X", cost=1)], reserve=5))
    assert story.use(VICTIM, timing="main").decision == "A main"
    assert "play X" not in story.moves


def test_a_card_discarded_for_one_of_a_joint_summon_is_not_summoned():
    call = magic("M", "main: summon 2 spirit cards in your hand")
    hand = [VICTIM, call, spirit("X", cost=1), spirit("Y", cost=1)]
    story = Story(Side(hand=hand, reserve=7)).use(VICTIM, timing="main").use("M", A.counts(1))
    assert (story.a.field, "Y" in story.a.trash) == (["X"], True)


def test_dark_reborn_makes_only_the_first_immortality_free():
    dear = spirit("Dear", "immortality cost = 1", cost=2)
    field = [spirit("X"), spirit("Y", cost=1)]
    ours = Side(field=field, hand=["BS14-098"], trash=[GHOST, dear], reserve=9)
    story = Story(ours, Side(field=[WALL, WALL])).use("BS14-098", timing="main")
    assert story.battle("X", A.accepts, blocker="Wall").a.spent == 5
    story.battle("Y", A.accepts, blocker="Wall#2")
    assert (story.a.field, story.a.spent) == (["Ghost", "Dear"], 7)


def test_the_evil_gate_summons_for_nothing_and_silently():
    ours = Side(field=[spirit("X"), real("BS15-064", level=2)], trash=[GHOST], reserve=1)
    story = Story(ours, Side(field=[WALL])).battle("X", A.accepts, blocker="Wall")
    assert (story.a.field, story.a.hand, story.a.spent) == (["BS15-064", "Ghost"], [], 0)
    assert story["BS15-064"].exhausted


def test_longhorn_alone_funds_high_speed():
    def attacking():
        field = [real("BS04-033", cores=4), spirit("X", cores=4)]
        return Story(Side(field=field, hand=[SWIFT], reserve=1)).attack("X")

    story = attacking().play("S", A.pays_from("BS04-033", "BS04-033"))
    assert (story["BS04-033"].cores, story["S"].cores) == (2, 1)
    with refused():
        attacking().play("S", A.pays_from("X", "X"))


def test_the_peach_garden_opens_the_field_in_the_opposing_attack_step():
    theirs = Side(field=["BS16-065", spirit("Y", cores=4)], hand=[SWIFT])
    story = Story(Side(field=[spirit("X")]), theirs).attack("X")
    assert story.play("S", B.pays_from("Y", "Y"), B.takes_from("Y"))["Y"].cores == 1


def test_the_heuristic_gives_up_no_spirit_for_high_speed():
    theirs = Side(field=["BS16-065", spirit("Y", cores=3)], hand=[SWIFT])
    story = Story(Side(field=[spirit("X")]), theirs).hand_to(B).attack("X")
    assert "play S" not in story.play_on(others_pass=True)


def test_the_reserve_cannot_pay_where_the_field_must():
    green = nexus("N", color="green", cost=1)
    ours = Side(field=[real("BS09-065", level=2)], trash=[green], reserve=3)
    with refused():
        Story(ours).end_turn(A.accepts)


def test_nata_golem_leaves_the_reserve_and_nexuses_to_pay_for_magic():
    def attacked(stored):
        field = [spirit("Y", cores=3), nexus("N", cores=stored)]
        theirs = Side(field=field, hand=[magic("M", "flash: draw 1", cost=2)], reserve=1)
        return Story(Side(field=["BS12-046"]), theirs).attack("BS12-046")

    assert attacked(0).decision == "B block"
    assert attacked(1).use("M", B.pays_from("N")).b.spent == 2
    with refused():
        attacked(1).use("M", B.pays_from("Y"))


def test_the_urtext_makes_a_follow_up_free():
    burst = magic("M", "burst after your life drops: pay for flash", "flash: draw 1", cost=9)
    story = Story(Side(field=[spirit("X")]), Side(field=[real("BS16-070", level=2)], burst=burst))
    assert len(story.battle("X", B.accepts, B.accepts).b.hand) == 1


@pytest.mark.parametrize(("reserve", "offered"), [(1, False), (2, True)])
def test_the_ice_tower_asks_two_cores_for_a_set(reserve, offered):
    ours = Side(field=[spirit("X", cores=5)], hand=[IDLE_BURST], reserve=reserve)
    assert ("set P" in Story(ours, Side(field=[real("BS16-067", level=2)])).moves) == offered


def test_sanzorl_allows_one_small_spirit_a_turn():
    hand = [spirit("X"), spirit("Y"), spirit("Z", cost=5), nexus("N")]
    story = Story(Side(hand=hand, reserve=9), Side(field=[real("BS08-053", level=2)])).play("X")
    assert story.moves == ["pass", "play Z", "play N"]


def test_a_limit_holds_within_one_effects_summon():
    call = magic("M", "main: summon 2 spirit cards in your hand")
    ours = Side(hand=[call, spirit("X"), spirit("Y")], reserve=2)
    assert Story(ours, Side(field=[real("BS08-053", level=2)])).use("M").a.field == ["X"]


def test_norg_dens_is_blocked_only_for_a_magic_card():
    def attacked(hand):
        ours = Side(field=[spirit("T", families=["Fusion Beast"])], hand=["BS13-047"], reserve=8)
        story = Story(ours, Side(field=[spirit("Y", "armor blue")], hand=hand))
        return story.play("BS13-047").attack("BS13-047")

    assert attacked([spirit("Z")]).b.life == 3
    assert attacked([magic("M", "main: draw 1")]).block("Y").b.trash == ["M", "Y"]


def test_a_spirit_that_is_set_leaves_its_cores_and_brave_behind():
    hero = spirit("H", "burst after your life drops: summon this", cores=2, brave=brave("V"))
    story = Story(Side(), Side(field=["BS17-004", hero])).end_turn(B.accepts, B.drops_brave)
    assert (story.b.burst, story.b.trash, story.b.reserve) == ("H", ["V"], 3)
