"""Comparing two builds, and searching for a better one."""

from collections.abc import Iterable
from typing import Unpack

from bscli.api.arguments import DeckLike, Field, File, PlayOptions, paths_of, warn
from bscli.api.results import Comparison, Optimization
from bscli.api.setting import Setting
from bscli.decks.export import deck_text
from bscli.errors import BsError
from bscli.reporting.tuning_summary import comparison_summary_of, optimization_summary_of
from bscli.simulation.planning import confirming_agents, new_plan
from bscli.simulation.settings import MAX_GAMES, AgentName, check_whole
from bscli.tuning import comparison, optimization, settings
from bscli.tuning.edits import kept_cards, read_collection, swapped


def compare(
    a: DeckLike,
    b: DeckLike | None = None,
    against: Field | None = None,
    *,
    swap: str | Iterable[str] = (),
    margin: float = settings.DEFAULT_MARGIN,
    games: int = settings.COMPARE_GAMES,
    **options: Unpack[PlayOptions],
) -> Comparison:
    """Is build B better than build A? As `bs compare`. Options: as for `simulate`."""
    swaps = _texts(swap)
    if (b is None) != bool(swaps):
        raise BsError("give either a second deck or a swap")
    setting = Setting(options)
    reader = setting.reader
    builds, field = reader.with_field([a] if b is None else [a, b], against)
    variant = builds[-1]
    if swaps:
        variant = swapped(
            variant,
            swaps,
            reader.catalogue,
            language=reader.language,
            allow_illegal=reader.allow_illegal,
            warn=warn,
        )
    plan = new_plan(builds[0], field, setting.agents, setting.seed, games, None)
    with setting.runner() as runner:
        result = comparison.compare(plan, variant, runner, margin=margin)
    result.caution(warn)
    return Comparison(
        games=result.games,
        seed=plan.seed,
        summary=comparison_summary_of(result),
        tables=result.tables(),
        verdict=result.verdict,
        difference=result.gain.value,
        interval=(result.gain.low, result.gain.high),
    )


def optimize(
    deck: DeckLike,
    against: Field | None = None,
    *,
    pool: File | Iterable[File] | None = None,
    keep: str | Iterable[str] = (),
    max_changes: int | None = None,
    games: int = settings.OPTIMIZE_GAMES,
    confirm: AgentName | None = None,
    confirm_games: int | None = None,
    **options: Unpack[PlayOptions],
) -> Optimization:
    """Searches for a better list, as `bs optimize` does. Options: as for `simulate`."""
    setting = Setting(options)
    checkers = confirm and confirming_agents(confirm, setting.agents, options.get("opponent_agent"))
    if confirm_games is None:
        confirm_games = settings.CONFIRM_GAMES
    elif not confirm:
        raise BsError('confirm_games needs confirm, such as confirm="search"')
    confirm_games = check_whole("confirm_games", confirm_games, 1, MAX_GAMES)
    [own], field = setting.reader.with_field([deck], against)
    catalogue = setting.reader.catalogue
    kept = kept_cards(own, _texts(keep), catalogue)
    collection = None if pool is None else read_collection(paths_of(pool), own, catalogue, warn)
    plan = new_plan(own, field, setting.agents, setting.seed, games, None)
    with setting.runner() as runner:
        result = optimization.optimize(
            plan,
            runner,
            catalogue=catalogue,
            collection=collection,
            keep=kept,
            max_changes=max_changes,
            language=setting.reader.language,
        )
        if checkers:
            result = optimization.confirm(result, checkers, runner, games=confirm_games)
    result.caution(warn, wanted_confirmation=bool(confirm))
    return Optimization(
        games=result.games,
        seed=plan.seed,
        summary=optimization_summary_of(result),
        tables=result.tables(),
        verdict=result.verdict,
        before=result.before.value,
        after=result.after.value,
        interval=(result.gain.low, result.gain.high),
        deck=result.deck,
        deck_list=deck_text(result.deck),
    )


def _texts(texts: str | Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)
