"""Picking the cards that an effect acts on (R11.7, R11.9, R11.14)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Amount, Effect, Frame, Pieces, drop, has, joined
from bscli.engine.agent import Choice
from bscli.engine.field import is_guarded
from bscli.engine.flags import BEYOND_EFFECTS
from bscli.engine.intents import TARGET
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import COMBINED, FULLY, PARTLY, UNLIMITED, WAITING_STATE

NAMED: Final = 0  # a pronoun
EVERY: Final = 1
EXACTLY: Final = 2
UP_TO: Final = 3

BY_OWNER: Final = 0
BY_OPPONENT: Final = 1
AT_RANDOM: Final = 2


class Targeted(Effect):
    """An effect that is done to cards."""

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        raise NotImplementedError


@final
class Targets:
    def __init__(self, pieces: Pieces, mode: i64, amount: Amount | None) -> None:
        self.pieces = pieces
        self.mode = mode
        self.amount = amount  # None: no limit
        self.chooser: i64 = BY_OWNER
        self.budget: Amount | None = None
        self.budget_stat: i64 = 0

    def wanted(self, game: Game, frame: Frame) -> i64:
        return i64(UNLIMITED) if self.amount is None else self.amount.value(game, frame)

    def allowance(self, game: Game, frame: Frame) -> i64:
        return i64(UNLIMITED) if self.budget is None else self.budget.value(game, frame)

    def candidates(self, game: Game, frame: Frame, effect: Targeted, intent: i64) -> list[Piece]:
        found = NO_PIECES
        for piece in self.pieces.scope(game, frame):
            if self.offers(game, frame, effect, intent, piece):
                found = joined(found, piece)
        return found

    def offers(self, game: Game, frame: Frame, effect: Targeted, intent: i64, piece: Piece) -> bool:
        """For a card in the scope of `pieces`."""
        if not self.pieces.admits(game, frame, piece):
            return False
        if self.budget is not None and piece.stat(self.budget_stat) > self.allowance(game, frame):
            return False
        if self.mode > EVERY and not _can_be_picked(game, frame, piece):
            return False
        return exposed(game, frame, piece, intent) and effect.can_affect(game, frame, piece, intent)

    def enough(
        self, game: Game, frame: Frame, effect: Targeted, intent: i64, in_full: bool
    ) -> bool:
        missing = self.wanted(game, frame) if in_full and self.mode == EXACTLY else i64(1)
        for piece in self.pieces.scope(game, frame):
            if missing <= 0:
                break
            if self.offers(game, frame, effect, intent, piece):
                missing -= 1
        return missing <= 0

    def pick(
        self, game: Game, frame: Frame, effect: Targeted, intent: i64, taken: list[Piece]
    ) -> list[Piece]:
        """`taken` were picked for another part of the same event."""
        candidates = self.candidates(game, frame, effect, intent)
        if taken:
            candidates = [piece for piece in candidates if not has(taken, piece)]
        if self.mode <= EVERY or not candidates:
            return candidates
        wanted = self.wanted(game, frame)
        if self.mode == EXACTLY and wanted >= len(candidates):
            return candidates
        allowance = self.allowance(game, frame)
        choice = Choice(self.side(frame), intent, frame, effect, self.mode == UP_TO)
        chosen: list[Piece] = []
        while candidates and len(chosen) < wanted:
            if self.chooser == AT_RANDOM:
                piece: Piece | None = candidates[game.chance.below(len(candidates))]
            else:
                piece = game.ask(choice, candidates)
            if piece is None:
                break
            chosen.append(piece)
            if len(chosen) == wanted:
                break
            drop(candidates, piece)
            if self.budget is not None:
                allowance -= piece.stat(self.budget_stat)
                candidates = [p for p in candidates if p.stat(self.budget_stat) <= allowance]
        return chosen

    def side(self, frame: Frame) -> i64:
        return 1 - frame.side if self.chooser == BY_OPPONENT else frame.side

    def outcome(self, game: Game, frame: Frame, done: i64) -> i64:
        wanted = self.wanted(game, frame) if self.mode == EXACTLY else i64(1)
        return FULLY if done >= wanted else PARTLY


def _can_be_picked(game: Game, frame: Frame, piece: Piece) -> bool:
    if piece.marked and piece.side != frame.side and game.switches & WAITING_STATE:
        return False  # R15.14
    return not is_guarded(piece, TARGET, frame)


def exposed(game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
    """R11.14, R12.14: a pair's protections cover both its cards."""
    if piece.zone == COMBINED:
        host = game.player(piece.side).host_of(piece)
        return host is not None and exposed(game, frame, host, intent)
    if piece.traits.flags & BEYOND_EFFECTS or not frame.reaches(piece):
        return False
    return not is_guarded(piece, intent, frame)
