"""What the commands that play games share."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from bscli.cli.inputs import refuse
from bscli.decks.deck import Deck
from bscli.decks.modelled import gaps
from bscli.errors import IllegalDeckError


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
