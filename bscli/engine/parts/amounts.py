"""Numbers that an ability reads off the game."""

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.ability import Amount, Frame, Pieces
from bscli.engine.state import Game
from bscli.engine.terms import COLOR_COUNT, TRASH, UNLIMITED, bit_count, colors_in, count_of

LIFE: Final = 0
RESERVE: Final = 1
SPENT: Final = 2
HAND_SIZE: Final = 3
DECK_SIZE: Final = 4
TOTAL_CORES: Final = 5
MAGIC_USED: Final = 6
ATTACKS_MADE: Final = 7
THAT_MANY: Final = 8
WINDSTORM_BONUS: Final = 9
RUMBLE_BONUS: Final = 10
FALLEN_BLOCKER_COST: Final = 11


@final
class Tally(Amount):
    def __init__(self, which: i64, whose: i64) -> None:
        self.which = which
        self.whose = whose

    def value(self, game: Game, frame: Frame) -> i64:
        which = self.which
        player = game.player(frame.side_of(self.whose))
        if which == LIFE:
            return player.life.cores
        if which == RESERVE:
            return player.reserve.cores
        if which == SPENT:
            return player.spent.cores
        if which == HAND_SIZE:
            return len(player.hand)
        if which == DECK_SIZE:
            return len(player.deck)
        if which == TOTAL_CORES:
            return player.reserve.cores + player.field_cores() + player.spent.cores
        if which == MAGIC_USED:
            return player.magic_used
        if which == ATTACKS_MADE:
            return game.attacks
        if which == THAT_MANY:
            return frame.amount
        if which == WINDSTORM_BONUS:
            return frame.source.traits.windstorm
        if which == RUMBLE_BONUS:
            return frame.source.traits.rumble
        blocker = game.battle.blocker
        card = None if blocker is None else blocker.successor
        return card.traits.cost if card is not None and card.zone == TRASH else i64(0)


@final
class StatOf(Amount):
    """Added up, if there are several cards."""

    def __init__(self, stat: i64, pieces: Pieces) -> None:
        self.stat = stat
        self.pieces = pieces

    def value(self, game: Game, frame: Frame) -> i64:
        total: i64 = 0
        for piece in self.pieces.members(game, frame):
            total += piece.stat(self.stat)
        return total


@final
class NumberOf(Amount):
    def __init__(self, pieces: Pieces) -> None:
        self.pieces = pieces

    def value(self, game: Game, frame: Frame) -> i64:
        return self.pieces.count(game, frame)


@final
class SymbolsOn(Amount):
    def __init__(self, colors: i64, pieces: Pieces) -> None:
        self.colors = colors
        self.pieces = pieces

    def value(self, game: Game, frame: Frame) -> i64:
        total: i64 = 0
        for piece in self.pieces.members(game, frame):
            counted = i64(-1) if piece.traits.symbol_colors & self.colors else self.colors
            for color in range(i64(COLOR_COUNT)):
                if (counted >> color) & 1:
                    total += count_of(piece.traits.symbols, color)
        return total


@final
class ColorsOf(Amount):
    """How many different colours the cards have, or their symbols."""

    def __init__(self, pieces: Pieces, of_symbols: bool) -> None:
        self.pieces = pieces
        self.of_symbols = of_symbols

    def value(self, game: Game, frame: Frame) -> i64:
        colors: i64 = 0
        for piece in self.pieces.members(game, frame):
            traits = piece.traits
            if self.of_symbols:
                colors |= colors_in(traits.symbols) | traits.symbol_colors
            else:
                colors |= traits.colors
        return bit_count(colors)


@final
class OwnColors(Amount):
    """A set of colours as a number, for Armor whose colours vary."""

    def __init__(self, opposing_symbols: bool) -> None:
        self.opposing_symbols = opposing_symbols

    def value(self, game: Game, frame: Frame) -> i64:
        if not self.opposing_symbols:
            return frame.itself.traits.colors
        colors: i64 = 0
        for piece in game.opponent(frame.itself.side).field:
            colors |= colors_in(piece.traits.symbols) | piece.traits.symbol_colors
        return colors


@final
class ChosenColor(Amount):
    def value(self, game: Game, frame: Frame) -> i64:
        return frame.color


TIMES: Final = 0
PLUS: Final = 1
MINUS: Final = 2
AT_MOST: Final = 3
AT_LEAST: Final = 4
DIVIDED_BY: Final = 5


@final
class Arithmetic(Amount):
    """Results stay between 0 and UNLIMITED, so that no product can overflow."""

    def __init__(self, left: Amount, operator: i64, right: Amount) -> None:
        self.left = left
        self.operator = operator
        self.right = right

    def value(self, game: Game, frame: Frame) -> i64:
        left = min(self.left.value(game, frame), i64(UNLIMITED))
        right = min(self.right.value(game, frame), i64(UNLIMITED))
        if self.operator == TIMES:
            return min(left * right, i64(UNLIMITED))
        if self.operator == PLUS:
            return left + right
        if self.operator == MINUS:
            return max(left - right, i64(0))
        if self.operator == AT_MOST:
            return min(left, right)
        if self.operator == AT_LEAST:
            return max(left, right)
        return left // right if right else i64(0)
