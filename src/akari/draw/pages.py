"""A book's paper, margins and type, and the run of pages that its parts fill."""

from collections.abc import Iterator
from dataclasses import dataclass

from akari.draw.column import Column
from akari.draw.lettering import Style
from akari.draw.scene import Bookmark, Group, Scene, Shape
from akari.draw.themes import Theme
from akari.draw.typeface import Typeface

INCH = 72
MM = INCH / 25.4
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    "a5": (148 * MM, 210 * MM),
    "6x9": (6 * INCH, 9 * INCH),
}
LARGE_PRINT = 16
"""The smallest type, in points, that counts as large print."""

_GUTTER = 7 / 8 * INCH  # enough for the thickest paperback
_FOOT = 0.5 * INCH  # from the paper's edge to the page number


@dataclass(frozen=True, slots=True)
class Design:
    """What every page of a book shares. Lengths are in points."""

    paper: tuple[float, float]
    theme: Theme
    typeface: Typeface
    large_print: bool
    mirror: bool

    @property
    def roomy(self) -> bool:
        return self.paper[0] > 7 * INCH

    @property
    def margin(self) -> float:
        return (16 if self.roomy else 13) * MM

    @property
    def width(self) -> float:
        return self.paper[0] - self.margin - (_GUTTER if self.mirror else self.margin)

    @property
    def height(self) -> float:
        return self.paper[1] - self.margin - _FOOT - 2.2 * self.small.size

    @property
    def body(self) -> Style:
        size = LARGE_PRINT if self.large_print else 11 if self.roomy else 9.5
        return Style(self.typeface, size, self.theme.ink)

    @property
    def small(self) -> Style:
        size = LARGE_PRINT if self.large_print else 9 if self.roomy else 8
        return Style(self.typeface, size, self.theme.ink)

    def bold(self, times: float = 1) -> Style:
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

    def open(self, section: str, *, heading: bool = True) -> int:
        """Begin a part of the book on a new page, and give that page's number."""
        page = self.turn(section)
        page.bookmarks.append(Bookmark(section))
        if heading:
            page.write(section, self.design.bold(1.9))
            page.height += self.design.body.size * 0.6
        return len(self.all)

    def pad(self) -> None:
        """In a bound book, add a blank page if the last is a right-hand one."""
        if self.design.mirror and len(self.all) % 2:
            self.turn("")

    def flow(self, block: Column, space: float = 0) -> None:
        """Add a block whole, after some space or else on a new page."""
        if self.last.height + space + block.height > self.design.height + 0.01:
            self.turn()
        else:
            self.last.height += space
        self.last.add(block)

    def write(self, text: str, style: Style, space: float = 0, label: str = "") -> None:
        """Add a paragraph, which is split only if it is longer than a page."""
        block = Column(self.design.width)
        block.write(text, style, label=label)
        if block.height <= self.design.height:
            self.flow(block, space)
        else:
            middle = text.rfind(" ", 0, len(text) // 2) + 1 or len(text) // 2
            self.write(text[:middle], style, space, label)
            self.write(text[middle:], style, 0, " " * len(label))

    def scenes(self, title: str, author: str) -> Iterator[Scene]:
        design = self.design
        for number, page in enumerate(self.all, 1):
            left = _GUTTER if design.mirror and number % 2 else design.margin
            area = Group([*page.shapes, *self._foot(page, number)], left, design.margin)
            paper = design.theme.paper
            yield Scene(*design.paper, [area], paper, title, author, bookmarks=page.bookmarks)

    def _foot(self, page: Page, number: int) -> list[Shape]:
        """The page's number at its outer edge, and its note or section opposite."""
        design = self.design
        if not page.section:
            return []
        foot = Column(design.width)
        outer_left = design.mirror and number % 2 == 0
        top = design.paper[1] - design.margin - _FOOT - design.small.size
        for text, style, at_left in (
            (page.note or page.section, design.small, not outer_left),
            (str(number), design.small._replace(bold=True), outer_left),
        ):
            foot.height = top
            foot.write(text, style, anchor="start" if at_left else "end")
        return foot.shapes
