"""Counting on any scale, by matching needs to the segments that could serve them."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deductions
from akari.engine.core.state import State


class Pigeonhole:
    """Clues and dotted dark cells that share no candidate each need bulbs of their own.

    A candidate is filed under the segment that crosses the line from its need. By Hall's theorem,
    if the needs cannot all be matched to segments then some of them outnumber their segments.
    If some have exactly enough, those segments' bulbs are spoken for.
    """

    def __init__(self, state: State, found: Deductions) -> None:
        self.state, self.found = state, found
        self.needs = self.filed = self.reached = self.stamp = 0
        self.constraint = self.state.zeros(state.capacity)
        self.first = self.state.zeros(
            state.capacity + 1
        )  # Where each need's candidates start in `cells`.
        self.cells = self.state.zeros(state.capacity)
        self.owner = self.state.zeros(state.capacity)  # A candidate's need, plus one.
        self.segment = self.state.zeros(state.capacity)  # A candidate's segment.
        self.match = self.state.zeros(
            2 * state.capacity
        )  # The candidate whose need a segment serves.
        self.visited = self.state.zeros(state.capacity)
        self.via = self.state.zeros(
            state.capacity
        )  # The candidate that wants a visited need's segment.
        self.queue = self.state.zeros(state.capacity)
        self.settled = self.state.zeros(state.capacity)

    def find(self) -> None:
        self.choose_needs()
        self.state.pause()
        short = False
        for need in range(self.needs):
            constraint = self.constraint[need]
            for _ in range(self.state.missing[constraint] if self.state.is_clue(constraint) else 1):
                if not short and not self.augment(need):
                    short = True
                    self.found.start()
                    self.found.file(codes.COUNTING, 0)
                    self.cite()
            self.state.pause()
        for need in range(self.needs):
            if not short and not self.settled[need] and self.search(need) == 0:
                self.conclude()
            self.state.pause()
        for index in range(self.filed):
            self.owner[self.cells[index]] = self.match[self.segment[self.cells[index]]] = 0

    def choose_needs(self) -> None:
        """Greedily: cells that only one segment can light, then clues, then other dotted cells."""
        state = self.state
        self.needs = self.filed = self.stamp = 0
        for turn in range(3):
            for index in range(state.scoped or state.size):
                constraint = state.scope[index] if state.scoped else index
                if state.mark[constraint] == codes.DOT and state.is_dark(constraint):
                    across, down = (
                        state.free[state.across[constraint]],
                        state.free[state.down[constraint]],
                    )
                    if turn == (2 if across and down else 0):
                        self.add_need(constraint)
                elif turn == 1 and 0 < state.room[constraint] <= 4:
                    self.add_need(constraint)
        state.work += state.scoped or state.size

    def add_need(self, constraint: int) -> None:
        state = self.state
        end = self.filed
        for side in range(4):
            cell = constraint + state.sides[side]
            while state.mark[cell] != codes.WALL:
                if state.mark[cell] == codes.FREE:
                    if self.owner[cell]:
                        return
                    self.cells[end] = cell
                    self.segment[cell] = state.down[cell] if side & 1 else state.across[cell]
                    end += 1
                if state.is_clue(constraint):
                    break
                cell += state.sides[side]
        need = self.needs
        self.needs += 1
        self.constraint[need], self.first[need], self.first[need + 1] = constraint, self.filed, end
        self.visited[need] = self.settled[need] = 0
        for index in range(self.filed, end):
            self.owner[self.cells[index]] = need + 1
        self.filed = end

    def search(self, root: int) -> int:
        """Visit the needs that compete with this one. Returns a candidate in an unused segment."""
        self.stamp += 1
        self.visited[root] = self.stamp
        self.queue[0], self.reached = root, 1
        head = 0
        while head < self.reached:
            need = self.queue[head]
            head += 1
            self.state.work += self.first[need + 1] - self.first[need]
            for index in range(self.first[need], self.first[need + 1]):
                cell = self.cells[index]
                holder = self.match[self.segment[cell]]
                if holder == 0:
                    return cell
                rival = self.owner[holder] - 1
                if self.visited[rival] != self.stamp:
                    self.visited[rival], self.via[rival] = self.stamp, cell
                    self.queue[self.reached] = rival
                    self.reached += 1
        return 0

    def augment(self, root: int) -> bool:
        """Find the need one more segment, moving its rivals along if it must."""
        cell = self.search(root)
        if cell == 0:
            return False
        while self.owner[cell] - 1 != root:
            self.match[self.segment[cell]] = cell
            cell = self.via[self.owner[cell] - 1]
        self.match[self.segment[cell]] = cell
        return True

    def is_member(self, cell: int, segment: int) -> bool:
        if self.owner[cell] == 0 or self.segment[cell] != segment:
            return False
        return self.visited[self.owner[cell] - 1] == self.stamp

    def conclude(self) -> None:
        """The visited needs use up their segments, so nothing else in those can be a bulb."""
        state = self.state
        self.found.start()
        for nth in range(self.reached):
            need = self.queue[nth]
            self.settled[need] = 1
            for index in range(self.first[need], self.first[need + 1]):
                segment = self.segment[self.cells[index]]
                if self.match[segment] == self.cells[index]:
                    cell = segment >> 1
                    while state.mark[cell] != codes.WALL:
                        if not self.is_member(cell, segment):
                            self.found.conclude(-cell)
                        cell += state.step_along(segment)
        if self.found.keep(codes.COUNTING, self.reached):
            self.cite()

    def cite(self) -> None:
        for nth in range(self.reached):
            self.found.cite(codes.PREMISE, self.constraint[self.queue[nth]])
        for nth in range(self.reached):
            need = self.queue[nth]
            for index in range(self.first[need], self.first[need + 1]):
                segment = self.segment[self.cells[index]]
                if self.match[segment] == self.cells[index]:
                    self.found.cite(codes.GROUP, 0)
                    cell = segment >> 1
                    while self.state.mark[cell] != codes.WALL:
                        if self.is_member(cell, segment):
                            self.found.cite(codes.MEMBER, cell)
                        cell += self.state.step_along(segment)


def is_pigeonholed(state: State) -> bool:
    """Whether some needs outnumber their segments."""
    lasting = len(state.blocks)
    found = Deductions(state)
    Pigeonhole(state, found).find()
    # The state may be lent out again, and these arrays are done with.
    del state.blocks[lasting:]
    return found.count > 0 and found.size == 0
