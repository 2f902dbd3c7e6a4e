"""What printers demand of a paperback. Lengths are in points."""

from collections.abc import Mapping
from typing import NamedTuple

from akari.support.errors import RequestError

INCH = 72
MM = INCH / 25.4
SMALLEST_TYPE = 7


class Stock(NamedTuple):
    """An ink and a paper to print the pages with. Over some widths it allows `fewer` pages."""

    name: str
    page_thickness: float
    most_pages: int
    fewer: Mapping[float, int]
    colour: bool = False

    def most_for(self, width: float) -> int:
        return min([self.most_pages, *(most for over, most in self.fewer.items() if width > over)])


class Printer(NamedTuple):
    """`gutters` gives the least inner margin, by the most pages that it serves."""

    name: str
    thinnest_line: float
    fewest_pages: int
    gutters: Mapping[int, float]
    smallest: tuple[float, float]
    largest: tuple[float, float]

    def check_paper(self, paper: tuple[float, float]) -> None:
        sides = zip(self.smallest, paper, self.largest, strict=True)
        if not all(least <= side <= most for least, side, most in sides):
            least, most = (f"{w / INCH:g}x{h / INCH:g}in" for w, h in (self.smallest, self.largest))
            raise RequestError(f"{self.name} trims a book to between {least} and {most}")


# The limits of A4 and of letter paper hold for all that is about as wide.
_A4, _LETTER = 8 * INCH, 8.3 * INCH

# These, and the measures of the cover, are Amazon KDP's for paperbacks.
STOCKS = {
    "white": Stock("white", 0.002252 * INCH, 828, {_A4: 780, _LETTER: 590}),
    "cream": Stock("cream", 0.0025 * INCH, 776, {_A4: 730, _LETTER: 550}),
    "colour": Stock("colour", 0.002347 * INCH, 828, {_A4: 590, _LETTER: 590}, colour=True),
}
KDP = Printer(
    "KDP",
    thinnest_line=0.75,
    fewest_pages=24,
    gutters={
        150: 3 / 8 * INCH,
        300: INCH / 2,
        500: 5 / 8 * INCH,
        700: 3 / 4 * INCH,
        828: 7 / 8 * INCH,
    },
    smallest=(4 * INCH, 6 * INCH),
    largest=(8.5 * INCH, 11.7 * INCH),
)
PRINTERS = {"kdp": KDP}

BLEED = INCH / 8
BARCODE, BARCODE_INSET = (2 * INCH, 1.2 * INCH), INCH / 4
FOLD_PLAY = INCH / 16
"""How far either fold of the spine may stray."""
