"""The quick part of exact solving: suppositions, independent regions and a bounded search."""

from __future__ import annotations

from array import array

from akari.engine.core import codes
from akari.engine.core.reader import Reader
from akari.engine.core.regions import Regions
from akari.engine.core.state import State
from akari.engine.deduce.cases import Cases


class Search:
    def __init__(self, state: State) -> None:
        self.state = state
        self.cases, self.parts, self.reader = Cases(state), Regions(state), Reader(state)
        self.constraints = self.state.zeros(state.capacity)  # A region's clues and dark cells.
        self.count = 0
        self.seen = self.state.zeros(2 * state.capacity)  # Stamps on probed cells.
        self.stamp = 0
        self.choices = self.state.zeros(
            3 * state.capacity
        )  # Per choice: the trail, the move, the cursor.
        self.bulbs = self.state.zeros(2 * state.capacity)  # Of each lighting found, in turn.
        self.ends = self.state.zeros(3)
        self.ways = 0

    def start(self, cells: str, width: int, marks: bool) -> str | None:
        """Load and settle a board. If that solves it, returns its cells with just the bulbs."""
        state, symbols = self.state, cells.encode()
        state.load(symbols, width)
        if marks:
            state.load_marks(symbols)
        self.settle(codes.PATIENCE)
        return self.reader.lighting(symbols) if state.solved() else None

    def settle(self, patience: int) -> None:
        """Decide the cells that cases 1 to 8 readily decide.

        Supposing on every cell of an open board is slow and useless, so this stops when `patience`
        work for each cell has brought nothing.
        """
        state = self.state
        state.propagate()
        if state.taken == state.whites:
            return
        self.count = 0
        for cell in range(state.stride, state.size - state.stride):
            self.constraints[self.count] = cell
            self.count += 2 <= state.room[cell] <= 4
        self.apply_cases()
        allowance = patience * state.size
        while self.probe_beside_clues(allowance) or self.probe_everywhere(allowance):
            pass

    def settle_among(self, clues: list[int], patience: int) -> None:
        """As `settle`, but it looks only beside these clues."""
        state = self.state
        state.propagate()
        self.count = 0
        for clue in clues:
            self.constraints[self.count] = clue
            self.count += state.room[clue] >= 2
        self.apply_cases()
        self.probe_beside_clues(patience * len(clues) * 8)

    def apply_cases(self) -> None:
        """Cases 5 to 7, at the clues in `constraints`."""
        state = self.state
        for index in range(self.count):
            clue = self.constraints[index]
            taken = state.taken
            while state.broken == 0 and state.room[clue] >= 2 and self.cases.make_at(clue):
                self.cases.propagate(taken)
                taken = state.taken

    def probe_beside_clues(self, allowance: int) -> bool:
        """Try the neighbours of unfinished clues, where most suppositions fail."""
        state = self.state
        before = state.taken
        limit = state.work + allowance
        self.stamp = state.next_stamp(self.seen, self.stamp)
        kept = 0
        for index in range(self.count):
            clue = self.constraints[index]
            for side in range(4):
                if state.room[clue] == 0 or state.broken or state.work > limit:
                    break
                if self.probe(clue + state.sides[side]):
                    limit = state.work + allowance
            self.constraints[kept] = clue
            kept += state.room[clue] > 0
            state.pause()
        self.count = kept
        return before < state.taken < state.whites and state.broken == 0

    def probe_everywhere(self, allowance: int) -> bool:
        state = self.state
        before = state.taken
        limit = state.work + allowance
        self.stamp = state.next_stamp(self.seen, self.stamp)
        for cell in range(state.stride, state.size - state.stride):
            if state.taken == state.whites or state.broken or state.work > limit:
                break
            if state.mark[cell] == codes.FREE:
                if self.probe(cell):
                    limit = state.work + allowance
                state.pause()
        return before < state.taken < state.whites and state.broken == 0

    def probe(self, cell: int) -> bool:
        """Dot a free cell if a bulb there breaks something.

        The bulbs that follow from one that stands would stand too, so this pass skips them.
        """
        state = self.state
        if state.mark[cell] != codes.FREE or self.seen[cell] == self.stamp:
            return False
        taken = state.taken
        state.put_bulb(cell)
        state.propagate()
        failed = state.broken != 0
        for index in range(taken, taken if failed else state.taken):
            if state.mark[state.trail[index]] == codes.BULB:
                self.seen[state.trail[index]] = self.stamp
        state.roll_back(taken)
        if failed:
            state.take(cell, codes.DOT)
            self.cases.propagate(taken)
        return failed

    def regions(self) -> list[list[int]]:
        """The undecided constraints, in groups that cannot affect one another."""
        return self.parts.all()

    def is_unique(self, allowance: int) -> bool:
        """Whether each region is shown to have one lighting, with this much work for each.

        If not, `ways` is 2 when the last one searched has two: see `lightings`.
        """
        parts = self.parts
        parts.split()
        for nth in range(parts.count):
            self.line_up(parts.constraints, parts.start[nth], parts.start[nth + 1])
            if not self.search(2, allowance) or self.ways != 1:
                return False
        return True

    def light(self, region: list[int], wanted: int, allowance: int) -> bool:
        """Find up to `wanted` ways, at most two, to light a region. False if work ran out."""
        count = 0
        for constraint in region:
            self.choices[count] = constraint
            count += 1
        self.line_up(self.choices, 0, count)
        return self.search(wanted, allowance)

    @property
    def lightings(self) -> list[list[int]]:
        """The bulbs of each way that the last search found."""
        lightings = []
        for way in range(self.ways):
            lightings.append([self.bulbs[i] for i in range(self.ends[way], self.ends[way + 1])])
        return lightings

    def line_up(self, constraints: array[int], first: int, end: int) -> None:
        """Clues and dotted cells come first: once they are served, any bulbs will do."""
        count = 0
        for fussy in range(2):
            for index in range(first, end):
                self.constraints[count] = constraints[index]
                count += (self.state.mark[constraints[index]] == codes.FREE) == fussy
        self.count = count

    def note_lighting(self, start: int) -> None:
        state = self.state
        end = self.ends[self.ways]
        for index in range(start, state.taken):
            self.bulbs[end] = state.trail[index]
            end += state.mark[state.trail[index]] == codes.BULB
        self.ways += 1
        self.ends[self.ways] = end

    def search(self, wanted: int, allowance: int) -> bool:
        state = self.state
        self.ways = 0
        start = state.taken
        limit = state.work + allowance
        depth = cursor = 0
        while state.work <= limit:
            if state.broken == 0:
                while cursor < self.count and not self.is_open(self.constraints[cursor]):
                    cursor += 1
                    state.work += cursor & 7 == 0
                if cursor < self.count:
                    cell = self.choose(self.constraints[cursor])
                    self.choices[depth], self.choices[depth + 1] = state.taken, cell
                    self.choices[depth + 2] = cursor
                    depth += 3
                    state.put_bulb(cell)
                    state.propagate()
                    state.pause()
                    continue
                self.note_lighting(start)
            if depth == 0 or self.ways == wanted:
                state.roll_back(start)
                return True
            depth -= 3
            state.roll_back(self.choices[depth])
            state.take(self.choices[depth + 1], codes.DOT)
            state.propagate()
            cursor = self.choices[depth + 2]
            state.pause()
        state.roll_back(start)
        return False

    def is_open(self, constraint: int) -> bool:
        if self.state.mark[constraint] == codes.WALL:
            return self.state.room[constraint] > 0
        return self.state.is_dark(constraint)

    def choose(self, constraint: int) -> int:
        if self.state.mark[constraint] == codes.FREE:
            return constraint
        return self.state.first_candidate(constraint)
