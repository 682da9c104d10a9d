"""Say what each line of a list is, without yet looking at the lines around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bscli.cards.catalogue import Catalogue
from bscli.cards.lookup import is_a_card, is_known
from bscli.cards.mention import REVIVAL
from bscli.cards.text import half_width, tidy
from bscli.decks import tables
from bscli.decks.headings import (
    Heading,
    Kind,
    is_set_off,
    labelled_title,
    read_heading,
    says_sideboard,
)
from bscli.decks.lines import LineError, Reading, read_cards, with_note

MAX_LINE = 2000
MAX_CHARACTERS = 100_000  # outside comments
_MAX_HEADING = 200
_MAX_ROW_LINES = 20

# Not a row that starts with an empty cell, or with a spreadsheet's #N/A or #REF!.
_WHOLE_COMMENT = re.compile(r"(?!#N/A|#[A-Z/0]+[!?])(?:#+|//|※|;(?= )|<!--)")
_COMMENT = re.compile(r"(?:\s|(?<=\d))(?:#(?!\d)|//)|[※←]|\s<-\s")
_BULLET = re.compile(r"(?:[-+*>] |[-*](?![\d*-])|[・･•·●○◎◆◇■□▪▶►★☆→‣–] ?)(?:\[[ x]\] )?")
_ORDINAL = re.compile(r"(\d{1,3})[.)](?!\d) ?(?=.)")
_MARKUP = re.compile(r"\*\*|`|\[([^\[\]]+)\]\(https?://[^() ]*\)")
_NOTHING = re.compile(r"[\W_]*|```\w*|\"?sep=.\"?")
_LINK = re.compile(r"https?://\S+|\S*bandai-tcg-plus\.com\S*")
# A row numbered #1, or one whose first cell is too narrow for its number.
_ROW_LIKE_A_COMMENT = re.compile(r"#\d|#+[,;]")
_HEADER_LIKE_A_COMMENT = re.compile(r"# ?[\t,;|]")  # as in #,Name,Qty
_HEADING_FIRST = re.compile(r"([^:]{1,30}:|【[^】]{1,30}】) ?(.+)")  # Magic: 3 Name


def size_outside_comments(text: str) -> int:
    lines = (line.strip() for line in text.split("\n"))
    return sum(len(line) for line in lines if not _WHOLE_COMMENT.match(line))


@dataclass(frozen=True, slots=True)
class Line:
    """With no other field set, the line is a comment."""

    number: int
    text: str
    cards: tuple[Reading, ...] = ()
    heading: Heading | None = None
    title: str | None = None  # labelled as one
    set_off: bool = False  # dressed as a heading, in words that we do not know
    link: bool = False
    sideboard: bool = False  # marked so on the line itself
    error: str | None = None


class Scanner:
    def __init__(self, text: str, catalogue: Catalogue) -> None:
        self._lines = half_width(text).split("\n")
        self._catalogue = catalogue
        self._position = 0
        self._header: tables.Header | None = None
        self._ordinal = 0

    def __iter__(self) -> Iterator[Line]:
        while self._position < len(self._lines):
            raw = self._lines[self._position]
            self._position += 1
            line = Line(self._position, tidy(raw))
            if _NOTHING.fullmatch(line.text):
                continue
            try:
                yield from self._scan(line, raw)
            except LineError as error:
                yield replace(line, error=str(error))

    def _scan(self, line: Line, raw: str) -> Iterator[Line]:
        if self._is_comment(line.text, raw):
            # Markdown headings look like comments.
            text = line.text[:_MAX_HEADING].lstrip("#/; ").rstrip(",;")
            title = labelled_title(text)
            yield replace(
                line, text=text, title=title, heading=None if title else read_heading(text)
            )
        elif len(raw) > MAX_LINE:
            raise LineError(f"is longer than the limit of {MAX_LINE:,} characters")
        elif header := self._header_in(raw):
            self._header = header
        else:
            raw = _MARKUP.sub(lambda match: match[1] or "", raw)
            if self._header and self._header.delimiter in raw:
                yield from self._table_row(line, raw, self._header)
            else:
                yield from self._free_line(line, raw)

    def _is_comment(self, text: str, raw: str) -> bool:
        if self._header and self._header.fits(raw) and _ROW_LIKE_A_COMMENT.match(text):
            return False
        if _HEADER_LIKE_A_COMMENT.match(raw) and self._header_in(raw):
            return False
        return _WHOLE_COMMENT.match(text) is not None

    def _header_in(self, raw: str) -> tables.Header | None:
        for delimiter in tables.DELIMITERS:
            if delimiter in raw and len(raw) <= MAX_LINE:
                cells, _ = tables.split_row([raw.replace("**", "")], delimiter)
                header = tables.read_header(cells, delimiter)
                if header and not any(map(self._catalogue.named, cells)):
                    return header
        return None

    def _table_row(self, line: Line, raw: str, header: tables.Header) -> Iterator[Line]:
        lines = [raw, *self._lines[self._position : self._position + _MAX_ROW_LINES]]
        cells, taken = tables.split_row(lines, header.delimiter)
        self._position += taken - 1
        if sum(map(len, cells)) > MAX_LINE or sum(map(header.fits, lines[:taken])) > 1:
            raise LineError("opens a quotation mark that swallows the next rows")
        filled = [cell for cell in cells if cell]
        words = " ".join(filled)
        if heading := self._heading(words):
            yield replace(line, heading=heading)
        elif len(filled) == 1 and (total := tables.count_in(words)) is not None:
            yield replace(line, heading=Heading(Kind.TOTAL, total, words))
        elif len(filled) == 1 and header.count is not None and not self._is_whole_card(words):
            yield from self._free_line(replace(line, text=words), words)
        else:
            yield _row_line(line, tables.read_row(cells, header, self._catalogue), filled)

    def _free_line(self, line: Line, raw: str) -> Iterator[Line]:
        raw, *notes = _COMMENT.split(raw, maxsplit=1)
        raw, links = _LINK.subn("", raw)
        note = tidy("".join(notes))
        delimiter = next((mark for mark in tables.DELIMITERS if mark in raw.strip()), ",")
        cells, _ = tables.split_row([raw], delimiter)
        filled = [cell for cell in cells if cell]
        in_columns = delimiter in "\t|"
        text = " ".join(filled) if len(filled) == 1 or in_columns else tidy(raw).rstrip(",;")
        line = replace(line, text=text)
        if links and not (re.search(r"\d", text) or self._is_whole_card(text)):
            yield replace(line, link=True)
        elif title := labelled_title(text):
            yield replace(line, title=title)
        elif heading := self._heading(" ".join(filled)):
            yield replace(line, heading=heading)
        elif _NOTHING.fullmatch(text) or (
            tables.is_header_line(text) and not self._is_whole_card(text)
        ):
            return
        elif row := self._loose_row(cells, text):
            yield _row_line(line, with_note(row, note), filled)
        elif in_columns and len(filled) > 1 and (cards := self._side_by_side(filled)):
            yield replace(line, cards=cards)
        else:
            yield from self._card_line(line, note)

    def _loose_row(self, cells: list[str], text: str) -> Reading | None:
        row = tables.read_loose_row(cells, self._catalogue)
        if row and not is_known(row.mention, self._catalogue) and self._names_a_card(text):
            return None  # the number stands in a comment that has a comma
        return row

    def _side_by_side(self, cells: list[str]) -> tuple[Reading, ...]:
        """Columns that each hold a card and its count, or else a comment on the one before."""
        cards: list[Reading] = []
        for cell in cells:
            found = read_cards(cell, self._catalogue)
            first = found[0]
            if first.count is not None:
                cards += found
            elif cards and not (first.mention.number or self._is_whole_card(cell)):
                cards[-1] = with_note(cards[-1], cell)
            else:
                return ()
        return tuple(cards)

    def _card_line(self, line: Line, note: str) -> Iterator[Line]:
        text = line.text
        split = _HEADING_FIRST.fullmatch(text)
        if split and not self._names_a_card(text) and (heading := read_heading(split[1])):
            text = split[2]
            if heading.kind is Kind.SIDEBOARD and split[1].upper() == "SB:":
                line = replace(line, sideboard=True)
            else:
                yield replace(line, heading=heading)
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        cards = self._numbered(text, note) or read_cards(text, self._catalogue, note)
        first = cards[0]
        if len(cards) > 1 or is_a_card(first.mention, self._catalogue):
            yield replace(line, cards=tuple(cards))
        elif first.count is None and is_set_off(line.text):
            yield replace(line, set_off=True)
        else:
            yield replace(line, cards=(first,))

    def _numbered(self, text: str, note: str) -> list[Reading]:
        """The cards of a line such as `7. Name x3`, whose first number only counts the lines."""
        match = _ORDINAL.match(text)
        if not match or self._catalogue.named(text):
            return []
        ordinal, previous = int(match[1]), self._ordinal
        self._ordinal = ordinal
        cards = read_cards(text[match.end() :], self._catalogue, note)
        if cards[0].count is None and ordinal not in (1, previous + 1):
            raise LineError(f"may be line {ordinal} or {ordinal} copies; write {ordinal}x")
        return cards

    def _heading(self, text: str) -> Heading | None:
        heading = read_heading(text)
        return heading if heading and not self._names_a_card(text) else None

    def _is_whole_card(self, text: str) -> bool:
        """Whether the text is a name or a number of ours, and nothing else."""
        return bool(self._catalogue.named(text) or self._catalogue.get(text))

    def _names_a_card(self, text: str) -> bool:
        """Whether the text reads as a card of ours, with any count and comment."""
        try:
            return is_known(read_cards(text, self._catalogue)[0].mention, self._catalogue)
        except LineError:
            return False


def _row_line(line: Line, row: Reading, cells: list[str]) -> Line:
    for cell in cells:
        if REVIVAL.search(cell):
            row = with_note(row, cell)
    sideboard = any(says_sideboard(cell) for cell in cells if cell != row.mention.name)
    return replace(line, cards=(row,), sideboard=sideboard)
