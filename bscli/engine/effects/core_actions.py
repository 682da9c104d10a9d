"""Effects that move cores: so many, from one place, to another."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.loading import Loader, Meanings, does
from bscli.engine.effects.targets import Targeted, Targets
from bscli.engine.effects.vocabulary import of_either_side, owner_in, side_in
from bscli.engine.model import Choice, Frame, Game, Piece, Player, Pool, deeds, terms
from bscli.engine.model.aspects import ITS_CORES, POOLS
from bscli.engine.model.events import GAINS_CORES, LIFE_RISES, LOSES_CORES, VOID_GIVES, Event
from bscli.engine.model.parts import HARMS, NEITHER, Amount, Effect, Number
from bscli.engine.model.piece_lists import NO_PIECES, has
from bscli.engine.rules.announce import announce, announce_for
from bscli.engine.rules.asking import ask_amount, ask_piece
from bscli.engine.rules.continuous import update
from bscli.engine.rules.cores import (
    cores_at_hand,
    gather,
    life_at_stake,
    lose_life,
    move_cores,
    shift,
)
from bscli.engine.rules.declaring import pay_in_kind, payable_in_kind
from bscli.engine.rules.field import settle_payment
from bscli.engine.rules.replacing import amended, is_banned

# Kinds of place, beside the pools.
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

_POOLS: Final = {"reserve": terms.THE_RESERVE, "trash": terms.THE_TRASH, "life": terms.THE_LIFE}
_OWNED_POOLS: Final = Meanings(
    "pool", {phrase: pool for name, pool in _POOLS.items() for phrase in of_either_side(name)}
)
_GIVERS_POOLS: Final = Meanings(
    "owners_pool",
    {"the void": terms.THE_VOID, "the reserve": terms.THE_RESERVE, "the trash": terms.THE_TRASH},
)
# Each with its amount, where the words give none.
_COUNTS: Final = Meanings(
    "core_count",
    {
        "exactly": (SO_MANY, 0),
        "all": (ALL_BUT, 0),
        "all_but": (ALL_BUT, 0),
        "at_most": (AT_MOST, 0),
        "any": (AT_MOST, terms.UNLIMITED),
        "some": (ONE_OR_MORE, terms.UNLIMITED),
    },
)


class Place:
    """`whose` is EITHER for the pool of whoever the cores come from."""

    def __init__(self, node: Node, load: Loader) -> None:
        self.kind: i64 = EACH_CARD
        self.whose: i64 = terms.EITHER
        self.targets: Targets | None = None
        self.with_reserve: bool = node.kind == "spread" and node.parts[1] is not None
        if node.kind == "pool":
            self.kind, self.whose = _OWNED_POOLS[node.text], owner_in(node)
        elif node.kind == "owners_pool":
            self.kind = _GIVERS_POOLS[node.text]
        else:
            self.targets = Targets(node, load)
            if node.kind == "spread":
                self.kind, self.whose = AMONG_CARDS, side_in(node[0].parts[0])

    def owner(self, game: Game, frame: Frame, giver: i64) -> Player:
        return game.player(giver if self.whose == terms.EITHER else frame.side_of(self.whose))


class MoveCores(Targeted):
    words: ClassVar = does(
        *("move_cores", "cores", "soul_core", "plain", "spread", "with_reserve"),
        writes=POOLS | ITS_CORES,
        bearing=NEITHER,
    )

    def __init__(self, node: Node, load: Loader) -> None:
        cores = node[0]
        self.source = Place(node[1], load)
        self.sink = Place(node[2], load)
        self.which: i64 = SOUL_CORE_ALONE
        self.mode: i64 = SO_MANY
        self.amount: Amount = Number(1)
        if cores.kind == "cores":
            self.which = ANY_CORES if cores.parts[1] is None else PLAIN_CORES
            self.mode, default = _COUNTS[cores[0].kind]
            self.amount = load.amount(cores[0][0]) if cores[0].parts else Number(default)
        elif self.sink.kind in (terms.THE_VOID, terms.THE_LIFE):
            raise AbilityError(cores.column, "the soul core stays in reserve, field and trash")

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        if piece.zone != terms.FIELD:
            return False
        return deed == deeds.GIVE_CORES or self.loose_on(game, frame, piece) > 0

    def loose_on(self, game: Game, frame: Frame, piece: Piece) -> i64:
        loose = min(piece.loose_cores(), self._eligible(piece))
        return amended(game, piece, deeds.TAKE_CORES, loose, frame)

    def _eligible(self, pool: Pool) -> i64:
        if self.which == SOUL_CORE_ALONE:
            return 1 if pool.soul else 0
        barred = self.which == PLAIN_CORES or self.sink.kind in (terms.THE_VOID, terms.THE_LIFE)
        return pool.plain_cores() if barred else pool.cores

    def givers(self, game: Game, frame: Frame) -> list[Piece]:
        targets = self.source.targets
        return (
            NO_PIECES
            if targets is None
            else targets.candidates(game, frame, self, deeds.TAKE_CORES)
        )

    def receivers(self, game: Game, frame: Frame) -> list[Piece]:
        targets = self.sink.targets
        return (
            NO_PIECES
            if targets is None
            else targets.candidates(game, frame, self, deeds.GIVE_CORES)
        )

    def supply(self, game: Game, frame: Frame) -> i64:
        """The most that could move from the source: from its best card, if each gives alone."""
        source = self.source
        player = source.owner(game, frame, frame.side)
        if source.kind == terms.THE_VOID:
            deed: i64 = (
                deeds.GAINING_LIFE_FROM_VOID
                if self.sink.kind == terms.THE_LIFE
                else deeds.GAINING_CORES_TO_SPEND
            )
            barred = is_banned(game, player, deeds.GAINING_CORES, frame)
            return 0 if barred or is_banned(game, player, deed, frame) else _VOID_CORES
        if source.kind == terms.THE_LIFE:
            return life_at_stake(game, player, player.life.cores, frame)
        supply = self._eligible(player.reserve) if source.with_reserve else i64(0)
        if source.targets is None:
            return self._eligible(game.pool(player, source.kind))
        for piece in source.targets.pieces.scope(game, frame):
            if source.targets.offers(game, frame, self, deeds.TAKE_CORES, piece):
                loose = self.loose_on(game, frame, piece)
                supply = supply + loose if source.kind == AMONG_CARDS else max(supply, loose)
        return supply

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        sink = self.sink
        if sink.targets is not None and not sink.targets.enough(
            game, frame, self, deeds.GIVE_CORES, in_full
        ):
            return False
        if sink.kind == terms.THE_LIFE and is_banned(
            game, sink.owner(game, frame, frame.side), deeds.GAINING_LIFE, frame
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
            return self._pick(game, frame, self.source, deeds.TAKE_CORES, NO_PIECES)
        return self._pick(game, frame, self.sink, deeds.GIVE_CORES, NO_PIECES)

    def _pick(
        self, game: Game, frame: Frame, place: Place, deed: i64, taken: list[Piece]
    ) -> list[Piece]:
        if place.kind != EACH_CARD or place.targets is None:
            return NO_PIECES
        return place.targets.pick(game, frame, self, deed, taken)

    def perform(self, game: Game, frame: Frame, chosen: list[Piece]) -> i64:
        source, sink = self.source, self.sink
        amount = self.amount.value(game, frame)
        givers, receivers = NO_PIECES, chosen
        if source.kind == EACH_CARD:
            givers, receivers = chosen, self._pick(game, frame, sink, deeds.GIVE_CORES, chosen)
        moved: i64 = 0
        if sink.kind == EACH_CARD and not receivers:
            givers = NO_PIECES
        elif source.kind == EACH_CARD:
            for piece in givers:
                count = self._count(
                    game, frame, amount, piece.cores, self.loose_on(game, frame, piece)
                )
                moved += self._take(game, frame, piece, count, receivers)
        elif source.kind == AMONG_CARDS:
            givers = []
            moved = self._take_among(game, frame, amount, givers, receivers)
        else:
            moved = self._pour(game, frame, amount, receivers)
        if source.kind == terms.THE_VOID and moved:
            side = receivers[0].side if receivers else sink.owner(game, frame, frame.side).side
            announce_for(game, VOID_GIVES, side, moved, frame)
        frame.them = givers if source.targets is not None else receivers
        frame.amount = moved
        return (
            terms.FULLY if moved >= (amount if self.mode == SO_MANY else i64(1)) else terms.PARTLY
        )

    def _count(self, game: Game, frame: Frame, amount: i64, held: i64, loose: i64) -> i64:
        most = min(held - amount if self.mode == ALL_BUT else amount, loose)
        least: i64 = 1 if self.mode == ONE_OR_MORE else 0
        if self.mode <= ALL_BUT or most <= least:
            return max(most, i64(0))
        return ask_amount(game, frame, self, least, most)

    def _pour(self, game: Game, frame: Frame, amount: i64, receivers: list[Piece]) -> i64:
        player = self.source.owner(game, frame, frame.side)
        pool = game.pool(player, self.source.kind)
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
            choice = Choice(source.targets.side(frame), deeds.TAKE_CORES, frame, self, from_reserve)
            piece = ask_piece(
                game, choice, [p for p in self.givers(game, frame) if not has(receivers, p)]
            )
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
        if moved and game.listening & LOSES_CORES.bit:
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
            choice = Choice(
                sink.targets.side(frame), deeds.GIVE_CORES, frame, self, sink.with_reserve
            )
            moved: i64 = 0
            for _ in range(count):
                piece = ask_piece(
                    game, choice, [p for p in self.receivers(game, frame) if p is not pool]
                )
                if piece is not None or sink.with_reserve:
                    receiver: Pool = owner.reserve if piece is None else piece
                    moved += self._transfer(game, frame, pool, giver, receiver, 1)
            return moved
        if sink.kind == terms.THE_LIFE and is_banned(game, owner, deeds.GAINING_LIFE, frame):
            return 0
        moved = self._transfer(game, frame, pool, giver, game.pool(owner, sink.kind), count)
        if sink.kind == terms.THE_LIFE and moved:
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
        if count and game.listening & GAINS_CORES.bit and isinstance(sink, Piece):
            announce(game, Event(GAINS_CORES, sink.side, [sink], count, frame))
        return count


class Pay(Effect):
    """A cost in cores, paid as in R7.3."""

    words: ClassVar = does("pay", writes=POOLS | ITS_CORES, bearing=HARMS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount: Amount = load.amount(node[0])

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        lacking = self.amount.value(game, frame) - cores_at_hand(game.player(frame.side))
        return lacking <= 0 or lacking <= payable_in_kind(game, frame)

    def run(self, game: Game, frame: Frame) -> i64:
        if not self.possible(game, frame, True):
            return terms.SKIPPED
        player = game.player(frame.side)
        owed = self.amount.value(game, frame)
        if owed and payable_in_kind(game, frame):
            owed -= pay_in_kind(game, frame, owed <= cores_at_hand(player))
        gather(game, player, owed, player.spent)
        settle_payment(game, player)
        return terms.FULLY
