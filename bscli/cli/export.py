"""`bs export`"""

from typing import Annotated

import typer

from bscli.cli import options
from bscli.cli.console import warn
from bscli.cli.inputs import open_catalogue, refuse
from bscli.decks.export import Form
from bscli.decks.export import export as export_list
from bscli.decks.legality import in_order, judge
from bscli.decks.sources import read_list
from bscli.errors import DeckError


def export(
    deck: options.DeckArgument,
    to: Annotated[
        Form, typer.Option(help="The form to write; arena is TCG Arena's JSON.")
    ] = "text",
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
) -> None:
    """Print a deck as clean text, CSV or TCG Arena JSON.

    Example: bs export sd03 --to csv > sd03.csv
    """
    catalogue = open_catalogue(cards, aliases)
    listed = read_list(deck, catalogue)
    refuse([f"{listed.source}: {problem}" for problem in listed.unread], DeckError)
    judgement = judge(listed, None, catalogue, lang)
    for warning in in_order(*judgement.warnings, *judgement.obstacles):
        warn(f"{listed.source}: {warning}")
    print(export_list(judgement.deck, to, lang), end="")
