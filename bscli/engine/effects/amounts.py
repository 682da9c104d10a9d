"""Numbers that an ability reads off the game."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.loading import Loader, Meanings, asks
from bscli.engine.effects.vocabulary import (
    KEYWORD_BITS,
    WARDS,
    colors_named,
    of_either_side,
    owner_in,
    stat_in,
)
from bscli.engine.model import Frame, Game, Player, aspects
from bscli.engine.model.gems import (
    ANY_COLOR,
    COLOR_COUNT,
    COLORLESS,
    ONE_OF_EACH,
    bit_count,
    count_of,
)
from bscli.engine.model.keywords import ARMOR, HEAVY_ARMOR
from bscli.engine.model.parts import Amount, Pieces
from bscli.engine.model.terms import GONE, TRASH, UNLIMITED
from bscli.engine.rules.costs import marks_filled


class Tally(Amount):
    """A number of one player's."""

    def __init__(self, node: Node, load: Loader) -> None:
        self.whose: i64 = owner_in(node)

    def value(self, game: Game, frame: Frame) -> i64:
        return self.of(game.player(frame.side_of(self.whose)))

    def of(self, player: Player) -> i64:
        raise NotImplementedError


class Life(Tally):
    words: ClassVar = asks(*of_either_side("life"), reads=aspects.POOLS)

    def of(self, player: Player) -> i64:
        return player.life.cores


class Reserve(Tally):
    words: ClassVar = asks(*of_either_side("reserve"), reads=aspects.POOLS)

    def of(self, player: Player) -> i64:
        return player.reserve.cores


class SpentCores(Tally):
    words: ClassVar = asks(*of_either_side("spent cores"), reads=aspects.POOLS)

    def of(self, player: Player) -> i64:
        return player.spent.cores


class TotalCores(Tally):
    words: ClassVar = asks(*of_either_side("total cores"), reads=aspects.POOLS | aspects.ITS_CORES)

    def of(self, player: Player) -> i64:
        return player.reserve.cores + player.field_cores() + player.spent.cores


class HandSize(Tally):
    words: ClassVar = asks(*of_either_side("hand size"), reads=aspects.HANDS)

    def of(self, player: Player) -> i64:
        return len(player.hand)


class DeckSize(Tally):
    words: ClassVar = asks(*of_either_side("deck size"), reads=aspects.DECKS)

    def of(self, player: Player) -> i64:
        return len(player.deck)


class MagicUsed(Tally):
    words: ClassVar = asks(*of_either_side("magic this turn"), reads=aspects.THIS_TURN)

    def of(self, player: Player) -> i64:
        return player.magic_used


class AttacksMade(Amount):
    words: ClassVar = asks("attacks this turn", reads=aspects.THIS_TURN)

    def value(self, game: Game, frame: Frame) -> i64:
        return game.attacks


class ThatMany(Amount):
    words: ClassVar = asks("that many", reads=aspects.THE_LAST_ACTION)

    def value(self, game: Game, frame: Frame) -> i64:
        return frame.amount


class FallenBlockerCost(Amount):
    words: ClassVar = asks("fallen blocker cost", reads=aspects.THE_BATTLE)

    def value(self, game: Game, frame: Frame) -> i64:
        blocker = game.battle.blocker
        card = None if blocker is None else blocker.successor
        return card.traits.cost if card is not None and card.zone == TRASH else i64(0)


class ChosenColor(Amount):
    words: ClassVar = asks("chosen_color", reads=aspects.THE_LAST_ACTION)

    def value(self, game: Game, frame: Frame) -> i64:
        return frame.chosen_color


class ChosenFamily(Amount):
    """Its place among the game's families, from 1."""

    words: ClassVar = asks("chosen_family", reads=aspects.THE_LAST_ACTION)

    def value(self, game: Game, frame: Frame) -> i64:
        return game.families().index(frame.chosen_family) + 1 if frame.chosen_family else 0


class ChosenCost(Amount):
    words: ClassVar = asks("the chosen cost", reads=aspects.THE_LAST_ACTION)

    def value(self, game: Game, frame: Frame) -> i64:
        return frame.chosen_cost


class KeywordBonus(Amount):
    words: ClassVar = asks("keyword_bonus", reads=aspects.ITS_RULES)

    def __init__(self, node: Node, load: Loader) -> None:
        self.keyword: int = KEYWORD_BITS[node.text.removesuffix(" bonus")]

    def value(self, game: Game, frame: Frame) -> i64:
        return frame.source.traits.bonus_to(self.keyword)


class StatOf(Amount):
    """Added up, if there are several cards."""

    words: ClassVar = asks("stat_of", reads=aspects.FIELDS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.stat: i64 = stat_in(node[0], load)
        self.pieces: Pieces = load.pieces(node[1])
        self.as_last_known = True  # for a card that has left the field

    def value(self, game: Game, frame: Frame) -> i64:
        total: i64 = 0
        for piece in self.pieces.members(game, frame):
            if self.as_last_known or piece.zone != GONE:
                total += piece.stat(self.stat)
        return total


class Highest(Amount):
    """0, if there are no such cards."""

    words: ClassVar = asks("highest", reads=aspects.FIELDS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.stat: i64 = stat_in(node[0], load)
        self.pieces: Pieces = load.pieces(node[1])

    def value(self, game: Game, frame: Frame) -> i64:
        highest: i64 = 0
        for piece in self.pieces.counted(game, frame):
            highest = max(highest, piece.stat(self.stat))
        return highest


class Ongoing(Amount):
    """R11.10: a lasting effect reads it afresh, and a card that has left adds nothing to it."""

    words: ClassVar = asks("ongoing", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount: Amount = load.amount(node[0])
        if self.amount.reads & aspects.THE_EVENT:
            raise AbilityError(node.column, 'to follow "that", first choose it and say "it"')
        for part in self.amount.walk():
            if isinstance(part, StatOf):
                part.as_last_known = False

    def value(self, game: Game, frame: Frame) -> i64:
        return self.amount.value(game, frame)


class NumberOf(Amount):
    words: ClassVar = asks("number_of", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.pieces: Pieces = load.pieces(node[0])

    def value(self, game: Game, frame: Frame) -> i64:
        return self.pieces.count(game, frame)


class SymbolsOn(Amount):
    words: ClassVar = asks("symbols_on", "own_symbols_on", reads=aspects.ITS_SYMBOLS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.own: bool = node.kind == "own_symbols_on"  # not those that only count as the colour
        self.colors: i64 = colors_named(node[0])
        self.pieces: Pieces = load.pieces(node[1])

    def value(self, game: Game, frame: Frame) -> i64:
        total: i64 = 0
        for piece in self.pieces.members(game, frame):
            borrowed = not self.own and piece.traits.symbol_colors & self.colors != 0
            if piece.traits.symbol_colors & COLORLESS and not borrowed:
                continue
            counted = i64(-1) if borrowed else self.colors
            for color in range(i64(COLOR_COUNT)):
                if (counted >> color) & 1:
                    total += count_of(piece.traits.symbols, color)
        return total


class ColorsOf(Amount):
    """How many different colours the cards have, or their symbols."""

    words: ClassVar = asks("colors_of", "symbol_colors_of", reads=aspects.FIELDS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.pieces: Pieces = load.pieces(node[0])
        self.of_symbols: bool = node.kind == "symbol_colors_of"
        load.reads(aspects.ITS_SYMBOLS if self.of_symbols else aspects.ITS_COLOR)

    def value(self, game: Game, frame: Frame) -> i64:
        pieces = self.pieces.members(game, frame)
        if self.of_symbols:  # a symbol of several colours stands for one of them (R6.6)
            return marks_filled(ONE_OF_EACH, 0, pieces)
        colors: i64 = 0
        for piece in pieces:
            colors |= piece.traits.colors
        return bit_count(colors)


class WardColors(Amount):
    """The set of colours that some cards' Armor, Heavy Armor or Ice Wall names."""

    def __init__(self, keyword: int, holders: Pieces) -> None:
        self.keyword = keyword
        self.holders = holders

    def value(self, game: Game, frame: Frame) -> i64:
        colors: i64 = 0
        for holder in self.holders.members(game, frame):
            traits = holder.traits
            if self.keyword == ARMOR:
                colors |= i64(traits.armor & ANY_COLOR)
            else:
                colors |= traits.heavy_armor if self.keyword == HEAVY_ARMOR else traits.ice_wall
        return colors


class ColorsInWard(Amount):
    words: ClassVar = asks("colors_in_ward", reads=aspects.FIELDS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.counted: i64 = colors_named(node.parts[0])
        self.colors = WardColors(WARDS[node[1].text], load.pieces(node[2]))
        load.reads(aspects.keyword_aspects(self.colors.keyword))

    def value(self, game: Game, frame: Frame) -> i64:
        return bit_count(self.colors.value(game, frame) & self.counted)


class OwnColors(Amount):
    """A set of colours as a number, for Armor whose colours vary."""

    words: ClassVar = asks(
        "of its colors", "of opposing symbols", reads=aspects.ITS_COLOR | aspects.ITS_SYMBOLS
    )

    def __init__(self, node: Node, load: Loader) -> None:
        self.opposing_symbols: bool = node.text == "of opposing symbols"

    def value(self, game: Game, frame: Frame) -> i64:
        if not self.opposing_symbols:
            return frame.itself.traits.colors
        colors: i64 = 0
        for piece in game.opponent(frame.itself.side).field:
            colors |= piece.traits.supplied_colors()
        return colors


_TIMES: Final = 0
_PLUS: Final = 1
_MINUS: Final = 2
_AT_MOST: Final = 3
_AT_LEAST: Final = 4
_DIVIDED_BY: Final = 5
_OPERATORS: Final = Meanings(
    "operator",
    {
        "x": _TIMES,
        "+": _PLUS,
        "-": _MINUS,
        "at most": _AT_MOST,
        "at least": _AT_LEAST,
        "divided by": _DIVIDED_BY,
    },
)


class Arithmetic(Amount):
    """Results stay between 0 and UNLIMITED, so that no product can overflow."""

    words: ClassVar = asks("arithmetic", reads=aspects.NOTHING)

    def __init__(self, node: Node, load: Loader) -> None:
        self.left: Amount = load.amount(node[0])
        self.operator: i64 = _OPERATORS[node[1].text]
        self.right: Amount = load.amount(node[2])

    def is_capped(self) -> bool:
        return self.operator == _AT_MOST

    def value(self, game: Game, frame: Frame) -> i64:
        left = min(self.left.value(game, frame), i64(UNLIMITED))
        right = min(self.right.value(game, frame), i64(UNLIMITED))
        if self.operator == _TIMES:
            return min(left * right, i64(UNLIMITED))
        if self.operator == _PLUS:
            return left + right
        if self.operator == _MINUS:
            return max(left - right, i64(0))
        if self.operator == _AT_MOST:
            return min(left, right)
        if self.operator == _AT_LEAST:
            return max(left, right)
        assert self.operator == _DIVIDED_BY
        return left // right if right else i64(0)
