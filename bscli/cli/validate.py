"""`bs validate`"""

from typing import Annotated

import typer

from bscli.cards.catalogue import Catalogue
from bscli.cards.names import Language, set_of
from bscli.cards.text import plural
from bscli.cli import options
from bscli.cli.console import complain, say, say_json, warn
from bscli.cli.inputs import open_catalogue
from bscli.decks.formats import DEFAULT_FORMAT, Format, load_format
from bscli.decks.sources import expand, read_lists
from bscli.decks.validation import Validated, unreadable, validated, validation_summary
from bscli.errors import DeckError, IllegalDeckError

_EXIT_CODES = {"legal": 0, "illegal": IllegalDeckError.exit_code, "undecided": DeckError.exit_code}
_ELSEWHERE = {"legal": "legal", "illegal": "not legal", "undecided": "cannot tell"}
_MAX_NAMES = 5


def validate(
    decks: options.DecksArgument,
    deck_format: options.FormatOption = None,
    allow_unknown: Annotated[
        bool,
        typer.Option("--allow-unknown", help="Pass a deck although our data lacks some cards."),
    ] = False,
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
    as_json: options.JsonOption = False,
) -> None:
    """Check that deck lists are legal, and fully simulated.

    Example: bs validate my-deck.txt --format eternal
    """
    catalogue = open_catalogue(cards, aliases)
    rules = load_format(deck_format) if deck_format else None
    results: list[Validated] = []
    any_read = False
    for source in (source for argument in decks for source in expand(argument)):
        try:
            lists = read_lists(source, catalogue)
        except DeckError as error:
            complain(str(error))
            results.append(unreadable(source, rules, str(error)))
            continue
        any_read = True
        for deck in lists:
            results.append(result := validated(deck, rules, catalogue, lang, allow_unknown))
            for warning in result.warnings:
                warn(f"{result.source}: {warning}")
            if not as_json:
                _say(result, lang, inferred=rules is None)
    formats = list(dict.fromkeys(result.format for result in results if result.format))
    if as_json:
        shared = formats[0] if len(formats) == 1 else None
        say_json(
            {
                "format": shared.name if shared else None,
                "note": shared.note if shared else None,
                "last_sets": _last_sets(shared),
                "decks": [validation_summary(result, lang) for result in results],
            }
        )
    elif any_read:
        if len(results) > 1:
            say(f"Legal: {sum(result.verdict == 'legal' for result in results)} of {len(results)}")
        for used in formats:
            say(f"Format: {used.name}. {used.note}".strip())
            if last_sets := _last_sets(used):
                say(f"Our card data for {used.name} ends at {', '.join(last_sets)}.")
    raise typer.Exit(max(_EXIT_CODES[result.verdict] for result in results))


def _last_sets(deck_format: Format | None) -> list[str]:
    """Where the bundled cards end, in each series of the format's pool."""
    cards = open_catalogue(None, None)
    pool = (card for card in cards if deck_format is None or deck_format.has_set(set_of(card.id)))
    return Catalogue(pool).last_sets()


def _say(result: Validated, language: Language, *, inferred: bool) -> None:
    title = f" ({result.title})" if result.title else ""
    say(f"{result.source}{title}: {plural(result.size, 'card')}")
    if inferred and result.format:
        known = result.unknown < result.size or result.format.name != DEFAULT_FORMAT
        basis = "going by its cards" if known else "for want of a card that we know"
        say(f"  Format: {result.format.name}, {basis}")
    say(f"  Legal: {_legal(result)}")
    for problem in result.problems:
        say(f"    {problem}")
    if result.unknown and result.verdict == "undecided":
        say("    Correct the name, give the card's number, or add the card with --cards.")
    say(f"  Fully simulated: {_simulated(result, language)}")
    for other in result.elsewhere:
        if other.format:
            say(f"  In {other.format.name}: {_ELSEWHERE[other.verdict]}")
        for problem in other.problems:
            if problem not in (*result.problems, *result.warnings):
                say(f"    {problem}")
    say()


def _legal(result: Validated) -> str:
    unknown = f"{plural(result.unknown, 'card')} not in our data"
    if result.verdict == "illegal":
        return "no"
    if not result.format:
        return "cannot tell without a format"
    if not result.complete:
        return "cannot tell, as some lines were not understood"
    if result.verdict == "undecided":
        return f"cannot tell, with {unknown} (--allow-unknown judges size and copies)"
    return f"yes; restrictions went unchecked for {unknown}" if result.unknown else "yes"


def _simulated(result: Validated, language: Language) -> str:
    if not result.gaps:
        return "yes" if result.complete else "cannot tell"
    full = result.size - sum(entry.count for entry in result.gaps)
    names = [entry.shown_name(language) for entry in result.gaps]
    if len(names) > _MAX_NAMES:
        names[_MAX_NAMES - 1 :] = [f"{len(names) - _MAX_NAMES + 1} more"]
    return f"no, {full} of {result.size} cards are; gaps in {', '.join(names)}"
