"""The reasons to take a grid for another puzzle."""

from akari.support.errors import InputError

_NOT_AKARI = "the grid in the picture is not Akari:"
NO_CLUES = f"{_NOT_AKARI} it has no legible clues"
WHITE_CLUES = f"{_NOT_AKARI} its numbers are in white cells"
HIGH_CLUES = f"{_NOT_AKARI} it has numbers above 4"
SENSELESS_CLUES = f"{_NOT_AKARI} its signs make no sense as clues"
STRANGE_SIGNS = f"{_NOT_AKARI} it has signs that are not clues, bulbs or dots"


class NotAkariError(InputError):
    """A grid was found, but is of another kind."""
