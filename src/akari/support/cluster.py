"""Someone else's Dask cluster, checked before it is trusted and watched while it works."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from importlib import import_module
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, TypeVar

from akari.support.errors import AkariError, GaveUpError, RequestError
from akari.support.release import stamp_of

if TYPE_CHECKING:
    from distributed import Client, Future

R = TypeVar("R")

STAMP = stamp_of("**/*.py")
PATIENCE_SECONDS = 5
WATCH_SECONDS = 0.25


class Cluster:
    def __init__(self, client: "Client", patience: float) -> None:
        self._client: Any = client
        self._patience = patience
        self._vetted: set[str] = set()
        self._staffed_at = time.monotonic()
        _vet("the scheduler", client.run_on_scheduler)
        while not (threads := self._watch()):
            time.sleep(WATCH_SECONDS / 5)
        self.workers = threads

    def submit(self, job: Callable[..., R], *arguments: object) -> "Future[R]":
        call: Future[R] = self._client.submit(_if_same_release, STAMP, job, *arguments, pure=False)
        return call

    def result(self, future: "Future[R]") -> R:
        done = threading.Event()
        future.add_done_callback(lambda _: done.set())  # type: ignore[no-untyped-call]
        while not done.wait(WATCH_SECONDS):
            self._watch()
        result: R = future.result()
        return result

    def _watch(self) -> int:
        """Vet the workers that have joined. Returns how many threads they all have."""
        if self._client.status != "running":
            raise ConnectionError("the scheduler has gone")
        threads: dict[str, int] = self._client.nthreads()
        for name in threads.keys() - self._vetted:
            _vet(
                f"the worker {name}",
                lambda *call, at=name: self._client.run(*call, workers=[at])[at],
            )
            self._vetted.add(name)
        if threads:
            self._staffed_at = time.monotonic()
        elif time.monotonic() - self._staffed_at >= self._patience:
            error = GaveUpError if self._vetted else RequestError
            raise error("the Dask cluster has no workers: start some with `dask worker`")
        return sum(threads.values())


def _vet(who: str, run: Callable[..., str]) -> None:
    """Only the standard library's names are sent, since ours may mean nothing over there."""
    try:
        theirs = run(resolve_name, "akari.support.cluster:STAMP")
    except (ImportError, AttributeError):
        raise RequestError(f"{who} has no akari of this release: install it there") from None
    _check_stamp(who, theirs, STAMP)


def _check_stamp(who: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise RequestError(
            f"{who} has another release of akari ({theirs}, and this is {ours}), "
            "which could give other results: install the same one"
        )


def _if_same_release(stamp: str, job: Callable[..., R], *arguments: object) -> R:
    """A worker may join and take a job between two looks at the cluster."""
    _check_stamp("a worker", STAMP, stamp)
    return job(*arguments)


@contextmanager
def connected(address: str, timeout: float | None) -> Iterator[Cluster]:
    """We wait for a scheduler or for workers no longer than `timeout`."""
    if not address.strip():
        raise RequestError("the scheduler's address is empty: give one such as tcp://host:8786")
    try:
        dask: Any = import_module("distributed")
    except ImportError:
        raise RequestError(
            "--scheduler needs Dask: install akari with its 'cluster' extra"
        ) from None
    patience = PATIENCE_SECONDS if timeout is None else min(timeout, PATIENCE_SECONDS)
    # By default Dask spends 30 s on each try to reach a machine that has gone.
    impatient = {"distributed.comm.timeouts.connect": max(patience, 1)}
    with _hushed(), import_module("dask").config.set(impatient):
        try:
            client = dask.Client(address, timeout=max(patience, 1), set_as_default=False)
        except (OSError, ValueError) as error:
            raise RequestError(f"cannot reach a Dask scheduler at {address}: {error}") from error
        try:
            yield Cluster(client, patience)
        except AkariError:
            raise
        except Exception as error:
            lost = isinstance(error, dask.KilledWorker | CancelledError | OSError)
            if not lost and client.status == "running":
                raise
            cause = error if isinstance(error, dask.KilledWorker) else "its scheduler stopped"
            raise GaveUpError(f"the cluster at {address} lost the work: {cause}") from error
        finally:
            with suppress(OSError):
                client.close(timeout=1)


@contextmanager
def _hushed() -> Iterator[None]:
    """Dask logs tracebacks of the very faults that we tell in one line."""
    handlers = logging.getLogger("distributed").handlers

    def nothing(_: logging.LogRecord) -> bool:
        return False

    for handler in handlers:
        handler.addFilter(nothing)
    try:
        yield
    finally:
        for handler in handlers:
            handler.removeFilter(nothing)
