"""Course files of the University of Parma: no header, `5` wall, `@` bulb, `x` dot, `+` lit."""

from akari.formats.text import typed
from akari.formats.text.cells import spelled
from akari.formats.text.dialects import PARMA
from akari.formats.text.lines import Lines
from akari.model.board import Board


def read(lines: Lines) -> Board:
    return typed.read(lines, typed.Dialect(PARMA, sized=False))


def write(board: Board) -> str:
    return "\n".join(spelled(board, PARMA))
