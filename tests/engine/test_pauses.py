"""Work that grows with the board looks at the clock in step with it."""

import pytest

from akari import Board
from akari.catalogue import BY_NAME, EVERY
from akari.engine import Walk, settle
from akari.exact.backbone import undetermined
from akari.support.clock import Clock

SIDE = 200
EMPTY = Board(["." * SIDE] * SIDE)
CHEQUERED = Board([".#" * (SIDE // 2), "#." * (SIDE // 2)] * (SIDE // 2))
JOBS = {
    "regions": lambda clock: settle(EMPTY, clock).regions(),
    "constraints": lambda clock: settle(EMPTY, clock).regions()[0].constraints(),
    "undetermined": lambda clock: undetermined(EMPTY, clock),
    "uses": lambda clock: Walk(CHEQUERED, EVERY, clock).uses(BY_NAME["lone-cell"]),
}


class CountingClock(Clock):
    checks = 0

    def check(self):
        self.checks += 1


@pytest.mark.parametrize("job", JOBS)
def test_the_clock_is_checked_for_every_few_hundred_cells(job):
    clock = CountingClock()
    JOBS[job](clock)
    assert clock.checks > SIDE * SIDE // 500
