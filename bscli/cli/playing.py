"""What the commands that play games share."""

import secrets
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from bscli.analysis.record import Record, gaps
from bscli.cli.console import warn
from bscli.cli.inputs import refuse
from bscli.decks.deck import Deck
from bscli.errors import IllegalDeckError
from bscli.simulation.work import COMPILED

_MOST_UNFINISHED = 0.01


def chosen_seed(seed: int | None) -> int:
    """A fresh one is short enough to type again."""
    return secrets.randbelow(1_000_000_000) if seed is None else seed


def warn_if_slow() -> None:
    if not COMPILED:
        warn(
            "the engine is not compiled, so games are many times slower; "
            "install a C compiler, then install bs again (not as an editable install)"
        )


def warn_if_unfinished(record: Record) -> None:
    if record.unfinished > _MOST_UNFINISHED * record.games:
        warn(
            f"{record.unfinished:,} of {record.games:,} games hit a limit unfinished, "
            "and are left out of the win rates"
        )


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
