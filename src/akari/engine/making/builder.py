"""A puzzle in the making: lights its walls, and repairs it where the solver sticks."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.state import State, zeros
from akari.engine.deduce.ladder import Ladder
from akari.engine.making.chance import Chance
from akari.engine.making.walls import Walls
from akari.engine.search.regions import Search


class Builder:
    def __init__(self, state: State) -> None:
        self.state = state
        self.ladder = Ladder(state)
        self.search = Search(state)
        self.chance = Chance()
        self.walls = Walls(state.capacity, self.chance)
        self.bulb = zeros(state.capacity)
        self.shown = zeros(state.capacity)  # Whether a wall shows its number.
        self.saved = zeros(state.capacity)  # The best draft so far.
        self.pool = zeros(state.capacity)
        self.spots = zeros(state.capacity)  # The cells to disturb.
        self.spot_count = self.digits = 0
        self.may_move = False
        self.rival: list[int] = []

    def number(self, wall: int) -> int:
        stride = self.walls.stride
        return (
            self.bulb[wall - stride]
            + self.bulb[wall - 1]
            + self.bulb[wall + 1]
            + self.bulb[wall + stride]
        )

    def start(self, digits: int, may_move: bool) -> None:
        """Begin on the walls as they are. `digits` has a bit for each number that may be shown."""
        self.digits, self.may_move = digits, may_move
        for cell in range(self.walls.size):
            self.bulb[cell], self.shown[cell] = 0, 1

    def lay(self, allowed: int, patience: int) -> bool:
        """Find bulbs whose numbers, all shown, let the `allowed` techniques finish the puzzle.

        Each round disturbs a few of the places where they stick, and is undone if it makes things
        worse.
        """
        fewest = best = 1 << 30
        idle = 0
        while idle < patience:
            self.relight()
            self.load()
            if self.solves(allowed):
                return True
            stuck = self.state.whites - self.state.taken
            idle = 0 if stuck < fewest else idle + 1
            fewest = min(fewest, stuck)
            if stuck <= best + 2 + best // 16:
                best = stuck
                self.note_open_cells()
                self.save()
            self.restore()
            for _ in range(1 + self.chance.below(1 + best // 12)):
                self.disturb(self.spots[self.chance.below(self.spot_count)])
            self.state.pause()
        return False

    def note_open_cells(self) -> None:
        self.spot_count = 0
        for cell in range(self.walls.size):
            self.spots[self.spot_count] = cell
            self.spot_count += self.state.mark[cell] == codes.FREE

    def save(self) -> None:
        for cell in range(self.walls.size):
            self.saved[cell] = self.walls.kind[cell] << 2 | self.bulb[cell] << 1 | self.shown[cell]

    def restore(self) -> None:
        for cell in range(self.walls.size):
            saved = self.saved[cell]
            self.walls.kind[cell], self.bulb[cell] = saved >> 2, saved >> 1 & 1
            self.shown[cell] = saved & 1

    def disturb(self, cell: int) -> None:
        """Bring a wall beside the cell, or light it another way."""
        near = cell + self.walls.sides[self.chance.below(4)]
        moves = self.may_move and self.chance.below(3) == 0 and self.walls.is_white(near)
        if not (moves and self.walls.move_to(near)):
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

    def shows(self, cell: int) -> bool:
        if not (self.shown[cell] and self.walls.is_wall(cell)):
            return False
        return self.digits >> self.number(cell) & 1 != 0

    def load(self) -> None:
        """Load the puzzle as it stands."""
        self.state.load(self.walls.cells(), self.walls.width)
        for cell in range(self.walls.size):
            if self.shows(cell):
                self.state.add_clue(cell, self.number(cell))

    def solves(self, allowed: int) -> bool:
        """Whether these techniques finish the puzzle from where it stands."""
        self.ladder.begin(allowed, False, b"")
        for cell in range(self.state.size):
            self.ladder.suppositions.witness[cell] = cell if self.bulb[cell] else -cell
        return self.ladder.close(0)

    def is_unique(self) -> bool:
        """Whether a short search proves the position to have one solution. It is left as it was.

        If the search finds another, `rival` has the cells where that differs.
        """
        state, search = self.state, self.search
        state.propagate()
        start = state.taken
        self.rival = []
        unique = self.search_regions(600)
        if not unique and not self.rival:
            search.settle(8)
            unique = self.search_regions(20_000)
            state.roll_back(start)
        return unique

    def search_regions(self, allowance: int) -> bool:
        search = self.search
        for region in search.regions():
            if not search.light(region, 2, allowance):
                return False
            if len(search.lightings) > 1:
                one, other = search.lightings
                self.rival = sorted(set(one).symmetric_difference(other))
                return False
        return True

    def solution(self) -> str:
        walls = self.walls
        text = bytearray(walls.width * walls.height)
        for index in range(len(text)):
            cell = walls.cell_at(index)
            if self.shows(cell):
                text[index] = 48 + self.number(cell)
            else:
                text[index] = 42 if self.bulb[cell] else walls.kind[cell]
        return text.decode()
