"""What a worker does with a range of pairs. This is all that a worker imports."""

import atexit
import gc
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from bscli.engine.model import Game
from bscli.engine.model.witness import Witness
from bscli.engine.play import turn
from bscli.errors import BsError
from bscli.simulation.match import Table
from bscli.simulation.recording.ledger import outcome_for
from bscli.simulation.recording.recorder import Recorder
from bscli.simulation.tally import Tally, tally_of

Result = TypeVar("Result")
Work = Callable[[Table, range], Result]
GameRow = tuple[int, ...]  # see Recorder.games

COMPILED = not turn.__file__.endswith(".py")
MATCHES_KEPT = 128  # the matchups of a tournament of 16

_one_at_a_time = threading.Lock()  # a process's threads share its tables and its collector


class RunError(BsError):
    """A run that failed through no fault of its input."""

    exit_code = 70


class GamesLostError(RunError):
    """The workers could not finish a batch. The games before it stand."""


class GameFaultError(RunError):
    """A fault inside a game. Its arguments are the message, the game's number and its seed."""

    def __str__(self) -> str:
        return str(self.args[0])


def play_outcomes(table: Table, pairs: range) -> bytes:
    """No statistics: a byte a game, two a pair, holding A's outcome (see recording.ledger)."""
    witness = Witness()
    return bytes([outcome_for(_play(table, number, witness), 0) for number in games_of(pairs)])


def play_tally(table: Table, pairs: range, with_rows: bool = False) -> tuple[Tally, list[GameRow]]:
    """The statistics, and if asked a row a game."""
    recorder = Recorder(*table.libraries)
    for number in games_of(pairs):
        recorder.begin(number)
        recorder.end(_play(table, number, recorder))
    return tally_of(recorder, games_of(pairs)), list(recorder.games) if with_rows else []


def games_of(pairs: range) -> range:
    return range(2 * pairs.start, 2 * pairs.stop)


def _play(table: Table, number: int, witness: Witness) -> Game:
    try:
        game = table.deal(number, witness)
        turn.play_out(game)
    except Exception as fault:
        a, b = table.match.agents
        raise GameFaultError(
            f"a fault in bs itself: {fault!r}; to repeat it, run bs replay on the two decks with "
            f"--agent {a} --opponent-agent {b} --seed {table.match.seed} --game {number + 1}",
            number,
            table.match.seed,
        ) from fault
    return game


def start_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides how a run ends
    if sys.platform != "win32":  # where a process keeps its parent's number for ever
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    gc.freeze()
    atexit.register(gc.freeze)  # or the parent waits while the tables are searched for garbage


def _end_with(parent: int) -> None:
    """A parent that is killed outright cannot stop its workers. They then get another parent."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def perform(work: Work[Result], pickled_match: bytes, pairs: range) -> tuple[Result, float]:
    """The result, and the seconds that it took. Garbage is collected between batches."""
    with _one_at_a_time, collector_paused():
        table = _table(pickled_match)
        start = time.perf_counter()
        return work(table, pairs), time.perf_counter() - start


def run_into(file: Path, task: Callable[[], object]) -> Path:
    """joblib waits for ever on a worker that is killed halfway through sending a long result.

    A file's name is sent in one piece.
    """
    file.write_bytes(pickle.dumps(task()))
    return file


def collect(file: Path) -> Any:
    """What `run_into` left."""
    performed = pickle.loads(file.read_bytes())
    file.unlink()
    return performed


@contextmanager
def collector_paused() -> Iterator[None]:
    """For a bounded stretch of work that makes many objects and few cycles."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@lru_cache(maxsize=MATCHES_KEPT)
def _table(pickled_match: bytes) -> Table:
    return Table(pickle.loads(pickled_match))
