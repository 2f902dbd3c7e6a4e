"""Lays out walls at random: symmetric, in no heaps, and sealing nothing off."""

from __future__ import annotations

from akari.engine.core.state import State
from akari.engine.making.rng import Rng


class Walls:
    """Cells are numbered as in State. `kind` holds native characters; the border is outside."""

    def __init__(self, state: State, rng: Rng) -> None:
        self.state, self.rng = state, rng
        capacity = state.capacity
        self.kind = self.state.zeros(capacity)
        self.twin = self.state.zeros(
            capacity
        )  # The next of the cells that the symmetry ties together.
        self.orbits = self.state.zeros(capacity)  # One cell of each such set.
        self.pinned = self.state.zeros(
            capacity
        )  # 1: a motif keeps the cell as it is. 2: a draft does.
        self.given = self.state.zeros(
            capacity
        )  # The number, plain wall, bulb or dot that it must be.
        self.seen = self.state.zeros(capacity)
        self.queue = self.state.zeros(256)
        self.sides = self.state.zeros(5)
        self.givens = 0
        self.width = self.height = self.stride = self.size = self.count = self.stamp = 0
        self.tidiness = 2
        self.may_seal = False

    def begin(self, cells: bytes, width: int, twins: list[int], may_seal: bool) -> None:
        """Start from an outline or a pattern. `twins` is the symmetry, on cells with no border."""
        self.width, self.height, self.stride = width, len(cells) // width, width + 1
        self.size = self.stride * (self.height + 2) + 1
        self.sides[0] = self.sides[4] = -self.stride
        self.sides[1], self.sides[2], self.sides[3] = 1, self.stride, -1
        self.may_seal = may_seal
        self.count = self.stamp = self.givens = 0
        for cell in range(self.size):
            self.kind[cell], self.seen[cell] = 126, 0  # ~
            self.pinned[cell] = self.given[cell] = 0
        symbols = cells
        for index in range(len(cells)):
            cell = self.cell_at(index)
            self.kind[cell], self.twin[cell] = symbols[index], self.cell_at(twins[index])
            # Each orbit is a cycle in rising order, so only its last cell points back.
            if self.twin[cell] <= cell and symbols[index] != 126:
                self.orbits[self.count] = cell
                self.count += 1

    def keep(self, draft: bytes) -> None:
        """Hold every cell of a setter's draft that is not a ?."""
        for index in range(len(draft)):
            cell, symbol = self.cell_at(index), draft[index]
            self.pinned[cell] = 0 if symbol == 63 else 2  # ?
            if symbol == 35 or symbol == 64 or 48 <= symbol <= 52:  # #, @ or 0 to 4
                self.kind[cell] = 35
            if symbol <= 52 and symbol != 46:  # 0 to 4, #, * or +
                self.given[cell] = symbol
                self.givens += 1

    def cell_at(self, index: int) -> int:
        return index + index // self.width + self.stride + 1

    def row_of(self, cell: int) -> int:
        return (cell - 1) // self.stride - 1

    def column_of(self, cell: int) -> int:
        return (cell - 1) % self.stride

    def has(self, row: int, column: int) -> bool:
        return 0 <= row < self.height and 0 <= column < self.width

    def is_wall(self, cell: int) -> bool:
        return self.kind[cell] == 35  # #

    def is_white(self, cell: int) -> bool:
        return self.kind[cell] == 46  # .

    def orbit_size(self, cell: int) -> int:
        size = 1
        other = self.twin[cell]
        while other != cell:
            size += 1
            other = self.twin[other]
        return size

    def clear(self, cell: int) -> None:
        for _ in range(self.orbit_size(cell)):
            self.kind[cell] = 46
            cell = self.twin[cell]

    def fill(self, cell: int) -> None:
        for _ in range(self.orbit_size(cell)):
            self.kind[cell] = 35
            cell = self.twin[cell]

    def clear_all(self) -> None:
        """Take away every wall but a draft's."""
        for cell in range(self.size):
            if self.pinned[cell] < 2 and self.kind[cell] != 126:
                self.givens -= self.given[cell] != 0
                self.kind[cell], self.pinned[cell], self.given[cell] = 46, 0, 0

    def scatter(self, wanted: int, tidiest: int) -> bool:
        """Add exactly this many walls, as tidily as their number allows."""
        for tidiness in range(tidiest, -1, -1):
            self.tidiness = tidiness
            for index in range(self.count):
                if wanted == 0:
                    return True
                other = index + self.rng.below(self.count - index)
                cell = self.orbits[other]
                self.orbits[other], self.orbits[index] = self.orbits[index], cell
                if self.orbit_size(cell) <= wanted and self.build(cell):
                    wanted -= self.orbit_size(cell)
        return wanted == 0

    def build(self, cell: int) -> bool:
        """Wall up a white cell and its twins, if that looks well."""
        if not self.is_white(cell) or self.pinned[cell]:
            return False
        self.state.pause()
        for _ in range(self.orbit_size(cell)):
            self.kind[cell] = 35
            if self.is_heap(cell) or (not self.may_seal and self.seals(cell)):
                self.clear(cell)
                return False
            cell = self.twin[cell]
        return True

    def move_to(self, cell: int) -> bool:
        """Move some set of walls here, keeping their number."""
        old = self.spare_for(cell)
        return old != 0 and self.replace(old, cell)

    def spare_for(self, cell: int) -> int:
        """At random, a wall that could move here with its twins; or 0."""
        for _ in range(30):
            old = self.orbits[self.rng.below(self.count)]
            loose = self.is_wall(old) and not self.pinned[old]
            if loose and self.orbit_size(old) == self.orbit_size(cell):
                return old if self.can_open(old) else 0
        return 0

    def can_open(self, wall: int) -> bool:
        """A wall may go only if it has two white sides, so that its cell is not shut in."""
        return self.may_seal or self.white_sides(wall) >= 2

    def white_sides(self, wall: int) -> int:
        whites = 0
        for side in range(4):
            whites += self.is_white(wall + self.sides[side])
        return whites

    def replace(self, old: int, new: int) -> bool:
        if not self.is_white(new):
            return False
        self.clear(old)
        if self.build(new):
            return True
        self.fill(old)
        return False

    def is_heap(self, cell: int) -> bool:
        """Tidiness 1 forbids a 2x2 block, 2 also five walls that join up, and 3 also touching a
        draft's wall, so that its figure stands out.
        """
        for side in range(4 if self.tidiness else 0):
            one, other = self.sides[side], self.sides[side + 1]
            if (
                self.is_wall(cell + one)
                and self.is_wall(cell + other)
                and self.is_wall(cell + one + other)
            ):
                return True
            if self.tidiness == 3 and (
                self.is_drafted(cell + one) or self.is_drafted(cell + one + other)
            ):
                return True
        return self.tidiness >= 2 and self.spread(cell, 5, 0) >= 5

    def is_drafted(self, cell: int) -> bool:
        return self.pinned[cell] == 2 and self.is_wall(cell)

    def seals(self, wall: int) -> bool:
        """Whether the white sides of a new wall have lost touch, or keep it only far away."""
        whites = joins = first = 0
        for side in range(4):
            one, other = wall + self.sides[side], wall + self.sides[side + 1]
            if self.is_white(one):
                whites += 1
                first = one
                joins += self.is_white(other) and self.is_white(one + other - wall)
        if whites - joins <= 1:
            return whites == 0
        self.spread(first, 200, wall)
        return not self.has_reached_sides(wall)

    def has_reached_sides(self, wall: int) -> bool:
        for side in range(4):
            cell = wall + self.sides[side]
            if self.is_white(cell) and self.seen[cell] != self.stamp:
                return False
        return True

    def spread(self, start: int, most: int, wall: int) -> int:
        """Count cells of one kind joined to the start, until `most` or all sides of the wall."""
        self.stamp += 1
        self.seen[start], self.queue[0] = self.stamp, start
        head, tail = 0, 1
        while head < tail < most and not (wall and head & 3 == 3 and self.has_reached_sides(wall)):
            for side in range(4):
                cell = self.queue[head] + self.sides[side]
                if self.kind[cell] == self.kind[start] and self.seen[cell] != self.stamp:
                    self.seen[cell], self.queue[tail] = self.stamp, cell
                    tail += 1
            head += 1
        return tail

    def beside_wall(self, cell: int) -> bool:
        up, down = self.is_wall(cell - self.stride), self.is_wall(cell + self.stride)
        return up | down | self.is_wall(cell - 1) | self.is_wall(cell + 1)

    def cells(self) -> bytes:
        text = bytearray(self.width * self.height)
        symbols = text
        for row in range(self.height):
            for column in range(self.width):
                cell = (row + 1) * self.stride + column + 1
                symbols[row * self.width + column] = self.kind[cell]
        return bytes(text)
