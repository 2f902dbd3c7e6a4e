"""Worker processes that can be stopped at once, and that never outlive their parent.

They are loky's. It starts them alike on every system, and without running the user's script
again, so a script needs no `__main__` guard.
"""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection
from typing import Self, TypeVar

from loky import BrokenProcessPool, ProcessPoolExecutor

from akari.support.errors import GaveUpError

R = TypeVar("R")

# Windows waits on 63 handles at most, and loky needs three of them.
MOST_WORKERS = 60 if os.name == "nt" else 1 << 16


class Workers:
    def __init__(self, count: int, *, niceness: int = 0) -> None:
        self.count = min(count, MOST_WORKERS)
        self._lifeline = Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(
            self.count,
            initializer=_become_worker,
            initargs=(self._lifeline[0], niceness),
            # A file in the user's folder must not stand in for a module.
            env={"PYTHONSAFEPATH": "1"},
        )

    def submit(self, job: Callable[..., R], *arguments: object) -> Future[R]:
        """The first call starts the processes."""
        with _holding_ctrl_c():
            future: Future[R] = self._executor.submit(job, *arguments)
        return future

    def stop(self) -> None:
        """End the processes, whatever they are doing."""
        self._executor.shutdown(kill_workers=True)
        for end in self._lifeline:
            end.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


@contextmanager
def minding_deaths() -> Iterator[None]:
    """To lose a worker is to give up."""
    try:
        yield
    except BrokenProcessPool:
        raise GaveUpError("a worker process died, perhaps for lack of memory") from None


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """A process inherits this, so it prints no traceback if Ctrl-C comes while it starts."""
    if os.name == "nt":
        yield
        return
    # This helper lets Ctrl-C in again when it first starts, so that must come before.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_worker(lifeline: Connection, niceness: int) -> None:
    def follow_parent() -> None:
        # Only the parent holds the other end, which closes however it dies.
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
