"""What must be true of every game between moves. Tests check it; ordinary runs do not."""

from collections import Counter

from bscli.engine.continuous import update
from bscli.engine.pieces import Piece
from bscli.engine.state import STARTING_LIFE, STARTING_RESERVE, Game, Player
from bscli.engine.terms import (
    BANISHED,
    BRAVE,
    BURST_AREA,
    COMBINED,
    FIELD,
    HAND,
    MAGIC,
    SOUL_CORE,
    SPIRIT,
    TRASH,
)


class BrokenInvariantError(Exception):
    """The engine has reached a state that the rules do not allow."""


def check(game: Game) -> None:
    """A finished game may have stopped in mid-effect, so less is asked of it."""
    cores = game.void.cores
    for player in game.players:
        pools = [player.life, player.reserve, player.spent, *player.field, *player.aside]
        _require(all(pool.cores >= 0 for pool in pools), "a core count is negative")
        souls = [pool for pool in pools if pool.soul]
        _require(len(souls) == bool(game.switches & SOUL_CORE), "a soul core was lost or made")
        _require(all(pool.cores and pool.admits_soul for pool in souls), "a soul core is astray")
        cores += sum(pool.cores for pool in pools)
        _check_cards(player)
        if not game.ending:
            _check_field(player)
    _require(cores == 2 * (STARTING_LIFE + STARTING_RESERVE), "cores changed outside the void")
    if not game.ending:
        _require(not game.waiting and not game.dying, "a trigger is still waiting")
        before = _derived(game)
        update(game)
        _require(before == _derived(game), "continuous effects are out of date")


def _check_cards(player: Player) -> None:
    braves = [host.brave for host in player.field if host.brave is not None]
    zones: list[tuple[int, list[Piece]]] = [
        (HAND, player.hand),
        (FIELD, player.field),
        (TRASH, player.trash),
        (BANISHED, player.banished),
        (COMBINED, braves),
        (BURST_AREA, [] if player.burst is None else [player.burst]),
    ]
    cards = Counter(player.deck) + Counter(piece.blueprint for piece in player.aside)
    for zone, pieces in zones:
        for piece in pieces:
            _require(piece.zone == zone and piece.side == player.side, "a card is misplaced")
            _require(zone == FIELD or not piece.cores, "a card off the field holds cores")
            cards[piece.blueprint] += 1
    _require(cards == Counter(player.library.slots), "cards were lost or made")


def _check_field(player: Player) -> None:
    _require(not player.aside, "a card is still revealed or in use")
    _require(player.life.cores > 0, "a player at 0 life plays on")
    for piece in player.field:
        blueprint, brave = piece.blueprint, piece.brave
        _require(blueprint.kind != MAGIC, "a magic card is on the field")
        _require(not piece.marked, "a destroyed card is still on the field")
        _require(piece.base.level > 0, "a spirit is under its level 1 number")
        _require(piece.base.level == piece.level_with(piece.cores), "a level is wrong")
        if brave is not None:
            _require(blueprint.kind == SPIRIT and brave.blueprint.kind == BRAVE, "a bad pair")


def _derived(game: Game) -> list[tuple[int, ...]]:
    pieces = game.a.field + game.b.field + game.a.hand + game.b.hand
    return [
        (
            t.level,
            t.bp,
            t.cost,
            t.flags,
            t.marks,
            t.symbols,
            t.toll,
            t.armor,
            len(t.abilities),
            len(t.clauses),
        )
        for t in (piece.traits for piece in pieces)
    ]


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BrokenInvariantError(otherwise)
