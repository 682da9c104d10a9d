"""Loads a whole ability: its header, and its keyword, static, trigger or timing."""

from functools import partial

from bscli.cards.language.keywords import KEYWORDS
from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.clauses import Bind
from bscli.engine.effects.conditions import IN_BATTLE, ON_ATTACK, ON_BLOCK, Joined, Role
from bscli.engine.effects.flow import By
from bscli.engine.effects.grants import Grant, Ward, suit_to_zones
from bscli.engine.effects.happenings import Watch
from bscli.engine.effects.loading import Loader, Meanings
from bscli.engine.effects.statics import Alter, Decree, dependence, what_it_follows
from bscli.engine.effects.vocabulary import (
    KEYWORD_BITS,
    TIMINGS,
    add_limit,
    colors_named,
    levels_in,
    period_in,
    union,
)
from bscli.engine.model import Ability, aspects, events, keywords
from bscli.engine.model.aspects import keyword_aspects
from bscli.engine.model.parts import Change, Condition, Number
from bscli.engine.model.terms import ALWAYS, FIELD, FLASH, HAND, MAIN, REVEALED, TRASH

_ROLES = Meanings(
    "role",
    {
        "on attack": (ON_ATTACK, keywords.ATTACK_EFFECTS),
        "on block": (ON_BLOCK, keywords.BLOCK_EFFECTS),
        "in battle": (IN_BATTLE, 0),
    },
)
_IMPENDING = (
    events.WOULD_TAKE_EFFECT,
    events.WOULD_BURST,
    events.WOULD_BE_EXHAUSTED,
    events.TARGETED,
    events.WOULD_TAKE_LIFE,
    events.WOULD_LOSE_LIFE,
    events.WOULD_BE_MILLED,
)
_HOMES = Meanings(
    "home", {"in your hand": HAND, "in your trash": TRASH, "off the field": HAND | TRASH | REVEALED}
)
_HEADINGS = {
    MAIN: keywords.MAIN_EFFECTS,
    FLASH: keywords.FLASH_EFFECTS,
    MAIN | FLASH: keywords.MAIN_EFFECTS | keywords.FLASH_EFFECTS,
}


def load_abilities(node: Node, load: Loader) -> list[Ability]:
    """One ability, or one for each keyword of a list."""
    body = node[1]
    bodies = list(body) if body.kind == "keywords" else [body]
    return [load.build(partial(_ability, node, each, load)) for each in bodies]


def load_inner(node: Node, load: Loader) -> Ability:
    """An ability that another grants or leaves waiting."""
    if node.kind != "ability":
        if node.kind in ("tribute", "soul_magic"):
            raise AbilityError(node.column, f"{node.kind.replace('_', ' ')} cannot be granted")
        return load.build(partial(_keyword, node, load))
    loaded = load_abilities(node, load)
    if len(loaded) > 1 or loaded[0].levels != -1 or loaded[0].combined:
        raise AbilityError(
            node.column, 'inside [ ] write one ability, with no levels or "while combined"'
        )
    return loaded[0]


def _ability(node: Node, body: Node, load: Loader) -> Ability:
    header = node[0]
    if node[1].kind == "keywords":
        ability = _keyword(body, load)
        conditional = any(part.kind in ("role", "period", "proviso") for part in header)
        if conditional and ability.effect is None:
            # A keyword that comes and goes with a condition is one that the card grants itself.
            ability = _altering_itself(body.text, Grant(ability, load))
    else:
        ability = Ability(node.text)
        if body.kind in ("alter", "decree"):
            ability.static = _alter(body, load) if body.kind == "alter" else Decree(body, load)
            ability.layers = ability.static.layers
        else:
            _add_resolving(ability, body, load)
    provisos = union(_add_header_part(ability, part, load) for part in header)
    _share_limit(ability, header, body)
    static = ability.static
    if static is not None:
        ability.layers |= what_it_follows(load.whole.reads)
    if isinstance(static, Alter) and body.kind == "alter":
        asked = provisos | (aspects.NOTHING if static.pieces is None else static.pieces.reads)
        static.asks_early, static.own_aspects = dependence(asked, static.changes)
        load.asks_early |= static.asks_early
        if static.layers & (aspects.FORM_LAYER | aspects.LEVEL_LAYER):
            load.asks_early |= keyword_aspects(
                keywords.VANILLA
            )  # its card may yet lose all its effects
    _bake(ability)
    return ability


def _add_header_part(ability: Ability, part: Node, load: Loader) -> int:
    """Returns what it reads, if it is a proviso."""
    match part.kind:
        case "levels":
            ability.levels = levels_in(part)
        case "combined":
            ability.combined = True
        case "home":
            ability.zone = _HOMES[part.text]
        case "period":
            ability.period &= union(period_in(moment, load) for moment in part)
        case "label":
            ability.keywords |= KEYWORD_BITS[part.text]
        case "unstacked":
            ability.unstacked = True
        case "unheaded":
            ability.keywords &= ~(keywords.SUMMON_EFFECTS | keywords.DESTRUCTION_EFFECTS)
        case "role":
            role, heading = _ROLES[part.text]
            ability.keywords |= heading
            ability.layers |= aspects.IN_OWN_BATTLE if ability.static or ability.timing else 0
            _require(ability, Role(role))
        case "proviso":
            _require(ability, proviso := load.condition(part[0]))
            return proviso.reads
        case _:
            raise AssertionError(f"nothing handles {part.kind} in a header")
    return aspects.NOTHING


def _require(ability: Ability, condition: Condition) -> None:
    earlier = ability.condition
    ability.condition = condition if earlier is None else Joined([earlier, condition], True)


def _bake(ability: Ability) -> None:
    """Marks the changes that a card always has, so that they need not be worked out in play."""
    static = ability.static
    if not isinstance(static, Alter) or static.pieces is not None or ability.zone != FIELD:
        return
    fixed = all(isinstance(each.amount, Number) and each.traits_only for each in static.changes)
    late = static.layers & (aspects.LEVEL_LAYER | aspects.SET_BP_LAYER)
    if fixed and not late and ability.condition is None and ability.period == ALWAYS:
        ability.innate = static.changes


def _alter(body: Node, load: Loader) -> Alter:
    targets, *changes = body
    if targets.kind not in ("every", "referred"):
        raise AbilityError(
            targets.column, 'a continuous effect is on "this" or on "all" of a group'
        )
    pieces = None if targets.text == "this" else load.pieces(targets[0])
    loaded = [load.change(change) for change in changes]
    for change in loaded:
        if isinstance(change, Bind):
            change.is_own = pieces is None
    suit_to_zones(pieces, loaded)
    return Alter(pieces, loaded, None)


def _add_resolving(ability: Ability, body: Node, load: Loader) -> None:
    opening, *middle, effect = body
    if body.kind == "activated":
        ability.timing = TIMINGS[opening.text]
        ability.keywords |= _HEADINGS[ability.timing]
    else:
        trigger = ability.trigger = load.trigger(opening)
        assert isinstance(trigger, Watch)
        if body.kind == "burst":
            ability.keywords |= keywords.BURST
            trigger.as_a_burst()
        ability.keywords |= trigger.heading
        ability.events, ability.about_itself = trigger.events, trigger.about_itself
    for part in middle:
        if part.kind == "limit":
            add_limit(ability, part)
        else:
            _require(ability, load.condition(part))
    _check_prevention(ability, body)
    outer, load.in_burst = load.in_burst, body.kind == "burst"
    had_mutual, load.has_mutual = load.has_mutual, False
    ability.effect = load.effect(effect)
    ability.is_mutual, load.has_mutual = load.has_mutual, had_mutual
    load.in_burst = outer
    if ability.timing and isinstance(ability.effect, By):
        ability.effect.chosen = True


def _check_prevention(ability: Ability, body: Node) -> None:
    in_time = any(ability.awaits(kind) for kind in _IMPENDING)
    if body.kind == "burst" and (in_time or ability.awaits(events.BEING_MILLED_NOW)):
        raise AbilityError(body.column, "a burst waits until something has happened")
    if not in_time and not any(part.kind == "ability" for part in body.walk()):
        for part in body.walk():
            if part.kind in ("prevent", "spare", "narrow"):
                raise AbilityError(part.column, 'only an event with "would" can be prevented')


def _share_limit(ability: Ability, header: Node, body: Node) -> None:
    if any(each.kind == "by_label" for part in body if part.kind == "limit" for each in part):
        labels = [KEYWORD_BITS[part.text] for part in header if part.kind == "label"]
        if not labels:
            raise AbilityError(body.column, 'a limit "by label" needs a label in the header')
        ability.counted_by_label = union(labels)


def _keyword(node: Node, load: Loader) -> Ability:
    name = node[0].text if node.kind == "keyword" else node.kind.replace("_", " ")
    keyword, bit = KEYWORDS[name], KEYWORD_BITS[name]
    argument = node.parts[1] if node.kind == "keyword" else None
    if keyword.takes == "colours":
        if argument is None or argument.kind == "word":
            raise AbilityError(node.column, f"{name} takes colours, such as red/white")
        named = argument.kind == "colors"
        colors = Number(colors_named(argument)) if named else load.amount(argument)
        _bake(ability := _altering_itself(node.text, Ward(bit, colors)))
    elif keyword.means is not None:
        ability = _ability(node[-1], node[-1][1], load)
        ability.text = node.text
        ability.number = 0 if argument is None else int(argument.text)
    elif argument is not None:
        raise AbilityError(argument.column, f"{name} takes nothing after it")
    else:
        ability = Ability(node.text)
    ability.keywords |= bit | KEYWORD_BITS[keyword.also or name]
    return ability


def _altering_itself(text: str, change: Change) -> Ability:
    ability = Ability(text)
    ability.static = Alter(None, [change], None)
    ability.layers = change.layer
    return ability
