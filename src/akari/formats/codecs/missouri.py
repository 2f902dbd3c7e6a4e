"""Course files of Missouri S&T: columns, rows, then `x y value` for each wall.

Positions count from 1 at the bottom left, and 5 is a plain wall.
A solution adds `x y` for each bulb.
"""

import re
from itertools import islice

from akari.formats.codecs import runs
from akari.formats.text.cells import unknown
from akari.formats.text.lines import LineError, Lines, TextLine, excerpt, folded, size_of, whole
from akari.formats.text.prose import is_fence, is_prose
from akari.language import Message
from akari.model.board import BULB, CLUES, WALL, WHITE, Board
from akari.support.clock import check_time
from akari.support.errors import InputError

_VALUES = CLUES + WALL


def _fields(text: str) -> list[str]:
    return folded(text).replace(",", " ").split()


def _continues(lines: Lines) -> bool:
    """Whether the next line is of this puzzle. Two lone numbers start the next."""
    text = lines.peek()[0]
    if len(_fields(text)) > 1:
        return not (is_prose(text) or is_fence(text))
    following = _fields(lines.peek(2)[1])
    if not text.strip():
        return len(following) in (2, 3) and all(map(str.isdecimal, following))
    return text.strip().isdecimal() and len(following) != 1


def _put(cells: list[str], width: int, height: int, line: TextLine) -> None:
    check_time()
    fields = _fields(line.text)
    if len(fields) > 3 or not all(re.fullmatch(r"[0-9]{1,9}", field) for field in fields):
        raise LineError(Message("missouri-bad-line", text=excerpt(line.text)), line.number)
    x, y, *value = map(int, fields)
    if not (1 <= x <= width and 1 <= y <= height):
        raise LineError(
            Message("missouri-off-the-board", x=x, y=y, width=width, height=height), line.number
        )
    if value and value[0] >= len(_VALUES):
        raise LineError(unknown(fields[2]), line.number, line.text.rfind(fields[2]) + 1)
    index, cell = (height - y) * width + x - 1, _VALUES[value[0]] if value else BULB
    if cells[index] not in (WHITE, cell):
        raise LineError(Message("missouri-twice", x=x, y=y), line.number)
    cells[index] = cell


def _check_complete(block: list[TextLine]) -> None:
    """A file that is cut off in mid-line ends in what looks like a count or a single bulb."""
    lengths = [len(_fields(line.text)) for line in block]
    if lengths[-1:] == [1] or lengths.count(2) == 1:
        line = block[-1] if lengths[-1] == 1 else block[lengths.index(2)]
        raise LineError(Message("missouri-cut-wall"), line.number)


def read(lines: Lines) -> Board:
    sides = [folded(line.text) for line in islice(lines, 2)]
    block = whole(next(lines) for _ in iter(lambda: _continues(lines), False))
    if len(sides) < 2:
        raise InputError(Message("missouri-cut-off"))
    width, height = size_of(sides[0], sides[1])
    block = [line for line in block if line.text.strip()]
    _check_complete(block)
    cells = [WHITE] * (width * height)
    for line in block:
        # A lone number is the score that solutions give above their bulbs.
        if len(_fields(line.text)) > 1:
            _put(cells, width, height, line)
    return runs.from_cells("".join(cells), width, height)


def write(board: Board) -> str:
    walls = sorted((c + 1, board.height - r, board[r, c]) for r, c in board.find(_VALUES))
    listed = [f"{x} {y} {_VALUES.index(wall)}" for x, y, wall in walls]
    return "\n".join([str(board.width), str(board.height), *listed])
