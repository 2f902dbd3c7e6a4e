"""Finds the easiest open move nearest to a cell, without looking over the whole board."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.state import State


class Nearest:
    """Cells with keys. A quadtree holds the least key of each square, 2^level cells a side."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.least = self.state.zeros(2 * state.capacity + 32)
        self.start = self.state.zeros(32)  # Where each level begins in `least`.
        self.turn = self.state.zeros(state.capacity)  # Of two as near, the lower turn wins.
        self.levels = self.turns = self.row = self.column = self.best = self.gap = 0

    def clear(self) -> None:
        """Get ready for the board that the state has loaded."""
        level = self.turns = 0
        while level == 0 or self.start[level] - self.start[level - 1] > 1:
            self.start[level + 1] = self.node(level, ((self.state.height - 1) >> level) + 1, 0)
            level += 1
        self.levels = level
        for node in range(self.start[level]):
            self.least[node] = codes.NO_KEY

    def node(self, level: int, row: int, column: int) -> int:
        return self.start[level] + row * (((self.state.width - 1) >> level) + 1) + column

    def key_at(self, level: int, row: int, column: int) -> int:
        if row << level >= self.state.height or column << level >= self.state.width:
            return codes.NO_KEY
        return self.least[self.node(level, row, column)]

    def least_key(self) -> int:
        return self.least[self.start[self.levels - 1]]

    def put(self, cell: int, key: int) -> None:
        """Give a cell a key, or take it away with NO_KEY."""
        row, column = self.state.row_of(cell), self.state.column_of(cell)
        if self.key_at(0, row, column) == codes.NO_KEY:
            self.turn[cell] = self.turns
            self.turns += 1
        for level in range(self.levels):
            node = self.node(level, row, column)
            if self.least[node] == key:
                return
            self.least[node] = key
            key = min(key, self.key_at(level, row ^ 1, column), self.key_at(level, row, column ^ 1))
            key = min(key, self.key_at(level, row ^ 1, column ^ 1))
            row, column = row >> 1, column >> 1

    def nearest(self, cell: int) -> int:
        """Of the cells with the least key, the nearest to this one; or 0."""
        self.row, self.column = self.state.row_of(cell), self.state.column_of(cell)
        self.best, self.gap = 0, 1 << 30
        if self.least_key() != codes.NO_KEY:
            self.search(self.levels - 1, 0, 0)
        return self.best

    def search(self, level: int, row: int, column: int) -> None:
        if self.key_at(level, row, column) != self.least_key():
            return
        rows = max((row << level) - self.row, self.row + 1 - ((row + 1) << level), 0)
        columns = max((column << level) - self.column, self.column + 1 - ((column + 1) << level), 0)
        gap = rows * rows + columns * columns
        if gap > self.gap:
            return
        if level == 0:
            cell = (row + 1) * self.state.stride + column + 1
            if gap < self.gap or self.turn[cell] < self.turn[self.best]:
                self.best, self.gap = cell, gap
            return
        # The nearest quarter first, so that the others can often be skipped.
        row = 2 * row + (self.row >> (level - 1) > 2 * row)
        column = 2 * column + (self.column >> (level - 1) > 2 * column)
        for quarter in range(4):
            self.search(level - 1, row ^ (quarter >> 1), column ^ (quarter & 1))

    def keyed(self) -> list[int]:
        """Every cell that has a key, in the order in which they were put."""
        cells = []
        for row in range(self.state.height):
            for column in range(self.state.width):
                if self.key_at(0, row, column) != codes.NO_KEY:
                    cell = (row + 1) * self.state.stride + column + 1
                    cells.append(cell)
        return sorted(cells, key=self.turn_of)

    def turn_of(self, cell: int) -> int:
        return self.turn[cell]
