"""Makes a puzzle harder by small changes, since few random puzzles are hard by chance."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.making.builder import Builder


class Hardener:
    def __init__(self, builder: Builder) -> None:
        self.builder, self.state, self.ladder = builder, builder.state, builder.ladder
        self.centre = self.radius = self.way_in = self.hidden = 0

    def harden(self, easier: int, allowed: int, way_in: int, patience: int) -> bool:
        """Change a unique puzzle until `easier` cannot finish it, but `allowed` (if any) can.

        Patterns alone must go on deciding `way_in` cells. Changes stay within one small area.
        """
        builder, state = self.builder, self.state
        self.way_in = way_in
        self.centre = builder.walls.orbits[builder.rng.below(builder.walls.count)]
        self.radius = 6 if state.size > 250 else 20
        best = level = idle = 0
        builder.save()
        while idle < patience:
            idle += 1
            score = self.score(easier) if self.make_unique() else -1
            if score >= 0 and not state.solved():
                if self.has_way_in() and (allowed == 0 or builder.solves(allowed)):
                    return True
            elif score >= level - builder.rng.below(1 + level // 4):
                idle = 0 if score > best else idle
                best, level = max(best, score), score
                builder.save()
            builder.restore()
            if not self.change():
                builder.restore()
            state.pause()
        return False

    def has_way_in(self) -> bool:
        self.builder.load()
        self.builder.solves((1 << codes.CELL_CASES) - 1)
        opened = self.state.taken >= self.way_in
        self.builder.load()
        return opened

    def make_unique(self) -> bool:
        """Load the puzzle. Where it has come loose, show numbers that rule the rivals out."""
        builder = self.builder
        builder.load()
        for _ in range(3):
            if builder.is_unique():
                return True
            wall = self.telling_wall()
            if wall == 0:
                return False
            builder.shown[wall] = 1
            if builder.shows(wall):
                self.state.add_clue(wall, builder.number(wall))
        return False

    def telling_wall(self) -> int:
        """At random, a plain wall beside a cell where the rival solution differs; or 0."""
        builder = self.builder
        choice = count = 0
        for cell in builder.rival:
            for side in range(4):
                wall = cell + self.state.sides[side]
                if builder.walls.is_wall(wall) and not builder.shown[wall] and wall != self.hidden:
                    count += 1
                    choice = choice if builder.rng.below(count) else wall
        return choice

    def score(self, easier: int) -> int:
        """How nearly `easier` fails: it is high when hard moves are few and much is left."""
        state, found = self.state, self.ladder.found
        self.builder.solves(0)
        # Long suppositions do almost all that shorter arguments can, and are quicker to try.
        short_cut = (1 << codes.FAR_CORNER) - 1 | 1 << codes.LONG_BULB
        found.allowed = easier & short_cut if easier >> codes.LONG_BULB & 1 else easier
        score = 0
        while self.ladder.find():
            left = state.whites - state.taken
            weight = (found.kind - codes.ONLY_SOURCE) * (found.kind - codes.ONLY_SOURCE)
            score += weight * min(left, 200) // (found.apply() + 1)
            state.propagate()
        found.allowed = easier
        self.ladder.close(0)
        return score

    def change(self) -> bool:
        """Hide a number, or change the solution."""
        builder = self.builder
        self.hidden = 0
        if builder.rng.below(3) == 0:
            builder.disturb(self.pick(False))
            return builder.relight()
        self.hidden = self.pick(True)
        builder.shown[self.hidden] = not builder.walls.is_wall(self.hidden)
        return True

    def pick(self, clue: bool) -> int:
        """A clue, or a white cell, near the centre; else the centre."""
        builder, state = self.builder, self.state
        row, column = state.row_of(self.centre), state.column_of(self.centre)
        top, left = max(row - self.radius, 0), max(column - self.radius, 0)
        rows = min(row + self.radius + 1, state.height) - top
        columns = min(column + self.radius + 1, state.width) - left
        for _ in range(40):
            cell = (top + builder.rng.below(rows) + 1) * state.stride + left + 1
            cell += builder.rng.below(columns)
            if builder.shows(cell) if clue else builder.walls.is_white(cell):
                return cell
        return self.centre
