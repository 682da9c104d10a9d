"""Rows of a spreadsheet or a Markdown table, with or without a header."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bscli.cards.catalogue import Catalogue
from bscli.cards.lookup import is_known
from bscli.cards.mention import Mention, is_number, read_mention, with_mark
from bscli.cards.names import color_named, name_key
from bscli.cards.text import tidy
from bscli.decks.headings import says_sideboard
from bscli.decks.lines import UNIT, LineError, Reading, whole_number

DELIMITERS = "\t|;,"
NO_COUNT_COLUMN = "the table has no column headed count, so each row is one copy"

_COUNT_CELL = re.compile(rf"'?(?:[x×] ?(?!0\d))?(\d+)(?:[.,]0{{1,2}})? ?(?:{UNIT}|[x×])?", re.I)
_ROW_NUMBER = re.compile(r"#?\d+\.?")
_COUNT_HEADER = re.compile(
    r"(?:card)?(?:count|qty|quantity|amount)|(?:(?:no|number|#)of)?copies|n|x|pcs|indeck|main(?:deck)?"
    r"|(?:投入|採用)?枚数|枚|数|数量|จ\u0e4dานวน(?:ใบ)?"
)
_CARD_HEADER = re.compile(
    r"(?:card|english|japanese|thai|en|j[ap]|th)?name(?:english|japanese|thai|en|j[ap]|th)?"
    r"|cards?|english|japanese|(?:card)?(?:id|code|no|number|num|#)"
    r"|カード(?:名|番号|no|ナンバー|id)?|名前|名称|英語名|日本語名|番号|型番"
    r"|ชื่อ(?:การ์ด|ไทย)?|การ์ด|รหัส(?:การ์ด)?"
)
_COLOR_HEADER = re.compile(r"colou?rs?|色|属性|สี")
_EITHER_HEADER = re.compile(r"number|num")  # of the card, or of copies


@dataclass(frozen=True, slots=True)
class Header:
    """Which columns hold what."""

    delimiter: str
    width: int
    count: int | None
    cards: tuple[int, ...]
    color: int | None
    sideboard: int | None

    def fits(self, line: str) -> bool:
        """Whether the line has the cells of a whole row."""
        return line.count(self.delimiter) >= self.width - 1


def split_row(lines: Sequence[str], delimiter: str) -> tuple[list[str], int]:
    """The cells of the first row, and how many lines it takes: a quoted cell may hold several."""
    cells, taken = lines[0].strip(" ").removeprefix("|").split(delimiter), 1
    if delimiter != "|":
        ended = (f"{line}\n" for line in lines)
        rows = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
        with suppress(csv.Error):  # a quotation mark that is part of a name
            cells, taken = next(rows), rows.line_num
    return [tidy(cell) for cell in cells], taken


def is_header_line(text: str) -> bool:
    """Whether this is a header with only spaces between its columns, such as `枚数 カード名`."""
    keys = [name_key(word) for word in text.split()]
    return all(_COUNT_HEADER.fullmatch(key) or _CARD_HEADER.fullmatch(key) for key in keys)


def read_header(cells: Sequence[str], delimiter: str) -> Header | None:
    if any(count_in(cell) is not None for cell in cells):
        return None
    keys = [name_key(cell) for cell in cells]

    def columns(pattern: re.Pattern[str]) -> list[int]:
        return [column for column, key in enumerate(keys) if pattern.fullmatch(key)]

    counts, cards = columns(_COUNT_HEADER), columns(_CARD_HEADER)
    if sum(map(bool, keys)) < 2 or not (counts or cards):
        return None
    if len(counts) > 1:
        raise LineError("has two columns of counts; keep one")
    count = next(iter(counts or columns(_EITHER_HEADER)), None)
    cards = cards or [column for column in range(len(cells)) if column != count]
    color = next(iter(columns(_COLOR_HEADER)), None)
    sideboard = next((column for column, cell in enumerate(cells) if says_sideboard(cell)), None)
    return Header(delimiter, len(cells), count, tuple(cards), color, sideboard)


def count_in(cell: str) -> int | None:
    match = _COUNT_CELL.fullmatch(cell)
    return whole_number(match[1]) if match else None


def read_row(cells: Sequence[str], header: Header, catalogue: Catalogue) -> Reading:
    """A row under a header."""
    if any(cells[header.width :]):
        # An unquoted comma, in a name or a note, has shifted the columns.
        loose = read_loose_row(cells, catalogue)
        if loose is None:
            raise LineError("has more cells than the header; put quotes around a cell with a comma")
        return loose
    cells = [*cells, *[""] * header.width]
    texts = [cells[column] for column in header.cards if not _ROW_NUMBER.fullmatch(cells[column])]
    mention = _mention([text for text in texts if text], cells, catalogue)
    if header.color is not None and (color := color_named(cells[header.color])):
        mention = replace(mention, color=color)
    if header.count is None or is_number(cells[header.count], catalogue):
        return Reading(1, mention, warning=NO_COUNT_COLUMN)
    count = count_in(cells[header.count])
    if count is None:
        raise LineError("needs a whole number in the column of counts")
    if header.sideboard is not None and count_in(cells[header.sideboard]):
        return Reading(count, mention, warning="the copies in the sideboard are left out")
    return Reading(count, mention)


def read_loose_row(cells: Sequence[str], catalogue: Catalogue) -> Reading | None:
    """A row without a header; None if no cell is a count, so that it is no row at all."""
    counts = [count for cell in cells if (count := count_in(cell)) is not None]
    texts = [cell for cell in cells if cell and count_in(cell) is None]
    if not counts or not texts:
        return None
    if len(counts) > 1:
        raise LineError("has several numbers that may be the count; add a header row with count")
    whole = read_mention(", ".join(texts), catalogue)  # a name may hold a comma
    if not is_known(whole, catalogue) or whole.remark:
        whole = _mention(texts, cells, catalogue)
    return Reading(counts[0], whole, count_first=count_in(cells[0]) is not None)


def _mention(texts: Sequence[str], cells: Sequence[str], catalogue: Catalogue) -> Mention:
    """One mention from the cells that may hold the card's number and its names."""
    parts = [read_mention(text, catalogue) for text in texts]
    numbers = {part.number for part in parts if part.number}
    if len(numbers) > 1:
        raise LineError("holds several card numbers; put each card on a row of its own")
    named = [part for part in parts if part.name and with_mark(part, part.name) is None]
    known = [part for part in parts if part.name and catalogue.named(part.name)]
    mention = next(iter(known or named), Mention())
    if not numbers and not mention.name:
        raise LineError("names no card")
    marks = [*parts, *(with_mark(Mention(), cell) for cell in cells if cell)]
    revival = any(mark and mark.revival for mark in marks)
    return replace(mention, number=next(iter(numbers), None), revival=revival)
