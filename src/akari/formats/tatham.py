"""Game IDs of Simon Tatham's Light Up: `5x3:a1f0B2aBb`."""

import re
from string import ascii_lowercase

from akari.board import WALL, WHITE, Board, check_size
from akari.errors import InputError
from akari.formats.lines import Lines

PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/lightup.html"
_ID = re.compile(r"(\d{1,9})x(\d{1,9})\w*:([a-zB0-4]*)")
_CODES = {WHITE * n: code for n, code in enumerate(ascii_lowercase, 1)} | {WALL: "B"}
_CELLS = str.maketrans({code: cells for cells, code in _CODES.items()})


def read(lines: Lines) -> Board:
    if not (match := _ID.search(lines.take().text)):
        raise InputError("not a game ID")
    width, height = int(match[1]), int(match[2])
    check_size(width, height)
    cells = match[3][: width * height + 1].translate(_CELLS)
    if len(cells) != width * height:
        raise InputError(f"the game ID does not have {width}x{height} cells")
    return Board(cells[start : start + width] for start in range(0, width * height, width))


def write(board: Board) -> str:
    body = re.sub(r"\.{1,26}|#", lambda match: _CODES[match[0]], board.cells)
    return f"{board.width}x{board.height}:{body}"


def write_link(board: Board) -> str:
    return f"{PAGE}#{write(board)}"
