"""Course files of the University of Parma: no header, `5` wall, `@` bulb, `x` dot, `+` lit."""

from akari.formats import grid
from akari.formats.cells import spelled
from akari.formats.dialects import PARMA
from akari.formats.lines import Lines
from akari.model.board import Board


def read(lines: Lines) -> Board:
    return grid.read(lines, grid.Dialect(PARMA, sized=False))


def write(board: Board) -> str:
    return "\n".join(spelled(board, PARMA))
