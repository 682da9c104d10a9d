"""Every choice that the rules give a player. The engine checks each answer."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.model.events import Waiting
from bscli.engine.model.frame import Frame
from bscli.engine.model.move import Move
from bscli.engine.model.parts import Effect
from bscli.engine.model.pieces import Piece, Pool

if TYPE_CHECKING:
    from bscli.engine.model.game import Game


class IllegalChoiceError(Exception):
    """An agent answered with something that the rules do not allow."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Choice:
    """A request to pick one card. `deed` says what will be done to it."""

    def __init__(
        self, side: i64, deed: i64, frame: Frame, effect: Effect | None, optional: bool
    ) -> None:
        self.side = side
        self.deed = deed
        self.frame = frame
        self.effect = effect
        self.optional = optional


@mypyc_attr(allow_interpreted_subclasses=True)
class Agent:
    """An agent may read the whole game except where a hidden card is, and changes nothing."""

    def tries_answers(self) -> bool:
        """Whether the game has to keep a Trail, which costs a copy for each move."""
        return False

    def choose_move(self, game: Game) -> Move:
        """The main-step, attack, flash or block decision that `game.decider` faces."""
        raise NotImplementedError

    def give_cores(self, game: Game, side: i64, amount: i64, receiver: Piece | None) -> list[Piece]:
        """The field cards that give towards `amount`, one entry a core. The reserve gives the rest.

        `receiver` is the card that gets them, or None for a payment. The player's `spared` card
        must keep its level 1 number, and `promised` cores must remain outside that card.
        """
        raise NotImplementedError

    def choose_cores(self, game: Game, piece: Piece, least: i64, most: i64) -> i64:
        """How many cores to put on a card that is arriving, or on a brave that comes off."""
        raise NotImplementedError

    def moves_soul_core(self, game: Game, source: Pool, sink: Pool) -> bool:
        """Whether it is among the cores that are about to move (R15.3)."""
        raise NotImplementedError

    def takes_mulligan(self, game: Game, side: i64) -> bool:
        raise NotImplementedError

    def keep_brave(self, game: Game, brave: Piece) -> bool:
        raise NotImplementedError

    def choose_piece(self, game: Game, choice: Choice, candidates: list[Piece]) -> Piece | None:
        raise NotImplementedError

    def choose_amount(self, game: Game, frame: Frame, effect: Effect, least: i64, most: i64) -> i64:
        raise NotImplementedError

    def accept(self, game: Game, side: i64, frame: Frame, effect: Effect) -> bool:
        """Whether to carry out something optional: a "may", a "by", a burst, a follow-up."""
        raise NotImplementedError

    def choose_option(self, game: Game, frame: Frame, options: list[Effect]) -> i64:
        raise NotImplementedError

    def choose_color(self, game: Game, frame: Frame) -> i64:
        """An index into the six colours."""
        raise NotImplementedError

    def choose_family(self, game: Game, frame: Frame, families: list[str]) -> i64:
        raise NotImplementedError

    def choose_trigger(self, game: Game, waiting: list[Waiting]) -> i64:
        """Which resolves next. The turn player is asked, for both sides' triggers (R11.4)."""
        raise NotImplementedError
