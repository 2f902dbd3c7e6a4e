"""How many solutions a puzzle has."""

from akari.engine import settle
from akari.model.board import Board
from akari.support.clock import Clock

WORK = 2_000_000


def count_solutions(board: Board, clock: Clock) -> tuple[int, bool]:
    """For a puzzle with several solutions: their number, and whether that is exact."""
    settled = settle(board, clock)
    if isinstance(settled, Board):
        return 1, True
    total, exact = settled.count(WORK + 10 * len(board.cells))
    settled.close()
    return max(total, 2), exact
