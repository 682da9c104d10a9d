"""Bringing a spirit, brave or nexus to the field (R7)."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Frame, Test
from bscli.engine.agent import Choice, IllegalChoiceError
from bscli.engine.announce import announce_about, announce_brave, silence
from bscli.engine.braves import accepts, attach
from bscli.engine.cores import gather, move_cores, place_cores, strip
from bscli.engine.costs import due, due_without_legacy
from bscli.engine.declaring import declare, note_play
from bscli.engine.events import COMBINES, DEPLOYED, SUMMONED, TRIBUTED
from bscli.engine.field import settle, settle_payment, turn
from bscli.engine.flags import (
    ARRIVES_EXHAUSTED,
    HAVING_LONE_BRAVES,
    LEGACY,
    NEEDS_NO_TRIBUTE,
    STANDS_IN_FOR_TRIBUTE,
    SUMMON_EFFECTS,
)
from bscli.engine.intents import GIVE_CORES, HOST, STAND_IN, TRIBUTE_WITH
from bscli.engine.pieces import Piece
from bscli.engine.state import Game, Player
from bscli.engine.terms import BRAVE, FIELD, GONE, IN_USE, NEXUS, UNLIMITED
from bscli.engine.zones import put_in, take_out


@final
class Terms:
    """How a summon departs from the ordinary one."""

    def __init__(self) -> None:
        self.free = False
        self.silently = False  # its summon effects do not fire
        self.no_tribute = False
        self.spirit_form = False
        self.onto: Test | None = None
        self.reserve_only = False  # High Speed (R14.7)
        self.from_spent = False  # Violent Swift (R14.8)


def _terms(reserve_only: bool, from_spent: bool) -> Terms:
    terms = Terms()
    terms.reserve_only = reserve_only
    terms.free = terms.from_spent = from_spent
    return terms


ORDINARY: Final = Terms()
AT_HIGH_SPEED: Final = _terms(True, False)
AT_VIOLENT_SWIFT: Final = _terms(False, True)


def can_summon(game: Game, piece: Piece, terms: Terms, cause: Frame | None) -> bool:
    """R7.7."""
    owed = due(game.player(piece.side), piece, terms.free)
    return _can_finish(game, piece, terms, owed, cause)


def _can_finish(game: Game, piece: Piece, terms: Terms, owed: i64, cause: Frame | None) -> bool:
    if _needs_tribute(piece, terms):
        return len(tributes(game, piece, terms, owed)) > 0
    if _can_stand_alone(game.player(piece.side), piece, terms, owed):
        return True
    return len(hosts(game, piece, terms, owed, cause)) > 0


def _most_payable(game: Game, piece: Piece, terms: Terms, cause: Frame | None) -> i64:
    if not piece.traits.flags & LEGACY:
        return UNLIMITED  # nothing hangs on it
    owed = due_without_legacy(game.player(piece.side), piece)
    while owed > 0 and not _can_finish(game, piece, terms, owed, cause):
        owed -= 1
    return owed


def hosts(game: Game, piece: Piece, terms: Terms, owed: i64, cause: Frame | None) -> list[Piece]:
    """The spirits that a brave could be summoned onto, and that would survive the payment."""
    if piece.blueprint.kind != BRAVE or terms.spirit_form:
        return NO_PIECES
    player = game.player(piece.side)
    funds = _funds(player, terms)
    return [
        host
        for host in player.field
        if host.brave is None
        and funds - (i64(0) if terms.reserve_only else host.loose_cores() - host.spare_cores())
        >= owed
        and accepts(game, host, piece)
        and (terms.onto is None or cause is None or terms.onto.passes(game, cause, host))
    ]


def tributes(game: Game, piece: Piece, terms: Terms, owed: i64) -> list[Piece]:
    """R14.19: it has to survive the payment, and its cores cannot become level cores."""
    player = game.player(piece.side)
    funds = _funds(player, terms)
    upkeep = piece.blueprint.upkeep
    found: list[Piece] = []
    for victim in player.field:
        if victim.is_spirit() and not victim.marked and _is_worthy(game, victim, piece):
            apart = terms.reserve_only or terms.from_spent
            outside = funds if apart else funds - victim.cores
            if (
                outside >= upkeep
                and outside + (i64(0) if apart else victim.spare_cores()) >= owed + upkeep
            ):
                found.append(victim)
    return found


def _is_worthy(game: Game, victim: Piece, newcomer: Piece) -> bool:
    test, traits = newcomer.blueprint.tribute_test, victim.traits
    assert test is not None
    bonus: i64 = 0
    for clause in traits.clauses:
        bonus += clause.tribute_bonus(game, victim, newcomer)
    if bonus:
        victim.traits = traits.copy()
        victim.traits.cost += bonus
    worthy = not victim.floor and test.passes(game, Frame(newcomer, None), victim)
    victim.traits = traits
    return worthy


def summon(game: Game, piece: Piece, terms: Terms, cause: Frame | None) -> Piece:
    """R7.1, for a card that `can_summon`. Returns what it has become on the field."""
    player = game.player(piece.side)
    blueprint = piece.blueprint
    owed = declare(game, piece, terms.free, _most_payable(game, piece, terms, cause))

    # No card is seen between payment and these choices, so they can come first and guide it.
    host = victim = None
    if _needs_tribute(piece, terms):
        choice = Choice(piece.side, TRIBUTE_WITH, Frame(piece, None), None, False)
        victim = game.ask(choice, tributes(game, piece, terms, owed))
    elif blueprint.kind == BRAVE:
        optional = _can_stand_alone(player, piece, terms, owed)
        choice = Choice(piece.side, HOST, Frame(piece, None), None, optional)
        host = game.ask(choice, hosts(game, piece, terms, owed, cause))

    arrival = Piece(blueprint, piece.side, IN_USE)
    arrival.exhausted = piece.traits.flags & ARRIVES_EXHAUSTED != 0
    note_play(game, arrival, piece.zone, cause)
    take_out(player, piece)
    piece.zone = GONE
    piece.successor = arrival
    put_in(player, arrival, IN_USE, False)

    player.spared = victim if host is None else host
    player.promised = blueprint.upkeep if host is None and not terms.from_spent else i64(0)
    if terms.reserve_only:
        move_cores(game, player.reserve, player.spent, owed)
    else:
        gather(game, player, owed, player.spent)
    if game.short_of_cores:
        settle_payment(game, player)
    player.spared = None
    if victim is not None:
        _tribute(game, victim, arrival)
    player.promised = 0

    take_out(player, arrival)
    if host is not None:
        attach(game, arrival, host)
    else:
        _give_level_cores(game, player, arrival, terms)
        game.witness.card_moved(game, arrival, FIELD)
        put_in(player, arrival, FIELD, False)
        arrival.fit_level()
    settle_payment(game, player)
    _announce_arrival(game, arrival, host, terms, cause)
    return arrival


def _announce_arrival(
    game: Game, arrival: Piece, host: Piece | None, terms: Terms, cause: Frame | None
) -> None:
    kind = arrival.blueprint.kind
    if kind == BRAVE:
        announce_brave(game, arrival, cause, terms.silently)
        if host is not None:
            announce_about(game, COMBINES, host, cause)
    else:
        announce_about(game, DEPLOYED if kind == NEXUS else SUMMONED, arrival, cause)
        if terms.silently:
            silence(game, arrival, SUMMON_EFFECTS)


def _needs_tribute(piece: Piece, terms: Terms) -> bool:
    if piece.blueprint.tribute_test is None or terms.no_tribute:
        return False
    return not piece.traits.flags & NEEDS_NO_TRIBUTE


def _funds(player: Player, terms: Terms) -> i64:
    if terms.from_spent:
        return player.spent.cores
    return player.reserve.cores if terms.reserve_only else player.loose_cores()


def _can_stand_alone(player: Player, piece: Piece, terms: Terms, owed: i64) -> bool:
    if terms.from_spent and owed > player.loose_cores():
        return False
    if piece.blueprint.kind == BRAVE and player.banned(HAVING_LONE_BRAVES, None):
        return False
    return terms.onto is None and _funds(player, terms) >= owed + _least_cores(piece, terms)


def _least_cores(piece: Piece, terms: Terms) -> i64:
    return piece.blueprint.swift_least if terms is AT_HIGH_SPEED else piece.blueprint.upkeep


def _tribute(game: Game, victim: Piece, arrival: Piece) -> None:
    player = game.player(victim.side)
    arrival.tribute = victim
    if victim.traits.flags & STANDS_IN_FOR_TRIBUTE and not victim.exhausted:
        choice = Choice(victim.side, STAND_IN, Frame(arrival, None), None, True)
        if game.ask(choice, [victim]) is not None:
            arrival.tribute = None
            turn(game, [victim], True, None)
            return
    announce_about(game, TRIBUTED, victim, None)
    sink = game.void if arrival.blueprint.tribute_to_void else player.spent
    strip(game, victim, sink)
    settle(game)


def _give_level_cores(game: Game, player: Player, arrival: Piece, terms: Terms) -> None:
    if not terms.reserve_only and not terms.from_spent:
        place_cores(game, player, arrival)
        return
    source = player.spent if terms.from_spent else player.reserve
    game.decisions += 1
    least, most = _least_cores(arrival, terms), source.cores
    if terms is AT_HIGH_SPEED:
        least, most = min(least, most), min(most, arrival.blueprint.swift_most)
    count = player.agent.choose_cores(game, arrival, least, most)
    if not least <= count <= most:
        raise IllegalChoiceError("that many cores cannot be placed")
    move_cores(game, source, arrival, count)
    if terms.from_spent:
        choice = Choice(player.side, GIVE_CORES, Frame(arrival, None), None, True)
        while source.cores:
            receiver = game.ask(choice, player.field)
            move_cores(game, source, player.reserve if receiver is None else receiver, 1)
