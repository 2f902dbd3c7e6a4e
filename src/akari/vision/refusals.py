"""The reasons to take a grid for another puzzle."""

from akari.language import Message
from akari.support.errors import InputError

NO_CLUES = Message("not-akari-no-clues")
WHITE_CLUES = Message("not-akari-white-clues")
HIGH_CLUES = Message("not-akari-high-clues")
SENSELESS_CLUES = Message("not-akari-senseless-clues")
SHAKASHAKA = Message("not-akari-shakashaka")
STRANGE_SIGNS = Message("not-akari-strange-signs")


class NotAkariError(InputError):
    """A grid was found, but is of another kind."""
