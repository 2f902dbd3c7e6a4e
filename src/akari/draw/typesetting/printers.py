"""Paper, and what printers demand of a paperback. Lengths are in points."""

from collections.abc import Mapping
from typing import NamedTuple

INCH = 72
MM = INCH / 25.4
PAPERS = {
    "a4": (210 * MM, 297 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    "a5": (148 * MM, 210 * MM),
    "6x9": (6 * INCH, 9 * INCH),
    "8x10": (8 * INCH, 10 * INCH),
    "8.5x11": (8.5 * INCH, 11 * INCH),
}
SMALLEST_TYPE = 7


class Stock(NamedTuple):
    """An ink and a paper to print the pages with. Some large sizes allow `fewer` pages."""

    name: str
    page_thickness: float
    most_pages: int
    fewer: Mapping[tuple[float, float], int]
    colour: bool = False


class Printer(NamedTuple):
    """`gutters` gives the least inner margin, by the most pages that it serves."""

    name: str
    thinnest_line: float
    fewest_pages: int
    gutters: Mapping[int, float]


_A4, _LETTER = PAPERS["a4"], PAPERS["letter"]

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
)
PRINTERS = {"kdp": KDP}

BLEED = INCH / 8
BARCODE, BARCODE_INSET = (2 * INCH, 1.2 * INCH), INCH / 4
FOLD_PLAY = INCH / 16
"""How far either fold of the spine may stray."""
