"""Loads continuous effects: changes to cards, and rules on players."""

from collections.abc import Callable

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine import flags, intents, terms
from bscli.engine.ability import Ability, Amount, Change, Number
from bscli.engine.loader import words
from bscli.engine.loader.happenings import load_origin
from bscli.engine.loader.selections import load_amount, load_group
from bscli.engine.parts import changes, clauses
from bscli.engine.parts.amounts import ChosenColor
from bscli.engine.parts.selectors import Group
from bscli.engine.parts.statics import Decree, Prohibition

# Granted abilities hold effects, which hold changes: the caller breaks that circle.
LoadAbility = Callable[[Node], Ability]

_ADJUSTMENTS = {
    "add_cost": changes.ADD_COST,
    "set_cost": changes.SET_COST,
    "also_cost": changes.ALSO_COST,
    "surcharge": changes.SURCHARGE,
    "add_demolish": changes.ADD_DEMOLISH,
    "add_great_demolish": changes.ADD_GREAT_DEMOLISH,
    "add_windstorm": changes.ADD_WINDSTORM,
    "add_rumble": changes.ADD_RUMBLE,
    "extra_life": changes.EXTRA_LIFE,
    "toll": changes.TOLL,
    "block_toll": changes.BLOCK_TOLL,
    "core_floor": changes.CORE_FLOOR,
    "life_cap": changes.LIFE_CAP,
}
_GEMS = {
    "add_symbols": changes.ADD_SYMBOLS,
    "set_symbols": changes.SET_SYMBOLS,
    "add_supply": changes.ADD_SUPPLY,
    "add_marks": changes.ADD_MARKS,
}
_BLOCKING = {
    "cannot_block": clauses.REFUSES,
    "unblockable_by": clauses.EVADES,
    "block_exhausted": clauses.EVEN_EXHAUSTED,
}
_HARMS = {
    "be destroyed": [intents.DESTROY],
    "be exhausted": [intents.EXHAUST],
    "be refreshed": [intents.REFRESH],
    "be returned to hand": [intents.TO_HAND],
    "be returned to the deck": [intents.TO_DECK_TOP, intents.TO_DECK_BOTTOM],
    "lose cores": [intents.TAKE_CORES],
    "be targeted": [intents.TARGET],
}
# Each is found by words that its singular and plural forms share. The first match wins.
_TRAITS = {
    "cannot attack": flags.CANNOT_ATTACK,
    "cannot block": flags.CANNOT_BLOCK,
    "cannot battle": flags.CANNOT_ATTACK | flags.CANNOT_BLOCK,
    "cannot be blocked": flags.UNBLOCKABLE,
    "must attack first": flags.MUST_ATTACK_FIRST,
    "must attack": flags.MUST_ATTACK,
    "must be the blocker": flags.MUST_BLOCK | flags.MUST_BE_THE_BLOCKER,
    "must block": flags.MUST_BLOCK,
    "must be blocked": flags.MUST_BE_BLOCKED,
    "cannot be played": flags.CANNOT_BE_PLAYED,
    "cannot combine": flags.CANNOT_COMBINE,
    "beyond all effects": flags.BEYOND_EFFECTS,
    "no life": flags.TAKES_NO_LIFE,
    "life to the void": flags.LIFE_TO_VOID,
    "life to the trash": flags.LIFE_TO_TRASH,
    "as vanilla": flags.VANILLA,
    "from the trash": flags.REDUCES_FROM_TRASH,
    "no tribute": flags.NEEDS_NO_TRIBUTE,
    "in place of tribute": flags.STANDS_IN_FOR_TRIBUTE,
    "without exhausting": flags.BLOCKS_UPRIGHT,
    "exhausted": flags.ARRIVES_EXHAUSTED,
    "cores to the trash": flags.CORES_TO_TRASH,
    "cores to the void": flags.CORES_TO_VOID,
    "block effects on attack": flags.BLOCK_EFFECTS_ON_ATTACK | flags.NO_EFFECTS_ON_BLOCK,
    "attack effects on block": flags.ATTACK_EFFECTS_ON_BLOCK | flags.NO_EFFECTS_ON_ATTACK,
}
_NO_LONGER = flags.NO_EFFECTS_ON_BLOCK | flags.NO_EFFECTS_ON_ATTACK
_RETIMING = flags.BLOCK_EFFECTS_ON_ATTACK | flags.ATTACK_EFFECTS_ON_BLOCK
_PROCEDURAL = flags.UNBLOCKABLE | flags.TAKES_NO_LIFE | flags.CORES_TO_TRASH | flags.CORES_TO_VOID
_OF_ONE_RESOLUTION = ("it", "them", "that", "those", "that many", "chosen-color", "chosen-family")
_DEEDS = {
    "draw": flags.DRAWING,
    "add cards to hand": flags.ADDING_TO_HAND,
    "be milled": flags.BEING_MILLED,
    "lose life": flags.LOSING_LIFE,
    "gain life": flags.GAINING_LIFE,
    "lose the last life": flags.LOSING_LAST_LIFE,
    "gain cores from the void": flags.GAINING_CORES,
    "set bursts": flags.SETTING_BURSTS,
    "activate bursts": flags.ACTIVATING_BURSTS,
    "take back cards from the trash": flags.TAKING_FROM_TRASH,
    "have an attack step": flags.ATTACK_STEPS,
    "discard": flags.DISCARDING,
    "end the attack step without attacking": flags.NOT_ATTACKING,
    "declare attacks": flags.ATTACKING,
    "gain life from the void": flags.GAINING_LIFE_FROM_VOID,
    "gain cores to spend from the void": flags.GAINING_CORES_TO_SPEND,
    "use magic for free": flags.USING_FREE_MAGIC,
    "pay for magic from the field": flags.PAYING_MAGIC_FROM_FIELD,
    "put braves in spirit form": flags.HAVING_LONE_BRAVES,
    "resolve summon effects": flags.RESOLVING_SUMMON_EFFECTS,
    "resolve destruction effects": flags.RESOLVING_DESTRUCTION_EFFECTS,
}


def load_change(node: Node, load_ability: LoadAbility) -> Change:
    if node.kind in _ADJUSTMENTS:
        return changes.Adjust(_ADJUSTMENTS[node.kind], _sign(node), _last_amount(node))
    if node.kind in _GEMS:
        color = changes.OWN_COLOR if node.parts[1] is None else words.color(node[1])
        return changes.Gems(_GEMS[node.kind], color, load_amount(node[0]))
    if node.kind in _BLOCKING:
        return clauses.Blocking(_BLOCKING[node.kind], _own_group(node.parts[0]))
    match node.kind:
        case "add_bp":
            return changes.AddBp(_sign(node), _last_amount(node))
        case "set_bp":
            return changes.SetBp(_last_amount(node))
        case "set_printed_bp":
            return changes.SetPrintedBp(_last_amount(node))
        case "hard_floor":
            return changes.Floor(_last_amount(node))
        case "escorts":
            return changes.Adjust(changes.ESCORTS, 1, Number(int(node[0].text)))
        case "lose_symbols":
            return changes.LoseSymbols(int(node[0].text), ChosenColor())
        case "tribute_bonus":
            return clauses.TributeBonus(_sign(node) * _plain(node[1]), _own_group(node.parts[2]))
        case "add_name":
            return clauses.AlsoNamed(words.names(node[0]))
        case "set_colors" | "no_color":
            given = words.colors(node[0]) if node.parts else 0
            return changes.Adjust(changes.SET_COLORS, 1, Number(given))
        case "no_family":
            return changes.AddFamilies([])
        case "add_level":
            return changes.Relevel(_sign(node), _last_amount(node))
        case "set_level":
            return changes.Relevel(0, Number(int(node[0].text[-1])))
        case "top_level":
            return changes.Relevel(0, Number(terms.UNLIMITED))
        case "add_colors":
            chosen = node[0].kind == "chosen_color"
            colors = ChosenColor() if chosen else Number(words.colors(node[0]))
            return changes.Adjust(changes.ADD_COLORS, 1, colors)
        case "also_supply":
            return changes.Adjust(changes.ALSO_SUPPLY, 1, Number(words.colors(node[0])))
        case "no_marks":
            return changes.Adjust(changes.NO_MARKS, 1, Number(0))
        case "add_families":
            return changes.AddFamilies(words.names(node[0]))
        case "grant":
            return _grant(node, load_ability(node[0]))
        case "lose":
            if words.markers(node) & (flags.HEAVY_ARMOR | flags.TRIBUTE | flags.SOUL_MAGIC):
                raise AbilityError(node.column, "this keyword cannot be lost")
            return changes.Mute(words.markers(node))
        case "unaffected":
            return _unaffected(node[0])
        case "guard":
            guarded = words.union(1 << intent for intent in _HARMS[node[0].text])
            return clauses.Guard(guarded, load_origin(node.parts[1]))
    return _trait(node.text)


def load_decree(node: Node) -> Decree:
    player, *rules = node
    decree = Decree(terms.EITHER if player.text == "both players" else words.whose(player.text))
    for rule in rules:
        if rule.kind == "ban":
            decree.bans.append(Prohibition(_DEEDS[rule[0].text], load_origin(rule.parts[1])))
        elif rule.kind == "ban_summons":
            kinds = words.kinds(rule[0])
            deeds = flags.SUMMONING_SPIRITS if kinds & terms.SPIRIT else 0
            deeds |= flags.SUMMONING_BRAVES if kinds & terms.BRAVE else 0
            decree.bans.append(Prohibition(deeds, load_origin(rule[1])))
        elif rule.kind == "mill_cap":
            decree.mill_cap = _plain(rule[0])
        else:
            decree.life_loss_cap = _plain(rule[0])
    return decree


def _plain(amount: Node) -> int:
    if amount.kind != "number":
        raise AbilityError(amount.column, "this limit is a plain number")
    return int(amount[0].text)


def _own_group(node: Node | None) -> Group | None:
    """A description that stays on the card, where the effect's own pronouns are out of reach."""
    if node is None:
        return None
    if words.mentions(node, *_OF_ONE_RESOLUTION):
        raise AbilityError(node.column, 'inside a change, speak only of "this" and the battle')
    return load_group(node)


def _sign(node: Node) -> int:
    return -1 if node[0].text == "-" else 1


def _last_amount(node: Node) -> Amount:
    return load_amount(node[-1])


def _grant(node: Node, ability: Ability) -> Change:
    # By the time that abilities are granted, these layers have been worked out.
    if not ability.innate and ability.layers % terms.BP_LAYER:
        raise AbilityError(node.column, "this cannot be granted; state it of the cards directly")
    return changes.Grant(ability)


def _unaffected(origin: Node) -> Change:
    cause = origin[0][0]
    if len(origin.parts) > 1 or cause.kind != "effects" or not cause.text.startswith("opposing"):
        raise AbilityError(
            origin.column, 'name one kind of opposing effects: "by opposing ... effects"'
        )
    return changes.Shield(words.kinds(cause.parts[2]), Number(words.effect_colors(cause.parts[1])))


def _trait(phrase: str) -> Change:
    if phrase.startswith("lose"):
        return changes.Blank()
    bits = next(bits for key, bits in _TRAITS.items() if key in phrase)
    if phrase.startswith("also"):
        bits &= ~_NO_LONGER
    layer = terms.RULE_LAYER
    if bits & (_RETIMING | flags.VANILLA):
        layer = terms.ABILITY_LAYER if bits & _RETIMING else terms.IDENTITY_LAYER
    change = changes.AddFlags(bits, layer)
    change.procedural = bool(bits & _PROCEDURAL)
    return change
