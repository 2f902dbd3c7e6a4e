"""The symbols of the plain grids that have a name. Of two alike, we write the first."""

from akari.formats.text.cells import CLUE_SYMBOLS
from akari.model.board import BULB, CLUES, DOT, OUTSIDE, WALL, WHITE


def _dialect(*, white: str, wall: str, bulb: str, dot: str = "") -> dict[str, str]:
    roles = {WHITE: white, WALL: wall, BULB: bulb, DOT: dot}
    return {symbol: cell for cell, symbols in roles.items() for symbol in symbols} | CLUE_SYMBOLS


NATIVE = {symbol: symbol for symbol in WHITE + WALL + CLUES + BULB + DOT + OUTSIDE}
PARMA = _dialect(white=".- +", wall="5", bulb="@", dot="xX")
PUZZLEKIT = _dialect(white="-.", wall="xX#", bulb="oO")
PENCILBOX = _dialect(white=".", wall="5#", bulb="+", dot="*")
BW = _dialect(white="bB", wall="wW", bulb="*", dot="-")
