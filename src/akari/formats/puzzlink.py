"""Links to puzz.link and its mirrors: `https://puzz.link/p?akari/5/3/gbj0.7.h`."""

import re

from akari.board import CLUES, WALL, WHITE, Board, check_size
from akari.errors import InputError
from akari.formats.lines import Lines

BASE = "https://puzz.link/p?akari"
_LINK = re.compile(r"(?:akari|lightup)/(\d{1,9})/(\d{1,9})/([0-9a-eg-z.]*)")
_CODES = {WALL: "."}
for _clue in CLUES:
    _CODES |= {_clue + WHITE * n: "0123456789abcde"[int(_clue) + 5 * n] for n in range(3)}
_CODES |= {WHITE * n: code for n, code in enumerate("ghijklmnopqrstuvwxyz", 1)}
_CELLS = str.maketrans({code: cells for cells, code in _CODES.items()})
_PIECE = re.compile(r"#|[0-4]\.{0,2}|\.{1,20}")


def read(lines: Lines) -> Board:
    if not (match := _LINK.search(lines.take().text)):
        raise InputError("not a link to an Akari puzzle")
    width, height = int(match[1]), int(match[2])
    check_size(width, height)
    cells = match[3][: width * height].translate(_CELLS).ljust(width * height, WHITE)
    return Board(cells[start : start + width] for start in range(0, width * height, width))


def write(board: Board) -> str:
    pieces = _PIECE.findall(board.cells)
    if pieces[-1][0] in CLUES:
        pieces[-1] = pieces[-1].ljust(3, WHITE)
    body = "".join([_CODES[piece] for piece in pieces])
    return f"{BASE}/{board.width}/{board.height}/{body}{'/' if body[-1] == '.' else ''}"
