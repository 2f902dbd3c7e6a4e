"""The parts of a board: floor, walls, lines, clues and marks."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from akari.draw.lettering import centred
from akari.draw.scene import Drawing, Path, Shape, Stamps, Text, circle, in_time
from akari.draw.themes import Theme
from akari.draw.windows import Window
from akari.model.board import BULB, CLUES, DOT, OUTSIDE, WALL, WHITES, Board, Cell

CELL = 40
"""A cell's side, in the units that boards are drawn in."""

NUMERAL = 0.66 * CELL
RULER = 24
"""The room that row and column numbers take."""

_GLASS = (
    "M-4.2 7C-4.4 3.2 -9.6 1.4 -9.6 -4.4C-9.6 -9.7 -5.3 -14 0 -14"
    "C5.3 -14 9.6 -9.7 9.6 -4.4C9.6 1.4 4.4 3.2 4.2 7Z"
)
_CAP = "M-4.2 9.6L4.2 9.6L4.2 11C4.2 13 2.4 14.4 0 14.4C-2.4 14.4 -4.2 13 -4.2 11Z"
_HEAVY_PEN = 1.6  # beyond this, the filament would fill the glass
_INSIDE = str.maketrans(dict.fromkeys(WHITES + WALL + CLUES, "1") | {OUTSIDE: "0"})
_FILAMENT = "M-1.3 7L-3.2 -2.6L0 -0.6L3.2 -2.6L1.3 7"


def centre(cell: Cell) -> tuple[int, int]:
    return cell[1] * CELL + CELL // 2, cell[0] * CELL + CELL // 2


def stamps(name: str, shapes: Iterable[Shape], cells: Iterable[Cell]) -> Stamps:
    return Stamps(name, tuple(shapes), [centre(cell) for cell in in_time(cells)])


def bulb(theme: Theme, pen: float = 1) -> list[Shape]:
    glass, cap = Path(_GLASS, theme.glass, theme.rim, max(pen, 1.6)), Path(_CAP, theme.rim)
    if pen > _HEAVY_PEN:
        return [glass, cap]
    return [glass, Path(_FILAMENT, stroke=theme.rim), cap._replace(stroke=theme.rim, width=0.8)]


def draw_board(
    board: Board,
    theme: Theme,
    light: Iterable[Shape] = (),
    window: Window | None = None,
    pen: float = 1,
    numeral: float = NUMERAL,
) -> list[Shape]:
    """The board, or a window on it, with the whole board's top left corner at the origin.

    `pen` is the width of the lines between cells, and `numeral` the size of the clues.
    """
    window = window or Window.whole(board)
    return [
        floor(board, theme, window),
        *light,
        *fabric(board, theme, window, pen, numeral),
        *marks(board, theme, window, pen),
    ]


def floor(board: Board, theme: Theme, window: Window) -> Path:
    return Path(_areas(board, window, f"[^{OUTSIDE}]+"), theme.floor, ruled=True, name="floor")


def fabric(
    board: Board, theme: Theme, window: Window, pen: float = 1, numeral: float = NUMERAL
) -> list[Shape]:
    """What never changes in a game, and lies above the light."""
    walls = _areas(board, window, f"[{WALL}{CLUES}]+")
    clues = [
        centred(*centre(cell), board[cell], numeral, theme.numeral)
        for cell in window.find(board, CLUES)
    ]
    inner, outer = (_edges(board, window, outer) for outer in (False, True))
    return [
        Path(inner, None, theme.ruling, pen, ruled=True, name="grid"),
        Path(walls, theme.wall, theme.wall, pen, ruled=True, name="walls"),
        Path(outer, None, theme.outline, max(3, 1.8 * pen), ruled=True, name="outline"),
        Drawing(clues, name="clues"),
    ]


def marks(board: Board, theme: Theme, window: Window, pen: float = 1) -> list[Stamps]:
    return [
        stamps("dot", [Path(circle(0, 0, 3.6), theme.ink)], window.find(board, DOT)),
        stamps("bulb", bulb(theme, pen), window.find(board, BULB)),
    ]


def rulers(
    board: Board, theme: Theme, size: float = 13, window: Window | None = None
) -> tuple[Drawing, Drawing]:
    """The numbers of the rows and of the columns, for reading names such as r3c5."""
    rows, columns = window or Window.whole(board)
    left, top = (CELL * axis.start - RULER / 2 - 2 for axis in (columns, rows))

    def label(x: float, y: float, index: int) -> Text:
        return centred(x, y, str(index + 1), size, theme.faint, bold=False)

    return (
        Drawing([label(left, (at + 0.5) * CELL, at) for at in rows], name="rows"),
        Drawing([label((at + 0.5) * CELL, top, at) for at in columns], name="columns"),
    )


def _areas(board: Board, window: Window, pattern: str) -> str:
    """The runs of cells that match, as rectangles."""
    data, start = [], window.columns.start
    for row in in_time(window.rows):
        top, bottom = row * CELL, (row + 1) * CELL
        for run in re.finditer(pattern, window.row(board, row)):
            left, right = (start + run.start()) * CELL, (start + run.end()) * CELL
            data.append(f"M{left} {top}L{right} {top}L{right} {bottom}L{left} {bottom}Z")
    return "".join(data)


def _edges(board: Board, window: Window, outer: bool) -> str:
    """The board's outline, or else the lines within it. Where a window cuts, it has no outline."""
    rows, columns = (range(axis.start - 1, axis.stop + 1) for axis in window)
    across = _edge_runs((window.row(board, at) for at in rows), *window, outer)
    down = _edge_runs((window.column(board, at) for at in columns), *window[::-1], outer)
    return "".join(
        [
            *(f"M{start} {y}L{end} {y}" for y, start, end in across),
            *(f"M{x} {start}L{x} {end}" for x, start, end in down),
        ]
    )


def _edge_runs(
    lines: Iterable[str], between: range, along: range, outer: bool
) -> Iterator[tuple[int, int, int]]:
    inside = (int(line.translate(_INSIDE), 2) for line in in_time(lines))
    for at, (before, after) in enumerate(pairwise(inside), between.start):
        edge = f"{before ^ after if outer else before & after:0{len(along)}b}"
        for run in re.finditer("1+", edge):
            yield at * CELL, (along.start + run.start()) * CELL, (along.start + run.end()) * CELL
