"""Writes the files that every kind of run leaves: tables, plots, the page and run.json."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import polars as pl

from bscli.cards.catalogue import load_catalogue
from bscli.cards.facts import facts_of
from bscli.decks.deck import Deck
from bscli.reporting.folder import RECORD
from bscli.reporting.pages.page import VERSION
from bscli.reporting.spreadsheet import write_csv

_PAGE = "report.html"


def write_files(
    folder: Path,
    tables: Mapping[str, pl.DataFrame],
    images: Mapping[str, bytes],
    page: str,
    command: str,
    record: Mapping[str, object],
) -> None:
    """`record` is what run.json holds besides the version and the command."""
    for name, frame in tables.items():
        write_csv(frame, folder / f"{name}.csv")
    for name, image in images.items():
        (folder / f"{name}.png").write_bytes(image)
    (folder / _PAGE).write_text(page, "utf-8", errors="replace")
    whole = {"version": VERSION, "command": command, **record}
    text = json.dumps(whole, ensure_ascii=False, indent=2)
    (folder / RECORD).write_text(text + "\n", "utf-8", errors="replace")


def lists_of(decks: Sequence[Deck]) -> dict[str, object]:
    """What run.json keeps of the decks, so that a run can be repeated without their files."""
    bundled = load_catalogue()
    cards = dict.fromkeys(card for deck in decks for card in deck.cards)
    return {
        "lists": [_list(deck) for deck in decks],
        "own_cards": [facts_of(card) for card in cards if bundled.get(card.id) != card],
    }


def _list(deck: Deck) -> dict[str, object]:
    lines = [f"{copies} {card.id} {card.name}" for card, copies in deck.copies().items()]
    return {"name": deck.name, "lines": lines}
