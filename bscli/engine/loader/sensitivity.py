"""What an ability can notice, so that continuous effects are worked out only when it matters."""

from bscli.cards.language.syntax import Node
from bscli.engine import events, terms
from bscli.engine.loader import words
from bscli.engine.loader.happenings import awaiting

# Of each kind of phrase that reads the game, those whose answer a battle alone cannot change.
_STEADY = {
    "state": {"combined", "uncombined", "lone", "other", "vanilla", "multicolored", "chosen-color"},
    "fact": {"your burst is set", "opposing burst is set", "no burst of yours is set"},
    "other_reference": {"that", "those", "it", "them", "itself", "the brave of this"},
    "tally": {"your hand size", "opposing hand size", "that many"},
    "in_state": {"is combined"},
    "earlier": set(),
}
_DEEDS_OF_STEPS = {
    "be refreshed": terms.REFRESH_STEP,
    "is refreshed": terms.REFRESH_STEP,
    "you draw": terms.DRAW_STEP,
    "the opponent draws": terms.DRAW_STEP,
}


def fickleness(node: Node) -> int:
    """The bits that a continuous effect adds to its layers."""
    parts = list(node.walk())
    bits = (
        terms.BY_STEP if any(part.kind == "step" and part.text != "turn" for part in parts) else 0
    )
    if any(part.kind in _STEADY and part.text not in _STEADY[part.kind] for part in parts):
        bits |= terms.FICKLE
    return bits


def steps_noticed(node: Node) -> int:
    steps = words.STEPS | _DEEDS_OF_STEPS
    return words.union(1 << steps[part.text] for part in node.walk() if part.text in steps)


def events_watched(node: Node) -> int:
    parts = list(node.walk())
    recalled = words.union(awaiting(part[0]).events for part in parts if part.kind == "earlier")
    return recalled | (events.BP_RISES if any(part.kind == "reaches" for part in parts) else 0)


def is_steady_condition(node: Node) -> bool:
    """Whether a combine condition holds no formula, and no stat but cost and symbols."""
    stats = {part.text for part in node.walk() if part.kind in ("stat", "holds_soul")}
    return "(" not in node.text and stats <= {"cost", "symbols"}
