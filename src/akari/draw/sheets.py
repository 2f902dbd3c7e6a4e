"""Sets puzzles, and their answers, several to a page."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from akari.draw.column import Column
from akari.draw.grid import CELL, draw_board
from akari.draw.light import draw_light
from akari.draw.pages import MM, Design, Pages
from akari.draw.scene import Group, Path, Shape, Text, circle
from akari.model.board import Board
from akari.model.ratings import LEVELS

PER_PAGE = {6: (2, 3), 4: (2, 2), 2: (1, 2), 1: (1, 1)}
"""Columns and rows, by the puzzles to a page."""

_ANSWER_ROWS = ((4, 1), (3, 1), (2, 1), (1, 1))
_THINNEST_LINE = 0.35  # points: finer lines break up on the press
_WORTH_TURNING = 1.15


class Card(NamedTuple):
    """A board, with its number and level above it and its credits below."""

    board: Board
    number: int
    level: str = ""
    title: str = ""
    note: str = ""


class Placed(NamedTuple):
    """Where a card went, the side of its cells, and whether its credits had to be cut short."""

    card: Card
    page: int
    cell: float
    shortened: bool


class _Plan(NamedTuple):
    """The ways to divide an area, fullest first, and the cell sizes to aim between."""

    grids: Sequence[tuple[int, int]]
    smallest: float
    largest: float
    number_size: float


def set_puzzles(pages: Pages, cards: Sequence[Card], per_page: int | None) -> list[Placed]:
    """Without `per_page`, each page takes as many as leave the cells easy to write in."""
    design = pages.design
    grids = [PER_PAGE[per_page]] if per_page else list(PER_PAGE.values())
    smallest, largest, size = (11, 20, 1.25) if design.large_print else (6.8, 15, 1.6)
    plan = _Plan(grids, smallest * MM, largest * MM, size)
    placed: list[Placed] = []
    while len(placed) < len(cards):
        page = pages.turn() if placed else pages.last
        sheet = _fullest(design, plan, cards[len(placed) :], design.height)
        page.add(sheet.column(spread=True))
        placed += sheet.placed(len(pages.all))
    return placed


def set_answers(pages: Pages, cards: Sequence[Card]) -> list[Placed]:
    """Row after row, each with as many as stay easy to read."""
    design = pages.design
    smallest, largest = (7.5, 8) if design.large_print else (3, 5)
    plan = _Plan(_ANSWER_ROWS, smallest * MM, largest * MM, 1)
    placed: list[Placed] = []
    while len(placed) < len(cards):
        # The first row shares its page with the heading, however tall it would like to be.
        height = design.height - (0 if placed else math.ceil(pages.last.height))
        sheet = _fullest(design, plan, cards[len(placed) :], height)
        pages.flow(sheet.column(spread=False), 8 if placed else 0)
        placed += sheet.placed(len(pages.all))
    return placed


def _fullest(design: Design, plan: _Plan, cards: Sequence[Card], height: float) -> "_Sheet":
    """As many of the first cards as suit the plan. A wide board that is cramped goes sideways."""
    for grid in plan.grids:
        sheet = _Sheet(design, plan, cards[: grid[0] * grid[1]], height, grid)
        if sheet.smallest >= plan.smallest:
            return sheet
    if grid == (1, 1):
        turned = _Sheet(design, plan, sheet.cards, height, grid, sideways=True)
        if turned.smallest > _WORTH_TURNING * sheet.smallest:
            return turned
    return sheet


class _Sheet:
    """Some cards in the equal slots of an area."""

    def __init__(
        self,
        design: Design,
        plan: _Plan,
        cards: Sequence[Card],
        height: float,
        grid: tuple[int, int],
        *,
        sideways: bool = False,
    ) -> None:
        self._design, self._plan, self.cards = design, plan, cards
        (self._columns, rows), self._sideways = grid, sideways
        area = (height, design.width) if sideways else (design.width, height)
        self._gap = min(design.body.size, 11) * plan.number_size * 1.25
        self._width = (area[0] + self._gap) / self._columns - self._gap
        self._height = (area[1] + self._gap) / rows - self._gap
        self._number = design.bold(plan.number_size)
        # Equal room for the credits gives boards of one size cells of one size.
        self._below = max(self._credits(card, self._narrowest).height for card in cards)
        self._one_line = all(self._heading_width(card) <= self._width for card in cards)
        self._above = self._number.leading + 1 + design.small.leading * (not self._one_line)

    @property
    def _narrowest(self) -> float:
        """Words may run wider than a small board."""
        return min(self._width, 18 * self._design.small.size)

    @property
    def smallest(self) -> float:
        return min(map(self.cell, self.cards))

    def cell(self, card: Card) -> float:
        room = self._height - self._above - self._below
        return min(self._width / card.board.width, room / card.board.height, self._plan.largest)

    def placed(self, page: int) -> Iterator[Placed]:
        for card in self.cards:
            shortened = self._credits(card, self._words_width(card)).shortened
            yield Placed(card, page, self.cell(card), shortened)

    def _words_width(self, card: Card) -> float:
        board = self.cell(card) * card.board.width
        credits = map(self._design.small._replace(bold=True).width, (card.title, card.note))
        natural = max(self._heading_width(card), *credits)
        return max(board, min(natural, self._narrowest))

    def _heading_width(self, card: Card) -> float:
        small = self._design.small
        level = small.width(card.level.capitalize()) + 5.5 * small.size if card.level else 0
        return self._number.width(str(card.number)) + level

    def _credits(self, card: Card, width: float) -> Column:
        column, small = Column(width), self._design.small
        column.height = small.size * 0.45 if card.title or card.note else 0
        column.write(card.title, small._replace(bold=True), most=2)
        column.write(card.note, small, most=2)
        return column

    def column(self, *, spread: bool) -> Column:
        """The cards, each a little above the middle of its slot if `spread`, or else at its top."""
        column = Column(self._design.width)
        for row, start in enumerate(range(0, len(self.cards), self._columns)):
            cards = self.cards[start : start + self._columns]
            tallest = max(self.cell(card) * card.board.height for card in cards)
            used = self._above + tallest + self._below
            top = row * (self._height + self._gap) + 0.35 * (self._height - used) * spread
            for index, block in enumerate(map(self._card, cards)):
                left = index * (self._width + self._gap) + (self._width - block.width) / 2
                column.shapes.append(Group(block.shapes, left, top))
            column.height = top + used
        if self._sideways:
            shift = 0 if spread else (self._height - column.height) / 2
            column.shapes = [Group(column.shapes, shift, self._width, sideways=True)]
            column.height = self._width
        return column

    def _card(self, card: Card) -> Column:
        theme, scale = self._design.theme, self.cell(card) / CELL
        block = Column(self._words_width(card))
        block.write(str(card.number), self._number)
        block.shapes += self._level(card.level, block.width)
        # In black and white an answer is clearest without its light, since every cell has some.
        light = draw_light(card.board, theme) if theme.glow != theme.lit else []
        board = draw_board(card.board, theme, light, max(1, min(_THINNEST_LINE / scale, 2.5)))
        block.shapes.append(Group(board, 0, self._above, scale, name="board"))
        credits = self._credits(card, block.width).shapes
        block.shapes.append(Group(credits, 0, self._above + self.cell(card) * card.board.height))
        return block

    def _level(self, level: str, width: float) -> Iterator[Shape]:
        """The level in a word, and as up to five filled circles."""
        small, ink = self._design.small, self._design.theme.ink
        baseline, step = self._above - 1 - self._number.size * 0.336, small.size * 0.85
        pips = len(LEVELS) if level in LEVELS else 0
        if small.width(level.capitalize()) + (pips + 0.5) * step > width:
            pips = 0
        if level:
            right = width - (pips + 0.5) * step * bool(pips)
            yield Text(right, baseline, level.capitalize(), small.size, ink, anchor="end")
        for pip in range(pips):
            x, radius = width - (pips - pip - 0.65) * step, small.size * 0.28
            fill = ink if pip <= LEVELS.index(level) else None
            yield Path(circle(x, baseline - small.size * 0.36, radius), fill, ink, 0.5)
