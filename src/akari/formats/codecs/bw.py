"""A C course's files: `ROWS COLS WRAP`, then `b` for blank (white) and `w` for wall."""

from akari.formats import grid
from akari.formats.dialects import BW
from akari.formats.lines import Lines
from akari.model.board import Board


def read(lines: Lines) -> Board:
    return grid.read(lines, grid.Dialect(BW))
