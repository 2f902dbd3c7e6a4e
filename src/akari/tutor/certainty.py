"""What the exact solver can tell the tutor about a position, with no argument to show for it."""

from akari.exact.backbone import undetermined
from akari.exact.solver import decide
from akari.model.board import Board
from akari.support.clock import Clock
from akari.tutor.walk import Walk


def fits(board: Board, clock: Clock) -> bool:
    """Whether some solution keeps all the marks."""
    return decide(board, clock, marks=True, wanted=1).solution is not None


def some_cell_is_forced(board: Board, clock: Clock) -> bool:
    """Whether all the solutions that keep the marks agree on some free cell."""
    with Walk(board, (), clock) as walk:
        free = walk.position.free
    return len(undetermined(board, clock)) < free
