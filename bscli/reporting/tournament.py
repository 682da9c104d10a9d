"""A tournament in words: for the terminal and the page."""

from collections.abc import Mapping, Sequence

import polars as pl
from rich.cells import cell_len

from bscli.analysis.equilibrium import RESAMPLES
from bscli.analysis.metagame import Metagame
from bscli.cards.text import plural
from bscli.decks.modelled import gap_names, gaps
from bscli.reporting import wording
from bscli.reporting.pages.page import Section, page_table
from bscli.reporting.pages.run import Columns, games_columns, percent_cell, rate_cell
from bscli.reporting.plots.style import short
from bscli.reporting.terminal.run import HEIGHT, WIDTH, table, wrapped
from bscli.reporting.wording import percent

_STABLE = 90  # percent
_NAME_CELLS, _HEADING_CELLS = 24, 12


def headline(metagame: Metagame) -> str:
    plan = metagame.run.plan
    if metagame.ranking["win_rate"].has_nulls():
        return "No full ranking: some matchups have no finished game"
    first, *rest = metagame.ranking.iter_rows(named=True)
    rate = rate_cell()(first)
    against = "the field" if plan.field else "the others"
    # As they are printed, so that two intervals that seem to touch are never told apart.
    low = round(100 * first["win_rate_low"], 1)
    close = [row["deck"] for row in rest if round(100 * row["win_rate_high"], 1) >= low]
    rival = f"; {close[0]} is too close to call" if close else ""
    return f"{first['deck']} wins {rate} against {against}{rival}"


def conditions(metagame: Metagame) -> list[str]:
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
        f"{pilots}. Fully modelled: {modelled}. Brackets hold 95% intervals.",
    ]


def tournament_summary(metagame: Metagame) -> list[str]:
    """`bs tournament`. The matrix is shown if the screen has room for it."""
    lines = [*wrapped(headline(metagame), *conditions(metagame)), ""]
    closing = ["", *wrapped(_stability(metagame))]
    standings = metagame.ranking.join(metagame.equilibrium, on="deck", maintain_order="left")
    decks = dict(zip(metagame.names, metagame.run.plan.decks, strict=True))
    rows = [
        (
            f"{row['rank'] or wording.NOTHING:>2} {short(row['deck'], _NAME_CELLS)}",
            rate_cell()(row),
            _share(row),
            wording.modelled(decks[row["deck"]]),
        )
        for row in standings.iter_rows(named=True)
    ]
    room = max(HEIGHT - len(lines) - len(closing) - 1, 6)
    if len(rows) > room:
        rows[room - 1 :] = [(f"   and {len(rows) - room + 1} more", "", "", "")]
    lines += table(("   Deck", "Win rate", "Equilibrium share", "Modelled"), rows)
    matrix = _matrix_lines(metagame)
    if len(lines) + len(matrix) + len(closing) <= HEIGHT:
        lines += matrix
    return lines + closing


def in_rank_order(metagame: Metagame) -> pl.DataFrame:
    """The matrix with its best deck first. A deck against itself is left empty."""
    order = metagame.ranking["deck"].to_list()
    matrix = metagame.ranking.select("deck").join(metagame.matrix, on="deck", maintain_order="left")
    if metagame.run.plan.field:
        return matrix
    own = {name: matrix.get_column(name).clone().scatter(at, None) for at, name in enumerate(order)}
    return pl.DataFrame({"deck": order} | own)


def whole_percent(rate: float) -> int:
    """A half goes to the even side whatever its last bit, so opposite cells add up to 100."""
    return round(round(100 * rate, 9))


def tournament_sections(
    metagame: Metagame, plots: Mapping[str, bytes], worst: Sequence[tuple[str, str]]
) -> list[Section]:
    """`worst` holds commands that look into single matchups, each with its purpose."""
    plan = metagame.run.plan
    ranking: Columns = {"Deck": "deck", "Rank": "rank", **games_columns(metagame.ranking)}
    ranking |= {"Win rate": rate_cell(), "Fully modelled": percent_cell("modelled", 1)}
    matchups: Columns = {"Deck": "deck", "Opponent": "opponent", "Share": percent_cell("share")}
    matchups |= {**games_columns(metagame.matchups), "Win rate": rate_cell()}
    matchups |= {"On the play": rate_cell("on_the_play"), "On the draw": rate_cell("on_the_draw")}
    mix: Columns = {"Deck": "deck", "Share": _share}
    mix["Resamples that use it"] = percent_cell("in_mix_rate")
    weighting = "the field, by its shares" if plan.field else "the other decks, each alike"
    named = zip(metagame.names + metagame.opponent_names, plan.decks + plan.opponents, strict=True)
    left_out = [*dict.fromkeys(f"{name}: {gap_names(d)}." for name, d in named if gaps(d))]
    return [
        Section(
            "Ranking",
            [
                f"A deck's win rate is its mean against {weighting}. An interval covers sampling "
                "noise only. Other pilots would give other rates."
            ],
            plots=[plots["ranking"]],
            tables=[page_table("Ranking", metagame.ranking, ranking, folded=True)],
        ),
        Section(
            "Matchups",
            plots=[plots["matrix"]],
            tables=[page_table("Every matchup", metagame.matchups, matchups, folded=True)],
            commands=worst,
        ),
        Section(
            "Equilibrium",
            [
                "The mix of the decks whose worst matchup is best. It is what to play against "
                "someone who knows your habits; the ranking is for a field that stays as it is.",
                _stability(metagame),
            ],
            plots=[plots["equilibrium"]] if metagame.mix else [],
            tables=[page_table("Equilibrium", metagame.equilibrium, mix, folded=True)],
        ),
        Section("Not fully modelled", [] if left_out else ["Every card is modelled."], left_out),
    ]


def _matrix_lines(metagame: Metagame) -> list[str]:
    """Nothing, if it is too wide."""
    matrix = in_rank_order(metagame)
    header = "Row's win rate", *(short(name, _HEADING_CELLS) for name in matrix.columns[1:])
    rows = [
        (
            short(name, _NAME_CELLS),
            *(wording.NOTHING if rate is None else f"{whole_percent(rate)}%" for rate in rates),
        )
        for name, *rates in matrix.iter_rows()
    ]
    width = sum(max(map(cell_len, column)) + 2 for column in zip(header, *rows, strict=True)) - 2
    return ["", *table(header, rows)] if width <= WIDTH else []


def _share(row: Mapping[str, float | None]) -> str:
    share, low, high = row["share"], row["share_low"], row["share_high"]
    if share is None or low is None or high is None or low == high:
        return percent(share)
    return f"{share:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def _stability(metagame: Metagame) -> str:
    if metagame.mix is None:
        return "There is no equilibrium until every matchup has a finished game."
    kept = whole_percent(metagame.mix.stability)
    verdict = "stable" if kept >= _STABLE else "unsettled"
    return f"The equilibrium is {verdict}: {RESAMPLES} resamples keep {kept}% of its mix."
