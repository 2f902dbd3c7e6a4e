"""puzzlekit text: `ROWS COLS`, then spaced cells with `-` white, `x` wall and `o` bulb."""

from akari.board import BULB, WALL, WHITE, Board
from akari.formats import grid
from akari.formats.cells import CLUE_SYMBOLS, spelled
from akari.formats.lines import Lines

SYMBOLS = dict.fromkeys("-.", WHITE) | dict.fromkeys("xX#", WALL) | dict.fromkeys("oO", BULB)
SYMBOLS |= CLUE_SYMBOLS


def read(lines: Lines) -> Board:
    return grid.read(lines, grid.Dialect(SYMBOLS, sized=True))


def write(board: Board) -> str:
    return "\n".join([f"{board.height} {board.width}", *spelled(board, SYMBOLS, " ")])
