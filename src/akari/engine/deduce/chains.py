"""Follows a supposition through, and cuts its chain down to the moves that matter.

`reach` says which moves a chain may use: 0 for cases 1-4, 1 for cases 1-7, and each step above
that for one more level of suppositions inside it.
"""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.state import State
from akari.engine.deduce.cases import Cases


class Chains:
    def __init__(self, state: State, cases: Cases) -> None:
        self.state, self.cases = state, cases
        self.moves = self.state.zeros(state.capacity)
        self.length = 0
        self.author = self.state.zeros(
            state.capacity
        )  # The move, counted from 1, that took each cell.
        self.needed = self.state.zeros(state.capacity + 1)
        self.needs = self.state.zeros(codes.LONGEST_RECAST + 1)
        self.finished = 0
        self.radius = 1 << 20  # How far an inner supposition may lie from the outer one.

    def fails(self, supposed: int, reach: int) -> bool:
        state = self.state
        start = state.taken
        state.play(supposed)
        self.close(start, reach)
        failed = state.broken != 0
        state.roll_back(start)
        return failed

    def close(self, start: int, reach: int) -> None:
        state = self.state
        if reach == 0:
            state.propagate()
            return
        self.cases.propagate(start)
        while reach > 1 and state.broken == 0:
            taken = state.taken
            if not self.refute_near(state.trail[start], reach - 1):
                return
            self.cases.propagate(taken)

    def refute_near(self, centre: int, reach: int) -> int:
        """Make one move that is an inner supposition, as near as can be. Returns it, or 0."""
        state = self.state
        row, column = state.row_of(centre), state.column_of(centre)
        for ring in range(1, min(self.radius + 1, max(state.width, state.height))):
            for other in range(max(row - ring, 0), min(row + ring + 1, state.height)):
                along = column - ring
                while along <= column + ring:
                    cell = (other + 1) * state.stride + along + 1
                    if 0 <= along < state.width and state.mark[cell] == codes.FREE:
                        move = cell * codes.WAYS + codes.REFUTE + 2 * (reach - 1)
                        if self.make(move):
                            return move
                        if self.make(move + 1):
                            return move + 1
                    along += 1 if abs(other - row) == ring else 2 * ring
            state.pause()
            if state.work > state.limit:
                break
        return 0

    def make(self, move: int) -> bool:
        """Make any move of a chain, if it applies."""
        state = self.state
        cell, way = move // codes.WAYS, move % codes.WAYS - codes.REFUTE
        if way < 0:
            return self.cases.make(move)
        if state.mark[cell] != codes.FREE:
            return False
        supposed = -cell if way & 1 else cell
        # An inner supposition must not lean on forced moves that the chain has left out.
        state.head = state.tail = 0
        if not self.fails(supposed, 1 + way // 2):
            return False
        state.play(-supposed)
        return True

    def waves(self, supposed: int, most: int) -> int:
        """How many waves of cases 1-4 a supposition survives; no chain can be shorter."""
        state = self.state
        start = state.taken
        state.play(supposed)
        wave = 0
        while state.broken == 0 and wave < most and state.head < state.tail:
            wave += 1
            end = state.tail
            while state.head < end and state.broken == 0:
                state.head += 1
                state.force(state.agenda[state.head - 1])
        failed = state.broken != 0
        state.roll_back(start)
        return wave if failed else most + 1

    def fails_within(self, supposed: int, most: int) -> bool:
        """Whether some `most` moves of cases 1-4 refute it. If so they are left in `moves`.

        The choices grow exponentially, so past a short chain the search may give up.
        """
        state = self.state
        limit = state.work + (codes.CHAIN_WORK if most > codes.SHORT_CHAIN else 1 << 30)
        start = state.taken
        state.play(supposed)
        self.length = 0
        failed = state.broken != 0 or self.search(0, most, 0, limit)
        state.roll_back(start)
        return failed

    def search(self, first: int, most: int, goal: int, limit: int) -> bool:
        """Forced moves commute, so it is enough to try them in the order of the agenda."""
        state = self.state
        if self.length == most or state.work > limit:
            return False
        start, tail = state.taken, state.tail
        for index in range(first, tail):
            constraint = state.agenda[index]
            if state.force(constraint):
                self.moves[self.length] = constraint * codes.WAYS
                self.length += 1
                if state.broken or self.reached(goal) or self.search(index + 1, most, goal, limit):
                    return True
                self.length -= 1
                state.roll_back(start)
                state.tail = tail
        return False

    def reached(self, goal: int) -> bool:
        """A goal is a conclusion, or 0 for a contradiction."""
        return self.state.holds(goal) if goal else self.state.broken != 0

    def cut(self, supposed: int, reach: int, goal: int) -> bool:
        """Leave in `moves` a chain to the goal, none of which can be dropped."""
        state = self.state
        start = state.taken
        state.play(supposed)
        self.record(start, reach, goal)
        reached = self.reached(goal)
        if reached:
            self.trace(0 if goal else state.broken, goal if goal > 0 else -goal)
        for index in range(start, state.taken):
            self.author[state.trail[index]] = 0
        state.roll_back(start)
        # Dropping one move can leave a later one idle, so go on until none can be dropped.
        while reached and self.prune(supposed, goal):
            pass
        return reached

    def prune(self, supposed: int, goal: int) -> bool:
        """Drop each move that the chain can do without. Returns whether there was any."""
        before = self.length
        for skipped in range(before - 1, -1, -1):
            if self.replays_without(supposed, skipped, goal):
                self.length -= 1
                for index in range(skipped, self.length):
                    self.moves[index] = self.moves[index + 1]
            self.state.pause()
        return self.length < before

    def record(self, start: int, reach: int, goal: int) -> None:
        """Make moves, easiest first, noting which move took each cell."""
        state = self.state
        self.length = 0
        looked = start
        while not self.reached(goal) and state.broken == 0:
            taken = state.taken
            if state.head < state.tail:
                constraint = state.agenda[state.head]
                state.head += 1
                move = constraint * codes.WAYS if state.force(constraint) else 0
            elif reach > 0 and looked < taken:
                move = self.cases.make_beside(state.trail[looked])
                looked += move == 0
            else:
                move = self.refute_near(state.trail[start], reach - 1) if reach > 1 else 0
                if move == 0:
                    return
            if move:
                self.moves[self.length] = move
                self.length += 1
                for index in range(taken, state.taken):
                    self.author[state.trail[index]] = self.length

    def trace(self, broken: int, cell: int) -> None:
        """Keep only the moves that the broken constraint, or the taking of the cell, can need."""
        for index in range(self.length + 1):
            self.needed[index] = 0
        self.needed[self.author[cell]] = 1
        if broken:
            self.need_around(broken)
        for index in range(self.length - 1, -1, -1):
            if not self.needed[index + 1]:
                continue
            constraint, way = self.moves[index] // codes.WAYS, self.moves[index] % codes.WAYS
            if way >= codes.REFUTE:
                for earlier in range(index + 1):
                    self.needed[earlier] = 1
                break
            self.need_around(constraint)
            if way >= codes.FILL:
                self.need_around(self.cases.corner_of(constraint, (way - codes.FILL) % 4))
        kept = 0
        for index in range(self.length):
            self.moves[kept] = self.moves[index]
            kept += self.needed[index + 1]
        self.length = kept

    def need_around(self, constraint: int) -> None:
        state = self.state
        self.needed[self.author[constraint]] = 1
        for side in range(4):
            cell = constraint + state.sides[side]
            while state.mark[cell] != codes.WALL:
                self.needed[self.author[cell]] = 1
                if state.mark[constraint] == codes.WALL:
                    break
                cell += state.sides[side]

    def replays_without(self, supposed: int, skipped: int, goal: int) -> bool:
        state = self.state
        start = state.taken
        state.play(supposed)
        for index in range(self.length):
            if index != skipped and state.broken == 0:
                self.make(self.moves[index])
        reached = self.reached(goal)
        state.roll_back(start)
        return reached

    def chain(self, supposed: int, reach: int, goal: int) -> list[int] | None:
        """The shortest chain that we can find, with the plainest moves; None if there is none."""
        found = False
        if goal == 0:
            longest = codes.SEARCHED_CHAIN
            for most in range(self.waves(supposed, longest), longest + 1):
                found = found or self.fails_within(supposed, most)
        for plainest in range(reach + 1):
            found = found or self.cut(supposed, plainest, goal)
        return self.listed() if found else None

    def branch(self, supposed: list[int], goal: int) -> list[int]:
        """The moves, two at most, by which one way of a split fails or reaches the goal."""
        state = self.state
        start = state.taken
        for move in supposed:
            state.play(move)
        self.length = 0
        if not (state.broken or self.reached(goal) or self.search(0, 1, goal, state.limit)):
            self.search(0, 2, goal, state.limit)
        state.roll_back(start)
        return self.listed()

    def list_needs(self, supposed: int) -> int:
        """Leave in `needs` those that the chain in `moves` serves or starves. Returns how many.

        `finished` is left as a clue of the chain that the supposed bulb finishes, or 0.
        """
        state = self.state
        start = state.taken
        state.play(supposed)
        count = self.finished = 0
        for index in range(self.length):
            constraint = self.moves[index] // codes.WAYS
            if state.force(constraint) != codes.FINISHED_CLUE:
                self.needs[count] = constraint
                count += 1
            elif state.touches(constraint, supposed):
                self.finished = constraint
        if state.missing[state.broken] >= 0:
            self.needs[count] = state.broken
            count += 1
        state.roll_back(start)
        return count

    def listed(self) -> list[int]:
        moves = []
        for index in range(self.length):
            moves.append(self.moves[index])
        return moves
