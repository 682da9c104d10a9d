"""`bs validate`"""

from typing import Annotated

import typer

from bscli.api.cards import last_sets
from bscli.api.decks import validate_all
from bscli.cards.names import Language
from bscli.cards.text import plural
from bscli.cli import options
from bscli.cli.console import complain, say, say_json, warn
from bscli.cli.shared import reader
from bscli.decks.formats import DEFAULT_FORMAT
from bscli.decks.validation import Validated, validation_summary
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
    results: list[Validated] = []
    given = reader(format=deck_format, cards=cards, aliases=aliases, lang=lang)
    for result in validate_all(given, decks, allow_unknown):
        results.append(result)
        for warning in result.warnings:
            warn(f"{result.source}: {warning}")
        if not result.opened:
            complain(str(result.problems[0]))
        elif not as_json:
            _say(result, lang, inferred=not deck_format)
    formats = list(dict.fromkeys(result.format for result in results if result.format))
    if as_json:
        shared = formats[0] if len(formats) == 1 else None
        say_json(
            {
                "format": shared.name if shared else None,
                "note": shared.note if shared else None,
                "last_sets": last_sets(shared),
                "decks": [validation_summary(result, lang) for result in results],
            }
        )
    elif any(result.opened for result in results):
        if len(results) > 1:
            say(f"Legal: {sum(result.verdict == 'legal' for result in results)} of {len(results)}")
        for used in formats:
            say(f"Format: {used.name}. {used.note}".strip())
            if last := last_sets(used):
                say(f"Our card data for {used.name} ends at {', '.join(last)}.")
    raise typer.Exit(max(_EXIT_CODES[result.verdict] for result in results))


def _say(result: Validated, language: Language, *, inferred: bool) -> None:
    title = f" ({called})" if (called := result.nickname or result.title) else ""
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
    say("")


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
