"""Bringing a spirit, brave or nexus to the field (R7)."""

from typing import Final

from mypy_extensions import i64

from bscli.engine.model import Choice, Frame, Game, Piece, Player, deeds, keywords
from bscli.engine.model.blueprint import Blueprint, Tribute
from bscli.engine.model.card_rules import ARRIVES_EXHAUSTED, NEEDS_NO_TRIBUTE, PRICED_APART
from bscli.engine.model.events import COMBINES, DEPLOYED, SUMMONED
from bscli.engine.model.frame import rule_frame
from bscli.engine.model.kinds import BRAVE, NEXUS, SPIRIT
from bscli.engine.model.piece_lists import NO_PIECES, joined
from bscli.engine.model.terms import BY_EFFECT, FIELD, GONE, IN_USE, UNLIMITED
from bscli.engine.rules.announce import announce_about, announce_brave, announce_each, silence
from bscli.engine.rules.asking import ask_cores, ask_piece
from bscli.engine.rules.braves import accepts, attach, has_room
from bscli.engine.rules.cores import gather, gather_except, move_cores, place_cores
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
from bscli.engine.rules.offers import Offer, as_played, ask_share, left_after, offers_for
from bscli.engine.rules.replacing import amended_about, is_banned
from bscli.engine.rules.summon_terms import (
    ORDINARY,
    SummonTerms,
    field_can_pay,
    funds_for,
    is_apart,
)
from bscli.engine.rules.tribute import exhaust_instead, give_up, is_worthy
from bscli.engine.rules.zones import put_in, take_out

_ARRIVALS: Final[i64] = SUMMONED.bit | DEPLOYED.bit


def can_summon(
    game: Game, piece: Piece, terms: SummonTerms, cause: Frame | None, in_kind: bool = True
) -> bool:
    """R7.7."""
    player = game.player(piece.side)
    owed = due(player, piece, terms.free)
    if cause is not None and owed and in_kind:
        owed -= payable_in_kind(game, cause)
    if len(player.replacements):
        if not amended_about(
            game, as_played(game, piece, terms, cause), deeds.SUMMONING_IT, 1, cause
        ):
            return False
        owed = left_after(game, offers_for(game, piece, terms, cause), piece, owed)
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
    funds = funds_for(player, terms)
    return [
        host
        for host in player.field
        if has_room(game, host, piece)
        and funds - (i64(0) if is_apart(host, terms) else host.loose_cores() - host.spare_cores())
        >= owed
        and field_can_pay(player, terms, owed, host)
        and accepts(game, host, piece)
        and (terms.onto is None or cause is None or terms.onto.passes(game, cause, host))
    ]


def tributes(game: Game, piece: Piece, terms: SummonTerms, owed: i64) -> list[Piece]:
    """R14.19: it has to survive the payment, and its cores cannot become level cores."""
    player = game.player(piece.side)
    funds = funds_for(player, terms)
    upkeep = upkeep_of(game, piece)
    found: list[Piece] = []
    tribute = _tribute_for(piece, terms)
    for victim in player.field:
        if tribute is not None and is_worthy(game, victim, piece, tribute):
            apart = is_apart(victim, terms) or not victim.is_spirit()
            outside = funds if apart else funds - victim.loose_cores()
            if (
                outside >= upkeep
                and outside + (i64(0) if apart else victim.spare_cores()) >= owed + upkeep
                and field_can_pay(player, terms, owed, victim)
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
    return pay_in_kind(game, cause, can_summon(game, piece, terms, cause, False))


def fix_due(game: Game, piece: Piece, terms: SummonTerms, cause: Frame | None, in_kind: i64) -> i64:
    if len(game.player(piece.side).replacements):
        offers = offers_for(game, piece, terms, cause)
        if offers:
            return _fix_due_with(game, offers, piece, terms, cause, in_kind)
    has_legacy = piece.traits.keywords & keywords.LEGACY != 0  # or nothing hangs on what it can pay
    payable = _most_payable(game, piece, terms, cause) if has_legacy else i64(UNLIMITED)
    return declare(game, piece, terms.free, payable, in_kind)


def _fix_due_with(
    game: Game,
    offers: list[Offer],
    piece: Piece,
    terms: SummonTerms,
    cause: Frame | None,
    in_kind: i64,
) -> i64:
    """R7.11. The prices are paid only once the amount is locked, as they could change it."""
    player = game.player(piece.side)
    payable = _most_payable(game, piece, terms, cause)
    least = due(player, piece, terms.free)
    full = least if terms.free else due_without_legacy(player, piece)
    shares: list[int] = []
    for index, offer in enumerate(offers):
        most = offer.covers(game, piece, full - in_kind)
        needed: i64 = 0
        while needed < most and (
            left_after(game, offers[index + 1 :], piece, least - in_kind - needed) > payable
        ):
            needed += 1
        share = ask_share(game, offer, piece, needed, most)
        shares.append(share)
        in_kind += share
    owed = declare(game, piece, terms.free, payable, in_kind)
    for index, offer in enumerate(offers):
        if shares[index] or offer.deal.price is None:
            offer.take(game, piece, shares[index])
    return owed


def bring(game: Game, piece: Piece, terms: SummonTerms, owed: i64, cause: Frame | None) -> Piece:
    """All that comes between fixing what is due and the triggers."""
    player = game.player(piece.side)
    blueprint = piece.blueprint

    # No card is seen between payment and these choices, so they can come first and guide it.
    host = victim = None
    tribute = _tribute_for(piece, terms)
    if tribute is not None:
        choice = Choice(piece.side, deeds.TRIBUTE_WITH, Frame(piece, None), None, False)
        victim = ask_piece(game, choice, tributes(game, piece, terms, owed))
    elif blueprint.kind == BRAVE:
        optional = _can_stand_alone(game, player, piece, terms, owed)
        choice = Choice(piece.side, deeds.HOST, Frame(piece, None), None, optional)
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
    arrival.played_by |= piece.played_by & keywords.SILENTLY
    expect_level_costs(game, arrival)
    if piece.traits.rules & PRICED_APART:
        arrival.played_by |= keywords.AT_ANOTHER_COST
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
    elif terms.field_only or len(terms.barred):
        gather_except(game, player, owed, player.spent, terms.barred, terms.field_only)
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
        silently = terms.silently or arrival.played_by & keywords.SILENTLY != 0
        if arrival.blueprint.kind == BRAVE:
            announce_brave(game, arrival, cause, silently)
            host = game.player(arrival.side).host_of(arrival)
            if host is not None:
                announce_about(game, COMBINES, host, cause)
        elif silently:
            silence(game, arrival, keywords.SUMMON_EFFECTS)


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
    waived = terms.no_tribute or piece.traits.rules & NEEDS_NO_TRIBUTE != 0
    return None if waived else piece.blueprint.tribute


def _can_stand_alone(
    game: Game, player: Player, piece: Piece, terms: SummonTerms, owed: i64
) -> bool:
    if terms.from_spent and owed > player.loose_cores():
        return False
    if terms.field_only and not field_can_pay(player, terms, owed, None):
        return False
    if piece.blueprint.kind == BRAVE and is_banned(game, player, deeds.HAVING_LONE_BRAVES, None):
        return False
    return terms.onto is None and funds_for(player, terms) >= owed + _least_cores(
        game, piece, terms
    )


def _least_cores(game: Game, piece: Piece, terms: SummonTerms) -> i64:
    blueprint = piece.blueprint
    higher = (
        blueprint.swift_least - blueprint.upkeep if terms.keyword == keywords.HIGH_SPEED else i64(0)
    )
    return upkeep_of(game, piece) + higher


def _give_level_cores(game: Game, player: Player, arrival: Piece, terms: SummonTerms) -> None:
    if not terms.reserve_only and not terms.keyword:
        place_cores(game, player, arrival)
        return
    source = player.spent if terms.from_spent else player.reserve
    least, most = _least_cores(game, arrival, terms), funds_for(player, terms)
    if terms.keyword == keywords.HIGH_SPEED:
        most = min(most, arrival.blueprint.swift_most + arrival.level_shift)
    count = ask_cores(game, arrival, min(least, most), most)
    if terms.reserve_only or terms.from_spent:
        move_cores(game, source, arrival, count)
    else:
        gather_except(game, player, count, arrival, terms.barred, False)
    if terms.from_spent:
        choice = Choice(player.side, deeds.GIVE_CORES, Frame(arrival, None), None, True)
        haul = Haul(game, rule_frame(arrival, BY_EFFECT, keywords.VIOLENT_SWIFT), ANY_CORES)
        for _ in range(source.cores):
            receiver = ask_piece(game, choice, player.field)
            haul.carry(source, player.reserve if receiver is None else receiver, 1)
        haul.finish()
