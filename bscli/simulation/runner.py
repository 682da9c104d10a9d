"""Plays a stream of batches through joblib, and hands back their results in order."""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Generator, Hashable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from importlib.util import find_spec
from itertools import count
from multiprocessing import resource_tracker
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Self

from joblib import Parallel, delayed, effective_n_jobs

from bscli.errors import BsError
from bscli.simulation.match import Match
from bscli.simulation.settings import MAX_JOBS, check_whole
from bscli.simulation.work import (
    MATCHES_KEPT,
    Result,
    RunError,
    Work,
    collect,
    perform,
    perform_into,
    start_worker,
)

if TYPE_CHECKING:
    from bscli.simulation.cluster import ClusterBackend

# A batch takes several milliseconds to send, tally and add up, whatever its size. But a compiled
# loop defers an interrupt, so it stays well under half a second.
BATCH_SECONDS = 0.25
_GROWTH = 8


@dataclass(frozen=True, slots=True)
class Batch:
    match: Match
    pairs: range
    tag: int = 0  # the caller's own label, such as a place in its list of matches


class Runner:
    """A pool of workers. They start when it is entered, so the caller can do other work meanwhile.

    One job plays in this process. With a `scheduler`, that Dask cluster's workers play instead.
    """

    def __init__(
        self,
        jobs: int | None = None,
        batch_pairs: int | None = None,
        *,
        scheduler: str | None = None,
    ) -> None:
        """`batch_pairs` fixes the size of a batch, which otherwise follows the pilots' speed."""
        if jobs is not None:
            jobs = check_whole("jobs", jobs, 1, MAX_JOBS)
        if jobs and scheduler is not None:
            raise BsError("give --jobs or --scheduler, not both: a cluster uses all its workers")
        self.jobs: int = jobs or effective_n_jobs(-1)
        self._scheduler = scheduler
        self._resources = ExitStack()
        self._batch_pairs = batch_pairs
        self._paces: dict[Hashable, int] = {}  # pairs a batch, by pilots
        self._parallel = Parallel(
            self.jobs,
            return_as="generator",
            batch_size=1,
            max_nbytes=None,
            initializer=start_worker,
            initargs=(os.getpid(),),
        )
        self._files: Iterator[Path] | None = None  # for the results of local workers
        self._starting: Iterable[object] = ()

    def __enter__(self) -> Self:
        if self._scheduler is not None:
            backend = self._resources.enter_context(_cluster(self._scheduler))
            self.jobs = backend.threads()
            self._parallel = Parallel(backend=backend, return_as="generator", batch_size=1)
            return self
        if self.jobs > 1:
            folder = TemporaryDirectory(prefix="bs-", ignore_cleanup_errors=True)
            path = Path(self._resources.enter_context(folder))
            self._files = (path / str(number) for number in count())
        with _interrupts_held():
            self._starting = self._parallel(delayed(int)() for _ in range(self.jobs))
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()
        self.wait_until_ready()

    def wait_until_ready(self) -> None:
        with _losses_explained():
            deque(self._starting, maxlen=0)

    def play(
        self, work: Work[Result], batches: Iterable[Batch]
    ) -> Generator[tuple[Batch, Result], None, None]:
        """Cuts each batch into small ones, and yields those with their results, in order.

        `batches` may be endless. It is read a little ahead, from another thread. To stop early,
        close the generator: that waits for the few batches under way, and keeps the workers.
        """
        self.wait_until_ready()
        sent: deque[Batch] = deque()
        closed = False

        def tasks() -> Iterator[object]:
            for batch in self._cut(batches):
                if closed:
                    return
                sent.append(batch)
                task = partial(perform_into, next(self._files)) if self._files else perform
                yield delayed(task)(work, _pickled(batch.match), batch.pairs)

        with _losses_explained():
            results = self._parallel(tasks())
            try:
                for result, seconds in map(collect, results) if self._files else results:
                    batch = sent.popleft()
                    self._keep_pace(batch, seconds)
                    yield batch, result
            except GeneratorExit:
                closed = True
                deque(results, maxlen=0)

    def _keep_pace(self, batch: Batch, seconds: float) -> None:
        """A few games say little, so they raise the pace only so far. They never hold it back."""
        pilots, pairs = batch.match.agents, len(batch.pairs)
        fitting = int(pairs * BATCH_SECONDS / max(seconds, 1e-6))
        trusted = max(_GROWTH * pairs, self._paces.get(pilots, 1))
        self._paces[pilots] = max(1, min(fitting, trusted))

    def _cut(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        for batch in batches:
            left = batch.pairs
            while left:
                size = self._batch_pairs or self._paces.get(batch.match.agents, 1)
                yield replace(batch, pairs=left[:size])
                left = left[size:]


@lru_cache(maxsize=MATCHES_KEPT)
def _pickled(match: Match) -> bytes:
    return pickle.dumps(match)


def _cluster(address: str) -> AbstractContextManager["ClusterBackend"]:
    if find_spec("distributed") is None:
        raise BsError(
            "--scheduler needs Dask: install bs with its cluster extra, as in "
            "pip install '.[cluster]'"
        )
    from bscli.simulation.cluster import connect

    return connect(address)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the hold, so that Ctrl-C draws no traceback from one that is still starting.

    This process gets the interrupt when the hold ends.
    """
    if sys.platform == "win32":
        yield
        return
    # A closed terminal must not kill joblib's helper processes before they have tidied up.
    previous = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
    try:
        resource_tracker.ensure_running()  # the first worker would start it, which lifts the hold
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous)


@contextmanager
def _losses_explained() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as cause:
        raise RunError(
            "a worker process was killed or crashed; if memory ran out, try fewer --jobs"
        ) from cause
