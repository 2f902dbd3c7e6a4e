"""The errors that akari raises on purpose. Any other exception is a bug."""


class AkariError(Exception):
    """Base of our errors. The message is one line, fit to show to the user."""

    exit_status = 2


class InputError(AkariError, ValueError):
    """A puzzle, file or link cannot be read. The message names the place and the cause."""


class RequestError(AkariError, ValueError):
    """The request is invalid or impossible. The message says what to change."""


class NotUniqueError(AkariError):
    """The job needs a puzzle with exactly one solution."""

    exit_status = 1


class NoSolutionError(NotUniqueError):
    """The job needs a puzzle that can be solved."""


class GaveUpError(AkariError):
    """A limit on time or work ran out. This never means "no solution"."""

    exit_status = 3


class AkariWarning(UserWarning):
    """The job was done, but something was dropped or may disappoint."""
