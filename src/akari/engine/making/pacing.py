"""Follows a solve step by step, as a person would make it, to see whether it seems designed."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.deduce.forced import ForcedMoves
from akari.engine.making.builder import Builder


class Pacing:
    def __init__(self, builder: Builder) -> None:
        self.builder, self.state, self.ladder = builder, builder.state, builder.ladder
        self.forced = ForcedMoves(self.state)

    def is_good(self, allowed: int, leap_share: int, run_share: int) -> bool:
        """Whether it opens in plain sight, flows, peaks in the middle, and ends in easy moves.

        The opening runs to the first bulb, since a dot that leads nowhere opens nothing.
        At most `leap_share` percent of the steps may land half the board away from the last.
        At least `run_share` percent of the bulbs must follow the last step that is not easy.
        """
        state = self.state
        self.builder.load()
        self.builder.begin(allowed, True)
        self.forced.begin(allowed)
        last = state.stride + 1
        opening = hardest = before_crux = after_crux = steps = leaps = bulbs = run = 0
        while state.taken < state.whites:
            taken = state.taken
            kind = self.step(last)
            opening = opening if bulbs else max(opening, kind)
            for index in range(taken, state.taken):
                bulbs += state.mark[state.trail[index]] == codes.BULB
                run += state.mark[state.trail[index]] == codes.BULB
            run = run if kind <= codes.ONLY_SOURCE else 0
            after_crux += 1
            if kind > hardest:
                hardest, before_crux, after_crux = kind, taken, 0
            if kind == codes.NESTED:
                after_crux, run = 2, bulbs  # So hard a step leaves much to do.
                break
            leaps += steps > 0 and self.is_leap(last, state.trail[taken])
            steps += 1
            last = state.trail[taken]
        return (
            opening <= (codes.CLUE_CORNER if hardest > codes.CLUE_CORNER else codes.ONLY_SOURCE)
            and 12 * before_crux >= state.whites
            and after_crux >= (2 if hardest > codes.ONLY_SOURCE else 1)
            and 100 * leaps <= leap_share * steps
            and 100 * run >= run_share * bulbs
        )

    def step(self, last: int) -> int:
        """Make the easiest step nearest to the last, and return its kind; NESTED if stuck."""
        state, found = self.state, self.ladder.found
        constraint = self.forced.nearest(last)
        if constraint:
            # A tight clue and a finished one are equally easy.
            return max(state.force(constraint), codes.FINISHED_CLUE)
        if not self.ladder.find():
            return codes.NESTED
        for move in found.nearest(last).conclusions:
            state.play(move)
        return found.kind

    def is_leap(self, one: int, other: int) -> bool:
        state = self.state
        rows = abs(state.row_of(one) - state.row_of(other))
        columns = abs(state.column_of(one) - state.column_of(other))
        return 2 * max(rows, columns) >= max(state.width, state.height, 10)
