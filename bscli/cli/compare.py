"""`bs compare`"""

import gc
import shlex
from typing import Annotated

import typer

from bscli.cli import options
from bscli.cli.app import INTERRUPTED
from bscli.cli.console import say, say_json, warn
from bscli.cli.inputs import open_catalogue, playable_decks
from bscli.cli.invocation import shared_options
from bscli.errors import BsError
from bscli.simulation.settings import MAX_GAMES
from bscli.tuning.settings import COMPARE_GAMES, DEFAULT_MARGIN, MARGINS

_B_HELP = "The other build. Leave it out if you give --swap."
_SWAP_HELP = "Make B from A by this change. Repeatable."
_MARGIN_HELP = "Builds this close are called no different."
_GAMES_HELP = "The most games to play, counting both builds' games."


def compare(
    a: options.FirstDeckArgument,
    b: Annotated[str | None, options.deck_argument("B", _B_HELP)] = None,
    swap: Annotated[
        list[str] | None, typer.Option(metavar="'2 OLD -> 2 NEW'", help=_SWAP_HELP)
    ] = None,
    against: options.AgainstOption = None,
    margin: Annotated[
        float, typer.Option(min=MARGINS[0], max=MARGINS[1], metavar="POINTS", help=_MARGIN_HELP)
    ] = 100 * DEFAULT_MARGIN,
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, metavar="N", help=_GAMES_HELP)
    ] = COMPARE_GAMES,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    scheduler: options.SchedulerOption = None,
    agent: options.AgentOption = "heuristic",
    opponent_agent: options.OpponentAgentOption = None,
    out: options.OutOption = None,
    strict: options.StrictOption = False,
    deck_format: options.FormatOption = None,
    allow_illegal: options.AllowIllegalOption = False,
    cards: options.CardsOption = None,
    aliases: options.AliasesOption = None,
    lang: options.LangOption = "en",
    as_json: options.JsonOption = False,
) -> None:
    """Tell whether build B is better than build A.

    Both play a field on the same shuffles.

    Example: bs compare sd03 --swap "2 Blue Splash -> 2 Goradon" --against sd07a
    """
    from bscli.analysis import cautions
    from bscli.cli import playing
    from bscli.reporting.folder import RunFolder
    from bscli.simulation.field import field_of, shares_by_source
    from bscli.simulation.planning import chosen_agents, new_plan
    from bscli.simulation.runner import Runner
    from bscli.simulation.work import collector_paused
    from bscli.tuning.edits import swapped

    if (b is None) != bool(swap):
        raise BsError("give either a second deck or --swap")
    builds = [a] if b is None else [a, b]
    shares = shares_by_source(against or ())
    loaded = playable_decks(
        [*builds, *shares],
        cards=cards,
        aliases=aliases,
        deck_format=deck_format,
        lang=lang,
        allow_illegal=allow_illegal,
    )
    deck, variant = loaded[0], loaded[len(builds) - 1]
    catalogue = open_catalogue(cards, aliases if swap else None)
    if swap:
        variant = swapped(
            deck, swap, catalogue, language=lang, allow_illegal=allow_illegal, warn=warn
        )
    field = field_of(deck, loaded[len(builds) :], shares, catalogue, lang)
    if strict:
        playing.refuse_gaps([deck, variant, *(opponent.deck for opponent in field)])
    plan = new_plan(deck, field, chosen_agents(agent, opponent_agent), seed, games, None)
    words = ["bs", "compare", *builds, *(f"--swap={each}" for each in swap or ())]
    words += [f"--against={each}" for each in against or ()]
    words += ["--margin", f"{margin:g}", "--games", str(games), "--seed", str(plan.seed)]
    words += shared_options(agent, opponent_agent, deck_format, cards, aliases, allow_illegal)

    folder, runner = RunFolder(out, "compare", variant.name), Runner(jobs, scheduler=scheduler)
    cautions.if_slow(warn)
    with playing.gentle_interrupt() as stopped, folder, runner:
        with collector_paused():  # the workers start while these load
            from bscli.reporting.progress import progress_bar
            from bscli.reporting.tuning import comparison_summary, comparison_summary_of
            from bscli.reporting.tuning_report import write_comparison
            from bscli.tuning import comparison
            from bscli.tuning.trials import StoppedError

            gc.freeze()
        try:
            with progress_bar("games at most") as bar:
                result = comparison.compare(
                    plan, variant, runner, margin=margin / 100, on_progress=bar, stopped=stopped
                )
        except StoppedError:
            warn("interrupted in the first few games, so there is no report")
            raise typer.Exit(INTERRUPTED) from None
        write_comparison(result, folder.draft, command=shlex.join(words), warn=warn)
        path = folder.publish()
    result.caution(warn)
    if as_json:
        say_json(comparison_summary_of(result) | {"report": str(path)})
    else:
        for line in (*comparison_summary(result), f"Report: {path}"):
            say(line)
    if result.partial:
        raise typer.Exit(INTERRUPTED)
