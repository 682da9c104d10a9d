"""Setting a burst (R13.1 to R13.3, R13.14)."""

from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.deeds import BUYING_SET, SETTING_BURSTS
from bscli.engine.model.events import BURST_SET
from bscli.engine.model.terms import BURST_AREA, FIELD, TRASH
from bscli.engine.rules.announce import announce_for
from bscli.engine.rules.continuous import update
from bscli.engine.rules.cores import move_cores
from bscli.engine.rules.field import leave
from bscli.engine.rules.replacing import amended, is_banned
from bscli.engine.rules.zones import move_card


def may_set(game: Game, piece: Piece, cause: Frame | None) -> bool:
    player = game.player(piece.side)
    if is_banned(game, player, SETTING_BURSTS, cause):
        return False
    return amended(game, piece, BUYING_SET, 0, cause) <= player.reserve.cores


def set_burst(game: Game, piece: Piece, cause: Frame | None) -> None:
    player = game.player(piece.side)
    move_cores(game, player.reserve, player.spent, amended(game, piece, BUYING_SET, 0, cause))
    if player.burst is not None:
        move_card(game, player.burst, TRASH)
    if piece.zone == FIELD:
        leave(game, [piece], BURST_AREA, False)
    else:
        move_card(game, piece, BURST_AREA)
    player.has_set_burst = True
    update(game)
    announce_for(game, BURST_SET, player.side, 1, cause)
