"""The pages that teach: the rules with a worked example, and the hints."""

import math
from collections.abc import Iterable, Iterator, Sequence

from akari.draw.boards import CELL, RULER
from akari.draw.column import Column, abreast
from akari.draw.figure import KEY_SIDE, write_key
from akari.draw.overlay import LABEL, key, sentence
from akari.draw.panels import close_up, ruled_panel
from akari.draw.scene import Drawing, in_time
from akari.draw.subjects import Panel, captioned, step_panels
from akari.draw.typesetting.contents import Item
from akari.draw.typesetting.pages import Design, Pages
from akari.draw.typesetting.printers import MM
from akari.draw.windows import Window
from akari.model.board import Puzzle
from akari.model.frames import Frame
from akari.model.rules import AIM, RULES
from akari.model.steps import Explanation

EXAMPLE = Puzzle([".3...", "..2.#", "1.#..", "...#."])
"""Five steps solve it, and between them they use all four of the easy techniques."""

_EXAMPLE_CELLS = (8.5, 7.5, 6.5, 5.5, 5)  # millimetres: the first that keeps the rules to a page
_CLOSE_UP = 5  # cells a side, at least, in a hint
_SHRINKS_TO = 0.85  # of the usual cell, before a picture takes more room


def rules_pages(pages: Pages, example: Explanation) -> None:
    design = pages.design
    body, space = design.body, design.space
    pages.write(AIM, body)
    for number, rule in enumerate(RULES, 1):
        pages.write(rule, body, space * 0.35, str(number))

    opening = Column(design.width)
    opening.write("A worked example", design.bold(1.3))
    opening.write(
        "Put a dot in a cell that cannot hold a bulb. A white cell is free while it is neither "
        "lit nor dotted. r2c3 means the cell in row 2, column 3.",
        body,
    )
    panels = list(_example(example))
    _key(opening, (panel.frame for panel in panels), design)
    pages.flow(opening, space)

    across = 1 + design.roomy if design.large_print else 3
    for cell in (9,) if design.large_print else _EXAMPLE_CELLS:
        cards = [_card(design, across, cell * MM, *each) for each in enumerate(panels, 1)]
        rows = (cards[start : start + across] for start in range(0, len(cards), across))
        needed = sum(max(card.height for card in row) + space * 0.6 + 1 for row in rows)
        if pages.last.height + needed <= design.height:
            break
    _flow(pages, cards, space * 0.6)


def _card(design: Design, across: int, cell: float, number: int, panel: Panel) -> Column:
    card = Column(_width(design, 1, across))
    _picture(card, panel, Window.whole(panel.board), design, cell)
    card.write(sentence(panel.frame, design.theme), design.small, label=str(number))
    return card


def _example(example: Explanation) -> Iterator[Panel]:
    board = example.board
    for step in example.steps:
        yield from step_panels(board, step)
        board = step.apply(board)
    yield Panel(board, captioned("Every cell is lit, and every number is met."))


def hint_pages(pages: Pages, items: Sequence[Item]) -> None:
    design = pages.design
    opening = Column(design.width)
    opening.write(
        "A first step for each puzzle, once every cell beside a 0 is dotted. "
        "The numbers round a picture are its rows and columns.",
        design.body,
    )
    _key(opening, (frame for item in items for frame in item.frames), design)
    pages.flow(opening)
    cards = (card for each in enumerate(in_time(items), 1) for card in _hint(design, *each))
    _flow(pages, cards, design.space)


def _hint(design: Design, number: int, item: Item) -> Iterator[Column]:
    """A card for each frame, as many slots wide as its cells need; or else one card of words."""
    across = 2 if design.large_print else 4 if design.roomy else 3
    cell = (8.5 if design.large_print else 7 if design.roomy else 6.4) * MM
    window = close_up(item.puzzle, item.frames, _CLOSE_UP)
    tall, wide = (cell * (RULER / CELL + len(axis)) for axis in window)
    slots = math.ceil(wide * _SHRINKS_TO / _width(design, 1, across))
    pictured = item.frames and slots <= across and tall < 0.6 * design.height
    for index, frame in enumerate(item.frames if pictured else [captioned(item.hint)], 1):
        card = Column(_width(design, slots if pictured else across, across))
        part = f", {index} of {len(item.frames)}" if pictured and item.frames[1:] else ""
        card.write(f"Puzzle {number}{part}", design.small._replace(bold=True))
        if pictured:
            _picture(card, Panel(item.start or item.puzzle, frame), window, design, cell)
        card.write(sentence(frame, design.theme), design.small)
        yield card


def _width(design: Design, slots: int, across: int) -> float:
    return (design.width + design.space) * slots / across - design.space


def _picture(card: Column, panel: Panel, window: Window, design: Design, cell: float) -> None:
    scale = min(card.width / (RULER + len(window.columns) * CELL + 3), cell / CELL)
    pen, smallest = design.pen(scale), design.smallest(scale)
    drawn = ruled_panel(panel, design.theme, window, pen=pen, smallest=smallest)
    card.stack([Drawing([drawn], scale=scale)], scale * (RULER + len(window.rows) * CELL))
    card.height += design.small.size * 0.5


def _key(column: Column, frames: Iterable[Frame], design: Design) -> None:
    label = max(LABEL, design.smallest(design.small.size * KEY_SIDE / CELL))
    write_key(column, key(frames, design.theme, label), design.small)


def _flow(pages: Pages, cards: Iterable[Column], space: float) -> None:
    """Row after row, each with as many as fit."""
    gap = pages.design.space
    row: list[Column] = []
    for card in cards:
        if sum(each.width + gap for each in row) + card.width > pages.design.width + 0.01:
            pages.flow(abreast(row, gap), space)
            row = []
        row.append(card)
    pages.flow(abreast(row, gap), space)
