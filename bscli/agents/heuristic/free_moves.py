"""The heuristic's free moves in the main step: its burst, its braves and its abilities."""

from mypy_extensions import i64

from bscli.agents.heuristic.appraisal import field_worth
from bscli.agents.heuristic.lethal import coming_wave, gets_through, ready_blockers
from bscli.agents.heuristic.valuation import ability_worth
from bscli.agents.heuristic.weights import DECISIVE, Weights
from bscli.engine.model import Game, Piece, Player
from bscli.engine.model.card_rules import CANNOT_ATTACK
from bscli.engine.model.events import SUMMON_EFFECT
from bscli.engine.model.keywords import MAIN_EFFECTS, SUMMON_EFFECTS
from bscli.engine.model.kinds import BRAVE
from bscli.engine.model.move import Move, activation, joining
from bscli.engine.model.terms import MAIN
from bscli.engine.play.moves import can_set, can_use
from bscli.engine.rules.braves import accepts, can_carry, has_room


def host_appeal(taste: Weights, host: Piece) -> i64:
    idle = host.traits.rules & CANNOT_ATTACK or host.exhausted
    return field_worth(taste, host.traits) - (DECISIVE if idle else 0)


def burst_to_set(game: Game, player: Player) -> Piece | None:
    """The dearest, leaving out those that the opposing list can never set off."""
    best: Piece | None = None
    most: i64 = -1
    if player.burst is not None and _can_fire(game, player.burst):
        return None
    for piece in player.hand:
        if can_set(game, player, piece):
            score = piece.traits.cost + (100 if _can_fire(game, piece) else 0)
            if score > most and (player.burst is None or _can_fire(game, piece)):
                best, most = piece, score
    return best


def _can_fire(game: Game, piece: Piece) -> bool:
    burst = piece.blueprint.burst
    if burst is None or burst.events != SUMMON_EFFECT.bit:
        return True
    for blueprint in game.opponent(piece.side).library.blueprints:
        if blueprint.printed.keywords & SUMMON_EFFECTS:
            return True
    return False


def field_action(taste: Weights, game: Game, player: Player) -> Move | None:
    for piece in player.field:
        if piece.blueprint.kind == BRAVE:
            host = best_host(taste, game, player, piece)
            if host is not None and not _wins_apart(game):
                return joining(player, piece, host)
        if piece.traits.keywords & MAIN_EFFECTS:
            for ability in piece.traits.abilities:
                usable = ability.timing & MAIN != 0 and can_use(game, piece, ability)
                if usable and ability_worth(taste, game, piece, ability) > taste.unknown:
                    return activation(game.decider, piece, ability)
    return None


def best_host(taste: Weights, game: Game, player: Player, brave: Piece) -> Piece | None:
    best: Piece | None = None
    most: i64 = 0
    for host in player.field:
        free = can_carry(host) and has_room(game, host, brave)
        if free and host_appeal(taste, host) > most and accepts(game, host, brave):
            best, most = host, host_appeal(taste, host)
    return best


def _wins_apart(game: Game) -> bool:
    """Two spirits need two blockers, and a pair only one."""
    blockers = ready_blockers(game.defender)
    return blockers > 0 and gets_through(coming_wave(game), blockers) >= game.defender.life.cores
