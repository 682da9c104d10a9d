"""What the commands that play games share."""

import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from bscli.analysis import cautions
from bscli.analysis.record import Record, gaps
from bscli.cards.catalogue import Catalogue
from bscli.cards.names import Language
from bscli.cli.console import warn
from bscli.cli.inputs import refuse
from bscli.decks.deck import Deck
from bscli.decks.loading import starter_decks
from bscli.errors import IllegalDeckError
from bscli.simulation.field import Opponent, even_field
from bscli.simulation.planning import chosen_seed as chosen_seed


def warn_if_slow() -> None:
    cautions.if_slow(warn)


def warn_if_unfinished(record: Record) -> None:
    cautions.of_record(record, None, warn)


def field_of(
    deck: Deck,
    opponents: Sequence[Deck],
    shares: Mapping[str, float],
    catalogue: Catalogue,
    lang: Language,
) -> tuple[Opponent, ...]:
    """The decks of --against, or else the starters of the deck's format."""
    if shares:
        return tuple(map(Opponent, opponents, shares.values()))
    return even_field(starter_decks(deck.format, catalogue, lang))


def refuse_gaps(decks: Sequence[Deck]) -> None:
    """--strict"""
    problems = [
        f"{deck.name}: --strict refuses cards that are not fully modelled: "
        + ", ".join(f"{card.id} {deck.name_of(card)}" for card in gaps(deck))
        for deck in dict.fromkeys(decks)
        if gaps(deck)
    ]
    refuse(problems, IllegalDeckError)


@contextmanager
def gentle_interrupt() -> Iterator[Callable[[], bool]]:
    """Yields a function that says whether Ctrl-C was pressed. A second press stops at once."""
    pressed = False

    def note(*_: object) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, previous)

    previous = signal.signal(signal.SIGINT, note)
    try:
        yield lambda: pressed
    finally:
        signal.signal(signal.SIGINT, previous)
