"""Turn a command's arguments into cards and decks."""

from collections.abc import Sequence
from pathlib import Path

from bscli.cards.aliases import with_aliases
from bscli.cards.catalogue import Catalogue, load_catalogue
from bscli.cards.names import Language
from bscli.cli.console import complain, warn
from bscli.decks.deck import Deck
from bscli.decks.formats import load_format
from bscli.decks.legality import judge, to_deck
from bscli.decks.sources import read_list
from bscli.errors import BsError, DeckError, IllegalDeckError


def open_catalogue(cards: Sequence[Path] | None, aliases: Sequence[Path] | None) -> Catalogue:
    """The catalogue that --cards and --aliases ask for."""
    catalogue = load_catalogue(cards or ())
    for path in aliases or ():
        catalogue, warnings = with_aliases(catalogue, path)
        for warning in warnings:
            warn(warning)
    return catalogue


def playable_decks(
    arguments: Sequence[str],
    *,
    cards: Sequence[Path] | None = None,
    aliases: Sequence[Path] | None = None,
    deck_format: str | None = None,
    lang: Language = "en",
    allow_illegal: bool = False,
) -> list[Deck]:
    """One deck for each argument. Warnings and all but the last problem go to stderr."""
    catalogue = open_catalogue(cards, aliases)
    rules = load_format(deck_format)
    # An argument given twice is read once: standard input cannot be read again.
    lists = {argument: read_list(argument, catalogue) for argument in dict.fromkeys(arguments)}
    obstacles: list[str] = []
    breaches: list[str] = []
    for deck in lists.values():
        judgement = judge(deck, rules, catalogue, lang)
        for warning in judgement.warnings:
            warn(f"{deck.source}: {warning}")
        obstacles += [f"{deck.source}: {problem}" for problem in judgement.obstacles]
        breaches += [f"{deck.source}: illegal: {problem}" for problem in judgement.breaches]
    refuse(obstacles, DeckError)
    if breaches and not allow_illegal:
        breaches[-1] += " (--allow-illegal plays it anyway)"
        refuse(breaches, IllegalDeckError)
    for breach in breaches:
        warn(breach)
    return [to_deck(lists[argument], lang) for argument in arguments]


def refuse(problems: Sequence[str], error: type[BsError]) -> None:
    """Stop the command if there are problems, with a line for each."""
    if problems:
        for problem in problems[:-1]:
            complain(problem)
        raise error(problems[-1])
