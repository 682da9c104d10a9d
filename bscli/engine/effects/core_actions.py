"""Effects that move cores: so many, from one place, to another."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.loading import Loader, Meanings, does
from bscli.engine.effects.targets import Targeted, Targets, still_aimed_at
from bscli.engine.effects.vocabulary import of_either_side, owner_in, side_in
from bscli.engine.model import Choice, Frame, Game, Piece, Player, Pool, deeds, terms
from bscli.engine.model.aspects import ITS_CORES, POOLS
from bscli.engine.model.events import AIMINGS
from bscli.engine.model.parts import HARMS, NEITHER, Amount, Effect, Number
from bscli.engine.model.piece_lists import NO_PIECES, has
from bscli.engine.rules.asking import ask_amount, ask_piece
from bscli.engine.rules.cores import cores_at_hand, gather
from bscli.engine.rules.declaring import pay_in_kind, payable_in_kind
from bscli.engine.rules.field import settle_payment
from bscli.engine.rules.hauls import (
    ANY_CORES,
    PLAIN_CORES,
    SOUL_CORE_ALONE,
    Haul,
    is_void_barred,
    takeable,
)
from bscli.engine.rules.life import life_at_stake
from bscli.engine.rules.replacing import amended, amended_for, is_banned

# Kinds of place, beside the pools.
EACH_CARD: Final = 4  # every card picked gives, or gets, the whole count
AMONG_CARDS: Final = 5  # the count is shared out, core by core

# Kinds of count.
SO_MANY: Final = 0
ALL_BUT: Final = 1
AT_MOST: Final = 2
ONE_OR_MORE: Final = 3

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
        self.with_trash: bool = self.with_reserve and node[1].kind == "with_trash"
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
        *(
            "move_cores",
            "cores",
            "soul_core",
            "plain",
            "spread",
            "with_reserve",
            "with_trash",
            "swap",
        ),
        writes=POOLS | ITS_CORES,
        bearing=NEITHER,
    )

    def __init__(self, node: Node, load: Loader) -> None:
        cores = node[0]
        self.source = Place(node[1], load)
        self.sink = Place(node[2], load)
        if self.sink.with_trash:
            raise AbilityError(node[2].column, "cores are shared out over cards and the reserve")
        self.is_swap: bool = node.parts[3] is not None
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
        return takeable(game, piece, self._eligible(piece), frame)

    def _eligible(self, pool: Pool) -> i64:
        if self.which == SOUL_CORE_ALONE:
            return 1 if pool.soul else 0
        barred = self.which == PLAIN_CORES or self.sink.kind in (terms.THE_VOID, terms.THE_LIFE)
        return pool.plain_cores() if barred else pool.cores

    def taps_reserve(self, game: Game, frame: Frame) -> bool:
        if self.source.with_reserve or self.source.kind != AMONG_CARDS:
            return self.source.with_reserve
        return amended(game, frame.source, deeds.DRAWING_ON_RESERVE, 0, frame) > 0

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
        if source.kind == terms.THE_LIFE:
            return life_at_stake(game, player, player.life.cores, frame)
        if source.targets is None:
            return self._pool_supply(game, frame, player)
        supply = self._eligible(player.reserve) if self.taps_reserve(game, frame) else i64(0)
        if source.with_trash:
            supply += self._eligible(player.spent)
        for piece in source.targets.pieces.scope(game, frame):
            if source.targets.offers(game, frame, self, deeds.TAKE_CORES, piece):
                loose = self.loose_on(game, frame, piece)
                supply = supply + loose if source.kind == AMONG_CARDS else max(supply, loose)
        return supply

    def _pool_supply(self, game: Game, frame: Frame, player: Player) -> i64:
        source, sink = self.source.kind, self.sink.kind
        for_life = sink == terms.THE_LIFE
        if source == terms.THE_RESERVE:
            barred = for_life and is_banned(game, player, deeds.GAINING_LIFE_FROM_RESERVE, frame)
            return i64(0) if barred else self._eligible(player.reserve)
        supply = self._eligible(player.spent)
        if source == terms.THE_VOID:
            supply = 0 if is_void_barred(game, player, for_life, frame) else _VOID_CORES
        if sink in (terms.THE_VOID, terms.THE_TRASH):
            return supply
        return amended_for(game, player, deeds.RECOVERING_CORES, supply, frame)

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
        chosen = place.targets.pick(game, frame, self, deed, taken)
        if game.listening & AIMINGS:
            return still_aimed_at(game, frame, self, [place.targets], deed, chosen)
        return chosen

    def perform(self, game: Game, frame: Frame, chosen: list[Piece]) -> i64:
        source, sink = self.source, self.sink
        amount = self.amount.value(game, frame)
        givers, receivers = NO_PIECES, chosen
        if source.kind == EACH_CARD:
            givers, receivers = chosen, self._pick(game, frame, sink, deeds.GIVE_CORES, chosen)
        haul = Haul(game, frame, self.which)
        haul.kept = amount if self.mode == ALL_BUT else i64(0)
        haul.places = not self.is_swap
        moved: i64 = 0
        if sink.kind == EACH_CARD and not receivers:
            givers = NO_PIECES
        elif source.kind == EACH_CARD:
            for piece in givers:
                loose = self.loose_on(game, frame, piece)
                count = self._count(game, frame, amount, piece.cores, loose)
                count = min(count + self._extra(game, frame, piece), loose) if count else count
                moved += self._deliver(haul, piece, piece.side, count, receivers)
        elif source.kind == AMONG_CARDS:
            givers = []
            moved = self._take_among(haul, amount, givers, receivers)
        else:
            moved = self._pour(haul, amount, receivers)
        haul.finish()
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
        return ask_amount(game, frame.side, frame, self, least, most)

    def _extra(self, game: Game, frame: Frame, giver: Piece) -> i64:
        """R11.18: what other effects add to the count. "All but 1" still leaves 1."""
        sink = self.sink.kind
        if sink > terms.THE_TRASH or self.mode == ALL_BUT or not giver.is_spirit():
            return 0
        deed: i64 = (
            deeds.DRAINING_TO_TRASH if sink == terms.THE_TRASH else deeds.DRAINING_TO_RESERVE
        )
        return amended_for(game, game.player(giver.side), deed, 0, frame)

    def _pour(self, haul: Haul, amount: i64, receivers: list[Piece]) -> i64:
        game, frame = haul.game, haul.cause
        player = self.source.owner(game, frame, frame.side)
        pool = game.pool(player, self.source.kind)
        moved: i64 = 0
        for index in range(max(len(receivers), 1)):
            supply = self.supply(game, frame)
            count = self._count(game, frame, amount, supply, supply)
            moved += self._deliver(haul, pool, player.side, count, receivers[index : index + 1])
        return moved

    def _take_among(self, haul: Haul, amount: i64, givers: list[Piece], to: list[Piece]) -> i64:
        game, frame, source = haul.game, haul.cause, self.source
        assert source.targets is not None
        player, chooser = source.owner(game, frame, frame.side), source.targets.side(game, frame)
        supply = self.supply(game, frame)
        left = self._count(game, frame, amount, supply, supply)
        moved: i64 = 0
        if source.with_trash:
            spent = self._eligible(player.spent)
            least, most = max(left - (supply - spent), i64(0)), min(left, spent)
            count = ask_amount(game, chooser, frame, self, least, most) if most > least else most
            moved = self._deliver(haul, player.spent, player.side, count, to)
            left -= count
        with_reserve = self.taps_reserve(game, frame)
        spared = self._spared(game, frame, source.targets) if left > 0 else NO_PIECES
        barred = to + spared if spared else to
        while left > 0:
            left -= 1
            from_reserve = with_reserve and self._eligible(player.reserve) > 0
            choice = Choice(chooser, deeds.TAKE_CORES, frame, self, from_reserve)
            piece = ask_piece(
                game, choice, [p for p in self.givers(game, frame) if not has(barred, p)]
            )
            if piece is not None:
                if not givers:
                    left += self._extra(game, frame, piece)
                if not has(givers, piece):
                    givers.append(piece)
                moved += self._deliver(haul, piece, piece.side, 1, to)
            elif from_reserve:
                moved += self._deliver(haul, player.reserve, player.side, 1, to)
        return moved

    def _spared(self, game: Game, frame: Frame, among: Targets) -> list[Piece]:
        """Every card that could give counts as a target (R11.17)."""
        if not game.listening & AIMINGS:
            return NO_PIECES
        givers = self.givers(game, frame)
        left = still_aimed_at(game, frame, self, [among], deeds.TAKE_CORES, givers)
        return [piece for piece in givers if not has(left, piece)]

    def _deliver(self, haul: Haul, pool: Pool, giver: i64, count: i64, to: list[Piece]) -> i64:
        game, frame, sink = haul.game, haul.cause, self.sink
        if to:
            return haul.carry(pool, to[0], count)
        owner = sink.owner(game, frame, giver)
        if sink.targets is None:
            return haul.carry(pool, game.pool(owner, sink.kind), count)
        choice = Choice(
            sink.targets.side(game, frame), deeds.GIVE_CORES, frame, self, sink.with_reserve
        )
        moved: i64 = 0
        for _ in range(count):
            others = [piece for piece in self.receivers(game, frame) if piece is not pool]
            piece = ask_piece(game, choice, others)
            if piece is not None or sink.with_reserve:
                moved += haul.carry(pool, owner.reserve if piece is None else piece, 1)
        return moved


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
