"""How many solutions a puzzle has."""

from akari.engine.search.census import Census
from akari.exact.solver import PATIENCE, searches
from akari.model.board import Board
from akari.support.clock import Clock

WORK = 2_000_000


def count_solutions(board: Board, clock: Clock) -> tuple[int, bool]:
    """For a puzzle with several solutions: their number, and whether that is exact."""
    search = searches.load(board, clock)
    search.settle(PATIENCE)
    census = Census(search, WORK + 10 * len(board.cells))
    total = 1
    for region in sorted(search.regions(), key=len):
        total *= max(census.count(region, 0), 1)
    searches.give_back(search)
    return max(total, 2), census.exact
