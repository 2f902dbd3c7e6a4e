"""What a player can read off the board round one cell."""

from akari.model.board import BULB, CLUES, WHITE, Board, Cell
from akari.model.rules import neighbours, seen_from
from akari.model.steps import Cells
from akari.model.wording import counted


def is_clue(board: Board, cell: Cell) -> bool:
    return board[cell] in CLUES


def lit_by(board: Board, cell: Cell) -> Cell | None:
    """Another bulb that lights the cell."""
    return next((seen for seen in seen_from(board, cell) if board[seen] == BULB), None)


def is_free(board: Board, cell: Cell) -> bool:
    return board[cell] == WHITE and lit_by(board, cell) is None


def candidates(board: Board, need: Cell) -> Cells:
    """A clue's free neighbours, or a dark cell's sources."""
    around = neighbours(board, need) if is_clue(board, need) else [need, *seen_from(board, need)]
    return tuple(sorted(cell for cell in around if is_free(board, cell)))


def missing(board: Board, need: Cell) -> int:
    """The bulbs that a clue or a dark cell still needs."""
    if not is_clue(board, need):
        return 1
    return int(board[need]) - sum(board[cell] == BULB for cell in neighbours(board, need))


def wanted(board: Board, *needs: Cell) -> str:
    """ "two bulbs", or "two more bulbs" if a clue has some already."""
    begun = any(is_clue(board, n) and missing(board, n) < int(board[n]) for n in needs)
    return counted(sum(missing(board, need) for need in needs), "more bulb" if begun else "bulb")


def touches(one: Cell, other: Cell) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
