"""What must be true of every game between moves. Tests check it; ordinary runs do not."""

from mypy_extensions import i64

from bscli.engine.model import Game, Piece, Player, Pool, terms
from bscli.engine.model.blueprint import Blueprint
from bscli.engine.model.kinds import BRAVE, MAGIC
from bscli.engine.model.player import STARTING_LIFE, STARTING_RESERVE
from bscli.engine.model.rng import mix
from bscli.engine.play.turn import apply
from bscli.engine.rules.braves import can_carry
from bscli.engine.rules.continuous import update


class BrokenInvariantError(Exception):
    """The engine has reached a state that the rules do not allow."""


def play_checked(game: Game) -> None:
    while not game.ending:
        apply(game, game.decider.agent.choose_move(game))
        check(game)


def check(game: Game) -> None:
    """A finished game may have stopped in mid-effect, so less is asked of it."""
    cores = game.void.cores
    for player in game.players:
        cores += _checked_cores(game, player)
        _check_cards(player)
        if not game.ending:
            _check_field(player)
    _require(cores == 2 * (STARTING_LIFE + STARTING_RESERVE), "cores changed outside the void")
    if not game.ending:
        _require(not game.waiting and not game.dying, "a trigger is still waiting")
        before = _digest(game.a) ^ _digest(game.b) << 1
        update(game)
        after = _digest(game.a) ^ _digest(game.b) << 1
        _require(before == after, "continuous effects are out of date")


def _checked_cores(game: Game, player: Player) -> i64:
    pools: list[Pool] = [player.life, player.reserve, player.spent, *player.field, *player.aside]
    cores: i64 = 0
    souls: i64 = 0
    for pool in pools:
        _require(pool.cores >= 0, "a core count is negative")
        cores += pool.cores
        if pool.soul:
            _require(pool.cores > 0 and pool.admits_soul, "a soul core is astray")
            souls += 1
    _require(souls == game.switches & terms.SOUL_CORE, "a soul core was lost or made")
    return cores


def _check_cards(player: Player) -> None:
    """Each card adds its own large number, so that the sums agree only if the cards do."""
    total = _sum_of(player, player.hand, terms.HAND) + _sum_of(player, player.field, terms.FIELD)
    total += _sum_of(player, player.trash, terms.TRASH) + _sum_of(
        player, player.banished, terms.BANISHED
    )
    total += _sum_of(player, player.beside, terms.BESIDE)
    if player.burst is not None:
        total += _sum_of(player, [player.burst], terms.BURST_AREA)
    for host in player.field:
        total += _sum_of(player, host.braves(), terms.COMBINED)
    for piece in player.aside:
        total += _number_of(piece.blueprint)
    for blueprint in player.deck:
        total += _number_of(blueprint)
    for blueprint in player.library.slots:
        total -= _number_of(blueprint)
    _require(total == 0, "cards were lost or made")


def _sum_of(player: Player, pieces: list[Piece], zone: i64) -> i64:
    total: i64 = 0
    for piece in pieces:
        _require(piece.zone == zone and piece.side == player.side, "a card is misplaced")
        _require(zone == terms.FIELD or not piece.cores, "a card off the field holds cores")
        if piece.blueprint.is_token:
            _require(zone == terms.FIELD, "a token is off the field")
        else:
            total += _number_of(piece.blueprint)
    return total


def _number_of(blueprint: Blueprint) -> i64:
    return mix(blueprint.index + 1)


def _check_field(player: Player) -> None:
    _require(not player.aside, "a card is still revealed or in use")
    _require(player.life.cores > 0, "a player at 0 life plays on")
    for piece in player.field:
        blueprint = piece.blueprint
        _require(blueprint.kind != MAGIC, "a magic card is on the field")
        _require(not piece.marked, "a destroyed card is still on the field")
        _require(piece.base.level > 0, "a spirit is under its level 1 number")
        _require(piece.base.level == piece.level_with(piece.cores), "a level is wrong")
        _require(piece.second_brave is None or piece.brave is not None, "a second brave is alone")
        for brave in piece.braves():
            _require(can_carry(piece) and brave.blueprint.kind == BRAVE, "a bad pair")
            _require(brave.brave is None, "a combined brave carries another")


def _digest(player: Player) -> i64:
    """Of what continuous effects make of its cards."""
    digest: i64 = len(player.replacements)
    for piece in player.field + player.at_hand():
        traits = piece.traits
        digest = mix(digest + traits.bp) + traits.level + (traits.cost << 8) + (traits.toll << 16)
        digest = mix(digest) + (len(traits.abilities) << 8) + len(traits.clauses)
        digest = _fold(digest + len(traits.replacements), hash(traits.keywords + traits.armor))
        digest = _fold(_fold(_fold(digest, traits.rules), traits.marks), traits.symbols)
    return digest


def _fold(digest: i64, bits: i64) -> i64:
    return mix(mix(digest ^ bits) ^ (bits >> 32))


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BrokenInvariantError(otherwise)
