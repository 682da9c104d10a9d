"""What a worker does in a search: it plays many variants, loading each of them once."""

import pickle
from dataclasses import dataclass
from functools import lru_cache

from bscli.engine.blueprint import load_library
from bscli.simulation.match import Table
from bscli.simulation.work import GameFaultError, play_outcomes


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
        """The outcomes. A fault's second argument is the variant's place."""
        size = len(self.pairs)
        return b"".join(
            self._play(
                place, self.pairs[max(cells.start - place * size, 0) : cells.stop - place * size]
            )
            for place in range(cells.start // size, cells[-1] // size + 1)
        )

    def _play(self, place: int, pairs: range) -> bytes:
        library = load_library(map(_unpickled, self.variants[place]))
        outcomes = b""
        for table, part in zip(_tables(self.matches), self.parts, strict=True):
            shared = range(max(pairs.start, part.start), min(pairs.stop, part.stop))
            try:
                outcomes += play_outcomes(table.with_first(library), shared)
            except GameFaultError as fault:
                raise GameFaultError(f"a fault in bs itself: {fault.__cause__!r}", place) from fault
        return outcomes


_unpickled = lru_cache(maxsize=256)(pickle.loads)


@lru_cache(maxsize=2)
def _tables(matches: bytes) -> list[Table]:
    return [Table(match) for match in pickle.loads(matches)]
