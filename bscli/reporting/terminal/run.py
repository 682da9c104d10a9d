"""Summaries that fit one screen of 80 columns, as plain lines."""

import io
from collections.abc import Iterable, Sequence

from polars import col
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

from bscli.analysis.deck import DeckAnalysis
from bscli.analysis.findings import findings, unplayed_cards
from bscli.analysis.run import RunAnalysis
from bscli.cards.text import printable
from bscli.reporting import wording
from bscli.reporting.wording import number, percent

WIDTH = 80
HEIGHT = 22  # of 24, leaving the report's path and the prompt
_DEAREST_COLUMN = 9
_MOST_OPPONENTS = 8


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """The first column holds names, and is cut if need be. The others go to the right."""
    cells = [[Text(printable(str(cell)), no_wrap=True) for cell in row] for row in (header, *rows)]
    figures = [Column(justify="right", no_wrap=True) for _ in header[1:]]
    grid = Table.grid(Column(overflow="ellipsis"), *figures, padding=(0, 2))
    for row in cells:
        grid.add_row(*row)
    return _lines(grid)


def wrapped(*sentences: str) -> list[str]:
    return [line for sentence in sentences for line in _lines(Text(printable(sentence)))]


def match_summary(analysis: RunAnalysis) -> list[str]:
    """`bs simulate`"""
    lines = wrapped(
        wording.headline(analysis), *wording.conditions(analysis), *wording.course(analysis)
    )
    own = analysis.decks[0]
    lines += [*wrapped(*unplayed_cards(own)), "", *_deck_table(analysis.decks)]
    cards = own.cards.drop_nulls("impact").sort("impact", descending=True, maintain_order=True)
    each_end = min((HEIGHT - len(lines) - 5) // 2, cards.height // 2, 3)
    if each_end > 0:
        rows = [
            (
                row["card"],
                percent(row["drawn_rate"]),
                percent(row["played_rate"]),
                number(row["mean_turn_played"]),
                wording.points(row["impact"], row["impact_low"], row["impact_high"]),
                row["flag"] or "",
            )
            for row in cards.head(each_end).vstack(cards.tail(each_end)).iter_rows(named=True)
        ]
        header = f"Best and worst in {own.name}", "Drawn", "Played", "Turn", "Impact, points", ""
        lines += ["", *table(header, rows)]
    return lines


def deck_summary(analysis: RunAnalysis) -> list[str]:
    """`bs analyze`"""
    own = analysis.decks[0]
    lines = wrapped(wording.headline(analysis))
    if len(analysis.opponent_names) > 1:
        rates = analysis.matchups.select("opponent", "win_rate").iter_rows()
        listed = [f"{name} {percent(rate)}" for name, rate in rates]
        if len(listed) > _MOST_OPPONENTS:
            listed[_MOST_OPPONENTS:] = [f"and {len(listed) - _MOST_OPPONENTS} more"]
        lines += _listed("Against", listed)
    lines += [*wrapped(*wording.conditions(analysis, brief=True)), "", *_curve_table(own)]
    lines += wrapped(_savings(own), *_mulligans(own))
    lines.append("")
    for place, finding in enumerate(findings(own)):
        more = _bulleted(finding)
        if not place or len(lines) + len(more) <= HEIGHT:
            lines += more
    return lines


def _bulleted(sentence: str) -> list[str]:
    grid = Table.grid(Column(), Column(overflow="fold"), padding=(0, 1))
    grid.add_row("-", Text(printable(sentence)))
    return _lines(grid)


def _listed(opening: str, items: Sequence[str]) -> list[str]:
    """Lines break between items, so that a figure stays beside its name."""
    lines = [opening]
    for item in (*(f"{item}," for item in items[:-1]), items[-1]):
        if cell_len(f"{lines[-1]} {item}") > WIDTH:
            lines.append(item)
        else:
            lines[-1] += f" {item}"
    return wrapped(*lines)


def _deck_table(decks: Sequence[DeckAnalysis]) -> list[str]:
    columns = {
        "Deck": [each.name for each in decks],
        "Mean cost": [number(each.mean_cost) for each in decks],
        "Mean paid": [number(each.mean_paid) for each in decks],
        "Saved a game": [number(each.cores_saved_per_game) for each in decks],
    }
    if any(each.has_legacy for each in decks):
        columns["By Legacy"] = [number(each.legacy_saved_per_game) for each in decks]
    if decks[0].deck.format.switches.mulligan:
        columns["Mulligans"] = [percent(_sent_back(each)) for each in decks]
    return table(list(columns), zip(*columns.values(), strict=True))


def _curve_table(own: DeckAnalysis) -> list[str]:
    cores = col("cores").clip(upper_bound=_DEAREST_COLUMN)
    curve = own.effective_curve.group_by(cores).sum().sort("cores")
    header = [f"{cores}+" if cores == _DEAREST_COLUMN else f"{cores}" for cores in curve["cores"]]
    rows = [
        ("Copies, as printed", *curve["copies"]),
        ("Plays a game, as paid", *map(number, curve["plays_as_paid"])),
        ("Paid, with level 1", *map(number, curve["plays_with_level_1"])),
    ]
    return table(["Cores", *header], rows)


def _savings(own: DeckAnalysis) -> str:
    legacy = f" ({number(own.legacy_saved_per_game)} by Legacy)" if own.has_legacy else ""
    colors = own.colors.select("color", "marks", "symbols").iter_rows()
    return (
        f"Mean cost {number(own.mean_cost)}, mean paid {number(own.mean_paid)}; "
        f"reduction saves {number(own.cores_saved_per_game)} cores a game{legacy}. "
        f"Marks/symbols: {', '.join(f'{c} {m}/{s}' for c, m, s in colors) or 'none'}."
    )


def _mulligans(own: DeckAnalysis) -> list[str]:
    if not own.deck.format.switches.mulligan:
        return []
    return [f"The pilot sent back {percent(_sent_back(own))} of first hands."]


def _sent_back(own: DeckAnalysis) -> float:
    return int(own.mulligans.filter(hand="sent back")["games"].sum()) / own.record.games


def _lines(renderable: RenderableType) -> list[str]:
    text = io.StringIO()
    Console(file=text, width=WIDTH, color_system=None, force_jupyter=False).print(renderable)
    return [line.rstrip() for line in text.getvalue().splitlines()]
