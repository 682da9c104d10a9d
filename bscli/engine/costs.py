"""What a card costs after gem reduction (R6)."""

from mypy_extensions import i64

from bscli.engine.flags import LEGACY, REDUCES_FROM_TRASH
from bscli.engine.pieces import Piece
from bscli.engine.state import Player
from bscli.engine.terms import COLOR_COUNT, LANE, LANE_MASK, colors_in, count_of


def reduction(player: Player, piece: Piece, ex_symbols: i64) -> i64:
    """R6.1, with these EX symbols banished (R15.8). It is never more than the cost."""
    traits = piece.traits
    if traits.flags & REDUCES_FROM_TRASH:
        suppliers = [other for other in player.field + player.trash if other is not piece]
    else:
        suppliers = player.field
    filled = marks_filled(traits.marks, traits.supply + ex_symbols, suppliers)
    return min(filled, max(traits.cost, i64(0)))


def ex_symbols_for(player: Player, piece: Piece) -> i64:
    """All that Legacy could draw on."""
    symbols: i64 = 0
    if piece.traits.flags & LEGACY:
        for card in player.trash:
            if card is not piece:
                symbols += card.blueprint.ex_symbols
    return symbols


def due(player: Player, piece: Piece, free: bool) -> i64:
    """The least that it can be played for. R6.8: a surcharge is owed even on a free play."""
    if free:
        return piece.traits.surcharge
    return due_with(player, piece, ex_symbols_for(player, piece))


def due_with(player: Player, piece: Piece, ex_symbols: i64) -> i64:
    traits = piece.traits
    return max(traits.cost, i64(0)) - reduction(player, piece, ex_symbols) + traits.surcharge


def marks_filled(marks: i64, extra: i64, suppliers: list[Piece]) -> i64:
    if not marks:
        return 0
    symbols = extra
    flexible = False
    for piece in suppliers:
        symbols += piece.traits.symbols
        if piece.traits.symbol_colors:
            flexible = True
    return _best_assignment(marks, extra, suppliers) if flexible else matched(marks, symbols)


def matched(marks: i64, symbols: i64) -> i64:
    """Colour by colour, the smaller count."""
    filled: i64 = 0
    while marks:
        filled += min(marks & LANE_MASK, symbols & LANE_MASK)
        marks >>= LANE
        symbols >>= LANE
    return filled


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
            else:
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
