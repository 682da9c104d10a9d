"""Things that happen, and that triggers and bursts wait for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.model.terms import STEP_COUNT

if TYPE_CHECKING:
    from bscli.engine.model.ability import Ability
    from bscli.engine.model.frame import Frame
    from bscli.engine.model.pieces import Piece, Twins


_LAST_BIT: Final = 62
EVENT_KINDS: Final[list[EventKind]] = []


@final
class EventKind:
    """`bit` lets one test pass over an event that nothing waits for.

    It is only a filter, so kinds past a word's length share the last.
    """

    def __init__(self) -> None:
        self.bit: i64 = 1 << min(len(EVENT_KINDS), _LAST_BIT)
        EVENT_KINDS.append(self)


STEP_BEGINS: Final = [EventKind() for _ in range(STEP_COUNT)]
STEP_ENDS: Final = [EventKind() for _ in range(STEP_COUNT)]
ANY_STEP_BITS: Final[i64] = (1 << len(EVENT_KINDS)) - 1
TURN_ENDS: Final = EventKind()  # once "this turn" has run out

SUMMONED: Final = EventKind()
BRAVE_SUMMONED: Final = EventKind()  # apart, because it is not "a spirit is summoned" (R12.4)
DEPLOYED: Final = EventKind()
SUMMON_EFFECT: Final = EventKind()
TRIBUTED: Final = EventKind()
COMBINES: Final = EventKind()
USED: Final = EventKind()
TAKES_EFFECT: Final = EventKind()  # a magic that was not cancelled
USES_ICE_WALL: Final = EventKind()
USES_ABILITY: Final = EventKind()  # its cause is the ability that has resolved

ATTACKS: Final = EventKind()
ABOUT_TO_BLOCK: Final = EventKind()  # before the blocker is exhausted
BLOCKS: Final = EventKind()
BLOCKED: Final = EventKind()
UNBLOCKED: Final = EventKind()
COMPARED: Final = EventKind()  # just before the comparison
WINS: Final = EventKind()
TAKES_LIFE: Final = EventKind()
BATTLE_ENDS: Final = EventKind()
BATTLE_CLOSES: Final = EventKind()

DESTROYED: Final = EventKind()
ABOUT_TO_BE_BURIED: Final = EventKind()  # destroyed, with the triggers of that done
BURIED: Final = EventKind()  # destroyed and now in the trash, which is what a burst waits for
DEPLETED: Final = EventKind()
EXHAUSTED: Final = EventKind()
REFRESHED: Final = EventKind()
TURNINGS: Final[i64] = EXHAUSTED.bit | REFRESHED.bit
RETURNED: Final = EventKind()
MILLED: Final = EventKind()
DISCARDED: Final = EventKind()
LOSES_CORES: Final = EventKind()
GAINS_CORES: Final = EventKind()
BOOSTED: Final = EventKind()  # an effect that resolved has added to its BP
BP_RISES: Final = EventKind()  # its amount is the BP before

LIFE_DROPS: Final = EventKind()
LIFE_RISES: Final = EventKind()
BURST_SET: Final = EventKind()
BURST_RESOLVES: Final = EventKind()
DRAWS: Final = EventKind()
HAND_GROWS: Final = EventKind()
VOID_GIVES: Final = EventKind()
# These four are heard in the midst of what they tell of (R11.17).
WOULD_TAKE_LIFE: Final = EventKind()
WOULD_LOSE_LIFE: Final = EventKind()
WOULD_BE_MILLED: Final = EventKind()
WOULD_TAKE_EFFECT: Final = EventKind()  # a magic
WOULD_BURST: Final = EventKind()
# Their side is NOBODY, until the effect is narrowed to one player's card.
TARGETED: Final = EventKind()
WOULD_BE_EXHAUSTED: Final = EventKind()
AIMINGS: Final[i64] = TARGETED.bit | WOULD_BE_EXHAUSTED.bit
BEING_MILLED_NOW: Final = EventKind()
# Of the cores that an effect moves.
DRAINED: Final = EventKind()  # off cards, to the reserve or the trash
RECOVERED: Final = EventKind()  # out of the void or the trash
GETS_CORES: Final = EventKind()  # onto a player's field or reserve
VOID_FILLS_CARD: Final = EventKind()
VOID_FILLS_RESERVE: Final = EventKind()
VOID_FILLS_TRASH: Final = EventKind()
VOID_FILLS_LIFE: Final = EventKind()


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Event:
    """`side` is whose card or zone it befell. `cause` is None when the rules alone did it."""

    def __init__(
        self, kind: EventKind, side: i64, subjects: list[Piece], amount: i64, cause: Frame | None
    ) -> None:
        self.kind = kind
        self.side = side
        self.subjects = subjects
        self.amount = amount
        self.cause = cause

    def twin(self, twins: Twins) -> Event:
        cause = None if self.cause is None else self.cause.twin(twins)
        return Event(self.kind, self.side, twins.of_all(self.subjects), self.amount, cause)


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
