"""One must-set: a free cell takes a dot if a bulb there would leave a need too few candidates.

By light alone a bulb can do that only from a corner: case 5 for a clue, the far corner for a dark
cell. Every other shape also finishes a clue with m = 1 that touches a candidate.
"""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deductions
from akari.engine.core.state import State
from akari.engine.deduce.needs import Needs


class MustSets:
    def __init__(self, state: State, needs: Needs, found: Deductions) -> None:
        self.state, self.needs, self.found = state, needs, found

    def find(self) -> None:
        needs = self.needs
        for need in range(needs.total):
            if need >= needs.clues and needs.count[need] == 2:
                self.far_corner(need)
            for index in range(needs.count[need]):
                for nth in range(2, 6):
                    clue = needs.group_of(need, needs.candidate(need, index), nth) >> 1
                    if clue and self.beside(need, clue) & ((1 << index) - 1) == 0:
                        self.through_clue(need, clue)

    def far_corner(self, need: int) -> None:
        """A dotted cell has one source in its row and one in its column.

        D . a
        .   .       A bulb at + would light both a and b, and nothing could light D.
        b . +
        """
        state, found = self.state, self.found
        dark = self.needs.constraint[need]
        one, other = self.needs.candidate(need, 0), self.needs.candidate(need, 1)
        if state.sees(one, other):
            return
        corner = one + other - dark
        if state.mark[corner] == codes.FREE and self.seen(need, corner) == 3:
            found.start()
            found.conclude(-corner)
            if found.keep(codes.FAR_CORNER, 1):
                found.cite(codes.PREMISE, dark)

    def through_clue(self, need: int, clue: int) -> None:
        """Dot the neighbours of a clue with m = 1 that would cost a need too much.

        D a .
        b 1 +       Reserved clue: D is lit from a or b, and either one finishes the 1.
        . + .
        """
        state, found = self.state, self.found
        beside = self.beside(need, clue)
        starved = codes.STARVED_CLUE if need < self.needs.clues else codes.STARVED_CELL
        if self.too_many(need, beside):
            found.start()
            for side in range(4):
                cell = clue + state.sides[side]
                if not self.serves(need, cell):
                    found.conclude(-cell)
            self.keep(starved if need < self.needs.clues else codes.RESERVED_CLUE, need, clue, 0)
            return
        for side in range(4):
            cell = clue + state.sides[side]
            if state.mark[cell] != codes.FREE or self.serves(need, cell):
                continue
            lost = beside | self.seen(need, cell)
            if self.too_many(need, lost):
                found.start()
                found.conclude(-cell)
                self.keep(starved, need, clue, 0)
                continue
            for other_side in range(4):
                second = cell + state.sides[other_side]
                if second <= clue or state.missing[second] != 1:
                    continue
                if self.too_many(need, lost | self.beside(need, second)):
                    found.start()
                    found.conclude(-cell)
                    self.keep(starved, need, clue, second)

    def keep(self, kind: int, need: int, clue: int, second: int) -> None:
        if self.found.keep(kind, 3 if second else 2):
            self.found.cite(codes.PREMISE, self.needs.constraint[need])
            self.found.cite(codes.PREMISE, clue)
            if second:
                self.found.cite(codes.PREMISE, second)

    def too_many(self, need: int, lost: int) -> bool:
        return self.needs.tally(lost) > self.needs.spare(need)

    def serves(self, need: int, cell: int) -> bool:
        for index in range(self.needs.count[need]):
            if self.needs.candidate(need, index) == cell:
                return True
        return False

    def beside(self, need: int, clue: int) -> int:
        """The need's candidates that touch a clue, one bit each."""
        bits = 0
        for index in range(self.needs.count[need]):
            bits |= self.state.touches(self.needs.candidate(need, index), clue) << index
        return bits

    def seen(self, need: int, cell: int) -> int:
        """The need's candidates that a cell sees, one bit each."""
        bits = 0
        for index in range(self.needs.count[need]):
            bits |= self.state.sees(self.needs.candidate(need, index), cell) << index
        return bits
