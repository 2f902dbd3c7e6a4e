"""Lays out a picture: title and author, one or more boards with their words, and a key."""

import math
from collections.abc import Sequence

from akari.draw.column import Column, abreast
from akari.draw.grid import CELL, RULER, draw_board, rulers
from akari.draw.highlights import Frame
from akari.draw.lettering import Style, clean
from akari.draw.light import draw_light
from akari.draw.overlay import draw_highlights, key
from akari.draw.scene import Group, Scene, Shape
from akari.draw.subjects import Panel
from akari.draw.themes import Theme
from akari.draw.typeface import Typeface

MARGIN = 16.5  # the half puts lines of odd width on whole pixels
_GAP = 28
_TEXT_SIZE = 14
_NARROWEST_TEXT = 8 * CELL  # long sentences make a picture wider than a small board
_MOST_TITLE_LINES = 4


def figure(panels: Sequence[Panel], theme: Theme, typeface: Typeface, *, caption: bool) -> Scene:
    """One picture. Without `caption` it has only boards and coordinates."""
    board = panels[0].board
    # Words grow with the board, so that they can be read when the whole picture is in view.
    body = Style(typeface, max(_TEXT_SIZE, board.width * CELL / 44), theme.ink)
    heading = body._replace(size=body.size * 1.3, bold=True)
    byline = f"by {board.author}" if board.author else ""
    said = [board.title, byline, *(words(panel.frame) for panel in panels)]
    wanted = max(heading.width(clean(text)) for text in said) if caption else 0
    width = min(math.ceil(wanted), _NARROWEST_TEXT)
    columns = [_panel(panel, theme, body if caption else None, width) for panel in panels]
    across = 2 if len(columns) == 4 else min(len(columns), 3)
    page = Column(across * (columns[0].width + _GAP) - _GAP)

    if caption and (board.title or board.author):
        page.write(board.title, heading, most=_MOST_TITLE_LINES)
        page.write(byline, body._replace(fill=theme.faint), most=_MOST_TITLE_LINES)
        page.height += body.size * 0.7
    for start in range(0, len(columns), across):
        page.height += _GAP if start else 0
        page.add(abreast(columns[start : start + across], _GAP))
    if caption:
        samples = key((panel.frame.highlights for panel in panels), theme)
        write_key(page, samples, body._replace(size=body.size * 0.86, fill=theme.faint))

    margin = MARGIN + (int(body.size) - _TEXT_SIZE if caption else 0)
    told = " ".join(words(panel.frame) for panel in panels)
    return Scene(
        page.width + 2 * margin,
        math.ceil(page.height) + 2 * margin,
        [Group(page.shapes, margin, margin)],
        theme.paper,
        clean(board.title),
        clean(board.author),
        clean(f"An Akari board, {board.width} cells wide and {board.height} high. {told}"),
    )


def draw_panel(panel: Panel, theme: Theme) -> list[Shape]:
    """A board with its light and its highlights."""
    board, frame = panel
    lit = draw_board(board, theme, draw_light(board, theme))
    return [*lit, *draw_highlights(frame.highlights, board, theme)]


def words(frame: Frame) -> str:
    return " ".join([frame.text, *(text for _, text in frame.moves), frame.ending]).strip()


def _panel(panel: Panel, theme: Theme, style: Style | None, width: float) -> Column:
    """A board, with coordinates if there are words to go with it, and those if given a style."""
    board, frame = panel
    ruler = RULER if frame.text else 0
    shapes = [*draw_panel(panel, theme), *(rulers(board, theme) if ruler else ())]
    column = Column(max(ruler + board.width * CELL, width))
    column.place([Group(shapes, ruler, ruler, name="board")], ruler + board.height * CELL)
    if style and frame.text:
        column.height += style.size
        for paragraph in frame.text.splitlines():
            column.write(paragraph, style)
            column.height += style.size * 0.3
        for label, text in frame.moves:
            column.write(text, style, label=label.ljust(len(frame.moves[-1][0])))
        column.write(frame.ending, style)
    return column


def write_key(page: Column, samples: list[tuple[str, list[Shape]]], style: Style) -> None:
    side, x = style.size * 1.9, 0.0
    for index, (name, sample) in enumerate(samples):
        width = side * 1.3 + style.width(name)
        page.width = max(page.width, math.ceil(width))
        if not index or x + width > page.width:
            x, page.height = 0, page.height + side + style.size * (0.5 if index else 1)
        top = page.height - side
        page.shapes.append(Group(sample, x, top, side / CELL, name="key"))
        page.shapes += style.set([name], x + side * 1.3, top + (side - style.leading) / 2)
        x += width + side * 0.8
