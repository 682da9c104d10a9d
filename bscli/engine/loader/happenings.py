"""Loads what a trigger or a burst waits for."""

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine import events, flags, terms
from bscli.engine.ability import Ability
from bscli.engine.loader import words
from bscli.engine.loader.selections import load_group
from bscli.engine.parts.timings import Cause, Happening, Origin, ToCard, ToPlayer

_TO_CARDS = {
    "is summoned": events.ARRIVES,
    "is deployed": events.DEPLOYED,
    "attacks": events.ATTACKS,
    "blocks": events.BLOCKS,
    "battles": events.ATTACKS | events.BLOCKS,
    "is blocked": events.BLOCKED,
    "is not blocked": events.UNBLOCKED,
    "wins by bp": events.WINS,
    "takes life": events.TAKES_LIFE,
    "ends a battle": events.BATTLE_ENDS,
    "is destroyed": events.DESTROYED,
    "is depleted": events.DEPLETED,
    "is exhausted": events.EXHAUSTED,
    "is refreshed": events.REFRESHED,
    "is returned to hand": events.RETURNED,
    "is combined": events.COMBINES,
    "is used": events.USED,
    "is milled": events.MILLED,
    "is discarded": events.DISCARDED,
    "resolves its summon effect": events.SUMMON_EFFECT,
    "loses cores": events.LOSES_CORES,
    "gains cores": events.GAINS_CORES,
    "uses ice wall": events.USES_ICE_WALL,
    "is tributed": events.TRIBUTED,
    "is compared": events.COMPARED,
}
_TO_PLAYERS = {
    "life drops": events.LIFE_DROPS,
    "life rises": events.LIFE_RISES,
    "a burst": events.BURST_SET,
    "burst resolves": events.BURST_RESOLVES,
    "draw": events.DRAWS,
    "hand grows": events.HAND_GROWS,
    "from the void": events.VOID_GIVES,
    "battle ends": events.BATTLE_CLOSES,
}
# The printed heading that a trigger on the card itself falls under.
_HEADINGS = {
    events.ARRIVES: flags.SUMMON_EFFECTS,
    events.ATTACKS: flags.ATTACK_EFFECTS,
    events.BLOCKED: flags.ATTACK_EFFECTS,
    events.UNBLOCKED: flags.ATTACK_EFFECTS,
    events.TAKES_LIFE: flags.ATTACK_EFFECTS,
    events.BLOCKS: flags.BLOCK_EFFECTS,
    events.DESTROYED: flags.DESTRUCTION_EFFECTS,
}
# A card that these befall has left the field, and its abilities with it (R11.6).
_TOO_LATE = events.DEPLETED | events.RETURNED
_NAMED_CAUSES = {
    "the opponent": (terms.OPPOSING, terms.ANY_EFFECT | terms.BY_BP | terms.BY_ATTACK),  # R11.13
    "bp": (terms.EITHER, terms.BY_BP),
    "an attack": (terms.EITHER, terms.BY_ATTACK),
    "a core move": (terms.EITHER, terms.BY_CORE_MOVE),
    "this": (terms.EITHER, 0),
}


def awaiting(event: Node) -> Ability:
    """An ability that only waits for the event."""
    ability = Ability(event.text)
    load_trigger(event, ability)
    return ability


def load_trigger(node: Node, ability: Ability) -> None:
    if node.kind == "card_event":
        _load_card_event(node, ability)
        return
    if node.kind == "player_event":
        phrase = node[0].text
        ability.events = next(bit for name, bit in _TO_PLAYERS.items() if name in phrase)
        sides = terms.EITHER if ability.events == events.BATTLE_CLOSES else words.whose(phrase)
        origin = load_origin(node.parts[1])
    else:
        step = words.STEPS.get(node[0][1].text)
        if step is None:
            raise AbilityError(node[0][1].column, "name a step, such as the start step")
        first = events.STEP_BEGINS if node.kind == "step_begins" else events.STEP_ENDS
        ability.events = first << step
        sides, origin = words.SIDES[node[0][0].text], load_origin(None)
    ability.trigger = ToPlayer(sides, [Happening(ability.events, origin)])


def _load_card_event(node: Node, ability: Ability) -> None:
    subject, *parts = node
    group = None if subject.kind == "this" else load_group(subject)
    happenings = []
    for part in parts:
        if part.kind == "reaches":
            happenings.append(Happening(events.BP_RISES, load_origin(None)))
            happenings[-1].bp = max(int(part[0].text), 1)
            ability.events |= events.BP_RISES
            continue
        awaited = _TO_CARDS[part[0].text]
        if group is None:
            if awaited & _TOO_LATE:
                raise AbilityError(part.column, "by then this card has left the field")
            ability.markers |= _HEADINGS.get(awaited, 0)
        elif awaited == events.ARRIVES:
            awaited = events.SUMMONED if group.kinds & terms.SPIRIT else 0
            awaited |= events.BRAVE_SUMMONED if group.kinds & terms.BRAVE else 0
        if awaited == events.DESTROYED and ability.markers & flags.BURST:
            awaited = events.BURIED  # R13.5 b
        happenings.append(Happening(awaited, load_origin(part.parts[1])))
        ability.events |= awaited
    ability.trigger = ToCard(group, happenings)
    ability.about_itself = group is None


def load_origin(node: Node | None) -> Origin:
    return Origin([] if node is None else [_cause(cause[0]) for cause in node])


def _cause(node: Node) -> Cause:
    if node.kind == "marker":
        return Cause(terms.EITHER, 0, words.marker(node.text), False)
    if node.kind == "named_cause":
        return Cause(*_NAMED_CAUSES[node.text], 0, node.text == "this")
    side, colors, kinds = node.parts
    return Cause(
        words.side(side), terms.signature(words.kinds(kinds), words.effect_colors(colors)), 0, False
    )
