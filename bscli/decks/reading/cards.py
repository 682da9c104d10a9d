"""The cards on one line. Known cards are found first, then the count that stands by each."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from bscli.cards.catalogue import Catalogue
from bscli.cards.lookup import candidates, is_a_card
from bscli.cards.mention import CARD, LETTER, NAME, NUMBER, Mention, masked, read_mention, with_note
from bscli.cards.text import quoted
from bscli.decks.reading import words

USUAL_COPIES = 4  # beside words that we do not know, a larger number is hardly a count

_MAX_NAME = 200
_SEVERAL = "has several numbers; mark the count, as in x3, or add a header row with count"
_NONE = "has no count that is one whole number"
_ANY = f"[{NAME}{NUMBER}]"
_LETTER = re.compile(LETTER)
_WORD = re.compile(f"{LETTER}|{_ANY}")
_COUNT = re.compile(
    rf"{words.OTHER_FIGURE}"
    r"|(?P<sign>(?:[×*✕✖❌]|(?<![a-z-])(?!(?<=[^ \d])(?-i:X) )x|\bqty\W*) ?)?"
    r"(?(sign)|(?<![a-z\d]))(?P<count>\d+)(?:\.0+)?"
    rf"(?P<unit> ?{words.UNIT}(?: of\b)?(?:積み|採用|投入)?|x| ?[×*✕✖](?! ?\d)| x\b)?",
    re.I,
)
_SEPARATOR = r"(?:[,、;/|+]|\band\b|と)"
_PARTICLE = re.compile(rf"(?!と{_ANY})[ぁ-ん]")
_TIED = re.compile(rf" ?[はをが]|も| {words.VERB}\b")
_WORDY = re.compile(rf"(?-i:\b[a-z]+ ){{2}}|[ぁ-ん]{{3}}|^[>→⇒] ?\d|{words.SENTENCE.pattern}", re.I)
# What may stand before a card: anything that a sign sets apart, and then a bullet or a type.
_LEAD = re.compile(
    rf"(?:^|[^\w\s'&・･=.,、\]「」『』ั-๎-]|[\].\d-] | -|(?:{words.CLOCK}) \S+ )[\W_]*+"
    r"(?:(?:\w|(?i:and|plus)|@\w+|スピリット|ネクサス|マジック|ブレイヴ) |[ー〇ㆍと])*+\W*$"
)
_TWO_READINGS = {
    rf"{NUMBER}[^{NUMBER}\d]+{NUMBER}": "holds several card numbers; give each a line of its own",
    rf"(?:^|{_ANY} ?x?)\d ?(?:or|to|->|[~〜→+]) ?x?\d枚?(?!\S)": "has two counts; keep one",
    rf"^(?:\d+[ ,;|]+{_ANY}+[ ,;|]*[x×]?\d+|{_ANY}+(?:[ ,;|]+\d+){{2,}})$": _SEVERAL,
    rf"^\W*(?:\d[-~〜/.][1-9]x?|#[A-Z/0]+[!?]?|(?i:two|three))\W+?{_ANY}": _NONE,
    rf"^\D*{_ANY} ?x?\d[-~〜/.][1-9](?![\d:/.-])": _NONE,
}


class LineError(ValueError):
    """A line that cannot be understood, or can be in two ways."""


class _Count(NamedTuple):
    """Of two, the greater by its first six fields is the likelier to count the first card."""

    beside: bool  # no word parts it from the card, or it opens the line
    marked: bool  # by a sign or a unit
    first: bool
    apart: bool  # from the word before it
    usual: bool
    last_of_a_run: bool
    match: re.Match[str]


@dataclass(frozen=True, slots=True)
class Reading:
    count: int | None  # None where the line has none
    mention: Mention
    count_first: bool | None = None  # None where a column or a sign makes the count plain
    label: str = ""  # the words before it
    in_a_sentence: bool = False
    wordy: bool = False  # its comment may be the rest of a sentence
    aside: bool = False  # said to be outside the deck
    warning: str | None = None


def read_cards(text: str, catalogue: Catalogue) -> list[Reading]:
    """One reading for each card of a tidied line, or one of its words if it has no card."""
    mask = masked(text, catalogue)
    counts = _counts(mask)
    cuts = _cuts(mask, counts) if counts else _cuts_without_counts(text, mask, catalogue)
    parts = [slice(*span) for span in pairwise([0, *cuts, len(text)])]
    return [_read_one(text[part], mask[part], catalogue) for part in parts]


def _counts(mask: str) -> list[_Count]:
    card, word, counts = CARD.search(mask), _WORD.search(mask), []
    counts_last = re.search(rf"{_ANY} ?\d枚?(?:$|[ ,、])", mask)
    # Words before a count and a card's number may be that card's name.
    lead = mask.partition(NUMBER)[0]
    labelled = NAME in lead or re.search("[:>]", lead) or not re.search(LETTER * 2, lead)
    for match in (match for match in _COUNT.finditer(mask) if match["count"]):
        (start, end), marked = match.span(), bool(match["sign"] or match["unit"])
        before, opens = mask[max(start - 2, 0) : start], not word or word.start() >= start
        if not marked and _LETTER.match(mask, end) and (mask[end].isascii() or not opens):
            continue  # 4th, コアを4個
        last = not re.match(r"[ :(\]×]*\d", mask[end : end + 4])
        ahead = card is not None and end <= card.start()
        ends_a_name = re.search(rf"(?:{LETTER}|」) ?$", before) and (match["sign"] or counts_last)
        first = opens or bool(ahead and last and labelled and not ends_a_name)
        gap = (end, card.start()) if card and ahead else (card.end() if card else 0, start)
        beside = opens or (first == ahead and not _LETTER.search(mask, *gap))
        apart, usual = not before[-1:].isalpha(), words.whole_number(match["count"]) <= USUAL_COPIES
        counts.append(_Count(beside, marked, first, apart, usual, last, match))
    return counts


def _cuts(mask: str, counts: list[_Count]) -> list[int]:
    """Where each further card starts: a known one by its count, or words counted like the first."""
    plain = not counts[-1].marked and not re.search("[:>]", mask)
    lead = next((c for c in counts if c.beside or c.marked or (plain and not c.first)), counts[0])
    previous, cuts = lead.match, []
    for count in (count.match for count in counts[counts.index(lead) + 1 :]):
        between = mask[previous.end() : count.start()]
        if (
            len(between) > _MAX_NAME
            or not _WORD.search(between)
            or _PARTICLE.match(mask, count.end())
        ):
            continue
        if lead.first:
            body = re.split(r"\d", mask[count.end() :], maxsplit=1)[0]
            apart = re.search(rf"(?={_SEPARATOR}\W*$)", between)
            spaced = apart or re.search(r"(?<=[^\w>→⇒] )$", between)
            known = re.match(rf"\W*?{_ANY}", body) and spaced
        else:
            body, apart = between, re.match(rf"(?=\W*?{_SEPARATOR})", between)
            known = re.search(rf"(?:^|{_SEPARATOR})(?=\W*?{_ANY}++(?![ぁ-ん]))", between)
        alike = all(bool(count[part]) == bool(previous[part]) for part in ("sign", "unit"))
        named = _WORD.search(body) and words.could_be_a_name(body) and not body.islower()
        in_brackets = between.count("(") > between.count(")")
        if (known or (alike and named and (apart or lead.marked))) and not in_brackets:
            cut = known or apart
            cuts.append(previous.end() + (cut.end() if cut else len(between) * lead.first))
            previous = count
    return cuts


def _cuts_without_counts(text: str, mask: str, catalogue: Catalogue) -> list[int]:
    """`A, B` is two cards; a number and a name, or a card's two names, are one."""
    cards = list(CARD.finditer(mask))
    if len(cards) == 2:
        one, other = (read_mention(text[slice(*card.span())], catalogue) for card in cards)
        same = candidates(one, catalogue) == candidates(other, catalogue) != ()
        if (same and one != other) or bool(one.number) != bool(other.number):
            return []
    listed = not re.search(LETTER, re.sub(rf"^[^:]*:|{_SEPARATOR}", "", mask))
    return [card.start() for card in cards[1:]] if listed else []


def _read_one(text: str, mask: str, catalogue: Catalogue) -> Reading:
    count, rival, *_ = *sorted(_counts(mask), key=lambda c: c[:6], reverse=True), None, None
    start, end = count.match.span() if count else (len(text), len(text))
    if count and count.first:
        lead, body, tail = text[:start], slice(end, None), ""
    else:
        body = slice(_end_of_lead(mask[:start]), start)
        lead, tail = text[: body.start], text[end:]
    mention = read_mention(text[body], catalogue)
    copies = words.whole_number(count.match["count"]) if count else None
    comment = (tail or mention.remark or "").strip(" ,、。;|")
    aside = words.says_sideboard(comment) or words.says_sideboard(lead)
    if not aside and _is_a_sentence(lead, mask[body], mask[end:] if tail else "", mention):
        card = CARD.search(mask)
        about = read_mention(text[slice(*card.span())], catalogue) if card else Mention(name=text)
        return Reading(copies, about, in_a_sentence=True)
    for pattern, cause in _TWO_READINGS.items():
        if re.search(pattern, mask):
            raise LineError(cause)
    if count and rival and count[:6] == rival[:6] and not any(count[:2]):
        raise LineError(_SEVERAL)
    if not (mention.number or (count and (count.marked or count.first))):
        # One name of ours may be another and a count, as `Unit 7` and `Unit`.
        stem = re.fullmatch(r"(.+?) ?X" if count else r"(.+?) ?\d+", mention.name or "")
        if stem and catalogue.named(stem[1]) and catalogue.named(stem[0]):
            raise LineError(f"may be {quoted(stem[0])} or copies of {quoted(stem[1])}; use numbers")
    if aside or "|" in mask[body]:  # another column is no remark
        mention = replace(mention, remark=None)
    sign, rest, warning = count and count.match["sign"], read_mention(tail, catalogue), None
    if not mention.number and rest.number and not rest.name:  # Name 3 BS01-004
        mention = replace(mention, number=rest.number)
    elif not mention.name and not rest.number and is_a_card(rest, catalogue):  # BS01-004 3 Name
        mention = replace(rest, number=mention.number)
    elif is_a_card(rest, catalogue) or re.search(rf"{LETTER} x?[1-4]$", tail):
        warning = f"{quoted(comment)} is taken as a comment, not a card"
    elif sign == "X " and not mention.number:
        warning = 'X is taken as "times"; if it ends the name, put the count first'
    mention = with_note(with_note(mention, tail), lead)
    order = count.first if count and not sign else None
    runs_on = re.search(rf"{_ANY} ?(?:\w|->|[→⇒])", NAME + tail if tail else mask[body])
    wordy = bool(words.GONE.search(comment) or (runs_on and _WORDY.search(comment))) and not aside
    label = lead if re.search(r"\w\w", lead) else ""
    return Reading(copies, mention, order, label, wordy=wordy, aside=aside, warning=warning)


def _end_of_lead(mask: str) -> int:
    """Where the card starts, if no count stands before it."""
    card = CARD.search(mask)
    lead = mask[: card.start()] if card else mask
    if card and _LEAD.search(lead) and (card[0][0] == NAME or not re.search(LETTER * 2, lead)):
        return len(lead)
    label = re.match(r".*: |\W*【.*?】|<.*>" if card else r"[^:]*:|\W*【.*?】", lead)
    return label.end() if label and (card or words.read_heading(label[0])) else 0


def _is_a_sentence(lead: str, body: str, tail: str, mention: Mention) -> bool:
    """Whether grammar ties the first card, or its count, to the words around it."""
    if _PARTICLE.match(tail) or _TIED.match(tail) or _TIED.match(CARD.split(body + NAME)[1]):
        return True
    if not _LEAD.search(lead) and not words.read_heading(lead):
        return " " in lead.strip() or bool(
            words.SENTENCE.search(lead) or words.SETS_ASIDE.search(lead)
        )
    return not (re.match(rf"[\W_]*?{_ANY}", body) or words.could_be_a_name(mention.name or ""))
