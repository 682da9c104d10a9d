"""How a player refers to a card: a number, a name, and marks such as (Revival) or (blue)."""

import re
from dataclasses import dataclass, replace

from bscli.cards.card import Color
from bscli.cards.catalogue import Catalogue
from bscli.cards.names import TYPE_BY_WORD, color_named, name_key, number_key
from bscli.cards.text import tidy

REVIVAL = re.compile(r"revival|リバイバル|ﾘﾊﾞｲﾊﾞﾙ|รีไวว[ัอ]ล", re.I)

_REVIVAL_MARK = re.compile(rf"(?:{REVIVAL.pattern}|rv|rev|re|リバイバ|リバ)(?:版|ver|version)?")
_RARITY = re.compile(r"(?:[CURM]|X{1,2}|CP|EX|P|PR|SR|SEC|10thX|TX|TR|AX)(?:レア| rare)?", re.I)
# BS01-004, 26RSD01-X01, BS44-10THX01, P15-17; then promos: EX011, P043, X005S.
_NUMBER = re.compile(
    r"(?:\d\d)?(?!X)[A-Z]{1,4}\d{1,2}-(?:\d\d[A-Z]{2})?[A-Z]{0,4}\d{1,3}[A-Z]?"
    r"|(?:EX|P)\d{3}[A-Z]?|X0\d\d[A-Z]?"
)
_TOKEN = r"[A-Za-z0-9](?:RV (?=X\d)|[A-Za-z0-9_.\-\u2010-\u2015\u2212]|[ーｰ](?=[A-Za-z0-9]))*"
_NUMBER_FIRST = re.compile(rf"[(\[【]?(?P<number>{_TOKEN})[)\]】]?[ :,/]*(?:- )?(?P<rest>.*)")
_NUMBER_LAST = re.compile(rf"(?:^| |[(\[【/,])(?P<number>{_TOKEN})[)\]】]?$")
_BRACKETED = r"[(\[【<《]([^()\[\]【】<>《》]*)[)\]】>》]"
_LAST_BRACKET = re.compile(_BRACKETED + "$")
_LAST_WORD = re.compile(rf"(?: (\S+)|((?:{REVIVAL.pattern})版?))$", re.I)
_FIRST_WORD = re.compile(rf"{_BRACKETED}|((?:{REVIVAL.pattern})版?) ?", re.I)
# Name (remark), Name - remark, Name / 名前, and a name followed by words in another script.
_REMARK = re.compile(
    r"(.+?)(?: ?[(\[【](.*)[)\]】]| [-–—] (.+)| ?/ ?(?P<other_name>.+)"
    r"|(?<=[!-~]) ((?![!-ÿ])[^\W\d①-⑳].*)| ([ก-๎].*))"
)
_COUNT = re.compile(r"\W*x? ?\d+ ?\S{0,2}")
_MAX_MARKS = 4


@dataclass(frozen=True, slots=True)
class Mention:
    number: str | None = None
    name: str | None = None
    color: Color | None = None
    revival: bool = False
    remark: str | None = None  # words after a known name that mean nothing to us

    def __str__(self) -> str:
        marks = (self.color and f"({self.color})", self.revival and "(Revival)")
        return " ".join(part for part in (self.number, self.name, *marks) if part)


def is_number(text: str, catalogue: Catalogue) -> bool:
    """Whether this is a card number, in our data or not."""
    return catalogue.get(text) is not None or _NUMBER.fullmatch(number_key(text)) is not None


def numbers_in(text: str, catalogue: Catalogue) -> list[str]:
    return [token for token in re.findall(_TOKEN, text) if is_number(token, catalogue)]


def read_mention(text: str, catalogue: Catalogue) -> Mention:
    """Take `BS01-004 Name R (blue)` apart. A card's own name is never taken apart."""
    whole = text = tidy(text).strip(" :,")
    if " " not in text and catalogue.get(text):
        return Mention(number=number_key(text))
    mention = Mention()
    if not catalogue.named(text):
        first = _NUMBER_FIRST.fullmatch(text)
        if first and is_number(first["number"], catalogue):
            mention, text = Mention(number=number_key(first["number"])), first["rest"]
    for _ in range(_MAX_MARKS):
        if not text or catalogue.named(text):
            break
        shorter = _without_a_mark(text, mention, catalogue)
        if shorter is None:
            return _without_a_remark(text, mention, catalogue)
        text, mention = shorter[0].strip(" :,"), shorter[1]
    return replace(mention, name=text or (None if mention.number else whole or None))


def with_mark(mention: Mention, word: str) -> Mention | None:
    """The mention with a mark's meaning added, or None if the word is no mark."""
    key = name_key(word)
    if _REVIVAL_MARK.fullmatch(key):
        return replace(mention, revival=True)
    if color := color_named(word):
        return replace(mention, color=color)
    return mention if key in TYPE_BY_WORD or _RARITY.fullmatch(word.strip()) else None


def _without_a_mark(
    text: str, mention: Mention, catalogue: Catalogue
) -> tuple[str, Mention] | None:
    last = _NUMBER_LAST.search(text)
    if last and not mention.number and is_number(last["number"], catalogue):
        return text[: last.start()], replace(mention, number=number_key(last["number"]))
    if (mark := _LAST_BRACKET.search(text)) and (marked := with_mark(mention, mark[1])):
        return text[: mark.start()], marked
    if (mark := _FIRST_WORD.match(text)) and (
        marked := with_mark(mention, mark[1] or mark[2] or "")
    ):
        return text[mark.end() :], marked
    if mark := _LAST_WORD.search(" " + text if mention.number else text):
        word = mark[1] or mark[2]
        # Remakes are named "Name X", so without a number that X cannot be taken for a rarity.
        rarity = _RARITY.fullmatch(word) and (mention.number or word.upper() in "CURM")
        if (rarity or REVIVAL.match(word)) and (marked := with_mark(mention, word)):
            return text.removesuffix(word), marked
    return None


def _without_a_remark(text: str, mention: Mention, catalogue: Catalogue) -> Mention:
    split = _REMARK.fullmatch(text)
    if split and (cards := catalogue.named(split[1])):
        remark = split[split.lastindex or 0].strip()
        others = catalogue.named(remark)
        if set(others) & set(cards):
            return replace(mention, name=split[1])
        if not (others or split["other_name"] or _COUNT.fullmatch(remark)):
            revival = mention.revival or REVIVAL.search(remark) is not None
            return replace(mention, name=split[1], remark=remark, revival=revival)
    return replace(mention, name=text)
