"""One undecided region as a SAT problem, for PySAT's Minicard."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from akari.engine.core import codes
from akari.engine.core.state import State
from akari.support.clock import Clock

PROPAGATIONS_PER_SLICE = 200_000


class Constraints(NamedTuple):
    """What a region asks of its free cells."""

    cells: list[int]
    segments: dict[int, list[int]]
    clues: list[tuple[list[int], int]]
    dark: set[tuple[int, ...]]
    """For each dark cell, the one or two segments that can still light it."""


def constraints_of(state: State, region: Sequence[int]) -> Constraints:
    found = Constraints([], {}, [], set())
    mark, across, down, free = state.mark, state.across, state.down, state.free
    for place in region:
        if mark[place] == codes.WALL:
            found.clues.append((state.candidates(place), state.missing[place]))
            continue
        through = tuple(segment for segment in (across[place], down[place]) if free[segment])
        found.dark.add(through)
        if mark[place] == codes.FREE:
            found.cells.append(place)
            for segment in through:
                found.segments.setdefault(segment, []).append(place)
    return found


class OutOfWorkError(Exception):
    """The solver used the slices that it was allowed."""


class RegionSolver:
    """Lightings of a region, as lists of bulbs. Use it in a `with` block."""

    def __init__(self, constraints: Constraints, clock: Clock) -> None:
        from pysat.solvers import Minicard

        self._clock = clock
        self._cells = constraints.cells
        number = self._number = {cell: n for n, cell in enumerate(self._cells, 1)}
        lit = {segment: n for n, segment in enumerate(constraints.segments, len(number) + 1)}
        solver = self._solver = Minicard()
        for segment, cells in constraints.segments.items():
            bulbs = [number[cell] for cell in cells]
            # Exactly one of: a bulb in one of its cells, or the segment has none.
            solver.add_clause([*bulbs, -lit[segment]])
            solver.add_atmost([*bulbs, -lit[segment]], 1)
            clock.check()
        for through in sorted(constraints.dark):
            solver.add_clause([lit[segment] for segment in through])
        for cells, missing in constraints.clues:
            solver.add_atmost([number[cell] for cell in cells], missing)
            solver.add_atmost([-number[cell] for cell in cells], len(cells) - missing)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def find(self, moves: Sequence[int] = (), slices: int | None = None) -> list[int] | None:
        """A lighting that has these bulbs (plus) and dots (minus), or None if there is none."""
        assumed = [self._number[move] if move > 0 else -self._number[-move] for move in moves]
        while slices is None or (slices := slices - 1) >= 0:
            self._clock.check()
            self._solver.prop_budget(PROPAGATIONS_PER_SLICE)
            # With `expect_interrupt`, PySAT leaves Ctrl-C to Python, which sees it between slices.
            answer = self._solver.solve_limited(assumed, expect_interrupt=True)
            if answer is not None:
                model = self._solver.get_model() if answer else None
                return model and [
                    cell for cell, n in zip(self._cells, model, strict=False) if n > 0
                ]
        raise OutOfWorkError

    def rule_out(self, bulbs: Sequence[int]) -> None:
        """No lighting contains another, so forbidding these bulbs together forbids only one."""
        self._solver.add_clause([-self._number[cell] for cell in bulbs])

    def lightings(self) -> Iterator[list[int]]:
        while (bulbs := self.find()) is not None:
            yield bulbs
            self.rule_out(bulbs)
