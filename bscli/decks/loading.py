"""From DECK arguments to decks that can be played together, under one format."""

from collections.abc import Callable, Sequence

from bscli.cards.catalogue import Catalogue
from bscli.cards.names import Language
from bscli.decks.deck import Deck
from bscli.decks.formats import Format, FormatError
from bscli.decks.legality import judge, to_deck
from bscli.decks.pools import infer_format
from bscli.decks.sources import Source, read_bundled, read_list
from bscli.errors import DeckError, IllegalDeckError


def load_decks(
    arguments: Sequence[Source],
    catalogue: Catalogue,
    deck_format: Format | None = None,
    *,
    language: Language = "en",
    allow_illegal: bool = False,
    warn: Callable[[str], None],
) -> list[Deck]:
    """One deck for each argument. With no format given, it follows from the cards.

    An error's message is the first problem, and its notes are the others.
    """
    # An argument given twice is read once: standard input cannot be read again.
    lists = {argument: read_list(argument, catalogue) for argument in dict.fromkeys(arguments)}
    deck_format = deck_format or infer_format(list(lists.values()))
    judged = {key: judge(deck, deck_format, catalogue, language) for key, deck in lists.items()}
    obstacles: list[str] = []
    breaches: list[str] = []
    for judgement in judged.values():
        source = judgement.deck.source
        for warning in judgement.warnings:
            warn(f"{source}: {warning}")
        obstacles += [f"{source}: {problem}" for problem in judgement.obstacles]
        breaches += [f"{source}: illegal: {problem}" for problem in judgement.breaches]
    DeckError.raise_any(obstacles)
    if breaches and not allow_illegal:
        breaches[-1] += " (--allow-illegal plays it anyway)"
        IllegalDeckError.raise_any(breaches)
    for breach in breaches:
        warn(breach)
    return [to_deck(judged[each].deck, language, deck_format, str(each)) for each in arguments]


def starter_decks(
    deck_format: Format, catalogue: Catalogue, language: Language = "en"
) -> list[Deck]:
    """The format's default field. Starters are played as sold, whatever was restricted since."""
    if not deck_format.starters:
        raise FormatError(f"{deck_format.name} names no starters; give opponents with --against")
    return [
        to_deck(read_bundled(name, catalogue), language, deck_format, name)
        for name in deck_format.starters
    ]
