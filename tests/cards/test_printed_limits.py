"""Real cards whose printed reach is easy to write too wide or too narrow."""

import pytest
from story import A, B, Side, Story, real, spirit

SUMMON_BRAVE = "BS10-070"
SUMMON_SPIRIT = "BS06-016"
USES_TRASH_MAGIC = "use BS08-X33 flash"


def test_a_sweep_of_spirit_summon_effects_spares_a_lone_brave():
    story = Story(
        Side(field=[spirit("Tribute", cost=1)], hand=["BS08-007"], reserve=9),
        Side(field=[SUMMON_BRAVE, SUMMON_SPIRIT]),
    )
    story.play("BS08-007")
    assert story.b.trash == [SUMMON_SPIRIT]


def test_an_attack_aimed_at_spirit_summon_effects_passes_over_a_lone_brave():
    story = Story(
        Side(field=[real("BS18-003", cores=2)]),
        Side(field=[real(SUMMON_BRAVE, exhausted=True), real(SUMMON_SPIRIT, exhausted=True)]),
    )
    story.battle("BS18-003", A.accepts)
    assert story.b.trash == [SUMMON_SPIRIT]


@pytest.mark.parametrize(("answer", "usable"), [(B.accepts, False), (B.declines, True)])
def test_a_ban_on_magic_reaches_the_trash(answer, usable):
    story = Story(
        Side(
            field=[real("BS08-X33", cores=2)],
            hand=[SUMMON_SPIRIT],
            trash=["BS05-080"],
            reserve=12,
        ),
        Side(field=[spirit("Wall")], burst="BS14-112"),
    )
    story.play(SUMMON_SPIRIT, answer)
    story.attack("BS08-X33")
    assert (USES_TRASH_MAGIC in story.moves) == usable


def test_a_spirit_summon_effect_is_repeated_but_not_a_lone_brave_one():
    for card, usable in ((SUMMON_SPIRIT, True), (SUMMON_BRAVE, False)):
        story = Story(Side(field=[card], hand=["BS02-107"], reserve=5))
        assert ("use BS02-107 main" in story.moves) == usable


@pytest.mark.parametrize(
    "card", ["BS13-014", "BS16-013", "BS16-022", "BS17-044", "BS18-018", "BS18-027", "BS18-045"]
)
def test_a_repeated_summon_effect_still_asks_how_the_spirit_came(card):
    story = Story(
        Side(field=[card], hand=["BS02-107"], trash=["BS03-070"], reserve=9),
        Side(field=[spirit("Host", cost=5, brave="BS10-075")]),
    )
    story.use("BS02-107", timing="main")
    assert story.a.reserve + story.a.spent == 9
    assert (story.b.trash, story["Host"].exhausted) == ([], False)


@pytest.mark.parametrize(
    ("rival", "answers", "hand", "reserve"),
    [(spirit("Idle"), [B.accepts], 2, 0), ("BS08-047", [], 1, 1)],
)
def test_the_core_is_given_up_only_for_a_card(rival, answers, hand, reserve):
    story = Story(Side(field=[rival]), Side(field=["BS10-087"]))
    story.end_turn(*answers)
    assert (len(story.b.hand), story.b.reserve) == (hand, reserve)


@pytest.mark.parametrize(("cores", "trash"), [(1, ["Wall"]), (2, ["Wall"]), (3, [])])
def test_an_invoke_that_takes_two_cores_can_take_a_last_one(cores, trash):
    story = Story(Side(field=["26RBS02-019"]), Side(field=[spirit("Wall", bp=9000, cores=cores)]))
    story.attack("26RBS02-019").block("Wall").use("26RBS02-019")
    assert (story.a.trash, story.b.trash, story.b.reserve) == (
        ["26RBS02-019"],
        trash,
        min(cores, 2),
    )
