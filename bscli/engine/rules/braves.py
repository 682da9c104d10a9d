"""Combining, separating and swapping braves (R12)."""

from bscli.engine.model import Choice, Frame, Game, Piece, card_rules
from bscli.engine.model.deeds import HAVING_LONE_BRAVES, SEPARATE
from bscli.engine.model.events import COMBINES, GAINS_CORES
from bscli.engine.model.frame import rule_frame
from bscli.engine.model.keywords import ANY_KEYWORD, VANILLA
from bscli.engine.model.kinds import SPIRIT
from bscli.engine.model.piece_lists import NO_PIECES, drop
from bscli.engine.model.terms import BY_CORE_MOVE, COMBINED, FIELD
from bscli.engine.rules.announce import announce_about
from bscli.engine.rules.asking import ask_piece
from bscli.engine.rules.continuous import update
from bscli.engine.rules.cores import cores_at_hand, move_cores, place_cores
from bscli.engine.rules.level_costs import expect_level_costs, upkeep_of
from bscli.engine.rules.replacing import is_banned, is_guarded


def still_fits(game: Game, brave: Piece, host: Piece) -> bool:
    """The combine condition, judged without what the host's present brave adds (R12.5)."""
    test = brave.blueprint.host_test
    if test is None or host.traits.rules & card_rules.IGNORES_COMBINE_CONDITIONS:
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


def can_carry(host: Piece) -> bool:
    return host.blueprint.kind == SPIRIT or host.traits.rules & card_rules.CARRIES_A_BRAVE != 0


def accepts(game: Game, host: Piece, brave: Piece) -> bool:
    """Whether the spirit could carry this brave, in place of any that it has."""
    return (
        can_carry(host)
        and host.zone == FIELD
        and host.side == brave.side
        and host is not brave
        and brave.brave is None
        and not host.marked
        and not (host.traits.rules | brave.traits.rules) & card_rules.CANNOT_COMBINE
        and still_fits(game, brave, host)
    )


def has_room(game: Game, host: Piece, brave: Piece) -> bool:
    return host.brave is None or (host.second_brave is None and fits_second(game, host, brave))


def fits_second(game: Game, host: Piece, brave: Piece) -> bool:
    """R12.16."""
    if host.traits.rules & card_rules.CARRIES_TWO:
        for clause in host.traits.clauses:
            if clause.carries_second(game, host, brave):
                return True
    return False


def can_come_off(game: Game, brave: Piece) -> bool:
    """R12.9, R12.11."""
    player = game.player(brave.side)
    return (
        not brave.marked
        and cores_at_hand(player) >= upkeep_of(game, brave)
        and not is_banned(game, player, HAVING_LONE_BRAVES, None)
    )


def can_separate(game: Game, brave: Piece) -> bool:
    """R12.9: where lone braves are barred it still can, and is lost."""
    barred = is_banned(game, game.player(brave.side), HAVING_LONE_BRAVES, None)
    return brave.zone == COMBINED and not brave.marked and (barred or can_come_off(game, brave))


def separable(game: Game, host: Piece) -> list[Piece]:
    """The braves that its owner could take off in the main step."""
    if host.zone != FIELD or is_guarded(game, host, SEPARATE, None):
        return NO_PIECES
    return [brave for brave in host.braves() if can_separate(game, brave)]


def can_combine(game: Game, brave: Piece, host: Piece) -> bool:
    """R12.6 and R12.10: onto a host with room, or in exchange for a brave that it has."""
    if brave.marked or not accepts(game, host, brave):
        return False
    old_host = game.player(brave.side).host_of(brave)
    if old_host is None:
        if not brave.is_lone_brave():
            return False
    elif old_host is host or is_guarded(game, old_host, SEPARATE, None):
        return False
    return has_room(game, host, brave) or len(_displaceable(game, brave, host)) > 0


def _displaceable(game: Game, brave: Piece, host: Piece) -> list[Piece]:
    if is_guarded(game, host, SEPARATE, None):
        return NO_PIECES
    player = game.player(brave.side)
    old_host = player.host_of(brave)
    rivals = [rival for rival in host.braves() if _can_succeed(game, brave, rival, host)]
    if old_host is not None:
        return [rival for rival in rivals if _can_succeed(game, rival, brave, old_host)]
    if is_banned(game, player, HAVING_LONE_BRAVES, None):
        return NO_PIECES
    return [rival for rival in rivals if brave.cores >= upkeep_of(game, rival)]


def _can_succeed(game: Game, brave: Piece, leaver: Piece, host: Piece) -> bool:
    return accepts(game, host, brave) and (leaver is host.brave or fits_second(game, host, brave))


def pick_brave(game: Game, host: Piece, braves: list[Piece]) -> Piece:
    """The one that its owner takes off."""
    brave = ask_piece(game, Choice(host.side, SEPARATE, Frame(host, None), None, False), braves)
    assert brave is not None
    return brave


def combine(game: Game, brave: Piece, host: Piece, cause: Frame | None) -> None:
    player = game.player(brave.side)
    old_host = player.host_of(brave)
    cores_before = host.cores
    displaced: Piece | None = None
    if not has_room(game, host, brave):
        displaced = pick_brave(game, host, _displaceable(game, brave, host))
        displaced.exhausted = host.exhausted  # R12.8
    if old_host is not None:
        brave.exhausted = old_host.exhausted
        if displaced is None:
            old_host.take_off(brave)
        else:
            attach(game, displaced, old_host, brave)
    else:
        drop(player.field, brave)
        brave.zone = COMBINED
        if displaced is not None:
            _stand_alone(game, displaced)
        move_cores(game, brave, host if displaced is None else displaced, brave.cores)
    attach(game, brave, host, displaced)
    game.battle.hand_over(brave, host)
    update(game)
    announce_about(game, COMBINES, host, cause)
    if host.cores > cores_before and game.listening & GAINS_CORES.bit:
        announce_about(game, GAINS_CORES, host, cause or rule_frame(host, BY_CORE_MOVE, 0))


def attach(game: Game, brave: Piece, host: Piece, in_place_of: Piece | None = None) -> None:
    brave.zone = COMBINED
    brave.base = brave.traits = brave.blueprint.mounted
    if host.brave is in_place_of:
        host.brave = brave
    else:
        host.second_brave = brave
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
    expect_level_costs(game, brave)
    brave.fit_level()
    game.player(brave.side).field.append(brave)
