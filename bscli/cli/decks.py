"""`bs decks`"""

from bscli.cards.text import share
from bscli.cli import options
from bscli.cli.console import say_json, say_table
from bscli.cli.inputs import open_catalogue
from bscli.decks.legality import to_deck
from bscli.decks.modelled import fully_modelled
from bscli.decks.sources import bundled_names, read_bundled


def decks(cards: options.CardsOption = None, as_json: options.JsonOption = False) -> None:
    """List the bundled decks.

    Their names work wherever a DECK is asked for.

    Example: bs decks
    """
    catalogue = open_catalogue(cards, None)
    rows = []
    for name in bundled_names():
        listed = read_bundled(name, catalogue)
        deck = to_deck(listed)
        rows.append((name, listed.title or "", len(deck.cards), fully_modelled(deck)))
    if as_json:
        keys = ("name", "title", "size", "fully_modelled")
        say_json({"decks": [dict(zip(keys, row, strict=True)) for row in rows]})
        return
    say_table(
        ("Deck", "Cards", "Modelled", "Title"),
        [(name, size, share(full, size), title) for name, title, size, full in rows],
    )
