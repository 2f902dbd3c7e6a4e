"""A book's paper, margins and type, and the run of pages that its parts fill."""

from collections.abc import Iterator
from dataclasses import dataclass

from akari.draw.boards import CELL
from akari.draw.column import Column
from akari.draw.lettering import Lettering
from akari.draw.scene import Bookmark, Drawing, Scene, Shape
from akari.draw.themes import Theme
from akari.draw.typeface import Typeface
from akari.draw.typesetting.printers import INCH, MM, SMALLEST_TYPE, Printer

LARGE_PRINT = 16
"""The smallest type, in points, that counts as large print."""

_FOOT = 0.5 * INCH  # from the paper's edge to the foot of the page number's line
_OVERHANG = 3  # a board's outline, or a badge, may stand this far outside the text area
_THINNEST_LINE = 0.35  # finer lines break up on any press
_LARGEST_NUMERAL = 0.85 * CELL


@dataclass(frozen=True, slots=True)
class Design:
    """What every page of a book shares. Lengths are in points. A bound book has a `gutter`."""

    paper: tuple[float, float]
    theme: Theme
    typeface: Typeface
    large_print: bool = False
    gutter: float | None = None
    printer: Printer | None = None

    @property
    def bound(self) -> bool:
        return self.gutter is not None

    @property
    def roomy(self) -> bool:
        return self.paper[0] > 7 * INCH

    @property
    def margin(self) -> float:
        return (16 if self.roomy else 14) * MM

    @property
    def inner_margin(self) -> float:
        return self.margin if self.gutter is None else self.gutter + _OVERHANG

    @property
    def space(self) -> float:
        """Between blocks."""
        return 18 if self.roomy else self.body.size

    @property
    def thinnest(self) -> float:
        return self.printer.thinnest_line if self.printer else _THINNEST_LINE

    def pen(self, scale: float) -> float:
        """The lines between cells, in the units of a board that is drawn at this scale."""
        return max(1, self.thinnest / scale)

    def smallest(self, scale: float) -> float:
        """Likewise the smallest type, as far as a cell can hold it."""
        least = 0.75 * LARGE_PRINT if self.large_print else SMALLEST_TYPE + 0.02
        return min(least / scale, _LARGEST_NUMERAL)

    @property
    def width(self) -> float:
        return self.paper[0] - self.margin - self.inner_margin

    @property
    def height(self) -> float:
        return self.paper[1] - self.margin - _FOOT - 2.6 * self.small.size

    @property
    def body(self) -> Lettering:
        size = LARGE_PRINT if self.large_print else 11 if self.roomy else 9.5
        return Lettering(self.typeface, size, self.theme.ink)

    @property
    def small(self) -> Lettering:
        size = LARGE_PRINT if self.large_print else 9 if self.roomy else 8
        return Lettering(self.typeface, size, self.theme.ink)

    def bold(self, times: float = 1) -> Lettering:
        return self.body._replace(size=self.body.size * times, bold=True)


class Page(Column):
    """The text area of one page. A page with no `section` has no number either."""

    def __init__(self, width: float, section: str) -> None:
        super().__init__(width)
        self.section = section
        self.note = ""
        self.bookmarks: list[Bookmark] = []


class Pages:
    """The pages so far, which grow at the end."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.all: list[Page] = []

    @property
    def last(self) -> Page:
        return self.all[-1]

    def turn(self, section: str | None = None) -> Page:
        self.all.append(Page(self.design.width, self.last.section if section is None else section))
        return self.last

    def open(self, section: str) -> int:
        """Begin a part of the book under a heading on a new page, and give that page's number."""
        page = self.turn(section)
        page.write(section, self.design.bold(1.9))
        page.height += self.design.body.size * 0.6
        return len(self.all)

    def pad(self) -> None:
        """In a bound book, add a blank page if the last is a right-hand one."""
        if self.design.bound and len(self.all) % 2:
            self.turn("")

    def flow(self, block: Column, space: float = 0) -> None:
        """Add a block whole, after some space or else on a new page."""
        if self.last.height + space + block.height > self.design.height + 0.01:
            self.turn()
        else:
            self.last.height += space
        self.last.add(block)

    def write(self, text: str, style: Lettering, space: float = 0, label: str = "") -> None:
        block = Column(self.design.width)
        block.write(text, style, label=label)
        self.flow(block, space)

    def scenes(self, title: str, author: str) -> Iterator[Scene]:
        design = self.design
        for number, page in enumerate(self.all, 1):
            left = design.inner_margin if number % 2 else design.margin
            area = Drawing([*page.shapes, *self._foot(page, number)], left, design.margin)
            paper = design.theme.paper
            yield Scene(*design.paper, [area], paper, title, author, bookmarks=page.bookmarks)

    def _foot(self, page: Page, number: int) -> list[Shape]:
        """The page's number at its outer edge, and its section and note opposite."""
        design = self.design
        if not page.section:
            return []
        foot = Column(design.width)
        outer_left = design.bound and number % 2 == 0
        top = design.paper[1] - design.margin - _FOOT - design.small.leading
        for text, style, at_left in (
            (self._running(page), design.small, not outer_left),
            (str(number), design.small._replace(bold=True), outer_left),
        ):
            foot.height = top
            foot.write(text, style, anchor="start" if at_left else "end")
        return foot.shapes

    def _running(self, page: Page) -> str:
        both = f"{page.section} · {page.note}"
        fits = self.design.small.width(f"{both} · 0000") < self.design.width
        return both if page.note and fits else page.note or page.section
