"""Plain PGM images, one pixel a cell: 0 white, 1 wall, and a clue stored as itself plus 2."""

import re

from akari.formats.text.cells import Row, build
from akari.formats.text.lines import LineError, Lines, folded, size_of, whole
from akari.language import Message
from akari.model.board import CLUES, WALL, WHITE, Board, rows_of
from akari.support.errors import InputError

SYMBOLS = {str(value): cell for value, cell in enumerate(WHITE + WALL + CLUES)}


def read(lines: Lines) -> Board:
    block = [next(lines), *whole(lines.take_while(re.compile(r"\s*[\d#]").match))]
    words = [
        (line.number, word) for line in block for word in folded(line.text).split("#")[0].split()
    ]
    if len(words) < 4 or words[0][1] != "P2":
        raise InputError(Message("not-pgm"))
    width, height = size_of(words[1][1], words[2][1])
    pixels = words[4:]
    if len(pixels) != width * height:
        cause = Message("pgm-miscounted", length=len(pixels), wanted=width * height)
        raise LineError(cause, block[-1].number)
    for number, pixel in pixels:
        if pixel not in SYMBOLS:
            raise LineError(Message("pgm-bad-pixel"), number)
    rows = [Row(row[0][0], [pixel for _, pixel in row]) for row in rows_of(pixels, width)]
    return build(rows, SYMBOLS)
