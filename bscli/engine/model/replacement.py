"""A replacement effect, as it lies on a card or a player. rules/replacing.py consults them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from bscli.engine.model.frame import Frame

if TYPE_CHECKING:
    from bscli.engine.model.game import Game
    from bscli.engine.model.pieces import Piece


NO_REPLACEMENTS: Final[list[Replacement]] = []


class Replacement:
    """Has its say on one deed, just before that is done. Most override `amend` alone."""

    def __init__(self, deed: i64, is_limit: bool) -> None:
        self.deed = deed
        self.is_limit = is_limit  # so it speaks after those that add

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        """The figure is an amount, a pool, or 1 for a deed that has neither. 0 prevents it."""
        return figure

    def can_stand_in(self, game: Game, holder: Piece, subject: Piece) -> bool:
        """Whether the holder's owner may have `stand_in` happen in place of the deed."""
        return False

    def stand_in(self, game: Game, holder: Piece, subject: Piece) -> None:
        raise NotImplementedError


def with_replacement(others: list[Replacement], new: Replacement) -> list[Replacement]:
    return [*others, new] if new.is_limit else [new, *others]


class SourcedRule(Replacement):
    """A rule on a player that knows its effect, and is asked about one card at a time."""

    def __init__(self, deed: i64, is_limit: bool, frame: Frame) -> None:
        super().__init__(deed, is_limit)
        self.frame = frame
