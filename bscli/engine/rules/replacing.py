"""The one step at which replacement effects have their say: just before a deed is done.

They can change its figure ("+1", "at most", "instead"), prevent it, or offer a stand-in.
"""

from mypy_extensions import i64

from bscli.engine.model import Choice, Frame, Game, Piece, Player
from bscli.engine.model.piece_lists import NO_PIECES, joined
from bscli.engine.model.replacement import Replacement
from bscli.engine.model.terms import FIELD
from bscli.engine.rules.asking import ask_piece


def amended(game: Game, piece: Piece, deed: i64, figure: i64, cause: Frame | None) -> i64:
    """The figure of a deed done to the card, or by it."""
    if len(piece.traits.replacements) == 0:
        return figure
    return _amended(game, piece.traits.replacements, piece.side, piece, deed, figure, cause)


def amended_for(game: Game, player: Player, deed: i64, figure: i64, cause: Frame | None) -> i64:
    if len(player.replacements) == 0:
        return figure
    return _amended(game, player.replacements, player.side, None, deed, figure, cause)


def amended_about(game: Game, piece: Piece, deed: i64, figure: i64, cause: Frame | None) -> i64:
    """By the rules on its owner."""
    replacements = game.player(piece.side).replacements
    if len(replacements) == 0:
        return figure
    return _amended(game, replacements, piece.side, piece, deed, figure, cause)


def is_guarded(game: Game, piece: Piece, deed: i64, cause: Frame | None) -> bool:
    return len(piece.traits.replacements) > 0 and not amended(game, piece, deed, 1, cause)


def is_banned(game: Game, player: Player, deed: i64, cause: Frame | None) -> bool:
    return len(player.replacements) > 0 and not amended_for(game, player, deed, 1, cause)


def _amended(
    game: Game,
    replacements: list[Replacement],
    side: i64,
    holder: Piece | None,
    deed: i64,
    figure: i64,
    cause: Frame | None,
) -> i64:
    for replacement in replacements:
        if replacement.deed == deed:
            figure = max(replacement.amend(game, side, holder, figure, cause), i64(0))
    return figure


def stand_ins(game: Game, side: i64, deed: i64, subject: Piece) -> list[Piece]:
    """That side's cards which offer another way: the subject itself, and those on the field."""
    found = NO_PIECES
    if subject.side == side and subject.zone != FIELD and _offer(game, subject, deed, subject):
        found = [subject]
    for holder in game.player(side).field:
        if len(holder.traits.replacements) > 0 and _offer(game, holder, deed, subject):
            found = joined(found, holder)
    return found


def use_stand_in(game: Game, choice: Choice, holders: list[Piece], subject: Piece) -> bool:
    """Returns whether the player took one, so that the deed itself is not done."""
    holder = ask_piece(game, choice, holders)
    offer = None if holder is None else _offer(game, holder, choice.deed, subject)
    if holder is None or offer is None:
        return False
    offer.stand_in(game, holder, subject)
    return True


def _offer(game: Game, holder: Piece, deed: i64, subject: Piece) -> Replacement | None:
    for replacement in holder.traits.replacements:
        if replacement.deed == deed and replacement.can_stand_in(game, holder, subject):
            return replacement
    return None
