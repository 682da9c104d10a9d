"""The names in docs/api.md of release 0.1.0."""

import inspect
import io

import pytest

import bscli

pytestmark = pytest.mark.filterwarnings("ignore:the engine is not compiled")

READING = {"format": "classic", "cards": ["cards.csv"], "aliases": "aliases.txt", "lang": "ja"}
LOADING = READING | {"allow_illegal": False}
PLAYING = LOADING | {
    **{"seed": 1, "agent": "greedy", "opponent_agent": "random"},
    **{"jobs": 1, "scheduler": None},
}
RUN = {"games": 2, "precision": 50}

# The arguments that may be given by position, the others, the result's class and its attributes.
CALLS = {
    "simulate": ({"a": "sd03", "b": "sd05"}, RUN, "Simulation", "win_rate interval"),
    "analyze": ({"deck": "sd03", "against": {"sd05": 1}}, RUN, "Simulation", "win_rate interval"),
    "tournament": (
        {"decks": ["sd03", "sd08"], "against": ["sd05"]},
        RUN,
        "Tournament",
        "matrix ranking equilibrium",
    ),
    "compare": (
        {"a": "sd03", "b": None, "against": "sd05"},
        {"swap": "Bladra -> Goradon", "margin": 5, "games": 4},
        "Comparison",
        "verdict difference interval",
    ),
    "optimize": (
        {"deck": "sd03", "against": "sd05"},
        {"pool": "sd08", "keep": "Bladra", "max_changes": 1, "games": 200}
        | {"confirm": "heuristic", "confirm_games": 4},
        "Optimization",
        "verdict before after interval deck deck_list",
    ),
}


@pytest.mark.filterwarnings("ignore::UserWarning")  # so few games draw cautions
@pytest.mark.parametrize("name", CALLS)
def test_a_function_that_plays(name):
    first, others, kind, attributes = CALLS[name]
    function = getattr(bscli, name)
    assert list(inspect.signature(function).parameters)[: len(first)] == list(first)
    result = function(*first.values(), **others, **PLAYING)
    assert isinstance(result, getattr(bscli, kind))
    assert [each for each in attributes.split() if not hasattr(result, each)] == []
    assert (result.seed, result.summary["seed"], result.summary["games"]) == (1, 1, result.games)
    assert bscli.to_pandas(result.tables["matchups"])["opponent"][0] == "sd05"


def test_load_deck_and_validate():
    deck = bscli.load_deck(source="deck.txt", **LOADING)
    assert (isinstance(deck, bscli.Deck), deck.name) == (True, "sd03 optimized")
    check = bscli.validate(source=io.StringIO("4 Goradon"), allow_unknown=True, **READING)
    assert isinstance(check, bscli.Validation)
    assert (check.legal, check.verdict, len(check.problems)) == (False, "illegal", 2)
    assert check.cards.rows() == [("BS01-001", "ゴラドン", 4, "full")]
    assert check.summary["size"] == 4


def test_errors():
    assert issubclass(bscli.IllegalDeckError, bscli.BsError)
    with pytest.raises(bscli.IllegalDeckError):
        bscli.load_deck(io.StringIO("3 Goradon"))
    with pytest.raises(bscli.BsError):
        bscli.load_deck("none.txt")
