"""Native text: one character a cell, and a blank line between puzzles."""

from akari.board import Board
from akari.formats.lines import Lines


def read(lines: Lines) -> Board:
    rows = []
    for line in lines:
        if not line.text.strip():
            break
        rows.append(line.text.strip())
    return Board(rows)


def write(board: Board) -> str:
    return str(board)
