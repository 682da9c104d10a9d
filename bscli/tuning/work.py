"""What a worker does in a search: it plays many variants, loading each of them once."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from bscli.engine.loader.cards import load_library
from bscli.simulation.match import Table
from bscli.simulation.tally import DeckTally
from bscli.simulation.work import GameFaultError, Result, Work, play_outcomes, play_tally


@dataclass(frozen=True, slots=True)
class Heat:
    """Variants that all play the same pairs. Its cells run through the pairs for each in turn.

    A match for each variant and opponent would take longer to load than a few pairs take to play.
    """

    variants: tuple[tuple[bytes, ...], ...]  # a pickled ParsedCard a slot
    matches: bytes  # pickled, one for each opponent; their first deck is not played
    parts: tuple[range, ...]  # each opponent's pairs, end to end

    @property
    def pairs(self) -> range:
        return range(self.parts[0].start, self.parts[-1].stop)

    def play(self, _: Table, cells: range) -> bytes:
        """The outcomes."""
        return b"".join(outcomes for _, outcomes in self._each(play_outcomes, cells))

    def tally(self, _: Table, cells: range) -> dict[int, DeckTally]:
        """By the variant's place."""
        tallies: dict[int, DeckTally] = {}
        for place, (tally, _rows) in self._each(play_tally, cells):
            tallies[place] = tallies.get(place, DeckTally()) + tally.a
        return tallies

    def _each(self, work: Work[Result], cells: range) -> Iterator[tuple[int, Result]]:
        """Each variant's place, with a result for each opponent. A fault has the place too."""
        size = len(self.pairs)
        for place in range(cells.start // size, cells[-1] // size + 1):
            pairs = self.pairs[max(cells.start - place * size, 0) : cells.stop - place * size]
            library = load_library(map(_unpickled, self.variants[place]))
            for table, part in zip(_tables(self.matches), self.parts, strict=True):
                shared = range(max(pairs.start, part.start), min(pairs.stop, part.stop))
                try:
                    if shared:
                        yield place, work(table.with_first(library), shared)
                except GameFaultError as fault:
                    cause = f"a fault in bs itself: {fault.__cause__!r}"
                    raise GameFaultError(cause, place) from fault


_unpickled = lru_cache(maxsize=256)(pickle.loads)


@lru_cache(maxsize=2)
def _tables(matches: bytes) -> list[Table]:
    return [Table(match) for match in pickle.loads(matches)]
