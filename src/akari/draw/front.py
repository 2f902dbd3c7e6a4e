"""The front of a book: its title page, and the rules with a worked example."""

import warnings
from collections.abc import Iterator, Sequence

from akari.draw.column import Column, abreast
from akari.draw.figure import draw_panel, write_key
from akari.draw.grid import CELL, RULER, rulers
from akari.draw.highlights import Frame, Highlights
from akari.draw.overlay import key
from akari.draw.pages import MM, Design, Page, Pages
from akari.draw.rulebook import AIM, RULES
from akari.draw.scene import Group, Path, Text, line
from akari.draw.subjects import Panel, step_panels
from akari.model.board import Board
from akari.model.steps import Explanation
from akari.support.errors import AkariWarning

EMBLEM = Board(["~~*2*~~", "~*....~", "*.2*2*.", "2.*...1", "*.2.0.*", "~.*...~", "~~.1*~~"])


def title_page(
    page: Page, design: Design, words: tuple[str, str, str], contents: Sequence[tuple[str, int]]
) -> None:
    """The title, subtitle and author, an emblem, and where each part of the book begins."""
    title, subtitle, author = words
    head, table = Column(design.width), _contents(design, contents)
    style = design.bold()._replace(size=design.width / 10, spacing=1.15)
    while len(style.wrap(title, design.width, 4)) > 3 and style.size > design.body.size:
        style = style._replace(size=max(style.size * 0.9, design.body.size))
    head.write(title, style, most=6, anchor="middle")
    head.height += style.size * 0.3
    lesser = design.body._replace(size=max(design.width / 28, design.body.size))
    head.write(subtitle, lesser, most=2, anchor="middle")
    head.height += lesser.size
    head.write(author, lesser._replace(bold=True), most=2, anchor="middle")
    if head.shortened:
        warnings.warn("the title page's words are too long, and were cut short", AkariWarning, 4)

    spare = design.height - head.height - table.height
    side = min(design.width * 0.46, spare * 0.6)
    page.height = (spare - side) * 0.35
    page.add(head)
    page.height += (spare - side) * 0.22
    emblem = Group(draw_panel(Panel(EMBLEM), design.theme), scale=side / CELL / EMBLEM.width)
    page.place([emblem], side, (design.width - side) / 2)
    page.height += (spare - side) * 0.3
    page.place(table.shapes, table.height, (design.width - table.width) / 2)


def _contents(design: Design, contents: Sequence[tuple[str, int]]) -> Column:
    style = design.body
    table = Column(min(design.width, max(design.width * 0.46, 18 * style.size)))
    for name, number in contents:
        (label,) = style.set([name], 0, table.height)
        folio = Text(table.width, label.y, str(number), style.size, style.fill, anchor="end")
        start, end = style.width(name) + 6, table.width - style.width(folio.text) - 5
        leader = Path(
            line(end, label.y - 0.4, start, label.y - 0.4), None, style.fill, 0.8, (0.01, 4)
        )
        table.shapes += [label, leader, folio]
        table.height += style.leading * 1.15
    return table


def rules_pages(pages: Pages, example: Explanation) -> None:
    design = pages.design
    body, space = design.body, 18 if design.roomy else design.body.size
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
    write_key(
        opening, key((panel.frame.highlights for panel in panels), design.theme), design.small
    )
    pages.flow(opening, space)

    across = 1 + design.roomy if design.large_print else 3
    width = (design.width + space) / across - space
    columns = [_captioned(panel, design, width, at) for at, panel in enumerate(panels, 1)]
    for start in range(0, len(columns), across):
        pages.flow(abreast(columns[start : start + across], space), space * 0.6)


def _example(example: Explanation) -> Iterator[Panel]:
    board = example.board
    for step in example.steps:
        yield from step_panels(board, step)
        board = step.apply(board)
    yield Panel(board, Frame(Highlights(), "Every cell is lit, and every number is met."))


def _captioned(panel: Panel, design: Design, width: float, number: int) -> Column:
    board, column = panel.board, Column(width)
    cell = (9 if design.large_print else 8.5 if design.roomy else 5.4) * MM
    scale = min(width / (RULER + board.width * CELL), cell / CELL)
    # The rulers' numbers must stay as large as the smallest type.
    numbers = rulers(board, design.theme, min(design.small.size * 0.85 / scale, 19))
    drawn = Group([*draw_panel(panel, design.theme), *numbers], RULER, RULER)
    column.place([Group([drawn], scale=scale)], scale * (RULER + board.height * CELL))
    column.height += design.small.size * 0.5
    column.write(panel.frame.text, design.small, label=str(number))
    return column
