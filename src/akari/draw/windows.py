"""The part of a board that is drawn: the cells round an argument, or one tile of a large PNG."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from akari.draw.scene import in_time
from akari.model.board import OUTSIDE, Board, Cell


class Window(NamedTuple):
    rows: range
    columns: range

    @staticmethod
    def whole(board: Board) -> "Window":
        return Window(range(board.height), range(board.width))

    @staticmethod
    def around(board: Board, cells: Collection[Cell], least: int) -> "Window":
        """The cells and their neighbours, in at least so many a side. With none, everything."""
        if not cells:
            return Window.whole(board)
        rows, columns = zip(*cells, strict=True)
        return Window(_around(rows, least, board.height), _around(columns, least, board.width))

    def row(self, board: Board, row: int) -> str:
        """What the window's columns have in any row, on the board or off it."""
        if not 0 <= row < board.height:
            return OUTSIDE * len(self.columns)
        start = row * board.width
        return board.cells[start + self.columns.start : start + self.columns.stop]

    def column(self, board: Board, column: int) -> str:
        width = board.width
        if not 0 <= column < width:
            return OUTSIDE * len(self.rows)
        return board.cells[self.rows.start * width + column : self.rows.stop * width : width]

    def find(self, board: Board, symbols: str) -> Iterator[Cell]:
        for row in in_time(self.rows):
            for found in re.finditer(f"[{re.escape(symbols)}]", self.row(board, row)):
                yield row, self.columns.start + found.start()


def _around(indexes: Collection[int], least: int, side: int) -> range:
    first, last = max(min(indexes) - 1, 0), min(max(indexes) + 1, side - 1)
    length = min(max(least, last - first + 1), side)
    start = min(max((first + last + 1 - length) // 2, 0), side - length)
    return range(start, start + length)
