"""Moving cores: between any two pools, in payment, and in and out of life."""

from mypy_extensions import i64

from bscli.engine.ability import Frame
from bscli.engine.agent import IllegalChoiceError
from bscli.engine.announce import announce_for
from bscli.engine.events import LIFE_DROPS
from bscli.engine.flags import LOSING_LAST_LIFE, LOSING_LIFE
from bscli.engine.pieces import Piece, Pool
from bscli.engine.state import Game, Player
from bscli.engine.terms import FIELD


def move_cores(game: Game, source: Pool, sink: Pool, count: i64) -> None:
    """The one place where cores move. A spirit left short is depleted at the next `settle`."""
    if count <= 0:
        return
    source.cores -= count
    sink.cores += count
    if isinstance(source, Piece) and source.zone == FIELD:
        source.fit_level()
        if source.cores < source.blueprint.upkeep:
            game.short_of_cores = True
    if isinstance(sink, Piece) and sink.zone == FIELD:
        sink.fit_level()
    game.witness.cores_moved(game, source, sink, count)


def cores_at_hand(player: Player) -> i64:
    """The most that the player could give up now (R7.3), leaving what a play still needs."""
    cores = player.reserve.cores + player.field_cores() - player.promised
    spared = player.spared
    return cores if spared is None else cores - spared.cores + spared.spare_cores()


def gather(game: Game, player: Player, amount: i64, sink: Pool) -> None:
    """Has the player bring `amount` cores from the reserve and the field, in any mix."""
    if amount <= 0:
        return
    game.decisions += 1
    receiver = sink if isinstance(sink, Piece) else None
    donors = player.agent.give_cores(game, player.side, amount, receiver)
    from_reserve: i64 = amount - len(donors)
    if not 0 <= from_reserve <= player.reserve.cores:
        raise IllegalChoiceError("those cores do not add up to the amount")
    move_cores(game, player.reserve, sink, from_reserve)
    for donor in donors:
        if donor.zone != FIELD or donor.side != player.side or donor is sink or not donor.cores:
            raise IllegalChoiceError("that card has no core to give")
        move_cores(game, donor, sink, 1)

    spared = player.spared
    if spared is not None:
        outside = player.reserve.cores + player.field_cores() - spared.cores
        if spared.cores < spared.blueprint.upkeep or outside < player.promised:
            raise IllegalChoiceError("that leaves too little to finish the play")


def place_cores(game: Game, player: Player, piece: Piece) -> None:
    """R7.5: at least the level 1 number, and as many more as the player likes."""
    least = piece.blueprint.upkeep
    most = cores_at_hand(player) - (piece.cores if piece.zone == FIELD else i64(0))
    count = least
    if most > least:
        game.decisions += 1
        count = player.agent.choose_cores(game, piece, least, most)
        if not least <= count <= most:
            raise IllegalChoiceError("that many cores cannot be placed")
    gather(game, player, count, piece)


def life_at_stake(player: Player, amount: i64, cause: Frame) -> i64:
    """How much of a loss of `amount` the player would really suffer."""
    if player.banned(LOSING_LIFE, cause):
        return 0
    most = player.life.cores - (1 if player.banned(LOSING_LAST_LIFE, cause) else 0)
    return max(0, min(min(amount, most), player.life_loss_cap - player.life_lost))


def lose_life(game: Game, player: Player, amount: i64, sink: Pool, cause: Frame) -> i64:
    lost = life_at_stake(player, amount, cause)
    if lost:
        move_cores(game, player.life, sink, lost)
        player.life_lost += lost
        announce_for(game, LIFE_DROPS, player.side, lost, cause)
    return lost
