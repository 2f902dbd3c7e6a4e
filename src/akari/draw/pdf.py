"""Writes scenes as the pages of a PDF: vector art, with every font embedded."""

import io
import re
import threading
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from akari.draw.scene import Group, Path, Scene, Shape, Stamps, Text, number, rectangle
from akari.draw.typeface import Typeface, kerning

_REGISTRY = threading.Lock()  # ReportLab keeps one list of fonts for the whole process
_COMMAND = re.compile("([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": " m\n", "L": " l\n", "C": " c\n", "Z": "h\n"}
_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}
_STAMP_REACH = 100


def to_pdf(pages: Sequence[Scene], typeface: Typeface, scale: float = 1) -> bytes:
    """The first page names the document. `scale` is the points to a unit of the scenes."""
    # ReportLab names a font on every page, and its default is one that it does not embed.
    blank = Text(0, 0, " ", 1, "")
    cuts = typeface.cut([blank, *(shape for page in pages for shape in page.shapes)])
    fonts: dict[bool, Any] = {
        bold: TTFont(cut.name, io.BytesIO(cut.data)) for bold, cut in cuts.items()
    }
    with _REGISTRY:
        for font in fonts.values():
            pdfmetrics.registerFont(font)
        try:
            return _Writer(fonts).document(pages, scale)
        finally:
            for font in fonts.values():
                font.unregister()


def _colour(colour: str, stroking: bool = False) -> str:
    """Greys use black ink alone: as red, green and blue, a press would mix them from four."""
    channels = [number(channel / 255, 3) for channel in bytes.fromhex(colour[1:])]
    operator = f"{channels[0]} g" if len(set(channels)) == 1 else f"{' '.join(channels)} rg"
    return operator.upper() if stroking else operator


class _Writer:
    def __init__(self, fonts: dict[bool, Any]) -> None:
        self._fonts = fonts
        self._stamps: dict[str, str] = {}
        self._file = io.BytesIO()
        self._canvas = Canvas(
            self._file, initialFontName=fonts[False].fontName, invariant=True, lang="en"
        )

    def document(self, pages: Sequence[Scene], scale: float) -> bytes:
        canvas = self._canvas
        canvas.setTitle(pages[0].title or "Akari")
        canvas.setAuthor(pages[0].author)
        canvas.setSubject(pages[0].description)
        canvas.setCreator("akari")
        for page_number, page in enumerate(pages):
            size = (page.width * scale, page.height * scale)
            canvas.setPageSize(size)
            canvas.setTrimBox((0, 0, *size))
            for index, bookmark in enumerate(page.bookmarks):
                canvas.bookmarkPage(name := f"{page_number}.{index}")
                canvas.addOutlineEntry(bookmark.text, name, bookmark.depth, bookmark.depth > 0)
                canvas.showOutline()
            canvas.transform(scale, 0, 0, -scale, 0, size[1])
            if page.paper not in (None, "#ffffff"):
                self._path(Path(rectangle(0, 0, page.width, page.height), page.paper))
            self._draw(page.shapes)
            canvas.showPage()
        canvas.save()
        return self._file.getvalue()

    def _draw(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            match shape:
                case Path() if shape.data:
                    self._path(shape)
                case Text():
                    self._text(shape)
                case Stamps() if shape.points:
                    self._stamp(shape)
                case Group():
                    self._group(shape)

    def _path(self, path: Path) -> None:
        code = [_colour(path.fill)] if path.fill else []
        if path.stroke:
            ends = "2 J 0 j" if path.ruled else "1 J 1 j"
            dash = f"[{' '.join(map(number, path.dash))}] 0 d"
            code += [_colour(path.stroke, stroking=True), f"{number(path.width)} w", ends, dash]
        code.append(_COMMAND.sub(lambda match: match[2] + _OPERATORS[match[1]], path.data))
        code.append("B" if path.fill and path.stroke else "f" if path.fill else "S")
        self._canvas.addLiteral(" ".join(code))

    def _text(self, text: Text) -> None:
        font = self._fonts[text.bold]
        shifts = kerning(text.text, text.size, text.bold)
        x = text.x - _SHIFTS[text.anchor] * (font.stringWidth(text.text, text.size) + sum(shifts))
        line = self._canvas.beginText()
        line.setFont(font.fontName, text.size)
        line.setTextTransform(1, 0, 0, -1, x, text.y)
        for shift, run in groupby(zip(text.text, shifts, strict=True), lambda pair: pair[1]):
            line.setCharSpace(shift)
            line.textOut("".join(character for character, _ in run))
        # ReportLab tells readers the wrong character beyond U+FFFF, where some names' kanji lie.
        spelled = any(character > "\uffff" for character in text.text)
        span = f" /Span <</ActualText <feff{text.text.encode('utf-16-be').hex()}>>> BDC"
        self._canvas.addLiteral(_colour(text.fill) + span * spelled)
        self._canvas.drawText(line)
        if spelled:
            self._canvas.addLiteral("EMC")

    def _stamp(self, stamps: Stamps) -> None:
        canvas, drawing = self._canvas, repr(stamps.shapes)
        if drawing not in self._stamps:
            name = self._stamps[drawing] = f"{stamps.name}-{len(self._stamps)}"
            canvas.beginForm(name, -_STAMP_REACH, -_STAMP_REACH, _STAMP_REACH, _STAMP_REACH)
            self._draw(stamps.shapes)
            canvas.endForm()
        for x, y in stamps.points:
            canvas.addLiteral(f"q 1 0 0 1 {number(x)} {number(y)} cm")
            canvas.doForm(self._stamps[drawing])
            canvas.addLiteral("Q")

    def _group(self, group: Group) -> None:
        scale = number(group.scale, 6)
        turn = f"0 -{scale} {scale} 0" if group.sideways else f"{scale} 0 0 {scale}"
        self._canvas.addLiteral(f"q {turn} {number(group.x)} {number(group.y)} cm")
        self._draw(group.shapes)
        self._canvas.addLiteral("Q")
