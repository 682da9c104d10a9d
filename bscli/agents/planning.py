"""The heuristic's choice of cards to play in a main step, and their order."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.agents.appraisal import field_worth, hand_worth
from bscli.agents.free_moves import best_host
from bscli.agents.funding import magic_price, spare_cores
from bscli.agents.lethal import (
    can_block_yet,
    coming_damage,
    coming_wave,
    gets_through,
    ready_blockers,
    threat_of,
    winning_summon,
)
from bscli.agents.valuation import ability_worth
from bscli.agents.weights import WIN, Weights
from bscli.engine.ability import Ability
from bscli.engine.costs import due, ex_symbols_for, matched
from bscli.engine.events import ARRIVES, DEPLOYED
from bscli.engine.flags import (
    CANNOT_BE_PLAYED,
    FLASH_EFFECTS,
    MAIN_EFFECTS,
    SUMMON_EFFECTS,
)
from bscli.engine.moves import (
    PLAY,
    Move,
    activation,
    can_play,
    can_use,
)
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.summons import ORDINARY, tributes
from bscli.engine.terms import (
    BRAVE,
    COLOR_COUNT,
    FLASH,
    LANE,
    MAGIC,
    MAIN,
    SECOND_MAIN_STEP,
    UNLIMITED,
)
from bscli.engine.traits import Traits

_MOST_OPTIONS: Final = 8  # every subset is weighed
# Cheap gems come first, to reduce what follows. Braves wait for hosts, and magic gives no gem.
_BRAVE_RANK: Final = 1000
_MAGIC_RANK: Final = 2000
_LATE_RANK: Final = 3000
_MOST_SYMBOLS: Final = 3
_BIG: Final = 5  # a cost
_USES: Final = MAIN_EFFECTS | FLASH_EFFECTS


@final
@mypyc_attr(acyclic=True)
class Play:
    """A card that is worth playing, as far as planning needs to know it. They form a chain."""

    def __init__(self, piece: Piece, ability: Ability | None, worth: i64) -> None:
        self.piece = piece
        self.ability = ability
        self.worth = worth
        self.cost: i64 = piece.traits.cost
        self.marks: i64 = piece.traits.marks
        self.own_symbols: i64 = piece.traits.supply  # which reduce this card alone
        self.extra: i64 = piece.traits.surcharge  # cores that nothing reduces
        self.symbols: i64 = 0
        self.rank: i64 = piece.traits.cost
        self.can_wait = False  # for the second main step
        self.next: Play | None = None

    def move(self) -> Move:
        ability = self.ability
        return Move(PLAY, self.piece) if ability is None else activation(self.piece, ability)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Search:
    """Finds the best set of plays, as a bit for each place in the chain."""

    def __init__(self, taste: Weights, game: Game, flash_cost: i64, flash_worth: i64) -> None:
        self.taste = taste
        self.flash_cost = flash_cost
        self.flash_worth = flash_worth
        self.symbols: i64 = 0
        self.appetite: i64 = 2  # cores that levels could use; newcomers have levels too
        self.sacrifice: i64 = UNLIMITED  # the worth of the spirit that would be missed least
        for piece in game.decider.field:
            blueprint = piece.blueprint
            self.symbols += _supply(piece.traits)
            self.appetite += blueprint.levels[-1].cores - blueprint.upkeep
            if blueprint.upkeep and piece.brave is None and not piece.floor:
                loss = field_worth(taste, piece.traits) * taste.sacrifice_percent // 100
                self.sacrifice = min(self.sacrifice, loss)
        self.best: i64 = -1
        self.chosen: i64 = 0

    def weigh(
        self, play: Play | None, bit: i64, taken: i64, cores: i64, gems: i64, worth: i64
    ) -> None:
        """With the plays `taken` made, then with each later one too."""
        total = worth + self.taste.level_core * min(cores, self.appetite)
        if cores >= self.flash_cost:
            total += self.flash_worth
        if total > self.best:
            self.best, self.chosen = total, taken
        while play is not None:
            owed = max(play.cost - matched(play.marks, gems + play.own_symbols), i64(0))
            left = cores - owed - play.extra
            if left >= 0:
                more = worth + play.worth
                self.weigh(play.next, bit << 1, taken | bit, left, gems + play.symbols, more)
            elif left == -1:
                self.weigh(None, 0, taken | bit, 0, 0, worth + play.worth - self.sacrifice)
            play = play.next
            bit <<= 1


def plan(taste: Weights, game: Game, burst: Piece | None) -> Play | None:
    """The plays to make now, in order. `burst` is kept back, to be set."""
    player = game.decider
    spare = spare_cores(player)
    first: Play | None = None
    count: i64 = 0
    flash_cost: i64 = UNLIMITED
    saves = False  # the Flash that `flash_cost` pays for could save the game
    peril = threat_of(game.defender) - ready_blockers(player) - player.life.cores
    opening = gets_through(coming_wave(game), ready_blockers(game.defender))
    opening -= game.defender.life.cores
    if -_MOST_SYMBOLS <= opening < 0 and not game.past_attack:
        winner = winning_summon(game)
        if winner is not None:
            return Play(winner, None, WIN)
    # One more attacker, or one more blocker, could decide the game.
    urgent = peril >= -1 or (opening >= -1 and not game.past_attack)
    for piece in player.hand:
        if piece is burst or count == _MOST_OPTIONS:
            continue
        is_magic = piece.blueprint.kind == MAGIC
        owed = magic_price(player, piece) if is_magic else due(player, piece, False)
        # The last core of a spirit is worth paying only for a big one, or to clear the way.
        dear = opening == -1 if is_magic else piece.traits.cost >= _BIG
        reach = spare + 1 if dear else spare
        if owed > reach:
            continue
        if is_magic and piece.traits.flags & FLASH_EFFECTS and game.turn > 1:
            if peril >= 0 and _does_more_than_boost(piece):
                flash_cost = min(flash_cost, owed) if saves else owed
                saves = True
            elif not saves:
                flash_cost = min(flash_cost, owed)
        play = _use(taste, game, piece, owed) if piece.traits.flags & _USES else None
        if play is None and not is_magic:
            play = _summon(taste, game, piece, reach - owed, urgent)
        if play is not None:
            play.own_symbols += ex_symbols_for(player, piece)
            first = _inserted(first, play)
            count += 1
    if first is None:
        return None
    flash_worth = taste.flash_needed if saves else taste.flash_ready
    if saves and peril > 0:
        flash_worth += taste.spirit_body  # one more blocker would not do instead
    search = _Search(taste, game, flash_cost, flash_worth)
    search.weigh(first, 1, 0, spare, search.symbols, 0)
    return _due_now(first, search.chosen)


def _does_more_than_boost(magic: Piece) -> bool:
    for ability in magic.traits.abilities:
        if ability.timing & FLASH and not ability.boost:
            return True
    return False


def _inserted(chain: Play | None, play: Play) -> Play:
    if chain is None or chain.rank > play.rank:
        play.next = chain
        return play
    chain.next = _inserted(chain.next, play)
    return chain


def _due_now(play: Play | None, chosen: i64) -> Play | None:
    """The chain of those chosen, less the last ones if they can wait for the second main step."""
    if play is None or not chosen:
        return None
    rest = _due_now(play.next, chosen >> 1)
    if not chosen & 1 or (rest is None and play.can_wait):
        return rest
    play.next = rest
    return play


def _use(taste: Weights, game: Game, piece: Piece, owed: i64) -> Play | None:
    """A magic card, or an ability that works from the hand."""
    is_magic = piece.blueprint.kind == MAGIC
    best: Ability | None = None
    most: i64 = 0
    for ability in piece.traits.abilities:
        if ability.timing & MAIN or (ability.timing != 0 and is_magic and not ability.boost):
            worth = ability_worth(taste, game, piece, ability)
            if is_magic:
                share = (
                    taste.main_magic_percent if ability.timing & MAIN else taste.early_flash_percent
                )
                worth -= hand_worth(taste, piece) * share // 100
            if worth > most and can_use(game, piece, ability):
                best, most = ability, worth
    if best is None:
        return None
    play = Play(piece, best, most)
    play.rank += _MAGIC_RANK
    if not is_magic or piece.blueprint.soul_magic:
        play.cost = play.marks = 0
        play.extra = owed if is_magic else i64(0)
    return play


def _summon(taste: Weights, game: Game, piece: Piece, cores_left: i64, urgent: bool) -> Play | None:
    player, blueprint = game.decider, piece.blueprint
    has_host = blueprint.kind == BRAVE and best_host(taste, game, player, piece) is not None
    upkeep = i64(0) if has_host else blueprint.upkeep
    if upkeep > cores_left or piece.traits.flags & CANNOT_BE_PLAYED:
        return None
    if (blueprint.kind == BRAVE or blueprint.tribute_test is not None) and not can_play(
        game, piece
    ):
        return None
    traits = blueprint.levels[1].traits
    play = Play(piece, None, field_worth(taste, traits) - taste.play_threshold)
    play.extra += upkeep
    play.symbols = _supply(traits)
    if traits.symbols:
        play.worth += taste.early_gem * (len(player.hand) - 1)
    if has_host:
        play.worth += taste.pair
        play.rank += _BRAVE_RANK
    elif blueprint.upkeep and urgent:
        play.worth += taste.urgent_body
    elif blueprint.upkeep and not traits.flags & SUMMON_EFFECTS:
        play.can_wait = _attack_comes_first(game) and _is_outclassed(game, traits.bp)
    if blueprint.tribute_test is not None:
        play.worth -= _least_tribute(taste, game, piece) * taste.tribute_percent // 100
    if traits.events & (ARRIVES | DEPLOYED):
        _add_arrival(taste, game, play, traits, urgent)
    return play if play.worth > 0 else None


def _add_arrival(taste: Weights, game: Game, play: Play, traits: Traits, urgent: bool) -> None:
    for ability in traits.abilities:
        if ability.about_itself and ability.events & (ARRIVES | DEPLOYED):
            worth = ability_worth(taste, game, play.piece, ability)
            play.worth += worth * taste.summon_effect_percent // 100
            if ability.wants_exhausted and not worth and _attack_comes_first(game):
                play.can_wait = not urgent
                play.rank += _LATE_RANK


def _least_tribute(taste: Weights, game: Game, piece: Piece) -> i64:
    victims = tributes(game, piece, ORDINARY, due(game.decider, piece, False))
    least: i64 = UNLIMITED
    for victim in victims:
        least = min(least, field_worth(taste, victim.traits))
    if not victims:
        return 0
    return least + taste.core if piece.blueprint.tribute_to_void else least


def _attack_comes_first(game: Game) -> bool:
    """Cores can give an attacker its levels, and then pay for a card in the second main step."""
    return game.switches & SECOND_MAIN_STEP != 0 and coming_damage(game) > 0


def _is_outclassed(game: Game, bp: i64) -> bool:
    for piece in game.defender.field:
        if can_block_yet(piece) and piece.bp() >= bp:
            return True
    return False


def _supply(traits: Traits) -> i64:
    """A symbol of two colours is counted for both here. The engine's count decides."""
    symbols = traits.symbols
    if traits.symbol_colors:
        for color in range(i64(COLOR_COUNT)):
            symbols += ((traits.symbol_colors >> color) & 1) << (color * LANE)
    return symbols
