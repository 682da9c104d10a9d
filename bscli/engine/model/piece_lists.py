"""Lists of pieces, searched by identity and grown without needless allocation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

if TYPE_CHECKING:
    from bscli.engine.model.pieces import Piece


NO_PIECES: Final[list[Piece]] = []


def joined(pieces: list[Piece], piece: Piece) -> list[Piece]:
    """Grows a list that began as NO_PIECES, so that finding nothing allocates nothing."""
    if not pieces:
        return [piece]
    pieces.append(piece)
    return pieces


def has(pieces: list[Piece], piece: Piece) -> bool:
    """`in`, without the generic comparison that it would make of every other card."""
    for other in pieces:
        if other is piece:
            return True
    return False


def place_of(pieces: list[Piece], piece: Piece) -> i64:
    """`index`, likewise."""
    place: i64 = 0
    while pieces[place] is not piece:
        place += 1
    return place


def drop(pieces: list[Piece], piece: Piece) -> None:
    """`remove`, likewise."""
    if len(pieces) == 1 and pieces[0] is piece:
        pieces.clear()  # popping the last would hand the list over to a slower allocator
    else:
        pieces.pop(place_of(pieces, piece))
