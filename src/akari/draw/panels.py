"""Draws one panel: a board with its light and its frame's marks."""

from collections.abc import Iterable
from functools import cache, lru_cache

from akari.draw.boards import CELL, NUMERAL, RULER, draw_board, rulers
from akari.draw.light import draw_light, has_rays
from akari.draw.overlay import AREAS, LABEL, draw_marks
from akari.draw.scene import Box, Deferred, Drawing, Shape, Text, in_time
from akari.draw.subjects import Panel
from akari.draw.themes import Theme
from akari.draw.windows import Window
from akari.model.board import CLUES, Board
from akari.model.frames import Frame, Mark
from akari.model.legend import LEGEND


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
    # A PNG asks for one tile after another along the same rows.
    in_rows = lru_cache(1)(lambda rows: _cut(marks, shown._replace(rows=rows)))

    def within(box: Box) -> list[Shape]:
        # A cell to spare takes in the badges next door, and hides the cut ends of the light.
        part, near = (_part(shown, box.grown(by)) for by in (pen + 2, CELL))
        if not (near.rows and near.columns):
            return []
        beams = draw_light(board, theme, near, rays()) if light else []
        part = part if part.rows and part.columns else near
        return [
            *draw_board(board, theme, beams, part, pen, max(NUMERAL, smallest)),
            *draw_marks(_cut(in_rows(near.rows), near), theme, max(LABEL, smallest)),
        ]

    digits = Text(0, 0, "".join(c for c in CLUES if c in board.cells), NUMERAL, "", bold=True)
    samples = draw_marks([mark._replace(cells=mark.cells[:1]) for mark in marks], theme)
    return [Deferred(within, [digits, *samples])]


def _part(window: Window, box: Box) -> Window:
    def cut(axis: range, low: float, high: float) -> range:
        return range(int(max(low / CELL, axis.start)), int(min(high / CELL + 1, axis.stop)))

    return Window(cut(window.rows, box.top, box.bottom), cut(window.columns, box.left, box.right))


def _cut(marks: Iterable[Mark], window: Window) -> list[Mark]:
    """An area stays whole, or its dashes would not meet from tile to tile."""
    rows, columns = window
    return [
        mark
        if LEGEND[mark.role].shape in AREAS
        else mark._replace(cells=tuple(c for c in mark.cells if c[0] in rows and c[1] in columns))
        for mark in in_time(marks)
    ]


def ruled_panel(
    panel: Panel, theme: Theme, window: Window, *, pen: float = 1, smallest: float = 0
) -> Drawing:
    """With the numbers of its rows and columns, whose top left corner is at the origin."""
    shapes = draw_panel(panel, theme, window, pen=pen, smallest=smallest)
    shapes += rulers(panel.board, theme, max(LABEL, smallest), window)
    rows, columns = window
    return Drawing(shapes, RULER - columns.start * CELL, RULER - rows.start * CELL, name="board")
