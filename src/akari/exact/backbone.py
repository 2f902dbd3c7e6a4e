"""Which cells the solutions of a board disagree on."""

from akari.engine import Region, settle
from akari.exact.sat import RegionSolver
from akari.exact.solver import SEARCH_WORK
from akari.model.board import WHITE, Board, Cell
from akari.model.rules import lit_cells
from akari.support.clock import Clock


def undetermined(board: Board, clock: Clock) -> list[Cell]:
    """The cells that hold a bulb in some of the solutions that keep the marks, but not in all.

    There must be at least one such solution.
    """
    settled = settle(board, clock, marks=True)
    if isinstance(settled, Board):
        return []
    cells = [cell for region in settled.regions() for cell in _varying(region, clock)]
    settled.close()
    return sorted(cells)


def some_cell_is_forced(board: Board, clock: Clock) -> bool:
    """Whether all the solutions that keep the marks agree on some free cell."""
    return len(undetermined(board, clock)) < len(set(board.find(WHITE)) - lit_cells(board))


def _varying(region: Region, clock: Clock) -> list[Cell]:
    free = region.free
    if len(free) == len(region):
        # With no clue or dot to serve, any cell can begin a lighting, and so can one that it sees.
        return list(free)
    varying: set[Cell] = set()
    known = region.lightings(1, SEARCH_WORK)
    first = set(known[0] if known else ())
    hard = [] if known else list(free)
    for cell in free if known else ():
        if cell not in varying:
            clock.check()
            others = region.lightings_with(cell, cell not in first, SEARCH_WORK // 10)
            if others is None:
                hard.append(cell)
            elif others:
                varying |= first.symmetric_difference(others[0])
    if hard:
        with RegionSolver(region.constraints(), clock) as solver:
            first = first or set(solver.find() or ())
            for cell in hard:
                if cell not in varying and (other := solver.find({cell: cell not in first})):
                    varying |= first.symmetric_difference(other)
    return [cell for cell in free if cell in varying]
