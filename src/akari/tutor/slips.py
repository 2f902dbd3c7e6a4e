"""The four mistakes that beginners make, recognised from the marks that they leave."""

from collections.abc import Iterator

from akari.model.board import BULB, DOT, WALL, Board, Cell
from akari.model.rules import CORNERS, SIDES, is_free, lit_by, neighbours, seen_from
from akari.model.steps import Cells
from akari.support.clock import check_time

LONG_GAP = 3


def slips(board: Board, wrong: Cells) -> dict[str, Cells]:
    """For each slip that a wrong mark suggests, its code and the cells that show it."""
    found: dict[str, Cells] = {}
    for cell in wrong:
        check_time()
        at_cell = _dot_slips(board, cell) if board[cell] == DOT else _facing(board, cell)
        for code, cells in (*at_cell, *_diagonals(board, cell)):
            found.setdefault(code, cells)
    return found


def _around(cell: Cell, offsets: Cells) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in offsets]


def _diagonals(board: Board, cell: Cell) -> Iterator[tuple[str, Cells]]:
    for clue in _around(cell, CORNERS if board[cell] == BULB else SIDES):
        if board[clue] in "1234":
            beside = sum(board[other] == BULB for other in _around(clue, SIDES))
            corners = sum(board[other] == BULB for other in _around(clue, CORNERS))
            if corners and beside + corners == int(board[clue]):
                yield "diagonal-bulb", (clue,)


def _facing(board: Board, bulb: Cell) -> Iterator[tuple[str, Cells]]:
    for other in seen_from(board, bulb):
        if board[other] == BULB and abs(other[0] - bulb[0] + other[1] - bulb[1]) >= LONG_GAP:
            yield "long-gap", (bulb, other)


def _dot_slips(board: Board, dot: Cell) -> Iterator[tuple[str, Cells]]:
    if lit_by(board, dot):
        return
    if not any(is_free(board, other) for other in seen_from(board, dot)):
        yield "own-cell", (dot,)
    for wall in _around(dot, SIDES):
        sides = neighbours(board, wall)
        dotted = (board[side] != BULB and not is_free(board, side) for side in sides)
        if board[wall] == WALL and all(dotted):
            yield "wall-as-zero", (wall,)
