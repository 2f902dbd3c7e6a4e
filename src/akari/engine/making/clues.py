"""Chooses which of a puzzle's numbers to show."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.making.builder import Builder
from akari.engine.making.rivals import Rivals


class Clues:
    def __init__(self, builder: Builder) -> None:
        self.builder, self.state, self.ladder = builder, builder.state, builder.ladder
        self.clues = self.state.zeros(self.state.capacity)
        self.worth = self.state.zeros(self.state.capacity)  # To a design, of showing each clue.
        self.rivals = Rivals(builder)
        self.count = self.margin = 0

    def add_clues(self, low: int, high: int) -> None:
        for index in range(low, high):
            if self.builder.shown[self.clues[index]]:
                self.state.add_clue(self.clues[index], self.builder.number(self.clues[index]))

    def thin(self, allowed: int, margin: int) -> None:
        """Hide each clue that the `allowed` techniques can do without.

        With a `margin`, patterns are sought only that near to the clues in question.
        """
        self.margin = margin
        self.shuffle_clues()
        self.builder.load_givens()
        self.builder.solves(0)
        self.ladder.found.allowed = allowed
        if self.count:
            self.thin_range(0, self.count)

    def shuffle_clues(self) -> None:
        """At random within blocks of the board, so that a range of clues lies close together."""
        count = 0
        walls = self.builder.walls
        side = 8 if walls.width * walls.height > 200 else 200
        blocks = 1
        while blocks * side < max(walls.width, walls.height):
            blocks *= 2
        flip = self.builder.rng.below(blocks * blocks)
        for block in range(blocks * blocks):
            top = left = 0
            for bit in range(8):
                top |= ((block ^ flip) >> 2 * bit & 1) << bit
                left |= ((block ^ flip) >> 2 * bit + 1 & 1) << bit
            first = count
            for row in range(top * side, min(top * side + side, walls.height)):
                for column in range(left * side, min(left * side + side, walls.width)):
                    cell = (row + 1) * walls.stride + column + 1
                    if self.builder.shows(cell) and not walls.given[cell]:
                        other = first + self.builder.rng.below(count - first + 1)
                        self.clues[count] = self.clues[other]
                        self.clues[other] = cell
                        count += 1
            if self.builder.designer.active:
                self.sort_by_worth(first, count)
        self.count = count

    def sort_by_worth(self, low: int, high: int) -> None:
        """The first to be tried are the likeliest to go, so those that setters like come last."""
        builder = self.builder
        for index in range(low, high):
            clue = self.clues[index]
            self.worth[clue] = builder.designer.worth_of(clue, builder.number(clue))
            while index > low and self.worth[self.clues[index - 1]] > self.worth[clue]:
                self.clues[index] = self.clues[index - 1]
                index -= 1
            self.clues[index] = clue

    def thin_range(self, low: int, high: int) -> None:
        """Decide on clues low to high. The state has every other clue that is still shown.

        Halving the range lets each half share the deductions that need none of its clues.
        """
        if self.margin:
            self.focus(low, high)
        if high - low == 1:
            self.builder.shown[self.clues[low]] = self.is_needed(self.clues[low])
            return
        # Only long ranges repay the search for anything but the quickest patterns.
        few = high - low < 32 or self.margin == 0
        self.close_before(codes.FAR_CORNER if few else codes.CELL_CASES, 0)
        middle = (low + high) >> 1
        self.thin_given(low, middle, middle, high)
        self.thin_given(middle, high, low, middle)

    def close_before(self, kind: int, clue: int) -> bool:
        """Apply the allowed techniques that are easier than this kind."""
        allowed = self.ladder.found.allowed
        self.ladder.found.allowed &= (1 << kind) - 1
        closed = self.ladder.close(clue)
        self.ladder.found.allowed = allowed
        return closed

    def is_needed(self, clue: int) -> bool:
        # Most clues are needed for uniqueness, which is quicker to see than every technique fail.
        self.state.propagate()
        if self.ladder.found.allowed >> codes.KNIGHTS_MOVE and self.rivals.differs_beside(clue):
            return True
        if self.close_before(codes.FAR_CORNER, clue):
            return False
        costly = self.ladder.found.allowed >> codes.CELL_CASES != 0 and self.margin == 0
        return (costly and not self.builder.is_unique()) or not self.ladder.close(clue)

    def thin_given(self, low: int, high: int, given_low: int, given_high: int) -> None:
        taken = self.state.taken
        self.add_clues(given_low, given_high)
        self.thin_range(low, high)
        self.state.roll_back(taken)
        for index in range(given_low, given_high):
            self.state.remove_clue(self.clues[index])

    def focus(self, low: int, high: int) -> None:
        top = left = 1 << 20
        bottom = right = 0
        for index in range(low, high):
            row = self.state.row_of(self.clues[index])
            column = self.state.column_of(self.clues[index])
            top, bottom = min(top, row), max(bottom, row + 1)
            left, right = min(left, column), max(right, column + 1)
        margin = self.margin
        self.ladder.focus(top - margin, left - margin, bottom + margin, right + margin)

    def enrich(self, easier: int, share: int, out_of: int, paired: bool) -> None:
        """Show a share of the hidden clues again, except those that let `easier` finish.

        If `paired`, also show each whose twin is shown.
        """
        state, walls = self.state, self.builder.walls
        self.builder.load()
        self.builder.solves(easier)
        for clue in range(state.size):
            if not walls.is_wall(clue) or self.builder.shown[clue]:
                continue
            lucky = self.builder.rng.below(out_of) >= out_of - share
            if lucky or (paired and self.builder.shows(walls.twin[clue])):
                self.builder.shown[clue] = 1
                if easier == 0 or not self.builder.shows(clue):
                    continue
                taken = state.taken
                state.add_clue(clue, self.builder.number(clue))
                self.builder.shown[clue] = not self.ladder.close(0)
                if not self.builder.shown[clue]:
                    state.roll_back(taken)
                    state.remove_clue(clue)
