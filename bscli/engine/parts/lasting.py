"""Effects that last for a turn or a battle (R11.10), and those that steer the procedure."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import Ability, Change, Effect, Frame, Pieces, Static
from bscli.engine.agent import IllegalChoiceError
from bscli.engine.intents import ALTER
from bscli.engine.parts.actions import Action
from bscli.engine.parts.selectors import THEM, Reference
from bscli.engine.parts.statics import Alter
from bscli.engine.parts.targets import EVERY, Targets
from bscli.engine.pieces import Piece
from bscli.engine.state import Game, Lasting, Span
from bscli.engine.terms import (
    ATTACK_STEP,
    COLOR_COUNT,
    COMBINED,
    FULLY,
    GONE,
    MAIN_STEP,
    PARTLY,
)

_THEM: Final = Reference(THEM)


@final
class Endow(Action):
    """Changes the cards picked or, for "all", also those that come later."""

    def __init__(self, targets: Targets, changes: list[Change], span: Span) -> None:
        super().__init__(ALTER, [targets])
        self.changes = changes
        self.span = span
        self.live = False  # the amounts differ from card to card, so they cannot be fixed now
        self.fickleness: i64 = 0
        self.awaits: i64 = 0
        self.own_aspects: i64 = 0
        self.slaying_strikes: i64 = 0  # how often it is done, if a spirit left at 0 BP is destroyed

    def covers_all(self) -> bool:
        return self.targets[0].mode == EVERY

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        return not piece.zone & (GONE | COMBINED)

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return self.covers_all() or super().possible(game, frame, in_full)

    def perform(self, game: Game, frame: Frame, chosen: list[Piece]) -> i64:
        if self.span.for_battle and game.battle.attacker is None:
            return PARTLY
        if self.covers_all():
            self._last(game, frame, self.targets[0].pieces, frame.them)
            frame.them = chosen
            return FULLY
        return super().perform(game, frame, chosen)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        self._last(game, frame, _THEM, pieces)
        return pieces

    def _last(self, game: Game, frame: Frame, pieces: Pieces, them: list[Piece]) -> None:
        values: list[int] | None = None
        if not self.live:
            values = [change.amount.value(game, frame) for change in self.changes]
        kept = frame.copy()
        kept.them = them
        static = Alter(pieces, self.changes, values)
        static.awaits, static.own_aspects = self.awaits, self.own_aspects
        if self.live or self.covers_all():
            static.layers |= self.fickleness
        game.lasting.append(Lasting(static, None, kept, self.span))


@final
class Linger(Effect):
    """Leaves behind a rule on players, or a trigger that waits."""

    def __init__(self, static: Static | None, ability: Ability | None, span: Span) -> None:
        self.static = static
        self.ability = ability
        self.span = span

    def run(self, game: Game, frame: Frame) -> i64:
        if self.span.for_battle and game.battle.attacker is None:
            return PARTLY
        game.lasting.append(Lasting(self.static, self.ability, frame.copy(), self.span))
        return FULLY


END_BATTLE: Final = 0
LOWER_WINS: Final = 1
AS_UNBLOCKED: Final = 2
NO_COMPARISON: Final = 3
MEASURE: Final = 4
END_ATTACK_STEP: Final = 5
END_MAIN_STEP: Final = 6


@final
class Procedure(Effect):
    """A step that is told to end does so once any battle is over."""

    def __init__(self, which: i64, stat: i64) -> None:
        self.which = which
        self.stat = stat

    def applies(self, game: Game) -> bool:
        if self.which <= MEASURE:
            return game.battle.attacker is not None
        return game.step == (ATTACK_STEP if self.which == END_ATTACK_STEP else MAIN_STEP)

    def run(self, game: Game, frame: Frame) -> i64:
        if not self.applies(game):
            return PARTLY
        battle = game.battle
        if self.which == END_BATTLE:
            battle.cut_short = True
        elif self.which == LOWER_WINS:
            battle.lower_wins = True
        elif self.which == AS_UNBLOCKED:
            battle.as_unblocked = True
        elif self.which == NO_COMPARISON:
            battle.no_comparison = True
        elif self.which == MEASURE:
            battle.measure = self.stat
        else:
            game.step_ending = True
        return FULLY


@final
class ChooseColor(Effect):
    def run(self, game: Game, frame: Frame) -> i64:
        game.decisions += 1
        color = game.player(frame.side).agent.choose_color(game, frame)
        if not 0 <= color < COLOR_COUNT:
            raise IllegalChoiceError("there is no such colour")
        frame.color = i64(1) << color
        return FULLY


@final
class ChooseFamily(Effect):
    """Any family that a card of either deck has: no other could matter."""

    def run(self, game: Game, frame: Frame) -> i64:
        families = sorted(game.a.library.families | game.b.library.families)
        if families:
            game.decisions += 1
            index = game.player(frame.side).agent.choose_family(game, frame, families)
            if not 0 <= index < len(families):
                raise IllegalChoiceError("there is no such family")
            frame.family = families[index]
        return FULLY
