"""`bs analyze`"""

from typing import Annotated

import typer

from bscli.cards.card import Card
from bscli.cards.catalogue import Catalogue
from bscli.cli import options
from bscli.cli.console import say, say_json
from bscli.cli.inputs import open_catalogue, playable_decks
from bscli.cli.invocation import Invocation, shared_options
from bscli.decks.deck import Deck
from bscli.decks.members import cards_named


def analyze(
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
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    scheduler: options.SchedulerOption = None,
    agent: options.AgentOption = "heuristic",
    opponent_agent: options.OpponentAgentOption = None,
    out: options.OutOption = None,
    games_csv: options.GamesCsvOption = False,
    strict: options.StrictOption = False,
    deck_format: options.FormatOption = None,
    allow_illegal: options.AllowIllegalOption = False,
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
    as_json: options.JsonOption = False,
) -> None:
    """Report on a deck's curve, gem reduction and consistency.

    The figures come from games against a field.

    Example: bs analyze sd03 --against sd07a=70 --against sd08=30
    """
    from bscli.cli import playing, runs
    from bscli.reporting.folder import RunFolder
    from bscli.simulation.field import field_of, shares_by_source
    from bscli.simulation.planning import chosen_agents, new_plan

    shares = shares_by_source(against or ())
    own, *others = playable_decks(
        [deck, *shares],
        cards=cards,
        aliases=aliases,
        deck_format=deck_format,
        lang=lang,
        allow_illegal=allow_illegal,
    )
    catalogue = open_catalogue(cards, aliases if group else None)
    field = field_of(own, others, shares, catalogue, lang)
    if strict:
        playing.refuse_gaps([own, *(opponent.deck for opponent in field)])
    groups = dict(_group(text, own, catalogue) for text in group or ())
    plan = new_plan(own, field, chosen_agents(agent, opponent_agent), seed, games, precision)
    words = ["analyze", deck, *(f"--against={each}" for each in against or ())]
    words += [f"--group={text}" for text in group or ()]
    shared = shared_options(agent, opponent_agent, deck_format, cards, aliases, allow_illegal)
    invocation = Invocation(words, [deck, *(shares or own.format.starters)], shared)
    analysis, path = runs.play_and_report(
        plan,
        invocation,
        RunFolder(out, own.name),
        jobs=jobs,
        scheduler=scheduler,
        with_games=games_csv,
        groups=groups,
    )
    from bscli.reporting.summary import deck_summary_of
    from bscli.reporting.terminal import deck_summary

    if as_json:
        say_json(deck_summary_of(analysis) | {"report": str(path)})
    else:
        for line in deck_summary(analysis):
            say(line)
        say(f"Report: {path}")
    runs.exit_if_partial(analysis.run)


def _group(text: str, deck: Deck, catalogue: Catalogue) -> tuple[str, list[Card]]:
    members = [
        card for name in text.split(";") for card in cards_named(name, deck, catalogue, "--group")
    ]
    return f"Any of {'; '.join(map(deck.name_of, members))}", members
