"""Put the lines of a written list together: its title, sections, totals and cards."""

import re
from collections import Counter
from dataclasses import dataclass

from bscli.cards.catalogue import Catalogue
from bscli.cards.lookup import is_a_card, not_found
from bscli.cards.names import name_key
from bscli.cards.text import plural, quoted
from bscli.decks.deck_list import MAX_CARDS, DeckList, Problem
from bscli.decks.headings import Heading, Kind, speaks_of_a_deck, undecorated
from bscli.decks.lines import Reading
from bscli.decks.scanner import MAX_CHARACTERS, Line, Scanner, size_outside_comments
from bscli.decks.tables import NO_COUNT_COLUMN
from bscli.errors import DeckError

MAX_LINES = 10_000
MAX_UNREAD = 50
LINK_ADVICE = (
    "a link (such as a Bandai TCG+ deck's) needs the network, which bs never uses; "
    "paste the list itself into a file"
)

_MAX_TITLE_LINES = 5
_SIZES_AND_YEARS = (range(30, 100), range(1990, 2100))
_SENTENCE = re.compile(r".*[。!?.]|(?:\S+ ){7,}\S+|.*: .*")


@dataclass(slots=True)
class _Section:
    line: int
    heading: Heading
    start: int  # cards before it


def read_text_list(text: str, name: str, source: str, catalogue: Catalogue) -> DeckList:
    deck = DeckList(name, source)
    lines = _scanned(text, source, catalogue)
    _Reader(deck, lines, catalogue).read()
    if not deck.entries and not deck.unread:
        cause = LINK_ADVICE if any(line.link for line in lines) else "holds no cards"
        raise DeckError("; ".join([f"{source}: {cause}", *map(str, deck.warnings[:1])]))
    return deck


def _scanned(text: str, source: str, catalogue: Catalogue) -> list[Line]:
    if text.count("\n") > MAX_LINES:
        raise DeckError(f"{source}: longer than the limit of {MAX_LINES:,} lines")
    if size_outside_comments(text) > MAX_CHARACTERS:
        raise DeckError(
            f"{source}: passes the limit of {MAX_CHARACTERS:,} characters outside comments"
        )
    lines: list[Line] = []
    cards = errors = 0
    for line in Scanner(text, catalogue):
        lines.append(line)
        cards += len(line.cards)
        errors += line.error is not None
        if errors > MAX_UNREAD:
            first = next(line for line in lines if line.error)
            raise DeckError(f"{source}: not a deck list: line {first.number} {first.error}")
        if cards > MAX_CARDS + _MAX_TITLE_LINES:
            raise DeckError(
                f"{source}: line {line.number}: the list passes the limit of {MAX_CARDS:,} cards"
            )
    return lines


class _Reader:
    def __init__(self, deck: DeckList, lines: list[Line], catalogue: Catalogue) -> None:
        self._deck = deck
        self._lines = lines
        self._catalogue = catalogue
        self._sections: list[_Section] = []
        self._totals: list[tuple[int, Heading, set[int]]] = []  # with the sums that each may mean
        self._in_sideboard = False
        self._sideboard: list[tuple[int, int]] = []  # line and count
        self._title_lines = 0
        readings = [card for line in lines for card in line.cards]
        self._counted = [card for card in readings if card.count is not None]
        self._bare = [card for card in readings if card.count is None]
        self._times = Counter(name_key(str(card.mention)) for card in readings)
        self._uses_capital_x = sum(card.capital_x for card in readings) * 2 >= len(readings)
        # Where single copies go without a count, any line may be a card.
        self._counts_all = len(self._counted) > len(self._bare) / 2 and (
            sum(map(self._is_sure, self._bare)) < 2
        )

    def read(self) -> None:
        deck = self._deck
        for line in self._lines:
            at_top = not (deck.entries or deck.unread or self._in_sideboard)
            if line.heading:
                self._open(line.number, line.heading)
            elif line.link:
                deck.warn(line.number, "a link is not followed")
            elif at_top and self._is_title(line):
                deck.title = deck.title or line.title or undecorated(line.text)
                self._title_lines += bool(line.cards)
            elif line.title or line.set_off:
                self._open_unknown(line)
            elif line.error:
                deck.unread.append(Problem(line.number, f"{quoted(line.text)} {line.error}"))
            else:
                for card in line.cards:
                    self._add(line, card)
        self._finish()

    def _is_sure(self, card: Reading) -> bool:
        return is_a_card(card.mention, self._catalogue)

    def _is_title(self, line: Line) -> bool:
        """Whether a line above the first card is a title. A doubtful one gets a warning."""
        if line.error:
            return not self._title_lines and speaks_of_a_deck(line.text)
        if not line.cards:
            return bool(line.title) or not (self._sections and line.set_off)
        card = line.cards[0]
        if len(line.cards) > 1 or card.mention.number or self._title_lines >= _MAX_TITLE_LINES:
            return False
        repeated = self._times[name_key(str(card.mention))] > 1
        name = card.mention.name or ""
        if self._is_sure(card):  # a deck may be named after its key card
            doubtful = card.count is None and self._counts_all and repeated
        elif speaks_of_a_deck(name):
            if card.count is None:
                return True
            doubtful = True
        elif repeated or self._catalogue.near(name):
            return False
        elif card.count is None and self._counts_all:
            return not any(section.heading.kind is not Kind.MAIN for section in self._sections)
        else:
            doubtful = not self._sections and self._stands_out(card)
        if doubtful:
            advice = "if it is a card, write its count and number"
            self._deck.warn(line.number, f"{quoted(line.text)} is taken as the title; {advice}")
        return doubtful

    def _stands_out(self, card: Reading) -> bool:
        """Whether an unknown line at the top is unlike the cards below it."""
        if card.count is None:
            below = self._bare[1:]
            known = sum(map(self._is_sure, below)) * 2 > len(below)
            repeated = all(self._times[name_key(str(other.mention))] > 1 for other in below)
            return bool(below) and not self._title_lines and (known or repeated)
        below = self._counted[self._counted.index(card) + 1 :]
        other_way = all(other.count_first != card.count_first for other in below)
        too_many = any(card.count in numbers for numbers in _SIZES_AND_YEARS)
        return len(below) > 2 and card.count <= MAX_CARDS * 10 and (other_way or too_many)

    def _add(self, line: Line, card: Reading) -> None:
        deck = self._deck
        if self._in_sideboard or line.sideboard:
            self._sideboard.append((line.number, card.count or 1))
            return
        if card.count is None and self._counts_all:
            if not self._is_sure(card):
                self._report_stray(line, card)
                return
            if not deck.entries:
                advice = "if it is the title, put # before it"
                deck.warn(line.number, f"{quoted(line.text)} is taken as one copy; {advice}")
        deck.add(
            line.number, 1 if card.count is None else card.count, card.mention, self._catalogue
        )
        if card.warning and (card.warning != NO_COUNT_COLUMN or len(deck.entries) == 1):
            deck.warn(line.number, card.warning)
        if card.capital_x and not self._uses_capital_x:
            deck.warn(
                line.number, 'X is taken as "times"; if it ends the name, put the count first'
            )

    def _report_stray(self, line: Line, card: Reading) -> None:
        """A line with no count and no card of ours, in a list that counts its cards."""
        if _SENTENCE.fullmatch(line.text) and not self._catalogue.near(line.text):
            self._deck.warn(line.number, f"{quoted(line.text)} is taken as a comment")
            return
        cause = not_found(card.mention, self._catalogue)
        advice = "give a card its count, and put # before a comment"
        self._deck.unread.append(Problem(line.number, f"{cause} (it has no count: {advice})"))
        if len(self._deck.unread) > MAX_UNREAD:
            raise DeckError(f"{self._deck.source}: not a deck list: {self._deck.unread[0]}")

    def _open(self, number: int, heading: Heading) -> None:
        if heading.kind in (Kind.MAIN, Kind.SIDEBOARD):
            self._close(Kind.MAIN)
            self._in_sideboard = heading.kind is Kind.SIDEBOARD
        if self._in_sideboard:
            return
        if heading.kind is Kind.TOTAL:
            subtotals = {self._deck.size - section.start for section in self._sections}
            self._totals.append((number, heading, subtotals))
            return
        self._close(heading.kind)
        self._sections.append(_Section(number, heading, self._deck.size))

    def _open_unknown(self, line: Line) -> None:
        if not self._in_sideboard:
            message = f"{quoted(line.text)} is taken as a heading, and the cards under it count"
            self._deck.warn(line.number, message)
            self._open(line.number, Heading(Kind.GROUP, None, line.text))

    def _close(self, kind: Kind) -> None:
        while self._sections and self._sections[-1].heading.kind >= kind:
            section = self._sections.pop()
            self._check(section.line, section.heading, self._deck.size - section.start)

    def _check(self, number: int, heading: Heading, found: int) -> None:
        if heading.total not in (None, found):
            cards = plural(found, "card")
            self._deck.warn(number, f"{quoted(heading.text)} does not match the {cards} listed")

    def _finish(self) -> None:
        self._close(Kind.MAIN)
        for number, heading, subtotals in self._totals:
            if heading.total not in subtotals:
                self._check(number, heading, self._deck.size)
        if self._sideboard:
            first, last = self._sideboard[0][0], self._sideboard[-1][0]
            cards = plural(sum(count for _, count in self._sideboard), "card")
            extent = f", down to line {last}," if last > first else ""
            self._deck.warn(first, f"the sideboard of {cards}{extent} is left out")
