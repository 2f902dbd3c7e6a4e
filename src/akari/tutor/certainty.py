"""What the exact solver can tell the tutor about a position, with no argument to show for it."""

from akari.exact.backbone import undetermined
from akari.exact.solver import decide
from akari.model.board import WHITE, Board
from akari.model.rules import lit_cells
from akari.support.clock import Clock


def fits(board: Board, clock: Clock) -> bool:
    """Whether some solution keeps all the marks."""
    return decide(board, clock, marks=True, wanted=1).solution is not None


def some_cell_is_forced(board: Board, clock: Clock) -> bool:
    """Whether all the solutions that keep the marks agree on some free cell."""
    varying = set(undetermined(board, clock))
    return not varying.issuperset(set(board.find(WHITE)) - lit_cells(board))
