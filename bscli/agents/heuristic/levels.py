"""The heuristic's sharing out of cores, at the end of a main step."""

from typing import Final

from mypy_extensions import i64

from bscli.agents.funding import spare_cores
from bscli.agents.heuristic.appraisal import bp_worth, perks
from bscli.agents.heuristic.forecast import END_STEP_BIT
from bscli.agents.heuristic.lethal import coming_wave
from bscli.agents.heuristic.plays import Race
from bscli.agents.heuristic.standard import holds_soul_magic, wants_soul_in_reserve
from bscli.agents.heuristic.tolls import tolls_ahead, winning_tolls
from bscli.agents.heuristic.weights import Weights
from bscli.engine.model import Game, Piece, Player, Pool, Traits
from bscli.engine.model.events import ATTACKS
from bscli.engine.model.keywords import ATTACK_EFFECTS, BLOCK_EFFECTS, HIGH_SPEED
from bscli.engine.model.move import Move, arrangement
from bscli.engine.model.piece_lists import place_of
from bscli.engine.model.terms import ATTACK_STEP, MAIN_STEP, SECOND_MAIN_STEP, SOUL_CORE, UNLIMITED
from bscli.engine.rules.costs import due
from bscli.engine.rules.level_costs import upkeep_of

_MAIN_AND_ATTACK: Final[i64] = (1 << MAIN_STEP) | (1 << ATTACK_STEP)  # a period
_USUAL_TOLLS: Final = 2  # cores; keeping more, short of a win, gained nothing in self-play


def levelling(taste: Weights, game: Game, favourite: Piece | None) -> Move | None:
    """Deals the spare cores afresh, each time to the level that gains most for each core.

    A `favourite` is served first, with the soul core too.
    """
    player = game.decider
    field = player.field
    if not field or (_deals_again(game) and not coming_wave(game)):
        return None
    spare = spare_cores(player)
    reserved = spare > 0 and wants_soul_in_reserve(game, player)
    soul = None if reserved else _soul_holder(taste, game, player)
    if favourite is not None and player.soul_at_hand() is not None:
        soul = favourite
    if not spare and (soul is None or soul.soul):
        return None
    kept = _kept_in_reserve(game, player, spare)
    left = spare - kept
    cores: list[int] = [piece.cores - piece.spare_cores() for piece in field]
    if (
        soul is None
        and left > 0
        and (reserved or holds_soul_magic(player))
        and not player.spent.soul
    ):
        left, kept = left - 1, kept + 1
    if soul is not None and not soul.upkeep() and not soul.floor:
        if left > 0:
            cores[place_of(field, soul)] = 1
            left -= 1
        else:
            soul = None
    while left > 0:
        best: i64 = -1
        most: i64 = 0
        step: i64 = 0
        for index, piece in enumerate(field):
            if piece.traits.level > piece.base.level:
                continue  # an effect gives it a higher level for nothing
            held: i64 = cores[index]
            blueprint = piece.blueprint
            now = blueprint.level_with(held - piece.level_shift)
            now = max(now, blueprint.soul_level if piece is soul else i64(0))
            for level in range(now + 1, i64(len(blueprint.levels))):
                extra = piece.cores_for(level) - held
                if extra > left:
                    break
                rate = _level_gain(taste, game, piece, now, level) // extra
                rate += UNLIMITED if piece is favourite else 0
                if rate > most:
                    best, most, step = index, rate, extra
        if best < 0:
            break
        cores[best] += step
        left -= step
    goal: Pool | None = soul
    if soul is None and left + kept > 0 and player.soul_at_hand() is not None:
        goal = player.reserve
    changed = goal is not None and not goal.soul
    for index, piece in enumerate(field):
        changed = changed or cores[index] != piece.cores
    return arrangement(player, cores, goal) if changed else None


def _deals_again(game: Game) -> bool:
    """In this turn's second main step."""
    return game.switches & SECOND_MAIN_STEP != 0 and not game.past_attack


def _level_gain(taste: Weights, game: Game, piece: Piece, now: i64, level: i64) -> i64:
    """In hundredths of a point."""
    before = piece.traits_at(now)
    after = piece.traits_at(level)
    gain = bp_worth(taste, after.bp - before.bp)
    gain *= taste.idle_level_percent if piece.exhausted else i64(100)
    gained = perks(after) - perks(before)
    if gained > 0:
        gained -= _idle_abilities(game, after) - _idle_abilities(game, before)
    if after.events & ~before.events & ATTACKS.bit and not game.past_attack and not piece.exhausted:
        gain += 100 * taste.level_attack_effect
    return gain + 100 * taste.level_ability * gained + taste.level_of_dear * piece.traits.cost + 1


def _idle_abilities(game: Game, traits: Traits) -> i64:
    """Those that can do nothing before the cores are dealt again."""
    if not game.past_attack and not _deals_again(game):
        return 0
    count: i64 = 0
    for ability in traits.abilities:
        if game.past_attack:
            idle = ability.keywords & ATTACK_EFFECTS != 0 or not ability.period & ~_MAIN_AND_ATTACK
        else:
            later = ability.keywords & BLOCK_EFFECTS != 0 or ability.events & END_STEP_BIT != 0
            idle = later or not ability.period & _MAIN_AND_ATTACK
        count += 1 if idle else 0
    return count


def _soul_holder(taste: Weights, game: Game, player: Player) -> Piece | None:
    """The card that gains most by True Release or, failing that, the dearest spirit."""
    if not game.switches & SOUL_CORE or player.spent.soul:
        return None
    best: Piece | None = None
    most: i64 = 0
    for piece in player.field:
        blueprint = piece.blueprint
        gain = piece.traits.cost if blueprint.upkeep else i64(0)
        if blueprint.soul_level > 1:
            gain += _level_gain(taste, game, piece, 1, blueprint.soul_level)
        if gain > most:
            best, most = piece, gain
    if best is None or best.blueprint.soul_level > 1 or not holds_soul_magic(player):
        return best
    return None


def _kept_in_reserve(game: Game, player: Player, spare: i64) -> i64:
    """High Speed and tolls are paid from the reserve alone."""
    kept = min(tolls_ahead(game), spare)
    if kept > _USUAL_TOLLS and not winning_tolls(game, Race(game).opening):
        kept = _USUAL_TOLLS
    for piece in player.hand:
        if piece.traits.keywords & HIGH_SPEED:
            with_summon = kept + due(player, piece, False) + upkeep_of(game, piece)
            return with_summon if with_summon <= spare else kept
    return kept
