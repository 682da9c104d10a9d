"""What the words around the cards say: headings, totals, titles and sentences."""

import re
from enum import IntEnum
from typing import NamedTuple

from bscli.cards.mention import NAME, REVIVAL_MARK
from bscli.cards.names import COLOR_BY_WORD, TYPE_BY_WORD, name_key

UNIT = r"(?:枚|ใบ|(?:copies|copy|cards?|pcs)\b)"
LINK = re.compile(r"https?://[^\s)]+|[\w.]{0,9}bandai-tcg-plus\.com\S*")


class Kind(IntEnum):
    """Sections nest in this order: a heading ends every section of its own kind or a later one."""

    MAIN = 0
    SIDEBOARD = 1  # and any other cards that are not in the deck
    TOKENS = 2
    GROUP = 3
    SUBGROUP = 4
    TOTAL = 5


OUTSIDE = (Kind.SIDEBOARD, Kind.TOKENS)
_COLOR = f"(?:สี)?(?:{'|'.join(COLOR_BY_WORD)}|multicolou?r|多色)(?:属性|色)?"
_TYPE = (
    f"(?:{'|'.join(TYPE_BY_WORD)}|(?:ultimate|burst|other|grandwalker|contract|xrare)s?"
    "|アルティメット|อัลติเมท|バースト|その他|創界神|契約|xレア|キャンペーン)"
)
_ROLE = (
    "(?:finisher|attacker|blocker|spell|creature)s?|draw|removal|defen[cs]e|ramp|support"
    "|(?:early|mid|late)game|フィニッシャー?|アタッカー?|防御札?|ドロー(?:ソース)?|除去|[序中終]盤"
)
_GONE = "removed|dropped|took ?out|(?:i|was|were|got) ?cut|外し[たま]|抜(?:いた|きま)|不採用"
_ASIDE = (
    "side(?:board|deck)?|sb|maybe(?:board)?|(?:under)?consider(?:ing|ations?|ed)?|cuts?|outs?"
    "|wish(?:list)?|(?:possible)?(?:candidate|addition|upgrade|alternative)s|not(?:included|indeck)"
    f"|extradeck|{_GONE}|サイド(?:ボード|デッキ)?|(?:入れ?替え?|採用)?候補|検討中?|予備"
    "|ไซด์(?:บอร์ด|เด็ค)?|(?:การ์ด|เด็ค)?ส\u0e4dารอง"
)
_WORDS = {
    Kind.MAIN: "main(?:deck|board)?|deck(?:list)?|(?:card)?list|メイン(?:デッキ)?"
    "|デッキ(?:リスト|レシピ|内容)?|レシピ|เด็ค(?:หลัก)?",
    Kind.SIDEBOARD: _ASIDE,
    Kind.TOKENS: "tokens?|トークン|โทเค็?น",
    Kind.TOTAL: "(?:grand|sub|in)?total|sum|decksize|(?:以上)?[合総小]?計|以上"
    "|(?:合計|総|デッキ)枚数|รวม(?:ทั้งหมด)?|ทั้งหมด",
    Kind.GROUP: f"(?:การ์ด)?(?:{_COLOR}の?)?{_TYPE}(?:(?:and|と)?{_TYPE}){{0,3}}",
    Kind.SUBGROUP: f"{_COLOR}|(?:low|mid|high|[低中高])?(?:cost|drops?|コスト?)|{_ROLE}",
}
_HEADINGS = {kind: re.compile(f"(?:cards)?(?:{w})(?:cards?|カード)?") for kind, w in _WORDS.items()}
_NO_TOTAL = re.compile(
    r"(?i)\d\d? ?(?:種類?|kinds|types|unique)|^\W*\d+\. |(?<=/) ?\d+|以[上下](?<=[ト\d]..)"
    r"|\d[-~〜\d+ ]{0,9}(?=cost|drop|コス)|(?:(?<=cost)|(?<=コスト))[ :]*\d[-~〜\d+]*"
)
_TOTAL = re.compile(rf"(?:(?:[x×全]|(?<![合総小])計) ?)?(\d+) ?(?:{UNIT}|x\b)?", re.I)
_matters = re.compile(f"-?|x|qty|{UNIT}|{_COLOR}|{_ASIDE}|{REVIVAL_MARK}").fullmatch

GONE = re.compile(rf"(?<![a-z])(?:{_GONE})(?![a-z])", re.I)
SETS_ASIDE = re.compile(
    rf"(?<![a-z])(?:{_ASIDE}|might|try|trying|testing|add|adding|need|want|buy|ideas?|thinking|instead"
    r"|swap\w*|replac\w+|options?|old|previous|opponent|入れたい|気になる|相手)(?![a-z])",
    re.I,
)
_TITLE = "(?:deck ?)?(?:name|title)|deck|デッキ名|タイトル|(?:ชื่อ)?เด็ค"
TITLE = re.compile(rf"[\W_]*(?:{_TITLE}) ?[:】\]] ?(.+)", re.I)
OF_A_DECK = re.compile(r"\bdeck|\blist\b|\bv(?:er)?\.? ?\d|デッキ|レシピ|構築|เด็ค|เดค", re.I)
SET_OFF = re.compile(r".+[:†]|[【\[<《〈].+[】\]>》〉]|[^\w\s]{2,}.+|([^\w\s]).+\1|[■◆▼★].+")
# Figures that count something else: costs, prices, dates, ranges and fractions.
OTHER_FIGURE = (
    r"(?:\b(?:cost|lv|level|bp|turn|no|ver|vol|page)|コスト|[$€¥#])[.,: ]{0,2}\d[\d.]*+(?![x×枚])"
    r"|\d++(?:(?:[-~〜:/]\d+|\.\d*[1-9]\d*|,\d{3})+| ?(?:cost|bp|yen|thb)\b| ?บาท|コスト?|円|%)"
    r"|\d++(?:st|nd|rd|th)\b"
)
CLOCK = r"\d:\d\d(?: ?[ap]m\b)?|\d[/.-]\d+[/.-]\d+|\d[年月]\d"
PAGE_OR_POST = re.compile(rf"\bpage \d|{CLOCK}", re.I)
VERB = r"(?:is|are|was|were|be|been|ha[sd]|have|[wc]ould|should|will|might|got|seems?|feels?|felt)"
# Names hold "of", "the" and "の", but none of these.
SENTENCE = re.compile(
    rf"(?-i:\b(?:{VERB}|I|my|me|we|you|your|it|this|that|ago|[a-z]{{2,6}}n['\u2019]t)\b)"
    r"|^\W*(?:i|we|it|this|by|thanks?|thx|cheers|regards|enjoy|good luck)\b|ed by\b"
    rf"|[。?]|[a-z]{{2}}[.!]\W*$|(?: \w\S*+){{9}}|\w: \S|\w@\w|{PAGE_OR_POST.pattern}"
    r"|です|ます|ました|ません|[ぁ-ん]、|[っしいれ]た\W*$|よろしく|から|ครับ|ค่ะ",
    re.I,
)
_DANGLING = re.compile(r"[はをがにで]\W*$")
# Before a card, these make it the object of a sentence.
GOVERNS = r"(?i:\b(?:to|for|than|vs|against|with(?:out)?|about|around|not?|only|or|if|\w+ing)\b)"


class Heading(NamedTuple):
    kind: Kind
    total: int | None = None


def read_heading(text: str) -> Heading | None:
    """`Spirits (20)`, `【ネクサス】8枚`, `Sideboard:`, `2 cost`, `計:40枚` and their like."""
    words = _NO_TOTAL.sub("", text)
    totals = [int(digits) for digits in _TOTAL.findall(words)]
    key = re.sub(r"[^\w\u0e31-\u0e4e]", "", name_key(_TOTAL.sub("", words)))
    fits = (key or totals) and len(totals) < 2 and not re.match(r"\w\w: \D", words)  # `To: Ken`
    kinds = [kind for kind, pattern in _HEADINGS.items() if pattern.fullmatch(key or "total")]
    return Heading(kinds[0], *totals) if kinds and fits else None


def says_sideboard(text: str) -> bool:
    return (heading := read_heading(text)) is not None and heading.kind in OUTSIDE


def idle_words(mask: str) -> dict[tuple[int, int], str]:
    """By span, each word that says nothing of which card or how many. All types are one word."""
    spans = re.finditer(rf"{OTHER_FIGURE}|[a-z]+|[ก-๎]+|[^\W\d_a-z]+", mask, re.I)
    found = {word.span(): word[0].lower().strip("0123456789.,:/ ") for word in spans}
    idle = {s: "type" if w in TYPE_BY_WORD else w for s, w in found.items() if not _matters(w)}
    named = NAME in mask or len(idle) == 1  # beside a number alone, words are its name
    return idle if named and not re.search(r" \d cost \d+$", mask) else {}  # which is the cost?


def title_in(text: str) -> str:
    bare = text.strip(" #;=*_~+-–—─━<>〈〉《》■□◆◇●○◎★☆▼▽▲△▶†:/|・･")
    inner = TITLE.fullmatch(text) or re.fullmatch(r"[【\[]([^【】\[\]]*)[】\]]", bare)
    return inner[1] if inner else bare


def could_be_a_name(text: str) -> bool:
    return not (SENTENCE.search(text.replace(": ", " ").rstrip("?!")) or _DANGLING.search(text))
