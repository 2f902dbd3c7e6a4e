"""Runs a job over a stream of items: here, on several cores, or on a Dask cluster."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from akari.support.errors import GaveUpError, RequestError

T = TypeVar("T")
R = TypeVar("R")

Submit = Callable[..., Any]
"""Starts a call elsewhere, and returns a future."""

CHUNK_SECONDS = 0.05
LARGEST_CHUNK = 512
CHUNKS_PER_WORKER = 4
CONNECT_SECONDS = 10


def ordered_map(
    job: Callable[[T], R], items: Iterable[T], *, jobs: int = 1, scheduler: str | None = None
) -> Iterator[R]:
    """Like `map`, in order, with a bounded number of items in flight. `jobs=0` uses every core."""
    if jobs < 0:
        raise RequestError(f"jobs is {jobs}: use 1 or more, or 0 for one a core")
    items = iter(items)
    if scheduler is None:
        jobs = jobs or _cores()
        # Starting processes costs more than a short batch does.
        started = time.monotonic()
        for item in items:
            yield job(item)
            if jobs > 1 and time.monotonic() - started > CHUNK_SECONDS:
                break
        else:
            return
    with _cluster(scheduler) if scheduler else _processes(jobs) as (submit, workers):
        yield from _in_chunks(submit, workers, job, items)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _run_chunk(job: Callable[[T], R], chunk: list[T]) -> tuple[list[R], float]:
    started = time.monotonic()
    return [job(item) for item in chunk], time.monotonic() - started


def _in_chunks(
    submit: Submit, workers: int, job: Callable[[T], R], items: Iterator[T]
) -> Iterator[R]:
    pending: deque[Any] = deque()
    size = 1
    while True:
        while len(pending) < workers * CHUNKS_PER_WORKER and (chunk := list(islice(items, size))):
            pending.append(submit(_run_chunk, job, chunk))
        if not pending:
            return
        results, seconds = pending.popleft().result()
        ideal = int(len(results) * CHUNK_SECONDS / max(seconds, 1e-6))
        size = max(1, min(ideal, 2 * size, LARGEST_CHUNK))
        yield from results


def _become_worker() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    import multiprocessing
    import threading

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


@contextmanager
def _processes(count: int) -> Iterator[tuple[Submit, int]]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_become_worker)
    try:
        yield pool.submit, count
    except BrokenProcessPool as error:
        raise GaveUpError("a worker process died, perhaps for lack of memory") from error
    finally:
        # Before Python 3.14 there is no public way to stop a call that is under way.
        for process in list(pool._processes.values()):
            process.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Submit, int]]:
    from concurrent.futures import CancelledError
    from functools import partial

    try:
        import distributed
    except ImportError as error:
        raise RequestError(
            "--scheduler needs Dask: install akari with its 'cluster' extra"
        ) from error
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise RequestError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            yield partial(client.submit, pure=False), max(sum(client.nthreads().values()), 1)
        except (dask.KilledWorker, CancelledError) as error:
            raise GaveUpError(f"the cluster at {address} lost the work: {error}") from error
