"""The places on this machine where a batch can be played: this process, or a pool of others."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import contextmanager
from itertools import count
from multiprocessing import resource_tracker
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from joblib.externals.loky import ProcessPoolExecutor

from bscli.simulation.work import collect, run_into, start_worker

Task = Callable[[], Any]

_IDLE_SECONDS = 300  # after which a worker ends
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}  # joblib imports numpy, which starts one for each core

# The last run's pool, by the process that owns it and its size. A run takes it or starts its own:
# joblib's `Parallel` shares one among all threads and callers, and deadlocks when two resize it.
_spare: dict[tuple[int, int], ProcessPoolExecutor] = {}


class Workers(Protocol):
    def room(self) -> int:
        """How many tasks to keep under way."""

    def submit(self, task: Task) -> Future[Any]: ...

    def result(self, future: Future[Any]) -> Any:
        """Raises BrokenExecutor if the task was lost, and may be submitted again."""

    def wait_until_ready(self) -> None: ...


class ThisProcess:
    def room(self) -> int:
        return 1

    def submit(self, task: Task) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(task())
        return future

    def result(self, future: Future[Any]) -> Any:
        return future.result()

    def wait_until_ready(self) -> None:
        pass


class Pool:
    """Processes that serve one run at a time. If one is killed, all are started afresh."""

    def __init__(self, jobs: int, folder: Path) -> None:
        self._jobs = jobs
        self._files = (folder / str(number) for number in count())
        self._under_way: set[Future[Any]] = set()
        self._executor = _spare.pop((os.getpid(), jobs), None) or self._new_executor()

    def room(self) -> int:
        return 2 * self._jobs

    def submit(self, task: Task) -> Future[Any]:
        with _interrupts_held():  # any submission may start processes
            try:
                future: Future[Any] = self._executor.submit(run_into, next(self._files), task)
            except BrokenExecutor:
                self._executor.shutdown()
                self._executor = self._new_executor()
                future = self._executor.submit(run_into, next(self._files), task)
        self._under_way.add(future)
        future.add_done_callback(self._under_way.discard)
        return future

    def result(self, future: Future[Any]) -> Any:
        return collect(future.result())

    def wait_until_ready(self) -> None:
        wait(self._under_way.copy())

    def keep(self) -> None:
        """For the next run. The pool that this displaces ends when it is collected."""
        self.wait_until_ready()
        _spare.clear()
        _spare[os.getpid(), self._jobs] = self._executor

    def kill(self) -> None:
        self._executor.shutdown(kill_workers=True)

    def _new_executor(self) -> ProcessPoolExecutor:
        with _interrupts_held():
            return ProcessPoolExecutor(
                self._jobs,
                timeout=_IDLE_SECONDS,
                initializer=start_worker,
                initargs=(os.getpid(),),
                env=_ONE_THREAD,
            )


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool]:
    """Yields a pool whose processes are still starting."""
    with TemporaryDirectory(prefix="bs-", ignore_cleanup_errors=True) as folder:
        pool = Pool(jobs, Path(folder))
        try:
            for _ in range(jobs):
                pool.submit(int)
            yield pool
            pool.keep()
        except BaseException:
            pool.kill()
            raise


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
