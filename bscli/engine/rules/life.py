"""Losing life, by an attack or an effect."""

from typing import Final

from mypy_extensions import i64

from bscli.engine.model import Frame, Game, Player, Pool
from bscli.engine.model.deeds import LOSING_LAST_LIFE, LOSING_LIFE, TAKING_LIFE
from bscli.engine.model.events import LIFE_DROPS, WOULD_LOSE_LIFE, WOULD_TAKE_LIFE
from bscli.engine.model.piece_lists import NO_PIECES
from bscli.engine.model.terms import FIELD
from bscli.engine.rules.announce import announce_for
from bscli.engine.rules.cores import move_cores
from bscli.engine.rules.interrupts import interrupted
from bscli.engine.rules.replacing import amended, amended_for, is_banned

_INTERRUPTS: Final[i64] = WOULD_TAKE_LIFE.bit | WOULD_LOSE_LIFE.bit


def life_at_stake(game: Game, player: Player, amount: i64, cause: Frame) -> i64:
    """How much of a loss of `amount` the player would really suffer."""
    if cause.side != player.side:
        amount = amended(game, cause.source, TAKING_LIFE, amount, cause)
    most = player.life.cores - (1 if is_banned(game, player, LOSING_LAST_LIFE, cause) else 0)
    return amended_for(game, player, LOSING_LIFE, max(min(amount, most), i64(0)), cause)


def lose_life(game: Game, player: Player, amount: i64, sink: Pool, cause: Frame) -> i64:
    lost = life_at_stake(game, player, amount, cause)
    if game.listening & _INTERRUPTS:
        lost = _left_to_lose(game, player, lost, cause)
    if lost:
        move_cores(game, player.life, sink, lost)
        player.life_lost += lost
        if cause.side != player.side:
            cause.source.life_taken += lost
        announce_for(game, LIFE_DROPS, player.side, lost, cause)
    return lost


def _left_to_lose(game: Game, player: Player, amount: i64, cause: Frame) -> i64:
    if cause.side != player.side and cause.source.zone == FIELD:
        amount = interrupted(game, WOULD_TAKE_LIFE, cause.side, [cause.source], amount, cause)
    amount = interrupted(game, WOULD_LOSE_LIFE, player.side, NO_PIECES, amount, cause)
    return min(amount, player.life.cores)
