"""Turn a command's arguments into cards and decks."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from bscli.cards.catalogue import load_catalogue
from bscli.cards.names import Language
from bscli.decks.deck import Deck


def playable_decks(
    arguments: Sequence[str],
    *,
    cards: Sequence[Path] | None = None,
    aliases: Sequence[Path] | None = None,
    deck_format: str | None = None,
    lang: Language = "en",
    allow_illegal: bool = False,
) -> list[Deck]:
    """One deck for each argument, with warnings on stderr."""
    catalogue = load_catalogue(cards or ())
    decks = []
    for argument in arguments:
        bundled = files("bscli.data") / "decks" / f"{argument}.txt"
        text = (bundled if bundled.is_file() else Path(argument)).read_text("utf-8")
        rows = [line.split() for line in text.splitlines() if line[:1].isdigit()]
        copies = tuple(catalogue[row[1]] for row in rows for _ in range(int(row[0])))
        decks.append(Deck(Path(argument).stem, copies))
    return decks
