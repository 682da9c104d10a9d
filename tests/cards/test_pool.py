"""The bundled cards as a whole. test_card_files.py checks each file's facts."""

import re
from collections import defaultdict

import pytest

from bscli.cards.catalogue import load_catalogue
from bscli.cards.names import set_of
from bscli.engine.loader.cards import build_blueprint

SETS = defaultdict(list)
for card in load_catalogue():
    SETS[set_of(card.id)].append(card)
BOOSTERS = [f"BS{number:02}" for number in range(1, 19)]


def numbers(card_set, prefix):
    """The set's numbers of one kind, those of reprints included."""
    printed = (number for card in load_catalogue() for number in (card.id, *card.reprints))
    matches = (re.fullmatch(rf"{card_set}-{prefix}(\d+)", number) for number in printed)
    return sorted(int(match[1]) for match in matches if match)


@pytest.mark.parametrize("card_set", sorted(set(SETS) - {"promo"}))
def test_a_set_has_no_gap_in_its_numbers(card_set):
    ordinary, rares = numbers(card_set, ""), numbers(card_set, "X")
    assert ordinary == list(range(1, ordinary[-1] + 1))
    if card_set not in BOOSTERS[:9]:
        assert rares == list(range(1, len(rares) + 1))


def test_the_x_rares_run_on_from_bs01_to_bs09():
    assert [n for card_set in BOOSTERS[:9] for n in numbers(card_set, "X")] == list(range(1, 41))


def test_the_sets_are_whole():
    assert sum(len(SETS[card_set]) for card_set in BOOSTERS) == 1883
    assert [len(SETS[f"26RSD0{number}"]) for number in range(1, 7)] == [16] * 6
    assert numbers("26RBS01", "X")[-1] == 18


@pytest.mark.parametrize("card_set", sorted(SETS))
def test_every_card_loads_in_the_engine(card_set):
    for card in SETS[card_set]:
        blueprint = build_blueprint(card)
        assert blueprint.printed.cost == card.cost
        assert bool(blueprint.abilities or blueprint.burst) == bool(card.abilities), card.id
