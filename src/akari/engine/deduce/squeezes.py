"""Squeeze: a bulb that would leave some needs fewer groups than bulbs.

    a + b
    1 c 2 .       A bulb at + would light a, b and c. The clues need three bulbs, and would have
    d . e         only two constraints: d or e, and the cell beyond the 2.

It is sound because each bulb that the needs lack lies in one of the groups, a group holds one bulb
at most, and a cell that serves two needs is counted twice.
"""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deductions
from akari.engine.core.state import State
from akari.engine.deduce.chains import Chains


class Squeezes:
    """A chain suggests which needs to count. Sets of candidates are bit masks."""

    def __init__(self, state: State, chains: Chains, found: Deductions) -> None:
        self.state, self.chains, self.found = state, chains, found
        self.cells = self.state.zeros(32)
        self.members = self.state.zeros(64)  # For each group, its candidates.
        self.clue = self.state.zeros(64)  # The clue that limits it, or 0.
        self.size = self.count = self.shared = self.demand = self.groups = self.tries = 0

    def recast(self, supposed: int, wide: bool) -> None:
        """Count the needs of the chain that `chains` holds, with its bulb in place."""
        state = self.state
        self.size = self.chains.list_needs(supposed)
        if not 2 <= self.size <= codes.WIDEST_SQUEEZE:
            return
        start = state.taken
        state.play(supposed)
        squeezed = self.falls_short(supposed)
        state.roll_back(start)
        if squeezed:
            self.keep(supposed, wide)

    def falls_short(self, supposed: int) -> bool:
        state = self.state
        self.count = self.shared = self.demand = self.groups = self.tries = 0
        for nth in range(self.size):
            before = self.count
            if not self.gather(self.chains.needs[nth], supposed) or self.count == before:
                return False
        supply = 0
        for index in range(self.count):
            if self.shared >> index & 1:
                self.members[self.groups], self.clue[self.groups] = 1 << index, 0
                self.groups += 1
                supply += 2
        short = self.cover((1 << self.count) - 1 - self.shared, supply)
        state.work += self.tries
        return short

    def gather(self, need: int, supposed: int) -> bool:
        """False if there are too many candidates, or one of them serves three needs."""
        state = self.state
        self.demand += state.demand(need)
        if not self.offer(need, supposed):
            return False
        for side in range(4):
            cell = need + state.sides[side]
            while state.mark[cell] != codes.WALL:
                if not self.offer(cell, supposed):
                    return False
                if state.mark[need] == codes.WALL:
                    break
                cell += state.sides[side]
        return True

    def offer(self, cell: int, supposed: int) -> bool:
        state = self.state
        if state.mark[cell] != codes.FREE:
            return True
        for side in range(4):
            clue = cell + state.sides[side]
            if state.missing[clue] == 0 and state.touches(clue, supposed):
                self.bar(clue)
                return True
        for index in range(self.count):
            if self.cells[index] == cell:
                self.shared ^= 1 << index
                return self.shared >> index & 1 != 0
        self.cells[self.count] = cell
        self.count += 1
        return self.count <= 30

    def bar(self, clue: int) -> None:
        """Cite a clue that the bulb finishes, as a group with no room and no members."""
        for index in range(self.groups):
            if self.clue[index] == clue:
                return
        self.members[self.groups], self.clue[self.groups] = 0, clue
        self.groups += 1

    def cover(self, uncovered: int, supply: int) -> bool:
        self.tries += 1
        if supply + (uncovered != 0) >= self.demand or self.tries > 2000:
            return False
        if uncovered == 0:
            return True
        index = 0
        while uncovered >> index & 1 == 0:
            index += 1
        alone = True
        for way in range(6):
            clue = self.cells[index] + self.state.sides[way - 2] if way >= 2 else 0
            members = self.grouped(self.cells[index], way, clue) & uncovered
            if members > 1 << index:
                alone = False
                if self.cover_with(members, clue, uncovered, supply):
                    return True
        return alone and self.cover_with(1 << index, 0, uncovered, supply)

    def cover_with(self, members: int, clue: int, uncovered: int, supply: int) -> bool:
        self.members[self.groups], self.clue[self.groups] = members, clue
        self.groups += 1
        if self.cover(uncovered - members, supply + 1):
            return True
        self.groups -= 1
        return False

    def grouped(self, cell: int, way: int, clue: int) -> int:
        """The candidates beside a clue with m = 1 that is no need; or in a cell's row or column."""
        state = self.state
        if clue and state.missing[clue] != 1:
            return 0
        for nth in range(self.size):
            if self.chains.needs[nth] == clue:
                return 0
        segment = state.down if way else state.across
        members = 0
        for index in range(self.count):
            other = self.cells[index]
            if state.touches(other, clue) if clue else segment[other] == segment[cell]:
                members |= 1 << index
        return members

    def keep(self, supposed: int, wide: bool) -> None:
        """A `wide` one is an expert's, so it must not stand in for a short chain."""
        found = self.found
        cited = self.size
        for index in range(self.groups):
            cited += self.clue[index] != 0
        if cited > codes.FEW and not wide:
            return
        found.start()
        found.conclude(-supposed)
        kind = codes.SQUEEZE if cited <= codes.FEW else codes.WIDE_SQUEEZE
        if found.keep(kind, 32 * cited + self.groups):
            for nth in range(self.size):
                found.cite(codes.PREMISE, self.chains.needs[nth])
            for index in range(self.groups):
                found.cite_group(self.clue[index], self.members[index], self.cells)
