"""The bulbs' light.

The glow is the same beams drawn many times, each shorter, narrower and brighter than the last.
That looks soft in every format, yet needs no transparency.
"""

from collections.abc import Iterable
from typing import NamedTuple

from akari.draw.grid import CELL, centre
from akari.draw.scene import Path
from akari.draw.themes import Theme, blend
from akari.model import rules
from akari.model.board import WHITES, Board, Cell

_LAYERS, _FEW_LAYERS = 20, 3
_GLOW_REACH = 4 * CELL
_MANY_BULBS = 1000  # with more, the cells are too small to show every layer
ENDLESS = 10**6


class Beams(NamedTuple):
    """Where a bulb is, and how far it is from the middle of the last cell that it lights."""

    x: int
    y: int
    left: int
    right: int
    up: int
    down: int


class Layer(NamedTuple):
    """A pen, and how far from each bulb it draws."""

    pen: Path
    reach: int


def beams(board: Board, cell: Cell) -> Beams:
    lengths = []
    for down, right in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        steps = 1
        while board[cell[0] + steps * down, cell[1] + steps * right] in WHITES:
            steps += 1
        lengths.append((steps - 1) * CELL)
    return Beams(*centre(cell), *lengths)


def layers(theme: Theme, bulbs: int, *, rays: bool) -> list[Layer]:
    """From the bottom up. `rays` adds a line along each beam, which tells lit from dark by form."""
    # Square ends carry the first to the very edge of its cells.
    stack = [Layer(Path("", None, theme.lit, CELL, ruled=True, name="lit"), ENDLESS)]
    if rays:
        stack.append(Layer(Path("", None, theme.ray, 1, name="ray"), ENDLESS))
    count = _LAYERS if bulbs <= _MANY_BULBS else _FEW_LAYERS
    for layer in range(1, 1 + count * (theme.glow != theme.lit)):
        share = layer / count
        pen = Path(
            "", None, blend(theme.lit, theme.glow, share**1.5), CELL * (1 - 0.5 * share**0.8)
        )
        stack.insert(layer, Layer(pen._replace(name="glow"), round(_GLOW_REACH * (1 - share) ** 2)))
    return stack


def draw_light(board: Board, theme: Theme) -> list[Path]:
    shining = [beams(board, cell) for cell in board.bulbs]
    if not shining:
        return []
    rays = len(rules.lit_cells(board)) < len(board.find(WHITES))
    return [
        pen._replace(data=_strokes(shining, reach))
        for pen, reach in layers(theme, len(shining), rays=rays)
    ]


def _strokes(shining: Iterable[Beams], reach: int) -> str:
    # A line of no length has no direction, and viewers differ on whether to draw its ends.
    return "".join(
        f"M{x - min(left, reach)} {y}L{x + min(right, reach)}.01 {y}"
        f"M{x} {y - min(up, reach)}L{x} {y + min(down, reach)}"
        for x, y, left, right, up, down in shining
    )
