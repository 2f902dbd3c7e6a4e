"""Draws one panel: a board with its light and its frame's marks."""

from collections.abc import Iterable
from functools import cache

from akari.draw.boards import CELL, NUMERAL, RULER, draw_board, rulers
from akari.draw.light import draw_light, has_rays
from akari.draw.overlay import LABEL, draw_marks
from akari.draw.scene import Deferred, Drawing, Shape, Text
from akari.draw.subjects import Panel
from akari.draw.themes import Theme
from akari.draw.windows import Window
from akari.model.board import CLUES, Board
from akari.model.frames import Frame


def close_up(board: Board, frames: Iterable[Frame], least: int) -> Window:
    """One window for a run of frames, so that the eye need not find its way twice."""
    marks = (mark for frame in frames for mark in frame.marks if mark.role != "placed")
    return Window.around(board, {cell for mark in marks for cell in mark.cells}, least)


def draw_panel(
    panel: Panel,
    theme: Theme,
    window: Window | None = None,
    *,
    light: bool = True,
    pen: float = 1,
    smallest: float = 0,
) -> list[Shape]:
    """In the coordinates of the whole board. No clue or label is under the size `smallest`."""
    board, marks = panel.frame.position(panel.board), panel.frame.marks
    shown, rays = window or Window.whole(board), cache(lambda: has_rays(board))

    def between(top: float, bottom: float) -> list[Shape]:
        # A cell to spare keeps the cut ends of the light out of sight.
        first = int(max(top / CELL - 1, shown.rows.start))
        rows = range(first, int(min(max(bottom / CELL + 2, 0), shown.rows.stop)))
        if not rows:
            return []
        part = shown._replace(rows=rows)
        beams = draw_light(board, theme, part, rays()) if light else []
        return draw_board(board, theme, beams, part, pen, max(NUMERAL, smallest))

    if shown != Window.whole(board):
        marks = tuple(m._replace(cells=tuple(filter(shown.holds, m.cells))) for m in marks)
    digits = "".join(clue for clue in CLUES if clue in board.cells)
    return [
        Deferred(between, [Text(0, 0, digits, NUMERAL, theme.numeral, bold=True)]),
        *draw_marks(marks, theme, max(LABEL, smallest)),
    ]


def ruled_panel(
    panel: Panel, theme: Theme, window: Window, *, pen: float = 1, smallest: float = 0
) -> Drawing:
    """With the numbers of its rows and columns, whose top left corner is at the origin."""
    shapes = draw_panel(panel, theme, window, pen=pen, smallest=smallest)
    shapes += rulers(panel.board, theme, max(LABEL, smallest), window)
    rows, columns = window
    return Drawing(shapes, RULER - columns.start * CELL, RULER - rows.start * CELL, name="board")
