"""`bs export`"""

from pathlib import Path
from typing import Annotated

import typer

from bscli.cli import options
from bscli.cli.console import warn
from bscli.cli.inputs import open_catalogue, refuse
from bscli.decks.export import Form, not_in_arena
from bscli.decks.export import export as export_list
from bscli.decks.legality import in_order, judge
from bscli.decks.sources import read_list
from bscli.errors import BsError, DeckError

_FORM_BY_SUFFIX: dict[str, Form] = {".csv": "csv", ".json": "arena"}
_TO_HELP = "The form to write; arena is TCG Arena's JSON. By default text, or what --out ends in."


def export(
    deck: options.DeckArgument,
    to: Annotated[Form | None, typer.Option(help=_TO_HELP)] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write this new file, as UTF-8.")
    ] = None,
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
) -> None:
    """Write a deck as clean text, CSV or TCG Arena JSON.

    Example: bs export sd03 --out sd03.csv
    """
    catalogue = open_catalogue(cards, aliases)
    listed = read_list(deck, catalogue)
    refuse([f"{listed.source}: {problem}" for problem in listed.unread], DeckError)
    judgement = judge(listed, None, catalogue, lang)
    for warning in in_order(*judgement.warnings, *judgement.obstacles):
        warn(f"{listed.source}: {warning}")
    form = to or _FORM_BY_SUFFIX.get(out.suffix.lower() if out else "", "text")
    text = export_list(judgement.deck, form, lang)
    if form == "arena" and (lacking := not_in_arena(judgement.deck, lang)):
        names = "; ".join(map(str, lacking))
        warn(
            f"{listed.source}: as far as we know TCG Arena has only 26RSD01 to 26RSD06, not {names}"
        )
    if out is None:
        print(text, end="")
        return
    try:
        with out.open("x", encoding="utf-8", errors="replace", newline="") as file:
            file.write(text)
    except FileExistsError as cause:
        raise BsError(f"{out}: it already exists; give --out a new file") from cause
