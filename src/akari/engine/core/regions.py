"""Splits what is undecided into regions, which cannot affect one another."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.state import State


class Regions:
    """Region n has the `constraints` from `start[n]` up to `start[n + 1]`."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.constraints = self.state.zeros(state.capacity)
        self.start = self.state.zeros(state.capacity + 1)
        self.seen = self.state.zeros(2 * state.capacity)  # Stamps on segments, and on clue n at 2n.
        self.count = self.end = self.stamp = 0

    def split(self) -> None:
        self.clear()
        for cell in range(self.state.size):
            if self.state.mark[cell] == codes.FREE:
                self.add(cell)

    def all(self) -> list[list[int]]:
        self.split()
        return self.listed()

    def among(self, cells: list[int]) -> list[list[int]]:
        """The regions of those of these cells that are free."""
        self.clear()
        for cell in cells:
            if self.state.mark[cell] == codes.FREE:
                self.add(cell)
        return self.listed()

    def listed(self) -> list[list[int]]:
        regions = []
        for nth in range(self.count):
            constraints = []
            for index in range(self.start[nth], self.start[nth + 1]):
                constraints.append(self.constraints[index])
                self.state.pause()
            regions.append(constraints)
        return regions

    def clear(self) -> None:
        self.count = self.end = 0
        self.stamp = self.state.next_stamp(self.seen, self.stamp)

    def add(self, cell: int) -> None:
        """Add a free cell's region, if it is new."""
        state = self.state
        if self.seen[state.across[cell]] == self.stamp:
            return
        first = index = self.end
        self.reach(state.across[cell])
        while index < self.end:
            constraint = self.constraints[index]
            index += 1
            if state.mark[constraint] != codes.WALL:
                self.reach(state.across[constraint])
                self.reach(state.down[constraint])
            if state.mark[constraint] == codes.DOT:
                continue
            for side in range(4):
                other = constraint + state.sides[side]
                if state.mark[constraint] == codes.WALL:
                    if state.mark[other] == codes.FREE:
                        self.reach(state.across[other])
                elif state.is_clue(other) and self.seen[2 * other] != self.stamp:
                    self.seen[2 * other] = self.stamp
                    self.constraints[self.end] = other
                    self.end += 1
        state.work += self.end - first
        self.count += 1
        self.start[self.count] = self.end

    def reach(self, segment: int) -> None:
        """Add a segment's dark cells to the region, unless it has no bulb to give them."""
        state = self.state
        if self.seen[segment] == self.stamp or state.free[segment] == 0:
            return
        self.seen[segment] = self.stamp
        cell = segment >> 1
        while state.mark[cell] != codes.WALL:
            crossing = state.across[cell] if segment & 1 else state.down[cell]
            if state.lamp[crossing] == 0 and self.seen[crossing] != self.stamp:
                self.constraints[self.end] = cell
                self.end += 1
            cell += state.step_along(segment)
