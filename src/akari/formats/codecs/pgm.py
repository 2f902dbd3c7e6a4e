"""Plain PGM images, one pixel a cell: 0 white, 1 wall, and a clue stored as itself plus 2."""

import re

from akari.formats.text.cells import Row, build
from akari.formats.text.lines import LineError, Lines, folded, integer, whole
from akari.model.board import CLUES, WALL, WHITE, Board, check_size
from akari.support.errors import InputError

SYMBOLS = {str(value): cell for value, cell in enumerate(WHITE + WALL + CLUES)}


def read(lines: Lines) -> Board:
    block = [next(lines), *whole(lines.take_while(re.compile(r"\s*[\d#]").match))]
    words = [
        (line.number, word) for line in block for word in folded(line.text).split("#")[0].split()
    ]
    if len(words) < 4 or words[0][1] != "P2":
        raise InputError("a plain PGM image starts with P2, its width, its height and its depth")
    width, height = integer(words[1][1], "the width"), integer(words[2][1], "the height")
    check_size(width, height)
    pixels = words[4:]
    if len(pixels) != width * height:
        cause = f"the image has {len(pixels)} pixels, but should have {width * height}"
        raise LineError(cause, block[-1].number)
    for number, pixel in pixels:
        if pixel not in SYMBOLS:
            raise LineError("a pixel here is not from 0 to 6, so it is not a cell", number)
    starts = range(0, len(pixels), width)
    return build(
        [Row(pixels[at][0], [p for _, p in pixels[at : at + width]]) for at in starts], SYMBOLS
    )
