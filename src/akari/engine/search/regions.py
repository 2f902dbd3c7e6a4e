"""The quick part of exact solving: suppositions, independent regions and a bounded search."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.state import State
from akari.engine.deduce.cases import Cases


class Search:
    def __init__(self, state: State) -> None:
        self.state = state
        self.cases = Cases(state)
        self.places = self.state.zeros(state.capacity)  # A region's clues and dark cells.
        self.count = 0
        self.seen = self.state.zeros(
            2 * state.capacity
        )  # Stamps on segments and clues, or on probed cells.
        self.stamp = 0
        self.choices = self.state.zeros(
            3 * state.capacity
        )  # Per choice: the trail, the move, the cursor.
        self.lightings: list[list[int]] = []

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
            self.places[self.count] = cell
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
            self.places[self.count] = clue
            self.count += state.room[clue] >= 2
        self.apply_cases()
        self.probe_beside_clues(patience * len(clues) * 8)

    def apply_cases(self) -> None:
        """Cases 5 to 7, at the clues in `places`."""
        state = self.state
        for index in range(self.count):
            clue = self.places[index]
            taken = state.taken
            while state.broken == 0 and state.room[clue] >= 2 and self.cases.make_at(clue):
                self.cases.propagate(taken)
                taken = state.taken

    def probe_beside_clues(self, allowance: int) -> bool:
        """Try the neighbours of unfinished clues, where most suppositions fail."""
        state = self.state
        before = state.taken
        limit = state.work + allowance
        self.forget()
        kept = 0
        for index in range(self.count):
            clue = self.places[index]
            for side in range(4):
                if state.room[clue] == 0 or state.broken or state.work > limit:
                    break
                if self.probe(clue + state.sides[side]):
                    limit = state.work + allowance
            self.places[kept] = clue
            kept += state.room[clue] > 0
            state.pause()
        self.count = kept
        return before < state.taken < state.whites and state.broken == 0

    def probe_everywhere(self, allowance: int) -> bool:
        state = self.state
        before = state.taken
        limit = state.work + allowance
        self.forget()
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
        state.place_bulb(cell)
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
        """The undecided places, in groups that cannot affect one another."""
        self.forget()
        found = []
        for cell in range(self.state.size):
            if self.begins_region(cell):
                found.append(self.region_of(cell))
                self.state.pause()
        return found

    def regions_among(self, places: list[int]) -> list[list[int]]:
        self.forget()
        found = []
        for cell in places:
            if self.begins_region(cell):
                found.append(self.region_of(cell))
        return found

    def forget(self) -> None:
        self.stamp += 1
        if self.stamp == 1 << 30:
            for index in range(2 * self.state.capacity):
                self.seen[index] = 0
            self.stamp = 1

    def begins_region(self, cell: int) -> bool:
        state = self.state
        return state.mark[cell] == codes.FREE and self.seen[state.across[cell]] != self.stamp

    def region_of(self, cell: int) -> list[int]:
        """Stamps the region's segments, and its clue n at 2n."""
        state = self.state
        self.count = 0
        self.reach(state.across[cell])
        region = []
        index = 0
        while index < self.count:
            place = self.places[index]
            region.append(place)
            index += 1
            if state.mark[place] != codes.WALL:
                self.reach(state.across[place])
                self.reach(state.down[place])
            if state.mark[place] == codes.DOT:
                continue
            for side in range(4):
                other = place + state.sides[side]
                if state.mark[place] == codes.WALL:
                    if state.mark[other] == codes.FREE:
                        self.reach(state.across[other])
                elif state.is_clue(other) and self.seen[2 * other] != self.stamp:
                    self.seen[2 * other] = self.stamp
                    self.places[self.count] = other
                    self.count += 1
        state.work += self.count
        return region

    def reach(self, segment: int) -> None:
        """Add a segment's dark cells to the region, unless it has no bulb to give them."""
        state = self.state
        if self.seen[segment] == self.stamp or state.free[segment] == 0:
            return
        self.seen[segment] = self.stamp
        cell = segment >> 1
        while state.mark[cell] != codes.WALL:
            crossing = state.across[cell] if segment & 1 else state.down[cell]
            if state.lamp[crossing] == 0 and self.seen[crossing] != self.stamp:
                self.places[self.count] = cell
                self.count += 1
            cell += state.step_along(segment)

    def light(self, region: list[int], wanted: int, allowance: int) -> bool:
        """Leave up to `wanted` ways to light a region in `lightings`. False if work ran out."""
        state = self.state
        self.lightings = []
        # Clues and dotted cells come first: once they are served, any bulbs will do.
        self.count = 0
        for fussy in range(2):
            for place in region:
                if (state.mark[place] == codes.FREE) == fussy:
                    self.places[self.count] = place
                    self.count += 1
        start = state.taken
        limit = state.work + allowance
        depth = cursor = 0
        while state.work <= limit:
            if state.broken == 0:
                while cursor < self.count and not self.is_open(self.places[cursor]):
                    cursor += 1
                    state.work += cursor & 7 == 0
                if cursor < self.count:
                    cell = self.choose(self.places[cursor])
                    self.choices[depth], self.choices[depth + 1] = state.taken, cell
                    self.choices[depth + 2] = cursor
                    depth += 3
                    state.place_bulb(cell)
                    state.propagate()
                    state.pause()
                    continue
                self.lightings.append(state.bulbs_since(start))
            if depth == 0 or len(self.lightings) == wanted:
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

    def is_open(self, place: int) -> bool:
        if self.state.mark[place] == codes.WALL:
            return self.state.room[place] > 0
        return self.state.is_dark(place)

    def choose(self, place: int) -> int:
        if self.state.mark[place] == codes.FREE:
            return place
        return self.state.first_candidate(place)
