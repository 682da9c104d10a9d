"""Pools, switches and starters, and the format that follows from the cards."""

from dataclasses import replace

import pytest
from sample_cards import messages, read, spirit

from bscli.cards.catalogue import Catalogue, load_catalogue
from bscli.decks.formats import FormatError, bundled_formats, load_format
from bscli.decks.legality import judge
from bscli.decks.loading import load_decks, starter_decks
from bscli.decks.pools import infer_format
from bscli.decks.switches import Switches
from bscli.errors import IllegalDeckError

CATALOGUE = Catalogue(
    [
        *load_catalogue(),
        spirit("MY01-001", "Mine"),
        spirit("26RMY01-001", "Mine Too"),
        replace(load_catalogue()["SD03-001"], aliases=("Twin",)),
        replace(load_catalogue()["26RSD01-001"], aliases=("Twin",)),
    ]
)


def loaded(*arguments, deck_format=None):
    rules = load_format(deck_format) if deck_format else None
    return load_decks(arguments, CATALOGUE, rules, warn=pytest.fail)


def test_the_switches_of_each_format():
    assert {name: load_format(name).switches for name in bundled_formats()} == {
        "classic": Switches(),
        "eternal": Switches(soul_core=True, mulligan=True, waiting_state=True),
        "standard": Switches(
            soul_core=True, mulligan=True, second_main_step=True, waiting_state=True
        ),
    }


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("1 SD03-001", "classic"),
        ("1 26RSD01-001", "standard"),
        ("1 Mine\n1 Mystery\n1 26RSD01-001", "standard"),
        ("1 Mine Too\n1 SD03-001", "classic"),
        ("1 Mine Too", "classic"),
        ("1 Twin\n1 26RSD01-002", "standard"),
    ],
)
def test_the_format_follows_from_our_cards_alone(text, name):
    judgement = judge(read(text, CATALOGUE), None, CATALOGUE)
    assert judgement.format.name == name
    assert "pool" not in messages(judgement.breaches)


def test_a_deck_of_own_cards_takes_its_opponents_format():
    lists = [read(text, CATALOGUE) for text in ("1 Mine", "1 26RSD01-001")]
    assert infer_format(lists).name == "standard"


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("classic", ["SD03-001"]),
        ("standard", ["26RSD01-001"]),
        ("eternal", ["26RSD01-001", "SD03-001"]),
    ],
)
def test_the_pool_settles_a_shared_name(name, numbers):
    (entry,) = judge(read("1 Twin", CATALOGUE), load_format(name), CATALOGUE).deck.entries
    assert [card.id for card in entry.candidates] == numbers


@pytest.mark.parametrize(("deck", "name"), [("sd03", "standard"), ("26rsd01", "classic")])
def test_a_format_refuses_the_other_pool_and_names_every_card(deck, name):
    with pytest.raises(IllegalDeckError, match=f"is not in the pool of {name}") as error:
        loaded(deck, deck_format=name)
    assert 1 + len(error.value.__notes__) == len(loaded(deck)[0].copies())


def test_decks_are_played_under_one_format(tmp_path):
    assert {deck.format.name for deck in loaded("26rsd01", "26rsd04")} == {"standard"}
    with pytest.raises(FormatError, match=r"sd07a is a classic deck and 26rsd01 is a .*--format"):
        loaded("26rsd01", "sd07a")
    decks = loaded("26rsd01", "sd07a", deck_format="eternal")
    assert {deck.format.name for deck in decks} == {"eternal"}
    (tmp_path / "mixed.txt").write_text("3 26RSD01-001\n3 SD03-001")
    with pytest.raises(FormatError, match=r"classic cards \(SD03-001 on line 2\).*--format"):
        loaded(str(tmp_path / "mixed.txt"))


def test_each_format_has_its_starters():
    fields = {name: starter_decks(load_format(name), CATALOGUE) for name in bundled_formats()}
    names = {name: [deck.name for deck in decks] for name, decks in fields.items()}
    assert names["standard"] == [f"26rsd0{number}" for number in range(1, 7)]
    assert [name[:2] for name in names["classic"]] == ["sd"] * 8
    assert names["eternal"] == names["classic"] + names["standard"]
    assert all(deck.format.name == name for name, decks in fields.items() for deck in decks)


def test_a_format_file_sets_its_own_pool_switches_and_starters(tmp_path):
    path = tmp_path / "shop.toml"
    path.write_text('sets = ["sd*", "promo"]\nexcluded_sets = "SD01"\nmulligan = true')
    shop = load_format(str(path))
    assert shop.switches == Switches(mulligan=True)
    assert [s for s in ("SD01", "SD03", "BS01", "promo") if shop.has_set(s)] == ["SD03", "promo"]
    with pytest.raises(FormatError, match="names no starters"):
        starter_decks(shop, CATALOGUE)
    path.write_text('starters = ["SD03"]')
    assert [deck.name for deck in starter_decks(load_format(str(path)), CATALOGUE)] == ["sd03"]
