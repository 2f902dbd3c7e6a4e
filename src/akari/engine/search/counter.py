"""Counts solutions without listing them: regions multiply, and repeats are looked up."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.search.lightings import Search

LARGEST_REGION = 100_000
"""The work would run out within a few choices, each of which would keep the clock waiting."""


class SolutionCounter:
    """Once the work runs out `exact` turns false, and what is not yet counted counts as one."""

    def __init__(self, search: Search, allowance: int) -> None:
        self.search, self.state = search, search.state
        self.limit = search.state.work + allowance
        self.exact = True
        self.known: dict[tuple[int, ...], int] = {}

    def count(self, region: list[int], depth: int) -> int:
        state = self.state
        state.pause()
        if state.work > self.limit or depth > 150 or len(region) > LARGEST_REGION:
            self.exact = False
            self.search.light(region, 2, 200 + 10 * len(region))
            return self.search.ways
        key = self.key(region)
        if key not in self.known:
            cell = self.search.choose(self.tightest(region))
            self.known[key] = self.given(cell, region, depth) + self.given(-cell, region, depth)
        return self.known[key]

    def given(self, move: int, region: list[int], depth: int) -> int:
        state = self.state
        start = state.taken
        state.play(move)
        state.propagate()
        total: int = 0 if state.broken else 1
        for part in self.search.parts.among(region) if total else []:
            total *= self.count(part, depth + 1)
            if total == 0:
                break
        state.roll_back(start)
        return total

    def key(self, region: list[int]) -> tuple[int, ...]:
        """All that a region's count depends on: its constraints, dots, and what its clues miss."""
        state = self.state
        facts = []
        for constraint in region:
            is_clue = state.mark[constraint] == codes.WALL
            facts.append(
                8 * constraint + (state.missing[constraint] if is_clue else state.mark[constraint])
            )
        state.work += 2 * len(region)
        return tuple(sorted(facts))

    def tightest(self, region: list[int]) -> int:
        """The constraint with the fewest candidates, and of those the first in reading order."""
        state = self.state
        best = fewest = 0
        for constraint in region:
            is_clue = state.mark[constraint] == codes.WALL
            count = state.room[constraint] if is_clue else state.source_count(constraint)
            if best == 0 or count < fewest or (count == fewest and constraint < best):
                best, fewest = constraint, count
        return best
