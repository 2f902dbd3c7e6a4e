"""puzzlekit text: `ROWS COLS`, then spaced cells with `-` white, `x` wall and `o` bulb."""

from akari.formats import grid
from akari.formats.cells import spelled
from akari.formats.dialects import PUZZLEKIT
from akari.formats.lines import Lines
from akari.model.board import Board


def read(lines: Lines) -> Board:
    return grid.read(lines, grid.Dialect(PUZZLEKIT, sized=True))


def write(board: Board) -> str:
    return "\n".join([f"{board.height} {board.width}", *spelled(board, PUZZLEKIT, " ")])
