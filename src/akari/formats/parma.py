"""Course files of the University of Parma: no header, `5` wall, `@` bulb, `x` dot, `+` lit."""

from akari.board import BULB, DOT, WALL, WHITE, Board
from akari.formats import grid
from akari.formats.cells import CLUE_SYMBOLS, spelled
from akari.formats.lines import Lines

SYMBOLS = dict.fromkeys(".- +", WHITE) | {"5": WALL, "@": BULB, "x": DOT, "X": DOT} | CLUE_SYMBOLS


def read(lines: Lines) -> Board:
    return grid.read(lines, grid.Dialect(SYMBOLS, sized=False))


def write(board: Board) -> str:
    return "\n".join(spelled(board, SYMBOLS))
