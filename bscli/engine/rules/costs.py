"""What a card costs after gem reduction (R6)."""

from typing import Final

from mypy_extensions import i64

from bscli.engine.model import Piece, Player
from bscli.engine.model.card_rules import REDUCES_FROM_TRASH
from bscli.engine.model.gems import (
    COLOR_COUNT,
    COLORLESS,
    LANE_MASK,
    colors_in,
    count_of,
    least_of,
    total_of,
)
from bscli.engine.model.keywords import LEGACY

FLEXIBLE: Final = -1


def reduction(player: Player, piece: Piece, ex_symbols: i64) -> i64:
    """R6.1, with these EX symbols banished (R15.8). It is never more than the cost."""
    return _reduction(player, piece, ex_symbols, symbols_on(player.field))


def _reduction(player: Player, piece: Piece, ex_symbols: i64, on_field: i64) -> i64:
    extra = piece.traits.supply + ex_symbols
    if piece.traits.rules & REDUCES_FROM_TRASH or on_field == FLEXIBLE:
        filled = _filled_in_a_rare_case(player, piece, extra)
    else:
        filled = matched(piece.traits.marks, on_field + extra)
    return min(filled, max(piece.traits.cost, i64(0)))


def _filled_in_a_rare_case(player: Player, piece: Piece, extra: i64) -> i64:
    suppliers = player.field
    if piece.traits.rules & REDUCES_FROM_TRASH:
        suppliers = [other for other in player.field + player.trash if other is not piece]
    return marks_filled(piece.traits.marks, extra, suppliers)


def marks_filled(marks: i64, extra: i64, suppliers: list[Piece]) -> i64:
    symbols = symbols_on(suppliers)
    if symbols == FLEXIBLE:
        return _best_assignment(marks, extra, suppliers)
    return matched(marks, symbols + extra)


def ex_symbols_for(player: Player, piece: Piece) -> i64:
    """All that Legacy could draw on."""
    symbols: i64 = 0
    if piece.traits.keywords & LEGACY and not piece.traits.lost_keywords & LEGACY:
        for card in player.trash:
            if card is not piece:
                symbols += card.ex_symbols()
    return symbols


def due(player: Player, piece: Piece, free: bool) -> i64:
    """The least that it can be played for. R6.8: a surcharge is owed even on a free play."""
    if free:
        return piece.traits.surcharge
    return due_with(player, piece, ex_symbols_for(player, piece), symbols_on(player.field))


def due_with(player: Player, piece: Piece, ex_symbols: i64, on_field: i64) -> i64:
    saved = _reduction(player, piece, ex_symbols, on_field)
    return max(piece.traits.cost, i64(0)) - saved + piece.traits.surcharge


def due_without_legacy(player: Player, piece: Piece) -> i64:
    return due_with(player, piece, 0, symbols_on(player.field))


def symbols_on(suppliers: list[Piece]) -> i64:
    """FLEXIBLE, if any of them counts as more than one colour (R6.6)."""
    symbols: i64 = 0
    for piece in suppliers:
        if piece.traits.symbol_colors:
            return FLEXIBLE
        symbols += piece.traits.symbols
    return symbols


def matched(marks: i64, symbols: i64) -> i64:
    return total_of(least_of(symbols, marks))


def _best_assignment(marks: i64, extra: i64, suppliers: list[Piece]) -> i64:
    """R6.6. By König's theorem the largest matching is the least, over every set of colours, of
    the symbols that could serve that set plus the marks outside it."""
    wanted = colors_in(marks)
    best: i64 = LANE_MASK * COLOR_COUNT
    chosen = wanted
    while True:
        bound = _count_among(marks, wanted & ~chosen) + _count_among(extra, chosen)
        for piece in suppliers:
            if piece.traits.symbol_colors & chosen:
                bound += piece.symbol_count()
            elif not piece.traits.symbol_colors & COLORLESS:
                bound += _count_among(piece.traits.symbols, chosen)
        best = min(best, bound)
        if not chosen:
            return best
        chosen = (chosen - 1) & wanted


def _count_among(packed: i64, colors: i64) -> i64:
    count: i64 = 0
    color: i64 = 0
    while colors:
        if colors & 1:
            count += count_of(packed, color)
        colors >>= 1
        color += 1
    return count
