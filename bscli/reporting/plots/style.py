"""The one look of every plot. Margins are fixed, since fitting them doubles the time to draw."""

import io
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import Literal

import matplotlib.style
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from rich.cells import cell_len, set_cell_size

from bscli.cards.text import printable

GAME_COLORS = {
    "red": "#d8403a",
    "purple": "#8a4fb0",
    "green": "#3b9c54",
    "white": "#e9edf1",
    "yellow": "#efc235",
    "blue": "#3478c8",
}
# None of these is a colour of the game.
INK, MUTED, PALE, GOOD, BAD = "#27374a", "#8593a3", "#cfd6de", "#12857f", "#d9772b"
SERIES = INK, GOOD, BAD, MUTED

WIDTH = 11.0  # inches, as are the other lengths
ROW = 0.23  # for one named bar
_ABOVE, _BELOW = 0.4, 0.92  # a panel's title; its axis label and legend
_THAI_FONTS = (
    *("Noto Sans Thai", "Leelawadee UI", "Tahoma", "Thonburi"),
    *("Loma", "Garuda", "Waree", "Noto Serif Thai"),
)


@contextmanager
def plot_style(warn: Callable[[str], None]) -> Iterator[None]:
    """Draw and save inside this. Missing glyphs become one warning."""
    style = ["default", str(files("bscli.reporting.plots") / "bs.mplstyle")]
    with matplotlib.style.context(style), warnings.catch_warnings(record=True) as caught:
        matplotlib.rcParams["font.family"] = _fonts()
        warnings.filterwarnings("always", "Glyph")
        yield
    if any("Glyph" in str(each.message) for each in caught):
        warn(
            "no installed font has some letters in the plots (Noto Sans Thai has Thai); "
            f"after adding one, delete the font list in {matplotlib.get_cachedir()}"
        )


@cache
def _fonts() -> list[str]:
    import matplotlib_fontja  # noqa: F401  (it registers the Japanese font)

    installed = set(font_manager.get_font_names())
    return ["DejaVu Sans", "IPAexGothic", *[name for name in _THAI_FONTS if name in installed][:1]]


def sheet(
    heights: Sequence[float], columns: Sequence[tuple[float, float]]
) -> tuple[Figure, list[list[Axes]]]:
    """Rows of panels, of these heights. A column is its left edge and its width."""
    total = sum(heights) + len(heights) * (_ABOVE + _BELOW)
    figure = Figure(figsize=(WIDTH, total))
    rows, top = [], total
    for height in heights:
        bottom = top - _ABOVE - height
        boxes = [(left / WIDTH, bottom / total, w / WIDTH, height / total) for left, w in columns]
        rows.append([figure.add_axes(box) for box in boxes])
        top = bottom - _BELOW
    return figure, rows


def finish(axes: Axes, title: str, x_label: str, grid: Literal["x", "y", None]) -> None:
    """Titles the panel, and puts its legend under it."""
    axes.set_title(title)
    axes.set_xlabel(x_label)
    if grid:
        axes.grid(axis=grid)
    # Fixed places spare matplotlib from measuring every tick label.
    height = axes.bbox.height / axes.figure.dpi
    axes.xaxis.set_label_coords(0.5, -0.25 / height)
    axes.yaxis.set_label_coords(0, 0.5)
    handles, labels = axes.get_legend_handles_labels()
    if handles:
        axes.legend(loc="upper left", bbox_to_anchor=(0, -0.5 / height), ncols=min(len(labels), 4))


def name_rows(axes: Axes, names: Sequence[str]) -> None:
    """One row a name, from the top down. Plain text is much quicker to draw than a tick."""
    beside, _, _ = axes.get_yaxis_text1_transform(matplotlib.rcParams["ytick.major.pad"])
    for row, name in enumerate(names):
        axes.text(0, row, short(name, 32), transform=beside, ha="right", va="center_baseline")
    axes.set_yticks([])
    axes.set_ylim(max(len(names), 1) - 0.4, -0.6)


def short(name: str, cells: int = 20) -> str:
    """Keeps the end, where two versions of a deck differ. A Japanese letter counts as two."""
    name = printable(name)
    if cell_len(name) > cells:
        end = name[-(cells // 4) :]
        name = f"{set_cell_size(name, cells - 1 - cell_len(end)).rstrip()}…{end}"
    return f" {name}" if name.startswith("_") else name  # or a legend would hide it


def png(figure: Figure) -> bytes:
    image = io.BytesIO()
    figure.savefig(image, format="png", pil_kwargs={"compress_level": 3})
    return image.getvalue()
