"""Cases 5 to 7, and the moves that make up a chain.

A clue's corner k lies between its sides k and k + 1.
"""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deductions
from akari.engine.core.state import State


class Cases:
    def __init__(self, state: State) -> None:
        self.state = state
        self.found = Deductions(state)  # For moves that are applied as soon as they are found.
        self.found.choosy = False

    def corner_of(self, clue: int, corner: int) -> int:
        return clue + self.state.sides[corner] + self.state.sides[corner + 1]

    def flanked(self, clue: int, corner: int) -> bool:
        """Whether the two neighbours on either side of a corner are free."""
        one, other = clue + self.state.sides[corner], clue + self.state.sides[corner + 1]
        return self.state.mark[one] | self.state.mark[other] == codes.FREE

    def spares_one(self, clue: int) -> bool:
        return self.state.room[clue] == self.state.missing[clue] + 1 and self.state.room[clue] > 1

    def clue_corner(self, found: Deductions, clue: int) -> None:
        """Case 5: a clue with one neighbour to spare cannot lose two.

        . +
        3 .     A bulb at + would light two of the clue's neighbours.
        """
        found.start()
        for corner in range(4):
            if self.flanked(clue, corner):
                found.conclude(-self.corner_of(clue, corner))
        if found.keep(codes.CLUE_CORNER, 0):
            found.cite(codes.PREMISE, clue)

    def crossed(self, clue: int, corner: int) -> bool:
        """The setting of cases 6 and 7: C spares one, and shares two free cells with a clue D."""
        other = self.corner_of(clue, corner)
        return self.state.is_clue(other) and self.spares_one(clue) and self.flanked(clue, corner)

    def cross_fill(self, found: Deductions, clue: int, corner: int) -> None:
        """Case 6: D allows the shared pair one bulb, so the pair is where C does its sparing.

        . *
        * 3 a       The 1 allows a bulb in only one of a and b.
        . b 1
        """
        other = self.corner_of(clue, corner)
        if self.state.missing[other] == 1:
            found.start()
            self.conclude_far_side(found, clue, corner, 1)
            self.keep_cross(found, codes.CROSS_FILL, clue, other)

    def cross_share(self, found: Deductions, clue: int, corner: int) -> None:
        """Case 7: the pair is all that C has, so it gives D exactly one bulb.

        # #
        # 1 a       D's other neighbours hold the rest: none, or one each.
          b D
        """
        if self.state.missing[clue] != 1:
            return
        other = self.corner_of(clue, corner)
        rest = self.state.missing[other] - 1
        if rest == 0 or rest == self.state.room[other] - 2:
            found.start()
            self.conclude_far_side(found, other, corner ^ 2, 1 if rest else -1)
            self.keep_cross(found, codes.CROSS_SHARE, clue, other)

    def conclude_far_side(self, found: Deductions, clue: int, corner: int, sign: int) -> None:
        """Bulbs or dots in the two neighbours that lie away from a corner."""
        found.conclude(sign * (clue - self.state.sides[corner]))
        found.conclude(sign * (clue - self.state.sides[corner + 1]))

    def keep_cross(self, found: Deductions, kind: int, clue: int, other: int) -> None:
        if found.keep(kind, 0):
            found.cite(codes.PREMISE, clue)
            found.cite(codes.PREMISE, other)

    def find_crosses(self, found: Deductions, clue: int) -> None:
        for corner in range(4):
            if self.crossed(clue, corner):
                self.cross_fill(found, clue, corner)
                self.cross_share(found, clue, corner)

    def make(self, move: int) -> bool:
        """Make a move of cases 1 to 7, if it applies."""
        if move % codes.WAYS == codes.BASIC:
            return self.state.force(move // codes.WAYS) != 0
        return self.look(move) and self.found.apply() > 0

    def look(self, move: int) -> bool:
        """Whether a move of cases 5 to 7 applies. If so it is left in `found`."""
        constraint, way = move // codes.WAYS, move % codes.WAYS
        self.found.clear()
        if way == codes.CORNERS:
            if self.spares_one(constraint):
                self.clue_corner(self.found, constraint)
        elif way < codes.SHARE:
            if self.crossed(constraint, way - codes.FILL):
                self.cross_fill(self.found, constraint, way - codes.FILL)
        elif self.crossed(constraint, way - codes.SHARE):
            self.cross_share(self.found, constraint, way - codes.SHARE)
        return self.found.count > 0

    def make_at(self, clue: int) -> int:
        """Make one move of cases 5 to 7 that involves this clue. Returns the move, or 0."""
        if self.spares_one(clue) and self.make(clue * codes.WAYS + codes.CORNERS):
            return clue * codes.WAYS + codes.CORNERS
        for corner in range(4):
            other = self.corner_of(clue, corner)
            if self.state.is_clue(other) and self.flanked(clue, corner):
                move = self.make_cross(clue, corner) or self.make_cross(other, corner ^ 2)
                if move:
                    return move
        return 0

    def make_cross(self, clue: int, corner: int) -> int:
        move = clue * codes.WAYS + corner
        if self.make(move + codes.FILL):
            return move + codes.FILL
        return move + codes.SHARE if self.make(move + codes.SHARE) else 0

    def make_beside(self, cell: int) -> int:
        """Make one move of cases 5 to 7 at a clue that has just lost this cell."""
        for side in range(4):
            clue = cell + self.state.sides[side]
            if 2 <= self.state.room[clue] <= 4:
                move = self.make_at(clue)
                if move:
                    return move
        return 0

    def propagate(self, start: int) -> None:
        """Apply cases 1 to 7 to whatever has changed since the trail was this long."""
        state = self.state
        state.propagate()
        while start < state.taken and state.broken == 0:
            if self.make_beside(state.trail[start]):
                state.propagate()
            else:
                start += 1
