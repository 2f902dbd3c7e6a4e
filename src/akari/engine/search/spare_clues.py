"""Which clues a puzzle with one solution can do without, each on its own."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.search.lightings import Search


class SpareClues:
    """Halves the clues again and again, so that each half shares what follows from the other.

    A region that an absent clue does not touch is as it is in the whole puzzle. So it has one
    lighting, and need not be solved. `search` has the puzzle loaded without its `clues`, each of
    which is a wall and its number.
    """

    def __init__(self, search: Search, clues: list[tuple[int, int]], work: int) -> None:
        self.search, self.state, self.work = search, search.state, work
        self.clues = clues
        self.spare: list[int] = []
        self.doubtful: list[int] = []  # Those that a short search cannot judge.

    def judge(self, low: int, high: int) -> None:
        """Judge clues low to high. The state has all the others."""
        state = self.state
        state.pause()
        state.propagate()
        if high - low == 1:
            self.judge_one(self.clues[low][0])
            return
        middle = (low + high) >> 1
        self.judge_given(low, middle, middle, high)
        self.judge_given(middle, high, low, middle)

    def judge_given(self, low: int, high: int, given_low: int, given_high: int) -> None:
        state, search = self.state, self.search
        taken = state.taken
        given = self.clues[given_low:given_high]
        for wall, number in given:
            state.add_clue(wall, number)
        search.settle_among([wall for wall, _ in given], codes.PATIENCE)
        self.judge(low, high)
        state.roll_back(taken)
        for wall, _ in given:
            state.remove_clue(wall)

    def judge_one(self, wall: int) -> None:
        state, search = self.state, self.search
        sides = [wall + state.sides[side] for side in range(4)]
        sure = True
        for region in search.parts.among(sides):
            if not search.light(region, 2, self.work):
                sure = False
            elif search.ways > 1:
                return
        (self.spare if sure else self.doubtful).append(wall)
