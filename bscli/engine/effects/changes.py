"""What a continuous effect can do to a card's numbers, colours, families and level."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.loading import Loader, does
from bscli.engine.effects.vocabulary import SIGNS, colors_named, lane_of, names_in
from bscli.engine.model import Frame, Game, Piece, Traits, aspects, card_rules
from bscli.engine.model.deeds import GAIN_MARKS
from bscli.engine.model.gems import COLOR_COUNT, COLORLESS, LANE, count_of, total_of
from bscli.engine.model.parts import HARMS, HELPS, NEITHER, Change, Clause, Number, Pieces
from bscli.engine.model.terms import FIELD, UNLIMITED

_MOST_SYMBOLS: Final = 9  # of one colour on one card, so that a lane never overflows
_MOST_OTHER_COST: Final = 60


class Signed(Change):
    """A change whose words end in its amount, and may open with a sign."""

    sign: i64 = 1

    def __init__(self, node: Node, load: Loader) -> None:
        self.sign = SIGNS[node[0].text] if node[0].kind == "sign" else 1
        self.amount = load.amount(node[-1])


class AddBp(Signed):
    words: ClassVar = does("add_bp", writes=aspects.ITS_BP, bearing=NEITHER)
    layer: i64 = aspects.BP_LAYER
    traits_only = False

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        self.is_bonus = self.sign > 0

    def apply(self, traits: Traits, value: i64) -> None:
        traits.bp += self.sign * value
        if self.sign * value > 0:
            traits.rules |= card_rules.HAS_BP_BONUS


class SetBp(Signed):
    words: ClassVar = does("set_bp", writes=aspects.ITS_BP, bearing=NEITHER)
    layer: i64 = aspects.SET_BP_LAYER

    def apply(self, traits: Traits, value: i64) -> None:
        traits.bp = value


class SetPrintedBp(Signed):
    """Replaces the level's figure and a brave's bonus. Effects still add (R12.7)."""

    words: ClassVar = does("set_printed_bp", writes=aspects.ITS_BP, bearing=NEITHER)
    layer: i64 = aspects.BP_LAYER

    def apply(self, traits: Traits, value: i64) -> None:
        traits.bp += value - traits.printed_bp
        traits.printed_bp = value


class Adjust(Signed):
    """A change to one of a card's lesser numbers, or to a set of colours."""


class AddCost(Adjust):
    words: ClassVar = does("add_cost", writes=aspects.ITS_COST, bearing=NEITHER)
    layer: i64 = aspects.IDENTITY_LAYER

    def apply(self, traits: Traits, value: i64) -> None:
        traits.cost = max(traits.cost + self.sign * value, i64(0))


class SetCost(Adjust):
    """Of two, the lower holds (R6.9)."""

    words: ClassVar = does("set_cost", writes=aspects.ITS_COST, bearing=NEITHER)
    layer: i64 = aspects.IDENTITY_LAYER

    def apply(self, traits: Traits, value: i64) -> None:
        traits.cost = min(traits.cost, value) if traits.rules & card_rules.COST_IS_SET else value
        traits.rules |= card_rules.COST_IS_SET


class PlayedAtCost(SetCost):
    words: ClassVar = does("played_at_cost", writes=aspects.ITS_PRICE, bearing=NEITHER)

    def apply(self, traits: Traits, value: i64) -> None:
        super().apply(traits, value)
        traits.rules |= card_rules.PRICED_APART


class AlsoCost(Adjust):
    words: ClassVar = does("also_cost", writes=aspects.ITS_COST, bearing=NEITHER)
    layer: i64 = aspects.IDENTITY_LAYER

    def apply(self, traits: Traits, value: i64) -> None:
        traits.other_costs |= i64(1) << min(value, i64(_MOST_OTHER_COST))


class Surcharge(Adjust):
    words: ClassVar = does("surcharge", writes=aspects.ITS_PRICE, bearing=NEITHER)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.surcharge = max(traits.surcharge + self.sign * value, i64(0))


class NoMarks(Adjust):
    words: ClassVar = does("no_marks", writes=aspects.ITS_PRICE, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        pass

    def apply(self, traits: Traits, value: i64) -> None:
        traits.marks = 0


class AddColors(Adjust):
    """Its symbols take them too (R6.6)."""

    words: ClassVar = does(
        "add_colors", writes=aspects.ITS_COLOR | aspects.ITS_SYMBOLS, bearing=NEITHER
    )
    layer: i64 = aspects.IDENTITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        named = node[0].kind == "colors"
        self.amount = Number(colors_named(node[0])) if named else load.amount(node[0])

    def apply(self, traits: Traits, value: i64) -> None:
        traits.colors |= value
        traits.symbol_colors |= value


class SetColors(Adjust):
    """Its symbols have those and no others, or none (R6.6)."""

    words: ClassVar = does("set_colors", "no_color", writes=aspects.ITS_COLOR, bearing=NEITHER)
    layer: i64 = aspects.IDENTITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount = Number(colors_named(node[0]) if node.parts else 0)
        self.lane: i64 = lane_of(node[0][0]) if node.parts else 0
        load.writes(aspects.ITS_SYMBOLS)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.colors = value
        if value:
            traits.symbols = _plus(0, self.lane, total_of(traits.symbols))
            traits.symbol_colors = value & ~(i64(1) << self.lane)
        else:
            traits.symbol_colors = COLORLESS


class AlsoSupply(Adjust):
    words: ClassVar = does("also_supply", writes=aspects.ITS_SYMBOLS, bearing=HELPS)
    layer: i64 = aspects.IDENTITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount = Number(colors_named(node[0]))

    def apply(self, traits: Traits, value: i64) -> None:
        traits.symbol_colors |= value


class Gems(Change):
    """A change of so many symbols or marks, in one colour."""

    layer: i64 = aspects.IDENTITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount = load.amount(node[0])
        self.lane: i64 = -1 if node.parts[1] is None else lane_of(node[1])


class AddSymbols(Gems):
    words: ClassVar = does("add_symbols", writes=aspects.ITS_SYMBOLS, bearing=HELPS)

    def apply(self, traits: Traits, value: i64) -> None:
        if not traits.rules & card_rules.GAINS_NO_SYMBOLS:
            traits.symbols = _plus(traits.symbols, self.lane, value)


class SetSymbols(Gems):
    """With no colour named, they keep their own."""

    words: ClassVar = does("set_symbols", writes=aspects.ITS_SYMBOLS, bearing=NEITHER)

    def apply(self, traits: Traits, value: i64) -> None:
        if traits.rules & card_rules.GAINS_NO_SYMBOLS:
            value = min(value, total_of(traits.symbols))
        for lane in range(i64(COLOR_COUNT)):
            if lane == self.lane or (self.lane < 0 and count_of(traits.symbols, lane)):
                traits.symbols = _plus(0, lane, value)


class AddMarks(Gems):
    words: ClassVar = does("add_marks", writes=aspects.ITS_PRICE, bearing=HELPS)
    deed: i64 = GAIN_MARKS

    def apply(self, traits: Traits, value: i64) -> None:
        traits.marks = _plus(traits.marks, self.lane, value)


class RecolorMarks(Change):
    """It comes late, so that it covers the marks that other effects add."""

    words: ClassVar = does("recolor_marks", writes=aspects.ITS_PRICE, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.lane: i64 = lane_of(node[0])

    def apply(self, traits: Traits, value: i64) -> None:
        traits.marks = total_of(traits.marks) << (self.lane * LANE)


class AddSupply(Gems):
    words: ClassVar = does("add_supply", writes=aspects.ITS_PRICE, bearing=HELPS)

    def apply(self, traits: Traits, value: i64) -> None:
        traits.supply = _plus(traits.supply, self.lane, value)


def _plus(packed: i64, color: i64, count: i64) -> i64:
    room = max(_MOST_SYMBOLS - count_of(packed, color), i64(0))
    return packed + (min(count, room) << (color * LANE))


class LoseSymbols(Change):
    """Of the chosen colour. It comes late, so that its description can test BP."""

    words: ClassVar = does("lose_symbols", writes=aspects.ITS_SYMBOLS, bearing=HARMS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.count: i64 = int(node[0].text)
        self.amount = load.amount(Node("chosen_color", "", 0))

    def apply(self, traits: Traits, value: i64) -> None:
        for color in range(i64(COLOR_COUNT)):
            if (value >> color) & 1:
                traits.symbols -= min(self.count, count_of(traits.symbols, color)) << (color * LANE)


class Relevel(Change):
    """Counts as another level: `amount` itself, or that far from its own if there is a sign."""

    words: ClassVar = does(
        "add_level", "set_level", "top_level", writes=aspects.ITS_LEVEL, bearing=NEITHER
    )
    layer: i64 = aspects.LEVEL_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.sign: i64 = 0
        if node.kind == "add_level":
            self.sign, self.amount = SIGNS[node[0].text], load.amount(node[1])
        else:
            self.amount = Number(int(node[0].text[-1]) if node.parts else UNLIMITED)

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        if piece.zone != FIELD or not piece.traits.level:
            return
        level = piece.traits.level + self.sign * value if self.sign else value
        level = max(i64(1), min(level, i64(len(piece.blueprint.levels) - 1)))
        if level == piece.traits.level:
            return
        if piece.traits.rules & card_rules.EFFECTLESS:
            game.replace_traits(piece, piece.effectless_at(level, piece.traits.keywords))
        else:
            game.replace_traits(piece, piece.traits_at(level))


class AddFamilies(Change):
    """With none, it loses those that it has."""

    words: ClassVar = does("add_families", "no_family", writes=aspects.ITS_FAMILY, bearing=NEITHER)
    layer: i64 = aspects.IDENTITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.families: list[str] = names_in(node[0]) if node.parts else []

    def apply(self, traits: Traits, value: i64) -> None:
        if self.families:
            traits.join_families(self.families)
        else:
            traits.families = self.families


class AddChosenFamily(Change):
    words: ClassVar = does("add_chosen_family", writes=aspects.ITS_FAMILY, bearing=NEITHER)
    layer: i64 = aspects.IDENTITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount = load.amount(node[0])

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        if value:
            game.own_traits(piece).join_families([game.families()[value - 1]])


class BorrowFamilies(Change):
    words: ClassVar = does("borrow_families", writes=aspects.ITS_FAMILY, bearing=NEITHER)
    layer: i64 = aspects.BORROWING_LAYER
    traits_only = False

    def __init__(self, node: Node, load: Loader) -> None:
        self.lenders: Pieces = load.pieces(node[0])

    def alter(self, game: Game, piece: Piece, value: i64) -> None:
        for lender in self.lenders.members(game, Frame(piece, None)):
            game.own_traits(piece).join_families(lender.traits.families)


class AlsoNamed(Clause):
    words: ClassVar = does("add_name", writes=aspects.ITS_NAME, bearing=NEITHER)
    layer: i64 = aspects.IDENTITY_LAYER

    def __init__(self, node: Node, load: Loader) -> None:
        self.names: list[str] = names_in(node[0])

    def other_names(self) -> list[str]:
        return self.names
