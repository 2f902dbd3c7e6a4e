"""Screens quarter-turn layouts for shapes that could be taken for a swastika."""

from akari.model.board import WALL, Board, Cell
from akari.model.rules import CORNERS, SIDES

CENTRE_RADIUS = 5


def has_pinwheel(layout: Board) -> bool:
    """Whether walls near the centre form arms that turn one way. It errs on the side of caution.

    An arm is three or more walls that touch, at a side or a corner. It turns if its mirror
    image is not there too.
    """
    last = layout.width - 1
    walls = set(layout.find(WALL))
    central = {
        (row, column)
        for row, column in walls
        if max(abs(2 * row - last), abs(2 * column - last)) <= 2 * CENTRE_RADIUS
    }
    while central:
        arm = _joined(min(central), walls)
        central -= arm
        if len(arm) >= 3 and not {(row, last - column) for row, column in arm} <= walls:
            return True
    return False


def _joined(start: Cell, walls: set[Cell]) -> set[Cell]:
    found, edge = {start}, [start]
    while edge:
        row, column = edge.pop()
        near = {(row + down, column + right) for down, right in SIDES + CORNERS} & walls - found
        found |= near
        edge += near
    return found
