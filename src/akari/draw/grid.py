"""The parts of a board: floor, walls, grid, clues and marks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from akari.draw.lettering import centred
from akari.draw.scene import Group, Path, Shape, Stamps, Text, circle, line
from akari.draw.themes import Theme
from akari.model.board import CLUES, OUTSIDE, WALL, Board, Cell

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
_FILAMENT = "M-1.3 7L-3.2 -2.6L0 -0.6L3.2 -2.6L1.3 7"


def centre(cell: Cell) -> tuple[int, int]:
    return cell[1] * CELL + CELL // 2, cell[0] * CELL + CELL // 2


def stamps(name: str, shapes: Iterable[Shape], cells: Iterable[Cell]) -> Stamps:
    return Stamps(name, tuple(shapes), [centre(cell) for cell in cells])


def bulb(glass: str, rim: str, width: float = 1.6) -> tuple[Shape, ...]:
    return (
        Path(_GLASS, glass, rim, width),
        Path(_FILAMENT, stroke=rim, width=1),
        Path(_CAP, rim, rim, width / 2),
    )


def dot(colour: str) -> tuple[Shape, ...]:
    return (Path(circle(0, 0, 3.6), colour),)


def draw_board(
    board: Board, theme: Theme, light: Iterable[Shape] = (), pen: float = 1
) -> list[Shape]:
    """The board, with its top left corner at the origin. `pen` is the width of the grid's lines."""
    return [floor(board, theme), *light, *fabric(board, theme, pen), *marks(board, theme, pen)]


def floor(board: Board, theme: Theme) -> Path:
    return Path(_areas(board, f"[^{OUTSIDE}]+"), theme.floor, ruled=True, name="floor")


def fabric(board: Board, theme: Theme, pen: float = 1) -> list[Shape]:
    """What never changes in a game, and lies above the light."""
    inside = [re.sub(f"[^{OUTSIDE}]", "1", row).replace(OUTSIDE, "0") for row in board.grid]
    walls = _areas(board, f"[{WALL}{CLUES}]+")
    clues = [
        centred(*centre(cell), str(clue), NUMERAL, theme.numeral)
        for cell, clue in board.clues.items()
    ]
    return [
        Path(edges(inside, outer=False), None, theme.grid, pen, ruled=True, name="grid"),
        Path(walls, theme.wall, theme.wall, pen, ruled=True, name="walls"),
        Path(edges(inside), None, theme.outline, pen + 2, ruled=True, name="outline"),
        Group(clues, name="clues"),
    ]


def marks(board: Board, theme: Theme, pen: float = 1) -> list[Stamps]:
    return [
        stamps("dot", dot(theme.ink), board.dots),
        stamps("bulb", bulb(theme.glass, theme.rim, pen + 0.6), board.bulbs),
    ]


def rulers(board: Board, theme: Theme, size: float = 13) -> tuple[Group, Group]:
    """The numbers of the rows and of the columns, for reading names such as r3c5."""

    def label(x: float, y: float, index: int) -> Text:
        return centred(x, y, str(index + 1), size, theme.faint, bold=False)

    rows = [label(-RULER / 2 - 2, (at + 0.5) * CELL, at) for at in range(board.height)]
    columns = [label((at + 0.5) * CELL, -RULER / 2 - 2, at) for at in range(board.width)]
    return Group(rows, name="rows"), Group(columns, name="columns")


def _areas(board: Board, pattern: str) -> str:
    """The runs of cells that match, as rectangles."""
    data = []
    for row, cells in enumerate(board.grid):
        top, bottom = row * CELL, (row + 1) * CELL
        for run in re.finditer(pattern, cells):
            left, right = run.start() * CELL, run.end() * CELL
            data.append(f"M{left} {top}L{right} {top}L{right} {bottom}L{left} {bottom}Z")
    return "".join(data)


def edges(inside: Sequence[str], *, outer: bool = True) -> str:
    """The outline of a region given as rows of 0 and 1, or else the lines within it."""
    columns = ["".join(column) for column in zip(*inside, strict=True)]
    across = (line(start, at, end, at) for at, start, end in _edge_runs(inside, outer))
    down = (line(at, start, at, end) for at, start, end in _edge_runs(columns, outer))
    return "".join([*across, *down])


def _edge_runs(rows: Sequence[str], outer: bool) -> Iterator[tuple[int, int, int]]:
    for index, (above, below) in enumerate(pairwise([0, *(int(row, 2) for row in rows), 0])):
        between = f"{above ^ below if outer else above & below:0{len(rows[0])}b}"
        for run in re.finditer("1+", between):
            yield index * CELL, run.start() * CELL, run.end() * CELL
