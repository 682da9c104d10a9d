"""The one look of every plot."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files

import matplotlib.style
from matplotlib import font_manager
from matplotlib.figure import Figure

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


def png(draw: Callable[[], Figure]) -> bytes:
    image = io.BytesIO()
    draw().savefig(image, format="png", pil_kwargs={"compress_level": 3})
    return image.getvalue()
