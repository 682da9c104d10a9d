"""The cores that one effect moves, and what other effects make of that (R11.18)."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.model import Frame, Game, Piece, Player, Pool, deeds, events
from bscli.engine.model.events import Event, EventKind
from bscli.engine.model.piece_lists import NO_PIECES, has, joined
from bscli.engine.model.terms import THE_RESERVE
from bscli.engine.rules.announce import announce, announce_each, announce_for
from bscli.engine.rules.continuous import update
from bscli.engine.rules.cores import floor_against, move_cores, shift
from bscli.engine.rules.field import destroy
from bscli.engine.rules.life import lose_life
from bscli.engine.rules.replacing import amended, amended_for, is_banned, is_guarded

_HEARD: Final[i64] = (
    events.DRAINED.bit
    | events.GETS_CORES.bit
    | events.VOID_GIVES.bit
    | events.VOID_FILLS_CARD.bit
    | events.VOID_FILLS_RESERVE.bit
    | events.VOID_FILLS_TRASH.bit
    | events.VOID_FILLS_LIFE.bit
)
# Which cores may move (R15.2).
ANY_CORES: Final = 0
PLAIN_CORES: Final = 1
SOUL_CORE_ALONE: Final = 2


def takeable(game: Game, piece: Piece, most: i64, cause: Frame) -> i64:
    loose = max(piece.cores - floor_against(game, piece, cause), i64(0))
    return amended(game, piece, deeds.TAKE_CORES, min(loose, most), cause)


def is_void_barred(game: Game, player: Player, for_life: bool, cause: Frame) -> bool:
    deed: i64 = deeds.GAINING_LIFE_FROM_VOID if for_life else deeds.GAINING_CORES_TO_SPEND
    return is_banned(game, player, deeds.GAINING_CORES, cause) or is_banned(
        game, player, deed, cause
    )


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Load:
    """All that has gone from one place to another."""

    def __init__(self, source: Pool, sink: Pool) -> None:
        self.source = source
        self.sink = sink
        self.count: i64 = 0
        # Both are judged before the first core moves, and with it a level.
        self.extra: i64 = 0
        self.shatters = False


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Haul:
    """`carry` any number of times, then `finish`."""

    def __init__(self, game: Game, cause: Frame, which: i64) -> None:
        self.game = game
        self.cause = cause
        self.which = which
        self.kept: i64 = 0  # what the effect leaves on a card, even if asked for an extra
        self.places = True  # a swap does not
        self._loads: list[_Load] = []

    def carry(self, source: Pool, sink: Pool, count: i64) -> i64:
        """Returns how many moved."""
        game, cause = self.game, self.cause
        if sink is game.void:
            return self._move(source, sink, count)
        owner = game.player(sink.side)
        if sink is owner.reserve:
            instead = amended_for(game, owner, deeds.FILLING_RESERVE, THE_RESERVE, cause)
            sink = game.pool(owner, instead)
        if sink is source:
            return count
        if sink is owner.life and self._is_life_barred(owner, source):
            return 0
        recovers = (source is game.void or source is owner.spent) and sink is not owner.spent
        if recovers:
            count = amended_for(game, owner, deeds.RECOVERING_CORES, count, cause)
        count = self._move(source, sink, count)
        if count and recovers:
            announce_for(game, events.RECOVERED, owner.side, count, cause)
        if count and sink is owner.life:
            announce_for(game, events.LIFE_RISES, owner.side, count, cause)
        return count

    def finish(self) -> None:
        for place in range(len(self._loads)):
            if self._loads[place].extra:
                self._top_up(self._loads[place])
        if self.game.listening & _HEARD:
            self._announce()
        self._shatter()

    def _is_life_barred(self, owner: Player, source: Pool) -> bool:
        return is_banned(self.game, owner, deeds.GAINING_LIFE, self.cause) or (
            source is owner.reserve
            and is_banned(self.game, owner, deeds.GAINING_LIFE_FROM_RESERVE, self.cause)
        )

    def _move(self, source: Pool, sink: Pool, count: i64) -> i64:
        if count <= 0:
            return 0
        game, cause = self.game, self.cause
        load = self._load(source, sink)
        if source is game.a.life or source is game.b.life:
            count = lose_life(game, game.player(source.side), count, sink, cause)
        elif self.which != SOUL_CORE_ALONE:
            count = move_cores(game, source, sink, count, self.which == PLAIN_CORES)
        elif source.soul and sink.side == source.side and sink.admits_soul:
            shift(game, source, sink, count, True)
        else:
            count = 0
        load.count += count
        if count and game.listening & events.GAINS_CORES.bit and isinstance(sink, Piece):
            announce(game, Event(events.GAINS_CORES, sink.side, [sink], count, cause))
        if isinstance(source, Piece):
            if not source.base.level:
                game.drained_by = cause
            update(game)
            if count and game.listening & events.LOSES_CORES.bit:
                announce(game, Event(events.LOSES_CORES, source.side, [source], count, cause))
        return count

    def _load(self, source: Pool, sink: Pool) -> _Load:
        game, cause = self.game, self.cause
        served = False
        for load in self._loads:
            if load.source is source and load.sink is sink:
                return load
            served = served or load.sink is sink
        load = _Load(source, sink)
        self._loads.append(load)
        if isinstance(sink, Piece) and self.places and not served:
            load.extra = amended(game, sink, deeds.GETTING_CORES, 0, cause)
        if isinstance(source, Piece) and amended(game, source, deeds.SHATTERING, 0, cause):
            load.shatters = not is_guarded(game, source, deeds.DESTROY, cause)
        return load

    def _top_up(self, load: _Load) -> None:
        """From the same place or, if that has no more to give, from the void."""
        if not load.count:
            return
        game, source, owed = self.game, load.source, load.extra
        if source is not game.void and self.which != SOUL_CORE_ALONE:
            spare = min(source.cores - self.kept, owed)
            if isinstance(source, Piece):
                spare = takeable(game, source, spare, self.cause)
            owed -= self.carry(source, load.sink, spare)
        if not is_void_barred(game, game.player(load.sink.side), False, self.cause):
            self.which = ANY_CORES
            self.carry(game.void, load.sink, owed)

    def _shatter(self) -> None:
        emptied = NO_PIECES
        for load in self._loads:
            piece = load.source
            if load.shatters and isinstance(piece, Piece) and not piece.cores and not piece.marked:
                piece.base = piece.traits_at(len(piece.blueprint.levels) - 1)
                piece.traits = piece.base
                emptied = joined(emptied, piece)
        if emptied:
            update(self.game)
            destroy(self.game, emptied, self.cause)

    def _announce(self) -> None:
        game = self.game
        drained = NO_PIECES
        for load in self._loads:
            piece, sink = load.source, load.sink
            pooled = sink.admits_soul and not isinstance(sink, Piece)  # a reserve or a trash
            if load.count and pooled and isinstance(piece, Piece) and not has(drained, piece):
                drained = joined(drained, piece)
        announce_each(game, events.DRAINED, drained, self.cause)
        self._announce_gains(game.active)
        self._announce_gains(game.defender)

    def _announce_gains(self, player: Player) -> None:
        game, cause = self.game, self.cause
        got: i64 = 0
        new: i64 = 0
        for load in self._loads:
            sink = load.sink
            if sink.side != player.side or not load.count:
                continue
            if sink is player.reserve or isinstance(sink, Piece):
                got += load.count
            if load.source is game.void:
                new += load.count
                cards = [sink] if isinstance(sink, Piece) else NO_PIECES
                announce(game, Event(_filling(player, sink), sink.side, cards, load.count, cause))
        if got:
            announce_for(game, events.GETS_CORES, player.side, got, cause)
        if new:
            announce_for(game, events.VOID_GIVES, player.side, new, cause)


def _filling(player: Player, sink: Pool) -> EventKind:
    if sink is player.reserve:
        return events.VOID_FILLS_RESERVE
    if sink is player.spent:
        return events.VOID_FILLS_TRASH
    return events.VOID_FILLS_LIFE if sink is player.life else events.VOID_FILLS_CARD
