"""One undecided region as a SAT problem, for PySAT's Minicard."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from akari.engine import Constraints
from akari.model.board import Cell
from akari.support.clock import Clock

PROPAGATIONS_PER_SLICE = 200_000


class OutOfWorkError(Exception):
    """The solver used the slices that it was allowed."""


class RegionSolver:
    """Lightings of a region, as lists of bulbs. Use it in a `with` block."""

    def __init__(self, constraints: Constraints, clock: Clock) -> None:
        from pysat.solvers import Minicard

        self._clock = clock
        self._cells = constraints.cells
        number = self._number = {cell: n for n, cell in enumerate(self._cells, 1)}
        lit = range(len(number) + 1, len(number) + 1 + len(constraints.segments))
        solver = self._solver = Minicard()
        for segment, cells in enumerate(constraints.segments):
            bulbs = [number[cell] for cell in cells]
            # Exactly one of: a bulb in one of its cells, or the segment has none.
            solver.add_clause([*bulbs, -lit[segment]])
            solver.add_atmost([*bulbs, -lit[segment]], 1)
            clock.check()
        for through in constraints.dark:
            clock.check()
            solver.add_clause([lit[segment] for segment in through])
        for cells, missing in constraints.clues:
            clock.check()
            solver.add_atmost([number[cell] for cell in cells], missing)
            solver.add_atmost([-number[cell] for cell in cells], len(cells) - missing)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def find(
        self, marks: Mapping[Cell, bool] | None = None, slices: int | None = None
    ) -> list[Cell] | None:
        """A lighting that has these bulbs (True) and dots (False), or None if there is none."""
        assumed = [self._number[c] * (1 if bulb else -1) for c, bulb in (marks or {}).items()]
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

    def rule_out(self, bulbs: Sequence[Cell]) -> None:
        """No lighting contains another, so forbidding these bulbs together forbids only one."""
        self._solver.add_clause([-self._number[cell] for cell in bulbs])

    def lightings(self) -> Iterator[list[Cell]]:
        while (bulbs := self.find()) is not None:
            yield bulbs
            self.rule_out(bulbs)
