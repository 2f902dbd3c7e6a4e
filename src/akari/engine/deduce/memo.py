"""Keeps what the ladder found in each region, and looks again only where the board has changed."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deduction
from akari.engine.core.nearest import Nearest
from akari.engine.core.regions import Regions
from akari.engine.deduce.ladder import Ladder

MOST_KEPT = 32
LARGE_REGION = 200


class Memo:
    """No deduction spans two regions, so the board's easiest is the easiest of theirs.

    A region climbs one stage of the ladder at a time, and only while no other has anything
    easier. It is known by its first constraint.
    """

    def __init__(self, ladder: Ladder) -> None:
        self.ladder, self.state = ladder, ladder.state
        self.regions = Regions(ladder.state)
        self.open = Nearest(ladder.state)
        self.region_of = self.state.zeros(self.state.capacity)
        self.begin()

    def begin(self) -> None:
        self.seen = -1  # How long the trail was at the last look.
        self.in_hand = 0  # The region whose deductions the ladder still holds.
        self.constraints: dict[int, list[int]] = {}
        self.decided: dict[int, int] = {}  # A region's cells, since it was last split.
        self.found_at: dict[int, list[int]] = {}
        self.waiting: list[set[int]] = [set() for _ in range(codes.STAGES)]
        self.deductions: dict[int, Deduction] = {}  # By their first premise, or supposed cell.

    def nearest(self, cell: int, work: int) -> Deduction | None:
        """The easiest deduction, nearest to a cell. Each look at a region may take this work."""
        self.catch_up()
        self.in_hand = 0
        for stage in range(codes.STAGES):
            if self.open.least_key() >> codes.STAGE_SHIFT < stage:
                break
            waiting = self.waiting[stage]
            while waiting:
                self.look(waiting.pop(), stage, work)
        constraint = self.open.nearest(cell)
        if constraint == 0 or constraint in self.deductions:
            return self.deductions.get(constraint)
        if self.in_hand != self.region_of[constraint]:
            self.look(self.region_of[constraint], self.open.least_key() >> codes.STAGE_SHIFT, work)
        return self.ladder.found.nearest(constraint)

    def catch_up(self) -> None:
        state = self.state
        if self.seen < 0:
            self.open.clear()
            self.add(self.regions.all())
        else:
            changed: dict[int, int] = {}
            for index in range(self.seen, state.taken):
                region = self.region_of[state.trail[index]]
                changed[region] = changed.get(region, 0) + 1
            for region, cells in changed.items():
                self.renew(region, cells)
        self.seen = state.taken

    def add(self, regions: list[list[int]]) -> None:
        for constraints in regions:
            constraints.sort()
            self.state.pause()
            region = constraints[0]
            for constraint in constraints:
                self.region_of[constraint] = region
            self.constraints[region] = constraints
            self.waiting[0].add(region)

    def renew(self, region: int, cells: int) -> None:
        """Forget what was found in a region, in which this many cells have been decided."""
        for waiting in self.waiting:
            waiting.discard(region)
        for constraint in self.found_at.pop(region, ()):
            self.open.put(constraint, codes.NO_KEY)
            self.deductions.pop(constraint, None)
        # Splitting costs more than looking, so a large region waits until much of it has changed.
        cells += self.decided.pop(region, 0)
        if len(self.constraints[region]) > LARGE_REGION + 8 * cells:
            self.decided[region] = cells
            self.waiting[0].add(region)
        else:
            self.add(self.regions.among(self.constraints.pop(region)))

    def look(self, region: int, stage: int, work: int) -> None:
        found = self.ladder.found
        self.in_hand = region
        if self.ladder.find_among(self.constraints[region], stage, work):
            key = stage << codes.STAGE_SHIFT | self.ladder.rung << 20
            key |= min(found.size, (1 << 14) - 1) << 6 | found.kind
            start = found.first
            constraints = self.found_at[region] = []
            while start < found.end:
                constraint = found.constraint_of(start)
                # Thousands are quicker to find again than to copy out.
                if found.count <= MOST_KEPT and constraint not in self.deductions:
                    self.deductions[constraint] = found.read(start)
                self.open.put(constraint, key)
                constraints.append(constraint)
                # As the finders list them: clues and then cells, each in reading order.
                self.open.turn[constraint] = (
                    constraint if self.state.is_clue(constraint) else constraint + (1 << 24)
                )
                start = found.next_after(start)
        elif stage + 1 < codes.STAGES and not self.ladder.out_of_work:
            self.waiting[stage + 1].add(region)
