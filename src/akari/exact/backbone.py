"""Which cells the solutions of a board disagree on."""

from akari.engine.core import codes
from akari.engine.core.workshop import cell_of, play_marks
from akari.engine.search.regions import Search
from akari.exact.sat import RegionSolver, constraints_of
from akari.exact.solver import PATIENCE, SEARCH_WORK, searches
from akari.model.board import Board, Cell
from akari.support.clock import Clock


def undetermined(board: Board, clock: Clock) -> list[Cell]:
    """The cells that hold a bulb in some of the solutions that keep the marks, but not in all.

    There must be at least one such solution.
    """
    search = searches.load(board, clock)
    play_marks(search.state, board)
    search.settle(PATIENCE)
    cells = [cell for region in search.regions() for cell in _varying(search, region, clock)]
    found = [cell_of(search.state, cell) for cell in sorted(cells)]
    searches.give_back(search)
    return found


def _varying(search: Search, region: list[int], clock: Clock) -> set[int]:
    state = search.state
    free = [place for place in region if state.mark[place] == codes.FREE]
    if len(free) == len(region):
        # With no clue or dot to serve, any cell can begin a lighting, and so can one that it sees.
        return set(free)
    varying: set[int] = set()
    first: set[int] | None = None
    hard = []
    start = state.taken
    if search.light(region, 1, SEARCH_WORK):
        first = set(search.lightings[0])
    for cell in free:
        if first is not None and cell not in varying:
            state.play(-cell if cell in first else cell)
            state.propagate()
            bulbs = state.bulbs_since(start)
            if state.broken or search.light(region, 1, SEARCH_WORK // 10):
                for moves in [] if state.broken else search.lightings:
                    varying |= first.symmetric_difference(bulbs + moves)
            else:
                hard.append(cell)
            state.roll_back(start)
            clock.check()
    if first is None or hard:
        with RegionSolver(constraints_of(state, region), clock) as solver:
            hard, first = (free, set(solver.find() or ())) if first is None else (hard, first)
            for cell in hard:
                if cell not in varying and (
                    other := solver.find([-cell if cell in first else cell])
                ):
                    varying |= first.symmetric_difference(other)
    return varying
