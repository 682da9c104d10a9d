"""Effects that take cards off the top of a deck."""

from typing import final

from mypy_extensions import i64

from bscli.engine.ability import Amount, Effect, Frame
from bscli.engine.announce import announce_each
from bscli.engine.events import MILLED
from bscli.engine.flags import ADDING_TO_HAND, DEMOLISH, DRAWING, GREAT_DEMOLISH
from bscli.engine.parts.selectors import Group
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import FULLY, PARTLY, TRASH
from bscli.engine.zones import draw, millable, turn_over


@final
class Draw(Effect):
    def __init__(self, whose: i64, amount: Amount) -> None:
        self.whose = whose
        self.amount = amount

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        player = game.player(frame.side_of(self.whose))
        return not in_full or (
            len(player.deck) >= self.amount.value(game, frame)
            and not player.banned(DRAWING | ADDING_TO_HAND, frame)
        )

    def run(self, game: Game, frame: Frame) -> i64:
        player = game.player(frame.side_of(self.whose))
        wanted = self.amount.value(game, frame)
        frame.amount = draw(game, player, wanted, frame)
        return FULLY if frame.amount == wanted else PARTLY


@final
class DrawMore(Effect):
    """Adds to the draw step's own draw, which is not a draw by an effect (R5.4)."""

    def __init__(self, amount: Amount) -> None:
        self.amount = amount

    def run(self, game: Game, frame: Frame) -> i64:
        game.draws_due += self.amount.value(game, frame)
        return FULLY


@final
class TurnOver(Effect):
    """Mills cards to the trash, or reveals them."""

    def __init__(self, whose: i64, zone: i64, amount: Amount, until: Group | None) -> None:
        self.whose = whose
        self.zone = zone
        self.amount = amount
        self.until = until

    def wanted(self, game: Game, frame: Frame) -> i64:
        wanted = self.amount.value(game, frame)
        if frame.markers & DEMOLISH:
            return wanted + frame.source.traits.demolish
        return (
            wanted + frame.source.traits.great_demolish
            if frame.markers & GREAT_DEMOLISH
            else wanted
        )

    def available(self, game: Game, frame: Frame) -> i64:
        player = game.player(frame.side_of(self.whose))
        return millable(player, frame) if self.zone == TRASH else len(player.deck)

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return not in_full or self.available(game, frame) >= self.wanted(game, frame)

    def run(self, game: Game, frame: Frame) -> i64:
        player = game.player(frame.side_of(self.whose))
        wanted = self.wanted(game, frame)
        cards: list[Piece] = []
        for _ in range(min(wanted, self.available(game, frame))):
            cards.append(turn_over(game, player, self.zone))
            if self.until is not None and self.until.admits(game, frame, cards[-1]):
                wanted = len(cards)
                break
        if self.zone == TRASH:
            player.milled += len(cards) if player.side != frame.side else i64(0)
            announce_each(game, MILLED, cards, frame)
        frame.them = cards
        frame.amount = len(cards)
        return FULLY if len(cards) == wanted else PARTLY
