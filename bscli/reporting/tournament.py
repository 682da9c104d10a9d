"""The report of `bs tournament`."""

from collections.abc import Sequence

from bscli.analysis.equilibrium import RESAMPLES
from bscli.analysis.metagame import Metagame
from bscli.cards.text import plural
from bscli.decks.modelled import gap_names, gaps
from bscli.reporting import wording
from bscli.reporting.pages.page import Page
from bscli.reporting.plots import tournament as plots
from bscli.reporting.report import Report
from bscli.reporting.summary import to_repeat, tournament_summary_of
from bscli.reporting.tables import mix_share, rate, table
from bscli.reporting.terminal.tournament import tournament_lines

_STABLE = 90  # percent


def tournament_report(metagame: Metagame, worst: Sequence[tuple[str, str]]) -> Report:
    """`worst` holds a purpose and a command for each deck's worst matchup."""
    plan, page = metagame.run.plan, _page(metagame, worst)
    lines = tournament_lines(metagame, [page.title, *page.lead], _stability(metagame))
    summary = tournament_summary_of(metagame)
    record = summary | {"precision": plan.precision and 100 * plan.precision}
    record |= to_repeat(plan.decks, plan.field)
    return Report(lines, summary, record, metagame.tables(), page)


def _page(metagame: Metagame, worst: Sequence[tuple[str, str]]) -> Page:
    plan, page = metagame.run.plan, Page(_headline(metagame), _conditions(metagame))

    others = "the field, by its shares" if plan.field else "the other decks, each alike"
    page.section("Ranking", f"A deck's win rate is its mean against {others}. {wording.NOISE_ONLY}")
    page.plot("ranking", lambda: plots.ranking_plot(metagame))
    code = " | Code" if metagame.labels != metagame.names else ""
    ranking = table(metagame.ranking, f"Deck{code} | Rank | Games | Win rate | Fully modelled")
    page.table("Ranking", ranking, folded=True)

    page.section("Matchups")
    page.plot("matrix", lambda: plots.matrix_plot(metagame))
    headings = "Deck | Opponent | Share | Games | Win rate | On the play | On the draw"
    page.table("Every matchup", table(metagame.matchups, headings), folded=True)
    for purpose, line in worst:
        page.command(purpose, line)

    page.section(
        "Equilibrium",
        "The mix of the decks whose worst matchup is best. It is what to play against someone who "
        "knows your habits; the ranking is for a field that stays as it is.",
        _stability(metagame),
    )
    if metagame.mix:
        page.plot("equilibrium", lambda: plots.equilibrium_plot(metagame))
    mix = table(metagame.equilibrium, "Deck | Share | Resamples that use it", {"Share": mix_share})
    page.table("Equilibrium", mix, folded=True)

    named = zip(
        metagame.labels + metagame.opponent_labels, plan.decks + plan.opponents, strict=True
    )
    left_out = [*dict.fromkeys(f"{name}: {gap_names(d)}." for name, d in named if gaps(d))]
    page.section("Not fully modelled", bullets=left_out, empty="Every card is modelled.")
    return page


def _headline(metagame: Metagame) -> str:
    plan = metagame.run.plan
    if metagame.ranking["win_rate"].has_nulls():
        return "No full ranking: some matchups have no finished game"
    first, *rest = metagame.ranking.iter_rows(named=True)
    against = "the field" if plan.field else "the others"
    # As they are printed, so that two intervals that seem to touch are never told apart.
    low = round(100 * first["win_rate_low"], 1)
    close = [row["deck_label"] for row in rest if round(100 * row["win_rate_high"], 1) >= low]
    rival = f"; {close[0]} is too close to call" if close else ""
    return f"{first['deck_label']} wins {rate('win_rate')(first)} against {against}{rival}"


def _conditions(metagame: Metagame) -> list[str]:
    """What stands beside the win rates: the games, the pilots and what is modelled."""
    run, plan = metagame.run, metagame.run.plan
    pilots, modelled = f"Pilot: {plan.agents[0]}", wording.modelled(*plan.decks)
    if plan.field:
        pilots = f"Pilots: {plan.agents[0]} against {plan.agents[1]}"
        modelled += f" against {wording.modelled(*plan.opponents)}"
    return [
        *([wording.PARTIAL] if run.partial else []),
        f"{wording.games(run.games, metagame.unfinished)} in {plural(len(run.pairs), 'matchup')}, "
        f"{plan.decks[0].format.name} format, seed {plan.seed}.",
        *wording.shares(plan.field),
        *wording.no_metagame(plan.opponents),
        f"{pilots}. Fully modelled: {modelled}. Brackets hold 95% intervals.",
        *_reach(metagame),
    ]


def _reach(metagame: Metagame) -> list[str]:
    """The matrix shows no intervals, and a large tournament gives each matchup few games."""
    rates = metagame.matchups.select("win_rate_low", "win_rate", "win_rate_high").drop_nulls()
    reaches = [max(value - low, high - value) for low, value, high in rates.iter_rows()]
    if not reaches:
        return []
    return [f"A matchup's interval reaches up to {100 * max(reaches):.1f} points either side."]


def _stability(metagame: Metagame) -> str:
    if metagame.mix is None:
        return "There is no equilibrium until every matchup has a finished game."
    kept = wording.whole_percent(metagame.mix.stability)
    verdict = "stable" if kept >= _STABLE else "unsettled"
    return f"The equilibrium is {verdict}: {RESAMPLES} resamples keep {kept}% of its mix."
