"""Cases of a clue and cases of a dark cell: what all the ways to meet one need agree on."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deductions
from akari.engine.core.state import State
from akari.engine.deduce.needs import Needs


class Splits:
    """Each way is judged by its light, and by one forced move besides finishing its clue."""

    def __init__(self, state: State, needs: Needs, found: Deductions) -> None:
        self.state, self.needs, self.found = state, needs, found
        self.agreed = self.state.zeros(2 * state.capacity)  # The conclusions of every way so far.
        self.moves = self.state.zeros(2 * state.capacity)  # The forced moves that each has cost.
        self.count = 0
        self.reached = self.state.zeros(2 * state.capacity)  # The conclusions of the way in hand.
        # Their moves plus one: a bulb in n at 2n, a dot at 2n + 1.
        self.cost = self.state.zeros(2 * state.capacity)
        self.reach = 0

    def find(self, first: int, widest: int, most: int) -> None:
        """Split needs from `first` on with up to `widest` candidates, in `most` moves in all."""
        for need in range(first, self.needs.total):
            if self.needs.count[need] <= widest:
                self.split(need, most)
                self.state.pause()

    def split(self, need: int, most: int) -> None:
        needs, found = self.needs, self.found
        spent = standing = 0
        self.count = -1
        for way in range(1, 1 << needs.count[need]):
            if needs.tally(way) == needs.demand[need]:
                failure = self.follow(need, way)
                spent += max(failure, 0)
                if failure < 0:
                    standing += 1
                    self.agree()
                for index in range(self.reach):
                    self.cost[self.reached[index]] = 0
                if self.count == 0 or spent > most:
                    return
        # With one way left standing, a cul-de-sac for each of the others says it more plainly.
        for index in range(self.count if standing > 1 or needs.demand[need] > 1 else 0):
            moves, cell = spent + self.moves[index], self.agreed[index] >> 1
            if moves <= most:
                found.start()
                found.conclude(-cell if self.agreed[index] & 1 else cell)
                if found.keep(codes.CLUE_CASES if need < needs.clues else codes.CELL_CASES, moves):
                    found.cite(codes.PREMISE, needs.constraint[need])

    def follow(self, need: int, way: int) -> int:
        """Note what a way leads to. Returns the moves in which it fails, or -1."""
        state, needs = self.state, self.needs
        start = state.taken
        self.reach = 0
        for index in range(needs.count[need]):
            if way >> index & 1:
                state.play(needs.candidate(need, index))
        failure = 0 if state.broken else -1
        self.note(start, 1)
        if failure < 0 and self.one_move_fails(2):
            failure = 1
        if failure < 0 and state.force(needs.constraint[need]):
            failure = 2 if self.one_move_fails(3) else -1
        state.roll_back(start)
        return failure

    def one_move_fails(self, cost: int) -> bool:
        """Try each forced move in turn, and note its conclusions at this cost."""
        state = self.state
        taken, tail = state.taken, state.tail
        for index in range(tail):
            state.force(state.agenda[index])
            failed = state.broken != 0
            self.note(taken, cost)
            state.roll_back(taken)
            state.tail = tail
            if failed:
                return True
        return False

    def note(self, start: int, cost: int) -> None:
        for index in range(start, self.state.taken):
            cell = self.state.trail[index]
            conclusion = 2 * cell if self.state.holds(cell) else 2 * cell + 1
            if self.cost[conclusion] == 0:
                self.cost[conclusion], self.reached[self.reach] = cost, conclusion
                self.reach += 1

    def agree(self) -> None:
        if self.count < 0:
            self.count = self.reach
            for index in range(self.count):
                self.agreed[index], self.moves[index] = self.reached[index], 0
        kept = 0
        for index in range(self.count):
            cost = self.cost[self.agreed[index]]
            if cost:
                self.agreed[kept], self.moves[kept] = (
                    self.agreed[index],
                    self.moves[index] + cost - 1,
                )
                kept += 1
        self.count = kept
