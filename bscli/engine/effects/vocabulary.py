"""What the single words that many parts share mean to the engine. It is not compiled."""

import sys
from collections.abc import Iterable
from functools import reduce
from itertools import count
from operator import or_

from bscli.cards.card import COLORS
from bscli.cards.language.keywords import MARKERS, WITH_A_NUMBER
from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.comparisons import EQUAL, LESS, MORE
from bscli.engine.effects.loading import Loader, Meanings
from bscli.engine.model import Ability, keywords, pieces, terms
from bscli.engine.model.aspects import (
    FIELDS,
    ITS_BP,
    ITS_CORES,
    ITS_COST,
    ITS_FAMILY,
    ITS_LEVEL,
    ITS_PRICE,
    ITS_SYMBOLS,
    NOTHING,
    THE_STEP,
    THIS_TURN,
    keyword_aspects,
)
from bscli.engine.model.gems import ANY_COLOR, COLORLESS
from bscli.engine.model.keywords import ARMOR, HEAVY_ARMOR, ICE_WALL
from bscli.engine.model.kinds import ANY_KIND, BRAVE, KINDS, NEXUS, SPIRIT


def _keyword_bits() -> dict[str, int]:
    """Those that the rules do not ask for take the next bits, in the table's order."""
    named = {name: getattr(keywords, name.upper().replace(" ", "_"), 0) for name in MARKERS}
    free = (max(named.values()) << places for places in count(1))
    return {name: bit or next(free) for name, bit in named.items()}


KEYWORD_BITS = _keyword_bits()
SIDES = Meanings("side", {"your": terms.YOURS, "of your": terms.YOURS, "opposing": terms.OPPOSING})
WHOSE_STEP = Meanings(
    "whose", {"your": terms.YOURS, "opposing": terms.OPPOSING, "any": terms.EITHER}
)
WARDS = Meanings(
    "ward",
    {
        "the armor of": ARMOR,
        "the heavy armor of": HEAVY_ARMOR,
        "the ice wall of": ICE_WALL,
    },
)
SIGNS = Meanings("sign", {"+": 1, "-": -1})
TIMINGS = Meanings(
    "timing", {"main": terms.MAIN, "flash": terms.FLASH, "main/flash": terms.MAIN | terms.FLASH}
)
COMPARISONS = Meanings(
    "comparison",
    {"<": LESS, "<=": LESS | EQUAL, "=": EQUAL, ">=": MORE | EQUAL, ">": MORE, "!=": LESS | MORE},
)
_PER_BATTLE = Meanings("per", {"a turn": False, "a battle": True})
_COLOR_LANES = Meanings("color", {name: lane for lane, name in enumerate(COLORS)})
_NOUNS = Meanings("kind", KINDS | {"spirits": SPIRIT, "nexuses": NEXUS, "braves": BRAVE})
_STEPS = Meanings[int | None](
    "step",
    {
        "turn": None,
        "start step": terms.START_STEP,
        "core step": terms.CORE_STEP,
        "draw step": terms.DRAW_STEP,
        "refresh step": terms.REFRESH_STEP,
        "main step": terms.MAIN_STEP,
        "attack step": terms.ATTACK_STEP,
        "end step": terms.END_STEP,
    },
)
# Each with what it reads.
_STATS = Meanings(
    "stat",
    {
        "bp": (pieces.BP, ITS_BP),
        "cost": (pieces.COST, ITS_COST),
        "level": (pieces.LEVEL, ITS_LEVEL),
        "cores": (pieces.CORES, ITS_CORES),
        "symbols": (pieces.SYMBOLS, ITS_SYMBOLS),
        "printed cost": (pieces.PRINTED_COST, NOTHING),
        "lv1 bp": (pieces.LV1_BP, NOTHING),
        "printed bp": (pieces.PRINTED_BP, ITS_LEVEL),
        "reduction marks": (pieces.MARKS, ITS_PRICE),
        "reduction colors": (pieces.MARK_COLORS, ITS_PRICE),
        "lv1 cores": (pieces.LV1_CORES, NOTHING),
        "lv2 cores": (pieces.LV2_CORES, NOTHING),
        "lower level cores": (pieces.LOWER_LEVEL_CORES, ITS_LEVEL),
        "highest level": (pieces.HIGHEST_LEVEL, NOTHING),
        "brave bonus": (pieces.BRAVE_BONUS, FIELDS),
        "ex symbols": (pieces.EX_SYMBOLS, NOTHING),
        "life taken": (pieces.LIFE_TAKEN, THIS_TURN),
        "families": (pieces.FAMILIES, ITS_FAMILY),
    }
    | {
        f"{name} number": (pieces.KEYWORD_NUMBER + bit.bit_length() - 1, keyword_aspects(bit))
        for name, bit in KEYWORD_BITS.items()
        if name in WITH_A_NUMBER
    },
)


def union(bits: Iterable[int]) -> int:
    return reduce(or_, bits, 0)


def of_either_side(*things: str) -> list[str]:
    """The phrases whose first word `owner_in` reads."""
    return [f"{side} {thing}" for thing in things for side in ("your", "opposing")]


def owner_in(node: Node) -> int:
    return SIDES[node.text.split()[0]]


def side_in(node: Node | None) -> int:
    return terms.EITHER if node is None else SIDES[node.text]


def keywords_in(node: Node) -> int:
    return union(KEYWORD_BITS[part.text] for part in node if part.kind == "marker")


def stat_in(node: Node, load: Loader) -> int:
    stat, aspects = _STATS[node.text]
    load.reads(aspects)
    return stat


def lane_of(color: Node) -> int:
    return _COLOR_LANES[color.text]


def colors_named(node: Node | None) -> int:
    """With none named, any colour or none."""
    return ANY_COLOR | COLORLESS if node is None else union(1 << lane_of(each) for each in node)


def kinds_in(node: Node | None) -> int:
    return ANY_KIND if node is None else union(_NOUNS[kind.text] for kind in node)


def names_in(node: Node) -> list[str]:
    return distinct(name.text.strip('"') for name in node)


def distinct(texts: Iterable[str]) -> list[str]:
    """Interned, so that equal ones compare at once."""
    return [sys.intern(text) for text in dict.fromkeys(texts)]


def levels_in(node: Node) -> int:
    """ "lv1-2/4" as a bit a level."""
    bits = 0
    for span in node.text.removeprefix("lv").split("/"):
        low, high = int(span[0]), int(span[-1])
        if low > high:
            raise AbilityError(node.column, "levels run from low to high")
        bits |= (2 << high) - (1 << low)
    return bits


def plain_number(amount: Node) -> int:
    if amount.kind != "number":
        raise AbilityError(amount.column, "this limit is a plain number")
    return int(amount[0].text)


def step_in(moment: Node, load: Loader) -> int:
    step = _STEPS[moment[1].text]
    if step is None:
        raise AbilityError(moment[1].column, "name a step, such as the end step")
    load.reads(THE_STEP)
    load.steps |= 1 << step
    return step


def period_in(moment: Node, load: Loader) -> int:
    steps = (1 << terms.STEP_COUNT) - 1 if moment[1].text == "turn" else 1 << step_in(moment, load)
    sides = WHOSE_STEP[moment[0].text]
    return (steps if sides & terms.YOURS else 0) | (
        steps << terms.STEP_COUNT if sides & terms.OPPOSING else 0
    )


def add_limit(ability: Ability, limit: Node) -> None:
    parts = {part.kind: part.text for part in limit}
    ability.uses_a_turn = int(parts.get("word", 1))
    ability.counted_by_name = "by_name" in parts
    ability.counted_by_battle = _PER_BATTLE[parts["per"]]
    if not ability.uses_a_turn:
        raise AbilityError(limit.column, "a limit is at least once a turn")
