"""Cases 8, 9 and 10, and nested supposition: try something, and see where it leads."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deductions
from akari.engine.core.state import State
from akari.engine.deduce.chains import Chains
from akari.engine.deduce.needs import Needs
from akari.engine.deduce.relays import Relays
from akari.engine.deduce.squeezes import Squeezes


class Suppositions:
    """Cul-de-sacs. Case 8 supposes a bulb and concludes a dot; case 9 the other way about."""

    def __init__(
        self, state: State, needs: Needs, chains: Chains, relays: Relays, found: Deductions
    ) -> None:
        self.state, self.needs, self.chains, self.found = state, needs, chains, found
        self.relays = relays
        self.squeezes = Squeezes(state, chains, found)
        self.witness = self.state.zeros(state.capacity)
        self.doomed = self.state.zeros(2 * state.capacity)
        self.least = self.state.zeros(2 * state.capacity)  # The fewest moves that each could take.
        self.count = 0
        self.outcome = self.state.zeros(
            state.capacity
        )  # For case 10: each cell's fate under the bulb.

    def trust(self, solution: bytes) -> None:
        """Skip what agrees with this solution, as it cannot fail. Empty: skip nothing."""
        state = self.state
        for cell in range(state.size):
            self.witness[cell] = 0
        symbols = solution
        for index in range(len(solution)):
            cell = index + index // state.width + state.stride + 1
            self.witness[cell] = cell if symbols[index] == 42 else -cell

    def nth(self, index: int) -> int:
        """The suppositions in turn: a bulb, then a dot, in each free cell. 0 for one to skip."""
        cell = self.needs.free[index >> 1]
        supposed = -cell if index & 1 else cell
        return (
            0 if self.witness[cell] == supposed or self.state.work > self.state.limit else supposed
        )

    def list_doomed(self) -> None:
        self.count = 0
        for index in range(2 * self.needs.frees):
            supposed = self.nth(index)
            if supposed:
                waves = self.chains.waves(supposed, codes.SEARCHED_CHAIN)
                self.doomed[self.count], self.least[self.count] = supposed, waves
                self.count += waves <= codes.SEARCHED_CHAIN
                self.state.pause()

    def find_within(self, most: int) -> None:
        """Those that fail within `most` moves of cases 1-4, by exhaustive search."""
        for index in range(self.count):
            supposed = self.doomed[index]
            if self.least[index] <= most and self.chains.fails_within(supposed, most):
                kind = codes.SHORT_BULB if supposed > 0 else codes.SHORT_DOT
                if self.chains.length > codes.SHORT_CHAIN:
                    kind = codes.LONG_BULB if supposed > 0 else codes.LONG_DOT
                self.keep(kind, self.chains.length, supposed, -supposed)
            self.state.pause()

    def find_relays(self) -> None:
        """Counts in place of the chains of two moves."""
        for index in range(self.count):
            supposed = self.doomed[index]
            if supposed > 0 and self.least[index] <= 2 and self.chains.fails_within(supposed, 2):
                self.relays.recast(supposed)
            self.state.pause()

    def find_long_relays(self) -> None:
        """Counts in place of the chains that are only a little too long to be short."""
        for index in range(self.count):
            supposed = self.doomed[index]
            if supposed < 0 or not self.chains.cut(supposed, 0, 0):
                continue
            if self.chains.length <= codes.SEARCHED_CHAIN:
                self.relays.recast(supposed)

    def find_squeezes(self, most: int) -> None:
        """Counts in place of the chains of up to `most` moves."""
        chains = self.chains
        for index in range(self.count):
            supposed = self.doomed[index]
            if supposed > 0 and self.least[index] <= most and chains.fails_within(supposed, most):
                self.squeezes.recast(supposed, False)
            self.state.pause()

    def find_wide_squeezes(self) -> None:
        chains = self.chains
        for index in range(0, 2 * self.needs.frees, 2):
            supposed = self.nth(index)
            refuted = supposed and chains.fails(supposed, 0) and chains.cut(supposed, 0, 0)
            if refuted and chains.length <= codes.LONGEST_RECAST:
                self.squeezes.recast(supposed, True)
            self.state.pause()

    def find_long(self, reach: int) -> None:
        for index in range(2 * self.needs.frees):
            supposed = self.nth(index)
            if supposed and self.chains.fails(supposed, reach):
                kind = codes.LONG_BULB if supposed > 0 else codes.LONG_DOT
                self.keep(kind, self.moves_to(supposed, reach, 0), supposed, -supposed)
            self.state.pause()

    def moves_to(self, supposed: int, reach: int, goal: int) -> int:
        """The length of a chain, when anybody cares which is shortest."""
        if not self.found.choosy:
            return 0
        self.chains.cut(supposed, reach, goal)
        return self.chains.length

    def keep(self, kind: int, moves: int, supposed: int, conclusion: int) -> None:
        self.found.start()
        self.found.conclude(conclusion)
        if self.found.keep(kind, moves):
            self.found.cite(codes.SUPPOSED, supposed)

    def find_invariants(self) -> None:
        """Case 10: a cell holds a bulb or it does not, so what follows both ways is true."""
        state = self.state
        start = state.taken
        for index in range(self.needs.frees):
            if state.work > state.limit:
                return
            cell = self.needs.free[index]
            state.play(-cell)
            self.chains.close(start, 1)
            # A dot that leads nowhere has nothing in common with a bulb.
            moves = state.taken - start if state.broken == 0 else 0
            for step in range(moves):
                other = state.trail[start + step]
                self.outcome[other] = (step + 1) * (1 if state.holds(other) else -1)
                self.doomed[step] = other
            state.roll_back(start)
            goal = self.first_in_common(cell) if moves > 1 else 0
            for step in range(moves):
                self.outcome[self.doomed[step]] = 0
            if goal:
                length = self.moves_to(cell, 1, goal) + self.moves_to(-cell, 1, goal)
                self.keep(codes.INVARIANT, length, cell, goal)
            state.pause()

    def first_in_common(self, cell: int) -> int:
        """The conclusion that a bulb in the cell shares soonest with `outcome`, or 0."""
        state = self.state
        start = state.taken
        state.play(cell)
        self.chains.close(start, 1)
        best = soonest = 0
        for index in range(start, state.taken if state.broken == 0 else start):
            other = state.trail[index]
            goal = other if self.outcome[other] > 0 else -other
            when = index + abs(self.outcome[other])
            if self.outcome[other] and state.holds(goal) and (best == 0 or when < soonest):
                best, soonest = goal, when
        state.roll_back(start)
        return best

    def find_nested(self, reach: int, radius: int) -> None:
        """Suppositions within suppositions. Once one is found, look only a little longer."""
        state = self.state
        self.chains.radius = radius
        limit = state.limit
        for index in range(2 * self.needs.frees):
            supposed = self.nth(index)
            if state.work > limit:
                break
            if supposed and self.chains.fails(supposed, reach):
                if self.found.count == 0:
                    limit = state.work + (2_000_000 if self.found.choosy else 0)
                self.keep(codes.NESTED, self.moves_to(supposed, reach, 0), supposed, -supposed)
