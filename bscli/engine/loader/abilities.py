"""Loads a whole ability: its header, and its keyword, static, trigger or timing."""

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine import flags, terms
from bscli.engine.ability import Ability, Amount, Change, Condition, Effect, Number, Static
from bscli.engine.loader import words
from bscli.engine.loader.continuous import load_change, load_decree
from bscli.engine.loader.dependence import aspects_asked
from bscli.engine.loader.effects import EffectLoader
from bscli.engine.loader.happenings import load_trigger
from bscli.engine.loader.provisos import load_condition
from bscli.engine.loader.selections import load_pieces
from bscli.engine.loader.sensitivity import fickleness
from bscli.engine.parts import changes, conditions, flow
from bscli.engine.parts.amounts import OwnColors
from bscli.engine.parts.lasting import Endow
from bscli.engine.parts.statics import Alter

_ROLES = {
    "on attack": (conditions.ON_ATTACK, flags.ATTACK_EFFECTS),
    "on block": (conditions.ON_BLOCK, flags.BLOCK_EFFECTS),
    "in battle": (conditions.IN_BATTLE, 0),
}
_WARDS = ("armor", "heavy armor", "ice wall")
_ALSO_COUNTS_AS = {"ultra awaken": flags.AWAKEN}  # R14.2


def load_abilities(node: Node) -> list[Ability]:
    """One ability, or one for each keyword of a list."""
    header, body = node
    if body.kind != "keywords":
        return [_with_header(_load_body(body, Ability(node.text)), node)]
    conditional = any(part.kind in ("role", "period", "proviso") for part in header)
    return [_with_header(_load_keyword(keyword, conditional), node) for keyword in body]


def _load_inner(node: Node) -> Ability:
    """An ability that another grants or leaves waiting."""
    if node.kind != "ability":
        if node.kind in ("tribute", "soul_magic"):
            raise AbilityError(node.column, f"{node.kind.replace('_', ' ')} cannot be granted")
        return _load_keyword(node, False)
    loaded = load_abilities(node)
    if len(loaded) > 1 or loaded[0].levels != -1 or loaded[0].combined:
        raise AbilityError(
            node.column, 'inside [ ] write one ability, with no levels or "while combined"'
        )
    return loaded[0]


def _with_header(ability: Ability, node: Node) -> Ability:
    if ability.static is not None:
        ability.layers |= fickleness(node)
    if ability.static is not None and node[1].kind == "alter":
        provisos = [part for part in node[0] if part.kind == "proviso"]
        static = ability.static
        static.awaits, static.own_aspects = aspects_asked(static.layers, node[1], provisos)
        ability.awaits = static.awaits
        ability.toll = _toll(static)
    for part in node[0]:
        match part.kind:
            case "levels":
                ability.levels = words.levels(part)
            case "combined":
                ability.combined = True
            case "home":
                ability.zone = terms.HAND if "hand" in part.text else terms.TRASH
            case "period":
                ability.period &= words.union(words.period(moment) for moment in part)
            case "label":
                ability.markers |= words.marker(part.text)
            case "unstacked":
                ability.unstacked = True
            case "unheaded":
                ability.markers &= ~(flags.SUMMON_EFFECTS | flags.DESTRUCTION_EFFECTS)
            case "role":
                role, marker = _ROLES[part.text]
                ability.markers |= marker
                ability.layers |= terms.IN_OWN_BATTLE if ability.static or ability.timing else 0
                _require(ability, conditions.Role(role))
            case _:
                _require(ability, load_condition(part[0]))
    _bake(ability)
    return ability


def _toll(static: Static) -> int:
    """For the pilots, which take an amount that varies to be 1."""
    assert isinstance(static, Alter)
    return sum(
        change.amount.number if isinstance(change.amount, Number) else 1
        for change in static.changes
        if isinstance(change, changes.Adjust) and change.which == changes.TOLL
    )


def _require(ability: Ability, condition: Condition) -> None:
    earlier = ability.condition
    ability.condition = (
        condition if earlier is None else conditions.Joined([earlier, condition], True)
    )


def _bake(ability: Ability) -> None:
    """Marks the changes that a card always has, so that they need not be worked out in play."""
    static = ability.static
    if not isinstance(static, Alter) or static.pieces is not None or ability.zone != terms.FIELD:
        return
    fixed = all(isinstance(change.amount, Number) for change in static.changes)
    late = static.layers & (terms.LEVEL_LAYER | terms.SET_BP_LAYER)
    # These do more than change the card's traits.
    late = late or any(
        isinstance(change, changes.Floor)
        or (isinstance(change, changes.AddFlags) and change.flags & flags.BINDS_OTHERS)
        for change in static.changes
    )
    if fixed and not late and ability.condition is None and ability.period == terms.ALWAYS:
        ability.innate = static.changes


def _load_body(body: Node, ability: Ability) -> Ability:
    if body.kind == "decree":
        ability.static = load_decree(body)
    elif body.kind == "alter":
        targets, *parts = body
        if targets.kind not in ("every", "referred"):
            raise AbilityError(
                targets.column, 'a continuous effect is on "this" or on "all" of a group'
            )
        pieces = None if targets.text == "this" else load_pieces(targets[0])
        ability.static = Alter(pieces, [load_change(part, _load_inner) for part in parts], None)
    else:
        _load_resolving(body, ability)
    ability.layers = 0 if ability.static is None else ability.static.layers
    return ability


def _load_resolving(body: Node, ability: Ability) -> None:
    opening, *middle, effect = body
    if body.kind == "activated":
        ability.timing = words.TIMINGS[opening.text]
        ability.markers |= words.union(
            words.marker(f"{timing} effects") for timing in opening.text.split("/")
        )
    else:
        ability.markers |= flags.BURST if body.kind == "burst" else 0
        load_trigger(opening, ability)
    for part in middle:
        if part.kind == "limit":
            counts = [int(word.text) for word in part if word.kind == "word"]
            ability.uses_a_turn = counts[0] if counts else 1
            ability.counted_by_name = part.parts[-1] is not None and part[-1].kind == "by_name"
            ability.counted_by_battle = "a battle" in part.text
            if not ability.uses_a_turn:
                raise AbilityError(part.column, "a limit is at least once a turn")
        else:
            _require(ability, load_condition(part))
    loader = EffectLoader(_load_inner, body.kind == "burst")
    ability.effect = loader.load(effect)
    ability.awaits = loader.awaits
    ability.wants_exhausted = words.mentions(body, "exhausted")
    ability.speaks_of_that = "that" in effect.text or "those" in effect.text
    ability.boost = _boost(ability.effect)
    ability.reveals = any(part.kind == "reveal" for part in effect.walk())
    if ability.timing and isinstance(ability.effect, flow.By):
        ability.effect.chosen = True


def _boost(effect: Effect) -> int:
    if isinstance(effect, flow.By):
        effect = effect.reward
    if not isinstance(effect, Endow) or effect.covers_all() or len(effect.changes) > 1:
        return 0
    change = effect.changes[0]
    plain = isinstance(change, changes.AddBp) and change.sign > 0
    return change.amount.number if plain and isinstance(change.amount, Number) else 0


def _load_keyword(keyword: Node, conditional: bool) -> Ability:
    """A keyword that comes and goes with a condition is one that the card grants itself."""
    name = keyword[0].text if keyword.kind == "keyword" else keyword.kind.replace("_", " ")
    meaning = None if name in ("tribute", "soul magic") else keyword.parts[-1]
    ability = Ability(keyword.text) if meaning is None else load_abilities(meaning)[0]
    ability.text = keyword.text
    ability.markers |= words.marker(name) | _ALSO_COUNTS_AS.get(name, 0)
    argument = keyword.parts[1] if keyword.kind == "keyword" else None
    if name in _WARDS:
        _alter_self(ability, changes.Ward(words.marker(name), _keyword_colors(keyword)))
        _bake(ability)
    elif argument is not None and meaning is not None:
        ability.number = int(argument.text)
    elif argument is not None:
        raise AbilityError(keyword[1].column, f"{name} takes nothing after it")
    if not conditional or ability.effect is not None:
        return ability
    holder = Ability(keyword.text)
    _alter_self(holder, changes.Grant(ability))
    return holder


def _alter_self(ability: Ability, change: Change) -> None:
    ability.static = Alter(None, [change], None)
    ability.layers = change.layer


def _keyword_colors(keyword: Node) -> Amount:
    argument = keyword.parts[1]
    if argument is None or argument.kind == "word":
        raise AbilityError(keyword.column, f"{keyword[0].text} takes colours, such as red/white")
    if argument.kind == "varying":
        return OwnColors(argument.text == "of opposing symbols")
    return Number(words.colors(argument))
