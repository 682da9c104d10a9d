"""Effects that change how many cores a card's levels need (R8.14)."""

from mypy_extensions import i64

from bscli.engine.model import Frame, Game, Piece, Player
from bscli.engine.model.deeds import NEEDING_CORES
from bscli.engine.model.piece_lists import has
from bscli.engine.model.replacement import SourcedRule
from bscli.engine.model.terms import IN_USE
from bscli.engine.rules.continuous import update
from bscli.engine.rules.replacing import amended_about


def upkeep_of(game: Game, piece: Piece) -> i64:
    """The level 1 number of a card that is to arrive, or of a brave that is to stand alone."""
    if not game.has_level_costs or not piece.blueprint.levels:
        return piece.blueprint.upkeep
    standing = Piece(piece.blueprint, piece.side, IN_USE)
    standing.traits = piece.blueprint.levels[1].traits
    return _upkeep_now(game, standing)


def expect_level_costs(game: Game, arrival: Piece) -> None:
    if game.has_level_costs:
        arrival.level_shift = upkeep_of(game, arrival) - arrival.blueprint.upkeep


def fit_level_costs(game: Game) -> None:
    """One card at a time, since a card's new level can end such an effect or bring in Armor."""
    raised: list[Piece] = []
    while _refit_one(game, raised):
        update(game)


def _refit_one(game: Game, raised: list[Piece]) -> bool:
    """None that has been raised is lowered again, or some would never come to rest."""
    for piece in game.active.field + game.defender.field:
        change = _upkeep_now(game, piece) - piece.upkeep()
        if not change or piece.marked or (change < 0 and has(raised, piece)):
            continue
        player = game.player(piece.side)
        if piece is player.spared:
            continue  # it has to see the play out (R7.7)
        piece.level_shift += change
        piece.fit_level()
        if change > 0:
            raised.append(piece)
        if change > 0 and not piece.base.level:
            game.short_of_cores = True
            game.drained_by = _opposing_effect(player) or game.drained_by
        return True
    return False


def _upkeep_now(game: Game, piece: Piece) -> i64:
    return amended_about(game, piece, NEEDING_CORES, piece.blueprint.upkeep, None)


def _opposing_effect(player: Player) -> Frame | None:
    for rule in player.replacements:
        if rule.deed != NEEDING_CORES or not isinstance(rule, SourcedRule):
            continue
        if rule.frame.side != player.side:
            return rule.frame
    return None
