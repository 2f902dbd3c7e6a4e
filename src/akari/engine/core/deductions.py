"""The list in which finders leave their deductions, so that finding is apart from applying."""

from __future__ import annotations

from array import array
from typing import NamedTuple

from akari.engine.core import codes
from akari.engine.core.state import State


class Deduction(NamedTuple):
    """One deduction. `size` ranks those of one finder: forced moves, or constraints cited."""

    kind: int
    size: int
    conclusions: list[int]
    premises: list[int]
    groups: list[list[int]]
    supposed: list[int]


class Deductions:
    """A flat list of (tag, value) entries.

    A finder calls `start`, then `conclude` for each conclusion, then `keep`. If that returns true,
    it goes on to `cite` its reasons. While `choosy`, only the easiest are kept.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.entries = self.state.zeros(1024)
        self.capacity = 1024
        self.first = self.end = self.opened = self.count = self.kind = self.size = 0
        self.allowed = -1  # One bit for each kind.
        self.choosy = True

    def clear(self) -> None:
        self.first = self.end = self.opened = self.count = 0

    def allows(self, kind: int) -> bool:
        return self.allowed >> kind & 1 != 0

    def allows_any(self, first: int, last: int) -> bool:
        rest = self.allowed >> first
        return rest != rest >> (last + 1 - first) << (last + 1 - first)

    def cite(self, tag: int, value: int) -> None:
        if self.end == self.capacity:
            self.grow()
        self.entries[self.end], self.entries[self.end + 1] = tag, value
        self.end += 2

    def cite_group(self, clue: int, members: int, cells: array[int]) -> None:
        """`members` has a bit for each of the `cells`. `clue` is what limits them, or 0."""
        self.cite(codes.GROUP, clue)
        for index in range(31):
            if members >> index & 1:
                self.cite(codes.MEMBER, cells[index])

    def grow(self) -> None:
        old = self.entries
        self.entries = self.state.zeros(2 * self.capacity)
        for index in range(self.capacity):
            self.entries[index] = old[index]
        self.capacity *= 2

    def start(self) -> None:
        self.opened = self.end
        self.cite(codes.START, 0)

    def conclude(self, move: int) -> None:
        """Add a conclusion, if its cell is still free."""
        if self.state.mark[move if move > 0 else -move] == codes.FREE:
            self.cite(codes.CONCLUSION, move)

    def keep(self, kind: int, size: int) -> bool:
        if self.end == self.opened + 2 or not self.wants(kind, size):
            self.end = self.opened
            return False
        self.file(kind, size)
        return True

    def wants(self, kind: int, size: int) -> bool:
        if not self.allows(kind):
            return False
        if self.count == 0 or not self.choosy:
            return True
        return size < self.size or (size == self.size and kind <= self.kind)

    def file(self, kind: int, size: int) -> None:
        """Keep it, even with no conclusion: that is how a count that falls short is told."""
        if self.choosy and (kind != self.kind or size != self.size):
            self.first, self.count = self.opened, 0
        self.kind, self.size = kind, size
        self.count += 1
        self.cite(codes.KIND, kind)

    def apply(self) -> int:
        """Play every conclusion. Returns how many different ones were new."""
        state = self.state
        before = state.taken
        played = 0
        for index in range(self.first, self.end, 2):
            if self.entries[index] == codes.CONCLUSION:
                state.play(self.entries[index + 1])
                played += state.taken > before
                before = state.taken
        return played

    def nearest(self, cell: int) -> Deduction:
        """The deduction whose first premise or supposed cell lies closest to a cell."""
        best = start = self.first
        distance = 1 << 30
        while start < self.end:
            gap = self.distance(cell, self.constraint_of(start))
            if gap < distance:
                best, distance = start, gap
            start = self.next_after(start)
        return self.read(best)

    def constraint_of(self, index: int) -> int:
        """The first premise or supposed cell of the deduction that starts at an index."""
        while self.entries[index] != codes.PREMISE and self.entries[index] != codes.SUPPOSED:
            index += 2
        return abs(self.entries[index + 1])

    def next_after(self, index: int) -> int:
        """Where the next deduction starts, or the end."""
        index += 2
        while index < self.end and self.entries[index] != codes.START:
            index += 2
        return index

    def distance(self, one: int, other: int) -> int:
        rows = self.state.row_of(one) - self.state.row_of(other)
        columns = self.state.column_of(one) - self.state.column_of(other)
        return rows * rows + columns * columns

    def all(self) -> list[Deduction]:
        found = []
        start = self.first
        while start < self.end:
            found.append(self.read(start))
            start = self.next_after(start)
            self.state.pause()
        return found

    def read(self, start: int) -> Deduction:
        kind = 0
        conclusions, premises, supposed = [], [], []
        groups: list[list[int]] = []
        for index in range(start + 2, self.next_after(start), 2):
            tag, value = self.entries[index], self.entries[index + 1]
            if tag == codes.KIND:
                kind = value
            elif tag == codes.CONCLUSION:
                conclusions.append(value)
            elif tag == codes.PREMISE:
                premises.append(value)
            elif tag == codes.SUPPOSED:
                supposed.append(value)
            elif tag == codes.GROUP:
                groups.append([value])
            else:
                groups[len(groups) - 1].append(value)
        return Deduction(kind, self.size, conclusions, premises, groups, supposed)
