"""Arguments and options that mean the same on every command."""

from pathlib import Path
from typing import Annotated

import typer

from bscli.cards.names import Language

DECK_HELP = "A deck list's file, - for standard input, or a bundled deck's name (see `bs decks`)."

DeckArgument = Annotated[str, typer.Argument(help=DECK_HELP, show_default=False)]
CardsOption = Annotated[
    list[Path] | None,
    typer.Option("--cards", metavar="FILE", help="Your own cards, as TOML or CSV. Repeatable."),
]
AliasesOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--aliases", metavar="FILE", help="More card names: a number and a name a line. Repeatable."
    ),
]
FormatOption = Annotated[
    str | None,
    typer.Option(
        "--format", metavar="FORMAT", help="classic (the default), eternal, or your format file."
    ),
]
LangOption = Annotated[
    Language,
    typer.Option("--lang", help="The card names to show; `list` shows them as they were typed."),
]
AllowIllegalOption = Annotated[
    bool, typer.Option("--allow-illegal", help="Play a deck that breaks the format's rules.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
