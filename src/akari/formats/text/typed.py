"""Plain grids of any dialect: where one ends, and what its size line says."""

import re
from math import isqrt
from typing import NamedTuple

from akari.formats.text import borders, dialects, prose, symbols
from akari.formats.text.cells import Meanings, Row, build, check_height, check_rows
from akari.formats.text.detection import signature
from akari.formats.text.lines import LineError, Lines, TextLine, bracketed_cells, folded
from akari.formats.text.listed_bulbs import with_listed_bulbs
from akari.formats.text.splitting import DELIMITERS, SHOWS_WHITE, check_edges, is_sheet_row, split
from akari.language import Message
from akari.model.board import CLUES, MAX_SIDE, WALL, Board, check_size, rows_of
from akari.support.errors import InputError

_SIZE = re.compile(
    r"\s*([1-9]\d{0,17})(?:(?:\s*[xX,;]\s*|\s+)([1-9]\d{0,17})(?:\s+([01]))?)?[\s,;]*", re.ASCII
)
_LARGEST = 8 * MAX_SIDE * MAX_SIDE
"""Characters enough for the largest grid, quoted and spaced."""


class Dialect(NamedTuple):
    """What a format fixes about its grids. Whatever is None is worked out from the text."""

    meanings: Meanings | None = None
    sized: bool | None = None
    delimiter: str | None = None
    advise: bool = True
    """Whether it would help to name the symbols."""


def _sides(header: list[TextLine]) -> list[int]:
    return [int(side) for line in header for side in re.findall(r"\d+", line.text)]


def _take_size(lines: Lines) -> list[TextLine]:
    """The one or two lines at the top that may give the size."""
    first = lines.peek()[0].strip()
    if not _SIZE.fullmatch(folded(first)):
        return []
    header = [next(lines)]
    second = lines.peek()[0].strip()
    # In "3 / 101 / ..." the second line is a row.
    if (
        first.isdecimal()
        and second.isdecimal()
        and _SIZE.fullmatch(folded(second))
        and not 1 < len(second) == len(lines.peek(2)[1].strip())
    ):
        header.append(next(lines))
    if not lines.peek()[0]:
        below = "".join(lines.peek(2)[1].split())
        if re.search(r"[^0-4]", first) or (len(below) > 2 and str(len(below)) in (first, second)):
            lines.skip_blanks()
    return [TextLine(number, folded(text)) for number, text in header]


def _starts_record(text: str) -> bool:
    """A stray bracket in a row is a slip, and not the start of an array."""
    return prose.is_fence(text) or signature(text) not in (None, "matrix")


def _is_white_row(text: str, block: list[TextLine]) -> bool:
    """Whether a line of spaces or tabs is a row of the grid so far."""
    if not block or not block[-1].text.strip():
        return bool(text)
    last = block[-1].text
    if "\t" in text:
        return any("\t" in line.text and is_sheet_row(line.text) for line in block[-3:])
    return len(text) == len(last) and not any(SHOWS_WHITE.search(line.text) for line in block)


def _is_framing(text: str, row: str) -> bool:
    """Whether the line is a size or a count, and not one more row like the last."""
    numbers = text == "0" or _SIZE.fullmatch(text)
    return bool(numbers) and (len(text), " " in text) != (len(row), " " in row)


def _ends_grid(text: str, block: list[TextLine], sides: list[int], lines: Lines) -> bool:
    if not text.strip():
        return not _is_white_row(text, block)
    if not block or not block[-1].text.strip():
        return bool(block or sides) and _starts_record(text)
    complete = len(block) in sides
    if complete and _is_framing(text.strip(), block[-1].text.strip()):
        return True
    # The commonest rows are spared the search for links and words, which is slow on long ones.
    if not text.strip(" .#01234-x"):
        return False
    if len(text) == len(block[-1].text) and not text.strip(".#01234*+"):
        return False
    if _starts_record(text):
        return True
    if prose.lines_up(text, block[-1].text):
        return False
    if prose.is_comment(text, lines.symbols):
        return complete or lines.headed or not lines.peek()[0].strip()
    one_word = len(text.strip()) == len(block[-1].text.strip()) and " " not in text.strip()
    return prose.is_prose(text, lines.symbols) and (complete or (lines.headed and not one_word))


def _take_block(lines: Lines, sides: list[int]) -> list[TextLine]:
    block: list[TextLine] = []
    size = 0
    for line in lines:
        text = folded(line.text[:_LARGEST])
        if _ends_grid(text, block, sides, lines):
            lines.put_back(line)
            break
        size += len(text)
        if len(block) > MAX_SIDE + 2 or size >= _LARGEST:
            lines.drop_while(lambda text: text.strip() and not signature(text))
            raise LineError(Message("grid-too-large", limit=MAX_SIDE), line.number)
        block.append(TextLine(line.number, text))
    return block


def _is_rectangle(block: list[TextLine], dialect: Dialect, named: Meanings) -> bool:
    try:
        rows = split(block, dialect.meanings, named, dialect.delimiter)
    except InputError:
        return False
    if len(rows) != len(block) or any(len(cell) > 1 for cell in rows[0].cells):
        return False
    return len({len(row.cells) for row in rows}) == 1


def _fitted(rows: list[Row], sides: list[int], header: list[TextLine]) -> list[Row]:
    """The rows, checked against the size. They show for themselves which side came first."""
    height, width = sides[0], sides[:2][-1]
    if rows and len(rows[0].cells) == height != width and len(rows) != height:
        height, width = width, height
    check_size(width, height)
    if len(rows) == 1 < height and len(rows[0].cells) == height * width:
        if height != width and "x" in header[0].text.lower():
            raise InputError(Message("either-side"))
        line, cells = rows[0]
        rows = [Row(line, row) for row in rows_of(list(cells), width)]
    if rows:
        check_rows(rows, width)
    check_height(rows, height, header[-1].number)
    return rows


def _is_size(
    header: list[TextLine], block: list[TextLine], dialect: Dialect, named: Meanings
) -> bool:
    """A line of numbers as wide as the rows below it may be a row itself."""
    if dialect.sized:
        return True
    texts = [line.text.strip() for line in header]
    if not block:
        return not re.fullmatch(r"[0-4]+|[0-4] [0-4]|[1-4] [1-4] [01]", " ".join(texts))
    if not _is_rectangle(header + block, dialect, named):
        # In a pasted sheet, a row with one clue and many empty cells looks like a number.
        return not ("\t\t" in header[0].text and is_sheet_row(block[0].text))
    sides = _sides(header)
    rows = split(header + block, dialect.meanings, named, dialect.delimiter)[len(header) :]
    width = len(rows[0].cells)
    if sorted((len(rows), width)) == sorted((sides[0], sides[:2][-1])) and width > 1:
        cause = Message("dialect-size-or-row")
        raise LineError(cause, header[0].number)
    return False


def _meanings(
    rows: list[Row], header: list[TextLine], sides: list[int], named: Meanings
) -> Meanings:
    present = {cell for row in rows for cell in row.cells} - set(named)
    if len(sides) == 3 and present & set("bwBW"):
        return dialects.BW
    if len(header) == 2 and present <= set(dialects.PENCILBOX) - {"#"} and present & set(".+*"):
        return dialects.PENCILBOX
    # Some of puzzlekit's solutions hide walls or clues, so both must show.
    if header and present - set(CLUES) == set("-xo") != present:
        return dialects.PUZZLEKIT
    if len(rows) == 1 and not header and present - set(".#01234*+~"):
        side = isqrt(length := len(rows[0].cells))
        if side > 3 and side * side == length:
            raise InputError(Message("row-or-square", side=side))
    # Under a size line a star may be the wall, and under two it may be PencilBox's dot.
    native_marks = not header or (len(header) == 1 and WALL in present)
    return symbols.infer(rows, named, native_marks=native_marks)


def read(lines: Lines, dialect: Dialect | None = None) -> Board:
    asked, dialect, named = dialect, dialect or Dialect(), lines.symbols
    spaces = list(lines.take_while(str.isspace))
    header = [] if dialect.sized is False else _take_size(lines)
    sides = _sides(header)
    block = _take_block(lines, sides[:2])
    if header and not _is_size(header, block, dialect, named):
        # The grid may go on past the height that the line seemed to give.
        lines.put_back(*header, *block)
        header, block, sides = [], _take_block(lines, []), []
    if not header:
        block = spaces + block
    if dialect.sized and not header:
        raise InputError(Message("size-missing"))
    if sides[2:] == [1]:
        raise InputError(Message("wrapping-light"))
    rows = split(block, dialect.meanings, named, dialect.delimiter) if block else []
    if header:
        rows = _fitted(rows, sides, header)
    check_rows(rows)
    delimited = any(gap in block[0].text for gap in DELIMITERS) and not borders.inside(block)
    if not asked and not header and delimited and not any(bracketed_cells(t) for _, t in block):
        check_edges(rows, headed=lines.headed)
    meanings = dialect.meanings or _meanings(rows, header, sides, named)
    board = build(rows, symbols.with_named(meanings, named), advise=dialect.advise)
    return with_listed_bulbs(board, lines) if header else board
