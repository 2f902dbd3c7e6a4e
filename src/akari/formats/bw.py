"""A C course's files: `ROWS COLS WRAP`, then `b` for blank (white) and `w` for wall."""

from akari.board import BULB, DOT, WALL, WHITE, Board
from akari.formats import grid
from akari.formats.cells import CLUE_SYMBOLS
from akari.formats.lines import Lines

SYMBOLS = dict.fromkeys("bB", WHITE) | dict.fromkeys("wW", WALL) | {"*": BULB, "-": DOT}
SYMBOLS |= CLUE_SYMBOLS


def read(lines: Lines) -> Board:
    return grid.read(lines, grid.Dialect(SYMBOLS))
