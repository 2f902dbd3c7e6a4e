"""Time limits. One deadline covers all the work inside it, however many calls that takes."""

import math
import time
from contextvars import ContextVar
from typing import Self

from akari.language import Message
from akari.support.errors import GaveUpError, RequestError


class Clock:
    """A time limit, which never outlasts the one that it was made under.

    Long work calls `check` now and then, which also lets Ctrl-C in. Inside `with clock:`, code
    that was not handed the clock keeps to it too, through `check_time` or a clock of its own.
    """

    __slots__ = ("_deadline", "_outer", "_seconds")
    _deadline: float
    _seconds: float | None

    def __init__(self, seconds: float | None = None) -> None:
        if seconds is not None and not seconds >= 0:
            raise RequestError(Message("bad-time-limit", seconds=seconds))
        self._seconds = seconds
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        outer = self._outer = _running.get()
        if outer and outer._deadline < self._deadline:
            self._seconds, self._deadline = outer._seconds, outer._deadline

    @property
    def remaining(self) -> float | None:
        """The seconds that are left; None if there is no limit."""
        return None if self._seconds is None else max(self._deadline - time.monotonic(), 0)

    def check(self) -> None:
        if self._seconds is not None and time.monotonic() >= self._deadline:
            raise GaveUpError(Message("time-limit", seconds=self._seconds))

    def __enter__(self) -> Self:
        self._outer = _running.get()
        _running.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _running.set(self._outer)


_running: ContextVar[Clock | None] = ContextVar("clock", default=None)

NO_LIMIT = Clock()
"""For work that must finish even when time is up, such as telling what was found in time."""


def check_time() -> None:
    """Raise GaveUpError if the running clock's time is up."""
    if clock := _running.get():
        clock.check()
