"""Effects that move cores: so many, from one place, to another."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Amount, Effect, Frame, has
from bscli.engine.agent import Choice, IllegalChoiceError
from bscli.engine.announce import announce, announce_for
from bscli.engine.continuous import update
from bscli.engine.cores import cores_at_hand, gather, life_at_stake, lose_life, move_cores, shift
from bscli.engine.events import GAINS_CORES, LIFE_RISES, LOSES_CORES, VOID_GIVES, Event
from bscli.engine.field import settle_payment
from bscli.engine.flags import (
    GAINING_CORES,
    GAINING_CORES_TO_SPEND,
    GAINING_LIFE,
    GAINING_LIFE_FROM_VOID,
)
from bscli.engine.intents import GIVE_CORES, TAKE_CORES
from bscli.engine.parts.targets import Targeted, Targets
from bscli.engine.pieces import Piece, Pool
from bscli.engine.state import Game, Player
from bscli.engine.terms import EITHER, FIELD, FULLY, PARTLY, SKIPPED

# Kinds of place.
THE_VOID: Final = 0
THE_RESERVE: Final = 1
THE_TRASH: Final = 2
THE_LIFE: Final = 3
EACH_CARD: Final = 4  # every card picked gives, or gets, the whole count
AMONG_CARDS: Final = 5  # the count is shared out, core by core

# Kinds of count.
SO_MANY: Final = 0
ALL_BUT: Final = 1
AT_MOST: Final = 2
ONE_OR_MORE: Final = 3

# Which cores may move (R15.2).
ANY_CORES: Final = 0
PLAIN_CORES: Final = 1
SOUL_CORE_ALONE: Final = 2

# The void never runs out, but an ability that asks for "all" of it has to get some number.
_VOID_CORES: Final = 1000


@final
class Place:
    """`whose` is EITHER for the pool of whoever the cores come from."""

    def __init__(self, kind: i64, whose: i64, targets: Targets | None) -> None:
        self.kind = kind
        self.whose = whose
        self.targets = targets
        self.with_reserve = False

    def owner(self, game: Game, frame: Frame, giver: i64) -> Player:
        return game.player(giver if self.whose == EITHER else frame.side_of(self.whose))

    def pool(self, game: Game, player: Player) -> Pool:
        if self.kind == THE_VOID:
            return game.void
        if self.kind == THE_TRASH:
            return player.spent
        return player.life if self.kind == THE_LIFE else player.reserve


@final
class MoveCores(Targeted):
    def __init__(self, mode: i64, amount: Amount, source: Place, sink: Place) -> None:
        self.mode = mode
        self.amount = amount
        self.source = source
        self.sink = sink
        self.which: i64 = ANY_CORES

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        if piece.zone != FIELD:
            return False
        return intent == GIVE_CORES or self.loose_on(frame, piece) > 0

    def loose_on(self, frame: Frame, piece: Piece) -> i64:
        floor = piece.traits.core_floor if piece.side != frame.side else i64(0)
        return max(min(piece.cores - max(floor, piece.floor), self._eligible(piece)), i64(0))

    def _eligible(self, pool: Pool) -> i64:
        if self.which == SOUL_CORE_ALONE:
            return 1 if pool.soul else 0
        barred = self.which == PLAIN_CORES or self.sink.kind in (THE_VOID, THE_LIFE)
        return pool.plain_cores() if barred else pool.cores

    def givers(self, game: Game, frame: Frame) -> list[Piece]:
        targets = self.source.targets
        return NO_PIECES if targets is None else targets.candidates(game, frame, self, TAKE_CORES)

    def receivers(self, game: Game, frame: Frame) -> list[Piece]:
        targets = self.sink.targets
        return NO_PIECES if targets is None else targets.candidates(game, frame, self, GIVE_CORES)

    def supply(self, game: Game, frame: Frame) -> i64:
        """The most that could move from the source: from its best card, if each gives alone."""
        source = self.source
        player = source.owner(game, frame, frame.side)
        if source.kind == THE_VOID:
            deed: i64 = (
                GAINING_LIFE_FROM_VOID if self.sink.kind == THE_LIFE else GAINING_CORES_TO_SPEND
            )
            return 0 if player.banned(GAINING_CORES | deed, frame) else _VOID_CORES
        if source.kind == THE_LIFE:
            return life_at_stake(player, player.life.cores, frame)
        supply = self._eligible(player.reserve) if source.with_reserve else i64(0)
        if source.targets is None:
            return self._eligible(source.pool(game, player))
        for piece in source.targets.pieces.scope(game, frame):
            if source.targets.offers(game, frame, self, TAKE_CORES, piece):
                loose = self.loose_on(frame, piece)
                supply = supply + loose if source.kind == AMONG_CARDS else max(supply, loose)
        return supply

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        sink = self.sink
        if sink.targets is not None and not sink.targets.enough(
            game, frame, self, GIVE_CORES, in_full
        ):
            return False
        if sink.kind == THE_LIFE and sink.owner(game, frame, frame.side).banned(
            GAINING_LIFE, frame
        ):
            return False
        if self.mode == ALL_BUT:
            return self.supply(game, frame) > self.amount.value(game, frame)
        exact = in_full and self.mode == SO_MANY
        return self.supply(game, frame) >= (self.amount.value(game, frame) if exact else i64(1))

    def run(self, game: Game, frame: Frame) -> i64:
        return self.perform(game, frame, self.choose(game, frame))

    def choose(self, game: Game, frame: Frame) -> list[Piece]:
        """The cards that give or, if the source is no pick of cards, those that get."""
        if self.source.kind == EACH_CARD:
            return self._pick(game, frame, self.source, TAKE_CORES, NO_PIECES)
        return self._pick(game, frame, self.sink, GIVE_CORES, NO_PIECES)

    def _pick(
        self, game: Game, frame: Frame, place: Place, intent: i64, taken: list[Piece]
    ) -> list[Piece]:
        if place.kind != EACH_CARD or place.targets is None:
            return NO_PIECES
        return place.targets.pick(game, frame, self, intent, taken)

    def perform(self, game: Game, frame: Frame, chosen: list[Piece]) -> i64:
        source, sink = self.source, self.sink
        amount = self.amount.value(game, frame)
        givers, receivers = NO_PIECES, chosen
        if source.kind == EACH_CARD:
            givers, receivers = chosen, self._pick(game, frame, sink, GIVE_CORES, chosen)
        moved: i64 = 0
        if sink.kind == EACH_CARD and not receivers:
            givers = NO_PIECES
        elif source.kind == EACH_CARD:
            for piece in givers:
                count = self._count(game, frame, amount, piece.cores, self.loose_on(frame, piece))
                moved += self._take(game, frame, piece, count, receivers)
        elif source.kind == AMONG_CARDS:
            givers = []
            moved = self._take_among(game, frame, amount, givers, receivers)
        else:
            moved = self._pour(game, frame, amount, receivers)
        if source.kind == THE_VOID and moved:
            side = receivers[0].side if receivers else sink.owner(game, frame, frame.side).side
            announce_for(game, VOID_GIVES, side, moved, frame)
        frame.them = givers if source.targets is not None else receivers
        frame.amount = moved
        return FULLY if moved >= (amount if self.mode == SO_MANY else i64(1)) else PARTLY

    def _count(self, game: Game, frame: Frame, amount: i64, held: i64, loose: i64) -> i64:
        most = min(held - amount if self.mode == ALL_BUT else amount, loose)
        least: i64 = 1 if self.mode == ONE_OR_MORE else 0
        if self.mode <= ALL_BUT or most <= least:
            return max(most, i64(0))
        game.decisions += 1
        count = game.player(frame.side).agent.choose_amount(game, frame, self, least, most)
        if not least <= count <= most:
            raise IllegalChoiceError("that many cores cannot move")
        return count

    def _pour(self, game: Game, frame: Frame, amount: i64, receivers: list[Piece]) -> i64:
        player = self.source.owner(game, frame, frame.side)
        pool = self.source.pool(game, player)
        moved: i64 = 0
        for index in range(max(len(receivers), 1)):
            supply = self.supply(game, frame)
            count = self._count(game, frame, amount, supply, supply)
            moved += self._deliver(game, frame, pool, player, count, receivers[index : index + 1])
        return moved

    def _take_among(
        self, game: Game, frame: Frame, amount: i64, givers: list[Piece], receivers: list[Piece]
    ) -> i64:
        source = self.source
        assert source.targets is not None
        player = source.owner(game, frame, frame.side)
        supply = self.supply(game, frame)
        moved: i64 = 0
        for _ in range(self._count(game, frame, amount, supply, supply)):
            from_reserve = source.with_reserve and self._eligible(player.reserve) > 0
            choice = Choice(source.targets.side(frame), TAKE_CORES, frame, self, from_reserve)
            piece = game.ask(choice, [p for p in self.givers(game, frame) if not has(receivers, p)])
            if piece is not None:
                if not has(givers, piece):
                    givers.append(piece)
                moved += self._take(game, frame, piece, 1, receivers)
            elif from_reserve:
                moved += self._deliver(game, frame, player.reserve, player, 1, receivers)
        return moved

    def _take(self, game: Game, frame: Frame, piece: Piece, count: i64, to: list[Piece]) -> i64:
        moved = self._deliver(game, frame, piece, game.player(piece.side), count, to)
        if not piece.base.level:
            game.drained_by = frame
        update(game)
        if moved and game.listening & LOSES_CORES:
            announce(game, Event(LOSES_CORES, piece.side, [piece], moved, frame))
        return moved

    def _deliver(
        self, game: Game, frame: Frame, pool: Pool, giver: Player, count: i64, to: list[Piece]
    ) -> i64:
        sink = self.sink
        if to:
            return self._transfer(game, frame, pool, giver, to[0], count)
        owner = sink.owner(game, frame, giver.side)
        if sink.targets is not None:
            choice = Choice(sink.targets.side(frame), GIVE_CORES, frame, self, sink.with_reserve)
            moved: i64 = 0
            for _ in range(count):
                piece = game.ask(choice, [p for p in self.receivers(game, frame) if p is not pool])
                if piece is not None or sink.with_reserve:
                    receiver: Pool = owner.reserve if piece is None else piece
                    moved += self._transfer(game, frame, pool, giver, receiver, 1)
            return moved
        if sink.kind == THE_LIFE and owner.banned(GAINING_LIFE, frame):
            return 0
        moved = self._transfer(game, frame, pool, giver, sink.pool(game, owner), count)
        if sink.kind == THE_LIFE and moved:
            announce_for(game, LIFE_RISES, owner.side, moved, frame)
        return moved

    def _transfer(
        self, game: Game, frame: Frame, pool: Pool, giver: Player, sink: Pool, count: i64
    ) -> i64:
        if pool is giver.life:
            count = lose_life(game, giver, count, sink, frame)
        elif self.which != SOUL_CORE_ALONE:
            count = move_cores(game, pool, sink, count, self.which == PLAIN_CORES)
        elif pool.soul and sink.side == pool.side and sink.admits_soul:
            shift(game, pool, sink, count, True)
        else:
            count = 0
        if count and game.listening & GAINS_CORES and isinstance(sink, Piece):
            announce(game, Event(GAINS_CORES, sink.side, [sink], count, frame))
        return count


@final
class Pay(Effect):
    """A cost in cores, paid as in R7.3."""

    def __init__(self, amount: Amount) -> None:
        self.amount = amount

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return cores_at_hand(game.player(frame.side)) >= self.amount.value(game, frame)

    def run(self, game: Game, frame: Frame) -> i64:
        if not self.possible(game, frame, True):
            return SKIPPED
        player = game.player(frame.side)
        gather(game, player, self.amount.value(game, frame), player.spent)
        settle_payment(game, player)
        return FULLY
