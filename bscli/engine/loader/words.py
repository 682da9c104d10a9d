"""What the language's single words and fixed phrases mean to the engine."""

import sys
from collections.abc import Iterable
from functools import reduce
from operator import or_

from bscli.cards.card import COLORS
from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine import flags, terms
from bscli.engine.parts.comparisons import EQUAL, LESS, MORE

KINDS = {"spirit": terms.SPIRIT, "nexus": terms.NEXUS, "magic": terms.MAGIC, "brave": terms.BRAVE}
SIDES = {"your": terms.YOURS, "opposing": terms.OPPOSING, "any": terms.EITHER}
COMPARISONS = {
    "<": LESS,
    "<=": LESS | EQUAL,
    "=": EQUAL,
    ">=": MORE | EQUAL,
    ">": MORE,
    "!=": LESS | MORE,
}
STATS = {
    "bp": terms.BP,
    "cost": terms.COST,
    "level": terms.LEVEL,
    "cores": terms.CORES,
    "symbols": terms.SYMBOLS,
    "printed cost": terms.PRINTED_COST,
    "lv1 bp": terms.LV1_BP,
    "printed bp": terms.PRINTED_BP,
    "reduction marks": terms.MARKS,
    "reduction colors": terms.MARK_COLORS,
    "lv1 cores": terms.LV1_CORES,
    "highest level": terms.HIGHEST_LEVEL,
    "brave bonus": terms.BRAVE_BONUS,
    "ex symbols": terms.EX_SYMBOLS,
    "families": terms.FAMILIES,
    "windstorm number": terms.WINDSTORM_NUMBER,
    "rumble number": terms.RUMBLE_NUMBER,
}
STEPS = {
    "start step": terms.START_STEP,
    "core step": terms.CORE_STEP,
    "draw step": terms.DRAW_STEP,
    "refresh step": terms.REFRESH_STEP,
    "main step": terms.MAIN_STEP,
    "attack step": terms.ATTACK_STEP,
    "end step": terms.END_STEP,
}
TIMINGS = {"main": terms.MAIN, "flash": terms.FLASH, "main/flash": terms.MAIN | terms.FLASH}


def marker(name: str) -> int:
    """A keyword, or a phrase such as "summon effects". Each is the flag of the same name."""
    bit: int = getattr(flags, name.upper().replace(" ", "_"))
    return bit


def markers(nodes: Node) -> int:
    return union(marker(node.text) for node in nodes if node.kind == "marker")


def union(bits: Iterable[int]) -> int:
    return reduce(or_, bits, 0)


def color(node: Node) -> int:
    return [str(name) for name in COLORS].index(node.text)


def colors(node: Node | None) -> int:
    return terms.ANY_COLOR if node is None else union(1 << color(each) for each in node)


def effect_colors(node: Node | None) -> int:
    return terms.ANY_COLOR | terms.COLORLESS if node is None else colors(node)


def kinds(node: Node | None) -> int:
    if node is None:
        return terms.ANY_KIND
    return union(bit for name, bit in KINDS.items() if name in node.text)


def side(node: Node | None) -> int:
    return terms.EITHER if node is None else whose(node.text)


def whose(phrase: str) -> int:
    """The side that a phrase such as "opposing life" or "you draw" speaks of."""
    return terms.OPPOSING if "oppo" in phrase else terms.YOURS


def names(node: Node) -> list[str]:
    return distinct(name.text.strip('"') for name in node)


def distinct(texts: Iterable[str]) -> list[str]:
    """Interned, so that equal ones compare at once."""
    return [sys.intern(text) for text in dict.fromkeys(texts)]


def levels(node: Node) -> int:
    """ "lv1-2/4" as a bit a level."""
    bits = 0
    for span in node.text.removeprefix("lv").split("/"):
        low, high = int(span[0]), int(span[-1])
        if low > high:
            raise AbilityError(node.column, "levels run from low to high")
        bits |= (2 << high) - (1 << low)
    return bits


def period(moment: Node) -> int:
    sides, step = SIDES[moment[0].text], STEPS.get(moment[1].text)
    steps = (1 << terms.STEP_COUNT) - 1 if step is None else 1 << step
    yours = steps if sides & terms.YOURS else 0
    return yours | (steps << terms.STEP_COUNT if sides & terms.OPPOSING else 0)


def mentions(node: Node, *phrases: str) -> bool:
    """Whether any of these fixed phrases is used under the node."""
    return any(part.kind == "word" and part.text in phrases for part in node.walk())
