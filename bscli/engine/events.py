"""Things that happen, and that triggers and bursts wait for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.terms import END_STEP

if TYPE_CHECKING:
    from bscli.engine.ability import Ability, Frame
    from bscli.engine.pieces import Piece

SUMMONED: Final = 1 << 0
BRAVE_SUMMONED: Final = 1 << 1  # apart, because it is not "a spirit is summoned" (R12.4)
DEPLOYED: Final = 1 << 2
ATTACKS: Final = 1 << 3
BLOCKS: Final = 1 << 4
BLOCKED: Final = 1 << 5
UNBLOCKED: Final = 1 << 6
WINS: Final = 1 << 7
TAKES_LIFE: Final = 1 << 8
BATTLE_ENDS: Final = 1 << 9
DESTROYED: Final = 1 << 10
BURIED: Final = 1 << 11  # destroyed and now in the trash, which is what a burst waits for
DEPLETED: Final = 1 << 12
EXHAUSTED: Final = 1 << 13
REFRESHED: Final = 1 << 14
RETURNED: Final = 1 << 15
COMBINES: Final = 1 << 16
USED: Final = 1 << 17
MILLED: Final = 1 << 18
DISCARDED: Final = 1 << 19
SUMMON_EFFECT: Final = 1 << 20
LOSES_CORES: Final = 1 << 21
GAINS_CORES: Final = 1 << 22
USES_ICE_WALL: Final = 1 << 23
TRIBUTED: Final = 1 << 24
LIFE_DROPS: Final = 1 << 25
LIFE_RISES: Final = 1 << 26
BURST_SET: Final = 1 << 27
BURST_RESOLVES: Final = 1 << 28
DRAWS: Final = 1 << 29
HAND_GROWS: Final = 1 << 30
VOID_GIVES: Final = 1 << 31
BATTLE_CLOSES: Final = 1 << 32
BP_RISES: Final = 1 << 33  # its amount is the BP before
COMPARED: Final = 1 << 34  # just before the comparison
# Shifted left by the step.
STEP_BEGINS: Final = 1 << 40
STEP_ENDS: Final = 1 << 48

ARRIVES: Final = SUMMONED | BRAVE_SUMMONED
END_STEP_BEGINS: Final[i64] = STEP_BEGINS << END_STEP


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Event:
    """`side` is whose card or zone it befell. `cause` is None when the rules alone did it."""

    def __init__(
        self, kind: i64, side: i64, subjects: list[Piece], amount: i64, cause: Frame | None
    ) -> None:
        self.kind = kind
        self.side = side
        self.subjects = subjects
        self.amount = amount
        self.cause = cause


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Waiting:
    """A trigger that has fired and not yet resolved."""

    def __init__(self, ability: Ability, frame: Frame, event: Event, delayed: bool) -> None:
        self.ability = ability
        self.frame = frame
        self.event = event
        self.zone = frame.source.zone
        self.delayed = delayed
