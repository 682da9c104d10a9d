"""The cores that this turn's attackers will have to pay, which no trait shows in a main step."""

from mypy_extensions import i64

from bscli.agents.funding import spare_cores
from bscli.agents.heuristic.hints import hints
from bscli.agents.heuristic.lethal import can_attack_yet
from bscli.engine.effects.statics import Alter
from bscli.engine.model import Ability, Frame, Game, Piece, Player
from bscli.engine.model.aspects import RULE_LAYER
from bscli.engine.model.terms import ATTACK_STEP


def tolls_ahead(game: Game) -> i64:
    """For an attack with every spirit that is ready."""
    if game.past_attack:
        return 0
    return _levied_by(game, game.defender) + _levied_by(game, game.active)


def winning_tolls(game: Game, opening: i64) -> i64:
    """The cores to keep for them, if they buy a lethal attack. `opening` is its surplus damage."""
    if opening < 0:
        return 0
    tolls, spare = tolls_ahead(game), spare_cores(game.active)
    return min(tolls, spare) if spare + opening >= tolls else i64(0)


def _levied_by(game: Game, player: Player) -> i64:
    moment = game.moment_of(ATTACK_STEP, player.side)
    total: i64 = 0
    for piece in player.field:
        if piece.traits.layers & RULE_LAYER:
            for ability in piece.traits.abilities:
                if hints(ability).toll and ability.period & moment:
                    owed = hints(ability).toll * _payers(game, piece, ability)
                    total = max(total, owed) if ability.unstacked else total + owed
    return total


def _payers(game: Game, source: Piece, ability: Ability) -> i64:
    frame, static = Frame(source, ability), ability.static
    assert isinstance(static, Alter)
    count: i64 = 0
    if ability.holds(game, frame):
        for piece in static.subjects(game, frame):
            if piece.side == game.active.side and can_attack_yet(piece) and frame.reaches(piece):
                count += 1
    return count
