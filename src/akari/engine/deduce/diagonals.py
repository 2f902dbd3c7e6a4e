"""Clues that touch at a corner: bounds on the pair of cells that they share."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deductions
from akari.engine.core.state import State
from akari.engine.deduce.cases import Cases
from akari.engine.deduce.needs import Needs


class Diagonals:
    def __init__(self, state: State, needs: Needs, cases: Cases, found: Deductions) -> None:
        self.state, self.needs, self.cases, self.found = state, needs, cases, found

    def find(self, most: int) -> None:
        """Follow every diagonal run of up to `most` clues."""
        for need in range(self.needs.clues):
            for corner in range(4):
                self.descend(self.needs.constraint[need], corner, most)

    def descend(self, first: int, corner: int, most: int) -> None:
        """Each clue's far side holds what the pair on its near side leaves.

        1 a
        b 2 c       a and b hold one bulb at most, so c and d hold one at least.
          d +       A bulb at + would light them both.
        """
        state, cases, found = self.state, self.cases, self.found
        clue = first
        low = state.missing[clue] - (state.room[clue] - 2)
        high = state.missing[clue]
        for length in range(2, most + 1):
            if not cases.flanked(clue, corner) or (low <= 0 and high >= 2):
                return
            clue = cases.corner_of(clue, corner)
            if not state.is_clue(clue):
                return
            far = state.room[clue] - 2
            low, high = state.missing[clue] - min(high, 2), state.missing[clue] - max(low, 0)
            found.start()
            if high == 0 or low == far:
                cases.conclude_far_side(found, clue, corner ^ 2, -1 if high == 0 else 1)
            elif low == 1 and far == 2:
                found.conclude(-cases.corner_of(clue, corner))
            if found.keep(codes.DIAGONAL_PAIR if length == 2 else codes.STAIRCASE, length):
                for index in range(length):
                    found.cite(codes.PREMISE, first + index * cases.corner_of(0, corner))
                return
