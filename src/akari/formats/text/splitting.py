"""Splits the lines of a plain grid into cells: packed, spaced or delimited."""

import re
from collections.abc import Sequence
from itertools import pairwise

from akari.formats.text import borders
from akari.formats.text.cells import Meanings, Row
from akari.formats.text.lines import LineError, TextLine, bracketed_cells
from akari.language import Message
from akari.model.board import WHITE
from akari.support.clock import check_time
from akari.support.errors import warn

DELIMITERS = ",;\t|"
_LONG_CELL = re.compile(r"[-#Bb]\d|-?\d\.0")
SHOWS_WHITE = re.compile(r"[._*~6beowBEOW\xb7\u30fb\u25a1\u2b1c-]")
"""With any of these in a grid, its spaces are not cells."""


def _count_cells(words: Sequence[str], named: Meanings) -> int:
    """How many of the words are each one cell."""
    check_time()
    return sum(
        len(word) == 1 or word in named or bool(_LONG_CELL.fullmatch(word)) for word in words
    )


def _fields(text: str, delimiter: str) -> list[str]:
    check_time()
    if delimiter == "|" and text.strip().startswith("|"):
        text = text.strip().removeprefix("|").removesuffix("|")
    # No cell holds a delimiter, so quotes only ever wrap a field.
    fields = [field.strip().strip("\"'").strip() for field in text.split(delimiter)]
    # A column of numbers with gaps in it is saved as 1.0 by data frames.
    return [field.removesuffix(".0") if _LONG_CELL.fullmatch(field) else field for field in fields]


def is_sheet_row(text: str) -> bool:
    """Whether tabs part the line's cells, rather than indent it."""
    return all(len(field) <= 2 for field in _fields(text, "\t"))


def _delimited(block: Sequence[TextLine], delimiter: str) -> list[Row]:
    rows = [Row(number, _fields(text, delimiter)) for number, text in block]
    filled = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row.cells) if cell]
    if not filled or not any(SHOWS_WHITE.match(rows[r].cells[c]) for r, c in filled):
        return rows
    # Where white cells are written out, empty ones all around are the margin of the sheet.
    left, right = min(c for _, c in filled), max(c for _, c in filled) + 1
    inner = [Row(row.line, row.cells[left:right]) for row in rows[filled[0][0] : filled[-1][0] + 1]]
    spelled_out = any(set(row.cells) - set("*+~#01234") for row in inner)
    return inner if spelled_out and all(all(row.cells) for row in inner) else rows


def _find_delimiter(block: Sequence[TextLine], named: Meanings) -> str | None:
    """A delimiter is in most rows and between single cells, which a tab that indents is not."""
    for delimiter in DELIMITERS:
        split = [_fields(text, delimiter) for _, text in block if delimiter in text]
        fields = [field for row in split for field in row if field]
        cells = _count_cells(fields, named)
        if delimiter not in named and 2 * len(split) >= len(block) and 2 * cells >= len(fields):
            return delimiter
    return None


def _spaces_are_cells(
    block: Sequence[TextLine], meanings: Meanings | None, named: Meanings
) -> bool:
    if " " in named:
        return True
    if WHITE in named.values() or (meanings is not None and " " not in meanings):
        return False
    if any(SHOWS_WHITE.search(text.replace("-", "") if "@" in text else text) for _, text in block):
        return False
    if meanings is not None:
        return True
    shapes = {re.sub(r"\S", "#", text.rstrip()) for _, text in block}
    if len(shapes) > 1:
        return any(" " in shape.strip() or not shape for shape in shapes) or (
            len({len(text) for _, text in block}) == 1
        )
    shape = shapes.pop().strip()
    if " " in shape and any(re.search(r"[5@]", text) for _, text in block):
        raise LineError(Message("dialect-spaces"), block[0].number)
    return " " in shape and "##" in shape


def _without_gaps(block: Sequence[TextLine], named: Meanings) -> list[Row]:
    wrapping = "".join(sign for sign in "\"'`,;" if sign not in named)
    words = [Row(number, text.strip().strip(wrapping).split()) for number, text in block]
    words = [row for row in words if row.cells]
    if len(words) == 1:
        # All rows on one line.
        parts = re.split(r"[\s/|;]+", " ".join(words[0].cells).strip("/|"))
        # Narrow rows would pass for spaced cells, but not between slashes.
        narrowest = 1 if len(words[0].cells) == 1 else 3
        if len(parts) > 1 and all(len(part) >= narrowest and part not in named for part in parts):
            return [Row(words[0].line, list(part)) for part in parts]
    rows = []
    for number, cells in words:
        if len(cells) == 1 and cells[0] not in named:
            rows.append(Row(number, list(cells[0])))
        elif 2 * _count_cells(cells, named) > len(cells) or all(map(str.isdecimal, cells)):
            rows.append(Row(number, cells))
        else:
            cause = Message("dialect-space-among-cells")
            raise LineError(cause, number, len(cells[0]) + 1)
    return rows


def _within_border(rows: list[TextLine], meanings: Meanings | None, named: Meanings) -> list[Row]:
    if " " not in named:
        if WHITE in named.values() or any(SHOWS_WHITE.search(text) for _, text in rows):
            return split(rows, meanings, named)
        borders.check_unpadded(rows)
    return [Row(number, list(text)) for number, text in rows]


def _unbracketed(block: Sequence[TextLine]) -> list[Row]:
    rows, margins = [], set()
    for number, text in block:
        margins.add(re.split(r"[^\s,;|]", text, maxsplit=1)[0].replace(" ", ""))
        if not (cells := bracketed_cells(text)) or len(margins) > 1:
            raise LineError(Message("bad-bracketed-cell"), number)
        rows.append(Row(number, cells))
    return rows


def split(
    block: Sequence[TextLine],
    meanings: Meanings | None,
    named: Meanings,
    delimiter: str | None = None,
) -> list[Row]:
    """`meanings` and `delimiter` are given where the format fixes them."""
    written = [line for line in block if line.text.strip()]
    filled = [at for at, line in enumerate(block) if line.text.strip(f" {DELIMITERS}")]
    if filled and bracketed_cells(block[filled[0]].text):
        # White cells are written out, so empty rows all around are the margin of the sheet.
        return _unbracketed(block[filled[0] : filled[-1] + 1])
    if not delimiter and "|" not in named and (framed := borders.inside(written)):
        return _within_border(framed, meanings, named)
    if delimiter := delimiter or _find_delimiter(written or block, named):
        kept = [line for line in block if line.text.strip() or delimiter in line.text]
        rows = _delimited(kept, delimiter)
    else:
        width = len((written or block)[0].text)
        kept = [line for line in block if line.text.strip() or line.text == " " * width]
        if kept and _spaces_are_cells(kept, meanings, named):
            rows = [Row(number, list(text)) for number, text in kept]
        else:
            kept, rows = written, _without_gaps(written, named)
    for above, below in pairwise(kept):
        if below.number > above.number + 1:
            cause = Message("blank-line")
            raise LineError(cause, above.number + 1)
    return rows


def check_edges(rows: Sequence[Row], *, headed: bool) -> None:
    """The outer rows and columns of a sheet are not always cells."""
    top = list(rows[0].cells)
    counting = [str(number) for number in range(len(top) + 1)]
    if len(rows) > 1 and len(top) > 3 and top in (counting[:-1], counting[1:]):
        raise LineError(Message("dialect-numbered-row"), rows[0].line)
    if len(rows) > 1 and headed and not any(top):
        raise LineError(Message("dialect-title-row"), rows[0].line)
    if not any(rows[-1].cells) or not any(row.cells[-1] for row in rows):
        warn(Message("empty-edge"))
