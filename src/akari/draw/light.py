"""The bulbs' light.

The glow is the same beams drawn many times, each shorter, narrower and brighter than the last.
That looks soft in every format, yet needs no transparency.
"""

from collections.abc import Iterator
from typing import NamedTuple

from akari.draw.boards import CELL
from akari.draw.scene import Path, in_time
from akari.draw.themes import Theme, blend
from akari.draw.windows import Window
from akari.model import rules
from akari.model.board import BULB, CLUES, OUTSIDE, WALL, Board

_LAYERS, _FEW_LAYERS = 20, 3
_GLOW_CELLS = 4
_MANY_BULBS = 1000  # with more, the cells are too small to show every layer
_ENDLESS = 10**6
_OPAQUE = str.maketrans(dict.fromkeys(CLUES + OUTSIDE, WALL))


class _Beam(NamedTuple):
    """A bulb's light along one line. Each measure is to the middle of a cell."""

    line: int
    bulb: int
    first: int
    last: int


class Layer(NamedTuple):
    """A pen, and how far from each bulb it draws."""

    pen: Path
    reach: int


def layers(theme: Theme, bulbs: int, *, rays: bool) -> list[Layer]:
    """From the bottom up. `rays` adds a line along each beam, which tells lit from dark by form."""
    # Square ends carry the first to the very edge of its cells.
    stack = [Layer(Path("", None, theme.lit, CELL, ruled=True, name="lit"), _ENDLESS)]
    if rays:
        stack.append(Layer(Path("", None, theme.ray, 1, name="ray"), _ENDLESS))
    count = _LAYERS if bulbs <= _MANY_BULBS else _FEW_LAYERS
    for layer in range(1, 1 + count * (theme.glow != theme.lit)):
        share = layer / count
        pen = Path(
            "", None, blend(theme.lit, theme.glow, share**1.5), CELL * (1 - 0.5 * share**0.8)
        )
        reach = round(_GLOW_CELLS * CELL * (1 - share) ** 2)
        stack.insert(layer, Layer(pen._replace(name="glow"), reach))
    return stack


def has_rays(board: Board) -> bool:
    return BULB in board.cells and not rules.all_lit(board)


def draw_light(
    board: Board, theme: Theme, window: Window | None = None, rays: bool | None = None
) -> list[Path]:
    """To draw many windows on one board, ask `has_rays` once."""
    if BULB not in board.cells:
        return []
    whole = Window.whole(board)
    rows, columns = window or whole
    across = [beam for at in in_time(rows) for beam in _beams(whole.row(board, at), at, columns)]
    down = [beam for at in in_time(columns) for beam in _beams(whole.column(board, at), at, rows)]
    stack = layers(theme, board.cells.count(BULB), rays=has_rays(board) if rays is None else rays)
    return [pen._replace(data=_strokes(across, down, reach)) for pen, reach in stack]


def _beams(cells: str, line: int, shown: range) -> Iterator[_Beam]:
    """Those of a row or column that reach the part shown, cut off at its ends."""
    cells, half = cells.translate(_OPAQUE), CELL // 2
    start = cells.rfind(WALL, 0, shown.start) + 1
    while start < shown.stop:
        if (stop := cells.find(WALL, start)) < 0:
            stop = len(cells)
        first, last = max(start, shown.start), min(stop, shown.stop) - 1
        if first <= last and (some := cells.find(BULB, start, stop)) >= 0:
            near = range(max(start, first - _GLOW_CELLS), min(stop, last + _GLOW_CELLS + 1))
            for bulb in [at for at in near if cells[at] == BULB] or [some]:
                yield _Beam(*(at * CELL + half for at in (line, bulb, first, last)))
        start = stop + 1


def _strokes(across: list[_Beam], down: list[_Beam], reach: int) -> str:
    # A line of no length has no direction, and viewers differ on whether to draw its ends.
    return "".join(
        [
            *(f"M{start} {y}L{end}.01 {y}" for y, start, end in _spans(across, reach)),
            *(f"M{x} {start}L{x} {end}.01" for x, start, end in _spans(down, reach)),
        ]
    )


def _spans(beams: list[_Beam], reach: int) -> Iterator[tuple[int, int, int]]:
    previous = None
    for line, bulb, first, last in in_time(beams):
        span = line, max(first, bulb - reach), min(last, bulb + reach)
        if span[1] <= span[2] and span != previous:
            yield (previous := span)
