"""Lays out walls to a design: strokes first, then single walls, each where it looks best.

How well a wall looks is a sum of weights, in tenths of a nat: ten more make a wall e times as
likely. One weight is for its cell, and one for each wall at a telling offset from it.
"""

from __future__ import annotations

from akari.engine.making.walls import Walls


class Designer:
    def __init__(self, walls: Walls) -> None:
        self.walls = walls
        self.state, self.rng = self.walls.state, self.walls.rng
        self.ground = self.state.zeros(self.state.capacity)  # Each cell's own weight.
        self.pull = self.state.zeros(self.state.capacity)  # While laying, each cell's looks.
        self.pairs = self.state.zeros(9 * 9)  # Of a wall up to four rows and columns away.
        self.worths = self.state.zeros(25)  # Of a clue, by its white sides and its number.
        self.shape = self.state.zeros(2 * 32)  # The stroke in hand: rows down and columns right.
        self.cells = self.state.zeros(32)  # Where it falls.
        self.trial = self.state.zeros(4 * 32)  # Those cells and their twins.
        self.length = self.parity = self.last = 0
        self.pivoted = False  # Whether the centre is the only cell that has no twin.
        self.active = False

    def begin(self, ground: bytes, offsets: list[int], worths: list[int]) -> None:
        """A byte of `ground` is a cell's weight plus 128. An offset holds in both directions."""
        self.active, self.parity = True, self.rng.below(2)
        singles = 0
        for index in range(len(ground)):
            cell = self.walls.cell_at(index)
            self.ground[cell] = ground[index] - 128
            singles += self.walls.twin[cell] == cell
        self.pivoted = singles == 1
        for index in range(9 * 9):
            self.pairs[index] = 0
        for index in range(0, len(offsets), 3):
            down, right, weight = offsets[index], offsets[index + 1], offsets[index + 2]
            self.pairs[40 + 9 * down + right] += weight
            self.pairs[40 - 9 * down - right] += weight
        for index in range(25):
            self.worths[index] = worths[index]

    def luck(self) -> int:
        """Exponential noise. The best of several, each with its luck, is drawn by its weight."""
        coins = self.rng.below(1024) | 1024
        luck = self.rng.below(7)
        while coins & 1 == 0:
            luck += 7
            coins >>= 1
        return luck

    def worth_of(self, clue: int, number: int) -> int:
        walls = self.walls
        worth = self.worths[5 * walls.white_sides(clue) + number] + self.luck() - self.luck()
        if walls.beside_wall(clue):
            # Setters seldom number two walls side by side, so every other one is put first.
            worth += 12 if (walls.row_of(clue) + walls.column_of(clue) + self.parity) & 1 else -12
        return worth

    def pair(self, down: int, right: int) -> int:
        return self.pairs[40 + 9 * down + right] if abs(down) <= 4 and abs(right) <= 4 else 0

    def looks(self, cell: int) -> int:
        walls = self.walls
        row, column = walls.row_of(cell), walls.column_of(cell)
        total = self.ground[cell]
        for down in range(-min(row, 4), min(walls.height - row, 5)):
            for right in range(-min(column, 4), min(walls.width - column, 5)):
                other = cell + down * walls.stride + right
                total += self.pairs[40 + 9 * down + right] * walls.is_wall(other)
        return total

    def radiate(self, wall: int) -> None:
        """Add a wall to the `pull` around it. Far more cells are tried than are walled up."""
        walls = self.walls
        row, column = walls.row_of(wall), walls.column_of(wall)
        for down in range(-min(row, 4), min(walls.height - row, 5)):
            for right in range(-min(column, 4), min(walls.width - column, 5)):
                self.pull[wall + down * walls.stride + right] += self.pairs[40 + 9 * down + right]

    def lay(self, wanted: int, strokes: list[list[int]], share: int, run: bytes) -> bool:
        """Add exactly this many walls: about `share` percent in strokes, which then stay put.

        The first stroke that is long enough bears the numbers of `run`.
        """
        self.walls.tidiness = 0
        for cell in range(self.walls.size):
            self.pull[cell] = self.ground[cell]
        for cell in range(self.walls.size):
            if self.walls.is_wall(cell):
                self.radiate(cell)
        loose = wanted * (100 - share) // 100
        misses = 0
        while strokes and wanted > max(loose, self.pivoted) and misses < 8:
            stroke = strokes[self.rng.below(len(strokes))]
            self.length = min(len(stroke) // 2, 32)
            for index in range(2 * self.length):
                self.shape[index] = stroke[index]
            laid = self.draw(wanted, 1, self.alone() - 20 - 8 * misses)
            wanted -= laid
            misses = 0 if laid else misses + 1
            if laid and 0 < len(run) <= self.length:
                self.number(run)
                run = b""
        self.length, self.last = 1, 40
        self.shape[0] = self.shape[1] = misses = 0
        while wanted > self.pivoted and misses < 8:
            laid = self.draw(wanted, 0, self.last - 25)
            wanted -= laid
            misses = 0 if laid else misses + 1
        return self.walls.scatter(wanted, 0)

    def alone(self) -> int:
        """What the stroke's own walls add to its looks."""
        total = 0
        for one in range(0, 2 * self.length, 2):
            for other in range(0, 2 * self.length, 2):
                down = self.shape[other] - self.shape[one]
                total += self.pair(down, self.shape[other + 1] - self.shape[one + 1])
        return total

    def number(self, run: bytes) -> None:
        for index in range(len(run)):
            self.walls.given[self.cells[index]] = run[index]
            self.walls.givens += 1

    def draw(self, most: int, pin: int, enough: int) -> int:
        """Lay the stroke in hand at the best of some cells. Returns how many walls that made."""
        walls = self.walls
        best, choice = -(1 << 30), 0
        # It looks further while nothing is good enough, unless the stroke is too many walls.
        for tries in range(48):
            if tries >= 14 and (best >= enough or (pin and -(1 << 30) < best < -(1 << 20))):
                break
            start = walls.cell_at(self.rng.below(walls.width * walls.height))
            if self.fits(start):
                score = self.try_on(most) + self.luck()
                if score > best:
                    best, choice = score, start
        # No stroke is laid that spoils another.
        if best < (enough if pin else -(1 << 20)):
            return 0
        self.last = min(best, 40)
        self.fits(choice)
        for index in range(self.length):
            if walls.is_white(self.cells[index]) and not walls.build(self.cells[index]):
                self.rub_out()
                return 0
        laid = self.list_trial()
        for index in range(laid):
            walls.pinned[self.trial[index]] = pin
            self.radiate(self.trial[index])
        return laid

    def fits(self, start: int) -> bool:
        """Put the stroke's cells in `cells`, if all are white and ours to change."""
        walls = self.walls
        row, column = walls.row_of(start), walls.column_of(start)
        for index in range(self.length):
            down, right = self.shape[2 * index], self.shape[2 * index + 1]
            cell = self.cells[index] = start + down * walls.stride + right
            if not walls.has(row + down, column + right):
                return False
            if not walls.is_white(cell) or walls.pinned[cell]:
                return False
        return True

    def list_trial(self) -> int:
        """Put the stroke's cells and their twins in `trial`, each once. Returns how many."""
        count = 0
        for index in range(self.length):
            cell, listed = self.cells[index], False
            for other in range(count):
                listed |= self.trial[other] == cell
            for _ in range(0 if listed else self.walls.orbit_size(cell)):
                self.trial[count] = cell
                count += 1
                cell = self.walls.twin[cell]
        return count

    def try_on(self, most: int) -> int:
        """How the stroke would look, with its twins; dreadful if they are too many walls."""
        walls = self.walls
        laid, total = self.list_trial(), 0
        # With the centre taken, no odd number of walls could be added.
        if laid > most or (self.pivoted and laid & ~most & 1):
            return -(1 << 24)
        for index in range(self.length):
            cell = self.cells[index]
            row, column = walls.row_of(cell), walls.column_of(cell)
            total += self.pull[cell]
            for other in range(laid):
                wall = self.trial[other]
                total += self.pair(walls.row_of(wall) - row, walls.column_of(wall) - column)
        return total

    def rub_out(self) -> None:
        for index in range(self.length):
            self.walls.clear(self.cells[index])

    def move_to(self, cell: int, slack: int) -> bool:
        """Move a single wall here, unless it looks worse by more than luck and half `slack`."""
        walls = self.walls
        old = walls.spare_for(cell)
        if old == 0 or walls.pinned[cell]:
            return False
        before = self.looks(old)
        walls.clear(old)
        walls.fill(cell)
        after = self.looks(cell)
        walls.clear(cell)
        walls.fill(old)
        return after + self.luck() + slack // 2 >= before and walls.replace(old, cell)
