"""The "by ..." of an event or a protection: what must have caused it."""

from typing import Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.loading import Meanings
from bscli.engine.effects.vocabulary import (
    KEYWORD_BITS,
    colors_named,
    keywords_in,
    kinds_in,
    side_in,
)
from bscli.engine.model import Frame, Piece, terms
from bscli.engine.model.kinds import ANY_KIND

# Whose doing each is, and by what means.
_NAMED_CAUSES: Final = Meanings(
    "named_cause",
    {
        "the opponent": (terms.OPPOSING, terms.BY_EFFECT | terms.BY_BP | terms.BY_ATTACK),  # R11.13
        "bp": (terms.EITHER, terms.BY_BP),
        "an attack": (terms.EITHER, terms.BY_ATTACK),
        "a core move": (terms.EITHER, terms.BY_CORE_MOVE),
        "this": (terms.EITHER, 0),
    },
)


class Cause:
    """One way that something can come about. Means or keywords of 0 ask nothing."""

    def __init__(self, node: Node) -> None:
        self.sides: i64 = terms.EITHER
        self.means: i64 = 0
        self.kinds: int = ANY_KIND
        self.colors: i64 = colors_named(None)
        self.keywords: int = 0
        self.excepted: int = 0  # keywords
        self.by_this: bool = node.text == "this"
        if node.kind in ("marker", "label"):
            self.keywords = KEYWORD_BITS[node.text]
        elif node.kind == "sided":
            self.sides, self.keywords = side_in(node[0]), KEYWORD_BITS[node[1].text]
        elif node.kind == "own_marker":
            self.keywords, self.by_this = KEYWORD_BITS[node[0].text], True
        elif node.kind == "kinded":
            self.sides, self.keywords = side_in(node[0]), KEYWORD_BITS[node[2].text]
            self.kinds = kinds_in(node[1])
        elif node.kind == "named_cause":
            self.sides, self.means = _NAMED_CAUSES[node.text]
        else:
            self.sides, self.means = side_in(node.parts[0]), terms.BY_EFFECT
            self.colors, self.kinds = colors_named(node.parts[1]), kinds_in(node.parts[2])
            self.excepted = keywords_in(node)

    def matches(self, side: i64, this: Piece | None, frame: Frame) -> bool:
        return (
            self.sides & (terms.YOURS if frame.side == side else terms.OPPOSING) != 0
            and (not self.means or self.means & frame.means != 0)
            and self.kinds & frame.kinds != 0
            and self.colors & frame.effect_colors() != 0
            and (not self.keywords or self.keywords & frame.keywords != 0)
            and not self.excepted & frame.keywords
            and (not self.by_this or frame.source is this)
        )


class Origin:
    """With no causes it matches everything."""

    def __init__(self, node: Node | None) -> None:
        self.causes: list[Cause] = [] if node is None else [Cause(cause[0]) for cause in node]

    def matches(self, side: i64, this: Piece | None, frame: Frame | None) -> bool:
        if not self.causes or frame is None:
            return not self.causes
        for cause in self.causes:
            if cause.matches(side, this, frame):
                return True
        return False


def origin_of(cause: Node) -> Origin:
    origin = Origin(None)
    origin.causes.append(Cause(cause))
    return origin


ANY_ORIGIN: Final = Origin(None)
THE_OPPONENTS: Final = origin_of(Node("named_cause", "the opponent", 0))
