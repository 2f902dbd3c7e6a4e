"""The data block in a page of janko.at: a header of `key value` lines, then sections.

Its solution and moves are the answer key, not a player's marks, so only the problem is read.
"""

import re
from collections.abc import Iterator

from akari.formats.text import dialects
from akari.formats.text.cells import Row, build, check_height, check_rows, spelled
from akari.formats.text.lines import LineError, Lines, TextLine, check_genre, folded, integer, whole
from akari.formats.text.prose import CREDITS, is_fence
from akari.language import Message
from akari.model.board import Board, check_size
from akari.support.errors import InputError

_SECTION = re.compile(r"\[([a-z]+)\]|(begin|problem|solution|moves|areas|end)")
_HARMLESS = ("begin", "problem", "solution", "moves", "end")


def _section(text: str) -> str | None:
    match = _SECTION.fullmatch(text.strip().lower())
    return match and (match[1] or match[2])


def _block(lines: Lines) -> Iterator[TextLine]:
    """Up to `[end]`, or without one to the next puzzle."""
    first = next(lines)
    yield first
    past_header = _section(first.text) == "problem"
    for line in lines:
        section = _section(line.text)
        if past_header and not line.text.strip() and _section(lines.peek()[0]) in (None, "begin"):
            return
        if section == "begin" or is_fence(line.text) or (past_header and section == "problem"):
            lines.put_back(line)
            return
        yield line
        past_header = past_header or section == "problem"
        if section == "end":
            return


def read(lines: Lines) -> Board:
    block = whole(_block(lines))
    header: dict[str, str] = {}
    rows = []
    section = "begin"
    for number, text in block:
        if name := _section(text):
            section = name
            lines.unread |= {name} & {"solution", "moves"}
            if name not in _HARMLESS:
                check_genre(header.get("puzzle", "akari"))
                raise LineError(Message("variant-with", name=name), number)
        elif section == "begin" and text.strip():
            key, *value = text.split(maxsplit=1)
            header[key.lower()] = "".join(value).strip()
        elif section == "problem" and text.strip():
            rows.append(Row(number, folded(text).split()))
    check_genre(header.get("puzzle", "akari"))
    if not rows:
        raise InputError(Message("block-cut-off"))
    if header.keys() & {"size", "rows", "cols"}:
        height, width = (
            integer(folded(header.get(key, header.get("size", ""))), key)
            for key in ("rows", "cols")
        )
        check_size(width, height)
        check_rows(rows, width)
        check_height(rows, height, block[0].number)
    credits = {key: header.get(key) for key in CREDITS}
    return build(rows, dialects.PUZZLEKIT).credited(**credits)


def write(board: Board) -> str:
    credits = {
        key: re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", getattr(board, key)).strip() for key in CREDITS
    }
    header = [f"{key} {value}" for key, value in credits.items() if value]
    header += [f"rows {board.height}", f"cols {board.width}"]
    problem = spelled(board, dialects.PUZZLEKIT, " ")
    return "\n".join(["[begin]", "puzzle akari", *header, "[problem]", *problem, "[end]"])
