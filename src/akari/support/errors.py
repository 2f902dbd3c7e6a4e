"""The errors that akari raises on purpose. Any other exception is a bug."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


class AkariError(Exception):
    """Base of our errors. The message is one line, fit to show to the user.

    The command ends with `exit_status`, and the web API answers with `code`.
    """

    exit_status = 2
    code = "bad-request"


class InputError(AkariError, ValueError):
    """A puzzle, file or link cannot be read. The message names the place and the cause."""


class RequestError(AkariError, ValueError):
    """The request is invalid or impossible. The message says what to change."""


class NotUniqueError(AkariError):
    """The job needs a puzzle with exactly one solution."""

    exit_status = 1
    code = "no-answer"


class NoSolutionError(NotUniqueError):
    """The job needs a puzzle that can be solved."""


class GaveUpError(AkariError):
    """A limit on time or work ran out. This never means "no solution"."""

    exit_status = 3
    code = "gave-up"


class AkariWarning(UserWarning):
    """The job was done, but something was dropped or may disappoint."""


@contextmanager
def blaming(place: str = "") -> Iterator[None]:
    """Name the place in any error of ours. To run out of memory is to give up."""
    prefix = f"{place}: " if place else ""
    try:
        yield
    except MemoryError:
        raise GaveUpError(f"{prefix}gave up for lack of memory") from None
    except AkariError as error:
        error.args = (f"{prefix}{error}",)
        raise


def attempt(job: Callable[[T], R], place: str, item: T | AkariError) -> R | AkariError:
    """One item's result, or its failure, which must not end the batch that it is in."""
    if isinstance(item, AkariError):
        return item
    try:
        with blaming(place):
            return job(item)
    except AkariError as error:
        return error
