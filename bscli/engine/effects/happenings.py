"""What a trigger or a burst waits for."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.groups import description
from bscli.engine.effects.loading import Loader, Meanings, asks
from bscli.engine.effects.origins import Origin
from bscli.engine.effects.vocabulary import KEYWORD_BITS, WHOSE_STEP, step_in
from bscli.engine.model import Frame, Game, events, keywords
from bscli.engine.model.aspects import NOTHING
from bscli.engine.model.events import Event, EventKind
from bscli.engine.model.kinds import ANY_KIND, BRAVE, SPIRIT
from bscli.engine.model.parts import Trigger
from bscli.engine.model.piece_lists import has
from bscli.engine.model.terms import DRAW_STEP, EITHER, OPPOSING, REFRESH_STEP, YOURS

_BLOCK_TRIGGERS: Final[int] = KEYWORD_BITS["block triggers"]
# Each with the printed heading that it falls under, when it befalls the card itself.
_TO_CARDS: Final = Meanings[tuple[list[EventKind], int]](
    "happening_name",
    {
        "is summoned": ([events.SUMMONED, events.BRAVE_SUMMONED], keywords.SUMMON_EFFECTS),
        "is deployed": ([events.DEPLOYED], 0),
        "attacks": ([events.ATTACKS], keywords.ATTACK_EFFECTS),
        "blocks": ([events.BLOCKS], keywords.BLOCK_EFFECTS | _BLOCK_TRIGGERS),
        "is about to block": ([events.ABOUT_TO_BLOCK], 0),
        "battles": ([events.ATTACKS, events.BLOCKS], _BLOCK_TRIGGERS),
        "is blocked": ([events.BLOCKED], keywords.ATTACK_EFFECTS),
        "is not blocked": ([events.UNBLOCKED], keywords.ATTACK_EFFECTS),
        "wins by bp": ([events.WINS], 0),
        "takes life": ([events.TAKES_LIFE], keywords.ATTACK_EFFECTS),
        "ends a battle": ([events.BATTLE_ENDS], 0),
        "is destroyed": ([events.DESTROYED], keywords.DESTRUCTION_EFFECTS),
        "is depleted": ([events.DEPLETED], 0),
        "is exhausted": ([events.EXHAUSTED], 0),
        "is refreshed": ([events.REFRESHED], 0),
        "is returned to hand": ([events.RETURNED], 0),
        "is combined": ([events.COMBINES], 0),
        "is used": ([events.USED], 0),
        "has taken effect": ([events.TAKES_EFFECT], 0),
        "is milled": ([events.MILLED], 0),
        "is about to be trashed": ([events.ABOUT_TO_BE_BURIED], 0),
        "would take effect": ([events.WOULD_TAKE_EFFECT], 0),
        "is targeted": ([events.TARGETED], 0),
        "would be exhausted": ([events.WOULD_BE_EXHAUSTED], 0),
        "is being milled": ([events.BEING_MILLED_NOW], 0),
        "would take life": ([events.WOULD_TAKE_LIFE], 0),
        "gains cores from the void": ([events.VOID_FILLS_CARD], 0),
        "loses cores to the reserve or trash": ([events.DRAINED], 0),
        "is discarded": ([events.DISCARDED], 0),
        "resolves its summon effect": ([events.SUMMON_EFFECT], 0),
        "resolves its burst": ([events.BURST_RESOLVES], 0),
        "loses cores": ([events.LOSES_CORES], 0),
        "gains cores": ([events.GAINS_CORES], 0),
        "uses ice wall": ([events.USES_ICE_WALL], 0),
        "is tributed": ([events.TRIBUTED], 0),
        "is compared": ([events.COMPARED], 0),
        "is boosted": ([events.BOOSTED], 0),
    },
)
_TO_PLAYERS: Final = Meanings(
    "player_happening",
    {
        "your life drops": (YOURS, events.LIFE_DROPS),
        "opposing life drops": (OPPOSING, events.LIFE_DROPS),
        "your life rises": (YOURS, events.LIFE_RISES),
        "opposing life rises": (OPPOSING, events.LIFE_RISES),
        "an opposing burst would take effect": (OPPOSING, events.WOULD_BURST),
        "your life would drop": (YOURS, events.WOULD_LOSE_LIFE),
        "you would be milled": (YOURS, events.WOULD_BE_MILLED),
        "you get cores": (YOURS, events.GETS_CORES),
        "the opponent gets cores": (OPPOSING, events.GETS_CORES),
        "your life gains cores from the void": (YOURS, events.VOID_FILLS_LIFE),
        "opposing life gains cores from the void": (OPPOSING, events.VOID_FILLS_LIFE),
        "your reserve gains cores from the void": (YOURS, events.VOID_FILLS_RESERVE),
        "opposing reserve gains cores from the void": (OPPOSING, events.VOID_FILLS_RESERVE),
        "your trash gains cores from the void": (YOURS, events.VOID_FILLS_TRASH),
        "opposing trash gains cores from the void": (OPPOSING, events.VOID_FILLS_TRASH),
        "you set a burst": (YOURS, events.BURST_SET),
        "the opponent sets a burst": (OPPOSING, events.BURST_SET),
        "your burst resolves": (YOURS, events.BURST_RESOLVES),
        "an opposing burst resolves": (OPPOSING, events.BURST_RESOLVES),
        "you draw": (YOURS, events.DRAWS),
        "the opponent draws": (OPPOSING, events.DRAWS),
        "your hand grows": (YOURS, events.HAND_GROWS),
        "the opposing hand grows": (OPPOSING, events.HAND_GROWS),
        "you gain cores from the void": (YOURS, events.VOID_GIVES),
        "the opponent gains cores from the void": (OPPOSING, events.VOID_GIVES),
        "the battle ends": (EITHER, events.BATTLE_CLOSES),
    },
)
_DONE_IN_STEP: Final = {events.REFRESHED: 1 << REFRESH_STEP, events.DRAWS: 1 << DRAW_STEP}
_ARRIVALS: Final = {events.SUMMONED: SPIRIT, events.BRAVE_SUMMONED: BRAVE}
# A card that these befall has left the field, and its abilities with it (R11.6).
_TOO_LATE: Final = [events.DEPLETED, events.RETURNED]


class Happening:
    def __init__(self, kind: EventKind, origin: Origin, bp: i64) -> None:
        self.kind = kind
        self.origin = origin
        self.bp = bp  # what a rise has to reach

    def is_it(self, frame: Frame, event: Event) -> bool:
        return (
            self.kind is event.kind
            and (not self.bp or event.amount < self.bp <= event.subjects[0].bp())
            and self.origin.matches(frame.side, frame.source, event.cause)
        )


class Watch(Trigger):
    """Waits for any one of some happenings."""

    heading: int = 0
    about_itself: bool = False

    def __init__(self, happenings: list[Happening], load: Loader) -> None:
        self.happenings = happenings
        for happening in happenings:
            self.events |= happening.kind.bit
            load.watched |= events.TURNINGS if happening.kind.bit & events.TURNINGS else 0  # R11.6
            load.steps |= _DONE_IN_STEP.get(happening.kind, 0)

    def as_a_burst(self) -> None:
        """R13.5 b: it waits until what was destroyed is in the trash."""
        self.events = 0
        for happening in self.happenings:
            happening.kind = events.BURIED if happening.kind is events.DESTROYED else happening.kind
            self.events |= happening.kind.bit

    def awaits(self, kind: EventKind) -> bool:
        for happening in self.happenings:
            if happening.kind is kind:
                return True
        return False

    def happens(self, frame: Frame, event: Event) -> bool:
        for happening in self.happenings:
            if happening.is_it(frame, event):
                frame.culprit = None if event.cause is None else event.cause.source
                return True
        return False


class ToCard(Watch):
    """Something befalls this card, or any that fit a group (once a batch, R8.10)."""

    words: ClassVar = asks("card_event", "happening", "reaches", "uses", "used", reads=NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        group = self.group = None if node[0].kind == "this" else description(node[0], load)
        happenings: list[Happening] = []
        for part in list(node)[1:]:
            if part.kind == "reaches":
                happenings.append(
                    Happening(events.BP_RISES, Origin(None), max(int(part[0].text), 1))
                )
                load.watched |= events.BP_RISES.bit
                continue
            if part.kind == "uses":
                happenings.append(Happening(events.USES_ABILITY, Origin(part), 0))
                continue
            kinds, heading = _TO_CARDS[part[0].text]
            if group is not None:
                kinds = [kind for kind in kinds if _ARRIVALS.get(kind, ANY_KIND) & group.kinds]
            elif kinds[0] in _TOO_LATE:
                raise AbilityError(part.column, "by then this card has left the field")
            else:
                self.heading |= heading
            happenings += [Happening(kind, Origin(part.parts[1]), 0) for kind in kinds]
        self.about_itself = group is None
        super().__init__(happenings, load)

    def fires(self, game: Game, frame: Frame, event: Event) -> bool:
        group = self.group
        if group is None:
            if not has(event.subjects, frame.source):
                return False
            those = event.subjects if len(event.subjects) == 1 else [frame.source]
        else:
            those = [piece for piece in event.subjects if group.includes(game, frame, piece)]
        if not those or not self.happens(frame, event):
            return False
        frame.those = those
        frame.amount = len(those) if len(event.subjects) > 1 else event.amount
        return True


class ToPlayer(Watch):
    words: ClassVar = asks("player_event", "step_begins", "step_ends", reads=NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        if node.kind == "player_event":
            sides, kind = _TO_PLAYERS[node[0].text]
            origin = Origin(node.parts[1])
        elif node.kind == "step_ends" and node[0][1].text == "turn":
            sides, kind, origin = WHOSE_STEP[node[0][0].text], events.TURN_ENDS, Origin(None)
            load.watched |= kind.bit
        else:
            kinds = events.STEP_BEGINS if node.kind == "step_begins" else events.STEP_ENDS
            sides, kind = WHOSE_STEP[node[0][0].text], kinds[step_in(node[0], load)]
            origin = Origin(None)
        self.sides: i64 = sides
        super().__init__([Happening(kind, origin, 0)], load)

    def fires(self, game: Game, frame: Frame, event: Event) -> bool:
        if not frame.sees(event.side) & self.sides or not self.happens(frame, event):
            return False
        if event.subjects:
            frame.those = event.subjects
        frame.amount = event.amount
        return True
