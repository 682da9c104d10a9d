"""`bs analyze`"""

from typing import Annotated

import typer

from bscli.cards.card import Card
from bscli.cards.catalogue import Catalogue
from bscli.cli import options
from bscli.cli.invocation import Invocation, repeated, typed
from bscli.cli.shared import RunOptions, with_shared_options
from bscli.decks.deck import Deck
from bscli.decks.members import cards_named
from bscli.simulation.field import shares_by_source


@with_shared_options
def analyze(
    shared: RunOptions,
    deck: options.DeckArgument,
    against: options.AgainstOption = None,
    group: Annotated[
        list[str] | None,
        typer.Option(
            metavar="'CARD; CARD'", help="Also give the odds of seeing any of these. Repeatable."
        ),
    ] = None,
    games: options.GamesOption = None,
    precision: options.PrecisionOption = None,
    games_csv: options.GamesCsvOption = False,
) -> None:
    """Report on a deck's curve, gem reduction and consistency.

    The figures come from games against a field.

    Example: bs analyze sd03 --against sd07a=70 --against sd08=30
    """
    from bscli.cli import frame, runs
    from bscli.simulation.planning import new_plan

    shares = shares_by_source(against or ())
    [own], field = shared.with_field([deck], shares)
    shared.refuse_gaps([own], field)
    groups = dict(_group(text, own, shared.catalogue) for text in group or ())
    plan = new_plan(own, field, shared.agents, shared.seed, games, precision)
    words = ["analyze", *typed(deck), *repeated("--against", against), *repeated("--group", group)]
    invocation = Invocation(words, [deck, *(shares or own.format.starters)], shared.words())
    analysis, path = runs.play_and_report(
        plan, invocation, shared, [own.name], with_games=games_csv, groups=groups
    )
    from bscli.reporting.summary import deck_summary_of
    from bscli.reporting.terminal.run import deck_summary

    summary, lines = deck_summary_of(analysis), deck_summary(analysis)
    frame.end(shared, summary, lines, path, partial=analysis.run.partial)


def _group(text: str, deck: Deck, catalogue: Catalogue) -> tuple[str, list[Card]]:
    members = [
        card for name in text.split(";") for card in cards_named(name, deck, catalogue, "--group")
    ]
    return f"Any of {'; '.join(map(deck.name_of, members))}", members
