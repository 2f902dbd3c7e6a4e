"""Any other plain grid: its dialect is worked out from its symbols."""

from akari.formats import grid
from akari.formats.lines import Lines
from akari.model.board import Board


def read(lines: Lines) -> Board:
    return grid.read(lines)
