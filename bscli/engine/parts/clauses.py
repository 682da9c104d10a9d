"""Rules with a proviso, kept on a card and read when the question comes up."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import Clause, Frame
from bscli.engine.flags import (
    BLOCKS_EXHAUSTED,
)
from bscli.engine.parts.selectors import Group
from bscli.engine.parts.timings import Origin
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import (
    IDENTITY_LAYER,
)
from bscli.engine.traits import Traits


@final
class Guard(Clause):
    """Cannot be destroyed, exhausted and so on. `intents` has a bit for each."""

    def __init__(self, intents: i64, origin: Origin) -> None:
        super().__init__()
        self.intents = intents
        self.origin = origin

    def guards(self, piece: Piece, intent: i64, cause: Frame | None) -> bool:
        return (self.intents >> intent) & 1 != 0 and self.origin.matches(piece.side, piece, cause)


REFUSES: Final = 0
EVADES: Final = 1
EVEN_EXHAUSTED: Final = 2


@final
class Blocking(Clause):
    """A rule on who blocks whom. The group is read as if printed on the card that has the rule."""

    def __init__(self, which: i64, group: Group | None) -> None:
        super().__init__()
        self.which = which
        self.group = group
        self.procedural = which == EVADES

    def apply(self, traits: Traits, value: i64) -> None:
        traits.clauses = [*traits.clauses, self]
        if self.which == EVEN_EXHAUSTED:
            traits.flags |= BLOCKS_EXHAUSTED

    def refuses_to_block(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return self.which == REFUSES and self._covers(game, blocker, attacker)

    def evades(self, game: Game, attacker: Piece, blocker: Piece) -> bool:
        return self.which == EVADES and self._covers(game, attacker, blocker)

    def blocks_exhausted(self, game: Game, blocker: Piece, attacker: Piece) -> bool:
        return self.which == EVEN_EXHAUSTED and self._covers(game, blocker, attacker)

    def _covers(self, game: Game, holder: Piece, other: Piece) -> bool:
        return self.group is None or self.group.admits(game, Frame(holder, None), other)


@final
class TributeBonus(Clause):
    """It counts as dearer when it is given up for a card that fits the group."""

    def __init__(self, bonus: i64, group: Group | None) -> None:
        super().__init__()
        self.bonus = bonus
        self.group = group

    def tribute_bonus(self, game: Game, victim: Piece, newcomer: Piece) -> i64:
        fits = self.group is None or self.group.admits(game, Frame(victim, None), newcomer)
        return self.bonus if fits else i64(0)


@final
class AlsoNamed(Clause):
    def __init__(self, names: list[str]) -> None:
        super().__init__()
        self.layer = IDENTITY_LAYER
        self.names = names

    def other_names(self) -> list[str]:
        return self.names
