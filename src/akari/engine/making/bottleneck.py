"""Builds a step beyond case 8 into a puzzle, by narrowing its solve until no way through is left.

Under cases 1 to 8 a solve is a few rounds, in each of which some suppositions fail. A round with
much still to do and few such suppositions is a bottleneck. Annealing narrows it, one change at a
time, and with none left the puzzle needs something harder.
"""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.making.builder import Builder
from akari.engine.making.hardener import Hardener
from akari.engine.making.rivals import Rivals


class Bottleneck:
    """A puzzle's merit grows by 6 when its bottlenecks tighten by a sixteenth."""

    def __init__(self, builder: Builder, hardener: Hardener) -> None:
        self.builder, self.state, self.ladder = builder, builder.state, builder.ladder
        self.hardener, self.rivals = hardener, Rivals(builder)
        self.standing = self.state.zeros(self.state.capacity)  # Stamped where a bulb is safe.
        self.easier = self.allowed = self.stamp = 0
        self.closed = False
        self.known: dict[bytes, int] = {}

    def close(self, easier: int, allowed: int, way_in: int, patience: int) -> bool:
        """As Hardener.harden, for `easier` techniques that include case 8."""
        builder, hardener = self.builder, self.hardener
        self.easier, self.allowed, self.closed = easier, allowed, False
        self.known = {}
        hardener.begin(way_in)
        best = level = -1
        idle = 0
        builder.save()
        while idle < patience:
            idle += 1
            merit = self.appraise()
            if self.closed:
                return True
            if merit >= 0 and merit + 2 * builder.designer.luck() >= level:
                idle = 0 if merit > best else idle
                best, level = max(best, merit), merit
                builder.save()
            builder.restore()
            if not (self.slide() if builder.rng.below(3) == 0 else hardener.change(2)):
                builder.restore()
            self.state.work += 20
            self.state.pause()
        return False

    def slide(self) -> bool:
        """Move a wall one step, which disturbs less than bringing one from afar."""
        builder, walls = self.builder, self.builder.walls
        self.hardener.hidden = 0
        if builder.designer.active or not builder.may_move:
            return self.hardener.change(2)
        for _ in range(20):
            new = self.hardener.pick(False)
            side = builder.rng.below(4)
            old = new + walls.sides[side] + builder.rng.below(2) * walls.sides[side + 1]
            if walls.is_wall(old) and not walls.pinned[old]:
                alike = walls.orbit_size(old) == walls.orbit_size(new) and walls.can_open(old)
                return alike and walls.replace(old, new) and builder.relight()
        return False

    def appraise(self) -> int:
        """The puzzle's merit, once numbers have been shown to make it unique; -1 if none do."""
        builder, state = self.builder, self.state
        for tries in range(10):
            puzzle = builder.text(False)
            if puzzle in self.known:
                return self.known[puzzle]
            if tries == 0:
                state.load(puzzle, builder.walls.width)
            state.propagate()
            if not self.rivals.find():
                merit = self.known[puzzle] = self.merit()
                return merit
            wall = self.hardener.telling_wall()
            if wall == 0:
                break
            builder.shown[wall] = 1
            if builder.shows(wall):
                state.add_clue(wall, builder.number(wall))
        return -1

    def merit(self) -> int:
        builder, state = self.builder, self.state
        builder.solves(self.easier & (1 << codes.FAR_CORNER) - 1)
        merit = max(1000 - 2 * max(self.hardener.way_in - state.taken, 0), 0)
        tightness = reach = 0
        while state.taken < state.whites and reach < 2:
            left = min(state.whites - state.taken, 200)
            failed = self.make_round(reach)
            if failed or reach:
                # A round that needs cases 5 to 7 inside its suppositions is all but closed.
                tightness += (2000 if reach else 100) * left // (failed + 3)
            reach = 0 if failed else reach + 1
        while tightness >= 64:
            tightness -= tightness >> 4
            merit += 6
        if state.taken == state.whites:
            return merit
        if not self.hardener.has_way_in() or builder.solves(self.easier):
            return merit + 30
        stuck = state.taken
        self.closed = self.allowed == 0 or builder.solves(self.allowed)
        # Too hard is near enough to keep, the more so if what is allowed makes headway.
        return (
            merit + 100 + (60 + min(4 * (state.taken - stuck), 100) if state.taken > stuck else 0)
        )

    def make_round(self, reach: int) -> int:
        """Dot every cell in which a bulb fails, and follow that up. Returns how many there were."""
        builder, state = self.builder, self.state
        start, failed = state.taken, 0
        self.stamp = (self.stamp + 1) & 0xFFFFFFF
        for cell in range(state.size):
            if state.mark[cell] != codes.FREE or builder.bulb[cell]:
                continue
            if self.standing[cell] == self.stamp:
                continue
            state.put_bulb(cell)
            self.ladder.chains.close(start, reach)
            builder.pool[failed] = cell
            failed += state.broken != 0
            # The bulbs that follow from one that stands would stand too.
            for index in range(start, start if state.broken else state.taken):
                if state.mark[state.trail[index]] == codes.BULB:
                    self.standing[state.trail[index]] = self.stamp
            state.roll_back(start)
        for index in range(failed):
            state.play(-builder.pool[index])
        self.ladder.cases.propagate(start)
        return failed
