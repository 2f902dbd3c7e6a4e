"""Puzzles in a program's source: arrays of rows, text blocks and links. Nothing is run."""

import re
from collections.abc import Iterator

from akari.formats.codecs import links, matrix
from akari.formats.text import typed
from akari.formats.text.cells import Meanings, Row
from akari.formats.text.lines import LineError, Lines, TextLine, folded, whole
from akari.formats.text.prose import is_fence, is_prose
from akari.language import Message
from akari.model.board import Board
from akari.support.clock import check_time
from akari.support.errors import InputError

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
_BLOCK = r'"""[\s\S]*?"""' r"|'''[\s\S]*?'''|`[^`]*+`"
_COMMENT = r"/\*[\s\S]*?(?:\*/|\Z)|(?://|#).*"


def _listed(item: str) -> str:
    return rf"[\[{{(]\s*+(?:{item})(?:\s*+,\s*+(?:{item}))++\s*+,?\s*+[\]}})]"


_CELL = rf"[-\w.]++|{_STRING}"
_ROW = rf"{_listed(_CELL)}|{_STRING}"
_LITERAL = re.compile(
    rf"(?P<block>{_BLOCK})|(?P<array>{_listed(_ROW)})"
    rf"|(?P<strings>(?:{_STRING})(?:\s*+\+?\s*+(?:{_STRING}))*+)"
)
_SHORTEST = 3
"""Smaller arrays are a program's own, such as its four directions."""


def _without_comments(code: str) -> str:
    """The lines keep their numbers."""
    return re.sub(
        rf"({_BLOCK}|{_STRING})|{_COMMENT}", lambda it: it[1] or "\n" * it[0].count("\n"), code
    )


def listed_strings(code: str) -> list[str] | None:
    """The strings of an array that is all of the code, and holds nothing else."""
    code, item = _without_comments(code), rf"(?:{_STRING})\s*+"
    if not re.fullmatch(rf"\s*+[\[{{]\s*+{item}(?:,\s*+{item})*+,?\s*+[\]}}][\s;]*+", code):
        return None
    return [string[1:-1] for string in re.findall(_STRING, code)]


def _typed(texts: list[str], named: Meanings) -> Board | None:
    rows = [text for text in texts if text.strip()]
    if len(rows) < _SHORTEST or min(map(len, rows)) < _SHORTEST:
        return None
    if 2 * sum(is_prose(row, named) for row in rows) >= len(rows):
        return None
    lines = Lines(iter(texts[:-1] if not texts[-1].strip() else texts), named)
    if not texts[0]:
        next(lines)
    board = typed.read(lines)
    lines.skip_blanks()
    if lines.peek()[0]:
        raise InputError(Message("several-in-a-string"))
    return board


def _array(text: str, named: Meanings) -> Board | None:
    items = re.findall(_ROW, text[1:-1])
    if all(item[0] in "\"'" for item in items):
        return _typed([item[1:-1] for item in items], named)
    rows = [[cell.strip("\"'").strip() for cell in re.findall(_CELL, item)] for item in items]
    cells = [cell for row in rows for cell in row]
    if min(len(rows), max(map(len, rows))) < _SHORTEST:
        return None
    if 2 * sum(len(cell) <= 2 or cell in named for cell in cells) <= len(cells):
        return None
    return matrix.from_rows([Row(*row) for row in enumerate(rows, 1)], named)


def _board(literal: re.Match[str], named: Meanings) -> Board | None:
    """None for a literal that does not look like a grid."""
    if literal["array"]:
        board = _array(literal[0], named)
    elif literal["block"]:
        board = _typed(literal[0].strip(literal[0][0]).removeprefix("\\").split("\n"), named)
    else:
        text = "".join(string[1:-1] for string in re.findall(_STRING, literal[0]))
        board = _typed(text.split(r"\n"), named)
    return board and matrix.with_a_white_cell(board)


def _boards(block: list[TextLine], named: Meanings) -> Iterator[Board | InputError]:
    code = _without_comments("\n".join(folded(line.text) for line in block))
    for literal in _LITERAL.finditer(code):
        check_time()
        strings = [string[1:-1] for string in re.findall(_STRING, literal[0])]
        if linked := [string for string in strings if links.is_link(string)]:
            for link in linked:
                yield from links.boards_in(link)
            continue
        try:
            if board := _board(literal, named):
                yield board
        except InputError as error:
            line = block[0].number + code.count("\n", 0, literal.start())
            cause = error.in_row() if isinstance(error, LineError) else error
            yield InputError(cause.cause, Message("grid-at-line", number=line), *cause.where)


def read(lines: Lines) -> Iterator[Board | InputError]:
    return _boards(
        [next(lines), *whole(lines.take_while(lambda t: not is_fence(t)))], lines.symbols
    )
