"""The heuristic's judgement on what Standard adds: the mulligan, the soul core and Legacy."""

from mypy_extensions import i64

from bscli.agents.funding import spare_cores
from bscli.agents.heuristic.weights import Weights
from bscli.engine.model import Game, Piece, Player, Pool
from bscli.engine.model.kinds import MAGIC
from bscli.engine.model.player import STARTING_RESERVE
from bscli.engine.model.terms import SOUL_IN_RESERVE, SOUL_IN_TRASH, SOUL_PAID
from bscli.engine.rules.costs import due_without_legacy
from bscli.engine.rules.declaring import legacy_heeded
from bscli.engine.rules.level_costs import upkeep_of


def is_poor_hand(taste: Weights, player: Player) -> bool:
    """Whether it has too little to put on the field in the first two turns."""
    worth: i64 = 0
    for piece in player.hand:
        printed = piece.blueprint.printed
        if piece.blueprint.kind != MAGIC:
            if printed.cost + piece.blueprint.upkeep <= STARTING_RESERVE:
                worth += taste.opening_play
            elif printed.cost <= STARTING_RESERVE + 1:
                worth += taste.opening_follow_up
    return worth < taste.hand_to_keep


def soul_appeal(game: Game, pool: Pool) -> i64:
    """How well the soul core would lie there."""
    if isinstance(pool, Piece):
        # Many effects can take only plain cores, so any spirit is the safer for it.
        return 4 if pool.blueprint.soul_level else 2
    player = game.player(pool.side)
    if pool is player.spent:
        paying = _asks(player.aside, SOUL_PAID)
        return 6 if paying or (_asks(player.field, SOUL_IN_TRASH) and not game.past_attack) else 0
    if wants_soul_in_reserve(game, player):
        return 5
    return 3 if holds_soul_magic(player) else 1


def wants_soul_in_reserve(game: Game, player: Player) -> bool:
    """The cards that ask for it there do so in their own attack step."""
    if player is not game.active or game.past_attack:
        return False
    return _asks(player.field, SOUL_IN_RESERVE)


def _asks(pieces: list[Piece], question: i64) -> bool:
    for piece in pieces:
        if piece.blueprint.asks_of_soul & question:
            return True
    return False


def banishing_appeal(taste: Weights, game: Game, played: Piece, card: Piece) -> i64:
    """An EX symbol serves once, so it is kept when there are cores to spare and no reward."""
    player = game.player(played.side)
    left = spare_cores(player) - due_without_legacy(player, played) - upkeep_of(game, played)
    if left >= taste.cores_to_spare + len(player.hand) and not legacy_heeded(player, played):
        return 0
    return max(100 - card.traits.cost, i64(1))  # the dear ones are the ones to bring back


def holds_soul_magic(player: Player) -> bool:
    for piece in player.hand:
        if piece.blueprint.soul_magic:
            return True
    return False
