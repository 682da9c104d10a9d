"""Loads the parts that read the game: groups, targets and amounts."""

from functools import reduce

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine import events, flags, terms
from bscli.engine.ability import Amount, Number, Pieces, Test
from bscli.engine.loader import words
from bscli.engine.parts import amounts, criteria, selectors, targets
from bscli.engine.parts.comparisons import LESS, MORE
from bscli.engine.parts.selectors import Group, Reference
from bscli.engine.parts.targets import Targets

_REFERENCES = {
    "this": selectors.THIS,
    "that": selectors.THOSE,
    "those": selectors.THOSE,
    "it": selectors.THEM,
    "them": selectors.THEM,
    "the attacker": selectors.ATTACKER,
    "the blocker": selectors.BLOCKER,
    "the foe": selectors.FOE,
    "your battler": selectors.YOUR_BATTLER,
    "the source": selectors.CULPRIT,
    "the tribute": selectors.THE_TRIBUTE,
    "the rest": selectors.THE_REST,
    "itself": selectors.ITSELF,
    "your burst": selectors.YOUR_BURST,
    "opposing burst": selectors.OPPOSING_BURST,
}
_STATES = {
    "exhausted": criteria.IS_EXHAUSTED,
    "refreshed": criteria.IS_REFRESHED,
    "combined": criteria.IS_COMBINED,
    "uncombined": criteria.IS_UNCOMBINED,
    "lone": criteria.IS_LONE,
    "attacking": criteria.IS_ATTACKING,
    "blocking": criteria.IS_BLOCKING,
    "battling": criteria.IS_BATTLING,
    "other": criteria.IS_OTHER,
    "vanilla": criteria.IS_VANILLA,
    "depleted": criteria.IS_DEPLETED,
    "destroyed": criteria.IS_DESTROYED,
    "chosen-color": criteria.IS_CHOSEN_COLOR,
    "multicolored": criteria.IS_MULTICOLORED,
    "chosen-family": criteria.IS_CHOSEN_FAMILY,
    "heavily exhausted": criteria.IS_HEAVILY_EXHAUSTED,
    "true-released": criteria.IS_TRUE_RELEASED,
}
_BURST_CONDITIONS = {
    "life drops": events.LIFE_DROPS,
    "a destruction": events.BURIED,
    "a summon effect": events.SUMMON_EFFECT,
    "an attack": events.ATTACKS,
    "a hand grows": events.HAND_GROWS,
}
_OFF_THE_FIELD = terms.HAND | terms.TRASH | terms.BURST_AREA | terms.REVEALED | terms.IN_USE
_SHARED = {
    "a color": criteria.A_COLOR,
    "a family": criteria.A_FAMILY,
    "a cost": criteria.A_COST,
    "a name": criteria.A_NAME,
}
_TALLIES = {
    "life": amounts.LIFE,
    "reserve": amounts.RESERVE,
    "spent cores": amounts.SPENT,
    "hand size": amounts.HAND_SIZE,
    "deck size": amounts.DECK_SIZE,
    "total cores": amounts.TOTAL_CORES,
    "magic this turn": amounts.MAGIC_USED,
    "attacks this turn": amounts.ATTACKS_MADE,
    "that many": amounts.THAT_MANY,
    "windstorm bonus": amounts.WINDSTORM_BONUS,
    "rumble bonus": amounts.RUMBLE_BONUS,
    "fallen blocker cost": amounts.FALLEN_BLOCKER_COST,
}
_OPERATORS = {
    "x": amounts.TIMES,
    "+": amounts.PLUS,
    "-": amounts.MINUS,
    "at most": amounts.AT_MOST,
    "at least": amounts.AT_LEAST,
    "divided by": amounts.DIVIDED_BY,
}
_CHOOSERS = {"chosen by the opponent": targets.BY_OPPONENT, "at random": targets.AT_RANDOM}


def load_pieces(node: Node) -> Pieces:
    """A pronoun, or a description that says where to look."""
    if node.kind != "group":
        return _reference(node.text)
    group = load_group(node)
    noun = next(part for part in node if part.kind == "noun")
    off_field = "card" in noun.text or group.kinds == terms.MAGIC
    if off_field and group.zones == terms.FIELD and group.among is None:
        raise AbilityError(node.column, 'say where these cards are, such as "in your hand"')
    return group


def _reference(phrase: str) -> Pieces:
    if phrase.startswith("the brave of "):
        return selectors.BravesOf(_reference(phrase.removeprefix("the brave of ")))
    if phrase == "the host of it":
        return selectors.HostsOf(_reference("it"))
    if phrase.endswith((" card", " cards")):
        return selectors.InTrashNow(_reference(phrase.split()[0]))
    return Reference(_REFERENCES[phrase])


def load_group(node: Node) -> Group:
    sides, zones, kinds = words.side(node.parts[0]), terms.FIELD, terms.ANY_KIND
    among: Pieces | None = None
    tests: list[Test] = []
    extremes: list[Node] = []
    for part in node:
        if part.kind == "noun":
            kinds = words.kinds(part[0] if part[0].kind == "kinds" else None)
        elif part.kind == "zone" and part.text.startswith("among"):
            among = _reference(part.text.removeprefix("among "))
        elif part.text == "off the field":
            zones = _OFF_THE_FIELD
        elif part.kind == "zone":
            sides = words.whose(part.text)
            zones = terms.HAND * ("hand" in part.text) | terms.TRASH * ("trash" in part.text)
        elif part.text == "revealed":
            zones = terms.REVEALED
        elif part.kind == "extreme":
            extremes.append(part)
        elif part.kind != "side":
            tests.append(load_test(part))
    rivals = Group(sides, zones, kinds, _all_of(tests) if tests else None, among)
    for part in extremes:
        beaten_by = LESS if part[0].text == "the lowest" else MORE
        tests.append(criteria.Extreme(words.STATS[part[1].text], beaten_by, rivals))
    return Group(sides, zones, kinds, _all_of(tests) if tests else None, among)


def _all_of(tests: list[Test]) -> Test:
    return reduce(criteria.Both, tests)


def _any_of(tests: list[Test]) -> Test:
    return tests[0] if len(tests) == 1 else criteria.AnyOf(tests)


def load_test(node: Node) -> Test:
    match node.kind:
        case "state" if node.text in _STATES:
            return criteria.State(_STATES[node.text])
        case "in_state":
            return criteria.State(_STATES[node.text.removeprefix("is ")])
        case "holds_soul":
            return criteria.State(criteria.HOLDS_SOUL_CORE)
        case "played":
            kinds = [part.kind for part in node]
            how = flags.FROM_THE_HAND if "from_hand" in kinds else words.markers(node)
            return criteria.Played("this_turn" in kinds, how)
        case "burst_test":
            return criteria.BurstsAfter(_BURST_CONDITIONS[node[0].text])
        case "warded" if node[0].text == "a color":
            keyword = words.marker(node[1].text.removeprefix("the ").removesuffix(" of"))
            return criteria.WardedAgainst(keyword, load_pieces(node[2]))
        case "no_effect":
            return criteria.State(criteria.IS_VANILLA)
        case "colors":
            return criteria.HasColor(words.colors(node))
        case "levels":
            return criteria.AtLevel(words.levels(node))
        case "families":
            return _any_of([criteria.InFamily(family) for family in words.names(node)])
        case "named" | "named_exactly":
            return criteria.Named(words.names(node), node.kind == "named_exactly")
        case "marker_test":
            return criteria.HasFlag(words.markers(node))
        case "stat_test":
            stat, comparison = words.STATS[node[0].text], words.COMPARISONS[node[1].text]
            _, _, *bounds = node
            return _any_of([criteria.Measured(stat, comparison, load_amount(b)) for b in bounds])
        case "sharing":
            return criteria.Shares(_SHARED[node[0].text], load_pieces(node[1]))
        case "other_than":
            return criteria.Fails(criteria.Shares(criteria.IDENTITY, load_pieces(node[0])))
        case "negated":
            return criteria.Fails(load_test(node[0]))
        case "group":
            return criteria.InGroup(load_group(node))
        case "requirement":
            return _all_of([load_test(part) for part in node])
        case "either_demand":
            return _any_of([load_test(part) for part in node])
    raise AbilityError(node.column, f"{node.text!r} cannot be used here")


def load_targets(node: Node) -> Targets:
    parts = {part.kind: part for part in node}
    if node.kind == "referred":
        return Targets(load_pieces(node[0]), targets.NAMED, None)
    pieces = load_pieces(parts["group"])
    if node.kind in ("every", "spread"):
        loaded = Targets(pieces, targets.EVERY, None)
    elif node.kind == "any_number":
        loaded = Targets(pieces, targets.UP_TO, None)
    else:
        mode = targets.EXACTLY if node.kind == "counted" else targets.UP_TO
        loaded = Targets(pieces, mode, load_amount(node[0]))
    if chooser := parts.get("chooser"):
        loaded.chooser = _CHOOSERS[chooser.text]
    if budget := parts.get("budget"):
        loaded.budget_stat = words.STATS[budget[0].text]
        loaded.budget = load_amount(budget[1])
    return loaded


def load_amount(node: Node) -> Amount:
    match node.kind:
        case "number":
            return Number(int(node[0].text))
        case "tally":
            name = node[0].text.removeprefix("your ").removeprefix("opposing ")
            return amounts.Tally(_TALLIES[name], words.whose(node[0].text))
        case "stat_of":
            return amounts.StatOf(words.STATS[node[0].text], load_pieces(node[1]))
        case "number_of":
            return amounts.NumberOf(load_pieces(node[0]))
        case "symbols_on":
            return amounts.SymbolsOn(words.colors(node[0]), load_pieces(node[1]))
        case "colors_of" | "symbol_colors_of":
            return amounts.ColorsOf(load_pieces(node[0]), node.kind == "symbol_colors_of")
    return amounts.Arithmetic(load_amount(node[0]), _OPERATORS[node[1].text], load_amount(node[2]))
