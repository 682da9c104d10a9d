"""Bringing a spirit, brave or nexus to the field (R7)."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.model import Choice, Frame, Game, Piece, Player
from bscli.engine.model.blueprint import Blueprint, Tribute
from bscli.engine.model.card_rules import ARRIVES_EXHAUSTED, NEEDS_NO_TRIBUTE, PRICED_APART
from bscli.engine.model.deeds import GIVE_CORES, HAVING_LONE_BRAVES, HOST, TRIBUTE_WITH
from bscli.engine.model.events import COMBINES, DEPLOYED, SUMMONED
from bscli.engine.model.frame import rule_frame
from bscli.engine.model.keywords import AT_ANOTHER_COST, LEGACY, SUMMON_EFFECTS, VIOLENT_SWIFT
from bscli.engine.model.kinds import BRAVE, NEXUS, SPIRIT
from bscli.engine.model.parts import Test
from bscli.engine.model.piece_lists import NO_PIECES, joined
from bscli.engine.model.terms import BY_EFFECT, FIELD, GONE, IN_USE, UNLIMITED
from bscli.engine.rules.announce import announce_about, announce_brave, announce_each, silence
from bscli.engine.rules.asking import ask_cores, ask_piece
from bscli.engine.rules.braves import accepts, attach, has_room
from bscli.engine.rules.cores import gather, move_cores, place_cores
from bscli.engine.rules.costs import due, due_without_legacy
from bscli.engine.rules.declaring import (
    declare,
    note_legacy,
    note_payment,
    note_play,
    pay_in_kind,
    payable_in_kind,
)
from bscli.engine.rules.field import settle_payment
from bscli.engine.rules.hauls import ANY_CORES, Haul
from bscli.engine.rules.level_costs import expect_level_costs, upkeep_of
from bscli.engine.rules.replacing import is_banned
from bscli.engine.rules.tribute import exhaust_instead, give_up, is_worthy
from bscli.engine.rules.zones import put_in, take_out


@final
class SummonTerms:
    """How a summon departs from the ordinary one."""

    def __init__(self) -> None:
        self.free = False
        self.silently = False  # its summon effects do not fire
        self.no_tribute = False
        self.tribute: Tribute | None = None  # that this summon asks, in place of the card's own
        self.spirit_form = False
        self.onto: Test | None = None
        self.reserve_only = False  # High Speed (R14.7)
        self.from_spent = False  # Violent Swift (R14.8)


def _terms(reserve_only: bool, from_spent: bool) -> SummonTerms:
    terms = SummonTerms()
    terms.reserve_only = reserve_only
    terms.free = terms.from_spent = from_spent
    return terms


_ARRIVALS: Final[i64] = SUMMONED.bit | DEPLOYED.bit
ORDINARY: Final = SummonTerms()
AT_HIGH_SPEED: Final = _terms(True, False)
AT_VIOLENT_SWIFT: Final = _terms(False, True)


def can_summon(
    game: Game, piece: Piece, terms: SummonTerms, cause: Frame | None, in_kind: bool = True
) -> bool:
    """R7.7."""
    owed = due(game.player(piece.side), piece, terms.free)
    if cause is not None and owed and in_kind:
        owed -= payable_in_kind(game, cause)
    return _can_finish(game, piece, terms, owed, cause)


def _can_finish(
    game: Game, piece: Piece, terms: SummonTerms, owed: i64, cause: Frame | None
) -> bool:
    if _tribute_for(piece, terms) is not None:
        return len(tributes(game, piece, terms, owed)) > 0
    if _can_stand_alone(game, game.player(piece.side), piece, terms, owed):
        return True
    return len(hosts(game, piece, terms, owed, cause)) > 0


def _most_payable(game: Game, piece: Piece, terms: SummonTerms, cause: Frame | None) -> i64:
    if not piece.traits.keywords & LEGACY:
        return UNLIMITED  # nothing hangs on it
    owed = due_without_legacy(game.player(piece.side), piece)
    while owed > 0 and not _can_finish(game, piece, terms, owed, cause):
        owed -= 1
    return owed


def hosts(
    game: Game, piece: Piece, terms: SummonTerms, owed: i64, cause: Frame | None
) -> list[Piece]:
    """The spirits that a brave could be summoned onto, and that would survive the payment."""
    if piece.blueprint.kind != BRAVE or terms.spirit_form:
        return NO_PIECES
    player = game.player(piece.side)
    funds = _funds(player, terms)
    return [
        host
        for host in player.field
        if has_room(game, host, piece)
        and funds - (i64(0) if terms.reserve_only else host.loose_cores() - host.spare_cores())
        >= owed
        and accepts(game, host, piece)
        and (terms.onto is None or cause is None or terms.onto.passes(game, cause, host))
    ]


def tributes(game: Game, piece: Piece, terms: SummonTerms, owed: i64) -> list[Piece]:
    """R14.19: it has to survive the payment, and its cores cannot become level cores."""
    player = game.player(piece.side)
    funds = _funds(player, terms)
    upkeep = upkeep_of(game, piece)
    found: list[Piece] = []
    tribute = _tribute_for(piece, terms)
    for victim in player.field:
        if tribute is not None and is_worthy(game, victim, piece, tribute):
            apart = terms.reserve_only or terms.from_spent or not victim.is_spirit()
            outside = funds if apart else funds - victim.loose_cores()
            if (
                outside >= upkeep
                and outside + (i64(0) if apart else victim.spare_cores()) >= owed + upkeep
            ):
                found.append(victim)
    return found


def summon(game: Game, piece: Piece, terms: SummonTerms, cause: Frame | None) -> Piece:
    """R7.1, for a card that `can_summon`. Returns what it has become on the field."""
    arrival = bring(game, piece, terms, fix_due(game, piece, terms, cause, 0), cause)
    if arrival.blueprint.kind == BRAVE or terms.silently or game.listening & _ARRIVALS:
        announce_arrivals(game, [arrival], terms, cause)
    return arrival


def offer_in_kind(game: Game, piece: Piece, terms: SummonTerms, cause: Frame) -> i64:
    """R15.19. Returns how many cores it has saved."""
    player = game.player(piece.side)
    least = due(player, piece, terms.free)
    if not payable_in_kind(game, cause) or not (
        least if terms.free else due_without_legacy(player, piece)
    ):
        return 0
    return pay_in_kind(game, cause, _can_finish(game, piece, terms, least, cause))


def fix_due(game: Game, piece: Piece, terms: SummonTerms, cause: Frame | None, in_kind: i64) -> i64:
    return declare(game, piece, terms.free, _most_payable(game, piece, terms, cause), in_kind)


def bring(game: Game, piece: Piece, terms: SummonTerms, owed: i64, cause: Frame | None) -> Piece:
    """All that comes between fixing what is due and the triggers."""
    player = game.player(piece.side)
    blueprint = piece.blueprint

    # No card is seen between payment and these choices, so they can come first and guide it.
    host = victim = None
    tribute = _tribute_for(piece, terms)
    if tribute is not None:
        choice = Choice(piece.side, TRIBUTE_WITH, Frame(piece, None), None, False)
        victim = ask_piece(game, choice, tributes(game, piece, terms, owed))
    elif blueprint.kind == BRAVE:
        optional = _can_stand_alone(game, player, piece, terms, owed)
        choice = Choice(piece.side, HOST, Frame(piece, None), None, optional)
        host = ask_piece(game, choice, hosts(game, piece, terms, owed, cause))

    arrival = take_up(game, piece, cause)
    if victim is not None and not victim.is_spirit():
        exhaust_instead(game, victim, arrival)
        victim = None
    player.spared = victim if host is None else host
    player.promised = arrival.upkeep() if host is None and not terms.from_spent else i64(0)
    pay(game, arrival, terms, owed)
    if game.short_of_cores:
        settle_payment(game, player)
    player.spared = None
    if victim is not None and tribute is not None:
        give_up(game, victim, arrival, tribute)
    player.promised = 0

    if host is not None:
        take_out(player, arrival)
        attach(game, arrival, host)
    else:
        stand(game, arrival, terms)
    settle_payment(game, player)
    return arrival


def take_up(game: Game, piece: Piece, cause: Frame | None) -> Piece:
    """The card leaves its zone, as the piece that it will be on the field."""
    player = game.player(piece.side)
    arrival = Piece(piece.blueprint, piece.side, IN_USE)
    arrival.exhausted = piece.traits.rules & ARRIVES_EXHAUSTED != 0
    note_play(game, arrival, piece.zone, cause)
    note_legacy(arrival, piece.banished)
    expect_level_costs(game, arrival)
    if piece.traits.rules & PRICED_APART:
        arrival.played_by |= AT_ANOTHER_COST
    take_out(player, piece)
    piece.zone = GONE
    piece.successor = arrival
    put_in(player, arrival, IN_USE, False)
    return arrival


def pay(game: Game, arrival: Piece, terms: SummonTerms, owed: i64) -> None:
    player = game.player(arrival.side)
    soul_was_spent = player.spent.soul
    if terms.reserve_only:
        move_cores(game, player.reserve, player.spent, owed)
    else:
        gather(game, player, owed, player.spent)
    note_payment(player, arrival, soul_was_spent)


def stand(game: Game, arrival: Piece, terms: SummonTerms) -> None:
    player = game.player(arrival.side)
    take_out(player, arrival)
    _give_level_cores(game, player, arrival, terms)
    game.witness.card_moved(game, arrival, FIELD)
    put_in(player, arrival, FIELD, False)
    arrival.fit_level()


def send_out(game: Game, player: Player, token: Blueprint) -> Piece:
    """R15.16, for a player who has its level 1 cores at hand."""
    game.count_action()
    piece = Piece(token, player.side, IN_USE)
    put_in(player, piece, IN_USE, False)
    stand(game, piece, ORDINARY)
    settle_payment(game, player)
    return piece


def announce_arrivals(
    game: Game, arrivals: list[Piece], terms: SummonTerms, cause: Frame | None
) -> None:
    announce_each(game, SUMMONED, _of_kind(arrivals, SPIRIT), cause)
    announce_each(game, DEPLOYED, _of_kind(arrivals, NEXUS), cause)
    for arrival in arrivals:
        if arrival.blueprint.kind == BRAVE:
            announce_brave(game, arrival, cause, terms.silently)
            host = game.player(arrival.side).host_of(arrival)
            if host is not None:
                announce_about(game, COMBINES, host, cause)
        elif terms.silently:
            silence(game, arrival, SUMMON_EFFECTS)


def _of_kind(pieces: list[Piece], kind: int) -> list[Piece]:
    found = NO_PIECES
    for piece in pieces:
        if piece.blueprint.kind == kind:
            found = joined(found, piece)
    return found


def needs_partner(piece: Piece, terms: SummonTerms) -> bool:
    """A Tribute, or perhaps a host."""
    return piece.blueprint.kind == BRAVE or _tribute_for(piece, terms) is not None


def _tribute_for(piece: Piece, terms: SummonTerms) -> Tribute | None:
    if terms.tribute is not None:
        return terms.tribute
    waived = terms.no_tribute or piece.traits.rules & NEEDS_NO_TRIBUTE
    return None if waived else piece.blueprint.tribute


def _funds(player: Player, terms: SummonTerms) -> i64:
    if terms.from_spent:
        return player.spent.cores
    return (player.reserve.cores if terms.reserve_only else player.loose_cores()) - player.promised


def _can_stand_alone(
    game: Game, player: Player, piece: Piece, terms: SummonTerms, owed: i64
) -> bool:
    if terms.from_spent and owed > player.loose_cores():
        return False
    if piece.blueprint.kind == BRAVE and is_banned(game, player, HAVING_LONE_BRAVES, None):
        return False
    return terms.onto is None and _funds(player, terms) >= owed + _least_cores(game, piece, terms)


def _least_cores(game: Game, piece: Piece, terms: SummonTerms) -> i64:
    blueprint = piece.blueprint
    higher = blueprint.swift_least - blueprint.upkeep if terms is AT_HIGH_SPEED else i64(0)
    return upkeep_of(game, piece) + higher


def _give_level_cores(game: Game, player: Player, arrival: Piece, terms: SummonTerms) -> None:
    if not terms.reserve_only and not terms.from_spent:
        place_cores(game, player, arrival)
        return
    source = player.spent if terms.from_spent else player.reserve
    least, most = _least_cores(game, arrival, terms), source.cores - player.promised
    if terms is AT_HIGH_SPEED:
        most = min(most, arrival.blueprint.swift_most + arrival.level_shift)
    move_cores(game, source, arrival, ask_cores(game, arrival, min(least, most), most))
    if terms.from_spent:
        choice = Choice(player.side, GIVE_CORES, Frame(arrival, None), None, True)
        haul = Haul(game, rule_frame(arrival, BY_EFFECT, VIOLENT_SWIFT), ANY_CORES)
        for _ in range(source.cores):
            receiver = ask_piece(game, choice, player.field)
            haul.carry(source, player.reserve if receiver is None else receiver, 1)
        haul.finish()
