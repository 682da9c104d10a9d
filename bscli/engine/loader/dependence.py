"""Which continuous effects ask about something that another can change later in the layers."""

from bscli.cards.language.syntax import Node
from bscli.engine import flags, terms
from bscli.engine.flags import (
    ITS_BP,
    ITS_COLOR,
    ITS_COST,
    ITS_FAMILY,
    ITS_LEVEL,
    ITS_NAME,
    ITS_SYMBOLS,
)
from bscli.engine.loader import words

_KEYWORDS = flags.ANY_MARKER | flags.VANILLA
_SETTLED_IN = {
    terms.LEVEL_LAYER: ITS_LEVEL,
    terms.IDENTITY_LAYER: ITS_COLOR | ITS_COST | ITS_FAMILY | ITS_NAME | ITS_SYMBOLS,
    terms.ABILITY_LAYER: _KEYWORDS,
    terms.SET_BP_LAYER: ITS_BP,
    terms.RULE_LAYER: 0,
}
_READ_BY_KIND = {
    "colors": ITS_COLOR,
    "colors_of": ITS_COLOR,
    "families": ITS_FAMILY,
    "named": ITS_NAME,
    "named_exactly": ITS_NAME,
    "symbols_on": ITS_SYMBOLS,
    "symbol_colors_of": ITS_SYMBOLS,
}
_READ_BY_WORD = {
    "a color": ITS_COLOR,
    "multicolored": ITS_COLOR,
    "chosen-color": ITS_COLOR,
    "cost": ITS_COST,
    "a cost": ITS_COST,
    "families": ITS_FAMILY,
    "a family": ITS_FAMILY,
    "chosen-family": ITS_FAMILY,
    "symbols": ITS_SYMBOLS,
    "level": ITS_LEVEL,
    "bp": ITS_BP,
    "vanilla": flags.VANILLA,
    "windstorm number": flags.WINDSTORM,
}
_WRITTEN_BY = {
    kind: aspect
    for aspect, kinds in {
        ITS_COLOR: "add_colors set_colors no_color",
        ITS_COST: "add_cost set_cost also_cost",
        ITS_FAMILY: "add_families no_family",
        ITS_NAME: "add_name",
        ITS_SYMBOLS: "add_symbols set_symbols also_supply",
        ITS_LEVEL: "add_level set_level top_level",
        ITS_BP: "add_bp set_bp set_printed_bp",
        flags.WINDSTORM: "add_windstorm",
    }.items()
    for kind in kinds.split()
}
_FORMULAS = ("arithmetic", "stat_of", "number_of", "symbols_on", "colors_of", "symbol_colors_of")


def aspects_written(node: Node) -> int:
    """By any continuous effect under the node."""
    return words.union(_written(part) for part in node.walk())


def aspects_asked(layers: int, alter: Node, provisos: list[Node]) -> tuple[int, int]:
    """Those that its own layer or a later one may yet change, and those that it changes itself."""
    targets, *changes = alter
    formulas = [part for change in changes for part in change if part.kind in _FORMULAS]
    questions = (targets, *provisos, *formulas)
    asked = words.union(_read(part) for question in questions for part in question.walk())
    own = asked & aspects_written(alter)
    first = layers & -layers
    unsettled = words.union(aspects for layer, aspects in _SETTLED_IN.items() if layer >= first)
    return asked & unsettled & ~own, own


def _read(part: Node) -> int:
    if part.kind == "marker":
        return words.marker(part.text)
    if part.kind == "word":
        return _READ_BY_WORD.get(part.text, 0)
    return _READ_BY_KIND.get(part.kind, 0)


def _written(part: Node) -> int:
    if part.kind == "lose":
        return words.markers(part)
    if part.kind == "trait" and part.text.endswith(("vanilla", "all effects")):
        return _KEYWORDS
    if part.kind == "grant":
        return words.marker(part[0][0].text) if part[0].kind == "keyword" else flags.ANY_MARKER
    if part.kind == "ability" and part[1].kind == "keywords":
        # A keyword under a condition is one that the card grants itself.
        conditional = any(each.kind in ("role", "period", "proviso") for each in part[0])
        named = [each[0].text for each in part[1] if each.kind == "keyword" and conditional]
        return words.union(map(words.marker, named))
    return _WRITTEN_BY.get(part.kind, 0)
