"""Time limits."""

import time

from akari.support.errors import GaveUpError, RequestError


class Clock:
    """A time limit. The engine calls `check` now and then, which also lets Ctrl-C in."""

    __slots__ = ("_deadline", "_seconds")

    def __init__(self, seconds: float | None = None) -> None:
        self._seconds = seconds
        self._deadline = None
        if seconds is not None:
            if not seconds >= 0:
                raise RequestError(f"the time limit is {seconds}: give 0 seconds or more")
            self._deadline = time.monotonic() + seconds

    def check(self) -> None:
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise GaveUpError(f"gave up at the time limit of {self._seconds:g} s")


NO_LIMIT = Clock()
