"""Loads the parts that read the game: groups, targets, amounts and conditions."""

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine import terms
from bscli.engine.ability import Amount, Condition, Number, Pieces, Test
from bscli.engine.loader import words
from bscli.engine.parts import amounts, conditions, selectors, targets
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
    "exhausted": selectors.IS_EXHAUSTED,
    "refreshed": selectors.IS_REFRESHED,
    "combined": selectors.IS_COMBINED,
    "uncombined": selectors.IS_UNCOMBINED,
    "lone": selectors.IS_LONE,
    "attacking": selectors.IS_ATTACKING,
    "blocking": selectors.IS_BLOCKING,
    "battling": selectors.IS_BATTLING,
    "other": selectors.IS_OTHER,
    "vanilla": selectors.IS_VANILLA,
    "depleted": selectors.IS_DEPLETED,
    "destroyed": selectors.IS_DESTROYED,
    "chosen-color": selectors.IS_CHOSEN_COLOR,
    "multicolored": selectors.IS_MULTICOLORED,
}
_SHARED = {
    "a color": selectors.A_COLOR,
    "a family": selectors.A_FAMILY,
    "a cost": selectors.A_COST,
    "a name": selectors.A_NAME,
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
        elif part.kind == "zone":
            sides = words.whose(part.text)
            zones = terms.HAND * ("hand" in part.text) | terms.TRASH * ("trash" in part.text)
        elif part.text == "revealed":
            zones = terms.REVEALED
        elif part.kind == "extreme":
            extremes.append(part)
        elif part.kind != "side":
            tests.append(load_test(part))
    rivals = Group(sides, zones, kinds, tests.copy(), among)
    for part in extremes:
        beaten_by = LESS if part[0].text == "the lowest" else MORE
        tests.append(selectors.Extreme(words.STATS[part[1].text], beaten_by, rivals))
    return Group(sides, zones, kinds, tests, among)


def load_test(node: Node) -> Test:
    match node.kind:
        case "state" if node.text in _STATES:
            return selectors.State(_STATES[node.text])
        case "no_effect":
            return selectors.State(selectors.IS_VANILLA)
        case "colors":
            return selectors.HasColor(words.colors(node))
        case "levels":
            return selectors.AtLevel(words.levels(node))
        case "families":
            return selectors.InFamily(words.names(node))
        case "named" | "named_exactly":
            return selectors.Named(words.names(node), node.kind == "named_exactly")
        case "marker_test":
            return selectors.HasFlag(words.markers(node))
        case "stat_test":
            stat, comparison, *bounds = node
            return selectors.Measured(
                words.STATS[stat.text],
                words.COMPARISONS[comparison.text],
                [load_amount(bound) for bound in bounds],
            )
        case "sharing":
            return selectors.Shares(_SHARED[node[0].text], load_pieces(node[1]))
        case "other_than":
            return selectors.Fails(selectors.Shares(selectors.IDENTITY, load_pieces(node[0])))
        case "negated":
            return selectors.Fails(load_test(node[0]))
        case "group":
            return selectors.InGroup(load_group(node))
        case "requirement" | "either_demand":
            tests = [load_test(part) for part in node]
            return (
                tests[0]
                if len(tests) == 1
                else selectors.Several(tests, node.kind == "requirement")
            )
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


def load_condition(node: Node) -> Condition:
    match node.kind:
        case "all_of" | "any_of":
            return conditions.Joined([load_condition(part) for part in node], node.kind == "all_of")
        case "compare":
            comparison = words.COMPARISONS[node[1].text]
            return conditions.Compares(load_amount(node[0]), comparison, load_amount(node[2]))
        case "exists":
            return conditions.Exists(load_pieces(node[0]))
        case "absent":
            return conditions.Not(conditions.Exists(load_pieces(node[0])))
        case "is":
            return conditions.Is(load_pieces(node[0]), load_test(node[1]))
        case "is_not":
            return conditions.Is(load_pieces(node[0]), selectors.Fails(load_test(node[1])))
        case "during":
            return conditions.During(words.period(node[0]))
        case "not":
            return conditions.Not(load_condition(node[0]))
    return _fact(node[0].text)


def _fact(phrase: str) -> Condition:
    fact: Condition
    if "burst" in phrase:
        fact = conditions.BurstIsSet(words.whose(phrase))
    else:
        fact = conditions.Blocked() if "attack" in phrase else conditions.Done()
    return conditions.Not(fact) if {"no", "not"} & set(phrase.split()) else fact
