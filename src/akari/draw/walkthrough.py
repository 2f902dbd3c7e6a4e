"""One self-contained page that steps through an explanation.

The board is stored once, and each frame holds only its own words, highlights and new marks.
The script in assets/ puts them together.
"""

import base64
import hashlib
import json
import os
from collections.abc import Iterator
from html import escape
from importlib.resources import files
from string import Template, printable
from typing import NamedTuple

from akari.catalogue import techniques
from akari.draw import grid, light
from akari.draw.grid import CELL, RULER
from akari.draw.highlights import Frame, Highlights, frames
from akari.draw.lettering import clean
from akari.draw.overlay import draw_highlights, key
from akari.draw.scene import Shape, Text
from akari.draw.subjects import last_frame
from akari.draw.svg import Markup
from akari.draw.themes import Theme, blend
from akari.draw.typeface import Typeface
from akari.model.board import Board
from akari.model.steps import Cells, Explanation

_WHOLE_UP_TO = 20  # cells a side: a larger board is shown in part
_CLOSE_UP = 15
_ENDINGS = {"solved": "Solved", "stuck": "Stuck", "contradiction": "No solution"}

Window = tuple[range, range]


class _Slide(NamedTuple):
    """A frame, and the marks that first show in it."""

    kind: str
    heading: str
    frame: Frame
    bulbs: Cells
    dots: Cells


def walkthrough(explanation: Explanation, theme: Theme, font: str | os.PathLike[str] | None) -> str:
    board = explanation.board
    slides = list(_slides(explanation))
    overlays = [draw_highlights(slide.frame.highlights, board, theme) for slide in slides]
    samples = key((slide.frame.highlights for slide in slides), theme)
    fixed: list[Shape] = [*grid.fabric(board, theme), *grid.rulers(board, theme)]
    for shapes in (*overlays, *(sample for _, sample in samples)):
        fixed += shapes
    said = "".join([printable, board.title, board.author, "·\u00d7"])
    fixed += [Text(0, 0, clean(said), 1, "", bold) for bold in (False, True)]
    markup = Markup(Typeface(font, for_browser=True).cut(fixed))

    steps = len(explanation.steps)
    facts = [f"{board.width} \u00d7 {board.height}", f"{steps:,} step{'s' * (steps != 1)}"]
    items = (
        _item(slide, markup.elements(overlay), window, board)
        for slide, overlay, window in zip(slides, overlays, _windows(slides, board), strict=True)
    )
    script = _asset("walkthrough.js")
    parts = {
        "title": escape(clean(board.title) or "Akari walkthrough"),
        "byline": escape(
            " · ".join([f"Puzzle by {clean(board.author)}"] * bool(board.author) + facts)
        ),
        "style": markup.font_rules + _properties(theme, markup) + _asset("walkthrough.css"),
        "picture": _picture(explanation, theme, markup),
        "frames": "\n".join(items),
        "key": "".join(
            f'<li><svg viewBox="-4 -4 48 48" aria-hidden="true">{markup.elements(sample)}</svg>'
            f"{name}</li>"
            for name, sample in samples
        ),
        "script": script,
        "digest": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    return Template(_asset("walkthrough.html")).substitute(parts, definitions=markup.definitions)


def _asset(name: str) -> str:
    return files("akari.draw").joinpath("assets", name).read_text(encoding="utf-8")


def _properties(theme: Theme, markup: Markup) -> str:
    values = {
        "regular": markup.family(False),
        "bold": markup.family(True),
        "paper": theme.paper,
        "ink": theme.ink,
        "faint": theme.faint,
        "card": blend(theme.paper, theme.ink, 0.045),
        "line": blend(theme.paper, theme.ink, 0.18),
        "accent": theme.premise,
        "trial": theme.trial,
        "wrong": theme.wrong,
    }
    return ":root{" + "".join(f"--{name}:{value};" for name, value in values.items()) + "}"


def _slides(explanation: Explanation) -> Iterator[_Slide]:
    titles = {technique.name: technique.title for technique in techniques()}
    board = explanation.board
    opening = Frame(Highlights(), "Cells are named by row and column: r2c3 is in row 2, column 3.")
    yield _Slide("start", "The puzzle", opening, board.bulbs, board.dots)
    marks: tuple[Cells, Cells] = ((), ())
    for number, step in enumerate(explanation.steps, 1):
        heading = f"Step {number} · {titles.get(step.technique, step.technique)}"
        *suppositions, conclusion = frames(step)
        for frame in suppositions:
            yield _Slide("supposition", heading, frame, *marks)
            marks = ((), ())
        yield _Slide("step", heading, conclusion, *marks)
        marks = (step.bulbs, step.dots)
    ending = "Gave up" if explanation.gave_up else _ENDINGS[explanation.status]
    yield _Slide(explanation.status, ending, last_frame(explanation), *marks)


def _picture(explanation: Explanation, theme: Theme, markup: Markup) -> str:
    """The empty board, with a place for all that the script adds."""
    board, bulbs = explanation.board, len(explanation.position.bulbs)
    rows, columns = (markup.elements([ruler]) for ruler in grid.rulers(board, theme))
    pens = "".join(
        f'<g data-reach="{reach}">{markup.elements([pen])}</g>'
        for pen, reach in light.layers(theme, bulbs, rays=True)
    )
    marks = "".join(
        f'<g class="{stamps.name}" data-stamp="#{markup.stamp_id(stamps)}"></g>'
        for stamps in grid.marks(board, theme)
    )
    floor = markup.elements([grid.floor(board, theme)])
    return (
        f'<svg role="img" data-whole="{_box((range(board.height), range(board.width)))}"'
        f' data-ruler="{RULER}"><svg>{rows}</svg><svg>{columns}</svg>'
        f"<svg>{floor}{pens}{markup.elements(grid.fabric(board, theme))}{marks}"
        '<g class="highlights"></g></svg></svg>'
    )


def _item(slide: _Slide, overlay: str, window: Window, board: Board) -> str:
    frame = slide.frame
    marks = {
        "bulbs": [light.beams(board, cell) for cell in slide.bulbs],
        "dots": [grid.centre(cell) for cell in slide.dots],
    }
    moves = "".join(f"<li>{escape(clean(text))}</li>" for _, text in frame.moves)
    hard = frame.highlights.trial or frame.highlights.groups
    return (
        f'<li class="{slide.kind}{" hard" * bool(hard)}" data-window="{_box(window)}"'
        f" data-marks='{json.dumps(marks, separators=(',', ':'))}'>"
        f"<div><h2>{escape(slide.heading)}</h2><p>{escape(clean(frame.text))}</p>"
        + (f"<ol>{moves}</ol>" if moves else "")
        + (f'<p class="ending">{escape(clean(frame.ending))}</p>' if frame.ending else "")
        + f"</div><template><svg>{overlay}</svg></template></li>"
    )


def _box(window: Window) -> str:
    rows, columns = window
    return " ".join(str(CELL * n) for n in (columns.start, rows.start, len(columns), len(rows)))


def _windows(slides: list[_Slide], board: Board) -> Iterator[Window]:
    """The part of the board to show in each frame. It moves only when it must."""
    whole = window = (range(board.height), range(board.width))
    for slide in slides:
        cells = slide.frame.highlights.cells
        if not cells or max(board.width, board.height) <= _WHOLE_UP_TO:
            window = whole
        else:
            rows, columns = zip(*cells, strict=True)
            window = (
                _follow(window[0], min(rows), max(rows), board.height),
                _follow(window[1], min(columns), max(columns), board.width),
            )
        yield window


def _follow(shown: range, first: int, last: int, side: int) -> range:
    first, last = max(first - 2, 0), min(last + 2, side - 1)
    length = min(max(_CLOSE_UP, last - first + 1), side)
    if len(shown) == length and first in shown and last in shown:
        return shown
    start = min(max((first + last + 1 - length) // 2, 0), side - length)
    return range(start, start + length)
