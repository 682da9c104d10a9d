"""The heuristic's main step: what to play and in what order, then braves, burst and levels."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.agents.appraisal import field_worth, hand_worth, level_worth
from bscli.agents.funding import spare_cores
from bscli.agents.valuation import ability_worth
from bscli.agents.weights import WIN, Weights
from bscli.engine.braves import accepts
from bscli.engine.costs import due, matched
from bscli.engine.events import SUMMON_EFFECT
from bscli.engine.flags import (
    CANNOT_ATTACK,
    FLASH_EFFECTS,
    HIGH_SPEED,
    MAIN_EFFECTS,
    SUMMON_EFFECTS,
)
from bscli.engine.moves import (
    PLAY,
    SET,
    Move,
    activation,
    arrangement,
    can_play,
    can_set,
    can_use,
    joining,
)
from bscli.engine.parts.changes import TOLL, Adjust
from bscli.engine.parts.statics import Alter
from bscli.engine.pieces import Piece
from bscli.engine.state import Game, Player
from bscli.engine.terms import BRAVE, COLOR_COUNT, LANE, MAGIC, MAIN, RULE_LAYER, SPIRIT, UNLIMITED
from bscli.engine.traits import Traits

_MOST_OPTIONS: Final = 8  # every subset is weighed


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Option:
    """A card that is worth playing, as far as planning needs to know it."""

    def __init__(self, piece: Piece, move: Move, worth: i64) -> None:
        blueprint = piece.blueprint
        self.piece = piece
        self.move = move
        self.worth = worth
        self.symbols: i64 = (
            i64(0) if blueprint.kind == MAGIC else _supply(blueprint.levels[1].traits)
        )
        # Cheap gems first, to reduce what follows. Braves wait for hosts; magic gives no gem.
        late = 2 if blueprint.kind == MAGIC else 1 if blueprint.kind == BRAVE else 0
        self.rank: i64 = late * 1000 + piece.traits.cost


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Plan:
    """Finds the best set of plays, and keeps the first of them."""

    def __init__(
        self, taste: Weights, options: list[_Option], appetite: i64, flash_cost: i64
    ) -> None:
        self.taste = taste
        self.options = options
        self.appetite = appetite  # cores that levels could use
        self.flash_cost = flash_cost
        self.best: i64 = -1
        self.first: _Option | None = None

    def search(
        self, start: i64, cores: i64, symbols: i64, worth: i64, first: _Option | None
    ) -> None:
        taste = self.taste
        total = worth + taste.level_core * min(cores, self.appetite)
        total += taste.flash_ready if cores >= self.flash_cost else 0
        if total > self.best:
            self.best, self.first = total, first
        for index in range(start, i64(len(self.options))):
            option = self.options[index]
            traits = option.piece.traits
            owed = (
                max(traits.cost - matched(traits.marks, symbols + traits.supply), i64(0))
                + traits.surcharge
            )
            left = cores - owed - option.piece.blueprint.upkeep
            if left >= 0:
                opener = option if first is None else first
                self.search(index + 1, left, symbols + option.symbols, worth + option.worth, opener)


def next_action(taste: Weights, game: Game) -> Move | None:
    """Anything but the last sharing out of cores."""
    player = game.decider
    burst = _burst_to_set(game, player)
    move = _best_play(taste, game, player, burst)
    if move is None and burst is not None:
        move = Move(SET, burst)
    return _field_action(taste, game, player) if move is None else move


def host_appeal(taste: Weights, host: Piece) -> i64:
    idle = host.traits.flags & CANNOT_ATTACK or host.exhausted
    return field_worth(taste, host.traits) - (WIN if idle else 0)


def levelling(taste: Weights, game: Game) -> Move | None:
    """Deals the spare cores afresh, each time to the level that gains most for each core."""
    player = game.decider
    field = player.field
    cores: list[int] = [piece.cores - piece.spare_cores() for piece in field]
    left = spare_cores(player) - _kept_in_reserve(game, player)
    while left > 0:
        best: i64 = -1
        most: i64 = 0
        step: i64 = 0
        for index, piece in enumerate(field):
            if piece.traits.level > piece.base.level:
                continue  # an effect gives it a higher level for nothing
            held: i64 = cores[index]
            blueprint = piece.blueprint
            now = blueprint.level_with(held)
            for level in range(now + 1, i64(len(blueprint.levels))):
                extra = blueprint.levels[level].cores - held
                if extra > left:
                    break
                gain = level_worth(taste, blueprint.traits_at(level, piece.brave))
                gain -= level_worth(taste, blueprint.traits_at(now, piece.brave))
                # BP tells most on the spirits that are biggest already.
                rate = (100 * gain + 10 * piece.traits.cost + 1) // extra
                if rate > most:
                    best, most, step = index, rate, extra
        if best < 0:
            break
        cores[best] += step
        left -= step
    for index, piece in enumerate(field):
        if cores[index] != piece.cores:
            return arrangement(cores)
    return None


def _supply(traits: Traits) -> i64:
    """A symbol of two colours is counted for both here. The engine's count decides."""
    symbols = traits.symbols
    if traits.symbol_colors:
        for color in range(i64(COLOR_COUNT)):
            symbols += ((traits.symbol_colors >> color) & 1) << (color * LANE)
    return symbols


def _best_play(taste: Weights, game: Game, player: Player, burst: Piece | None) -> Move | None:
    spare = spare_cores(player)
    options: list[_Option] = []
    flash_cost: i64 = UNLIMITED
    for piece in player.hand:
        owed = due(player, piece, False)
        if piece is burst or owed > spare:
            continue
        if piece.traits.flags & FLASH_EFFECTS and piece.blueprint.kind == MAGIC:
            flash_cost = min(flash_cost, owed)
        if owed + piece.blueprint.upkeep <= spare:
            option = _option(taste, game, piece)
            if option is not None:
                _insert(options, option)
    if not options:
        return None
    symbols: i64 = 0
    appetite: i64 = 2  # newcomers have levels too
    for piece in player.field:
        symbols += _supply(piece.traits)
        appetite += piece.blueprint.levels[-1].cores - piece.blueprint.upkeep
    plan = _Plan(
        taste, options[:_MOST_OPTIONS], appetite, flash_cost if game.turn > 1 else i64(UNLIMITED)
    )
    plan.search(0, spare, symbols, 0, None)
    return None if plan.first is None else plan.first.move


def _insert(options: list[_Option], option: _Option) -> None:
    place = len(options)
    while place and options[place - 1].rank > option.rank:
        place -= 1
    options.insert(place, option)


def _option(taste: Weights, game: Game, piece: Piece) -> _Option | None:
    blueprint = piece.blueprint
    best: _Option | None = None
    for ability in piece.traits.abilities:
        if ability.timing and can_use(game, piece, ability):
            worth = ability_worth(taste, game, piece, ability)
            if blueprint.kind == MAGIC:
                # A card with a Main effect alone has nothing to wait for.
                worth -= hand_worth(taste, piece) // (4 if ability.timing == MAIN else 1)
            if worth > (i64(0) if best is None else best.worth):
                best = _Option(piece, activation(piece, ability), worth)
    if best is not None or not can_play(game, piece):
        return best
    traits = blueprint.levels[1].traits
    worth = field_worth(taste, traits) - taste.card // 2
    if traits.flags & SUMMON_EFFECTS:
        for ability in traits.abilities:
            if ability.markers & SUMMON_EFFECTS:
                worth += ability_worth(taste, game, piece, ability)
    if blueprint.tribute_test is not None:
        worth -= taste.spirit_body * 2
    return _Option(piece, Move(PLAY, piece), worth) if worth > 0 else None


def _burst_to_set(game: Game, player: Player) -> Piece | None:
    """The dearest, leaving out those that the opposing list can never set off."""
    best: Piece | None = None
    most: i64 = -1
    if player.burst is not None and _can_fire(game, player.burst):
        return None
    for piece in player.hand:
        if can_set(player, piece):
            score = piece.traits.cost + (100 if _can_fire(game, piece) else 0)
            if score > most and (player.burst is None or _can_fire(game, piece)):
                best, most = piece, score
    return best


def _can_fire(game: Game, piece: Piece) -> bool:
    burst = piece.blueprint.burst
    if burst is None or burst.events != SUMMON_EFFECT:
        return True
    for blueprint in game.opponent(piece.side).library.blueprints:
        if blueprint.printed.flags & SUMMON_EFFECTS:
            return True
    return False


def _field_action(taste: Weights, game: Game, player: Player) -> Move | None:
    for piece in player.field:
        if piece.blueprint.kind == BRAVE:
            host = _best_host(taste, game, player, piece)
            if host is not None:
                return joining(piece, host)
        if piece.traits.flags & MAIN_EFFECTS:
            for ability in piece.traits.abilities:
                usable = ability.timing & MAIN != 0 and can_use(game, piece, ability)
                if usable and ability_worth(taste, game, piece, ability) > taste.unknown:
                    return activation(piece, ability)
    return None


def _best_host(taste: Weights, game: Game, player: Player, brave: Piece) -> Piece | None:
    best: Piece | None = None
    most: i64 = 0
    for host in player.field:
        free = host.brave is None and host.blueprint.kind == SPIRIT
        if free and host_appeal(taste, host) > most and accepts(game, host, brave):
            best, most = host, host_appeal(taste, host)
    return best


def _kept_in_reserve(game: Game, player: Player) -> i64:
    """High Speed and tolls are paid from the reserve alone."""
    kept: i64 = 0
    for piece in player.hand:
        if piece.traits.flags & HIGH_SPEED:
            kept = due(player, piece, False) + piece.blueprint.upkeep
            break
    for piece in game.defender.field:
        if piece.traits.layers & RULE_LAYER and _levies_toll(piece):
            kept += min(i64(len(player.field)), i64(2))
    return kept if kept <= spare_cores(player) else i64(0)


def _levies_toll(piece: Piece) -> bool:
    for ability in piece.traits.abilities:
        static = ability.static
        if isinstance(static, Alter):
            for change in static.changes:
                if isinstance(change, Adjust) and change.which == TOLL:
                    return True
    return False
