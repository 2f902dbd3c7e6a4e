"""Course files of the University of Parma: no header, `5` wall, `@` bulb, `x` dot, `+` lit."""

from akari.board import Board
from akari.formats import grid
from akari.formats.cells import spelled
from akari.formats.dialects import PARMA
from akari.formats.lines import Lines


def read(lines: Lines) -> Board:
    return grid.read(lines, grid.Dialect(PARMA, sized=False))


def write(board: Board) -> str:
    return "\n".join(spelled(board, PARMA))
