"""A position that changes in place and can be rolled back, with cases 1 to 4."""

from __future__ import annotations

from array import array
from collections.abc import Callable

from akari.engine.core import codes, memory


def size_for(width: int, height: int) -> int:
    """The cells that a board takes with its border. Rows share their side border."""
    return (width + 1) * (height + 2) + 1


class State:
    """One board at a time, in arrays that are allocated once.

    Segment 2n runs across from cell n, and segment 2n + 1 runs down from it. `trail` lists the
    cells that have stopped being free. `agenda` lists the constraints where one of cases 1 to 4 has
    come to apply. `broken` is a constraint that can no longer be satisfied, or 0. `work` counts
    effort, the same on every machine; costly techniques stop once it passes `limit`.
    """

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.blocks: list[bytes] = []
        self.mark = self.zeros(capacity)
        self.across = self.zeros(capacity)
        self.down = self.zeros(capacity)
        self.missing = self.zeros(capacity)  # A clue's m.
        self.room = self.zeros(capacity)  # A clue's f.
        self.free = self.zeros(2 * capacity)  # How many free cells a segment has.
        self.lamp = self.zeros(2 * capacity)  # A segment's bulb, or 0.
        self.trail = self.zeros(capacity)
        self.agenda = self.zeros(2 * capacity)
        self.scope = self.zeros(capacity)  # If `scoped` is not 0, the only constraints to look at.
        self.sides = self.zeros(5)  # Clockwise from the top, and the first again.
        self.width = self.height = self.stride = self.size = self.whites = self.scoped = 0
        self.taken = self.head = self.tail = self.pending = self.broken = 0
        self.work = self.limit = self.next_pause = 0
        self.on_pause: Callable[[], object] | None = None

    def zeros(self, count: int) -> array[int]:
        """An array that lasts as long as the state. Compiled, it has no length and no slices."""
        return memory.zeros(self.blocks, count)

    def next_stamp(self, seen: array[int], stamp: int) -> int:
        """A stamp that is not in `seen`, an array of twice the capacity."""
        if stamp < 1 << 30:
            return stamp + 1
        for index in range(2 * self.capacity):
            seen[index] = 0
        return 1

    def load(self, cells: bytes, width: int) -> None:
        """Start on a puzzle, given in the native alphabet. Marks count as white."""
        self.width = width
        self.height = len(cells) // width
        stride = self.stride = width + 1
        self.size = stride * (self.height + 2) + 1
        if self.size > self.capacity:
            raise ValueError("the board does not fit this state")
        self.sides[0] = self.sides[4] = -stride
        self.sides[1], self.sides[2], self.sides[3] = 1, stride, -1
        self.whites = self.taken = self.head = self.tail = self.broken = 0
        for cell in range(self.size):
            self.mark[cell] = codes.WALL
        for cell in range(self.size):
            self.remove_clue(cell)
        # The trail is empty, so for now it lists the clues and their numbers.
        clues = 0
        symbols = cells
        for row in range(self.height):
            for column in range(width):
                symbol = symbols[row * width + column]
                cell = (row + 1) * stride + column + 1
                if 42 <= symbol <= 46:  # * + .
                    self.add_white(cell)
                else:
                    self.trail[clues] = 8 * cell + (symbol & 7)
                    clues += 48 <= symbol <= 52  # 0 to 4
        for index in range(clues):
            self.add_clue(self.trail[index] >> 3, self.trail[index] & 7)
        for cell in range(stride, self.size - stride):
            if self.is_walled_in(cell):
                self.schedule(cell)
        self.work += self.size >> 2

    def load_marks(self, cells: bytes) -> None:
        """Play the dots, and then the bulbs, of the puzzle that has been loaded."""
        symbols = cells
        for symbol in range(43, 41, -1):  # + *
            for index in range(len(cells)):
                if symbols[index] == symbol:
                    cell = index + index // self.width + self.stride + 1
                    self.play(cell if symbol == 42 else -cell)

    def add_white(self, cell: int) -> None:
        self.free[2 * cell] = self.free[2 * cell + 1] = 0
        self.lamp[2 * cell] = self.lamp[2 * cell + 1] = 0
        across, down = self.across[cell - 1], self.down[cell - self.stride]
        across = 2 * cell if self.mark[cell - 1] else across
        down = 2 * cell + 1 if self.mark[cell - self.stride] else down
        self.mark[cell] = codes.FREE
        self.across[cell], self.down[cell] = across, down
        self.free[across] += 1
        self.free[down] += 1
        self.whites += 1

    def add_clue(self, wall: int, number: int) -> None:
        room = 0
        for side in range(4):
            mark = self.mark[wall + self.sides[side]]
            room += mark == codes.FREE
            number -= mark == codes.BULB
        self.missing[wall], self.room[wall] = number, room
        if number < 0 or number > room:
            self.broken = wall
        elif room > 0 and (number == 0 or number == room):
            self.schedule(wall)

    def remove_clue(self, cell: int) -> None:
        # Every cell is counted like a clue, with counts that four changes cannot bring into play.
        # That spares the hot loops a test.
        self.missing[cell], self.room[cell] = 10, 20

    def row_of(self, cell: int) -> int:
        return (cell - 1) // self.stride - 1

    def column_of(self, cell: int) -> int:
        return (cell - 1) % self.stride

    def is_free(self, cell: int) -> bool:
        return self.mark[cell] == codes.FREE

    def is_walled_in(self, cell: int) -> bool:
        walls = self.mark[cell - 1] & self.mark[cell + 1]
        walls &= self.mark[cell - self.stride] & self.mark[cell + self.stride]
        return walls & ~self.mark[cell] & codes.WALL != 0

    def demand(self, constraint: int) -> int:
        return self.missing[constraint] if self.is_clue(constraint) else 1

    def is_clue(self, cell: int) -> bool:
        return self.missing[cell] <= 4

    def is_dark(self, cell: int) -> bool:
        if self.mark[cell] > codes.DOT:
            return False
        return self.lamp[self.across[cell]] == 0 and self.lamp[self.down[cell]] == 0

    def sees(self, one: int, other: int) -> bool:
        return self.across[one] == self.across[other] or self.down[one] == self.down[other]

    def touches(self, one: int, other: int) -> bool:
        gap = one - other if one > other else other - one
        return gap == 1 or gap == self.stride

    def source_count(self, dark: int) -> int:
        twice = self.mark[dark] == codes.FREE
        return self.free[self.across[dark]] + self.free[self.down[dark]] - twice

    def step_along(self, segment: int) -> int:
        return self.stride if segment & 1 else 1

    def first_free(self, segment: int) -> int:
        cell = segment >> 1
        step = self.step_along(segment)
        while self.mark[cell] != codes.FREE:
            cell += step
        return cell

    def first_candidate(self, constraint: int) -> int:
        """A free cell that would serve a clue or light a dark cell. There must be one."""
        if self.mark[constraint] != codes.WALL:
            across = self.across[constraint]
            return self.first_free(across if self.free[across] else self.down[constraint])
        side = 0
        while self.mark[constraint + self.sides[side]] != codes.FREE:
            side += 1
        return constraint + self.sides[side]

    def solved(self) -> bool:
        return self.taken == self.whites and self.broken == 0

    def schedule(self, constraint: int) -> None:
        self.agenda[self.tail] = constraint
        self.tail += 1

    def take(self, cell: int, mark: int) -> None:
        """Dot or light a free cell, and note what that forces or breaks."""
        self.mark[cell] = mark
        self.trail[self.taken] = cell
        self.taken += 1
        self.lose_room(cell - self.stride)
        self.lose_room(cell - 1)
        self.lose_room(cell + 1)
        self.lose_room(cell + self.stride)
        across, down = self.across[cell], self.down[cell]
        self.free[across] -= 1
        self.free[down] -= 1
        # One test for "no bulb, and at most one free cell": a bulb's index is at least 2.
        if self.free[across] + self.lamp[across] <= 1:
            self.review(across)
        if self.free[down] + self.lamp[down] <= 1:
            self.review(down)

    def lose_room(self, clue: int) -> None:
        room = self.room[clue] - 1
        self.room[clue] = room
        if room <= self.missing[clue]:
            if room < self.missing[clue]:
                self.broken = clue
            elif room > 0:
                self.schedule(clue)

    def review(self, segment: int) -> None:
        """Look for dark cells that have just come down to one source, or none."""
        cell = segment >> 1
        step = self.step_along(segment)
        while self.mark[cell] != codes.WALL:
            crossing = self.across[cell] if segment & 1 else self.down[cell]
            sources = self.free[segment] + self.free[crossing] - (self.mark[cell] == codes.FREE)
            if sources + self.lamp[crossing] <= 1:
                if sources == 0:
                    self.broken = cell
                else:
                    self.schedule(cell)
            cell += step

    def put_bulb(self, cell: int) -> None:
        across, down = self.across[cell], self.down[cell]
        self.lamp[across] = self.lamp[down] = cell
        self.mark[cell] = codes.BULB
        self.trail[self.taken] = cell
        self.taken += 1
        self.free[across] -= 1
        self.free[down] -= 1
        for side in range(4):
            clue = cell + self.sides[side]
            self.room[clue] -= 1
            self.missing[clue] -= 1
            if self.missing[clue] < 0:
                self.broken = clue
            elif self.missing[clue] == 0 and self.room[clue] > 0:
                self.schedule(clue)
        self.light(across)
        self.light(down)

    def light(self, segment: int) -> None:
        cell = segment >> 1
        step = self.step_along(segment)
        while self.free[segment] > 0:
            if self.mark[cell] == codes.FREE:
                self.take(cell, codes.LIT)
            cell += step

    def play(self, move: int) -> None:
        """Put a bulb (plus) or a dot (minus) on a cell. Going against its mark breaks the state."""
        cell = move if move > 0 else -move
        if self.mark[cell] != codes.FREE:
            if (self.mark[cell] == codes.BULB) != (move > 0) and self.broken == 0:
                self.broken = cell
        elif move > 0:
            self.put_bulb(cell)
        else:
            self.take(cell, codes.DOT)

    def holds(self, move: int) -> bool:
        """Whether the cell is a bulb (plus), or can no longer be one (minus)."""
        if move > 0:
            return self.mark[move] == codes.BULB
        return self.mark[-move] == codes.DOT or self.mark[-move] == codes.LIT

    def case_at(self, constraint: int) -> int:
        """Which of cases 1 to 4 applies at a constraint, as its kind, or 0.

        Case 1, lone cell: a free cell that sees no other must light itself.
        Case 2, only source: a dotted dark cell with one source must be lit from there.
        Case 3, finished clue: with m = 0, another bulb would be too many.
        Case 4, tight clue: with m = f, it can spare no neighbour.
        """
        if self.mark[constraint] == codes.WALL:
            if self.room[constraint] == 0:
                return 0
            if self.missing[constraint] == 0:
                return codes.FINISHED_CLUE
            return codes.TIGHT_CLUE if self.missing[constraint] == self.room[constraint] else 0
        if not self.is_dark(constraint) or self.source_count(constraint) != 1:
            return 0
        return codes.LONE_CELL if self.mark[constraint] == codes.FREE else codes.ONLY_SOURCE

    def force(self, constraint: int) -> int:
        """Apply whichever of cases 1 to 4 applies at a constraint. Returns its kind, or 0."""
        kind = self.case_at(constraint)
        if kind == codes.LONE_CELL or kind == codes.ONLY_SOURCE:
            self.put_bulb(self.first_candidate(constraint))
        elif kind:
            for side in range(4):
                cell = constraint + self.sides[side]
                if self.mark[cell] == codes.FREE:
                    self.play(cell if kind == codes.TIGHT_CLUE else -cell)
        return kind

    def propagate(self) -> None:
        """Apply cases 1 to 4 until none applies or something breaks."""
        while self.head < self.tail and self.broken == 0:
            self.head += 1
            self.force(self.agenda[self.head - 1])
        self.head = self.tail = 0

    def roll_back(self, taken: int) -> None:
        """Return to when the trail was this long, and the agenda had `pending` constraints."""
        self.work += self.taken - taken + 1
        stride = self.stride
        for index in range(taken, self.taken):
            cell = self.trail[index]
            across, down = self.across[cell], self.down[cell]
            if self.mark[cell] == codes.BULB:
                self.lamp[across] = self.lamp[down] = 0
                for side in range(4):
                    self.missing[cell + self.sides[side]] += 1
            self.mark[cell] = codes.FREE
            self.free[across] += 1
            self.free[down] += 1
            self.room[cell - stride] += 1
            self.room[cell - 1] += 1
            self.room[cell + 1] += 1
            self.room[cell + stride] += 1
        self.taken, self.tail = taken, self.pending
        self.head = self.broken = 0

    def start_clock(self, on_pause: Callable[[], object]) -> None:
        self.on_pause = on_pause
        self.work, self.limit, self.next_pause = 0, 1 << 62, 1000

    def pause(self) -> None:
        """Every so often run some interpreted code, which sees Ctrl-C and the time limit."""
        self.work += 16  # For whatever led here, which may have counted nothing itself.
        if self.work >= self.next_pause:
            self.next_pause = self.work + 4096
            if self.on_pause is not None:
                self.on_pause()

    def set_agenda(self, constraints: list[int]) -> None:
        self.head = self.tail = 0
        for constraint in constraints:
            self.schedule(constraint)
