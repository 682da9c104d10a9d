"""Combining, separating and swapping braves (R12)."""

from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.card_rules import CANNOT_COMBINE
from bscli.engine.model.deeds import HAVING_LONE_BRAVES
from bscli.engine.model.events import COMBINES
from bscli.engine.model.keywords import ANY_KEYWORD, VANILLA
from bscli.engine.model.kinds import SPIRIT
from bscli.engine.model.piece_lists import drop
from bscli.engine.model.terms import COMBINED, FIELD
from bscli.engine.rules.announce import announce_about
from bscli.engine.rules.continuous import update
from bscli.engine.rules.cores import cores_at_hand, move_cores, place_cores
from bscli.engine.rules.replacing import is_banned


def still_fits(game: Game, brave: Piece, host: Piece) -> bool:
    """The combine condition, judged without what the host's present brave adds (R12.5)."""
    test = brave.blueprint.host_test
    if test is None:
        return True
    frame = Frame(brave, None)
    if host.brave is None:
        return test.passes(game, frame, host)
    paired, alone = host.base, host.blueprint.traits_at(host.base.level, None)
    traits = host.traits
    if traits is paired:
        host.traits = alone
    else:
        host.traits = traits.copy()
        host.traits.cost -= paired.cost - alone.cost
        host.traits.symbols = alone.symbols
        host.traits.colors &= alone.colors | ~paired.colors
        host.traits.keywords &= alone.keywords | ~(paired.keywords & ANY_KEYWORD)
        host.traits.keywords |= alone.keywords & VANILLA
    fits = test.passes(game, frame, host)
    host.traits = traits
    return fits


def accepts(game: Game, host: Piece, brave: Piece) -> bool:
    """Whether the spirit could carry this brave, in place of any that it has."""
    return (
        host.blueprint.kind == SPIRIT
        and host.zone == FIELD
        and host.side == brave.side
        and not host.marked
        and not (host.traits.rules | brave.traits.rules) & CANNOT_COMBINE
        and still_fits(game, brave, host)
    )


def can_come_off(game: Game, brave: Piece) -> bool:
    """R12.9, R12.11."""
    player = game.player(brave.side)
    return (
        not brave.marked
        and cores_at_hand(player) >= brave.blueprint.upkeep
        and not is_banned(game, player, HAVING_LONE_BRAVES, None)
    )


def can_separate(game: Game, host: Piece) -> bool:
    """R12.9: where lone braves are barred it still can, at the price of the brave."""
    brave = host.brave
    if host.zone != FIELD or brave is None or brave.marked:
        return False
    player = game.player(host.side)
    return can_come_off(game, brave) or is_banned(game, player, HAVING_LONE_BRAVES, None)


def can_combine(game: Game, brave: Piece, host: Piece) -> bool:
    """R12.6 and R12.10: onto a free host, or in exchange for the brave that it has."""
    displaced = host.brave
    if brave.marked or displaced is brave or not accepts(game, host, brave):
        return False
    if displaced is None:
        return brave.zone == COMBINED or brave.is_lone_brave()
    old_host = game.player(brave.side).host_of(brave)
    if old_host is not None:
        return accepts(game, old_host, displaced)
    if is_banned(game, game.player(brave.side), HAVING_LONE_BRAVES, None):
        return False
    return brave.is_lone_brave() and brave.cores >= displaced.blueprint.upkeep


def combine(game: Game, brave: Piece, host: Piece, cause: Frame | None) -> None:
    player = game.player(brave.side)
    old_host = player.host_of(brave)
    displaced = host.brave
    if displaced is not None:
        displaced.exhausted = host.exhausted  # R12.8
    if old_host is not None:
        brave.exhausted = old_host.exhausted
        old_host.brave = None
        old_host.fit_level()
        if displaced is not None:
            attach(game, displaced, old_host)
    else:
        drop(player.field, brave)
        brave.zone = COMBINED
        if displaced is not None:
            _stand_alone(game, displaced)
        move_cores(game, brave, host if displaced is None else displaced, brave.cores)
    attach(game, brave, host)
    if game.battle.attacker is brave:
        game.battle.attacker = host
    elif game.battle.blocker is brave:
        game.battle.blocker = host
    update(game)
    announce_about(game, COMBINES, host, cause)


def attach(game: Game, brave: Piece, host: Piece) -> None:
    brave.zone = COMBINED
    brave.base = brave.traits = brave.blueprint.mounted
    host.brave = brave
    host.fitted = None
    host.exhausted = host.exhausted or brave.exhausted
    host.fit_level()
    game.has_pairs = True
    game.witness.combined(game, brave, host)


def come_off(game: Game, brave: Piece, host: Piece) -> None:
    brave.exhausted = host.exhausted
    place_cores(game, game.player(brave.side), brave)
    _stand_alone(game, brave)


def _stand_alone(game: Game, brave: Piece) -> None:
    game.witness.card_moved(game, brave, FIELD)
    brave.zone = FIELD
    brave.fit_level()
    game.player(brave.side).field.append(brave)
