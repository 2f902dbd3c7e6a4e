"""Makes a board from rows of symbols, and rows of symbols from a board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from akari.formats.text.lines import LineError, excerpt, minding_garble
from akari.language import Message
from akari.model.board import CLUES, MAX_SIDE, Board, check_size
from akari.support.errors import InputError

Meanings = Mapping[str, str]
"""The native character of each symbol of a dialect."""

CLUE_SYMBOLS = {clue: clue for clue in CLUES}


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


def check_rows(rows: Sequence[Row], width: int | None = None) -> None:
    """Blame the row that differs from the given width, or else from most rows."""
    if not rows:
        raise InputError(Message("no-rows"))
    expected = width or Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row.cells) > MAX_SIDE:
            raise LineError(Message("row-too-long", limit=MAX_SIDE), row.line, MAX_SIDE + 1)
        if len(row.cells) != expected:
            cause = Message("row-length", row=number, count=len(row.cells), width=expected)
            raise LineError(cause, row.line, min(len(row.cells), expected) + 1)
    check_size(expected, len(rows))


def check_height(rows: Sequence[Row], height: int, size_line: int) -> None:
    if len(rows) > height:
        cause = Message("too-many-rows", count=height)
        raise LineError(cause, rows[height].line)
    if len(rows) < height:
        cause = Message("too-few-rows", found=len(rows), count=height)
        raise LineError(cause, rows[-1].line if rows else size_line)


def fault(rows: Sequence[Row], symbol: str, cause: Message) -> LineError:
    """An error at the first cell that holds the symbol."""
    row = next(row for row in rows if symbol in row.cells)
    return LineError(cause, row.line, row.cells.index(symbol) + 1)


def unknown(symbol: str, *, advise: bool = False) -> Message:
    """With `advise`, it adds that a dialect's symbols can be named."""
    if symbol.isdecimal():
        cause = Message("impossible-clue", number=excerpt(symbol)[1:-1])
    else:
        id = "only-in-a-draft" if symbol in ("?", "@") else "not-a-cell"
        cause = minding_garble(Message(id, symbol=excerpt(symbol)), symbol)
    return Message("dialect-unknown", cause=cause) if advise else cause


def build(rows: Sequence[Row], meanings: Meanings, *, advise: bool = False) -> Board:
    check_rows(rows)
    try:
        return Board(["".join([meanings[cell] for cell in row.cells]) for row in rows])
    except KeyError as error:
        raise fault(rows, error.args[0], unknown(error.args[0], advise=advise)) from None


def spelled(board: Board, meanings: Meanings, gap: str = "", end: str = "") -> list[str]:
    """The rows in a dialect. Of the symbols that mean the same, the first is used."""
    spelling = {native: symbol for symbol, native in reversed(list(meanings.items()))}
    return [gap.join([spelling[cell] for cell in row]) + end for row in board.grid]
