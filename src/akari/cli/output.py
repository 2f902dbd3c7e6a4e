"""Messages, progress and exit status: what every command says besides its results."""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from typing import NoReturn, TypeVar

T = TypeVar("T")

DONE, NO, BAD_INPUT, GAVE_UP = 0, 1, 2, 3
BUG, INTERRUPTED, PIPE_CLOSED = 70, 130, 141
_RANKS = (DONE, NO, GAVE_UP, BAD_INPUT)
# Beside the control codes, Unicode's line breaks and all that turns the direction of the text.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_QUIET_SECONDS = 0.5


def worst(*statuses: int) -> int:
    """The exit status of a batch: bad input outranks giving up, which outranks no."""
    return max(statuses, key=_RANKS.index)


def plain(text: str) -> str:
    """One line that cannot steer the terminal, whatever a title or file name holds."""
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], text)


def plain_lines(text: str) -> str:
    """The same for a file's text, which keeps its lines and tabs."""
    return re.sub(r"[^\n\t]+", lambda match: plain(match[0]), text)


def tell(message: str) -> None:
    """Write one line to standard error."""
    try:
        print(f"akari: {plain(message)}", file=sys.stderr)
    except OSError:
        _silence(sys.stderr.fileno())


def with_progress(
    items: Iterable[T], total: int | None = None, *, printed: bool = False
) -> Iterator[T]:
    """Pass items through, with a bar once they have taken a while.

    Items that are `printed` to the terminal show their own progress.
    """
    items, started = iter(items), time.monotonic()
    if not sys.stderr.isatty() or (printed and sys.stdout.isatty()):
        yield from items
    for done, item in enumerate(items, 1):
        yield item
        if time.monotonic() - started > _QUIET_SECONDS:
            yield from _with_bar(items, done, total)


def _with_bar(items: Iterator[T], done: int, total: int | None) -> Iterator[T]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), "puzzles", TimeRemainingColumn()
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=total, completed=done)
        for item in items:
            yield item
            bar.advance(task)


def open_streams() -> None:
    """Make standard output raise whenever it cannot take all that it is given.

    Unbuffered, Python's own drops the rest of a short write. Closed, it drops everything, and the
    next file to be opened takes its number.
    """
    if sys.stdin is None:
        _silence(0, os.O_RDONLY)
    if sys.stderr is None:
        sys.stderr = os.fdopen(_silence(2), "w")
    if sys.stdout is None:
        _silence(1, os.O_RDONLY)
    encoding = getattr(sys.stdout, "encoding", None)
    sys.stdout = os.fdopen(1, "w", encoding=encoding, errors="backslashreplace", closefd=False)


def abandon_output(status: int) -> NoReturn:
    # Python flushes once more at exit, and would complain again.
    _silence(1)
    sys.exit(status)


def _silence(descriptor: int, access: int = os.O_WRONLY) -> int:
    os.dup2(os.open(os.devnull, access), descriptor)
    os.set_inheritable(descriptor, True)
    return descriptor
