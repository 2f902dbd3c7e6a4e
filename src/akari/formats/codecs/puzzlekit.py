"""puzzlekit text: `ROWS COLS`, then spaced cells with `-` white, `x` wall and `o` bulb."""

from akari.formats.text import typed
from akari.formats.text.cells import spelled
from akari.formats.text.dialects import PUZZLEKIT
from akari.formats.text.lines import Lines
from akari.model.board import Board


def read(lines: Lines) -> Board:
    return typed.read(lines, typed.Dialect(PUZZLEKIT, sized=True))


def write(board: Board) -> str:
    return "\n".join([f"{board.height} {board.width}", *spelled(board, PUZZLEKIT, " ")])
