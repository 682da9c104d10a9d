"""Effects that take cards off the top of a deck."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.amounts import Arithmetic
from bscli.engine.effects.groups import Group, description
from bscli.engine.effects.loading import Loader, Meanings, does
from bscli.engine.model import Frame, Game, Piece, terms
from bscli.engine.model.aspects import DECKS, HANDS, NOTHING, REVEALED_CARDS, THIS_TURN
from bscli.engine.model.deeds import CAPPING_MILL, DRAWING
from bscli.engine.model.events import BEING_MILLED_NOW, MILLED, WOULD_BE_MILLED
from bscli.engine.model.parts import HARMS, HELPS, NEITHER, Amount, Effect
from bscli.engine.model.piece_lists import NO_PIECES
from bscli.engine.rules.announce import announce_each
from bscli.engine.rules.interrupts import interrupted
from bscli.engine.rules.replacing import amended, amended_for
from bscli.engine.rules.zones import draw, may_draw, millable, turn_over


class Draw(Effect):
    words: ClassVar = does("draw", "opponent_draws", writes=HANDS | DECKS, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.whose = terms.YOURS if node.kind == "draw" else terms.OPPOSING
        self.is_price = False  # so no other effect adds to it
        self.is_mutual: bool = load.for_both
        self.amount: Amount = load.amount(node[0])

    def wanted(self, game: Game, frame: Frame) -> i64:
        spared = self.is_mutual and frame.side_of(self.whose) == frame.spared_side
        return i64(0) if spared else self.amount.value(game, frame)

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        player = game.player(frame.side_of(self.whose))
        return not in_full or (
            len(player.deck) >= self.amount.value(game, frame) and may_draw(game, player, frame)
        )

    def run(self, game: Game, frame: Frame) -> i64:
        player = game.player(frame.side_of(self.whose))
        wanted = self.wanted(game, frame)
        count = wanted if self.is_price else amended_for(game, player, DRAWING, wanted, frame)
        frame.amount = draw(game, player, count, frame)
        return terms.FULLY if frame.amount >= wanted else terms.PARTLY


class DrawMore(Effect):
    """Adds to the draw step's own draw, which is not a draw by an effect (R5.4)."""

    words: ClassVar = does("draw_more", writes=THIS_TURN, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount: Amount = load.amount(node[0])

    def run(self, game: Game, frame: Frame) -> i64:
        game.draws_due += self.amount.value(game, frame)
        return terms.FULLY


class SkipDraw(Effect):
    """The draw step's whole draw, with whatever is added to it before or after (Q22110)."""

    words: ClassVar = does("skip_draw", writes=THIS_TURN, bearing=HARMS)

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return (
            game.draws_due > 0 and game.step == terms.DRAW_STEP and frame.side == game.active.side
        )

    def run(self, game: Game, frame: Frame) -> i64:
        if not self.possible(game, frame, True):
            return terms.PARTLY
        game.draws_due = -terms.UNLIMITED
        return terms.FULLY


class TrashTop(Effect):
    """It is no mill, so nothing hears of it or bars it (Q3900)."""

    words: ClassVar = does("trash_top", writes=DECKS, bearing=HARMS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount: Amount = load.amount(node[0])

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return not in_full or len(game.player(frame.side).deck) >= self.amount.value(game, frame)

    def run(self, game: Game, frame: Frame) -> i64:
        player, wanted = game.player(frame.side), self.amount.value(game, frame)
        frame.them = [
            turn_over(game, player, terms.TRASH) for _ in range(min(wanted, i64(len(player.deck))))
        ]
        frame.amount = len(frame.them)
        return terms.FULLY if frame.amount == wanted else terms.PARTLY


_DECKS: Final = Meanings(
    "deck", {"from your deck": terms.YOURS, "from opposing deck": terms.OPPOSING}
)


class TurnOver(Effect):
    """Mills cards to the trash, or reveals them."""

    words: ClassVar = does("mill", "reveal", "until", writes=DECKS, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.whose = _DECKS[node[1].text]
        self.zone: i64 = terms.TRASH if node.kind == "mill" else terms.REVEALED
        self.amount: Amount = load.amount(node[0])
        self.until: Group | None = None if node.parts[2] is None else description(node[2][0], load)
        load.writes(NOTHING if node.kind == "mill" else REVEALED_CARDS)

    def available(self, game: Game, frame: Frame) -> i64:
        player = game.player(frame.side_of(self.whose))
        return millable(game, player, frame) if self.zone == terms.TRASH else len(player.deck)

    def wanted(self, game: Game, frame: Frame) -> i64:
        """A mill's cap is its "at most", or the number at which a search gives up."""
        amount, source = self.amount, frame.source
        if self.zone == terms.TRASH and len(source.traits.replacements) > 0:
            if isinstance(amount, Arithmetic) and amount.is_capped():
                cap = amended(game, source, CAPPING_MILL, amount.right.value(game, frame), frame)
                return min(amount.left.value(game, frame), cap)
            if self.until is not None:
                return amended(game, source, CAPPING_MILL, amount.value(game, frame), frame)
        return amount.value(game, frame)

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return not in_full or self.available(game, frame) >= self.amount.value(game, frame)

    def run(self, game: Game, frame: Frame) -> i64:
        player = game.player(frame.side_of(self.whose))
        wanted = self.wanted(game, frame)
        count = min(wanted, self.available(game, frame))
        heard = game.listening if self.zone == terms.TRASH else i64(0)
        if heard & WOULD_BE_MILLED.bit:
            count = interrupted(game, WOULD_BE_MILLED, player.side, NO_PIECES, count, frame)
        cards: list[Piece] = []
        while len(cards) < count and player.deck:
            card = turn_over(game, player, self.zone)
            cards.append(card)
            if self.until is not None and self.until.admits(game, frame, card):
                count = wanted = len(cards)
            if heard & BEING_MILLED_NOW.bit:
                interrupted(game, BEING_MILLED_NOW, player.side, [card], 1, frame)
                count = min(count, millable(game, player, frame) + len(cards))
        if self.zone == terms.TRASH:
            announce_each(game, MILLED, cards, frame)
        frame.them = cards
        frame.amount = len(cards)
        return terms.FULLY if len(cards) == wanted else terms.PARTLY
