"""Moving cores: between any two pools, and in payment."""

from mypy_extensions import i64

from bscli.engine.model import Frame, Game, Piece, Player, Pool
from bscli.engine.model.agent import IllegalChoiceError
from bscli.engine.model.deeds import HOLDING_CORES
from bscli.engine.model.events import LOSES_CORES
from bscli.engine.model.frame import rule_frame
from bscli.engine.model.piece_lists import NO_PIECES, has
from bscli.engine.model.terms import BY_CORE_MOVE, FIELD
from bscli.engine.rules.announce import announce_about
from bscli.engine.rules.asking import ask_cores, ask_donors, ask_soul_core
from bscli.engine.rules.level_costs import expect_level_costs
from bscli.engine.rules.replacing import amended


def move_cores(game: Game, source: Pool, sink: Pool, count: i64, plain: bool = False) -> i64:
    """Returns how many moved: fewer only if the soul core may not go (R15.2)."""
    with_soul = False
    if source.soul and count > 0:
        if plain or not sink.admits_soul or sink.side != source.side:
            count = min(count, source.cores - 1)
        elif count == source.cores:
            with_soul = True
        else:
            with_soul = ask_soul_core(game, source, sink)
    shift(game, source, sink, count, with_soul)
    return count


def shift(game: Game, source: Pool, sink: Pool, count: i64, with_soul: bool) -> None:
    """The one place where cores move. A spirit left short is depleted at the next `settle`."""
    if count <= 0:
        return
    source.cores -= count
    sink.cores += count
    if with_soul:
        source.soul = False
        sink.soul = True
    _refit(game, source)
    _refit(game, sink)
    game.witness.cores_moved(game, source, sink, count)


def trade_soul_core(game: Game, source: Pool, sink: Pool) -> None:
    """R15.3: for a plain core, so that no count changes."""
    source.soul, sink.soul = False, True
    _refit(game, source)
    _refit(game, sink)
    game.witness.soul_core_traded(game, source, sink)


def _refit(game: Game, pool: Pool) -> None:
    if isinstance(pool, Piece) and pool.zone == FIELD:
        pool.fit_level()
        if not pool.base.level:
            game.short_of_cores = True


def strip(game: Game, piece: Piece, sink: Pool) -> None:
    """Takes all its cores. A soul core that cannot go with the others goes to the reserve."""
    move_cores(game, piece, sink, piece.cores)
    move_cores(game, piece, game.player(piece.side).reserve, piece.cores)


def cores_at_hand(player: Player) -> i64:
    """The most that the player could give up now (R7.3), leaving what a play still needs."""
    cores = player.loose_cores() - player.promised
    spared = player.spared
    return cores if spared is None else cores - spared.loose_cores() + spared.spare_cores()


def gather(game: Game, player: Player, amount: i64, sink: Pool) -> None:
    """Has the player bring `amount` cores from the reserve and the field, in any mix."""
    if amount <= 0:
        return
    donors = ask_donors(game, player, amount, sink if isinstance(sink, Piece) else None)
    from_reserve: i64 = amount - len(donors)
    if not 0 <= from_reserve <= (i64(0) if player.reserve_barred else player.reserve.cores):
        raise IllegalChoiceError("those cores do not add up to the amount")
    move_cores(game, player.reserve, sink, from_reserve)
    for donor in donors:
        if (
            donor.zone != FIELD
            or donor.side != player.side
            or donor is sink
            or not donor.loose_cores()
            or has(player.barred, donor)
        ):
            raise IllegalChoiceError("that card has no core to give")
        move_cores(game, donor, sink, 1)
        if game.listening & LOSES_CORES.bit:
            announce_about(game, LOSES_CORES, donor, rule_frame(donor, BY_CORE_MOVE, 0))
    spared = player.spared
    if spared is not None:
        outside = player.loose_cores() - spared.loose_cores()
        if not spared.base.level or outside < player.promised:
            raise IllegalChoiceError("that leaves too little to finish the play")


def gather_except(
    game: Game, player: Player, amount: i64, sink: Pool, barred: list[Piece], no_reserve: bool
) -> None:
    """Cores on the barred cards cannot serve for what is promised either."""
    locked = loose_on(barred, player.spared)
    player.barred, player.reserve_barred = barred, no_reserve
    player.promised += locked
    gather(game, player, amount, sink)
    player.promised -= locked
    player.barred, player.reserve_barred = NO_PIECES, False


def loose_on(pieces: list[Piece], but: Piece | None) -> i64:
    cores: i64 = 0
    for piece in pieces:
        if piece is not but and piece.zone == FIELD:
            cores += piece.loose_cores()
    return cores


def place_cores(game: Game, player: Player, piece: Piece) -> None:
    """R7.5: at least the level 1 number, and as many more as the player likes."""
    expect_level_costs(game, piece)
    most = cores_at_hand(player) - (piece.loose_cores() if piece.zone == FIELD else i64(0))
    least = min(piece.upkeep(), most)  # the play itself may have made its levels dearer
    gather(game, player, ask_cores(game, piece, least, most) if most > least else least, piece)


def floor_against(game: Game, piece: Piece, cause: Frame) -> i64:
    """The cores that it cannot take from the card: a lock may let it through."""
    if not piece.floor or piece.traits is piece.base:
        return piece.floor
    return amended(game, piece, HOLDING_CORES, 0, cause)
