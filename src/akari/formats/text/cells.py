"""Makes a board from rows of symbols, and rows of symbols from a board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from akari.formats.text.lines import LineError, excerpt, if_garbled
from akari.model.board import CLUES, MAX_SIDE, Board, check_size
from akari.support.errors import InputError

Meanings = Mapping[str, str]
"""The native character of each symbol of a dialect."""

ADVICE = "; --symbols names the cells of other dialects"
CLUE_SYMBOLS = {clue: clue for clue in CLUES}


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def check_rows(rows: Sequence[Row], width: int | None = None) -> None:
    """Blame the row that differs from the given width, or else from most rows."""
    if not rows:
        raise InputError("the grid has no rows")
    expected = width or Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row.cells) > MAX_SIDE:
            raise LineError(f"the limit is {MAX_SIDE} cells a side", row.line, MAX_SIDE + 1)
        if len(row.cells) != expected:
            cause = (
                f"row {number} has {counted(len(row.cells), 'cell')}, but should have {expected}"
            )
            raise LineError(cause, row.line, min(len(row.cells), expected) + 1)
    check_size(expected, len(rows))


def check_height(rows: Sequence[Row], height: int, size_line: int) -> None:
    if len(rows) > height:
        cause = f"the size says {counted(height, 'row')}, but there are more"
        raise LineError(cause, rows[height].line)
    if len(rows) < height:
        cause = f"the grid is cut off after {len(rows)} of its {counted(height, 'row')}"
        raise LineError(cause, rows[-1].line if rows else size_line)


def fault(rows: Sequence[Row], symbol: str, cause: str) -> LineError:
    """An error at the first cell that holds the symbol."""
    row = next(row for row in rows if symbol in row.cells)
    return LineError(cause, row.line, row.cells.index(symbol) + 1)


def unknown(symbol: str) -> str:
    if symbol.isdecimal():
        return f"a clue of {excerpt(symbol)[1:-1]} is impossible, as clues go from 0 to 4"
    if symbol in ("?", "@"):
        return (
            f"{excerpt(symbol)} is not a cell, except in a draft for `akari generate` to complete"
        )
    return f"{excerpt(symbol)} is not a cell{if_garbled(symbol)}"


def build(rows: Sequence[Row], meanings: Meanings, advice: str = "") -> Board:
    check_rows(rows)
    try:
        return Board(["".join([meanings[cell] for cell in row.cells]) for row in rows])
    except KeyError as error:
        raise fault(rows, error.args[0], unknown(error.args[0]) + advice) from None


def spelled(board: Board, meanings: Meanings, gap: str = "", end: str = "") -> list[str]:
    """The rows in a dialect. Of the symbols that mean the same, the first is used."""
    spelling = {native: symbol for symbol, native in reversed(list(meanings.items()))}
    return [gap.join([spelling[cell] for cell in row]) + end for row in board.grid]
