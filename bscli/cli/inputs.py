"""Open a command's cards, and refuse its faulty input."""

from collections.abc import Sequence
from pathlib import Path

from bscli.cards.catalogue import Catalogue
from bscli.cli.console import complain, warn
from bscli.errors import BsError
from bscli.simulation.own_cards import checked_catalogue


def open_catalogue(cards: Sequence[Path] | None, aliases: Sequence[Path] | None) -> Catalogue:
    """The catalogue that --cards and --aliases ask for."""
    return checked_catalogue(cards or (), aliases or (), warn)


def refuse(problems: Sequence[str], error: type[BsError]) -> None:
    """Stop the command if there are problems, with a line for each."""
    if problems:
        for problem in problems[:-1]:
            complain(problem)
        raise error(problems[-1])
