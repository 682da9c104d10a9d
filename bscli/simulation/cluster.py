"""A Dask cluster as joblib's backend, with every worker checked and every failure explained."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from textwrap import shorten

from distributed import Client, Future, KilledWorker
from joblib import ParallelBackendBase

from bscli.cards.text import quoted
from bscli.errors import BsError
from bscli.simulation.work import RunError

WAIT_SECONDS = 10.0  # for the scheduler to answer, and again for its first worker

_DISTRIBUTION = "battle-spirits-cli"
_ADVICE = "install the same bs, with its cluster extra, for the scheduler and every worker"
_one_at_a_time = threading.Lock()  # a worker's threads share its tables and its collector


@cache
def release() -> str:
    """The version, and a hash of the code that decides a game: two checkouts share a version."""
    digest = hashlib.sha256()
    folders = [files("bscli") / name for name in ("engine", "agents", "simulation")]
    for folder in folders:
        for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
            if entry.is_dir():
                folders.append(entry)
            elif entry.name.endswith(".py"):
                digest.update(entry.read_text("utf-8").encode())
    return f"{version(_DISTRIBUTION)} (engine {digest.hexdigest()[:8]})"


class ClusterBackend(ParallelBackendBase):  # type: ignore[misc]
    """joblib's own `dask` backend waits for ever on a task that Dask gave up."""

    supports_retrieve_callback = True

    def __init__(self, client: Client) -> None:
        super().__init__(nesting_level=0)
        self._client = client

    def threads(self) -> int:
        return sum(self._client.nthreads().values())  # type: ignore[no-untyped-call]

    def effective_n_jobs(self, n_jobs: int) -> int:
        """Given 1, joblib would play in this process and leave the cluster idle."""
        with _failures_explained():
            return max(2, self.threads())

    def submit(
        self, func: Callable[[], object], callback: Callable[[Future[object]], None]
    ) -> Future[object]:
        # A worker may join at any time, so each task brings the check with it.
        with _failures_explained():
            future = self._client.submit(_checked, release(), func, pure=False)
        future.add_done_callback(callback)  # type: ignore[no-untyped-call]
        return future

    def retrieve_result_callback(self, out: Future[object]) -> object:
        with _failures_explained():
            return out.result()


@contextmanager
def connect(address: str) -> Iterator[ClusterBackend]:
    """Yields a backend with at least one worker. The cluster outlives the connection."""
    if not address.strip():
        raise BsError("--scheduler needs an address, such as tcp://HOST:8786")
    try:
        client = Client(address, timeout=WAIT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as cause:
        reason = "nothing answered" if isinstance(cause, OSError) else str(cause)
        raise BsError(f"cannot reach a Dask scheduler at {quoted(address)}: {reason}") from cause
    try:
        try:
            client.wait_for_workers(1, timeout=WAIT_SECONDS)
        except TimeoutError as cause:
            raise BsError(f"the scheduler at {quoted(address)} has no workers") from cause
        with _failures_explained():
            client.run(_check, release())
        yield ClusterBackend(client)
    finally:
        client.close()  # type: ignore[no-untyped-call]


def _check(expected: str) -> None:
    if release() != expected:
        raise BsError(f"a worker runs bs {release()}, and this is {expected}; {_ADVICE}")


def _checked(expected: str, task: Callable[[], object]) -> object:
    _check(expected)
    with _one_at_a_time:
        return task()


@contextmanager
def _failures_explained() -> Iterator[None]:
    try:
        yield
    except BsError:
        raise
    except KilledWorker as cause:
        raise RunError("one batch of games was lost with several workers in turn") from cause
    except (CancelledError, OSError) as cause:
        raise RunError("the connection to the scheduler was lost") from cause
    except Exception as cause:
        reason = shorten(f"{type(cause).__name__}: {cause}", 70, placeholder="...")
        raise BsError(f"the cluster cannot run bs ({reason}); {_ADVICE}") from cause
