"""Read the cards and counts on one line of a list.

Names hold digits, spaces and brackets, so a line is read in every way that it can be. A reading
that names a card in our data wins; failing that, the shape of the line must leave no doubt.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from bscli.cards.catalogue import Catalogue
from bscli.cards.lookup import is_known
from bscli.cards.mention import REVIVAL, Mention, numbers_in, read_mention, with_mark
from bscli.cards.text import quoted

UNIT = r"(?:枚|ใบ|copies|copy|cards?|pcs)"

_TIMES = r"[×*✕✖]"
_N = r"(?P<count>\d+)"
_END = r"(?=$|[ (\[【,、。;])"
_NOT_A_REMAKE = r"(?!(?<=[^ \d])(?-i:X) )"  # in `NameX 3`, the X ends the name
_USUAL_COPIES = 4  # a larger bare number in an unknown name is more likely part of it
_MAX_COUNTS = 6


class Shape(IntEnum):
    """How plainly a number is a count."""

    JOINED = 0  # ブレイドラ3
    SPACED = 1  # Bladra 3
    MARKED = 2  # Bladra x3


_TIMES_WORD = rf"(?:{_TIMES}|枚|ใบ|(?:x|copies|copy|pcs)(?: of)?(?=[ :]))"
_TIMES_SIGN = rf"(?:{_TIMES}|(?<![a-z-]){_NOT_A_REMAKE}x(?!0\d))"  # X002 is a card's number
_COUNT_FIRST = [
    (re.compile(pattern + r"(?P<card>.+)", re.I), shape)
    for pattern, shape in (
        (rf"{_N} ?{_TIMES_WORD} ?(?::|- )?", Shape.MARKED),  # 3 x Name, 3 copies of Name
        (rf"{_N}x", Shape.MARKED),  # 3xName
        (rf"(?:{_TIMES}|x) ?(?!0\d){_N}[ :]", Shape.MARKED),  # x3 Name
        (rf"[(\[]{_N}{UNIT}?[)\]]", Shape.MARKED),  # (3) Name
        (rf"{_N}(?: ?:(?!\d)| [-–=] | )", Shape.SPACED),  # 3 Name, 3: Name
        (rf"{_N}(?=[^\x00-\x7f])", Shape.JOINED),  # 3名前
    )
]
_COUNT_LAST = [
    (re.compile(pattern, re.I), shape)
    for pattern, shape in (
        (rf"{_TIMES_SIGN} ?{_N} ?{UNIT}?{_END}", Shape.MARKED),  # Name x3
        (rf"[(\[【](?:{_TIMES}|x)? ?{_N} ?(?:{UNIT}|x)? ?[)\]】]", Shape.MARKED),  # Name (3)
        (rf"(?:: ?| [-–=] |(?:\.\.\.|…|・・・) ?){_N} ?{UNIT}?{_END}", Shape.MARKED),  # Name: 3
        (rf"(?<![\d.~-]){_N} ?(?:枚|ใบ)", Shape.SPACED),  # 名前3枚
        (rf"(?<=[ )\]】」]){_N}(?:x| ?{UNIT})?{_END}", Shape.SPACED),  # Name 3
        (rf"(?<=[a-z])x{_N}$", Shape.JOINED),  # Namex3
        (rf"(?<![\d.~-]){_N}{_END}", Shape.JOINED),  # 名前3
    )
]
_SIGN_OR_FRACTION = re.compile(r"[-+\u2212]\d|\d+[.,]\d+ ")
_SECOND_COUNT = re.compile(rf"(?:or|to|->|[-~〜→/+(])? ?(?:{_TIMES}|x)? ?\d+ ?{UNIT}?\)?", re.I)
_ENDS_IN_COUNT = re.compile(rf".+(?: |{_TIMES}|\bx)[1-9]{UNIT}?", re.I)
_MARK_AFTER = re.compile(rf"(?:{_TIMES}|(?<![A-Za-z-])x) ?\d+枚?(?:$|[ ,、;/]+|(?=[^\x00-\x7f]))")
_MARK_BEFORE = re.compile(rf"(?:^|[ ,、;/]+)(?=\d+ ?(?:{_TIMES}|x[ A-Z\d]))")


class LineError(ValueError):
    """A line that cannot be understood, or can be in two ways."""


@dataclass(frozen=True, slots=True)
class Reading:
    count: int | None  # None where the line has none
    mention: Mention
    shape: Shape = Shape.MARKED
    count_first: bool = False
    capital_x: bool = False  # `Name X 3`, where the X may belong to the name
    comment: str = ""
    warning: str | None = None


def whole_number(digits: str) -> int:
    """The number, capped far above every limit: int() refuses thousands of digits."""
    return int(digits.lstrip("0")[:18] or 0)


def read_cards(text: str, catalogue: Catalogue, note: str = "") -> list[Reading]:
    """The cards on a tidied line. `note` is the comment that was cut from its end."""
    if _SIGN_OR_FRACTION.match(text) and not catalogue.named(text):
        raise LineError("needs a whole count, with no sign")
    for parts in _marked_parts(text):
        if len(parts) > 1 and not _is_one_card(text, catalogue):
            return [_with_comment(_read_one(part, catalogue), catalogue) for part in parts]
    if several := _separated(text, catalogue) or _chained(text, catalogue):
        return several
    reading = _with_comment(_read_one(text, catalogue), catalogue)
    return [with_note(reading, note)]


def with_note(reading: Reading, note: str) -> Reading:
    """Honour a mark that stands after the count or in a comment, such as `2 (Revival)`."""
    for word in (note, *re.findall(r"[(\[【](.*?)[)\]】]", note)):
        marked = with_mark(reading.mention, word) if word else None
        if marked and (marked.revival or word != note):
            reading = replace(reading, mention=marked)
    if REVIVAL.search(note) and not reading.mention.revival:
        advice = "to mean that card, write (Revival) after the name"
        return replace(reading, warning=f"the comment speaks of a Revival; {advice}")
    return reading


def _marked_parts(text: str) -> Iterator[list[str]]:
    """`A×3 B×2` cut after each count, and `3xA 2xB` cut before each."""
    if _MARK_BEFORE.match(text):
        yield [part for part in _MARK_BEFORE.split(text) if part]
    ends = [mark.end() for mark in _MARK_AFTER.finditer(text) if mark.start()]
    if ends and ends[-1] < len(text) and text[ends[-1] - 1] != " ":
        ends.pop()  # in a sentence: コア×2を置く
    if len(ends) > 1 and not re.match(rf"{_TIMES}|x ?\d", text):
        cuts = zip([0, *ends[:-1]], [*ends[:-1], len(text)], strict=True)
        yield [text[start:end].strip(" ,、;/") for start, end in cuts]


def _is_one_card(text: str, catalogue: Catalogue) -> bool:
    return any(
        is_known(reading.mention, catalogue) and not reading.comment and not reading.mention.remark
        for reading in _readings(text, catalogue)
    )


def _separated(text: str, catalogue: Catalogue) -> list[Reading]:
    """`3 A, 2 B`, where the parts show that the commas belong to no name and no comment."""
    parts = [part.strip() for part in re.split(r"[,、;/]", text) if part.strip()]
    if len(parts) < 2 or _is_one_card(text, catalogue):
        return []
    try:
        readings = [_read_one(part, catalogue) for part in parts]
    except LineError:
        return []
    known = sum(is_known(reading.mention, catalogue) for reading in readings)
    counted = sum(reading.count is not None for reading in readings)
    plain = not any(reading.comment for reading in readings)
    if plain and ((known == len(parts) and counted != 1) or (known and counted == len(parts))):
        return readings
    return []


def _chained(text: str, catalogue: Catalogue) -> list[Reading]:
    """`A 3 B 2`, where what looks like a comment is itself cards and counts to the end."""
    chain: list[Reading] = []
    while text:
        known = [r for r in _count_last(text, catalogue) if is_known(r.mention, catalogue)]
        if not known:
            return []
        reading = min(known, key=lambda reading: len(reading.comment))
        chain.append(replace(reading, comment=""))
        text = reading.comment
    return chain if len(chain) > 1 else []


def _read_one(text: str, catalogue: Catalogue) -> Reading:
    readings = list(_readings(text, catalogue))
    known = [reading for reading in readings if is_known(reading.mention, catalogue)]
    if not known:
        return _by_shape(readings, text, catalogue)
    # A count is never read as part of a remark, and the fullest name wins over a shorter one.
    known = (
        [r for r in known if not r.mention.remark]
        or [r for r in known if r.count is not None]
        or known
    )
    shortest = min(len(reading.comment) for reading in known)
    best, *others = sorted(
        (reading for reading in known if len(reading.comment) == shortest),
        key=lambda reading: -reading.shape,
    )
    for other in others:
        if _differ(best, other, catalogue):
            raise LineError(
                f"may be {best.count or 1} of {quoted(best.mention)} or {other.count or 1} of "
                f"{quoted(other.mention)}; write the count first, and the card's number"
            )
    return best


def _differ(first: Reading, second: Reading, catalogue: Catalogue) -> bool:
    def meaning(reading: Reading) -> object:
        mention = reading.mention
        return reading.count, mention.number or catalogue.named(mention.name or "")

    return meaning(first) != meaning(second)


def _by_shape(readings: list[Reading], text: str, catalogue: Catalogue) -> Reading:
    """The reading of a line whose name we do not know."""
    if len(numbers_in(text, catalogue)) > 1:
        raise LineError("holds several card numbers; put each card on a line of its own")
    bare, *counted = readings
    clear = [reading for reading in counted if reading.shape > Shape.JOINED]
    first = [reading for reading in clear if reading.count_first]
    last = [reading for reading in clear if not reading.count_first]
    marked = [reading for reading in last if reading.shape is Shape.MARKED]
    if first:
        if any(not reading.comment for reading in marked):
            raise LineError("has a count at each end; keep one")
        return next((reading for reading in first if reading.mention.number), first[0])
    likely = marked or [r for r in last if (r.count or 0) <= _USUAL_COPIES] or last
    if len(likely) == 2 and likely[0].comment == str(likely[1].count):  # Mark 2 3
        return likely[1]
    if len({reading.count for reading in likely}) > 1:
        raise LineError("has several numbers that may be the count; mark the count, as in x3")
    if likely:
        return likely[0]
    joined = re.fullmatch(r".*[^\x00-\x7f][1-3]", text) and counted
    return counted[-1] if joined else bare


def _readings(text: str, catalogue: Catalogue) -> Iterator[Reading]:
    """Every way to read the line, starting with all of it as the card."""
    yield Reading(None, read_mention(text, catalogue))
    for pattern, shape in _COUNT_FIRST:
        if match := pattern.fullmatch(text):
            mention = read_mention(match["card"], catalogue)
            if mention.number or mention.name:
                yield Reading(whole_number(match["count"]), mention, shape, count_first=True)
    yield from _count_last(text, catalogue)


def _count_last(text: str, catalogue: Catalogue) -> Iterator[Reading]:
    found: dict[int, list[tuple[re.Match[str], Shape]]] = {}
    for pattern, shape in _COUNT_LAST:
        for match in pattern.finditer(text, 1):
            found.setdefault(match.start("count"), []).append((match, shape))
    for place in sorted(found)[:_MAX_COUNTS]:
        plainest, *others = (_cut(match, shape, catalogue) for match, shape in found[place])
        if plainest.mention.number or plainest.mention.name:
            yield plainest
        # What looks like the count's mark may end a name, as in `Level X 2`.
        yield from (
            other
            for other in others
            if other.mention.name != plainest.mention.name
            and catalogue.named(other.mention.name or "")
        )


def _cut(count: re.Match[str], shape: Shape, catalogue: Catalogue) -> Reading:
    """The reading in which the card is all that stands before this count."""
    mention = read_mention(count.string[: count.start()], catalogue)
    comment = count.string[count.end() :].strip(" ,、。;")
    capital_x = count[0].startswith("X") and not mention.number
    return Reading(
        whole_number(count["count"]), mention, shape, comment=comment, capital_x=capital_x
    )


def _with_comment(reading: Reading, catalogue: Catalogue) -> Reading:
    """Make sure that what follows the count is only a comment."""
    mention, comment = reading.mention, reading.comment
    if not comment:
        return reading
    if _SECOND_COUNT.fullmatch(comment):
        raise LineError("has two counts; keep one")
    rest = read_mention(comment, catalogue)
    if not mention.number and rest.number and not rest.name:  # Name 3 BS01-004
        return with_note(replace(reading, mention=replace(mention, number=rest.number)), comment)
    if not mention.name and not rest.number and is_known(rest, catalogue):  # BS01-004 3 Name
        return replace(reading, mention=replace(rest, number=mention.number))
    hides_a_card = _ENDS_IN_COUNT.fullmatch(comment) or any(
        is_known(other.mention, catalogue) for other in _readings(comment, catalogue)
    )
    if hides_a_card:
        reading = replace(reading, warning=f"{quoted(comment)} is taken as a comment, not a card")
    return with_note(reading, comment)
