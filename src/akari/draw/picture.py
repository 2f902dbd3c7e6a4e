"""Takes panels to a file of the size and format that the user asked for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from akari.draw.boards import CELL
from akari.draw.figure import figure
from akari.draw.scene import Scene
from akari.draw.subjects import Panel
from akari.draw.svg import Markup, to_svg
from akari.draw.themes import Theme
from akari.draw.typeface import Typeface
from akari.language import Message
from akari.support.errors import RequestError

PRINT_DPI = 300
_PER_INCH = {"px": 96, "pt": 72, "mm": 25.4, "cm": 2.54, "in": 1}
_SIZE = re.compile(rf"(\d+(?:\.\d+)?) ?({'|'.join(_PER_INCH)})?")
_LONGEST_PNG = 4000  # pixels, unless the user asks for more or the cells would be lost
_PNG_SCALES = (6 / CELL, 2)
_LONGEST_PAGE = 200  # inches: the most that PDF allows


class Size(NamedTuple):
    """A picture's width."""

    amount: float
    unit: str = "px"

    @property
    def inches(self) -> float:
        return self.amount / _PER_INCH[self.unit]


def parse_size(size: float | str) -> Size:
    match = _SIZE.fullmatch(str(size).strip().lower())
    if not match:
        raise RequestError(Message("bad-size", size=repr(size)))
    width = Size(float(match[1]), match[2] or "px")
    if not 16 / _PER_INCH["px"] <= width.inches <= _LONGEST_PAGE:
        raise RequestError(Message("size-out-of-range", size=repr(size), limit=_LONGEST_PAGE))
    return width


def printed(scene: Scene, format: str, typeface: Typeface, thinnest: float) -> bytes:
    """A scene that is measured in points, at its own size."""
    if format != "pdf":
        return _in_format(scene, format, typeface, Size(round(scene.width, 2), "pt"))
    from akari.draw.pdf import to_pdf

    return to_pdf([scene], typeface, thinnest=thinnest)


def picture(
    panels: Sequence[Panel],
    format: str,
    theme: Theme,
    typeface: Typeface,
    size: Size | None = None,
    caption: bool = True,
) -> bytes:
    return _in_format(figure(panels, theme, typeface, caption=caption), format, typeface, size)


def _in_format(scene: Scene, format: str, typeface: Typeface, size: Size | None) -> bytes:
    longest = max(scene.width, scene.height)
    if format == "svg":
        return to_svg(scene, Markup(typeface.cut(scene.shapes)), *size or [scene.width]).encode()
    if format == "pdf":
        from akari.draw.pdf import to_pdf

        inches = (size or Size(scene.width)).inches / scene.width
        if size and inches * longest > _LONGEST_PAGE:
            raise RequestError(Message("pdf-too-high", limit=_LONGEST_PAGE))
        return to_pdf([scene], typeface, _PER_INCH["pt"] * min(inches, _LONGEST_PAGE / longest))

    from akari.draw.png import to_png

    if size and size.unit != "px":
        return to_png(scene, typeface, round(size.inches * PRINT_DPI), PRINT_DPI)
    scale = min(max(_PNG_SCALES[0], _LONGEST_PNG / longest), _PNG_SCALES[1])
    width = size.amount if size else scene.width * scale
    return to_png(scene, typeface, max(1, round(width)))
