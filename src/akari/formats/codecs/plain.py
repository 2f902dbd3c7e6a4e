"""Any other plain grid: its dialect is worked out from its symbols."""

from akari.formats.text import typed
from akari.formats.text.lines import Lines
from akari.model.board import Board


def read(lines: Lines) -> Board:
    return typed.read(lines)
