"""Native text: one character a cell, and a blank line between puzzles."""

from akari.formats.text.dialects import NATIVE
from akari.formats.text.lines import Lines, TextLine
from akari.model.board import MAX_SIDE, WHITE, Board

ALPHABET = "".join(NATIVE)


def read_tidy(first: TextLine, lines: Lines) -> Board | None:
    """The short cut for big collections: a grid just as we write it. Else nothing is taken."""
    width = len(first.text)
    if first.text[0] not in ALPHABET or first.text.strip(ALPHABET) or width > MAX_SIDE:
        return None
    rows, rest = [first.text], []
    for line in lines:
        rest.append(line)
        if len(line.text) != width or line.text.strip(ALPHABET) or len(rows) == MAX_SIDE:
            break
        rows.append(line.text)
    ended = len(rest) < len(rows) or not rest[-1].text
    if ended and any(WHITE in row for row in rows):
        return Board(rows)
    lines.put_back(*rest)
    return None


def read(lines: Lines) -> Board:
    from akari.formats.text import typed  # only untidy text pays for importing it

    return typed.read(lines, typed.Dialect(NATIVE | {"": WHITE}, sized=False))


def write(board: Board) -> str:
    return str(board)
