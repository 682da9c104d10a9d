"""Undress the lines of a list, and say what each holds."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bscli.cards.catalogue import Catalogue
from bscli.cards.lookup import is_a_card
from bscli.cards.mention import CARD, holds_a_card, masked, with_note
from bscli.cards.text import half_width, printable, tidy
from bscli.decks.deck_list import MAX_CARDS, DeckList
from bscli.decks.reading import tables
from bscli.decks.reading.cards import USUAL_COPIES, LineError, Reading, read_cards
from bscli.decks.reading.words import LINK, TITLE, Heading, read_heading
from bscli.errors import DeckError

MAX_LINE = 2000
_LIMITS = {"lines": 10_000, "characters outside comments": 100_000}
_POOL_SCALE = 10  # a pool may be so many times as long
# Not a numbered line, nor a row that starts with an empty cell or a spreadsheet's #N/A or #REF!.
_COMMENT = re.compile(
    r"\s*(?!#N/A|#[A-Z/0]+[!?]|#+ ?[\t,;|]|#\d+\W.*\d)(?:#|//|※|; |<!--|[-*] ~~|~~\w)"
)
_END_COMMENT = re.compile(r"(?:\s|(?<=\d))(?:#(?!\d)|//)|[※←]|\s<-\s")
_SIGNED = re.compile(r"\s*[-+\u2212]\d")
_MARKUP = re.compile(
    r"\[([^\[\]]+)\]\(https?://[^() ]*\)|\x1b\[[\d;]*m|\*\*|^```\w*$|`|[\ufe0f\u20e3]"
    r"|</?(?:li|[uo]l|p|b|br|div|span|strong|em|t[dr]|h\d)\b[^<>]*>|\[/?[biu]\]"
)
_NOTHING = re.compile(r"[\W_]*|\"?sep=.\"?\W*")
_ORDINAL = re.compile(r"\W*?(?:no\W?)?(\d{1,3})(?:([.)](?!\d))|[\s,;:|]+)(?=.*\w)", re.I)


class Line(NamedTuple):
    number: int
    text: str
    after_a_gap: bool
    cards: tuple[Reading, ...] = ()  # or words that may be one
    known: bool = False  # it holds a card of ours, or a card's number
    prose: bool = False
    heading: Heading | None = None
    comment: bool = False
    markdown: bool = False  # a comment that is written as a heading
    link: bool = False
    error: str | None = None

    @property
    def is_listed(self) -> bool:
        return any(self.known or card.count for card in self.cards) and not self.prose


def read_lines(text: str, deck: DeckList, catalogue: Catalogue) -> list[Line]:
    raws, scale = half_width(text).splitlines(), 1 if deck.limit == MAX_CARDS else _POOL_SCALE
    size = sum(len(raw.strip()) for raw in raws if not _COMMENT.match(raw))
    for found, (unit, limit) in zip((len(raws), size), _LIMITS.items(), strict=True):
        if found > limit * scale:
            raise DeckError(f"{deck.source}: passes the limit of {limit * scale:,} {unit}")
    return list(_lines(_undressed(raws, catalogue), catalogue))


def _undressed(raws: list[str], catalogue: Catalogue) -> list[str]:
    """Without markup, circled numbers, or the private letters that Word uses as bullets."""
    signs = {ord(c): " " for c in set("".join(raws)) if unicodedata.category(c) in ("No", "Co")}
    raws = [raw[: MAX_LINE + 1].translate(signs).replace("│", "|") for raw in raws]
    raws = [raw if len(raw) > MAX_LINE else _MARKUP.sub(r"\1", raw) for raw in raws]
    raws = ["" if _NOTHING.fullmatch(raw) else raw for raw in raws]
    # Before a count, a dash is a bullet if the list has the habit, and else a minus sign.
    if sum(bool(_SIGNED.match(raw)) for raw in raws) * 2 > sum(map(bool, raws)):
        raws = [raw.lstrip(" -+") for raw in raws]
    for place, raw in enumerate(raws):  # a web page's table is pasted a cell a line
        alone = 0 < (tables.count_in(tidy(raw)) or 0) <= USUAL_COPIES
        for above in range(place - 1, max(place - 3, -1), -1) if alone else ():
            if not CARD.fullmatch(masked(tidy(raws[above]), catalogue)):
                break
            raws[above], raws[place] = "", f"{raws[above]} {raws[place]}"
    return raws


def _ordinals(raws: list[str]) -> Iterator[tuple[int, int]]:
    """Each line whose first number only counts the lines, and where that number ends."""
    found = {place: match for place, raw in enumerate(raws) if (match := _ORDINAL.match(raw))}
    numbered = " 1 2 3 4 5 " in "".join(f" {int(match[1])}" for match in found.values()) + " "
    previous = 0
    for place, match in found.items():
        if (numbered or match[2]) and int(match[1]) in (1, previous + 1):
            previous = int(match[1])
            yield place, match.end()


def _lines(raws: list[str], catalogue: Catalogue) -> Iterator[Line]:
    ordinals, table, next_row = dict(_ordinals(raws)), None, 0
    for place, raw in enumerate(raws):
        if place < next_row or not raw:
            continue
        line = Line(place + 1, tidy(raw).rstrip(",;"), not (place and raws[place - 1]))
        try:
            if _COMMENT.match(raw):
                line = line._replace(text=line.text.lstrip("#/; "), markdown=raw.startswith("##"))
                yield line._replace(comment=True, heading=read_heading(line.text))
            elif len(raw) > MAX_LINE:
                yield line._replace(error=f"is past the {MAX_LINE:,}-character limit", known=True)
            elif found := tables.table_at(raws[place : place + 200], catalogue):
                table = found
            elif table and table.delimiter in raw:
                cells, taken = tables.split_row(raws[place : place + 20], table.delimiter)
                next_row, width = place + taken, len(table.header)
                if sum(row.count(table.delimiter) >= width - 1 for row in raws[place:next_row]) > 1:
                    raise LineError("opens a quotation mark that swallows the next rows")
                yield _row(line, cells + [""] * width, table, catalogue)
            elif read_heading(raw) or len(tables.headed(raw.split())) < len(raw.split()):
                yield _free_line(line, raw[ordinals.get(place, 0) :], catalogue)
        except LineError as error:
            yield line._replace(error=str(error), known=bool(table) or holds_a_card(raw, catalogue))


def _row(line: Line, cells: list[str], table: tables.Table, catalogue: Catalogue) -> Line:
    text = " | ".join(filter(None, cells))
    known = holds_a_card(text, catalogue)
    said = (c for i, c in enumerate(cells) if i in table.counts[:1] or not re.match(r"[\d.]+$", c))
    if not known and (heading := read_heading(" ".join(said))):
        return line._replace(heading=heading)
    if not table.cards:
        return line._replace(comment=True)
    side_by_side = len({table.header[column] for column in table.counts}) < len(table.counts)
    lone_words = text in cells and not CARD.fullmatch(masked(text, catalogue))
    if side_by_side or lone_words or any(cells[len(table.header) :]):
        return _free_line(line, text, catalogue)
    card = tables.read_row(cells, table, catalogue)
    return line._replace(cards=(card,), known=is_a_card(card.mention, catalogue))


def _free_line(line: Line, raw: str, catalogue: Catalogue) -> Line:
    raw, *notes = _END_COMMENT.split(raw, maxsplit=1)
    raw, links = LINK.subn("", raw)
    text = tidy(printable(raw.strip().replace("\t", " | "))).strip(",;| ")
    known = holds_a_card(text, catalogue)
    if not known and ((heading := read_heading(text)) or (links and not re.search(r"\d", text))):
        return line._replace(heading=heading, link=bool(links))
    if _SIGNED.match(text):
        raise LineError("needs a whole count, with no sign")
    dotted = re.match(r"(\d{1,3})[.)](?!\d)", text)
    cards = read_cards(text[dotted.end() :] if dotted else text, catalogue)
    prose = any(card.in_a_sentence for card in cards)
    if dotted and known and cards[0].count is None and not prose:
        raise LineError(f"may be line {dotted[1]} or {dotted[1]} copies; write {dotted[1]}x")
    cards[-1] = replace(cards[-1], mention=with_note(cards[-1].mention, tidy("".join(notes))))
    label = re.match(r"(?!SB:)\D+[:】]", cards[0].label)  # as in Magic: 3 Name
    return line._replace(
        cards=tuple(card for card in cards if str(card.mention)),
        known=any(is_a_card(card.mention, catalogue) for card in cards),
        prose=prose,
        heading=read_heading(label[0]) if label and not TITLE.fullmatch(text) else None,
    )
