"""Turn a command's arguments into cards and decks."""

from collections.abc import Sequence
from pathlib import Path

from bscli.cards.catalogue import Catalogue
from bscli.cards.names import Language
from bscli.cli.console import complain, warn
from bscli.decks.deck import Deck
from bscli.decks.formats import load_format
from bscli.decks.loading import load_decks
from bscli.errors import BsError
from bscli.simulation.own_cards import checked_catalogue


def open_catalogue(cards: Sequence[Path] | None, aliases: Sequence[Path] | None) -> Catalogue:
    """The catalogue that --cards and --aliases ask for."""
    return checked_catalogue(cards or (), aliases or (), warn)


def playable_decks(
    arguments: Sequence[str],
    *,
    cards: Sequence[Path] | None = None,
    aliases: Sequence[Path] | None = None,
    deck_format: str | None = None,
    lang: Language = "en",
    allow_illegal: bool = False,
) -> list[Deck]:
    """One deck for each argument, all under one format: each deck's `format`.

    Warnings and all but the last problem go to stderr.
    """
    catalogue = open_catalogue(cards, aliases)
    rules = load_format(deck_format) if deck_format else None
    try:
        return load_decks(
            arguments, catalogue, rules, language=lang, allow_illegal=allow_illegal, warn=warn
        )
    except BsError as error:
        if others := getattr(error, "__notes__", ()):
            refuse([str(error), *others], type(error))
        raise


def refuse(problems: Sequence[str], error: type[BsError]) -> None:
    """Stop the command if there are problems, with a line for each."""
    if problems:
        for problem in problems[:-1]:
            complain(problem)
        raise error(problems[-1])
