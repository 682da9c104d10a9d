"""What users stored opens whole.

The files of stored/ are as release 0.1.0 documents them, or were written by it: the exports,
optimize's deck.txt and run.json. Add files there, and never change one.
"""

import json
from pathlib import Path

import pytest

OWN = "--cards cards.toml --cards cards.csv --aliases aliases.txt"
RUN = json.loads((Path(__file__).with_name("stored") / "run.json").read_text("utf-8"))
RED_RUSH = {
    **{"BS01-001": 3, "BS01-002": 3, "SD03-001": 3, "SD03-002": 3},
    **{"MY01-001": 2, "MY01-002": 2, "MY01-003": 3, "MY01-004": 2},
}


def copies(deck):
    return {card["id"]: card["count"] for card in deck["cards"]}


def as_exported(lines):
    return {number: int(count) for count, number, *_ in map(str.split, lines)}


@pytest.mark.parametrize("file", ["list.txt", "exported.txt", "exported.csv", "exported.json"])
def test_a_list(bs, file):
    (deck,) = json.loads(bs(f"bs validate {file} {OWN} --format shop.toml --json"))["decks"]
    assert (deck["verdict"], copies(deck)) == ("legal", RED_RUSH)
    assert deck["title"] == (None if file.endswith(".csv") else "Red rush")


def test_the_list_from_optimize(bs):
    (deck,) = json.loads(bs("bs validate deck.txt --json"))["decks"]
    assert (deck["name"], deck["verdict"], deck["size"]) == ("sd03 optimized", "legal", 40)
    assert copies(deck) == as_exported(Path("deck.txt").read_text("utf-8").splitlines()[1:])


@pytest.mark.parametrize("stored", RUN["own_cards"], ids=lambda card: card["id"])
def test_a_card_has_the_facts_that_the_release_read(bs, stored):
    card = json.loads(bs(f"bs cards show {stored['id']} {OWN} --json"))
    assert set(stored["unmodelled"]) <= set(card["unmodelled"])
    card["unmodelled"] = stored["unmodelled"]  # we may find more to say
    assert {key: card[key] for key in stored} == stored


def test_aliases(bs):
    assert bs(f"bs cards show Rocky {OWN}").startswith("BS01-002 ")
    assert bs(f"bs cards show SD03-001 {OWN} --lang th").startswith("SD03-001 เบลดรา\n")


@pytest.mark.parametrize(
    ("line", "legal"),
    [
        ("30 Bladra", True),
        ("4 Big-Horn", True),
        ("5 Big-Horn", False),
        ("1 Storm Draw", False),
        ("1 SD03-012", True),
        ("2 SD03-012", False),
        ("1 BS02-001", False),
        ("1 BS13-001", True),
        ("1 BS14-001", False),
        ("1 SD01-001", False),
        ("1 X001", True),
    ],
)
def test_a_format(bs, line, legal):
    Path("more.txt").write_text(Path("exported.txt").read_text("utf-8") + line, "utf-8")
    result = json.loads(bs(f"bs validate more.txt {OWN} --format shop.toml --json", int(not legal)))
    assert (result["format"], result["note"]) == ("Friday league", "House rules.")


def test_a_formats_rules_and_starters(bs):
    command = f"bs analyze list.txt {OWN} --format shop.toml --games 2 --jobs 1 --out run --json"
    assert [deck["name"] for deck in json.loads(bs(command))["opponents"]] == ["sd03"]
    assert Path("run/mulligans.csv").exists()


def test_a_runs_lists_read_back(bs):
    for stored in RUN["lists"]:
        Path("again.txt").write_text("\n".join(stored["lines"]), "utf-8")
        exported = bs(f"bs export again.txt {OWN}").splitlines()[1:]
        assert as_exported(exported) == as_exported(stored["lines"])


@pytest.mark.parametrize(("flag", "pilot"), [("", "expert"), ("--agent heuristic", "heuristic")])
def test_a_runs_command_repeats_it(bs, flag, pilot):
    bs(f"{RUN['command']} {flag} --jobs 1 --out again")
    again = json.loads(Path("again/run.json").read_text("utf-8"))
    # Not the results: a better pilot plays other games.
    for key in ("games", "seed", "format", "lists"):
        assert again[key] == RUN[key]
    assert again["deck"]["agent"] == pilot
