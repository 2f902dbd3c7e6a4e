"""A C course's files: `ROWS COLS WRAP`, then `b` for blank (white) and `w` for wall."""

from akari.formats.text import typed
from akari.formats.text.dialects import BW
from akari.formats.text.lines import Lines
from akari.model.board import Board


def read(lines: Lines) -> Board:
    return typed.read(lines, typed.Dialect(BW))
