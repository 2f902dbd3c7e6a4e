"""Scores a puzzle by how much it leans on one technique, for a search that must make it need it."""

from __future__ import annotations

from akari.engine.making.builder import Builder


class Requirement:
    """`wanted` is the technique as a mask, or 0 if there is none."""

    def __init__(self, builder: Builder) -> None:
        self.builder, self.state, self.ladder = builder, builder.state, builder.ladder
        self.wanted = self.times = 0

    def begin(self, wanted: int, times: int) -> None:
        self.wanted, self.times = wanted, times

    def uses(self, allowed: int) -> int:
        """How often it is the easiest way on; -1 if the `allowed` techniques stick."""
        state, found = self.state, self.ladder.found
        self.builder.load()
        self.builder.solves(0)
        self.builder.begin(allowed, True)
        count = 0
        while self.ladder.find():
            moves = min(found.count, found.apply())
            count += moves if self.wanted >> found.kind & 1 else 0
            state.propagate()
        return count if state.solved() else -1

    def closeness(self, others: int) -> int:
        """Up to 99 as the ways round it grow few and hard, and 100 if the `others` have none."""
        state, found = self.state, self.ladder.found
        self.builder.load()
        self.builder.solves(0)
        best = 0
        while state.taken < state.whites:
            found.allowed = self.wanted
            applies = self.ladder.find()
            found.allowed = others
            if not self.ladder.find():
                return 100
            moves = found.apply()
            if applies:
                best = max(best, 2 * found.kind + 60 // (moves + 1))
            state.propagate()
        return best
