"""Put the lines of a list together: its title, its sections and totals, and its cards."""

from collections import Counter
from dataclasses import replace

from bscli.cards.catalogue import Catalogue
from bscli.cards.lookup import candidates, is_a_card, not_found
from bscli.cards.text import plural, quoted
from bscli.decks.deck_list import DeckList, Problem
from bscli.decks.reading import words
from bscli.decks.reading.cards import USUAL_COPIES, Reading
from bscli.decks.reading.lines import Line, read_lines
from bscli.decks.reading.words import Heading, Kind
from bscli.errors import DeckError

LINK_ADVICE = "a link needs the network, which bs never uses; paste the list itself into a file"

_MAX_UNREAD = 50
_FULL_DECK = 40
_SIZES_AND_YEARS = range(30, 2100)
_ADVICE = "give a card its count, and put # before a comment"
_SAGA = "is a card of Battle Spirits Saga, another game with other limits, which bs does not cover"


def read_text_list(text: str, deck: DeckList, catalogue: Catalogue) -> DeckList:
    """Fill an empty list from its text."""
    lines = read_lines(text, deck, catalogue)
    reader = _Reader(deck, lines, catalogue)
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        reader.read(line, above_cards=below is not None and below.is_listed)
        if len(deck.unread) > _MAX_UNREAD:
            raise DeckError(f"{deck.source}: not a deck list: {deck.unread[0]}")
    reader.finish()
    if not deck.entries and not deck.unread:
        cause = LINK_ADVICE if words.LINK.search(text) else "holds no cards"
        raise DeckError("; ".join([f"{deck.source}: {cause}", *map(str, deck.warnings[:1])]))
    return deck


class _Reader:
    def __init__(self, deck: DeckList, lines: list[Line], catalogue: Catalogue) -> None:
        self._deck, self._catalogue = deck, catalogue
        self._headings: list[tuple[Line, Heading, int]] = []  # with the cards above each
        self._outside: Kind | None = None  # the open section, if it is not in the deck
        self._sideboard: Counter[int] = Counter()  # by line
        self._doubt: Problem | None = None  # about the cards under the last heading
        self._said: set[str | None] = {None}
        self._listed = {line.number for line in lines if line.is_listed}
        # The list's habits, by which a line that is in doubt is judged.
        cards = [card for line in lines if not line.prose for card in line.cards]
        known = [card for card in cards if is_a_card(card.mention, catalogue)]
        self._times = Counter(map(self._key, cards))
        self._counted = {self._key(card) for card in cards if card.count is not None}
        self._orders = Counter(card.count_first for card in known)
        self._capitals = any(not str(card.mention).islower() for card in known)
        self._comments = sum(card.wordy for card in cards) * 3 > len(cards)
        bare = sum(self._key(card) not in self._counted for card in known)
        self._counts_all = bare < 2 and len(self._counted) * 4 > len(cards)

    def read(self, line: Line, *, above_cards: bool) -> None:
        if line.heading:
            self._open(line, line.heading)
        if line.cards and not line.prose and self._holds_cards(line, above_cards):
            for card in line.cards:
                self._add(line, card)
        elif not (line.heading or self._outside):
            if cause := self._fault(line, above_cards):
                self._deck.unread.append(Problem(line.number, cause))
            else:
                self._read_words(line, above_cards)

    def _key(self, card: Reading) -> object:
        return candidates(card.mention, self._catalogue) or str(card.mention).casefold()

    def _holds_cards(self, line: Line, above_cards: bool) -> bool:
        """A known card with a count is that card. Other words must look like the list's cards."""
        deck, card, name = self._deck, line.cards[-1], line.cards[-1].mention.name or ""
        again = self._times[self._key(card)] > 1
        if card.wordy and not self._comments:  # a comment, or the rest of a sentence?
            alone = deck.entries and line.after_a_gap and not above_cards
            if again or alone or deck.size >= _FULL_DECK or words.GONE.search(line.text):
                return False
        if line.known and (card.count is not None or len(line.cards) > 1):
            return True
        if words.TITLE.fullmatch(line.text):
            return False
        if line.known:  # a deck, or a paragraph about it, may be named after a card
            apart = not deck.entries or line.after_a_gap or line.text != str(card.mention)
            title = not (deck.entries or line.number + 1 in self._listed or self._headings)
            labelled = card.label and not line.heading
            return not (self._counts_all and (title or labelled or (apart and again)))
        near = self._catalogue.near(name)
        odd = (
            name.islower() and name.isascii() and self._capitals and not near
        ) or words.OF_A_DECK.search(name)
        if words.read_heading(name) or (
            odd and not {line.number - 1, line.number + 1} <= self._listed
        ):
            return False
        if card.count is None:
            title = not (deck.entries or deck.title or near or again)
            return not (self._counts_all or title or words.SET_OFF.fullmatch(line.text))
        total = card.count in _SIZES_AND_YEARS or USUAL_COPIES < card.count == deck.size
        unlike = self._orders[card.count_first] * 4 + 2 < self._orders.total()
        return not total and bool(card.count_first is None or not unlike or (near and deck.entries))

    def _fault(self, line: Line, above_cards: bool) -> str | None:
        """What is wrong with a line that was not read, if it is likelier a card than prose."""
        entries, card = self._deck.entries, line.cards[0] if line.cards else None
        under_a_card = entries and entries[-1].line == line.number - 1
        if words.OF_A_DECK.search(line.text) and not entries:
            return None
        if line.error and (line.known or under_a_card):
            return f"{quoted(line.text)} {line.error}"
        if not card or line.prose or line.known or card.count or line.text != card.mention.name:
            return None
        last = under_a_card and not above_cards and line.text.count(" ") < 2
        touching = under_a_card or line.number + 1 in self._listed
        if (last and not line.text.islower()) or (touching and self._catalogue.near(line.text)):
            return f"{not_found(card.mention, self._catalogue)} (it has no count: {_ADVICE})"
        return None

    def _read_words(self, line: Line, above_cards: bool) -> None:
        """A line that adds no card is the title, a heading that we do not know, or prose."""
        deck, text = self._deck, quoted(line.text)
        at_top = not (deck.entries or deck.unread or line.link)
        set_off = line.markdown or (not line.comment and words.SET_OFF.fullmatch(line.text))
        plain = bool(line.cards) and not (line.prose or set_off or words.TITLE.fullmatch(line.text))
        copies = sum(
            self._might_add(line, card, plain and (line.known or not at_top)) for card in line.cards
        )
        if copies := USUAL_COPIES if line.error else copies:
            deck.left_out[Problem(line.number, f"{text} may hold a card; {_ADVICE}")] = copies
        if at_top and not (set_off and self._headings):
            deck.title = deck.title or words.title_in(line.text)
            like_the_rest = not (self._counts_all or words.OF_A_DECK.search(line.text))
            if plain and (line.known or line.cards[0].count or like_the_rest):
                deck.warn(line.number, f"{text} is taken as the title; a card needs its number")
        elif above_cards and (plain or set_off or words.SETS_ASIDE.search(line.text)):
            self._open(line, Heading(Kind.GROUP))
            deck.warn(line.number, f"{text} is taken as a heading, and the cards under it count")
            advice = "may not be in the deck; write Main deck or Sideboard there"
            self._doubt = Problem(line.number, f"the cards under {text} {advice}")
        elif not line.comment:
            said = "a link is not followed" if line.link else f"{text} is taken as a comment"
            deck.warn(line.number, said)

    def _might_add(self, line: Line, card: Reading, plain: bool) -> int:
        """The copies that words would add, if they were a line of the list after all."""
        copies = int(plain) if card.count is None else card.count
        if not line.known:
            return copies if copies <= USUAL_COPIES and not line.prose else 0
        listed = self._times[self._key(card)] > (not line.prose)
        return 0 if listed or (line.prose and words.GONE.search(line.text)) else copies

    def _add(self, line: Line, card: Reading) -> None:
        deck, count, doubt = self._deck, 1 if card.count is None else card.count, self._doubt
        if (card.mention.number or "").startswith("BSS"):
            raise DeckError(f"{deck.source}: line {line.number}: {card.mention.number} {_SAGA}")
        if self._outside or card.aside or line.cards[0].aside:
            self._sideboard[line.number] += count
            return
        bare = card.count is None and self._counts_all
        many = count > USUAL_COPIES and not line.known and line.text.isascii()
        if (
            many
            or (bare and self._key(card) in self._counted)
            or words.SETS_ASIDE.search(card.label)
        ):
            doubt = Problem(line.number, f"{quoted(line.text)} may add no card; {_ADVICE}")
        if bare and not deck.entries:
            deck.warn(line.number, f"{quoted(line.text)} is taken as one copy; {_ADVICE}")
        deck.add(line.number, count, card.mention, self._catalogue, doubt)
        if card.warning not in self._said:
            self._said.add(card.warning)
            deck.warn(line.number, card.warning or "")

    def _open(self, line: Line, heading: Heading) -> None:
        kind = heading.kind
        if kind <= Kind.TOKENS or (self._outside is Kind.TOKENS and kind < Kind.TOTAL):
            self._outside = kind if kind in words.OUTSIDE else None
        if kind <= Kind.GROUP:
            self._doubt = None
        if not self._outside:
            self._headings.append((line, heading, self._deck.size))

    def finish(self) -> None:
        """A heading counts the cards under it; a total, those since any heading, or all."""
        deck, starts = self._deck, {0}
        for place, (line, (kind, total), above) in enumerate(self._headings, start=1):
            ends = (size for _, other, size in self._headings[place:] if other.kind <= kind)
            summed = kind is Kind.TOTAL
            found = deck.size if summed else next(ends, deck.size) - above
            if total is not None and total != found and not (summed and above - total in starts):
                astray = summed and 0 < total <= USUAL_COPIES
                off = f"does not match the {plural(found, 'card')} listed"
                cause = f"{quoted(line.text)} {'is a count with no card' if astray else off}"
                (deck.unread if astray else deck.warnings).append(Problem(line.number, cause))
            starts.add(above)
        if any(heading.total == deck.size for _, heading, _ in self._headings):  # so the list says
            deck.entries = [replace(entry, doubt=None) for entry in deck.entries]
            deck.left_out.clear()
        if lines := list(self._sideboard):
            cards = plural(self._sideboard.total(), "card")
            extent = f", down to line {lines[-1]}," if len(lines) > 1 else ""
            deck.warn(lines[0], f"the sideboard of {cards}{extent} is left out")
