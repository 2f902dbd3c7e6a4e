"""Sizes of paper, by name or by measure. Lengths are in points."""

import re

from akari.draw.typesetting.printers import INCH, MM
from akari.support.errors import RequestError

Paper = tuple[float, float]

PAPERS: dict[str, Paper] = {
    "a3": (297 * MM, 420 * MM),
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
    "b5": (176 * MM, 250 * MM),
    "jis-b5": (182 * MM, 257 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
}
SMALLEST, LONGEST = (100 * MM, 145 * MM), 1200 * MM

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1}
_LENGTH = rf"(\d{{1,5}}(?:[.,]\d{{1,5}})?)({'|'.join(_UNITS)})?"
_MOST_INCHES, _FEWEST_MILLIMETRES = 12, 75


def paper_of(asked: str) -> Paper:
    """Such as "a4", "6x9" or "170x240mm"."""
    text = re.sub(r"\s", "", str(asked).lower()).replace("\u00d7", "x")
    if named := PAPERS.get(text.replace("jisb", "jis-b")):
        return named
    if not (match := re.fullmatch(f"{_LENGTH}x{_LENGTH}", text)):
        raise RequestError(
            f"paper {asked!r} is not known: use {', '.join(PAPERS)}, "
            "or a width and a height such as 5x8in or 170x240mm"
        )
    width, height = _number(match[1]), _number(match[3])
    unit = match[4] or match[2] or _likely_unit(width, asked)
    paper = width * _UNITS[match[2] or unit], height * _UNITS[unit]
    if paper[0] < SMALLEST[0] or paper[1] < SMALLEST[1] or max(paper) > LONGEST:
        raise RequestError(
            f"paper {asked!r} is out of range: it takes at least {SMALLEST[0] / MM:.0f}x"
            f"{SMALLEST[1] / MM:.0f}mm, and at most {LONGEST / MM:.0f}mm a side"
        )
    return paper


def _likely_unit(width: float, asked: str) -> str:
    if _MOST_INCHES < width < _FEWEST_MILLIMETRES:
        raise RequestError(f"paper {asked!r} could be in cm or in inches: add the unit")
    return "in" if width <= _MOST_INCHES else "mm"


def width_of(asked: str) -> float:
    """Such as "85mm". It needs its unit."""
    match = re.fullmatch(_LENGTH, re.sub(r"\s", "", str(asked).lower()))
    if not (match and match[2]):
        raise RequestError(f"width {asked!r} is not a length: give one such as 85mm or 3.5in")
    width = _number(match[1]) * _UNITS[match[2]]
    if not 35 * MM <= width <= LONGEST:
        raise RequestError(
            f"width {asked!r} is out of range: it takes 35mm to {LONGEST / MM:.0f}mm"
        )
    return width


def _number(text: str) -> float:
    return float(text.replace(",", "."))
