"""Taking away one particular symbol, and treating one as an EX symbol."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.actions import Action
from bscli.engine.effects.lasting import span_in
from bscli.engine.effects.loading import Loader, does
from bscli.engine.effects.vocabulary import lane_of
from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.aspects import ITS_PRICE, ITS_SYMBOLS, RULE_LAYER, SET_BP_LAYER
from bscli.engine.model.deeds import ALTER
from bscli.engine.model.game import Lasting, Span
from bscli.engine.model.gems import COLOR_COUNT, LANE, count_of
from bscli.engine.model.parts import HARMS, HELPS, Clause, Effect, Static
from bscli.engine.model.terms import FIELD
from bscli.engine.rules.asking import ask_option


class SymbolLoss(Static):
    """One symbol of the frame's card. The frame's amount falls to 0 when the loss is over."""

    def __init__(self, lane: i64, added: bool) -> None:
        # Added symbols go first, while they can still be told from the printed ones.
        super().__init__(SET_BP_LAYER if added else RULE_LAYER)
        self.lane = lane
        self.added = added

    def apply(self, game: Game, frame: Frame, layer: i64) -> None:
        piece = frame.them[0]
        if piece.zone != FIELD or not frame.amount:
            return
        kept = count_of(piece.base.symbols, self.lane) if self.added else i64(0)
        if count_of(piece.traits.symbols, self.lane) <= kept:
            is_last_pass = game.first_pass is not None or not (
                game.needs_second_pass and game.altered
            )
            if self.added and is_last_pass:
                frame.amount = 0
        elif frame.reaches(piece):
            game.own_traits(piece).symbols -= i64(1) << (self.lane * LANE)


class _OneSymbol(Effect):
    """An option: a printed or an added symbol of one colour, on the frame's card."""

    def __init__(self, loss: SymbolLoss) -> None:
        self.loss = loss

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        piece, lane = frame.them[0], self.loss.lane
        printed = count_of(piece.base.symbols, lane)
        for lasting in game.lasting:
            loss = lasting.static
            if isinstance(loss, SymbolLoss) and loss.lane == lane and not loss.added:
                printed -= 1 if lasting.frame.them[0] is piece else 0
        now = count_of(piece.traits.symbols, lane)
        return now > max(printed, i64(0)) if self.loss.added else min(now, printed) > 0


class StripSymbol(Action):
    """R11.15: the loss of an added symbol ends when that symbol does."""

    words: ClassVar = does("strip_symbol", writes=ITS_SYMBOLS, bearing=HARMS)
    deed: i64 = ALTER

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        self.span: Span = span_in(node[0], load)
        self.symbols: list[_OneSymbol] = [
            _OneSymbol(SymbolLoss(lane, added))
            for added in (False, True)
            for lane in range(COLOR_COUNT)
        ]

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.zone == FIELD and (
            game.battle.attacker is not None or not self.span.for_battle
        )

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            kept = frame.copy()
            kept.them, kept.amount = [piece], 1
            present = [each for each in self.symbols if each.possible(game, kept, True)]
            if present:
                options: list[Effect] = list(present)
                loss = present[ask_option(game, kept, options)].loss
                game.lasting.append(Lasting(loss, None, kept, self.span))
        return pieces


class TreatAsEx(Clause):
    """R15.7. It makes no symbol that the card lacks."""

    words: ClassVar = does("as_ex", writes=ITS_PRICE, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.count: i64 = int(node[0].text)
        self.lane: i64 = lane_of(node[1])

    def ex_symbols(self, piece: Piece, so_far: i64) -> i64:
        plain = count_of(piece.traits.symbols, self.lane) - count_of(so_far, self.lane)
        return so_far + (max(min(self.count, plain), i64(0)) << (self.lane * LANE))
