"""A move, as plain numbers that mean the same in any copy of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.model.ability import Ability
from bscli.engine.model.pieces import Piece, Pool
from bscli.engine.model.terms import BESIDE, COMBINED, FIELD, HAND

if TYPE_CHECKING:
    from bscli.engine.model.player import Player


PASS: Final = 0  # end the step, pass in a window, or decline to block
PLAY: Final = 1  # summon or deploy the card; in a window, by High Speed
PLAY_SWIFTLY: Final = 2  # summon it by Violent Swift
ACTIVATE: Final = 3  # use its ability number `detail`, on a magic card or any other
SET: Final = 4  # set it as a burst
ARRANGE: Final = 5  # leave `cores[i]` on the i-th field card, and the soul core at `detail`
JOIN: Final = 6  # put the brave on the field card at `detail`, trading places with any there
PART: Final = 7  # separate a brave of its
ATTACK_WITH: Final = 8
BLOCK_WITH: Final = 9

NOWHERE: Final = -1
IN_RESERVE: Final = -2
_NO_CORES: Final[list[int]] = []


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Move:
    """Its card is at `place` in the deciding player's `zone`.

    A brave has its host's place, and a second brave that plus the size of the field.
    """

    def __init__(self, kind: i64, zone: i64, place: i64, detail: i64) -> None:
        self.kind = kind
        self.zone = zone
        self.place = place
        self.detail = detail
        self.cores = _NO_CORES

    def numbers(self) -> list[int]:
        return [self.kind, self.zone, self.place, self.detail, *self.cores]

    def piece(self, player: Player) -> Piece | None:
        piece = _at(_row(player, self.zone), self.place)
        if self.zone != COMBINED:
            return piece
        if piece is not None:
            return piece.brave
        host = _at(player.field, self.place - len(player.field))
        return None if host is None else host.second_brave

    def ability(self, piece: Piece) -> Ability | None:
        abilities = piece.traits.abilities
        known = self.kind == ACTIVATE and 0 <= self.detail < len(abilities)
        return abilities[self.detail] if known else None

    def host(self, player: Player) -> Piece | None:
        return _at(player.field, self.detail) if self.kind == JOIN else None

    def soul(self, player: Player) -> Pool | None:
        return player.reserve if self.detail == IN_RESERVE else _at(player.field, self.detail)


PASSING: Final = Move(PASS, HAND, NOWHERE, NOWHERE)


def move_with(kind: i64, player: Player, piece: Piece) -> Move:
    if piece.zone == COMBINED:
        host = player.host_of(piece)
        past: i64 = len(player.field) if host is not None and host.second_brave is piece else 0
        return Move(kind, COMBINED, _find(player.field, host) + past, NOWHERE)
    return Move(kind, piece.zone, _find(_row(player, piece.zone), piece), NOWHERE)


def activation(player: Player, piece: Piece, ability: Ability) -> Move:
    move = move_with(ACTIVATE, player, piece)
    for number, known in enumerate(piece.traits.abilities):
        if known is ability:
            move.detail = number
            break
    return move


def joining(player: Player, brave: Piece, host: Piece) -> Move:
    move = move_with(JOIN, player, brave)
    move.detail = _find(player.field, host)
    return move


def arrangement(player: Player, cores: list[int], soul: Pool | None) -> Move:
    """`soul` is where the soul core is to end up, if that matters."""
    move = Move(ARRANGE, FIELD, NOWHERE, IN_RESERVE)
    if soul is not player.reserve:
        move.detail = _find(player.field, soul)
    move.cores = cores
    return move


def _row(player: Player, zone: i64) -> list[Piece]:
    if zone == HAND:
        return player.hand
    return player.beside if zone == BESIDE else player.field


def _at(pieces: list[Piece], place: i64) -> Piece | None:
    return pieces[place] if 0 <= place < len(pieces) else None


def _find(pieces: list[Piece], wanted: Pool | None) -> i64:
    for place, piece in enumerate(pieces):
        if piece is wanted:
            return place
    return NOWHERE
