"""The lines of a list that are not cards: titles, section headings and totals."""

import re
from dataclasses import dataclass
from enum import IntEnum

from bscli.cards.names import COLOR_BY_WORD, TYPE_BY_WORD, name_key
from bscli.decks.lines import UNIT, whole_number


class Kind(IntEnum):
    """Sections nest in this order: a heading ends every section of its own kind or a later one."""

    MAIN = 0
    GROUP = 1
    COLOR = 2
    SIDEBOARD = 3
    TOTAL = 4


def _any_of(*words: str) -> str:
    return "(?:" + "|".join(sorted(words, key=len, reverse=True)) + ")"


_COLOR = f"(?:สี)?{_any_of(*COLOR_BY_WORD, 'multicolou?r', '多色')}(?:属性|色)?"
_GROUP = _any_of(
    *TYPE_BY_WORD,
    *("ultimates?", "アルティメット", "อัลติเมท", "bursts?", "バースト", "others?", "その他"),
    *("grandwalkers?", "創界神", "contracts?", "契約", "xrares?", "xレア", "キャンペーン"),
)
_WORDS = {
    Kind.MAIN: _any_of(
        "main(?:deck|board)?", "deck(?:list)?", "cardlist", "メイン(?:デッキ)?",
        "デッキ(?:リスト|レシピ|内容)?", "レシピ", "เด็ค(?:หลัก)?",
    ),
    Kind.SIDEBOARD: _any_of(
        "side(?:board|deck)?", "sb", "maybe(?:board)?", "サイド(?:ボード|デッキ)?",
        "(?:入れ替え|採用)?候補", "ไซด์(?:บอร์ด|เด็ค)?", "(?:การ์ด|เด็ค)?ส\u0e4dารอง",
    ),
    Kind.TOTAL: _any_of(
        "(?:grand|sub)?total", "sum", "decksize", "[合総小]?計", "(?:合計|総|デッキ)枚数",
        "รวม(?:ทั้งหมด)?", "ทั้งหมด",
    ),
    Kind.GROUP: f"(?:การ์ด)?(?:{_COLOR}の?)?{_GROUP}(?:(?:and|[&/+、と])?{_GROUP}){{0,3}}",
    Kind.COLOR: _COLOR,
}  # fmt: skip
_HEADINGS = {kind: re.compile(f"{words}(?:cards?|カード)?") for kind, words in _WORDS.items()}

_DECORATION = " #=*_~+-–—─━<>〈〉《》■□◆◇●○◎★☆▼▽▲△▶†:/|・･"
_KINDS_OF_CARD = re.compile(r"\d+ ?(?:種類?|kinds|types|unique)", re.I)
_TOTAL = re.compile(rf"(?:[x×計全] ?)?(\d+) ?(?:{UNIT}|x\b)?", re.I)
_LABEL = re.compile(
    r"[\W_]*(?:deck ?name|deck ?title|deck|title|name|デッキ名|タイトル|ชื่อเด็ค|เด็ค)"
    r" ?[:】\]] ?(.+)",
    re.I,
)
_DECK_WORD = re.compile(r"\bdeck|\blist\b|\bv(?:er)?\.? ?\d|デッキ|レシピ|構築|เด็ค|เดค", re.I)
_SET_OFF = re.compile(
    r".+[:†]|【[^【】]+】|\[[^\[\]]+\]|<.+>|《.+》|〈.+〉|[-=~*─━■◆★☆]{2,}.+|([■□◆◇★☆▼=~]).+\1"
)


@dataclass(frozen=True, slots=True)
class Heading:
    kind: Kind
    total: int | None
    text: str


def read_heading(text: str) -> Heading | None:
    """`Spirits (20)`, `【ネクサス】8枚`, `Sideboard:`, `計:40枚` and their like."""
    words = _KINDS_OF_CARD.sub("", text)
    totals = _TOTAL.findall(words)
    if len(totals) > 1:
        return None
    total = whole_number(totals[0]) if totals else None
    key = name_key(_TOTAL.sub("", words)).strip(_DECORATION)
    if not key and re.search(UNIT, words, re.I) and total is not None:  # 40 cards
        return Heading(Kind.TOTAL, total, text)
    for kind, pattern in _HEADINGS.items():
        if pattern.fullmatch(key):
            return Heading(kind, total, text)
    return None


def says_sideboard(text: str) -> bool:
    heading = read_heading(text)
    return heading is not None and heading.kind is Kind.SIDEBOARD


def labelled_title(text: str) -> str | None:
    """The title on a line such as `Deck: Red rush` or `【デッキ名】 怪虫リカバリ`."""
    match = _LABEL.fullmatch(text)
    return match[1] if match and not _TOTAL.fullmatch(match[1]) else None


def speaks_of_a_deck(text: str) -> bool:
    return _DECK_WORD.search(text) is not None


def is_set_off(text: str) -> bool:
    """Whether the line is dressed as a heading, whatever its words."""
    return _SET_OFF.fullmatch(text) is not None


def undecorated(text: str) -> str:
    return re.sub(r"^[【\[]([^【】\[\]]*)[】\]]$", r"\1", text.strip(_DECORATION))
