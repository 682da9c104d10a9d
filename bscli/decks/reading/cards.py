"""The cards on one line. Known cards are found first, then the count that stands by each."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from bscli.cards.catalogue import Catalogue
from bscli.cards.lookup import candidates, is_a_card
from bscli.cards.mention import CARD, LETTER, NAME, NUMBER, Mention, masked, read_mention, with_note
from bscli.cards.text import quoted
from bscli.decks.reading import words

USUAL_COPIES = 4  # beside words that we do not know, a larger number is hardly a count

_ANY = f"[{NAME}{NUMBER}]"
_WORD = re.compile(f"{LETTER}|{_ANY}")
_COUNT = re.compile(
    rf"{words.OTHER_FIGURE}"
    r"|(?P<sign>(?:[×*✕✖❌]|(?<![a-z-])(?!(?<=[^ \d])(?-i:X) )x|\bqty\W*) ?)?"
    r"(?(sign)|(?<![a-z\d]))(?P<count>\d+)(?:\.0+)?"
    rf"(?P<unit> ?{words.UNIT}(?: of\b)?(?:積み|採用|投入)?|x| ?[×*✕✖](?! ?\d)| x\b)?",
    re.I,
)
_SEPARATOR = r"(?:[,、;/|+]|\band\b|と)"
_WORDY = re.compile(rf"(?:\b[a-z]+ ){{2}}|[ぁ-ん]{{3}}|^[>→⇒] ?\d|{words.GONE.pattern}")
_COUNT_LAST = re.compile(rf"\d[^{NAME}{NUMBER}]*{_ANY}+\W*\d枚?\W*$|{_ANY} ?\d枚?[ ,、]")
_PARTICLE = re.compile(rf"(?!と{_ANY})[ぁ-ん]")
_NO_WHOLE_COUNT = re.compile(
    r"(?<![\d:/.-])\d[-~〜/.]\d(?![\d:/.-])|^#[A-Z/0]+[!?,]|^(?i:two|three) "
)
# What may stand before a card: anything that a sign sets apart, and then a bullet or a type.
_LEAD = re.compile(
    rf"(?:.*(?:[^\w\s'&・･=.,、\]「」『』ั-๎-]|[\].\d-] | -|(?:{words.CLOCK}) \S+ ))?[\W_]*"
    r"(?:(?:\w|and|plus|@\w+|スピリット|ネクサス|マジック|ブレイヴ) |[ー〇ㆍと])*\W*",
    re.I,
)

Count = re.Match[str]


class LineError(ValueError):
    """A line that cannot be understood, or can be in two ways."""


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


def _counts(mask: str) -> list[Count]:
    """The numbers that may count cards: not the 4 of `4th` or of `コアを4個`."""

    def is_free(count: Count) -> bool:
        follower = re.match(LETTER, mask[count.end() :])
        return not follower or not (follower[0].isascii() or _WORD.search(mask, 0, count.start()))

    return [c for c in _COUNT.finditer(mask) if c["count"] and (_is_marked(c) or is_free(c))]


def _is_marked(count: Count) -> bool:
    return bool(count["sign"] or count["unit"])


def _comes_first(count: Count) -> bool:
    lead, card = count.string[: count.start()], CARD.search(count.string)
    ends_a_name = re.search(f"{LETTER} ?$", lead) and (
        count["sign"] or _COUNT_LAST.search(count.string)
    )
    if not card or card.start() < count.start() or ends_a_name:
        return not _WORD.search(lead)
    # Words before a count and a number may be that card's name.
    return card[0][0] == NAME or bool(re.search("[:>]", lead) or not re.search(LETTER * 2, lead))


def _rank(count: Count) -> tuple[bool, ...]:
    """How surely this is the count of the first card. The first item: it stands beside it."""
    mask, card, first = count.string, CARD.search(count.string), _comes_first(count)
    ends = sorted((*count.span(), *(card or count).span()))
    opens = first and not _WORD.search(mask, 0, count.start())
    return (
        opens
        or bool(
            card
            and first == (count.start() < card.start())
            and not re.search(LETTER, mask[ends[1] : ends[2]])
        ),
        _is_marked(count),
        first,
        not re.search(f"{LETTER}$", mask[: count.start()]),
        words.whole_number(count["count"]) <= USUAL_COPIES,
        not re.match(rf"[^\w{NAME}{NUMBER}]*\d", mask[count.end() :]),
    )


def _cuts(mask: str, counts: list[Count]) -> list[int]:
    """Where each further card starts: a known one by its count, or words counted like the first."""
    plain = not _is_marked(counts[-1]) and not re.search("[:>]", mask)
    previous = next(
        (c for c in counts if any(_rank(c)[:2]) or (plain and not _comes_first(c))), counts[0]
    )
    count_first, cuts = _comes_first(previous), []
    for count in counts[counts.index(previous) + 1 :]:
        between = mask[previous.end() : count.start()]
        if count_first:
            body = re.split(r"\d", mask[count.end() :])[0]
            apart = re.search(rf"(?={_SEPARATOR}\W*$)", between)
            known = re.match(rf"\W*?{_ANY}", body) and (
                apart or re.search(r"(?<=[^\w>→⇒] )$", between)
            )
        else:
            body, apart = between, re.match(rf"(?=\W*?{_SEPARATOR})", between)
            known = re.search(rf"(?:^|{_SEPARATOR})(?=\W*?{_ANY}++(?![ぁ-ん]))", between)
        alike = all(bool(count[part]) == bool(previous[part]) for part in ("sign", "unit"))
        named = _WORD.search(body) and words.could_be_a_name(body) and not body.islower()
        in_a_comment = between.count("(") > between.count(")") or _PARTICLE.match(mask, count.end())
        listed = known or (alike and named and (apart or _is_marked(count)))
        if listed and _WORD.search(between) and not in_a_comment:
            cut = known or apart
            cuts.append(previous.end() + (cut.end() if cut else len(between) * count_first))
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
    counts = _counts(mask)
    count = max(counts, key=_rank, default=None)
    first = count is not None and _comes_first(count)
    if count and first:
        lead, body, tail = count.start(), slice(count.end(), None), ""
    else:
        end, tail = (count.start(), text[count.end() :]) if count else (len(text), "")
        lead = _end_of_lead(mask[:end])
        body = slice(lead, end)
    mention = read_mention(text[body], catalogue)
    copies = words.whole_number(count["count"]) if count else None
    comment = (tail or mention.remark or "").strip(" ,、。;|")
    aside = words.says_sideboard(comment) or words.says_sideboard(text[:lead])
    if not aside and _is_a_sentence(mask, count, lead, mention):
        card = CARD.search(mask)
        about = read_mention(text[slice(*card.span())], catalogue) if card else Mention(name=text)
        return Reading(copies, about, in_a_sentence=True)
    if cause := _other_reading(mask, counts, mention, catalogue):
        raise LineError(cause)
    if aside or "|" in mask[body]:  # another column is no remark
        mention = replace(mention, remark=None)
    sign = count and count["sign"]
    warning = (
        'X is taken as "times"; if it ends the name, put the count first'
        if sign == "X " and not mention.number
        else None
    )
    rest = read_mention(tail, catalogue)
    if not mention.number and rest.number and not rest.name:  # Name 3 BS01-004
        mention = replace(mention, number=rest.number)
    elif not mention.name and not rest.number and is_a_card(rest, catalogue):  # BS01-004 3 Name
        mention = replace(rest, number=mention.number)
    elif is_a_card(rest, catalogue) or re.search(rf"{LETTER} x?[1-4]$", tail):
        warning = f"{quoted(comment)} is taken as a comment, not a card"
    mention = with_note(with_note(mention, tail), text[:lead])
    order = first if count and not sign else None
    wordy = not aside and bool(_WORDY.search(comment) or words.SENTENCE.search(comment))
    label = text[:lead] if re.search(r"\w\w", text[:lead]) else ""
    return Reading(copies, mention, order, label, False, wordy, aside, warning)


def _end_of_lead(mask: str) -> int:
    """Where the card starts, if no count stands before it."""
    card = CARD.search(mask)
    lead = mask[: card.start()] if card else mask
    if card and _LEAD.fullmatch(lead) and (card[0][0] == NAME or not re.search(LETTER * 2, lead)):
        return len(lead)
    label = re.match(r".*: |\W*【.*?】|<.*>" if card else r"[^:]*:|\W*【.*?】", lead)
    return label.end() if label and (card or words.read_heading(label[0])) else 0


def _is_a_sentence(mask: str, count: Count | None, lead: int, mention: Mention) -> bool:
    """Whether grammar ties the first card, or its count, to the words around it."""
    tied = rf"(?:[はをがも]| [はをが] ?| {words.VERB}\b)"
    after = mask[count.end() :] if count and not _comes_first(count) else ""
    if (
        _PARTICLE.match(after)
        or re.match(tied, after)
        or re.match(tied, CARD.split(mask + NAME)[1])
    ):
        return True
    if not _LEAD.fullmatch(before := mask[:lead]) and not words.read_heading(before):
        wordy = len(before.split()) > 1 or not words.could_be_a_name(before)
        return wordy or bool(words.SETS_ASIDE.search(before))
    opens_with_a_card = re.match(rf"[\W\dx_]*?{_ANY}", mask[lead:], re.I)
    return not (opens_with_a_card or words.could_be_a_name(mention.name or ""))


def _other_reading(mask: str, counts: list[Count], mention: Mention, catalogue: Catalogue) -> str:
    """Why the line may mean something else, if it may."""
    count, rival = [*sorted(counts, key=_rank, reverse=True), None, None][:2]
    if re.search(rf"{NUMBER}[^{NUMBER}\d]+{NUMBER}", mask):
        return "holds several card numbers; put each card on a line of its own"
    if not count and CARD.search(mask) and _NO_WHOLE_COUNT.search(mask):
        return "has no count that is one whole number"
    if count and re.match(r" ?(?:or|to|->|[~〜→+]) ?x?\d+枚?(?!\S)", mask[count.end() :]):
        return "has two counts; keep one"
    if re.fullmatch(rf"\d+[ ,;|]+{_ANY}+[ ,;|]*[x×]?\d+|{_ANY}+(?:[ ,;|]+\d+){{2,}}", mask):
        return "has several numbers; keep the count alone, or add a header row with count"
    if count and rival and _rank(count) == _rank(rival) and not any(_rank(count)[:2]):
        return "has several numbers that may be the count; mark the count, as in x3"
    # One name of ours may be another and a count, as `Unit 7` and `Unit`.
    stem = re.fullmatch(r"(.+?) ?X" if count else r"(.+?) ?\d+", mention.name or "")
    plain = mention.number or (count and (_is_marked(count) or _comes_first(count)))
    if stem and not plain and catalogue.named(stem[1]) and catalogue.named(stem[0]):
        return f"may be {quoted(stem[0])} or copies of {quoted(stem[1])}; give the card's number"
    return ""
