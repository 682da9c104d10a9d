"""The heuristic's choice of cards to play in a main step, and their order."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.agents.funding import easy_relief, magic_price, spare_cores
from bscli.agents.heuristic.appraisal import field_worth
from bscli.agents.heuristic.forecast import does_more_than_boost
from bscli.agents.heuristic.lethal import winning_summon, wins_past_one_blocker
from bscli.agents.heuristic.plays import Play, Race, summoning, supply_of, using
from bscli.agents.heuristic.tolls import winning_tolls
from bscli.agents.heuristic.weights import DECISIVE, Weights
from bscli.engine.model import Game, Piece, Player
from bscli.engine.model.keywords import FLASH_EFFECTS, MAIN_EFFECTS
from bscli.engine.model.kinds import MAGIC
from bscli.engine.model.terms import UNLIMITED
from bscli.engine.rules.costs import due_with, ex_symbols_for, matched, symbols_on
from bscli.engine.rules.summon_terms import ORDINARY

_MOST_OPTIONS: Final = 8  # every subset is weighed
_MOST_SYMBOLS: Final = 3
_BIG: Final = 5  # a cost


def plan(taste: Weights, game: Game, burst: Piece | None) -> Play | None:
    """The plays to make now, in order. `burst` is kept back, to be set."""
    if not game.decider.at_hand():
        return None
    race = Race(game)
    if -_MOST_SYMBOLS <= race.opening < 0 and not game.past_attack:
        winner = winning_summon(game)
        if winner is not None:
            return Play(winner, None, DECISIVE)
    planner = _Planner(taste, game.decider, winning_tolls(game, race.opening))
    for piece in game.decider.at_hand():
        if piece is not burst and planner.count < _MOST_OPTIONS:
            planner.consider(game, piece, race)
    return planner.best_plays(game.decider, race)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Planner:
    """Gathers the plays on offer, then finds the best set, as a bit for each place in the chain."""

    def __init__(self, taste: Weights, player: Player, kept: i64) -> None:
        self.taste = taste
        self.spare: i64 = spare_cores(player) - kept
        self.symbols: i64 = symbols_on(player.field)
        self.first: Play | None = None
        self.count: i64 = 0
        self.flash_cost: i64 = UNLIMITED
        self.flash_saves = False  # the Flash that `flash_cost` pays for could save the game
        self.flash_worth: i64 = taste.flash_ready
        self.appetite: i64 = 2  # cores that levels could use; newcomers have levels too
        self.sacrifice: i64 = UNLIMITED  # the worth of the spirit that would be missed least
        self.best: i64 = -1
        self.chosen: i64 = 0

    def consider(self, game: Game, piece: Piece, race: Race) -> None:
        player = game.decider
        is_magic = piece.blueprint.kind == MAGIC
        ex_symbols = ex_symbols_for(player, piece)
        owed = due_with(player, piece, ex_symbols, self.symbols)
        if piece.blueprint.soul_magic:
            owed = magic_price(game, player, piece)
        relief = i64(0) if is_magic else easy_relief(game, piece, ORDINARY, owed)
        owed -= relief
        # The last core of a spirit is worth paying only for a big one, or to clear the way.
        reach = self.spare
        if is_magic and owed == reach + 1 and race.opening == -1:
            reach += 1 if wins_past_one_blocker(game, owed) else 0
        elif not is_magic and piece.traits.cost >= _BIG:
            reach = min(reach + 1, player.loose_cores())
        if owed > reach:
            return
        if is_magic and piece.traits.keywords & FLASH_EFFECTS and game.turn > 1:
            self._note_flash(owed, race.peril >= 0 and does_more_than_boost(piece))
        usable = piece.traits.keywords & (MAIN_EFFECTS | FLASH_EFFECTS)
        play = using(self.taste, game, piece, owed) if usable else None
        if play is None and not is_magic:
            play = summoning(self.taste, game, piece, reach - owed, race)
            if play is not None:
                play.cost -= relief
        if play is not None:
            play.own_symbols += ex_symbols
            self.first = _inserted(self.first, play)
            self.count += 1

    def _note_flash(self, owed: i64, saves: bool) -> None:
        if saves == self.flash_saves:
            self.flash_cost = min(self.flash_cost, owed)
        elif saves:
            self.flash_cost, self.flash_saves = owed, True

    def best_plays(self, player: Player, race: Race) -> Play | None:
        if self.first is None:
            return None
        taste = self.taste
        if self.flash_saves:
            # Past 0, one more blocker would not do instead.
            self.flash_worth = taste.flash_needed + (taste.spirit_body if race.peril else i64(0))
        gems: i64 = 0
        cheapest: i64 = UNLIMITED
        for piece in player.field:
            blueprint = piece.blueprint
            gems += supply_of(piece.traits)
            self.appetite += blueprint.top_cores - blueprint.upkeep
            if blueprint.upkeep and piece.brave is None and not piece.floor:
                cheapest = min(cheapest, field_worth(taste, piece.traits))
        self.sacrifice = cheapest * taste.sacrifice_percent // 100
        self._weigh(self.first, 1, 0, self.spare, gems, 0)
        return _due_now(self.first, self.chosen)

    def _weigh(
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
                self._weigh(play.next, bit << 1, taken | bit, left, gems + play.symbols, more)
            elif left == -1 and not taken:
                self._weigh(None, 0, taken | bit, 0, 0, worth + play.worth - self.sacrifice)
            play = play.next
            bit <<= 1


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
