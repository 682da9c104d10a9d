"""Families and names in abilities that match no card."""

from dataclasses import replace

import pytest
from sample_cards import spirit

from bscli.cards import references
from bscli.cards.catalogue import Catalogue, load_catalogue
from bscli.cards.language.parser import language
from bscli.cards.references import doubtful_tags, unmatched, with_unmatched_noted

FAMILY = 'no card has the family "Tera Dragon"; did you mean Terra Dragon?'
PART = 'no card\'s name holds "Baldra"; did you mean Bladra?'


def own(*abilities, number="MY01-001", **facts):
    return spirit(number, "Mine", abilities=abilities, vanilla=not abilities, **facts)


def notes(*cards):
    return [note for _, note in unmatched(cards, Catalogue([*load_catalogue(), *cards]))]


@pytest.mark.parametrize(
    ("ability", "note"),
    [
        ('all your "Tera Dragon" spirits get +1000 bp', FAMILY),
        ('all your "Terra Dragon"/"Tera  Dragon" spirits get +1000 bp', FAMILY),
        ('all your non-"Tera Dragon" spirits get +1000 bp', FAMILY),
        ('main: destroy 1 spirit with family "Terra Dragon" or "Tera Dragon"', FAMILY),
        ('tribute family "Tera Dragon" to the void', FAMILY),
        ('immortality family "Tera Dragon"', FAMILY),
        ('this also counts as "Tera Dragon"', FAMILY),
        ('this gains [when a "Tera Dragon" spirit attacks: draw 1]', FAMILY),
        (
            'all your team "Red Stela" spirits get +1000 bp',
            'no card has the team "Red Stela"; did you mean Red Stella?',
        ),
        ('all your team "Diva" spirits get +1000 bp', 'no card has the team "Diva"'),
        (
            'all your "Red Stella" spirits get +1000 bp',
            'no card has the family "Red Stella"; for the team, write team "Red Stella"',
        ),
        ('while there is a spirit named "Baldra": this gets +1000 bp', PART),
        ('main: destroy 1 spirit not named "Sieg"/"Baldra"', PART),
        ('tribute named "Baldra" to the trash', PART),
        ('this also counts as named "Baldra"', PART),
        (
            'main: destroy 1 spirit named exactly "Bladr"',
            'no card is named "Bladr"; did you mean Bladra?',
        ),
        ('all your "TERRA DRAGON" spirits named "ladr"/"ブレイ" get +1000 bp', None),
        ('main: destroy 1 spirit named exactly "ブレイドラ"/"mine"', None),
    ],
)
def test_every_place_in_an_ability(ability, note):
    assert notes(own(ability)) == ([note] if note else [])


def test_the_grammar_has_no_other_rule_that_takes_a_name():
    rules = [rule for rule in language().rules if any(s.name == "NAME" for s in rule.expansion)]
    kinds = {str(rule.alias or rule.origin.name) for rule in rules}
    assert {kind for kind in kinds if kind[0] != "_"} == {
        "send_out",
        "send_up_to",
        "families",
        "teams",
        "named",
        "named_exactly",
    }


@pytest.mark.parametrize(
    ("condition", "note"), [('family "Tera Dragon"', FAMILY), ('cost >= 4 or named "Baldra"', PART)]
)
def test_a_brave_condition_even_of_a_vanilla_card(condition, note):
    brave = replace(own(), type="brave", brave_condition=condition)
    catalogue, warnings = with_unmatched_noted(Catalogue([*load_catalogue(), brave]))
    assert warnings == [f"MY01-001 Mine: {note}"]
    assert catalogue[brave.id] == replace(brave, unmodelled=(note,))
    assert (brave.modelled, catalogue[brave.id].modelled) == ("full", "partial")


def test_a_users_own_family_or_name_counts_whether_printed_or_given():
    asks = own('all your "Lantern" spirits named "Wick" get +1000 bp')
    gives = own('this also counts as "Lantern" and also counts as named "Old Wick"', number="MY-2")
    assert len(notes(asks)) == len(notes(gives)) == 2
    assert notes(asks, gives) == []
    assert notes(asks, spirit("MY-2", "Old Wick", families=("Lantern",))) == []
    assert len(notes(asks, replace(asks, id="MY-2"))) == 4  # one slip does not excuse another


def test_an_alias_is_no_name_in_a_game():
    assert notes(own('main: destroy 1 spirit named "Baldra"', aliases=("Baldra",))) == [PART]


def test_a_later_card_that_a_bundled_one_names(monkeypatch):
    mine = own('main: destroy 1 spirit named "Wick"')
    bundled = Catalogue([*load_catalogue(), replace(mine, id="BS99-001")])
    monkeypatch.setattr(references, "load_catalogue", lambda: bundled)
    assert notes(mine) == []


def test_no_bundled_ability_misspells_a_family_or_a_name(monkeypatch):
    monkeypatch.setattr(references, "load_catalogue", lambda: ())  # or each would excuse itself
    cards = [card for card in load_catalogue() if '"' in f"{card.abilities}{card.brave_condition}"]
    found = [f"{card.id}: {note}" for card, note in unmatched(cards, load_catalogue())]
    # Rightly named, but of a set that we lack.
    assert found == ['26RDB01-006: no card\'s name holds "Diana Fleur"']


def test_a_new_team_counts_and_is_in_doubt_only_if_it_is_nearly_ours():
    card = own('all team "Night Owls" spirits get +1000 bp', teams=("Night Owls", "Blue Beet"))
    assert notes(card) == []
    assert [doubt for _, doubt in doubtful_tags([card])] == [
        'no bundled card has the team "Blue Beet"; did you mean Blue Beat?'
    ]


def test_a_new_family_is_in_doubt_only_if_it_is_nearly_ours():
    card = own(families=("Tera Dragon", "terra dragon", "Lantern Folk", "Paper Dragon"))
    assert [doubt for _, doubt in doubtful_tags([card])] == [
        FAMILY.replace("no card", "no bundled card")
    ]
