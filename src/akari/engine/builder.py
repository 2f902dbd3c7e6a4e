"""Makes a puzzle from walls: lights them, repairs where the solver sticks, and thins the clues."""

from __future__ import annotations

from akari.engine import codes
from akari.engine.chance import Chance
from akari.engine.ladder import Ladder
from akari.engine.state import State, zeros
from akari.engine.walls import Walls


class Builder:
    def __init__(self, state: State) -> None:
        self.state = state
        self.ladder = Ladder(state)
        self.chance = Chance()
        self.walls = Walls(state.capacity, self.chance)
        self.bulb = zeros(state.capacity)
        self.shown = zeros(state.capacity)  # Whether a wall shows its number.
        self.saved = zeros(
            state.capacity
        )  # The best layout so far: its kinds, bulbs and stuck cells.
        self.pool = zeros(state.capacity)
        self.clues = zeros(state.capacity)
        self.count = self.digits = self.margin = 0

    def number(self, wall: int) -> int:
        stride = self.walls.stride
        return (
            self.bulb[wall - stride]
            + self.bulb[wall - 1]
            + self.bulb[wall + 1]
            + self.bulb[wall + stride]
        )

    def lay(self, digits: int, allowed: int, may_move: bool, patience: int) -> bool:
        """Find bulbs whose numbers, all shown, let the `allowed` techniques finish the puzzle.

        Each round disturbs a few of the places where they stick, and is undone if it makes things
        worse. `digits` has a bit for each number that may be shown.
        """
        self.digits = digits
        for cell in range(self.walls.size):
            self.bulb[cell] = 0
        fewest = best = 1 << 30
        idle = 0
        while idle < patience:
            self.relight()
            self.load(True)
            stuck = 0 if self.solves(allowed) else self.state.whites - self.state.taken
            if stuck == 0:
                return True
            idle = 0 if stuck < fewest else idle + 1
            fewest = min(fewest, stuck)
            if stuck <= best + 2 + best // 16:
                best = stuck
                self.save()
            self.restore_and_disturb(best, may_move)
            self.state.pause()
        return False

    def save(self) -> None:
        for cell in range(self.walls.size):
            stuck = self.state.mark[cell] == codes.FREE
            self.saved[cell] = self.walls.kind[cell] << 2 | self.bulb[cell] << 1 | stuck

    def restore_and_disturb(self, stuck: int, may_move: bool) -> None:
        count = 0
        for cell in range(self.walls.size):
            self.walls.kind[cell], self.bulb[cell] = (
                self.saved[cell] >> 2,
                self.saved[cell] >> 1 & 1,
            )
            self.pool[count] = cell
            count += self.saved[cell] & 1
        for _ in range(1 + self.chance.below(1 + stuck // 12)):
            cell = self.pool[self.chance.below(count)]
            near = cell + self.walls.sides[self.chance.below(4)]
            if not (
                may_move
                and self.chance.below(3) == 0
                and self.walls.is_white(near)
                and self.walls.move_to(near)
            ):
                self.shift_bulb(cell)

    def shift_bulb(self, cell: int) -> None:
        """Light the cell from beside a wall, where a number can tell of it."""
        walls = self.walls
        if not walls.is_white(cell):
            return
        if not walls.beside_wall(cell) or self.bulb[cell] or self.chance.below(2):
            step = walls.sides[self.chance.below(4)]
            while walls.is_white(cell + step):
                cell += step
                if walls.beside_wall(cell) and self.chance.below(2):
                    break
        for side in range(4):
            other = cell + walls.sides[side]
            while walls.is_white(other):
                self.bulb[other] = 0
                other += walls.sides[side]
        self.bulb[cell] = 1

    def relight(self) -> None:
        """Keep the bulbs that still fit, and light what is dark, from beside walls if possible."""
        state = self.state
        state.load(self.walls.cells(), self.walls.width)
        for cell in range(state.size):
            if self.bulb[cell]:
                self.bulb[cell] = 0
                self.try_bulb(cell)
        for fussy in range(1, -1, -1):
            count = 0
            for cell in range(state.stride, state.size - state.stride):
                self.pool[count] = cell
                count += state.mark[cell] == codes.FREE and self.walls.beside_wall(cell) >= fussy
            for left in range(count, 0, -1):
                index = self.chance.below(left)
                self.try_bulb(self.pool[index])
                self.pool[index] = self.pool[left - 1]
        state.work += state.size

    def try_bulb(self, cell: int) -> None:
        if self.state.mark[cell] == codes.FREE:
            self.state.place_bulb(cell)
            self.bulb[cell] = 1

    def load(self, afresh: bool) -> None:
        """Load the puzzle as it stands; or, afresh, with every number that may be shown."""
        if afresh:
            self.count = 0
            for cell in range(self.walls.size):
                self.shown[cell] = 0
                if self.walls.is_wall(cell) and self.digits >> self.number(cell) & 1:
                    self.shown[cell], self.clues[self.count] = 1, cell
                    self.count += 1
        self.state.load(self.walls.cells(), self.walls.width)
        self.add_clues(0, self.count)

    def solves(self, allowed: int) -> bool:
        """Whether these techniques finish the puzzle from where it stands."""
        self.ladder.begin(allowed, False, b"")
        for cell in range(self.state.size):
            self.ladder.suppositions.witness[cell] = cell if self.bulb[cell] else -cell
        return self.ladder.close(0)

    def add_clues(self, low: int, high: int) -> None:
        for index in range(low, high):
            if self.shown[self.clues[index]]:
                self.state.add_clue(self.clues[index], self.number(self.clues[index]))

    def thin(self, allowed: int, margin: int) -> None:
        """Hide each clue that the `allowed` techniques can do without.

        With a `margin`, patterns are sought only that near to the clues in question.
        """
        self.margin = margin
        self.shuffle_clues()
        self.state.load(self.walls.cells(), self.walls.width)
        self.solves(0)
        self.ladder.found.allowed = allowed
        if self.count:
            self.thin_range(0, self.count)

    def shuffle_clues(self) -> None:
        """At random within blocks of the board, so that a range of clues lies close together."""
        count = 0
        walls = self.walls
        side = 8 if walls.width * walls.height > 200 else 200
        blocks = 1
        while blocks * side < max(walls.width, walls.height):
            blocks *= 2
        flip = self.chance.below(blocks * blocks)
        for block in range(blocks * blocks):
            top = left = 0
            for bit in range(8):
                top |= ((block ^ flip) >> 2 * bit & 1) << bit
                left |= ((block ^ flip) >> 2 * bit + 1 & 1) << bit
            first = count
            for row in range(top * side, min(top * side + side, walls.height)):
                for column in range(left * side, min(left * side + side, walls.width)):
                    cell = (row + 1) * walls.stride + column + 1
                    if self.shown[cell]:
                        other = first + self.chance.below(count - first + 1)
                        self.clues[count] = self.clues[other]
                        self.clues[other] = cell
                        count += 1

    def thin_range(self, low: int, high: int) -> None:
        """Decide on clues low to high. The state has every other clue that is still shown.

        Halving the range lets each half share the deductions that need none of its clues.
        """
        state = self.state
        if self.margin:
            self.focus(low, high)
        if high - low == 1:
            self.shown[self.clues[low]] = not self.ladder.close(self.clues[low])
            return
        allowed = self.ladder.found.allowed
        if state.size < 300 or high - low < 4:
            self.ladder.found.allowed &= (1 << codes.FAR_CORNER) - 1
        elif high - low < 16 or high - low > 256:
            self.ladder.found.allowed &= (1 << codes.SHORT_BULB) - 1
        else:
            self.ladder.found.allowed &= (1 << codes.LONG_BULB) - 1
        self.ladder.close(0)
        self.ladder.found.allowed = allowed
        middle = (low + high) >> 1
        self.thin_given(low, middle, middle, high)
        self.thin_given(middle, high, low, middle)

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
            row = (self.clues[index] - 1) // self.state.stride - 1
            column = (self.clues[index] - 1) % self.state.stride
            top, bottom = min(top, row), max(bottom, row + 1)
            left, right = min(left, column), max(right, column + 1)
        margin = self.margin
        self.ladder.survey.focus(top - margin, left - margin, bottom + margin, right + margin)

    def enrich(self, easier: int) -> None:
        """Show two in three of the hidden clues again, except those that let `easier` finish."""
        state = self.state
        self.load(False)
        self.solves(easier)
        for index in range(self.count):
            clue = self.clues[index]
            if not self.shown[clue] and self.chance.below(3):
                taken = state.taken
                state.add_clue(clue, self.number(clue))
                self.shown[clue] = easier == 0 or not self.ladder.close(0)
                if not self.shown[clue]:
                    state.roll_back(taken)
                    state.remove_clue(clue)

    def solution(self) -> str:
        walls = self.walls
        text = bytearray(walls.width * walls.height)
        for index in range(len(text)):
            cell = walls.cell_at(index)
            if self.shown[cell]:
                text[index] = 48 + self.number(cell)
            else:
                text[index] = 42 if self.bulb[cell] else walls.kind[cell]
        return text.decode()
