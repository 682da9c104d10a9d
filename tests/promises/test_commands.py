"""A program that follows the manual of release 0.1.0 keeps working.

released.toml holds what that release took and gave. More may be added to any command. To take
something away, change that file, and give the upgrade step in CHANGELOG.md.
"""

import csv
import json
import re
import tomllib
from pathlib import Path

import pytest

RELEASED = tomllib.loads(Path(__file__).with_name("released.toml").read_text("utf-8"))
KINDS = {str: "text", int: "number", float: "number", bool: "flag", type(None): "null"}


def leaves(value, path=""):
    """Each key of some JSON, such as `decks[].name`, with the kind of its value."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from leaves(item, f"{path}.{key}" if path else key)
    elif isinstance(value, list) and value:
        for item in value:
            yield from leaves(item, f"{path}[]")
    else:
        yield path, KINDS.get(type(value), "empty")


def lost_keys(promised, text):
    """`any` is for a key that the release left null or empty in this run."""
    found = set(leaves(json.loads(text)))
    keys = {part for key, _ in found for part in (key, *starts(key))}
    return [
        f"{key} ({kind})"
        for kind, names in promised.items()
        for key in names.split()
        if not (key in keys if kind == "any" else (key, kind) in found)
    ]


def starts(key):
    return [key[: match.start()] for match in re.finditer(r"\.|\[", key)]


def header(text):
    return next(csv.reader(text.removeprefix("\ufeff").splitlines()))


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_flags_and_their_choices(bs, command):
    page = bs(f"{command} --help")
    offered = set()
    for flags, choices in re.findall(
        r"(?m)^  (-[-\w]+(?:, -[-\w]+)*)(?: \S*?(\w+(?:\|\w+)+))?", page
    ):
        for flag in flags.split(", "):
            offered |= {flag, *(f"{flag}={choice}" for choice in choices.split("|"))}
    assert set(RELEASED["flags"][command].split()) - offered == set()


@pytest.mark.parametrize("run", RELEASED["run"], ids=lambda run: run["command"][:30])
def test_json_keys_files_and_csv_columns(bs, run):
    Path("idle.txt").write_text("40 Attack Shift")  # any spirit improves it
    Path("pool.txt").write_text("3 Goradon")
    printed = bs(run["command"], run.get("exit", 0))
    assert lost_keys(run["json"], printed) == []
    if "files" not in run:
        return
    assert [name for name in run["files"].split() if not Path("run", name).is_file()] == []
    assert lost_keys(run["record"], Path("run/run.json").read_text("utf-8")) == []
    for name, columns in run["csv"].items():
        text = Path("run", f"{name}.csv").read_text("utf-8")
        assert text.startswith("\ufeff")
        assert set(columns.split()) - set(header(text)) == set(), name


def test_the_forms_of_export(bs):
    assert bs("bs export deck.txt") == Path("deck.txt").read_text("utf-8")
    assert header(bs("bs export deck.txt --to csv")) == ["count", "id", "name"]


def test_exit_codes(bs):
    bs("bs validate sd03", 0)
    bs("bs validate sd03 --format eternal", 1)
    bs("bs validate list.txt --format shop.toml --cards none.toml", 2)
    bs("bs simulate sd03 sd05 --format eternal", 1)
    bs("bs simulate sd03", 2)
