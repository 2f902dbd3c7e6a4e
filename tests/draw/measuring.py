"""Measures a PDF as a printer's check would: from its own operators, and from its pixels."""

import math

from pypdf.generic import ContentStream

from tests.draw import reading

DPI = 144


def type_and_lines(pdf):
    """The size of every piece of type and the width of every stroke, in points."""
    book, sizes, widths = reading.reader(pdf), set(), set()

    def run(stream, resources, scale, pen):
        saved, size, text_scale = [], 0, 1
        for operands, operator in ContentStream(stream, book).operations:
            match operator:
                case b"q":
                    saved.append((scale, pen))
                case b"Q":
                    scale, pen = saved.pop()
                case b"cm":
                    scale *= math.hypot(*operands[:2])
                case b"w":
                    pen = operands[0]
                case b"Tf":
                    size = operands[1]
                case b"Tm":
                    text_scale = math.hypot(*operands[2:4])
                case b"Tj" | b"TJ":
                    sizes.add(size * text_scale * scale)
                case b"S" | b"s" | b"B" | b"b":
                    widths.add(pen * scale)
                case b"Do" if (operands[0], scale) not in forms:
                    forms.add((operands[0], scale))
                    run(resources["/XObject"][operands[0]], resources, scale, pen)

    forms = set()
    for page in book.pages:
        run(page["/Contents"], page["/Resources"], 1, 1)
    return sizes, widths


def margins(pdf):
    """For each page with ink, by its number: the inner, top, outer and bottom margins in inches."""
    stream, found, number = (
        reading.poppler("pdftoppm", pdf, "-gray", "-r", str(DPI), "-").stdout,
        {},
        0,
    )
    while stream:
        page, number = reading.image(stream), number + 1
        if box := page.point(lambda value: 255 - value).getbbox():
            left, top, right, bottom = box[0], box[1], page.width - box[2], page.height - box[3]
            sides = (left, top, right, bottom) if number % 2 else (right, top, left, bottom)
            found[number] = [side / DPI for side in sides]
        stream = stream[stream.index(b"255\n") + 4 + page.width * page.height :]
    return found
