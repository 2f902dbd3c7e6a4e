"""Writes boards, and says what a format cannot hold."""

from akari.board import Board
from akari.formats import table
from akari.formats.reading import Source, load_all


def dumps(board: Board, format: str = "text") -> str:
    """The board in a format, with no final newline."""
    if "bulbs" not in table.named(format).holds:
        board = Board(row.replace("~", "#") for row in board.puzzle.grid)
    return table.writer(format)(board)


def convert(source: Source, to: str = "text") -> str:
    """Every puzzle of a source, in another format."""
    gap = "\n" if table.named(to).one_line else "\n\n"
    return gap.join(dumps(board, to) for board in load_all(source))
