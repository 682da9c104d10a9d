"""Simulating, analysing and tournaments."""

from typing import Unpack

from bscli.analysis import cautions
from bscli.analysis.metagame import analyze_tournament
from bscli.analysis.run import RunAnalysis, analyze_run, tables_of
from bscli.api.arguments import DeckLike, Decks, Field, PlayOptions, each_of, warn
from bscli.api.results import Simulation, Tournament
from bscli.api.setting import Setting
from bscli.reporting.summary import deck_summary_of, summary_of, tournament_summary_of
from bscli.simulation.field import even_field
from bscli.simulation.planning import new_plan, new_tournament
from bscli.simulation.run import Plan, play
from bscli.simulation.tournament import play_tournament


def simulate(
    a: DeckLike,
    b: DeckLike,
    *,
    games: int | None = None,
    precision: float | None = None,
    **options: Unpack[PlayOptions],
) -> Simulation:
    """Plays deck A against deck B, as `bs simulate` does.

    Options: seed, agent, opponent_agent, jobs, scheduler, and those of `load_deck`.
    """
    setting = Setting(options)
    deck, other = setting.reader.decks([a, b])
    plan = new_plan(deck, even_field([other]), setting.agents, setting.seed, games, precision)
    analysis = _played(plan, setting, both_decks=True)
    return _simulation(analysis, summary_of(analysis.run))


def analyze(
    deck: DeckLike,
    against: Field | None = None,
    *,
    games: int | None = None,
    precision: float | None = None,
    **options: Unpack[PlayOptions],
) -> Simulation:
    """Plays a deck against a field, as `bs analyze` does. Options: as for `simulate`."""
    setting = Setting(options)
    [own], field = setting.reader.with_field([deck], against)
    plan = new_plan(own, field, setting.agents, setting.seed, games, precision)
    analysis = _played(plan, setting, both_decks=False)
    return _simulation(analysis, deck_summary_of(analysis))


def tournament(
    decks: Decks,
    against: Field | None = None,
    *,
    games: int | None = None,
    precision: float | None = None,
    **options: Unpack[PlayOptions],
) -> Tournament:
    """Plays every matchup, as `bs tournament` does. Options: as for `simulate`."""
    setting = Setting(options)
    entrants, field = setting.reader.with_field(each_of(decks), against, starters=False)
    plan = new_tournament(entrants, field, setting.agents, setting.seed, games, precision)
    with setting.runner() as runner:
        metagame = analyze_tournament(play_tournament(plan, runner))
    metagame.caution(warn)
    return Tournament(
        games=metagame.run.games,
        seed=plan.seed,
        summary=tournament_summary_of(metagame),
        tables=metagame.tables(),
        matrix=metagame.matrix,
        ranking=metagame.ranking,
        equilibrium=metagame.equilibrium,
    )


def _played(plan: Plan, setting: Setting, *, both_decks: bool) -> RunAnalysis:
    with setting.runner() as runner:
        analysis = analyze_run(play(plan, runner), both_decks=both_decks)
    cautions.of_record(analysis.decks[0].record, None if runner.loss else plan.precision, warn)
    return analysis


def _simulation(analysis: RunAnalysis, summary: dict[str, object]) -> Simulation:
    rate = analysis.decks[0].record.win_rate
    return Simulation(
        games=analysis.run.games,
        seed=analysis.run.plan.seed,
        summary=summary,
        tables=tables_of(analysis),
        win_rate=rate.value,
        interval=(rate.low, rate.high),
    )
