"""Showing a card and fixing what is due for it (R7.1 a and b, R15.8)."""

from typing import Final

from mypy_extensions import i64

from bscli.engine.model import Choice, Frame, Game, Piece, Player, Traits
from bscli.engine.model.aspects import keyword_aspects
from bscli.engine.model.deeds import BANISH, PAYING_IN_AN_EFFECT
from bscli.engine.model.keywords import FROM_THE_HAND, LEGACY, USING_THE_SOUL_CORE
from bscli.engine.model.piece_lists import NO_PIECES, has, joined
from bscli.engine.model.terms import BANISHED, HAND
from bscli.engine.rules.asking import ask_piece
from bscli.engine.rules.costs import matched, reduction
from bscli.engine.rules.replacing import stand_ins, use_stand_in
from bscli.engine.rules.zones import move_card

_LEGACY_USE: Final[int] = keyword_aspects(LEGACY)


def declare(game: Game, piece: Piece, free: bool, affordable: i64, in_kind: i64 = 0) -> i64:
    """Returns the amount due, which is locked from here on (R7.2).

    Legacy is the player's choice, except as far as it takes to come down to `affordable`.
    """
    player = game.player(piece.side)
    if free:
        game.witness.played(game, piece, 0, piece.traits.surcharge - in_kind, True)
        return piece.traits.surcharge - in_kind
    from_field = reduction(player, piece, 0)
    full_price = max(piece.traits.cost, i64(0)) + piece.traits.surcharge - in_kind
    saved = from_field
    banished = NO_PIECES
    symbols: i64 = 0
    while piece.traits.keywords & LEGACY and not piece.traits.lost_keywords & LEGACY:
        optional = full_price - saved <= affordable
        needless_too = optional and len(banished) < legacy_heeded(player, piece)
        helpful = NO_PIECES
        for card in player.trash:
            more = card.ex_symbols()
            if more and card is not piece and not has(banished, card):
                marks = piece.traits.marks
                fills = needless_too and matched(marks, symbols + more) > matched(marks, symbols)
                if fills or min(reduction(player, piece, symbols + more), full_price) > saved:
                    helpful = joined(helpful, card)
        pick = ask_piece(
            game, Choice(piece.side, BANISH, Frame(piece, None), None, optional), helpful
        )
        if pick is None:
            break
        banished = joined(banished, pick)
        symbols += pick.ex_symbols()
        saved = min(reduction(player, piece, symbols), full_price)
    game.witness.played(game, piece, saved, full_price - saved, False)
    if banished:
        game.witness.used_legacy(game, piece, saved - from_field)
        note_legacy(piece, banished)
        for card in banished:
            move_card(game, card, BANISHED)
    return full_price - saved


def payable_in_kind(game: Game, cause: Frame) -> i64:
    """R15.19: how many cores of a payment in this effect a card could stand in for."""
    return 1 if stand_ins(game, cause.side, PAYING_IN_AN_EFFECT, cause.source) else 0


def pay_in_kind(game: Game, cause: Frame, optional: bool) -> i64:
    """Returns how many cores the player has saved."""
    holders = stand_ins(game, cause.side, PAYING_IN_AN_EFFECT, cause.source)
    choice = Choice(cause.side, PAYING_IN_AN_EFFECT, cause, None, optional)
    return 1 if use_stand_in(game, choice, holders, cause.source) else 0


def note_payment(player: Player, played: Piece, soul_was_spent: bool) -> None:
    """Keeps whether the soul core was among the cores that have just paid for it (R15.18)."""
    if player.spent.soul and not soul_was_spent:
        played.played_by |= USING_THE_SOUL_CORE


def as_summoned_by(piece: Piece, cause: Frame) -> Traits:
    """What the card is to the effect that would summon it."""
    traits = piece.traits
    for clause in piece.traits.clauses:
        traits = clause.summoned_by(traits, cause)
    return traits


def legacy_heeded(player: Player, piece: Piece) -> i64:
    """R15.8: the most banished cards that could matter to an ability, whatever they save."""
    if piece.blueprint.legacy_heeded:
        return piece.blueprint.legacy_heeded
    for other in player.field:
        if other.blueprint.legacy_heeded:
            for ability in other.traits.abilities:
                if ability.reads & _LEGACY_USE and not ability.about_itself:
                    return 1
    return 0


def note_legacy(played: Piece, banished: list[Piece]) -> None:
    if banished:
        played.banished = banished
        played.played_by |= LEGACY


def note_play(game: Game, played: Piece, zone: i64, cause: Frame | None) -> None:
    """Keeps when, from where and by what it was played, for abilities that ask."""
    played.played_on = game.turn
    played.banished = NO_PIECES
    played.played_by = FROM_THE_HAND if zone == HAND else 0
    if cause is not None:
        played.played_by |= cause.keywords
