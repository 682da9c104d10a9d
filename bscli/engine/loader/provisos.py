"""Loads conditions."""

from bscli.cards.language.syntax import Node
from bscli.engine.ability import Condition
from bscli.engine.loader import words
from bscli.engine.loader.happenings import awaiting
from bscli.engine.loader.selections import load_amount, load_pieces, load_test
from bscli.engine.parts import conditions, criteria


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
            return conditions.Is(load_pieces(node[0]), criteria.Fails(load_test(node[1])))
        case "earlier":
            trigger = awaiting(node[0]).trigger
            assert trigger is not None
            return conditions.Earlier(trigger)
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
