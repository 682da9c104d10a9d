"""Runs `bs optimize --max-changes 6` as a user would, and checks what it finds.

Usage: python tools/measure_optimize.py gain [--outside DECK]... [OPTION]...
       python tools/measure_optimize.py planted [OPTION]...

Other options, such as --seed and --games, go to `bs optimize`.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from bscli.cards.catalogue import load_catalogue
from bscli.decks.loading import load_decks

GOOD_DECK = "sd07a"
USELESS = "id,name,type,colors,cost,levels,symbols,vanilla\n" + "".join(
    f"JUNK01-00{number},Junk {number},{facts},true\n"
    for number, facts in enumerate(
        [
            *(f"spirit,yellow,{cost},1:1000,yellow 1" for cost in (10, 11, 12)),
            *(f"nexus,yellow,{cost},0:0,yellow 1" for cost in (3, 4, 5)),
        ],
        start=1,
    )
)


def bs(*words: object) -> dict[str, Any]:
    program = [sys.executable, "-P", "-c", "from bscli.cli.app import main; main()"]
    command = [*program, *map(str, words), "--json"]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    result: dict[str, Any] = json.loads(printed)
    return result


def points(value: float, interval: list[float]) -> str:
    return "{:+.1f} ({:+.1f} to {:+.1f}) points".format(*(100 * x for x in (value, *interval)))


def optimize(*words: object) -> dict[str, Any]:
    start = time.perf_counter()
    result = bs("optimize", "--max-changes", 6, "--seed", 1, *words)
    seconds, cpu = time.perf_counter() - start, os.times()
    for swap in result["swaps"]:
        print(f"{swap['copies']} {swap['cut']} -> {swap['added']}")
    print(f"From {result['before']:.1%}: {points(result['gain'], result['interval'])}")
    cpu_seconds = cpu.children_user + cpu.children_system
    print(f"{result['games']:,} games in {seconds:.0f} s, and {cpu_seconds:.0f} CPU seconds")
    return result


def gain(folder: Path, outside: list[str], options: list[str]) -> None:
    found = optimize("sd03", "--out", folder / "search", *options)
    field = [f"--against={deck}" for deck in outside or ["bug-recovery"]]
    field += ["--margin=0.25", "--seed=2"]  # a fine margin, for a narrow interval
    check = bs("compare", "sd03", found["deck_file"], *field, "--out", folder / "check")
    print(f"Outside the field: {points(check['difference'], check['interval'])}")


def planted(folder: Path, options: list[str]) -> None:
    [deck] = load_decks([GOOD_DECK], load_catalogue(), warn=print)
    junk = [line.split(",")[0] for line in USELESS.splitlines()[1:]]
    kept = random.Random(1).sample([card.id for card in deck.cards], len(deck.cards) - len(junk))
    cards, spoilt = folder / "junk.csv", folder / "spoilt.txt"
    cards.write_text(USELESS)
    spoilt.write_text("".join(f"1 {number}\n" for number in kept + junk))
    found = optimize(spoilt, "--cards", cards, "--out", folder / "search", *options)
    cut = {swap["cut_id"] for swap in found["swaps"]}
    print(f"Found {len(cut.intersection(junk))} of {len(junk)} planted cards")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__, allow_abbrev=False)
    parser.add_argument("measure", choices=["gain", "planted"])
    parser.add_argument("--outside", action="append", default=[])
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as name:
        if arguments.measure == "gain":
            gain(Path(name), arguments.outside, options)
        else:
            planted(Path(name), options)
