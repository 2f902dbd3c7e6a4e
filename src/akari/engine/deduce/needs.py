"""What is still open on the board, listed for the finders."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.state import State


class Needs:
    """A *need* is an unfinished clue, or a dark cell with few sources. Clues come first.

    Its *candidates* are the free cells that could serve it. A *group* holds at most one bulb: it
    is a segment, or the neighbours of a clue with m = 1 (group 2n for clue n).
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.top = self.left = self.bottom = self.right = 0
        self.clues = self.total = self.frees = 0
        self.constraint = self.state.zeros(state.capacity)
        self.demand = self.state.zeros(state.capacity)
        self.count = self.state.zeros(state.capacity)
        self.candidates = self.state.zeros(codes.FEW * state.capacity)
        self.free = self.state.zeros(state.capacity)
        self.listed = self.state.zeros(2 * state.capacity)
        self.need_of = self.state.zeros(state.capacity)
        # For each group, a linked list of the candidates in it.
        self.first_entry = self.state.zeros(2 * state.capacity)
        self.links = self.state.zeros(
            1
        )  # Per entry: the group, need * 4 + candidate, the next entry.
        # For each need, those that it is linked to: 256 * partner + 16 * theirs + ours, where
        # theirs and ours have a bit for each candidate that is linked.
        self.first_partner = self.state.zeros(state.capacity + 1)
        self.partners = self.state.zeros(1)
        self.most_links = self.most_partners = 0
        self.dark_listed = self.linked = False
        self.last_entry = self.state.zeros(state.capacity)

    def focus(self, top: int, left: int, bottom: int, right: int) -> None:
        """Look only at these rows and columns, the last of each excluded."""
        self.top, self.left = max(top, 0), max(left, 0)
        self.bottom, self.right = min(bottom, self.state.height), min(right, self.state.width)

    def runs(self) -> int:
        """Cells are looked at in runs: the rows in focus, or each constraint in scope."""
        return self.state.scoped or self.bottom - self.top

    def run_start(self, run: int) -> int:
        if self.state.scoped:
            return self.state.scope[run]
        return (self.top + run + 1) * self.state.stride + self.left + 1

    def run_length(self) -> int:
        return 1 if self.state.scoped else self.right - self.left

    def list_clues(self) -> None:
        state = self.state
        clues = frees = 0
        self.dark_listed = self.linked = False
        for run in range(self.runs()):
            start = self.run_start(run)
            for cell in range(start, start + self.run_length()):
                self.constraint[clues] = self.free[frees] = cell
                clues += (state.room[cell] > 0) & (state.room[cell] <= 4)
                frees += state.mark[cell] == codes.FREE
        self.clues, self.total, self.frees = clues, clues, frees
        state.work += self.runs() * self.run_length() >> 3
        for need in range(clues):
            clue = self.constraint[need]
            self.need_of[clue] = need
            self.demand[need], self.count[need] = state.missing[clue], 0
            for side in range(4):
                self.offer(need, clue + state.sides[side])

    def offer(self, need: int, cell: int) -> None:
        if self.state.mark[cell] == codes.FREE:
            self.candidates[codes.FEW * need + self.count[need]] = cell
            self.count[need] += 1

    def list_dark_cells(self) -> None:
        state = self.state
        if self.dark_listed:
            return
        self.dark_listed = True
        for run in range(self.runs()):
            start = self.run_start(run)
            for cell in range(start, start + self.run_length()):
                if state.is_dark(cell) and state.source_count(cell) <= codes.FEW:
                    self.add_dark_cell(cell)
        for need in range(self.clues, self.total):
            self.listed[state.across[self.constraint[need]]] = 0
            self.listed[state.down[self.constraint[need]]] = 0
        state.work += self.total

    def add_dark_cell(self, cell: int) -> None:
        state = self.state
        across, down = state.across[cell], state.down[cell]
        sources = state.source_count(cell)
        # Cells that only their one common segment can light all have the same need.
        if sources == state.free[across] or sources == state.free[down]:
            segment = across if sources == state.free[across] else down
            if self.listed[segment]:
                self.need_of[cell] = self.listed[segment] - 1
                return
            self.listed[segment] = self.total + 1
        need = self.need_of[cell] = self.total
        self.total += 1
        self.constraint[need], self.demand[need], self.count[need] = cell, 1, 0
        other = across >> 1
        while self.count[need] < state.free[across]:
            self.offer(need, other)
            other += 1
        other = down >> 1
        while self.count[need] < sources:
            if other != cell:
                self.offer(need, other)
            other += state.stride

    def candidate(self, need: int, index: int) -> int:
        return self.candidates[codes.FEW * need + index]

    def spare(self, need: int) -> int:
        """How many of its candidates a need can do without."""
        return self.count[need] - self.demand[need]

    def group_of(self, need: int, cell: int, nth: int) -> int:
        """The nth group (0 to 5) through which a candidate can meet another need's, or 0."""
        state = self.state
        constraint = self.constraint[need]
        if nth >= 2:
            clue = cell + state.sides[nth - 2]
            return 2 * clue if state.missing[clue] == 1 and clue != constraint else 0
        segment = state.down[cell] if nth else state.across[cell]
        if need >= self.clues and (
            segment == state.across[constraint] or segment == state.down[constraint]
        ):
            return 0
        return segment

    def tally(self, bits: int) -> int:
        """How many of the lowest four bits are set."""
        return (bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1) + (bits >> 3 & 1)

    def need_at(self, constraint: int) -> int:
        """The need of an unfinished clue or a dark cell, or -1 if it is not listed."""
        if (
            self.state.mark[constraint] != codes.WALL
            and self.state.source_count(constraint) > codes.FEW
        ):
            return -1
        row, column = self.state.row_of(constraint), self.state.column_of(constraint)
        inside = self.top <= row < self.bottom and self.left <= column < self.right
        return self.need_of[constraint] if inside else -1

    def link(self) -> None:
        """List each need's partners."""
        if self.linked:
            return
        self.linked = True
        if self.most_links < 3 + 18 * codes.FEW * self.total:
            self.most_links = 3 + 36 * codes.FEW * self.total
            self.links = self.state.zeros(self.most_links)
        entry = 3
        meetings = 0
        for need in range(self.total):
            self.last_entry[need] = -1
            for index in range(self.count[need]):
                for nth in range(6):
                    group = self.group_of(need, self.candidate(need, index), nth)
                    if group:
                        self.links[entry], self.links[entry + 1] = group, 4 * need + index
                        self.links[entry + 2] = self.first_entry[group]
                        self.first_entry[group] = entry
                        meetings += 2 * self.listed[group]
                        self.listed[group] += 1
                        entry += 3
        if self.most_partners < meetings:
            self.most_partners = 2 * meetings
            self.partners = self.state.zeros(self.most_partners)
        self.pair_off(entry)
        for other in range(3, entry, 3):
            self.first_entry[self.links[other]] = self.listed[self.links[other]] = 0
        self.state.work += entry

    def pair_off(self, entries: int) -> None:
        count = 0
        entry = 3
        for need in range(self.total):
            first = self.first_partner[need] = count
            while entry < entries and self.links[entry + 1] >> 2 == need:
                met = self.first_entry[self.links[entry]]
                while met:
                    other = self.links[met + 1] >> 2
                    if other != need:
                        if self.last_entry[other] < first:
                            self.last_entry[other], self.partners[count] = count, other << 8
                            count += 1
                        ours, theirs = self.links[entry + 1] & 3, self.links[met + 1] & 3
                        self.partners[self.last_entry[other]] |= 1 << ours | 16 << theirs
                    met = self.links[met + 2]
                entry += 3
        self.first_partner[self.total] = count
