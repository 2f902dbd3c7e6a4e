"""Every deduction that is open at once, with the dots that each rests on, to choose a way among."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deduction
from akari.engine.deduce.ladder import Ladder


class Leads:
    """Where the ladder stops at its first rung that finds anything, this tries them all.

    It leaves out splits and all that is beyond hard, which are never the shortest to tell.
    """

    def __init__(self, ladder: Ladder) -> None:
        self.ladder, self.state, self.found = ladder, ladder.state, ladder.found

    def around(self, cell: int, reach: int) -> None:
        """Look no further than this from a cell."""
        row, column = self.state.row_of(cell), self.state.column_of(cell)
        self.ladder.focus(row - reach, column - reach, row + reach + 1, column + reach + 1)

    def forced(self) -> list[int]:
        """The constraints where one of cases 1 to 4 applies."""
        needs = self.ladder.needs
        constraints = []
        for run in range(needs.runs()):
            start = needs.run_start(run)
            for cell in range(start, start + needs.run_length()):
                if self.state.case_at(cell):
                    constraints.append(cell)
        return constraints

    def plainly(self, goal: int) -> int:
        """The hardest case by which a few forced moves reach a conclusion, or 0.

        The dots round finished clues count for nothing, since most people never make them.
        """
        state, chains = self.state, self.ladder.chains
        start = state.taken
        for constraint in self.forced():
            if state.case_at(constraint) == codes.FINISHED_CLUE:
                state.force(constraint)
        kind = codes.FINISHED_CLUE if state.holds(goal) else 0
        state.set_agenda(self.forced())
        taken = state.taken
        for most in range(1, codes.SHORT_CHAIN + 1):
            chains.length = 0
            if kind == 0 and chains.search(0, most, goal, state.work + codes.CHAIN_WORK):
                state.roll_back(taken)
                for index in range(chains.length):
                    made = state.force(chains.moves[index] // codes.WAYS)
                    kind = max(kind, made * (made != codes.FINISHED_CLUE))
        state.roll_back(start)
        return kind

    def find(self, allowed: int, longest: int) -> list[Deduction]:
        """Those beyond cases 1 to 4. A supposition has at most `longest` forced moves."""
        ladder, found = self.ladder, self.found
        self.state.pause()
        self.state.head = self.state.tail = 0
        found.clear()
        found.allowed, found.choosy, ladder.thorough = allowed, False, True
        ladder.needs.list_clues()
        ladder.glance()
        ladder.patterns()
        if found.allows_any(codes.RELAY, codes.COUNTING):
            ladder.doomed_listed = False
            ladder.list_doomed()
            ladder.suppositions.find_within(longest)
            if found.allows(codes.COUNTING):
                ladder.need_sets.find_sets(7)
            if found.allows(codes.RELAY):
                ladder.suppositions.find_relays()
            if found.allows(codes.SQUEEZE):
                ladder.suppositions.find_squeezes(2)
        found.choosy, ladder.thorough = True, False
        return found.all()

    def cited(self, deduction: Deduction) -> list[int]:
        """Its premises; or those of each forced move, and then the one that breaks."""
        if not deduction.supposed:
            return list(deduction.premises)
        state, start = self.state, self.state.taken
        state.head = state.tail = 0
        constraints = []
        chain = self.ladder.chains.chain(deduction.supposed[0], 0, 0) or []
        state.play(deduction.supposed[0])
        for move in chain:
            constraints.append(move // codes.WAYS)
            self.ladder.chains.make(move)
        constraints.append(state.broken)
        state.roll_back(start)
        return constraints
