"""Positions from real games in which the heuristic went wrong."""

from story import A, B, Side, Story, magic, real, spirit

from bscli.decks.switches import Switches
from bscli.engine.model.move import PASSING

STANDARD = Switches(soul_core=True, mulligan=True, waiting_state=True, second_main_step=True)


def test_it_goes_on_attacking_when_a_refresh_makes_that_lethal():
    lars, pepper = real("26RBS01-X11"), real("26RBS01-059", cores=3)
    idle = [real(number, exhausted=True) for number in ("26RBS01-055", "26RBS01-049")]
    b = Side(
        field=["26RBS01-104", real("26RBS01-071", cores=2, exhausted=True)],
        life=3,
        spent=7,
        soul="spent",
    )
    a = Side(field=[lars, pepper, *idle], life=2, spent=6, soul="26RBS01-X11")
    story = Story(a, b, turn=10, switches=STANDARD).passes().hand_to(A, "expert").hand_to(B)
    story.play_on()
    assert story.winner == "A"


def test_it_does_not_die_with_the_saving_flash_in_hand():
    """Mola Moula has been refreshed, and will come again unless its blocker destroys it."""
    mola = spirit("Mola", "when this attacks: once a turn, refresh this", bp=8000)
    field = ["26RSD06-009", "26RSD06-011", "26RSD06-004", real("26RSD06-008", exhausted=True)]
    hand = ["26RSD06-006", "26RSD06-012", "26RSD06-011"]
    b = Side(field=field, hand=hand, life=2, spent=7, soul="26RSD06-008")
    a = Side(field=[mola, spirit("Duntekleo", bp=12000)], spent=5, soul="Duntekleo")
    story = Story(a, b, turn=6, switches=STANDARD).hand_to(A).hand_to(B, "expert")
    story.play_on()
    assert story.winner is None


def test_it_pays_no_core_off_its_blocker_to_boost_another_spirit():
    boogilugar = real("26RSD02-005", cores=3)
    b = Side(
        field=[boogilugar, "26RSD02-001", "26RSD02-002"],
        hand=["26RSD02-013", "26RSD02-011"],
        life=4,
        spent=3,
        soul="26RSD02-005",
    )
    a = Side(
        field=[spirit("Sertarius", cost=6, bp=12000), "26RSD01-004", "26RSD01-006"],
        life=3,
        spent=9,
        soul="spent",
    )
    story = (
        Story(a, b, turn=7, switches=STANDARD)
        .attack("Sertarius")
        .block("26RSD02-005")
        .hand_to(B, "expert")
    )
    while story.game.battle.attacker is not None:
        decider = story.game.decider
        story.move(decider.agent.choose_move(story.game) if decider.side else PASSING)
    assert story.b.hand == ["26RSD02-013", "26RSD02-011"]


def test_it_has_burst_wall_ready_before_a_wide_attack():
    hand = ["BS09-035", "BS04-101", "SD06-016"]
    a = Side(field=[real("BS11-031", cores=3)], hand=hand, burst="SD06-017", life=4, reserve=7)
    b = Side(
        field=["BS11-007", "BS11-001", "EX004", "BS11-007"],
        hand=[spirit("Held")] * 3,
        life=3,
        spent=6,
    )
    story = Story(a, b, turn=10).hand_to(A, "expert").hand_to(B)
    story.play_on()
    cores_for_its_flash = "SD06-016" in story.a.hand and story.game.a.loose_cores() > 4
    assert story.a.burst == "SD06-016" or cores_for_its_flash


def test_meteor_storm_is_played_where_it_takes_the_last_life():
    wurm = spirit("Wurm", "clash", bp=6000, name_ja="ジークヴルム")
    story = Story(
        Side(field=[wurm], hand=["BS08-068"], reserve=4), Side(field=[spirit("Y")], life=1)
    )
    story.hand_to(A, "expert").hand_to(B).play_on()
    assert story.winner == "A"


def test_it_holds_back_from_a_set_burst_that_would_lose_it_the_game():
    def attacks(burst):
        traps = [burst] * 9 if burst else []
        a = Side(field=[spirit("X", bp=5000), spirit("Guard", bp=5000)], life=1)
        b = Side(field=[spirit("Y", exhausted=True)], burst=burst, deck=traps, life=2)
        return "attack X" in Story(a, b).hand_to(A, "expert").hand_to(B).play_on()

    wipe = magic("Wipe", "burst after your life drops: destroy all opposing spirits", cost=9)
    assert (attacks(None), attacks(wipe)) == (True, False)
