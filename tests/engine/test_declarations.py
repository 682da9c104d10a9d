"""A step forgotten in adding an effect fails here, by name, and not in some game."""

import pytest

from bscli.cards.language.parser import language
from bscli.engine.effects.loading import Meanings
from bscli.engine.loader import abilities
from bscli.engine.loader.handlers import HANDLERS, KINDS_OF_PART, descendants, effect_modules
from bscli.engine.model import card_rules, deeds, keywords

# Rules that only hold others together. The handler of the rule around each reads it.
HOLDERS = {
    *("ability", "header", "home", "role", "period", "proviso", "label", "moment", "combined"),
    *("unstacked", "unheaded", "triggered", "activated", "burst", "limit", "by_name", "alter"),
    "by_label",
    *("decree", "keywords", "keyword", "immortality", "soul_magic", "tribute", "marker"),
    *("origin", "cause", "sided", "kinded", "effects", "noun", "kinds", "card", "budget", "number"),
    "keyword_name",
    *("other_marker", "own_marker", "raised_keyword", "keyword_number", "description"),
}
# Parts that no words name: bases, and those that another part's handler builds.
UNNAMED = {
    *("SourcedPlayerRule", "_InItsZone"),
    *("Amendment", "Amends"),
    *("Action", "Adjust", "Blocking", "Clause", "Gems", "Procedure", "Signed", "Tally"),
    *(
        "Targeted",
        "Toggle",
        "Watch",
        "Number",
        "Role",
        "Ward",
        "WardColors",
        "_OneSymbol",
        "_Extreme",
        "_Just",
    ),
    *("Confinement", "OneColor", "_Bound", "_Waiting"),
}


def alternatives():
    """(rule, its node's name, its whole phrase if it keeps one) for each line of the grammar."""
    grammar = language()
    for rule in grammar.rules:
        name, symbols = str(rule.origin.name), rule.expansion
        kept = [each for each in symbols if not (each.is_term and each.filter_out)]
        if name.startswith("_") or (rule.options.expand1 and not rule.alias and len(kept) == 1):
            continue  # it leaves no node of its own
        if not rule.options.keep_all_tokens:
            yield name, str(rule.alias or name), None
        elif symbols[0].is_term:
            yield name, name, grammar.get_terminal(symbols[0].name).pattern.value


def tables():
    values = [each for module in [*effect_modules(), abilities] for each in vars(module).values()]
    return {table.rule: table for table in values if isinstance(table, Meanings)}


def unhandled(lines):
    known, meanings = {name for _, name in HANDLERS} | HOLDERS, tables()

    def is_handled(rule, node, phrase):
        if rule in meanings:
            return (phrase or node) in meanings[rule]
        return node in known or phrase in known

    return sorted({f"{line[0]}: {line[2] or line[1]}" for line in lines if not is_handled(*line)})


def test_every_rule_of_the_grammar_has_its_handler():
    assert unhandled(alternatives()) == []


@pytest.mark.parametrize(
    ("line", "gap"),
    [
        (("trait", "trait", "cannot attack nexuses"), "trait: cannot attack nexuses"),
        (("action", "banish", None), "action: banish"),
        (("harm", "harm", "be banished"), "harm: be banished"),
    ],
)
def test_a_new_rule_without_one_is_named(line, gap):
    assert unhandled([line]) == [gap]


def test_no_handler_outlives_its_rule():
    words = {word for line in alternatives() for word in line}
    handled = {name for _, name in HANDLERS} | {key for each in tables().values() for key in each}
    assert handled <= words


def test_every_part_declares_itself():
    parts = {part for kind in KINDS_OF_PART for part in descendants(kind)}
    assert {part.__name__ for part in parts if "words" not in vars(part)} == UNNAMED


@pytest.mark.parametrize("module", [deeds, card_rules, keywords])
def test_no_two_constants_share_a_number(module):
    numbers = {name: value for name, value in vars(module).items() if name.isupper()}
    assert len(set(numbers.values())) == len(numbers)
    assert max(numbers.values()) < 1 << 63
