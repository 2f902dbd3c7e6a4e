"""Weighs what a few needs demand against what their candidates can hold."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deductions
from akari.engine.core.state import State
from akari.engine.deduce.needs import Needs


class Counting:
    """Covers the candidates of the needs in `chosen` with groups that hold one bulb each.

    With no group to spare, each group's bulb is spoken for. With one to spare, no cell may empty
    two. A candidate that a pair of needs share is a group of its own, and counts twice. Sets of
    candidates are bit masks, so at most seven needs can be chosen.
    """

    def __init__(self, state: State, needs: Needs, found: Deductions) -> None:
        self.state, self.needs, self.found = state, needs, found
        self.chosen = self.state.zeros(8)
        self.cells = self.state.zeros(32)
        self.members = self.state.zeros(32)  # For each group of the cover, its candidates.
        self.group = self.state.zeros(32)  # Its segment or clue; 0 for a single cell.
        self.bit = self.state.zeros(state.capacity)  # A candidate's own bit.
        self.inside = self.state.zeros(
            2 * state.capacity
        )  # The candidates in each segment or beside a clue.
        self.size = self.count = self.shared = self.demand = self.spare = self.groups = 0
        self.via = 0

    def weigh(self, size: int, spare: int, via: int) -> None:
        """Report what follows from every cover that has exactly `spare` groups to spare.

        `via` is a clue to count as a group even if it touches only one candidate; or 0.
        """
        self.size, self.spare, self.via = size, spare, via
        self.count = self.shared = self.demand = self.groups = 0
        for nth in range(size):
            self.gather(self.chosen[nth])
        for index in range(self.count):
            if self.shared >> index & 1:
                self.members[self.groups], self.group[self.groups] = 1 << index, 0
                self.groups += 1
        if size == 2 or self.shared == 0:
            self.cover((1 << self.count) - 1 - self.shared, 2 * self.groups)
        for index in range(self.count):
            cell = self.cells[index]
            self.bit[cell] = 0
            for nth in range(6):
                self.inside[self.group_through(cell, nth)] = 0

    def gather(self, need: int) -> None:
        self.demand += self.needs.demand[need]
        for index in range(self.needs.count[need]):
            cell = self.needs.candidate(need, index)
            if self.bit[cell]:
                self.shared |= self.bit[cell]
                continue
            self.cells[self.count] = cell
            self.bit[cell] = 1 << self.count
            self.count += 1
            for nth in range(6):
                self.inside[self.group_through(cell, nth)] |= self.bit[cell]
        self.inside[0] = 0

    def group_through(self, cell: int, nth: int) -> int:
        """A cell's nth group (0 to 5), or 0. A chosen clue is a need here, and not a group."""
        if nth < 2:
            return self.state.down[cell] if nth else self.state.across[cell]
        clue = cell + self.state.sides[nth - 2]
        if self.state.missing[clue] != 1:
            return 0
        for index in range(self.size):
            if self.needs.constraint[self.chosen[index]] == clue:
                return 0
        return 2 * clue

    def cover(self, uncovered: int, supply: int) -> None:
        self.state.work += 1
        if supply + (uncovered != 0) > self.demand + self.spare:
            return
        if uncovered == 0:
            if supply == self.demand + self.spare:
                self.conclude()
            return
        index = 0
        while uncovered >> index & 1 == 0:
            index += 1
        alone = True
        for nth in range(6):
            group = self.group_through(self.cells[index], nth)
            if self.inside[group] & uncovered > 1 << index:
                alone = False
                self.cover_with(group, self.inside[group] & uncovered, uncovered, supply)
        # A pair tries every partition, so that what it finds does not depend on orientation.
        if alone or self.size == 2:
            via = 2 * self.via if self.inside[2 * self.via] >> index & 1 else 0
            self.cover_with(via, 1 << index, uncovered, supply)

    def cover_with(self, group: int, members: int, uncovered: int, supply: int) -> None:
        self.members[self.groups], self.group[self.groups] = members, group
        self.groups += 1
        self.cover(uncovered - members, supply + 1)
        self.groups -= 1

    def conclude(self) -> None:
        """Bulbs in the single cells that cannot be spared; dots where a bulb costs too much."""
        found = self.found
        bulbs = 0
        for index in range(self.groups):
            if self.group[index] == 0 and self.weight(self.members[index]) > self.spare:
                bulbs |= self.members[index]
        if self.spare and not bulbs:
            self.dot_wasteful(0)
            return
        found.start()
        for index in range(self.count):
            if bulbs >> index & 1:
                found.conclude(self.cells[index])
        if self.spare == 0:
            self.dot_wasteful(bulbs)
        self.keep(codes.SHARED_CELL if self.spare else self.shape(bulbs))

    def weight(self, members: int) -> int:
        return 2 if members & self.shared else 1 if members else 0

    def dot_wasteful(self, bulbs: int) -> None:
        """Try each cell that conflicts with a whole group. Those that `bulbs` light are left."""
        state = self.state
        for index in range(self.groups):
            group = self.group[index]
            if self.is_clue(group):
                for side in range(4):
                    self.try_cell((group >> 1) + state.sides[side], index, bulbs)
            elif group:
                self.try_segment(group, index, bulbs)
            elif self.members[index] & bulbs == 0:
                cell = self.cells[self.lowest(self.members[index])]
                self.try_segment(state.across[cell], index, bulbs)
                self.try_segment(state.down[cell], index, bulbs)

    def try_segment(self, segment: int, index: int, bulbs: int) -> None:
        cell = segment >> 1
        step = self.state.step_along(segment)
        while self.state.mark[cell] != codes.WALL:
            self.try_cell(cell, index, bulbs)
            cell += step

    def try_cell(self, cell: int, through: int, bulbs: int) -> None:
        state = self.state
        if state.mark[cell] != codes.FREE:
            return
        seen = self.inside[state.across[cell]] | self.inside[state.down[cell]]
        if seen & bulbs:
            return
        loss = -self.weight(self.bit[cell])
        for index in range(self.groups):
            if self.empties(cell, seen, index):
                if index < through:
                    return  # It was tried through that group.
                loss += self.weight(self.members[index])
        if loss > self.spare:
            if self.spare:
                self.found.start()
            self.found.conclude(-cell)
            if self.spare:
                self.keep(self.wasteful_kind())

    def wasteful_kind(self) -> int:
        if self.size == 2 and self.via == 0:
            return codes.PINCER
        return codes.RELAY if self.cited() <= codes.FEW else codes.COUNTING

    def empties(self, cell: int, seen: int, index: int) -> bool:
        if self.is_clue(self.group[index]):
            return self.state.touches(cell, self.group[index] >> 1)
        return self.members[index] & ~seen == 0

    def is_clue(self, group: int) -> bool:
        return group != 0 and self.state.mark[group >> 1] == codes.WALL

    def lowest(self, bits: int) -> int:
        index = 0
        while bits >> index & 1 == 0:
            index += 1
        return index

    def shape(self, bulbs: int) -> int:
        """The name by which players know a count that comes out exactly.

        * 2 2 *     * 3 . # . 3 *     * 2 . . 2 *       3 . .
                                      # # # # # #       . . 3
        side by side    in line       along an edge     a knight's move
        """
        if self.size > 2:
            return codes.COUNTING
        if bulbs == 0:
            return codes.POINTING
        state = self.state
        one, other = self.needs.constraint[self.chosen[0]], self.needs.constraint[self.chosen[1]]
        if self.chosen[1] >= self.needs.clues or self.cited() > 2:
            return codes.LINKED_PAIR
        rows = state.row_of(other) - state.row_of(one)
        columns = state.column_of(other) - state.column_of(one)
        columns = max(columns, -columns)
        if rows + columns == 1:
            return codes.SIDE_BY_SIDE
        if rows * columns == 2 and state.missing[one] == state.missing[other] == 3:
            return codes.KNIGHTS_MOVE
        if rows * columns:
            return codes.LINKED_PAIR
        # Two links, of which one runs between the clues, leave a corridor on one side only.
        between = state.down[one + state.stride] if rows else state.across[one + 1]
        links = through_between = 0
        for index in range(self.groups):
            links += self.group[index] != 0
            through_between += self.group[index] == between
        free = state.mark[one + (state.stride if rows else 1)] == codes.FREE
        return codes.ALONG_EDGE if free and links == 2 and through_between else codes.IN_LINE

    def cited(self) -> int:
        count = self.size
        for index in range(self.groups):
            count += self.is_clue(self.group[index])
        return count

    def keep(self, kind: int) -> None:
        found = self.found
        if not found.keep(kind, 32 * self.cited() + (self.groups if self.spare else 0)):
            return
        for nth in range(self.size):
            found.cite(codes.PREMISE, self.needs.constraint[self.chosen[nth]])
        for index in range(self.groups):
            clue = self.group[index] >> 1 if self.is_clue(self.group[index]) else 0
            found.cite_group(clue, self.members[index], self.cells)
