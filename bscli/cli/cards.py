"""`bs cards list`, `show`, `check` and `coverage`"""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from bscli.cards.card import Card, CardType, Color, Modelled
from bscli.cards.card_file import CardFile, read_card_file
from bscli.cards.catalogue import Catalogue, load_catalogue
from bscli.cards.facts import facts_of
from bscli.cards.lookup import one_card
from bscli.cards.names import shown_name
from bscli.cards.search import search, sets_of
from bscli.cards.text import plural, share
from bscli.cli import options
from bscli.cli.console import say, say_json, say_table, warn
from bscli.cli.inputs import open_catalogue
from bscli.decks.formats import load_format
from bscli.decks.pools import in_pool
from bscli.errors import CardError
from bscli.simulation.own_cards import ability_faults

app = typer.Typer(
    help="Look cards up, and check your own.",
    epilog="Example: bs cards show Bladra",
    no_args_is_help=True,
)

_Words = list[str] | None

_MODELLED: tuple[Modelled, ...] = get_args(Modelled)
_FORMAT_HELP = "In the pool of classic, standard, eternal or your file."


def _filter(metavar: str, text: str, *flag: str) -> Any:
    return typer.Option(*flag, metavar=metavar, help=text)


@app.command("list")
def list_cards(
    name: Annotated[_Words, _filter("TEXT", "Part of a name, in any language.")] = None,
    card_set: Annotated[_Words, _filter("SET", "Such as BS10, or promo.", "--set")] = None,
    color: Annotated[
        list[Color] | None, typer.Option("--color", "--colour", case_sensitive=False)
    ] = None,
    card_type: Annotated[
        list[CardType] | None, typer.Option("--type", case_sensitive=False)
    ] = None,
    cost: Annotated[_Words, _filter("N", "A cost, or a range such as 2-4.")] = None,
    family: Annotated[_Words, _filter("NAME", 'Such as "Terra Dragon".')] = None,
    keyword: Annotated[_Words, _filter("WORD", "Such as awaken. Modelled ones only.")] = None,
    modelled: Annotated[
        list[Modelled] | None,
        typer.Option(case_sensitive=False, help="How much of its text is played."),
    ] = None,
    deck_format: Annotated[_Words, _filter("FORMAT", _FORMAT_HELP, "--format")] = None,
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
    as_json: options.JsonOption = False,
) -> None:
    """List the cards that pass every filter given. A repeated filter means either.

    Example: bs cards list --color red --type spirit --cost 0-2
    """
    found = search(
        open_catalogue(cards, aliases),
        names=name or (),
        sets=card_set or (),
        colors=color or (),
        types=card_type or (),
        costs=cost or (),
        families=family or (),
        keywords=keyword or (),
        modelled=modelled or (),
    )
    if deck_format:
        formats = [load_format(each) for each in deck_format]
        found = [card for card in found if any(in_pool(card, rules) for rules in formats)]
    if as_json:
        say_json({"cards": [facts_of(card) for card in found]})
        return
    if found:
        say_table(
            ("Number", "Type", "Colour", "Cost", "Modelled", "Name"),
            [(c.id, c.type, _colors(c), c.cost, c.modelled, shown_name(c, lang)) for c in found],
        )
    say(plural(len(found), "card"))


@app.command()
def show(
    words: Annotated[list[str], typer.Argument(metavar="CARD", help="A number or a name.")],
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
    as_json: options.JsonOption = False,
) -> None:
    """Print one card.

    Example: bs cards show SD03-006
    """
    card, warning = one_card(" ".join(words), open_catalogue(cards, aliases))
    if warning:
        warn(warning)
    if as_json:
        say_json(facts_of(card))
        return
    shown = shown_name(card, lang)
    say(f"{card.id} {shown}")
    names = [name for name in (card.name, card.name_ja, *card.aliases) if name and name != shown]
    levels = [
        f"Lv{level} {plural(cores, 'core')}"
        + (" or the soul core" if level in card.true_release else "")
        + (f" {bp} BP" if card.type != "nexus" else "")
        for level, (cores, bp) in enumerate(card.levels, start=1)
    ]
    brave = f"+{card.brave_bonus} BP, onto: {card.brave_condition or 'any spirit'}"
    for label, lines in (
        ("Also named", names),
        ("Reprints", [", ".join(card.reprints)]),
        ("Type", [f"{_colors(card)} {card.type}"]),
        ("Cost", [str(card.cost)]),
        ("Reduction", [_counts(card.reduction)]),
        ("Symbols", [_counts(card.symbols)]),
        ("EX symbols", [_counts(card.ex_symbols)]),
        ("Families", [", ".join(card.families)]),
        ("Levels", levels),
        ("Brave", [brave] if card.type == "brave" else []),
        ("Abilities", ["none printed"] if card.vanilla else card.abilities),
        ("Unmodelled", card.unmodelled),
        ("Modelled", [card.modelled]),
    ):
        for index, line in enumerate(filter(None, lines)):
            say(f"  {'' if index else label:<12}{line}")


@app.command()
def check(
    files: Annotated[list[Path] | None, typer.Argument(metavar="FILE", help="TOML or CSV.")] = None,
    cards: options.CardsOption = None,
) -> None:
    """Report every problem in card files, abilities included.

    Example: bs cards check my-cards.toml
    """
    from bscli.cards.references import doubtful_families, unmatched

    card_files = [_read(path) for path in (*(files or ()), *(cards or ()))]
    if not card_files:
        raise CardError("give a card file to check")
    # One file's abilities may name another's cards.
    catalogue = Catalogue([*load_catalogue(), *(c for file in card_files for c in file.cards)])
    failed = False
    for file in card_files:
        path = file.source
        wrong = [
            *ability_faults(file.cards),
            *(f"{card.id} {card.name}: {note}" for card, note in unmatched(file.cards, catalogue)),
        ]
        faults = [*file.faults, *(f"{path}: {fault}" for fault in wrong)]
        for card, doubt in doubtful_families(file.cards):
            warn(f"{path}: {card.id} {card.name}: {doubt}")
        for fault in faults:
            say(fault)
        tally = Counter(card.modelled for card in file.cards)
        levels = ", ".join(f"{tally[level]} {level}" for level in _MODELLED)
        sound = f"{plural(len(file.cards), 'card')}, no problems (modelled: {levels})"
        say(f"{path}: {plural(len(faults), 'problem') if faults else sound}")
        failed |= bool(faults)
    raise typer.Exit(CardError.exit_code if failed else 0)


@app.command()
def coverage(cards: options.CardsOption = None, as_json: options.JsonOption = False) -> None:
    """Count each set's cards by how fully they are modelled.

    Example: bs cards coverage
    """
    total: Counter[Modelled] = Counter()
    by_set: dict[str, Counter[Modelled]] = {}
    for card in open_catalogue(cards, None):
        total[card.modelled] += 1
        for name in sets_of(card):
            by_set.setdefault(name, Counter())[card.modelled] += 1
    tallies = sorted(by_set.items())
    if as_json:
        sets = [{"set": name, **_tally(tally)} for name, tally in tallies]
        say_json({"sets": sets, "total": _tally(total)})
        return
    say_table(
        ("Set", "Cards", "Full", "Partial", "None", "Share full"),
        [
            (name, *_tally(tally).values(), share(tally["full"], tally.total()))
            for name, tally in (*tallies, ("All", total))
        ],
    )


def _read(path: Path) -> CardFile:
    try:
        return read_card_file(path)
    except CardError as error:
        return CardFile(str(path), [], [str(error)])


def _tally(tally: Counter[Modelled]) -> dict[str, int]:
    return {"cards": tally.total(), **{level: tally[level] for level in _MODELLED}}


def _colors(card: Card) -> str:
    return "/".join(card.colors)


def _counts(by_color: Mapping[Color, int]) -> str:
    return ", ".join(f"{count} {color}" for color, count in by_color.items())
