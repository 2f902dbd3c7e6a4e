"""Cases of a clue and cases of a dark cell: what all the ways to meet one need agree on."""

from __future__ import annotations

from akari.engine import codes
from akari.engine.findings import Findings
from akari.engine.state import State, zeros
from akari.engine.survey import Survey


class Splits:
    """Each way is judged by its light alone, with no forced moves after it."""

    def __init__(self, state: State, survey: Survey, found: Findings) -> None:
        self.state, self.survey, self.found = state, survey, found
        self.agreed = zeros(state.capacity)
        self.count = 0

    def find(self) -> None:
        for need in range(self.survey.needs):
            self.split(need)

    def split(self, need: int) -> None:
        state, survey, found = self.state, self.survey, self.found
        start = state.taken
        ways = 0
        self.count = -1
        for way in range(1, 1 << survey.count[need]):
            if (way & 1) + (way >> 1 & 1) + (way >> 2 & 1) + (way >> 3) != survey.demand[need]:
                continue
            ways += 1
            self.suppose(need, way)
            if state.broken == 0:
                self.agree(start)
            state.roll_back(start)
            if self.count == 0:
                return
        found.start()
        for index in range(self.count):
            found.conclude(self.agreed[index])
        if found.keep(codes.CLUE_CASES if need < survey.clues else codes.CELL_CASES, ways):
            found.cite(codes.PREMISE, survey.place[need])

    def suppose(self, need: int, way: int) -> None:
        """Bulbs in the chosen candidates, and for a clue, dots in the rest."""
        for index in range(self.survey.count[need]):
            if way >> index & 1:
                self.state.play(self.survey.candidate(need, index))
            elif need < self.survey.clues:
                self.state.play(-self.survey.candidate(need, index))

    def agree(self, start: int) -> None:
        state = self.state
        if self.count < 0:
            self.count = state.taken - start
            for index in range(self.count):
                cell = state.trail[start + index]
                self.agreed[index] = cell if state.holds(cell) else -cell
        kept = 0
        for index in range(self.count):
            self.agreed[kept] = self.agreed[index]
            kept += state.holds(self.agreed[index])
        self.count = kept
